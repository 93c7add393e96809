"""A map, who is on it, and the rules in force."""

from dataclasses import dataclass, replace

from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, quoted, unknown
from elbowroom.model.grid import Grid
from elbowroom.model.options import DEFAULT_OPTIONS, Options

MOST_CREATURES = 500
LONGEST_LOG = 1_000


@dataclass(frozen=True)
class Scene:
    """Creatures are told apart by name. One whose `at` is None is in the cast but off the map."""

    grid: Grid
    creatures: tuple[Creature, ...] = ()
    options: Options = DEFAULT_OPTIONS
    title: str = "Untitled"
    notes: str = ""
    round: int = 1
    log: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_cast_size(len(self.creatures))
        seen: set[str] = set()
        for creature in self.creatures:
            if creature.name in seen:
                raise InputError(f"two creatures are named {quoted(creature.name)}")
            seen.add(creature.name)

    def creature(self, name: str) -> Creature:
        """The creature of that name, in any letter case."""
        for spelling in (str, str.casefold):
            for creature in self.creatures:
                if spelling(creature.name) == spelling(name):
                    return creature
        raise unknown(name, "a creature in this scene", (creature.name for creature in self.creatures))

    def replacing(self, old: Creature, new: Creature) -> "Scene":
        return replace(self, creatures=tuple(new if one.name == old.name else one for one in self.creatures))

    def logging(self, *sentences: str) -> "Scene":
        return replace(self, log=(*self.log, *sentences)[-LONGEST_LOG:])

    def logged_since(self, earlier: "Scene") -> tuple[str, ...]:
        """The sentences added since an earlier state of this scene, even if old ones have been dropped."""
        old = earlier.log
        dropped = next(count for count in range(len(old) + 1) if self.log[: len(old) - count] == old[count:])
        return self.log[len(old) - dropped :]


def check_cast_size(count: int) -> None:
    if count > MOST_CREATURES:
        raise InputError(f"that makes {count:,} creatures, and the limit is {MOST_CREATURES} a scene")
