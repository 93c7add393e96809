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
    """`places` include the one that the attacker is in, if it can strike from there."""

    places: list[Vantage]
    best: Vantage | None

    @property
    def squares(self) -> set[Square]:
        return {square for place in self.places for square in place.pose.squares}

    @property
    def flanking(self) -> set[Square]:
        return {square for place in self.places if place.ruling.flanks_with for square in place.pose.squares}
