"""A move changes one creature of up to 500, so what was made from the others is kept."""

from collections.abc import Callable, Iterable
from typing import Any

from elbowroom.model.creature import Creature

Json = dict[str, Any]


class Remade:
    def __init__(self, make: Callable[[Creature], Json]) -> None:
        self._make = make
        # Hashing a creature takes nearly as long as the work. Holding it keeps its id from being used again.
        self._kept: dict[int, tuple[Creature, Json]] = {}

    def of(self, creatures: Iterable[Creature]) -> list[Json]:
        self._kept = {id(one): self._kept.get(id(one)) or (one, self._make(one)) for one in creatures}
        return [made for _, made in self._kept.values()]
