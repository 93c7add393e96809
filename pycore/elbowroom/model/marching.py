"""Who follows whom out of a fight."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class MarchingOrder:
    """Creatures' ids. One list serves every side, whose members march in the order that they have in it."""

    ranks: tuple[int, ...] = ()
    left_behind: frozenset[int] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.ranks or self.left_behind)

    def renumbered(self, ids: Mapping[int, int]) -> "MarchingOrder":
        """Whoever has no new id is dropped."""
        return MarchingOrder(
            tuple(ids[old] for old in self.ranks if old in ids),
            frozenset(ids[old] for old in self.left_behind if old in ids),
        )
