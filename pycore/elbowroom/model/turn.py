"""What a creature has spent this round, and what lasts beyond it."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square

TICKS_A_MOVE = 720_720
"""A move action, in parts that the squares of any usual speed divide evenly, so that modes mix exactly."""
ROUNDS_A_MINUTE = 10


class Action(StrEnum):
    """A way of spending a turn on movement. `rules.action_table` says how they differ."""

    MOVE = "move"
    STEP = "step"
    RUN = "run"
    WITHDRAW = "withdraw"
    CHARGE = "charge"
    CRAWL = "crawl"
    JUMP = "jump"
    CLIMB = "climb"


@dataclass(frozen=True, slots=True)
class Turn:
    """What a creature has spent this round. `action` is how it last moved, and `landed` bars it from taking off again.

    It has spent `climb_ticks` in climbing, and made `climb_checked` checks for that, the last at `climb_dc`.
    `provoked` holds the ids of the foes that it has provoked. `standard_taken` is set by its one standard action.
    """

    action: Action | None = None
    ticks: int = 0
    feet: int = 0
    odd_diagonal: bool = False
    straight_ft: int = 0
    flown_ft: int = 0
    climb_checked: int = 0
    climb_ticks: int = 0
    climb_dc: int = 0
    swim_checked: bool = False
    swim_failed: bool = False
    balance_checked: bool = False
    balance_failed: bool = False
    landed: bool = False
    standard_taken: bool = False
    breath_checked: bool = False
    provoked: frozenset[int] = frozenset()
    attacks_of_opportunity: int = 0
    overran_at: Square | None = None
    """Where the foe is that it has overrun, and may go through."""

    @property
    def begun(self) -> bool:
        return self.action is not None or self.ticks > 0 or self.standard_taken


@dataclass(frozen=True, slots=True)
class Timers:
    """What lasts from round to round, most of it counted in rounds.

    A creature that is `busy` is in a tight squeeze, or else `shedding` its armor. `rushed` is the run or charge of
    last round, whose penalty to AC lasts until it next acts.
    """

    running: int = 0
    resting: int = 0
    breath_held: int = 0
    busy: int = 0
    shedding: bool = False
    moved_last_round: bool = False
    rushed: Action | None = None
    ending: tuple[tuple[Condition, int], ...] = ()
    """Those of its conditions that last a number of rounds, each with how many are left."""


@dataclass(frozen=True, slots=True)
class Manner:
    """`hurried` is climbing at half speed for −5, and tumbling at full speed for −10."""

    action: Action = Action.MOVE
    tumbling: bool = False
    hurried: bool = False


class Goal(NamedTuple):
    """To cover `square`, at that height if one is given."""

    square: Square
    height_inches: int | None = None


class Moment(NamedTuple):
    """When an attack of opportunity comes: before the step of that index, or `over` the nth square that it jumps."""

    step: int
    over: int = 0


def actions_in(ticks: int) -> int:
    """The move actions begun."""
    return ceil(ticks / TICKS_A_MOVE)
