"""What a step is like, apart from where it is taken."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from functools import cache
from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.grid import Current
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.options import Options
from elbowroom.model.sheet import Mode
from elbowroom.rules.actions import cramped_for_a_rush
from elbowroom.rules.balance import balance_check
from elbowroom.rules.checks import Check
from elbowroom.rules.climbing import checks_to_climb, climb_check
from elbowroom.rules.escape import escape_check
from elbowroom.rules.jumping import Jump, jump_check, with_the_distance_jumped
from elbowroom.rules.pace import Gait
from elbowroom.rules.pairs import may_jump
from elbowroom.rules.situation import Situation
from elbowroom.rules.steps import Footing, Price, Step
from elbowroom.rules.threats import tumble_check
from elbowroom.rules.water import checks_to_swim, swim_check
from elbowroom.rules.webs import web_check
from elbowroom.search.risk import Hazard


class Change(Enum):
    """What costs nothing. A big creature's space can `SHIFT` about a body that stays where it is."""

    TAKE_OFF = auto()
    LAND = auto()
    SHIFT = auto()


class Gap(IntEnum):
    """What a jump clears, from the most worth jumping. Only `DROP` is jumped unless the user asks."""

    DROP = 1
    HINDRANCE = 2
    FLOOR = 3


class Leap(NamedTuple):
    """A jump over so many `squares`, or with none, up a ledge. With no `jump` it is down one, by `drop` inches."""

    jump: Jump | None
    gap: Gap
    squares: int = 0
    drop: int = 0
    run_up: bool = False


class Facts(NamedTuple):
    """All that is known of a step. It is paid for in `step.mode`, and leaves the mover in `ends_in`.

    `heading` is None straight up or down. `rise` is 1 or -1 if it leaves the level, which following a floor does not.
    `from_balance_dc` is that of the floor that it leaves, and `through_a_foe` is by tumbling.
    """

    step: Step
    ends_in: Mode
    heading: int | None = None
    rise: int = 0
    climb_dc: int | None = None
    current: Current = Current.CALM
    from_balance_dc: int = 0
    through_a_foe: bool = False
    leap: Leap | None = None
    change: Change | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Motion:
    """A kind of step, priced. There is one of each, so they are compared by identity."""

    facts: Facts
    price: Price
    hazards: tuple[Hazard, ...]
    is_cramped: bool
    family: object
    """Motions of one family differ only in a heading that changes nothing, so they do the same to any stance."""


class Motions:
    """Prices each kind of step for one mover, once."""

    def __init__(self, mover: Creature, options: Options, price: Callable[[Step], Price], hurried: bool) -> None:
        self._mover, self._options, self._price, self._hurried = mover, options, price, hurried
        self.of = cache(self._of)
        self._escape = cache(self._escape_hazard)
        self._climb = cache(self._climb_hazard)
        self._swim = cache(lambda current: _hazard(lambda threatened: swim_check(mover, current, threatened)))
        self._balance = cache(lambda dc: _hazard(lambda threatened: balance_check(mover, dc, threatened)))
        self._jump = cache(lambda jump, run_up: _hazard(lambda threat: jump_check(mover, jump, run_up, threat)))
        self.web = cache(lambda feet: _hazard(lambda threatened: web_check(mover, feet, threatened)))
        self._cramped = cache(lambda onto, mode: cramped_for_a_rush(self.situation(onto, mode)))

    def situation(self, footing: Footing, mode: Mode) -> Situation:
        return Situation(self._mover, footing.clearance(self._options), self._options, mode)

    def with_run_up(self, motion: Motion) -> Motion:
        leap = motion.facts.leap
        return self.of(motion.facts._replace(leap=leap and leap._replace(run_up=True))) or motion

    def _of(self, facts: Facts) -> Motion | None:
        """None if the mover cannot take it at all."""
        step, leap = facts.step, facts.leap
        if facts.heading and facts.heading > 1 and step.mode is not Mode.FLY:
            first = self.of(facts._replace(heading=facts.heading % 2))
            return first and replace(first, facts=facts)
        if facts.change:
            return Motion(facts, Price(Gait.STRIDE, hampered=False), (), False, object())
        price = self._price(step._replace(hurried=self._hurried))
        if price.gait is Gait.BARRED or (leap and (price.gait is not Gait.STRIDE or not may_jump(self._mover))):
            return None
        if leap and leap.jump:
            price = with_the_distance_jumped(price, leap.jump)
        return Motion(facts, price, self._hazards(facts, price), self._cramped(step.onto, facts.ends_in), object())

    def _hazards(self, facts: Facts, price: Price) -> tuple[Hazard, ...]:
        step, hazards = facts.step, []
        if price.from_a_web:
            # This is the least. The DC rises with the length of the move, which only a stance knows.
            hazards.append(self.web(SQUARE_FT))
        if facts.through_a_foe:
            # Which foe, and how many came before it, is known only of a whole route.
            hazards.append(_hazard(lambda _: tumble_check(self._mover, None, True, 0, self._hurried)))
        if balance_dc := max(facts.from_balance_dc, step.onto.balance_dc if price.balancing else 0):
            hazards.append(self._balance(balance_dc))
        if price.needs_check:
            hazards.append(self._escape(step.onto, step.mode))
        if facts.climb_dc is not None and checks_to_climb(self._mover):
            hazards.append(self._climb(step.onto, facts.climb_dc))
        if step.mode is Mode.SWIM and checks_to_swim(self._mover):
            hazards.append(self._swim(facts.current))
        if facts.leap and facts.leap.jump:
            hazards.append(self._jump(facts.leap.jump, facts.leap.run_up))
        return tuple(hazards)

    def _escape_hazard(self, onto: Footing, mode: Mode) -> Hazard:
        at_ease, threatened = (escape_check(self.situation(onto, mode), threat) for threat in (False, True))
        assert at_ease, "its price needs one"
        return Hazard(at_ease, threatened or at_ease)

    def _climb_hazard(self, onto: Footing, dc: int) -> Hazard:
        there = self.situation(onto, Mode.CLIMB)
        return _hazard(lambda threatened: climb_check(there, dc, hurried=self._hurried, threatened=threatened))


def _hazard(check: Callable[[bool], Check]) -> Hazard:
    return Hazard(check(False), check(True))
