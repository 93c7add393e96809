"""Bull rush and overrun, and the game master's plain push."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from elbowroom.geometry.poses import square_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import SQUARE_FT, minus
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Feat, Mode
from elbowroom.model.traps import Trap
from elbowroom.model.turn import TICKS_A_MOVE, Action
from elbowroom.play.commands.command import Command, with_what_follows
from elbowroom.play.commands.fighting import threatening, with_free_attacks
from elbowroom.play.dice import Dice, Roll, RollNeeded
from elbowroom.play.falls import fall
from elbowroom.play.pairs import partner_of, trailed
from elbowroom.play.traps import spring
from elbowroom.play.travel import after_a_mishap, mishap
from elbowroom.play.uncovering import uncovered_along
from elbowroom.rules import actions
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import Budget, with_turn_spent
from elbowroom.rules.checks import Check, Skill
from elbowroom.rules.pairs import doing_words
from elbowroom.rules.shoving import Contest, bull_rush_contest, overrun_contest
from elbowroom.search.pushes import Shove, bull_rushed, cannot_shove, pushed
from elbowroom.search.routes import route_of
from elbowroom.search.springing import pit_ending


@dataclass(frozen=True)
class Contested(Command):
    """It is settled by the `margin`, if the table gives that, and else by the two `d20s`, the attacker's first."""

    target: Creature
    margin: int | None = None
    d20s: tuple[int, int] | None = None
    rules: ClassVar[tuple[Rule, ...]]
    """Its own first."""

    @property
    def key(self) -> str:
        return f"{type(self).__name__} {self.target.id}"

    @abstractmethod
    def contest(self, scene: Scene) -> Contest: ...

    @abstractmethod
    def attackers(self, scene: Scene) -> list[Creature]:
        """Those that the attempt provokes, win or lose."""

    def is_offered(self, scene: Scene) -> bool:
        return self.target.side != self.creature.side and not self.creature.is_paired_with(self.target)

    def barred(self, scene: Scene) -> Reason | None:
        creature = self.creature
        if creature.pairing and (creature.is_led or creature.bond is Bond.GRAPPLE):
            return Reason(f"It is {doing_words(creature.pairing)}.", self.rules[0])
        if reason := cannot_shove(scene, creature, self.target, self.rules[0]) or actions.lacks_an_attack(creature):
            return reason
        if creature.has(Condition.GASEOUS_FORM):
            return Reason("It is in gaseous form, and makes no attacks.", Rule.EFFECTS)
        situation = standing_of(scene, creature).situation
        return Reason("It is prone.", Rule.PRONE) if situation.prone and situation.mode is Mode.LAND else None

    def _margin(self, scene: Scene, dice: Dice) -> int:
        if (margin := self.margin) is None:
            contest, (own, theirs) = self.contest(scene), self.d20s or (dice.die(20), dice.die(20))
            margin = contest.margin(own, theirs)
            totals = minus(own + (contest.attacker.total or 0)), minus(theirs + (contest.defender.total or 0))
            rolled = (
                f"{self.creature.name} rolls {own} for {totals[0]}, and {self.target.name} {theirs} for {totals[1]}"
            )
            outcome = f"a win by {margin}" if margin > 0 else f"a loss by {-margin}" if margin else "a tie"
            dice.told.append(f"{rolled}: {outcome}.")
        return margin


@dataclass(frozen=True)
class BullRush(Contested):
    """`followers_d20` is for the first check on the pusher's way. Any that is not given is rolled here."""

    follows: bool = True
    followers_d20: int | None = None
    label = "Bull rush"
    rules = (Rule.BULL_RUSH, Rule.PUSHES)

    def contest(self, scene: Scene) -> Contest:
        is_charging = actions.ends_a_charge(self.creature)
        return bull_rush_contest(self.creature, standing_of(scene, self.target).situation, is_charging)

    def attackers(self, scene: Scene) -> list[Creature]:
        is_improved = Feat.IMPROVED_BULL_RUSH in self.creature.sheet.feats
        return [foe for foe in threatening(scene, self.creature) if not (is_improved and foe.id == self.target.id)]

    def barred(self, scene: Scene) -> Reason | None:
        return super().barred(scene) or actions.barred_by_its_step(self.creature)

    def shove(self, scene: Scene, margin: int) -> Shove:
        return bull_rushed(scene, self.creature, self.target, margin, self.follows)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        pusher, target, told = self.creature, self.target, dice.told
        told.append(f"{pusher.name} bull rushes {target.name}.")
        at_once = self.attackers(scene)
        after = with_free_attacks(scene, at_once, dice).replacing(pusher, spent := actions.after_an_attack(pusher))
        if (margin := self._margin(scene, dice)) <= 0:
            told.append(f"{target.name} holds its ground.")
            return after
        shove, spent, slip = self._with_its_checks_made(self.shove(scene, margin), spent, dice)
        after = after.replacing(pusher, spent)
        if pit := _pit_saved_from(scene, shove, dice):
            after = self._pushed_along(after, spent, shove.shorter, at_once, dice) if shove.shorter else after
            return _stopped_short(after, pit, target, told)
        after = self._pushed_along(after, spent, shove, at_once, dice)
        now = after.by_id(pusher.id) or spent
        return after.replacing(now, after_a_mishap(after, now, slip, told)) if slip else after

    def _with_its_checks_made(self, shove: Shove, spent: Creature, dice: Dice) -> tuple[Shove, Creature, Check | None]:
        """The push as far as the pusher can follow, the pusher, and any check that it has failed badly."""
        if not (shove.followed and shove.checks):
            return shove, spent, None
        route, d20 = route_of(*shove.followed), self.followers_d20
        for index, check in shove.checks:
            margin, d20 = _margin_with(d20 or dice.die(20), spent.name, check, dice), None
            if check.skill is Skill.SWIM:
                spent = spent.with_turn(swim_checked=True, swim_failed=margin < 0)
            else:
                spent = spent.with_turn(balance_checked=True, balance_failed=margin < 0)
            if margin < 0:
                slipped = mishap(route, index, check, margin)
                steps = index + 1 if slipped is route.steps[index].after else index
                return _followed_for(shove, steps), spent, check if slipped else None
        return shove, spent, None

    def _pushed_along(self, after: Scene, spent: Creature, shove: Shove, at_once: list[Creature], dice: Dice) -> Scene:
        pusher, told = self.creature, dice.told
        passed = {foe.id: foe for left in shove.path[:-1] for foe in threatening(after, left.creature)}
        passed.pop(pusher.id, None)
        if shove.followed is None:
            return with_free_attacks(_landed(after, shove, told), list(passed.values()), dice)
        route = route_of(*shove.followed)
        arrived = route.arrived.placement
        spent = spent.with_placement(at=arrived.at, height_inches=arrived.height_inches, heading=arrived.heading)
        # It has moved, which bars a 5-foot step.
        spent = spent.with_turn(action=spent.turn.action or Action.MOVE, provoked=route.arrived.turn.provoked)
        after = with_free_attacks(_landed(after.replacing(pusher, spent), shove, told), list(passed.values()), dice)
        told.append(
            f"{pusher.name} {'follows to' if len(route.steps) > 1 else 'moves into'} {square_of(after.grid, spent)}."
        )
        later = [foe.standing.creature for foe in route.attackers if foe.id not in [one.id for one in at_once]]
        after = uncovered_along(after, spent, route.poses)
        return trailed(with_free_attacks(after, later, dice), spent, route.poses, told)


@dataclass(frozen=True)
class Overrun(Contested):
    """The mover has come up to the foe. If it gets past, the rest of its move can go through the foe's square."""

    steps_aside: bool = False
    label = "Overrun"
    rules = (Rule.OVERRUN, Rule.OVERRUN_LOST)

    def contest(self, scene: Scene) -> Contest:
        return overrun_contest(self.creature, standing_of(scene, self.target).situation)

    def attackers(self, scene: Scene) -> list[Creature]:
        return [foe for foe in threatening(scene, self.creature) if foe.id == self.target.id]

    def fells(self, scene: Scene) -> bool:
        """Only one that is on the ground can be knocked prone."""
        return standing_of(scene, self.target).situation.mode is Mode.LAND

    @property
    def going_on(self) -> Creature:
        """The standard action is spent in the middle of a move, whose rest is kept."""
        spent = actions.after_an_attack(self.creature)
        return spent.with_turn(
            ticks=self.creature.turn.ticks + TICKS_A_MOVE,
            overran_at=self.target.at,
            provoked=self.creature.turn.provoked | {self.target.id},
        )

    def barred(self, scene: Scene) -> Reason | None:
        if reason := super().barred(scene):
            return reason
        situation = standing_of(scene, self.creature).situation
        if self.going_on.turn.ticks >= Budget.of(self.creature).most_ticks:
            return Reason("An overrun is part of one move, and it has none of that left.", Rule.OVERRUN)
        return actions.barred(Action.MOVE, situation, hampered_here=False)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        mover, name, told = self.creature, self.target.name, dice.told
        told.append(f"{mover.name} tries to overrun {name}.")
        after = with_free_attacks(scene, self.attackers(scene), dice)
        if self.steps_aside:
            told.append(f"{name} steps aside, and {mover.name} may go on through its square.")
            return after.replacing(mover, self.going_on)
        if self._margin(scene, dice) <= 0:
            told.append(f"{name} holds its ground, and {mover.name}'s move ends at {square_of(scene.grid, mover)}.")
            return after.replacing(mover, with_turn_spent(actions.after_an_attack(mover)))
        target = after.by_id(self.target.id) or self.target
        is_afoot = self.fells(scene)
        told.append(
            f"{name} is knocked {'prone' if is_afoot else 'aside'}, and {mover.name} may go on through its square."
        )
        after = after.replacing(target, target.with_condition(Condition.PRONE) if is_afoot else target)
        return after.replacing(mover, self.going_on)


def push(scene: Scene, creature: Creature, heading: int, feet: int, dice: Dice | None = None) -> Scene:
    """By a spell or a trap: there is no contest, and nothing is provoked or spent."""
    shove, dice = plain_shove(scene, creature, heading, feet), dice or Dice()
    if len(shove.path) == 1:
        raise InputError(shove.stop.text if shove.stop else "A push of under 5 ft moves nobody.")
    if pit := _pit_saved_from(scene, shove, dice):
        short = Shove(shove.path[:-1], plain_shove(scene, creature, heading, shove.feet - SQUARE_FT).feet)
        after = _stopped_short(_landed(scene, short, dice.told), pit, shove.path[0].creature, dice.told)
    else:
        after = _landed(scene, shove, dice.told)
    return with_what_follows(scene, after.logging(*dice.told))


def who_saves(scene: Scene, shove: Shove) -> Creature | None:
    """The one pushed, if it has a save to make against a covered pit."""
    met = pit_ending(scene, shove)
    return met.entered if met and met.save else None


def _pit_saved_from(scene: Scene, shove: Shove, dice: Dice) -> Trap | None:
    """The covered pit that the push ends on, if the one pushed makes its save. A d20 not given is rolled here."""
    if not ((met := pit_ending(scene, shove)) and met.save):
        return None
    try:
        margin = dice.margin(met.entered.name, met.save)
    except RollNeeded:
        margin = _margin_with(dice.die(20), met.entered.name, met.save, dice)
    return met.trap if margin >= 0 else None


def _stopped_short(scene: Scene, pit: Trap, saver: Creature, told: list[str]) -> Scene:
    told.append(f"{saver.name} stops short at {square_of(scene.grid, scene.by_id(saver.id) or saver)}.")
    return spring(scene, pit, saver, told)


def _margin_with(d20: int, name: str, check: Check, dice: Dice) -> int:
    own = Dice([Roll(d20)])
    margin = own.margin(name, check)
    dice.told += own.told
    return margin


def _followed_for(shove: Shove, steps: int) -> Shove:
    """Cut short, as the pusher takes only so many steps. The first square needs no follower."""
    assert shove.followed, "it has checks on its way"
    name, whole = shove.followed[0].mover.name, shove
    while shove.followed and len(route_of(*shove.followed).steps) > steps:
        shove = shove.shorter or replace(shove, followed=None)
    if shove is whole:
        return shove
    stop = Reason(f"{name} cannot follow{' any farther' if shove.followed else ''}.", Rule.PUSHES)
    return replace(shove, stop=stop)


def plain_shove(scene: Scene, creature: Creature, heading: int, feet: int) -> Shove:
    """One that is ridden or carried goes with its bearer."""
    bearer = partner_of(scene, creature) if creature.is_borne else None
    return pushed(scene, bearer or creature, heading, feet)


def _landed(scene: Scene, shove: Shove, told: list[str]) -> Scene:
    start, end = shove.path[0].creature, shove.path[-1].creature.placement
    target = scene.by_id(start.id) or start
    moved = target.with_placement(at=end.at, height_inches=end.height_inches)
    if len(shove.path) > 1:
        company = f", with {target.pairing.partner_name}" if target.pairing and target.shares_a_space else ""
        way = f"from {shove.path[0].pose.named} to {shove.path[-1].pose.named}"
        told.append(f"{target.name} is pushed {shove.feet} ft, {way}{company}.")
    if shove.stop:
        told.append(shove.stop.text)
    landed = fall(scene, moved, told) if shove.fall else moved
    return uncovered_along(scene.replacing(target, landed), target, [each.pose for each in shove.path])
