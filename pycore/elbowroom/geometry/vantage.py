"""A place from which a target can be struck."""

from dataclasses import dataclass
from typing import NamedTuple

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.targeting import AttackRuling
from elbowroom.model.squares import Square


class Vantage(NamedTuple):
    """A place that takes that many move `actions` to get to, and the attack from it."""

    pose: Pose
    actions: int
    ruling: AttackRuling


@dataclass(frozen=True, slots=True)
class Vantages:
    """The squares from which it can strike, its own included, and those of them that flank."""

    squares: set[Square]
    flanking: set[Square]
    best: Vantage | None
