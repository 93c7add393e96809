"""The findings about one scene, each worked out once."""

from collections.abc import Generator, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.plan.access import Access, accesses
from elbowroom.plan.edge import Fighter, fighters
from elbowroom.plan.sizing import Chart, weighing
from elbowroom.plan.survey import Survey

Item = TypeVar("Item")
Gathering = Generator[float, None, list[Item]]


class Study:
    """A scene's survey, and what has been found from it so far."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.survey = scene, Survey(scene)
        self._known: dict[Hashable, list[Any]] = {}
        self._charts: dict[Hashable, Chart] = {}

    def found(self, key: Hashable, items: Iterable[Item], most: int) -> Gathering[Item]:
        """The items, which are taken from a lazy `items` only the first time."""
        if key not in self._known:
            taken = []
            for item in items:
                taken.append(item)
                yield len(taken) / most
            self._known[key] = taken
        return self._known[key]

    def worked_out(self, key: Hashable, work: Gathering[Item]) -> Gathering[Item]:
        """The work is done only the first time."""
        if key not in self._known:
            self._known[key] = yield from work
        return self._known[key]

    def accesses(self, side: Sequence[Creature]) -> Gathering[Access]:
        return self.worked_out(("access", *side), accesses(self.survey, side))

    def fighters(self, side: Sequence[Creature]) -> Gathering[Fighter]:
        return self.found(("fighters", *side), fighters(self.survey, side), len(side))

    def chart(self, residents: tuple[Creature, ...], intruders: tuple[Creature, ...]) -> Generator[float, None, Chart]:
        if (residents, intruders) not in self._charts:
            yield from weighing(residents, intruders, self.scene.options)
            self._charts[residents, intruders] = Chart(residents, intruders, self.scene.options)
            yield 1
        return self._charts[residents, intruders]
