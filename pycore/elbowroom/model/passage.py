"""The cross-section of a passage."""

from dataclasses import dataclass

from elbowroom.model.lengths import Feet


@dataclass(frozen=True, slots=True)
class Passage:
    """None is no limit."""

    width: Feet | None = None
    ceiling: Feet | None = None
