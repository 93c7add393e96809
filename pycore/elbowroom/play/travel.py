"""Taking a route: its attacks of opportunity, its checks, and what a failed one does."""

from dataclasses import replace

from elbowroom.geometry.poses import grid_for, pose_of
from elbowroom.geometry.standing import Site, site_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import say
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.turn import ROUNDS_A_MINUTE, TICKS_A_MOVE, Action, actions_in
from elbowroom.play.dice import Dice
from elbowroom.rules.action_table import ACTIONS
from elbowroom.rules.body import body_of
from elbowroom.rules.checks import Check, Skill
from elbowroom.rules.climbing import BAD_MISS, falling_dice
from elbowroom.rules.jumping import NEAR_MISS, edge_save, lands_prone
from elbowroom.rules.speed import move_actions
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.search.routes import Route, RouteStep
from elbowroom.search.threat_map import Foe

_MODE_VERBS = {Mode.CLIMB: "climbs", Mode.SWIM: "swims", Mode.FLY: "flies", Mode.BURROW: "burrows"}


def travelled(route: Route, dice: Dice, dropped_at: int | None = None) -> Scene:
    """The scene after the move, which is told to `dice.told`. See `commands.Move`."""
    scene, mover = route.course.scene, route.course.mover
    now, told = mover, dice.told
    attackers: list[Foe] = []
    for index, step in enumerate(route.steps):
        provoked, stopped, sprawls = list(step.attackers), None, False
        for check in step.checks:
            margin = dice.margin(mover.name, check)
            if check.skill is Skill.TUMBLE and margin < 0:
                provoked += [foe for foe in step.provokes if check.foe and foe.id == check.foe.id]
            if margin < 0 and (check.skill is not Skill.TUMBLE or check.through):
                stopped = _failed(scene, now, step, check, margin, dice)
                if check.skill is Skill.CONSTITUTION:
                    provoked = []
                break
            sprawls = check.skill is Skill.JUMP and lands_prone(mover, margin)
        told += [f"{mover.name} provokes {foe.name} at {now.at}." for foe in provoked]
        attackers += provoked
        if index == dropped_at:
            told.append(f"{mover.name} is dropped at {now.at}.")
            stopped = felled(scene, _spending(now, step), told)
        if stopped:
            now = stopped
            break
        now = step.after
        if step.leap and step.leap.drop:
            now = fall(scene, now.with_placement(height_inches=step.leap.drop), told)
            sprawls = now.has(Condition.PRONE)
        if sprawls:
            now = now.with_condition(Condition.PRONE)
            told.append(f"{mover.name} lands prone at {now.at}.")
            break
    else:
        told.append(summary(route))
    for foe in attackers:
        old = foe.standing.creature
        spent = replace(old.turn, attacks_of_opportunity=old.turn.attacks_of_opportunity + 1)
        scene = scene.replacing(old, replace(old, turn=spent))
    return scene.replacing(mover, now)


def felled(scene: Scene, creature: Creature, told: list[str]) -> Creature:
    """Helpless and prone, at the end of any fall."""
    return fall(scene, creature, told).with_condition(Condition.HELPLESS).with_condition(Condition.PRONE)


def fall(scene: Scene, creature: Creature, told: list[str]) -> Creature:
    """Bring it down to the floor, or to the water, and say what the fall deals."""
    height, landed = creature.placement.above_floor, creature.grounded()
    if not height:
        return landed
    dice = falling_dice(height)
    into_water = _site(scene, creature).footing.deep_water
    damage = f"{dice}d6 damage" if dice else "no damage"
    told.append(f"{creature.name} falls {say(height)}{' into the water' * into_water} at {creature.at}: {damage}.")
    return landed.with_condition(Condition.PRONE) if dice and not into_water else landed


def summary(route: Route) -> str:
    mover, end, action = route.course.mover, route.arrived, route.course.action
    if not route.feet:
        return f"{mover.name} stands up."
    modes = [_MODE_VERBS.get(step.mode, "moves") for step in route.steps if step.price]
    verb = " and ".join(dict.fromkeys(modes)) if action is Action.MOVE else ACTIONS[action].verb
    stands = "stands up and " * any(step.price is None for step in route.steps)
    height = (
        f", {say(end.placement.above_floor)} up"
        if end.placement.above_floor
        else f", {say(end.placement.below_surface)} down" * bool(end.placement.below_surface)
    )
    lands = ", and has to land" * (mover.flying and not end.flying)
    way = f"at {end.at}" if end.at == mover.at else f"from {mover.at} to {end.at}"
    return f"{mover.name} {stands}{verb} {way}{height}{lands} ({route.feet} ft)."


def _spending(creature: Creature, step: RouteStep, ticks: int | None = None) -> Creature:
    """The creature where it is, having spent the action that the step was part of."""
    spent = step.after.turn
    ticks = actions_in(spent.ticks) * TICKS_A_MOVE if ticks is None else ticks
    return replace(creature, turn=replace(spent, ticks=ticks, feet=creature.turn.feet), timers=step.after.timers)


def _failed(scene: Scene, now: Creature, step: RouteStep, check: Check, margin: int, dice: Dice) -> Creature:
    name, told = now.name, dice.told
    if check.skill is Skill.CONSTITUTION:
        told.append(f"{name} is winded: at most one move a round, for a minute.")
        return replace(now, timers=replace(now.timers, resting=ROUNDS_A_MINUTE, running=0))
    if check.skill is Skill.JUMP and step.short:
        return _fallen_short(scene, step, check, margin, dice)
    if check.skill is Skill.SWIM:
        whole_round = move_actions(now) * TICKS_A_MOVE
        if margin <= -BAD_MISS:
            swimmer = now if _site(scene, now).footing.deep_water and not now.placement.above_floor else step.after
            depth = max(-swimmer.placement.height_inches, min(STEP_INCHES, _site(scene, swimmer).deepest))
            told.append(f"{name} goes under at {swimmer.at}, and holds its breath.")
            return _spending(swimmer.with_placement(height_inches=-depth), step, whole_round)
        told.append(f"{name} makes no progress from {now.at}.")
        return _spending(now, step, whole_round)
    if check.skill is Skill.CLIMB and margin <= -BAD_MISS and now.placement.above_floor:
        return fall(scene, _spending(now, step), told)
    told.append(f"{name} makes no progress from {now.at}.")
    return _spending(now, step)


def _fallen_short(scene: Scene, step: RouteStep, check: Check, margin: int, dice: Dice) -> Creature:
    cleared = max(0, check.dc + margin) * len(step.short) // check.dc
    jumper = step.short[min(cleared, len(step.short) - 1)]
    if margin > -NEAR_MISS and step.short[-1].placement.above_floor:
        jumper = step.short[-1]
        if dice.margin(jumper.name, edge_save(jumper)) >= 0:
            dice.told.append(f"{jumper.name} catches the far edge, and hangs at {jumper.at}.")
            return _spending(jumper, step)
    dice.told.append(f"{jumper.name} comes down short, at {jumper.at}.")
    return fall(scene, _spending(jumper, step), dice.told)


def _site(scene: Scene, creature: Creature) -> Site:
    return site_of(pose_of(scene.grid, creature), grid_for(scene.grid, creature), body_of(creature), scene.options)
