"""The checks on a route, and its odds: the product of their chances."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from elbowroom.model.turn import TICKS_A_MOVE, Turn
from elbowroom.rules.book import Rule
from elbowroom.rules.checks import Check, Skill

_ANY_DC = 1_000


@dataclass(frozen=True, eq=False)
class Hazard:
    """A check that a step calls for, as it is made at ease and under threat."""

    check: Check
    when_threatened: Check

    @cached_property
    def covering(self) -> "Covering":
        return Covering(self.check.dc, self.check.chance / 100)


class Covering(NamedTuple):
    """A check that covers further steps. It is made once, at the highest DC among them. `chance` is 0 to 1."""

    dc: int = -_ANY_DC
    chance: float = 1


class Risk(NamedTuple):
    """The checks so far. `settled` is the odds of those that cover nothing more.

    One Swim, one Balance and one web check cover the round. A Climb check covers a move action's worth of climbing,
    of which `climb_left` ticks remain.
    """

    has_checks: bool = False
    settled: float = 1
    climb: Covering = Covering()
    climb_left: int = 0
    swim: Covering = Covering()
    balance: Covering = Covering()
    web: Covering = Covering()

    @classmethod
    def in_turn(cls, turn: Turn) -> "Risk":
        passed = Covering(_ANY_DC)
        return cls(
            climb=Covering(turn.climb_dc),
            climb_left=-turn.climb_ticks % TICKS_A_MOVE if turn.climb_checked else 0,
            swim=passed if turn.swim_checked else Covering(),
            balance=passed if turn.balance_checked else Covering(),
        )

    @property
    def odds(self) -> float:
        return _rounded(self.settled * self.climb.chance * self.swim.chance * self.balance.chance * self.web.chance)

    @property
    def rank(self) -> tuple[float, bool]:
        """The lower, the better."""
        return -self.odds, self.has_checks

    def covering(self, skill: Skill) -> Covering:
        return {Skill.CLIMB: self.climb, Skill.SWIM: self.swim, Skill.BALANCE: self.balance}[skill]

    def begins_a_climb(self, climbing_ticks: int) -> bool:
        return climbing_ticks > self.climb_left

    def after(self, hazard: Hazard, climbing_ticks: int) -> "Risk":
        """`climbing_ticks` is how long the step takes, if it is climbed."""
        skill, met = hazard.check.skill, hazard.covering
        if hazard.check.rule is Rule.WEB:
            return self._replace(has_checks=True, web=met)
        if skill is Skill.CLIMB:
            risk = self._replace(climb_left=(self.climb_left - climbing_ticks) % TICKS_A_MOVE)
            if self.begins_a_climb(climbing_ticks):
                return risk._replace(has_checks=True, settled=_rounded(self.settled * self.climb.chance), climb=met)
            return risk._replace(has_checks=True, climb=met) if met.dc > self.climb.dc else risk
        if skill is Skill.SWIM:
            return self._replace(has_checks=True, swim=met) if met.dc > self.swim.dc else self
        if skill is Skill.BALANCE:
            return self._replace(has_checks=True, balance=met) if met.dc > self.balance.dc else self
        return self._replace(has_checks=True, settled=_rounded(self.settled * met.chance))

    def is_no_worse_than(self, other: "Risk") -> bool:
        """Whatever comes next: even if it has still to make the checks that cover the other."""
        return self == other or (self.odds >= other.settled and self.has_checks <= other.has_checks)


def _rounded(odds: float) -> float:
    """So that the same chances, multiplied in another order, are equal."""
    return round(odds, 12)
