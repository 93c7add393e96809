"""A finished move: each step with its price, its checks and whom it provokes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, prod

from elbowroom.geometry.poses import Pose, square_of
from elbowroom.geometry.sites import Site
from elbowroom.model.creature import Creature, Posture
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.pairing import Bond
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import ROUNDS_A_MINUTE, Action, Goal, Moment
from elbowroom.rules.actions import running_check
from elbowroom.rules.book import Rule
from elbowroom.rules.budget import with_turn_spent
from elbowroom.rules.checks import Check, Skill
from elbowroom.rules.effects import in_effect
from elbowroom.rules.flying import HANDLING
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import PLAIN_HALVES, Price, feet_of
from elbowroom.rules.threats import tumble_check
from elbowroom.rules.water import breath_owed
from elbowroom.rules.webs import web_check
from elbowroom.search.course import Course
from elbowroom.search.motions import Leap, Motion
from elbowroom.search.progress import Progress
from elbowroom.search.stances import Effect
from elbowroom.search.step_table import Place
from elbowroom.search.threat_map import Foe, Foes

_COVERING = (Skill.CLIMB, Skill.SWIM, Skill.BALANCE)


@dataclass(frozen=True, slots=True)
class RouteStep:
    """A step with no `motion` is standing up. `gait` is how it is really taken: the prone crawl what others stride.

    `after` is the mover once it is done, and `short` the mover over each square of a gap that it jumps.
    Of the foes that it `provokes`, those in `provokes_over` wait until it leaves each of those squares.
    It `is_threatened` before the step, and `can_end` its move after it.
    """

    pose: Pose
    site: Site
    feet: int
    motion: Motion | None
    gait: Gait
    turning_ft: int
    provokes: tuple[Foe, ...]
    checks: tuple[Check, ...]
    after: Creature
    short: tuple[Creature, ...]
    provokes_over: tuple[tuple[Foe, ...], ...]
    is_threatened: bool
    can_end: bool

    @property
    def price(self) -> Price | None:
        return self.motion.price if self.motion else None

    @property
    def mode(self) -> Mode:
        return self.motion.facts.step.mode if self.motion else Mode.LAND

    @property
    def rise(self) -> int:
        """1 up, -1 down, or 0 on the level."""
        return self.motion.facts.rise if self.motion else 0

    @property
    def leap(self) -> Leap | None:
        return self.motion.facts.leap if self.motion else None

    @property
    def attackers(self) -> tuple[Foe, ...]:
        """Those provoked if every check succeeds."""
        tumbled_past = {check.foe.id for check in self.checks if check.foe}
        return tuple(foe for foe in self.provokes if foe.id not in tumbled_past)


@dataclass(frozen=True, slots=True)
class Route:
    """`target` is the foe that it charges."""

    course: Course
    last: Progress
    steps: tuple[RouteStep, ...]
    target: Creature | None = None

    @property
    def actions(self) -> int:
        """The move actions that the turn has then begun: all of them for a full round, and none for a 5-foot step."""
        return actions_used(self.course, self.last.spent.actions)

    @property
    def feet(self) -> int:
        return self.last.feet

    @property
    def is_minimum_move(self) -> bool:
        return any(now.payment and now.payment.minimum_move for now in self.last.steps)

    @property
    def end(self) -> Pose:
        return self.steps[-1].pose

    @property
    def arrived(self) -> Creature:
        return self.steps[-1].after

    @property
    def checks(self) -> list[Check]:
        return [check for step in self.steps for check in step.checks]

    @property
    def chance(self) -> int:
        """Of passing every check by rolling, in percent."""
        return round(100 * prod(check.chance / 100 for check in self.checks))

    @property
    def attackers(self) -> list[Foe]:
        return [foe for step in self.steps for foe in step.attackers]

    @property
    def is_plain(self) -> bool:
        """Nothing is left for the table to settle: it has no check, provokes nobody, and jumps down nowhere."""
        return not any(step.checks or step.provokes or (step.leap and step.leap.drop) for step in self.steps)

    @property
    def provocations(self) -> dict[Moment, tuple[Foe, ...]]:
        """In order, whether or not it tumbles past them."""
        found: dict[Moment, tuple[Foe, ...]] = {}
        for index, step in enumerate(self.steps):
            later = {foe.id for foes in step.provokes_over for foe in foes}
            at_once = tuple(foe for foe in step.provokes if foe.id not in later)
            found |= {Moment(index, over): foes for over, foes in enumerate((at_once, *step.provokes_over)) if foes}
        return found

    def mover_at(self, moment: Moment) -> Creature:
        if moment.over:
            return self.steps[moment.step].short[moment.over - 1]
        return self.steps[moment.step - 1].after if moment.step else self.course.mover

    def square_at(self, moment: Moment) -> Square | None:
        """Where people are told that the mover then is."""
        return square_of(self.course.scene.grid, self.mover_at(moment))

    @property
    def poses(self) -> list[Pose]:
        """Where it starts, and then where each step ends."""
        return [self.course.standing.pose, *(step.pose for step in self.steps)]

    @property
    def path(self) -> list[Goal]:
        """As `judge` takes it. A height is given only where a plain step would not end at it."""
        path = []
        for step in filter(lambda step: step.motion, self.steps):
            height = step.after.placement.height_inches
            is_plain = not (height or step.rise or (step.leap and not step.leap.squares))
            path.append(Goal(step.pose.at, None if is_plain else height))
        return path


def distance_ft(steps: Sequence[RouteStep], mover: Creature) -> int:
    """The ground that they cover, 5-10-5 from the mover's diagonal count, whatever it costs."""
    halves = 1 if mover.turn.odd_diagonal else 0
    for step in steps:
        if step.leap and step.leap.jump:
            halves += 2 * ceil(step.leap.jump.length / SQUARE_FT)
        if step.gait is not Gait.STRIDE or step.after.turn.action is Action.STEP:
            halves += 2
        elif step.motion:
            halves += PLAIN_HALVES[step.motion.facts.step.diagonal, step.motion.facts.step.slanting]
    return feet_of(halves)


def actions_used(course: Course, begun: int) -> int:
    if course.rules.is_full_round:
        return 2
    return 0 if course.rules.is_free else begun


def route_of(course: Course, last: Progress, target: Creature | None = None) -> Route:
    mover, steps, chain = course.mover, list[RouteStep](), last.steps
    for now, checks in zip(chain, _checks_on(course, chain), strict=True):
        assert now.before, "`steps` gives only those that have one"
        mover = _moved_on(course, mover, now.before, now, checks)
        if now.payment is None:
            # Taking off, landing and shifting its space are part of the next step, or else of the last.
            if steps and now is last:
                steps[-1] = replace(steps[-1], after=mover, can_end=True)
            continue
        effect = now.motion and course.stances.after(now.before.stance, now.motion)
        cost = effect.cost if isinstance(effect, Effect) else None
        gap = list(course.jumped_over(now.before.place, now.motion)) if now.motion else []
        steps.append(
            RouteStep(
                pose=course.pose(now.place.node),
                site=course.site(now.place),
                feet=now.feet - now.before.feet,
                motion=now.motion,
                gait=cost.gait if cost else Gait.STRIDE,
                turning_ft=cost.turning * SQUARE_FT if cost else 0,
                provokes=tuple(course.threat_map.members(now.provokes)),
                checks=tuple(checks),
                after=mover,
                short=tuple(_placed(course, mover, place) for place in gap),
                provokes_over=_provoked_over(course, now.before.place, gap, now.provokes),
                is_threatened=bool(course.occupancy(now.before.place).threats),
                can_end=not course.occupancy(now.place).holder,
            )
        )
    return Route(course, last, tuple(steps), target)


def _provoked_over(course: Course, take_off: Place, gap: list[Place], foes: Foes) -> tuple[tuple[Foe, ...], ...]:
    foes, found = foes & ~course.occupancy(take_off).threats, []
    for place in gap:
        here = foes & course.occupancy(place).threats
        found.append(tuple(course.threat_map.members(here)))
        foes ^= here
    return tuple(found)


def _checks_on(course: Course, chain: list[Progress]) -> list[list[Check]]:
    """For each step. A check that covers several is made at the first of them, at the highest DC among them."""
    checks: list[list[Check]] = [[] for _ in chain]
    covering: dict[Skill, tuple[int, int]] = {}
    for index, now in enumerate(chain):
        if not (now.before and now.motion and now.payment):
            continue
        risk, ticks = now.before.stance.risk, course.stances.climbing_ticks(now.motion)
        if not now.before.feet:
            checks[index] += _before_setting_off(course, chain[-1])
        checks[index] += _tumbles(course, now.before, now, now.motion)
        for hazard in (hazard for hazard in now.motion.hazards if hazard.check.rule is not Rule.WEB):
            skill, after = hazard.check.skill, risk.after(hazard, ticks)
            is_new = skill not in _COVERING or (skill is Skill.CLIMB and risk.begins_a_climb(ticks))
            is_harder = skill in _COVERING and risk.covering(skill).dc < hazard.check.dc
            risk = after
            if skill is Skill.TUMBLE or not (is_new or is_harder):
                continue
            if is_new or skill not in covering:
                covering[skill] = index, len(checks[index])
                checks[index].append(hazard.check)
            step, position = covering[skill]
            before = chain[step].before
            is_threatened = before is not None and course.occupancy(before.place).threats
            checks[step][position] = hazard.when_threatened if is_threatened else hazard.check
    return checks


def _before_setting_off(course: Course, last: Progress) -> list[Check]:
    owed = [breath_owed(course.standing.situation)]
    if pushed := last.stance.web_halves:
        owed.insert(0, web_check(course.mover, feet_of(pushed), bool(course.occupancy(course.start.place).threats)))
    if course.rules.is_tiring:
        owed.append(running_check(course.mover, course.scene.options, course.mover.timers.running))
    return [check for check in owed if check]


def _tumbles(course: Course, before: Progress, now: Progress, motion: Motion) -> list[Check]:
    if not motion.facts.step.tumbling or now.stance.prone:
        return []
    threat_map, through = course.threat_map, course.occupancy(now.place).tumbled_through
    entered = through & ~course.occupancy(before.place).tumbled_through
    return [
        tumble_check(
            course.mover, foe.standing.creature, foe in threat_map.members(through), count, course.manner.hurried
        )
        for count, foe in enumerate(
            threat_map.members(now.provokes | entered), (before.provoked & ~entered).bit_count()
        )
    ]


def _moved_on(course: Course, mover: Creature, before: Progress, now: Progress, checks: list[Check]) -> Creature:
    """The mover, were its move to stop after this step."""
    turn, stance, motion = mover.turn, now.stance, now.motion
    feet, skills = now.feet - before.feet, [check.skill for check in checks]
    is_flown_on = motion is not None and motion.facts.step.mode is Mode.FLY and motion.facts.heading is not None
    straight_ft = now.run_up_ft
    if stance.mode is Mode.FLY:
        straight_ft = (
            SQUARE_FT
            if stance.bearing.is_turning
            else HANDLING[in_effect(mover).maneuverability].steps_a_turn * SQUARE_FT
        )
    turn = replace(
        turn,
        action=course.action if now.feet else turn.action,
        ticks=with_turn_spent(course.mover).turn.ticks if now.feet and course.rules.is_full_round else now.spent.ticks,
        feet=turn.feet + feet,
        odd_diagonal=bool(now.spent.odd),
        straight_ft=straight_ft,
        flown_ft=turn.flown_ft + feet if is_flown_on else turn.flown_ft,
        climb_checked=turn.climb_checked + skills.count(Skill.CLIMB),
        climb_ticks=turn.climb_ticks + (course.stances.climbing_ticks(motion) if motion and now.payment else 0),
        climb_dc=max(stance.risk.climb.dc, 0),
        swim_checked=turn.swim_checked or Skill.SWIM in skills,
        balance_checked=turn.balance_checked or Skill.BALANCE in skills,
        breath_checked=turn.breath_checked or any(check.rule is Rule.BREATH for check in checks),
        landed=stance.landed,
        standard_taken=turn.standard_taken or (mover.bond is Bond.GRAPPLE and now.feet > 0),
        provoked=turn.provoked | {foe.id for foe in course.threat_map.members(now.provokes)},
    )
    is_under_water = now.place.height < 0 or course.site(now.place).flooded
    is_squeezing = motion is not None and motion.price.gait is Gait.MINUTE_A_SQUARE
    timers = replace(
        mover.timers,
        busy=ROUNDS_A_MINUTE - 1 if is_squeezing else mover.timers.busy,
        breath_held=mover.timers.breath_held if is_under_water else 0,
    )
    heading = stance.bearing.heading if stance.mode is Mode.FLY else now.heading
    moved = replace(mover.with_condition(Condition.PRONE, stance.prone), turn=turn, timers=timers)
    return _placed(course, moved, now.place).with_placement(heading=heading)


def _placed(course: Course, mover: Creature, place: Place) -> Creature:
    posture = Posture.FLYING if place.mode is Mode.FLY else mover.grounded().placement.posture
    return mover.with_placement(at=course.pose(place.node).at, height_inches=place.height, posture=posture)
