"""One action of one creature, step by step. Searching for a route and judging one both go through `advance`."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature, Posture
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.turn import ROUNDS_A_MINUTE, TICKS_A_MOVE, Action, Manner, actions_in, after_a_whole_action
from elbowroom.rules import actions
from elbowroom.rules.actions import FULL_ROUND, IN_A_LINE, RULES
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.checks import Check
from elbowroom.rules.climbing import climb_check
from elbowroom.rules.escape import escape_check
from elbowroom.rules.flying import HANDLING, turning_squares
from elbowroom.rules.jumping import RUN_UP_FT, jump_check
from elbowroom.rules.pace import Gait
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import move_actions, squares_a_move
from elbowroom.rules.steps import Footing, Price, Step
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
    """A move so far. `ticks`, `odd` and `provoked` include the earlier part of the turn, and `feet` does not.

    The fields from `before` on describe only the last step. One with no `stride` is standing up.
    """

    place: Place
    prone: bool
    ticks: int
    feet: int
    odd: int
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


class Course:
    def __init__(self, scene: Scene, mover: Creature, manner: Manner = _PLAIN_MOVE) -> None:
        self.scene, self.mover, self.manner, self.action = scene, mover, manner, manner.action
        self.standing = standing_of(scene, mover)
        self.squares_a_move = {mode: squares_a_move(mover, mode) for mode in Mode}
        if not mover.burrowing:
            self.squares_a_move[Mode.BURROW] = 0
        if self.standing.situation.mode is not Mode.FLY:
            self.squares_a_move[Mode.FLY] = 0
        speeds = actions.speeds_allowed(mover, self.action)
        self.most_ticks = speeds * TICKS_A_MOVE
        # Each paid step leaves the space on some of the old body, so it gains less than a span.
        span = span_of(mover)
        steps = 1 if self.action is Action.STEP else speeds * max(self.squares_a_move.values())
        self.ground = Ground(scene, mover, (steps + 1) * (span - 1 or 1) + 2 * span + LONGEST_REACH)
        self.tumbling = manner.tumbling and self.action is Action.MOVE and not tumbling_barred(mover)
        self._cramped: dict[tuple[Footing, Mode], bool] = {}

    @cached_property
    def strides(self) -> Strides:
        return Strides(self.ground, self.manner.hurried)

    @cached_property
    def threat_map(self) -> ThreatMap:
        return ThreatMap(self.scene, self.mover, self.ground.others)

    @cached_property
    def crowd(self) -> Crowd:
        return Crowd(self.strides, self.threat_map, self.action is Action.CHARGE, self.tumbling)

    def barred(self, action: Action | None = None) -> Reason | None:
        """Why this action, or another, cannot begin."""
        situation = self.standing.situation
        hampered = self.ground.price(Step(self.ground.start_footing, mode=situation.mode)).hampered
        return actions.barred(action or self.action, situation, hampered)

    @cached_property
    def start(self) -> Progress:
        mover, turn, mode = self.mover, self.mover.turn, self.standing.situation.mode
        return Progress(
            place=Place(self.strides.first_node, mover.placement.height_inches, mode),
            prone=mode is Mode.LAND and (self.standing.situation.prone or self.action is Action.CRAWL),
            ticks=turn.ticks,
            feet=0,
            odd=turn.odd_diagonal,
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
        if (ticks := after_a_whole_action(now.ticks)) > self.most_ticks:
            return Reason("It has no move action left to stand up with.", Rule.CRAWLING)
        provokes = self.crowd.threats(now.place) & ~now.provoked
        upright = now._replace(prone=False, ticks=ticks, straight_ft=0, provoked=now.provoked | provokes)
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
        if self.action is not Action.MOVE and (reason := self._unsuited(now, stride, gait)):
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
        if isinstance(cost := self._cost(now, stride, price, gait), Reason):
            return cost
        squares, odd, ticks = cost
        if minimum_move := ticks > self.most_ticks:
            if now.ticks or self.action is not Action.MOVE or move_actions(self.mover) < 2:
                return Reason("That is farther than it can go this turn.", RULES[self.action])
            ticks = self.most_ticks

        feet = squares * SQUARE_FT
        heading, straight_ft = now.heading, now.straight_ft
        if stride.heading is not None:
            gained = SQUARE_FT if mode is Mode.FLY else feet
            heading, straight_ft = stride.heading, gained + straight_ft * (stride.heading == heading)
        checks = self._checks(now, stride, ticks, provokes if tumbled else 0, through)
        return Progress(
            to,
            crawling,
            ticks,
            now.feet + feet,
            odd,
            heading,
            0 if stride.leap or (price.hampered and mode is Mode.LAND) else straight_ft,
            now.flown_ft + feet * (mode is Mode.FLY and stride.heading is not None),
            actions_in(ticks) if mode is Mode.CLIMB else now.climb_checked,
            now.swim_checked or mode is Mode.SWIM,
            now.provoked | provokes,
            now.risk + sum(max(check.dc, 1) for check in checks) + (stride.leap.drop if stride.leap else 0),
            now,
            stride,
            price,
            gait,
            provokes,
            checks,
            minimum_move,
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
            ticks=move_actions(mover) * TICKS_A_MOVE if moved and self.action in FULL_ROUND else now.ticks,
            feet=mover.turn.feet + now.feet,
            odd_diagonal=bool(now.odd),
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

    def _cost(self, now: Progress, stride: Stride, price: Price, gait: Gait) -> tuple[int, int, int] | Reason:
        """The squares that a step counts as, and then the diagonal count and the turn's ticks after it."""
        if self.action is Action.STEP:
            return 1, now.odd, now.ticks
        if gait is Gait.ACTION_A_SQUARE:
            return 1, now.odd, after_a_whole_action(now.ticks)
        if gait is Gait.MINUTE_A_SQUARE:
            late = Reason("A tight square takes a minute, from the start of a turn.", Rule.TIGHT_PACE)
            return late if now.ticks else (1, now.odd, self.most_ticks)
        (squares, odd), mode = divmod(price.halves + now.odd, 2), stride.step.mode
        square_ticks = TICKS_A_MOVE // self.squares_a_move[mode]
        if mode is Mode.FLY and stride.heading is None:
            square_ticks //= 2 if stride.to.lift < now.place.lift else 1
        elif mode is Mode.FLY and stride.heading is not None and not (now.before and self.action in IN_A_LINE):
            maneuverability = self.mover.sheet.maneuverability
            turning = turning_squares(HANDLING[maneuverability], now.heading, stride.heading, now.straight_ft)
            if turning is None:
                return Reason(f"With {maneuverability} maneuverability it cannot turn so sharply.", Rule.FLY)
            squares += turning
        return squares, odd, now.ticks + squares * square_ticks

    def _unsuited(self, now: Progress, stride: Stride, gait: Gait) -> Reason | None:
        """Why this action, in particular, cannot take the step."""
        action, price, mode, rule = self.action, stride.price, stride.step.mode, RULES[self.action]
        if action is Action.CRAWL:
            return None if mode is Mode.LAND else Reason("It crawls only on the ground.", rule)
        if action is Action.JUMP:
            return None
        if action is Action.STEP and now.before:
            return Reason("A 5-foot step is one square.", rule)
        if action is Action.STEP:
            # Whether its own square bars it has been settled by `barred`.
            price = self.ground.price(stride.step._replace(from_difficult=False, up_from_stairs=False))
        if action is Action.WITHDRAW:
            if gait is Gait.STRIDE and self.mover.sheet.speed.of(mode) is not None:
                return None
            problem = f"has no {mode} speed" if gait is Gait.STRIDE else "would have to crawl or squeeze"
        elif action in IN_A_LINE and (stride.to.mode is not now.place.mode or stride.heading is None):
            problem = "would have to change how it moves"
        elif price.hampered or (action is not Action.RUN and price.halves > 3):
            problem = f"is hampered ({price.hindrances[0].text})"
        elif action in IN_A_LINE and self._cramped_for_a_rush(stride.to):
            problem = f"is cramped ({self.situation(stride.to).fit_name})"
        else:
            return None
        return Reason(f"At {self.strides.pose(stride.to.node).at} it {problem}.", rule)

    def _cramped_for_a_rush(self, place: Place) -> bool:
        kind = self.strides.site(place.node).footing, place.mode
        if kind not in self._cramped:
            self._cramped[kind] = actions.cramped_for_a_rush(self.situation(place))
        return self._cramped[kind]

    def _provoked_by(self, now: Progress, to: Place, crawling: bool) -> Foes:
        if not self.threat_map.armed or self.action is Action.STEP:
            return 0
        foes = 0 if self.action is Action.WITHDRAW and not now.before else self.crowd.threats(now.place)
        if crawling:
            foes |= self.crowd.threats(to)
        return (foes | self.crowd.provoked_by_entering(now.place, to)) & ~now.provoked

    def _checks(self, now: Progress, stride: Stride, ticks: int, tumbled: Foes, through: Foes) -> tuple[Check, ...]:
        mover, mode, leap = self.mover, stride.step.mode, stride.leap
        running = self.action is Action.RUN and not now.before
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
        if mode is Mode.CLIMB and actions_in(ticks) != now.climb_checked:
            dc = self.strides.climb_dc(stride.to.node)
            checks.append(climb_check(there, dc, hurried=self.manner.hurried, threatened=threatened))
        if mode is Mode.SWIM and not now.swim_checked and mover.sheet.speed.swim is None:
            checks.append(swim_check(mover, self.strides.site(stride.to.node).current, threatened))
        if leap and leap.jump:
            run_up = now.heading == stride.heading and now.straight_ft >= RUN_UP_FT
            checks.append(jump_check(mover, leap.jump, run_up, threatened))
        return tuple(filter(None, checks))
