"""A place from which a target can be struck."""

from dataclasses import dataclass
from typing import NamedTuple

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.targeting import AttackRuling
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal


class Vantage(NamedTuple):
    """A place, and the attack from it. It is `in_time` if getting there leaves an action to attack with.

    `goal` is what to ask for to be taken there, once that has been found out.
    """

    pose: Pose
    in_time: bool
    ruling: AttackRuling
    goal: Goal | None = None


@dataclass(frozen=True, slots=True)
class Vantages:
    """The squares from which it can strike, its own included, and those of them that flank."""

    squares: set[Square]
    flanking: set[Square]
    best: Vantage | None
