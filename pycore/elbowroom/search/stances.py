"""What a mover carries from one step to the next, and what each kind of step does to that.

The masks of `rings.py` and the single steps of `Course.advance` both go by `Stances.after`, so they cannot disagree.
"""

from functools import cache
from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Mode
from elbowroom.rules.book import Rule
from elbowroom.rules.budget import Budget, Cost, Spent, cost_of, crawls
from elbowroom.rules.effects import in_effect
from elbowroom.rules.flying import HANDLING, Bearing, steered
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import PLAIN_HALVES, Step, feet_of
from elbowroom.search.motions import Change, Facts, Gap, Motion, Motions
from elbowroom.search.risk import Risk


class Stance(NamedTuple):
    """`has_moved` is kept only for a step or a rush, and `jumped`, the last step's gap, only for the action Jump.

    It is `caught` once it has stepped into a web. If it began in one, it has gone `web_halves` half squares since.
    """

    mode: Mode
    prone: bool = False
    bearing: Bearing = Bearing()
    has_moved: bool = False
    jumped: Gap | None = None
    landed: bool = False
    risk: Risk = Risk()
    caught: bool = False
    web_halves: int = 0

    @property
    def posture(self) -> tuple[object, ...]:
        """All but `landed` and `risk`, in which one stance can be plainly better than another."""
        return self.mode, self.prone, self.bearing, self.has_moved, self.jumped, self.caught, self.web_halves

    def is_no_worse_than(self, other: "Stance") -> bool:
        return self.landed <= other.landed and self.risk.is_no_worse_than(other.risk)


class Effect(NamedTuple):
    """The stance after a step, and its cost. A free change has none."""

    stance: Stance
    cost: Cost | None


class Bar(NamedTuple):
    """Why a step cannot be taken. The text follows "it", as in "At C4 it is hampered"."""

    text: str
    rule: Rule


class Stances:
    def __init__(self, mover: Creature, budget: Budget, motions: Motions, is_held_by_a_web: bool) -> None:
        self._is_held_by_a_web = is_held_by_a_web
        self._mover, self._budget, self._rules, self._motions = mover, budget, budget.action, motions
        self._handling = HANDLING[in_effect(mover).maneuverability]
        self.after = cache(self._after)

    def climbing_ticks(self, motion: Motion) -> int:
        if motion.facts.step.mode is not Mode.CLIMB:
            return 0
        budget, price = self._budget, motion.price
        if price.gait is Gait.STRIDE:
            return price.halves * budget.square_ticks(Mode.CLIMB) // 2
        return Spent().after_a_whole_action().ticks

    def _after(self, stance: Stance, motion: Motion) -> Effect | Bar:
        facts, price = motion.facts, motion.price
        if facts.change:
            return self._changed(stance, facts)
        mode = facts.step.mode
        if stance.caught:
            return Bar("cannot go on, having stepped into a web", Rule.WEB)
        if stance.web_halves and facts.leap:
            return Bar("cannot jump in the round that it pushes through a web", Rule.WEB)
        if not self._budget.squares_a_move[mode]:
            return Bar(f"has no speed to {mode} with", Rule.SHEET)
        if self._mover.turn.swim_failed and Mode.SWIM in (mode, stance.mode):
            return Bar("has failed this round's Swim check", Rule.SWIM)
        if self._mover.turn.balance_failed and (price.balancing or facts.from_balance_dc):
            return Bar("has failed this round's Balance check", Rule.BALANCE)
        if stance.prone and (mode is Mode.CLIMB or facts.leap):
            return Bar(f"must stand up before it {'jumps' if facts.leap else 'climbs'}", Rule.PRONE)
        if stance.prone and facts.through_a_foe:
            return Bar("cannot tumble while it is prone", Rule.TUMBLE)
        cost, bearing = cost_of(price, mode, stance.prone), Bearing()
        if bar := self._unsuited(stance, motion, cost.gait):
            return bar
        if facts.leap:
            cost = cost._replace(may_take_the_turn=False)
        if mode is Mode.FLY:
            if isinstance(flown := self._flown(stance, facts, cost), Bar):
                return flown
            cost, bearing = flown
        risk = stance.risk
        for hazard in motion.hazards:
            risk = risk.after(hazard, self.climbing_ticks(motion))
        is_pushing = self._is_held_by_a_web or stance.web_halves or price.from_a_web
        if web_halves := _pushed(stance, motion, cost.gait) if is_pushing else 0:
            risk = risk.after(self._motions.web(feet_of(web_halves)), 0)
        after = Stance(
            mode=facts.ends_in,
            prone=crawls(price, mode, stance.prone),
            bearing=bearing,
            has_moved=self._rules.is_free or self._rules.is_a_rush,
            jumped=facts.leap.gap if facts.leap and self._rules.ends_with_a_jump else None,
            landed=stance.landed,
            risk=risk,
            caught=price.into_a_web and not web_halves,
            web_halves=web_halves,
        )
        return Effect(after, cost)

    def _changed(self, stance: Stance, facts: Facts) -> Effect | Bar:
        if facts.change is Change.SHIFT:
            return Effect(stance, None)
        situation = self._motions.situation(facts.step.onto, facts.ends_in)
        if stance.has_moved or self._rules.starts_on_land:
            return Bar("would have to change how it moves", self._rules.rule)
        afresh = Stance(facts.ends_in, risk=stance.risk, caught=stance.caught, web_halves=stance.web_halves)
        if facts.change is Change.LAND:
            prone = facts.ends_in is Mode.LAND and situation.clearance.forces_prone
            return Effect(afresh._replace(prone=prone, landed=True), None)
        if stance.landed:
            return Bar("has landed this turn, and cannot take off again", Rule.SLANTING)
        if stance.prone and not situation.clearance.forces_prone:
            return Bar("must stand up before it takes off", Rule.PRONE)
        return Effect(afresh, None)

    def _flown(self, stance: Stance, facts: Facts, cost: Cost) -> tuple[Cost, Bearing] | Bar:
        handling, rules, bearing, turning = self._handling, self._rules, stance.bearing, 0
        maneuverability = in_effect(self._mover).maneuverability
        if facts.heading is not None:
            turned = steered(handling, Bearing() if rules.is_a_rush else bearing, facts.heading)
            if turned is None or (rules.is_free and turned[1]):
                return Bar(f"cannot turn so sharply, with {maneuverability} maneuverability", Rule.FLY)
            bearing, turning = turned
        rising = facts.rise > 0 and not handling.rises_at_full_speed
        if rising and rules.barred_by_hampering:
            return Bar(f"would have to rise, which with {maneuverability} maneuverability is at half speed", rules.rule)
        return cost._replace(rising=rising, diving=facts.rise < 0, turning=turning), bearing

    def _unsuited(self, stance: Stance, motion: Motion, gait: Gait) -> Bar | None:
        """Why this action, in particular, cannot take the step."""
        rules, facts, price = self._rules, motion.facts, motion.price
        step = facts.step
        if rules.is_free and (own_square_aside := self._motions.of(facts._replace(step=_from_plain_floor(step)))):
            # Whether its own square bars it has been settled by `actions.barred`.
            price = own_square_aside.price
        if rules.stays_prone and step.mode is not Mode.LAND:
            problem = "would have to leave the ground, where it crawls"
        elif facts.leap and not rules.allows_jumps:
            problem = "would have to jump"
        elif rules.is_free and (stance.has_moved or (step.diagonal and step.slanting)):
            problem = "would have gone more than one square"
        elif (rules.needs_its_own_speeds or rules.barred_by_hampering) and step.onto.solid_fog:
            problem = "would be slowed by solid fog"
        elif rules.needs_its_own_speeds and gait is not Gait.STRIDE:
            problem = "would have to crawl or squeeze"
        elif rules.needs_its_own_speeds and in_effect(self._mover).speed.of(step.mode) is None:
            problem = f"has no {step.mode} speed"
        elif rules.is_a_rush and not (facts.ends_in is step.mode is stance.mode):
            problem = "would have to change how it moves"
        elif rules.barred_by_hampering and gait is not price.gait:
            problem = "would have to crawl"
        elif rules.barred_by_hampering and price.hindrances:
            problem = f"is hampered ({price.hindrances[0].text})"
        elif rules.is_a_rush and motion.is_cramped:
            problem = f"is cramped ({self._motions.situation(step.onto, step.mode).fit_name})"
        else:
            return None
        return Bar(problem, rules.rule)


def _from_plain_floor(step: Step) -> Step:
    return step._replace(from_difficult=False, up_from_stairs=False)


def _pushed(stance: Stance, motion: Motion, gait: Gait) -> int:
    """The ground covered after this step, in half squares, of a move that began in a web."""
    step = motion.facts.step
    return stance.web_halves + (PLAIN_HALVES[step.diagonal, step.slanting] if gait is Gait.STRIDE else 2)
