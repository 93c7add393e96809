"""Taking a route: its attacks of opportunity, its checks, and what a failed one does."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from elbowroom.geometry.poses import pose_of, square_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import say
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.squares import Square
from elbowroom.model.traps import Trap
from elbowroom.model.turn import ROUNDS_A_MINUTE, TICKS_A_MOVE, Action, Moment, actions_in
from elbowroom.play.dice import Dice, Roll, RollNeeded
from elbowroom.play.falls import fall, felled, gone_under, jump_down, unbalanced
from elbowroom.play.pairs import trailed
from elbowroom.play.traps import spring
from elbowroom.play.uncovering import uncovered_along
from elbowroom.rules.actions import after_an_attack, ends_a_charge
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.checks import Check, Skill
from elbowroom.rules.climbing import BAD_MISS
from elbowroom.rules.jumping import NEAR_MISS, edge_save, lands_prone
from elbowroom.rules.webs import feet_won
from elbowroom.search.routes import Route, RouteStep, distance_ft
from elbowroom.search.springing import Springing, springing_on
from elbowroom.search.threat_map import Foe

_BEFORE_ATTACKS = (Skill.CONSTITUTION, Skill.TUMBLE)
_MODE_VERBS = {Mode.CLIMB: "climbs", Mode.SWIM: "swims", Mode.FLY: "flies", Mode.BURROW: "burrows"}


class Interruption(NamedTuple):
    """What cuts a move short once it has taken so many `steps` of its route, such as a foe that it walks into.

    It ends at the last of them where it has a place to stand, and the rest of that move action is lost.
    """

    steps: int
    reason: Reason


class Travel:
    """A route, played out with the dice. What happens is told to `dice.told`.

    `dropped_at` is when an attack of opportunity fells the mover, if one is made then.
    """

    def __init__(
        self, route: Route, dice: Dice, dropped_at: Moment | None = None, interruption: Interruption | None = None
    ) -> None:
        self._interruption, self._springing = interruption, springing_on(route)
        self._escaped: Trap | None = None
        """A trap that it has sprung, and does not end on."""
        self._route, self._dice, self._dropped_at = route, dice, dropped_at
        self._provocations = route.provocations
        self._before, self._name = route.course.scene, route.course.mover.name
        self.attacks: dict[Moment, list[Foe]] = {}
        """The attacks of opportunity that were made."""
        self._steps_taken = 0

    def played(self) -> Scene:
        mover = self._mover_at_the_end()
        if ends_a_charge(mover) and not self._has_arrived(mover):
            mover = after_an_attack(mover)
        scene = self._with_its_partner(self._before.replacing(self._route.course.mover, mover), mover)
        for attacker in (foe.standing.creature for foes in self.attacks.values() for foe in foes):
            foe = scene.by_id(attacker.id) or attacker
            scene = scene.replacing(foe, foe.with_turn(attacks_of_opportunity=foe.turn.attacks_of_opportunity + 1))
        scene = self._uncovered(scene, mover) if scene.fog else scene
        return spring(scene, self._escaped, mover, self._dice.told) if self._escaped else scene

    def _has_arrived(self, mover: Creature) -> bool:
        """At the end of its route, and not to fall through the floor there."""
        return mover.at == self._route.arrived.at and not (self._springing and self._springing.may_fall)

    def _uncovered(self, scene: Scene, mover: Creature) -> Scene:
        """By the steps that it took, with the squares that it jumped over, and as much of a last jump as it made."""
        steps, start = self._route.steps, self._route.course.mover
        way = [self._route.course.standing.pose]
        for step in steps[: self._steps_taken]:
            way += [*(pose_of(scene.grid, one) for one in step.short), step.pose]
        begun = [one for step in steps[self._steps_taken :][:1] for one in step.short]
        flown = next((begun[:count] for count, one in enumerate(begun) if one.at == mover.at), [])
        way += [pose_of(scene.grid, one) for one in flown]
        return uncovered_along(scene, start, [*way, pose_of(scene.grid, mover)])

    def _with_its_partner(self, scene: Scene, mover: Creature) -> Scene:
        if mover.pairing is None or mover.at == self._route.course.mover.at:
            return scene
        if mover.shares_a_space:
            self._dice.told.append(f"{mover.pairing.partner_name} goes with it.")
            return scene
        poses = self._route.poses
        reached = max((index for index, pose in enumerate(poses) if pose.at == mover.at), default=len(poses) - 1)
        return trailed(scene, mover, poses[: reached + 1], self._dice.told)

    def _mover_at_the_end(self) -> Creature:
        steps = self._route.steps[: self._steps_won_from_a_web()]
        for index, step in enumerate(steps):
            if self._interruption and index == self._interruption.steps:
                return self._interrupted(self._interruption)
            if self._springing and not self._springing.steps:
                return self._trapped(self._springing)
            line = len(self._dice.told)
            checks = [check for check in step.checks if check.rule is not Rule.WEB]
            margins = self._checked(check for check in checks if check.skill in _BEFORE_ATTACKS)
            failed = _failure_among(margins)
            if not (failed and failed[0].skill is Skill.CONSTITUTION):
                self._provoke(Moment(index), [check.foe.id for check, margin in margins if check.foe and margin < 0])
            if self._is_dropped:
                return self._dropped(Moment(index), line)
            if not failed:
                margins = self._checked(check for check in checks if check.skill not in _BEFORE_ATTACKS)
            failed = _failure_among(margins)
            for over in range(1, _squares_left_behind(step, failed) + 1):
                self._provoke(Moment(index, over), [])
                if self._is_dropped:
                    return self._dropped(Moment(index, over), line)
            if failed:
                return self._failed(index, line, *failed)
            if self._springing and self._springing.steps == index + 1 and not (step.leap and step.leap.drop):
                return self._trapped(self._springing, _sprawls(step, margins))
            if (sprawled := self._landed_badly(index, margins)) is not None:
                return sprawled
        if self._interruption and len(steps) == self._interruption.steps:
            return self._interrupted(self._interruption)
        self._tell_ground_covered(len(steps))
        now = self._after(len(steps))
        if len(steps) == len(self._route.steps):
            return now
        self._dice.told.append(f"{self._name} gets no farther than {self._square_of(now)}: the web held it back.")
        return _spending(now, self._route.steps[len(steps)])

    def _interrupted(self, interruption: Interruption) -> Creature:
        steps = self._steps_until_last_clear(interruption.steps)
        self._tell_ground_covered(steps)
        self._dice.told.append(interruption.reason.text)
        return _spending(self._after(steps), self._route.steps[max(interruption.steps - 1, 0)])

    def _trapped(self, met: Springing, sprawls: bool = False) -> Creature:
        """Where it stops. `traps_sprung` does the rest to one that ends on the trap."""
        step, line = self._route.steps[max(met.steps - 1, 0)], len(self._dice.told)
        is_saved = met.save is not None and self._dice.margin(self._name, met.save) >= 0
        if is_saved or (met.steps and not (met.may_fall or step.can_end)):
            steps = self._steps_until_last_clear(met.steps - 1)
            self._tell_ground_covered(steps, line)
            self._dice.told.append(f"{self._name} stops short at {self._square_of(self._after(steps))}.")
            self._escaped = met.trap
            return _spending(self._after(steps), step)
        self._tell_ground_covered(met.steps, line)
        if sprawls and not met.may_fall:
            self._dice.told.append(f"{self._name} lands prone at {self._square_of(met.entered)}.")
            return _spending(met.entered.with_condition(Condition.PRONE), step)
        return _spending(met.entered, step)

    def _steps_until_last_clear(self, steps: int) -> int:
        """It cannot stop on somebody, so it gives up the steps since it was last clear."""
        return next(count for count in range(steps, -1, -1) if not count or self._route.steps[count - 1].can_end)

    def _steps_won_from_a_web(self) -> int:
        """All of them, unless it starts in a web and its check falls short."""
        steps, mover = self._route.steps, self._route.course.mover
        if not (check := next((check for check in steps[0].checks if check.rule is Rule.WEB), None)):
            return len(steps)
        feet = feet_won(check, self._dice.margin(self._name, check))
        ends = (count for count, step in enumerate(steps, 1) if step.can_end)
        return max((count for count in ends if distance_ft(steps[:count], mover) <= feet), default=0)

    def _checked(self, checks: Iterable[Check]) -> list[tuple[Check, int]]:
        """Each check that is rolled, with its margin."""
        margins = []
        for check in checks:
            margins.append((check, self._dice.margin(self._name, check)))
            if _failure_among(margins):
                break
        return margins

    def _square_of(self, mover: Creature) -> Square | None:
        return square_of(self._before.grid, mover)

    def _provoke(self, moment: Moment, tumbled_badly: list[int]) -> None:
        step, at = self._route.steps[moment.step], self._route.square_at(moment)
        provoked = self._provocations.get(moment, ())
        if foes := [foe for foe in provoked if foe in step.attackers or foe.id in tumbled_badly]:
            self.attacks[moment] = foes
            self._dice.told += [f"{self._name} provokes {foe.name} at {at}." for foe in foes]

    @property
    def _is_dropped(self) -> bool:
        return self._dropped_at in self.attacks

    def _after(self, steps: int) -> Creature:
        """The mover after so many steps."""
        return self._route.mover_at(Moment(steps))

    def _tell_ground_covered(self, steps: int, line: int | None = None) -> None:
        """`line` is where it goes in what is told, if not last."""
        told, self._steps_taken = self._dice.told, steps
        if steps:
            told.insert(len(told) if line is None else line, summary(self._route, steps))

    def _dropped(self, moment: Moment, line: int) -> Creature:
        self._tell_ground_covered(moment.step, line)
        now = _spending(self._route.mover_at(moment), self._route.steps[moment.step])
        self._dice.told.append(f"{self._name} is dropped at {self._square_of(now)}.")
        return felled(self._before, now, self._dice.told)

    def _landed_badly(self, index: int, margins: list[tuple[Check, int]]) -> Creature | None:
        """The mover, if this step is a jump that ends the move."""
        step = self._route.steps[index]
        sprawls = _sprawls(step, margins)
        drop = step.leap.drop if step.leap else 0
        if not (sprawls or drop):
            return None
        self._tell_ground_covered(index + 1)
        now = step.after
        if drop:
            now = jump_down(self._before, now.with_placement(height_inches=drop), self._dice, step.is_threatened)
        if sprawls or now.has(Condition.PRONE):
            self._dice.told.append(f"{self._name} lands prone at {self._square_of(now)}.")
        return now.with_condition(Condition.PRONE) if sprawls else now

    def _failed(self, index: int, line: int, check: Check, margin: int) -> Creature:
        step, scene, told = self._route.steps[index], self._before, self._dice.told
        if unlucky := mishap(self._route, index, check, margin):
            self._tell_ground_covered(index, line)
            if check.skill is Skill.JUMP:
                return self._fallen_short(step, check, margin)
            return after_a_mishap(scene, _spending(unlucky, step, check), check, told)
        steps = self._steps_until_last_clear(index)
        self._tell_ground_covered(steps, line)
        now = self._after(steps)
        if check.rule is Rule.BREATH:
            told.append(f"{self._name} begins to drown.")
            return now.with_turn(breath_checked=True).with_condition(Condition.HELPLESS)
        if check.skill is Skill.CONSTITUTION:
            told.append(f"{self._name} is winded: at most one move a round, for a minute.")
            return now.with_timers(resting=ROUNDS_A_MINUTE, running=0)
        told.append(f"{self._name} makes no progress from {self._square_of(now)}.")
        return _spending(now, step, check)

    def _fallen_short(self, step: RouteStep, check: Check, margin: int) -> Creature:
        dice, last = self._dice, step.short[-1]
        jumper = step.short[_squares_left_behind(step, (check, margin))]
        edge = step.site.level - standing_of(self._before, last).site.level
        if margin > -NEAR_MISS and (height := min(last.placement.height_inches, edge)) > 0:
            jumper = last
            if dice.margin(self._name, edge_save(jumper)) >= 0:
                dice.told.append(f"{self._name} catches the far edge, and hangs at {self._square_of(jumper)}.")
                return _spending(jumper.with_placement(height_inches=height), step)
        dice.told.append(f"{self._name} comes down short, at {self._square_of(jumper)}.")
        return fall(self._before, _spending(jumper, step), dice.told)


def attacks_made(route: Route, rolls: Iterable[Roll]) -> dict[Moment, list[Foe]]:
    """The attacks of opportunity that these rolls make certain."""
    travel = Travel(route, Dice(rolls))
    with suppress(RollNeeded):
        travel.played()
    return travel.attacks


def mishap(route: Route, index: int, check: Check, margin: int) -> Creature | None:
    """The mover where a failure does more than stop it: before the step, or else in it. None if it does no more."""
    step, now = route.steps[index], route.mover_at(Moment(index))
    if check.skill is Skill.JUMP:
        return now if step.short else None
    if margin > -BAD_MISS:
        return None
    situation = standing_of(route.course.scene, now).situation
    if check.skill is Skill.CLIMB:
        return now if now.placement.above_floor else None if step.rise else step.after
    if check.skill is Skill.SWIM:
        return now if situation.mode is Mode.SWIM else step.after
    if check.skill is Skill.BALANCE:
        return now if situation.balancing else step.after
    return None


def after_a_mishap(scene: Scene, creature: Creature, check: Check, told: list[str]) -> Creature:
    """Of a climb, a swim or a balance."""
    outcomes = {Skill.CLIMB: fall, Skill.SWIM: gone_under, Skill.BALANCE: unbalanced}
    return outcomes[check.skill](scene, creature, told)


def _sprawls(step: RouteStep, margins: list[tuple[Check, int]]) -> bool:
    return any(check.skill is Skill.JUMP and lands_prone(step.after, margin) for check, margin in margins)


def _failure_among(margins: list[tuple[Check, int]]) -> tuple[Check, int] | None:
    """The one that stops the move. Failing to tumble past a foe does not."""
    stopping = ((check, by) for check, by in margins if check.skill is not Skill.TUMBLE or check.through)
    return next(((check, by) for check, by in stopping if by < 0), None)


def _squares_left_behind(step: RouteStep, failed: tuple[Check, int] | None) -> int:
    """Of the gap that it jumps, if it does."""
    if failed is None:
        return len(step.short)
    check, margin = failed
    if check.skill is not Skill.JUMP or not step.short:
        return 0
    return min(max(0, check.dc + margin) * len(step.short) // check.dc, len(step.short) - 1)


def _spending(creature: Creature, step: RouteStep, failed: Check | None = None) -> Creature:
    """The creature where it is, having spent the action that the step was part of."""
    turn = replace(
        step.after.turn,
        ticks=actions_in(step.after.turn.ticks) * TICKS_A_MOVE,
        feet=creature.turn.feet,
        flown_ft=creature.turn.flown_ft,
        odd_diagonal=creature.turn.odd_diagonal,
        straight_ft=0,
    )
    if failed:
        # A Climb check that it failed covers nothing. Swim and Balance are checked once a round.
        turn = replace(turn, climb_ticks=0, climb_checked=0, climb_dc=0)
        turn = replace(turn, swim_failed=turn.swim_failed or failed.skill is Skill.SWIM)
        turn = replace(turn, balance_failed=turn.balance_failed or failed.skill is Skill.BALANCE)
    return replace(creature, turn=turn).with_timers(busy=step.after.timers.busy)


def summary(route: Route, count: int | None = None) -> str:
    """Of its first `count` steps, or all: "Mira moves and climbs from A1 to C1, 5 ft up (15 ft, costing 30)."."""
    steps = route.steps[:count]
    mover, end = route.course.mover, steps[-1].after
    taken = [step for step in steps if step.motion]
    if not taken:
        return f"{mover.name} stands up."
    deeds = ["stands up"] if len(taken) < len(steps) else []
    if route.course.action in (Action.MOVE, Action.CLIMB, Action.JUMP):
        deeds += dict.fromkeys("jumps" if step.leap else _MODE_VERBS.get(step.mode, "moves") for step in taken)
    else:
        deeds.append(route.course.rules.verb + (f" {route.target.name}" if route.target else ""))
    words = deeds[0] if len(deeds) == 1 else f"{', '.join(deeds[:-1])} and {deeds[-1]}"
    first, last = route.poses[0].named, steps[-1].pose.named
    words += f" at {last}" if first == last else f" from {first} to {last}"
    if end.placement.above_floor:
        words += f", {say(end.placement.above_floor)} up"
    elif end.placement.below_surface:
        words += f", {say(end.placement.below_surface)} down"
    distance, cost = distance_ft(taken, mover), sum(step.feet for step in taken)
    return f"{mover.name} {words} ({distance} ft{'' if cost == distance else f', costing {cost}'})."
