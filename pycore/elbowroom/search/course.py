"""One action of one creature, step by step. Searching for a route and judging one both go through `advance`."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from elbowroom.geometry.poses import grid_for
from elbowroom.geometry.standing import site_of, standing_of
from elbowroom.model.creature import Creature, Posture
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.turn import ROUNDS_A_MINUTE, Action, Manner
from elbowroom.rules import actions
from elbowroom.rules.action_table import ACTIONS, Provoking
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import Budget, Payment, Spent, with_turn_spent
from elbowroom.rules.checks import Check
from elbowroom.rules.climbing import climb_check
from elbowroom.rules.escape import escape_check
from elbowroom.rules.flying import HANDLING, turning_squares
from elbowroom.rules.jumping import RUN_UP_FT, jump_check
from elbowroom.rules.pace import Gait
from elbowroom.rules.situation import Situation
from elbowroom.rules.steps import Footing, Price, Step, price_step
from elbowroom.rules.threats import tumble_check, tumbling_barred
from elbowroom.rules.water import swim_check
from elbowroom.search.crowd import Crowd
from elbowroom.search.ground import Ground
from elbowroom.search.strides import Place, Stride, Strides
from elbowroom.search.threat_map import Foes, ThreatMap

_PLAIN_MOVE = Manner()
LONGEST_REACH = 12
"""Squares. Foes this far outside a range can still strike into it."""


class Progress(NamedTuple):
    """A move so far. `spent` and `provoked` include the earlier part of the turn, and `feet` does not.

    The fields from `before` on describe only the last step. One with no `stride` is standing up.
    """

    place: Place
    prone: bool
    spent: Spent
    feet: int
    heading: int | None
    straight_ft: int
    flown_ft: int
    climb_checked: int
    swim_checked: bool
    provoked: Foes
    risk: int = 0
    before: "Progress | None" = None
    stride: Stride | None = None
    price: Price | None = None
    gait: Gait = Gait.STRIDE
    provokes: Foes = 0
    checks: tuple[Check, ...] = ()
    minimum_move: bool = False


def why_barred(scene: Scene, mover: Creature, action: Action) -> Reason | None:
    """Why the mover cannot begin the action where it is."""
    standing = standing_of(scene, mover)
    site = site_of(standing.pose, grid_for(scene.grid, mover), body_of(mover), scene.options)
    hampered = price_step(Step(site.footing, mode=standing.situation.mode), mover, scene.options).hampered
    return actions.barred(action, standing.situation, hampered)


class Course:
    """Nothing is searched, or even laid out, until it is asked for."""

    def __init__(self, scene: Scene, mover: Creature, manner: Manner = _PLAIN_MOVE) -> None:
        self.scene, self.mover, self.manner, self.action = scene, mover, manner, manner.action
        self.rules = ACTIONS[manner.action]
        self.standing = standing_of(scene, mover)
        self.budget = Budget.of(mover, manner.action)
        self.squares_a_move = dict(self.budget.squares_a_move)
        if not mover.burrowing:
            self.squares_a_move[Mode.BURROW] = 0
        if self.standing.situation.mode is not Mode.FLY:
            self.squares_a_move[Mode.FLY] = 0
        self.tumbling = manner.tumbling and self.rules.allows_tumbling and not tumbling_barred(mover)
        self._cramped: dict[tuple[Footing, Mode], bool] = {}

    @cached_property
    def ground(self) -> Ground:
        span = span_of(self.mover)
        steps = 1 if self.rules.is_free else self.budget.speeds * max(self.squares_a_move.values())
        # Each paid step leaves the space on some of the old body, so it gains less than a span.
        squares_a_step = max(span - 1, 1)
        return Ground(self.scene, self.mover, (steps + 1) * squares_a_step + 2 * span + LONGEST_REACH)

    @cached_property
    def strides(self) -> Strides:
        return Strides(self.ground, self.manner.hurried)

    @cached_property
    def threat_map(self) -> ThreatMap:
        return ThreatMap(self.scene, self.mover, self.ground.others)

    @cached_property
    def crowd(self) -> Crowd:
        return Crowd(self.strides, self.threat_map, self.rules.has_a_target, self.tumbling)

    def barred(self) -> Reason | None:
        return why_barred(self.scene, self.mover, self.action)

    def heights_from(self, place: Place) -> set[int]:
        """The heights that one step straight up or down leads to."""
        if self.action not in (Action.MOVE, Action.WITHDRAW):
            return set()
        return {stride.to.lift for stride in self.strides.leaving(place) if stride.heading is None}

    @cached_property
    def start(self) -> Progress:
        mover, turn, mode = self.mover, self.mover.turn, self.standing.situation.mode
        return Progress(
            place=Place(self.strides.first_node, mover.placement.height_inches, mode),
            prone=mode is Mode.LAND and (self.standing.situation.prone or self.rules.stays_prone),
            spent=Spent.in_turn(turn),
            feet=0,
            heading=mover.placement.heading,
            straight_ft=turn.straight_ft,
            flown_ft=turn.flown_ft,
            climb_checked=turn.climb_checked,
            swim_checked=turn.swim_checked,
            provoked=self.threat_map.with_ids(turn.provoked),
        )

    def stand(self, now: Progress) -> Progress | Reason:
        if self.situation(now.place).clearance.forces_prone:
            return Reason("The ceiling is under half its height, so it cannot stand.", Rule.PRONE)
        if not self.budget.affords(spent := now.spent.after_a_whole_action()):
            return Reason("It has no move action left to stand up with.", Rule.CRAWLING)
        provokes = self.crowd.threats(now.place) & ~now.provoked
        upright = now._replace(prone=False, spent=spent, straight_ft=0, provoked=now.provoked | provokes)
        return upright._replace(before=now, stride=None, price=None, provokes=provokes, checks=())

    def advance(self, now: Progress, stride: Stride) -> Progress | Reason:
        """The move one step longer, or why that step is not allowed."""
        to, price, mode = stride.to, stride.price, stride.step.mode
        if not self.squares_a_move[mode]:
            return Reason(f"It has no speed to {mode} with.", Rule.SHEET)
        if now.prone and (mode is Mode.CLIMB or to.mode is Mode.CLIMB):
            return Reason("It must stand up before it climbs.", Rule.PRONE)
        crawling = mode is Mode.LAND and (now.prone or price.makes_prone)
        gait = max(price.gait, Gait.ACTION_A_SQUARE) if crawling else price.gait
        if reason := self._unsuited(now, stride, gait):
            return reason
        crowd = self.crowd
        for place in (to, *stride.leap.over) if stride.leap else (to,):
            if reason := crowd.blocker(place):
                return reason
        through = crowd.tumbled_through(to)
        provokes = self._provoked_by(now, to, crawling) | through & ~crowd.tumbled_through(now.place)
        tumbled = (
            self.tumbling and mode is Mode.LAND and gait is Gait.STRIDE and bool(through or crowd.threats(now.place))
        )
        if tumbled:
            price = self.ground.price(stride.step._replace(tumbling=True, hurried=self.manner.hurried))
        elif through:
            return Reason("It cannot tumble into that square.", Rule.TUMBLE)
        if isinstance(payment := self._payment(now, stride, price, gait), Reason):
            return payment

        feet, spent = payment.squares * SQUARE_FT, payment.spent
        is_level = stride.heading is not None
        checks = self._checks(now, stride, spent, provokes if tumbled else 0, through)
        return Progress(
            place=to,
            prone=crawling,
            spent=spent,
            feet=now.feet + feet,
            heading=stride.heading if is_level else now.heading,
            straight_ft=_straight_ft(now, stride, price, feet),
            flown_ft=now.flown_ft + feet if mode is Mode.FLY and is_level else now.flown_ft,
            climb_checked=spent.actions if mode is Mode.CLIMB else now.climb_checked,
            swim_checked=now.swim_checked or mode is Mode.SWIM,
            provoked=now.provoked | provokes,
            risk=now.risk + sum(max(check.dc, 1) for check in checks) + (stride.leap.drop if stride.leap else 0),
            before=now,
            stride=stride,
            price=price,
            gait=gait,
            provokes=provokes,
            checks=checks,
            minimum_move=payment.minimum_move,
        )

    def cannot_end(self, place: Place) -> Reason | None:
        if other := self.crowd.holder(place):
            return Reason(f"{other.name} is in the way: a move cannot end on it.", Rule.OCCUPIED)
        if not self.strides.settled(place.node):
            return Reason("It would spread out into the room beside it, so it cannot stop so.", Rule.BIG_CREATURES)
        return None

    def situation(self, place: Place) -> Situation:
        options = self.scene.options
        return Situation(self.mover, self.strides.site(place.node).footing.clearance(options), options, place.mode)

    def creature_at(self, now: Progress) -> Creature:
        """The mover, were its move to stop here."""
        mover, (node, lift, mode) = self.mover, now.place
        moved = now.feet > 0
        turn = replace(
            mover.turn,
            action=self.action if moved else mover.turn.action,
            ticks=with_turn_spent(mover).turn.ticks if moved and self.rules.is_full_round else now.spent.ticks,
            feet=mover.turn.feet + now.feet,
            odd_diagonal=bool(now.spent.odd),
            straight_ft=now.straight_ft,
            flown_ft=now.flown_ft,
            climb_checked=now.climb_checked,
            swim_checked=now.swim_checked,
            provoked=mover.turn.provoked | {foe.id for foe in self.threat_map.members(now.provoked)},
        )
        busy = ROUNDS_A_MINUTE - 1 if now.gait is Gait.MINUTE_A_SQUARE else 0
        posture = Posture.FLYING if mode is Mode.FLY else mover.grounded().placement.posture
        at = self.strides.pose(node).at
        return replace(
            mover.with_condition(Condition.PRONE, now.prone),
            placement=replace(mover.placement, at=at, height_inches=lift, posture=posture, heading=now.heading),
            turn=turn,
            timers=replace(mover.timers, busy=busy),
        )

    def _payment(self, now: Progress, stride: Stride, price: Price, gait: Gait) -> Payment | Reason:
        mode, halves = stride.step.mode, price.halves
        is_flown = mode is Mode.FLY and gait is Gait.STRIDE and not self.rules.is_free
        if is_flown and stride.heading is not None and not (now.before and self.rules.is_a_rush):
            maneuverability = self.mover.sheet.maneuverability
            turning = turning_squares(HANDLING[maneuverability], now.heading, stride.heading, now.straight_ft)
            if turning is None:
                return Reason(f"With {maneuverability} maneuverability it cannot turn so sharply.", Rule.FLY)
            halves += 2 * turning
        diving = is_flown and stride.heading is None and stride.to.lift < now.place.lift
        return self.budget.pay(now.spent, gait, halves, mode, diving)

    def _unsuited(self, now: Progress, stride: Stride, gait: Gait) -> Reason | None:
        """Why this action, in particular, cannot take the step."""
        rules, price, mode = self.rules, stride.price, stride.step.mode
        if rules.stays_prone and mode is not Mode.LAND:
            return Reason("It crawls only on the ground.", rules.rule)
        if rules.is_free and now.before:
            return Reason("A 5-foot step is one square.", rules.rule)
        if rules.is_free:
            # Whether its own square bars it has been settled by `barred`.
            price = self.ground.price(stride.step._replace(from_difficult=False, up_from_stairs=False))
        if rules.needs_its_own_speeds and gait is not Gait.STRIDE:
            problem = "would have to crawl or squeeze"
        elif rules.needs_its_own_speeds and self.mover.sheet.speed.of(mode) is None:
            problem = f"has no {mode} speed"
        elif rules.is_a_rush and (stride.to.mode is not now.place.mode or stride.heading is None):
            problem = "would have to change how it moves"
        elif (rules.barred_by_hampering and price.hampered) or (rules.barred_by_obstacles and price.halves > 3):
            problem = f"is hampered ({price.hindrances[0].text})"
        elif rules.is_a_rush and self._cramped_for_a_rush(stride.to):
            problem = f"is cramped ({self.situation(stride.to).fit_name})"
        else:
            return None
        return Reason(f"At {self.strides.pose(stride.to.node).at} it {problem}.", rules.rule)

    def _cramped_for_a_rush(self, place: Place) -> bool:
        kind = self.strides.site(place.node).footing, place.mode
        if kind not in self._cramped:
            self._cramped[kind] = actions.cramped_for_a_rush(self.situation(place))
        return self._cramped[kind]

    def _provoked_by(self, now: Progress, to: Place, crawling: bool) -> Foes:
        if not self.threat_map.armed or self.rules.provoking is Provoking.NEVER:
            return 0
        is_spared = self.rules.provoking is Provoking.AFTER_THE_FIRST and not now.before
        foes = 0 if is_spared else self.crowd.threats(now.place)
        if crawling:
            foes |= self.crowd.threats(to)
        return (foes | self.crowd.provoked_by_entering(now.place, to)) & ~now.provoked

    def _checks(self, now: Progress, stride: Stride, spent: Spent, tumbled: Foes, through: Foes) -> tuple[Check, ...]:
        mover, mode, leap = self.mover, stride.step.mode, stride.leap
        running = self.rules.is_tiring and not now.before
        if not (running or tumbled or leap or stride.price.needs_check or mode in (Mode.CLIMB, Mode.SWIM)):
            return ()
        checks: list[Check | None] = []
        threatened, there = bool(self.crowd.threats(now.place)), self.situation(stride.to)
        if running:
            checks.append(actions.running_check(mover, self.scene.options, mover.timers.running))
        for count, foe in enumerate(self.threat_map.members(tumbled), (now.provoked & ~tumbled).bit_count()):
            is_through = foe in self.threat_map.members(through)
            checks.append(tumble_check(mover, foe.standing.creature, is_through, count, self.manner.hurried))
        if stride.price.needs_check:
            checks.append(escape_check(there, threatened))
        if mode is Mode.CLIMB and spent.actions != now.climb_checked:
            dc = self.strides.climb_dc(stride.to.node)
            checks.append(climb_check(there, dc, hurried=self.manner.hurried, threatened=threatened))
        if mode is Mode.SWIM and not now.swim_checked and mover.sheet.speed.swim is None:
            checks.append(swim_check(mover, self.strides.site(stride.to.node).current, threatened))
        if leap and leap.jump:
            run_up = now.heading == stride.heading and now.straight_ft >= RUN_UP_FT
            checks.append(jump_check(mover, leap.jump, run_up, threatened))
        return tuple(filter(None, checks))


def _straight_ft(now: Progress, stride: Stride, price: Price, feet: int) -> int:
    """How far it has gone on one heading after the step, for a run-up or a flier's next turn."""
    mode = stride.step.mode
    if stride.leap or (price.hampered and mode is Mode.LAND):
        return 0
    if stride.heading is None:
        return now.straight_ft
    gained = SQUARE_FT if mode is Mode.FLY else feet
    return now.straight_ft + gained if stride.heading == now.heading else gained
