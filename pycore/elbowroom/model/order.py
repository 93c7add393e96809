"""The turn order of a fight. It holds creatures by their ids."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Slot:
    """A place in the order: one creature, or a group that shares an initiative count."""

    members: tuple[int, ...]
    initiative: int


@dataclass(frozen=True, slots=True)
class TurnOrder:
    """`acting` is the creature whose turn it is, and `acted` those whose turn of this round is over."""

    slots: tuple[Slot, ...]
    acting: int | None = None
    acted: frozenset[int] = frozenset()
