"""Getting a marcher past its halt, by the commands of play. Each takes its time, and leaves it a whole turn."""

from elbowroom.geometry.poses import pose_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Action
from elbowroom.plan.marching.halts import Halt, doors_crossed
from elbowroom.plan.marching.march import readied, time_passed, time_words
from elbowroom.play.commands import Move, ShedGear, StandUp, UseDoor
from elbowroom.play.dice import Dice
from elbowroom.rules.water import holds_its_breath
from elbowroom.search.following import farthest
from elbowroom.search.pacing import is_safe


def gear_shed(scene: Scene, halt: Halt, dice: Dice) -> Scene:
    scene, marcher = _with_a_whole_turn(scene, halt.who)
    scene = ShedGear(marcher).apply(scene, dice)
    rounds = _now(scene, marcher).timers.busy
    scene, _ = _with_a_whole_turn(scene, marcher)
    return time_passed(scene.logging(f"The march waits {time_words(rounds)}."), rounds) if rounds else scene


def risky_move(scene: Scene, halt: Halt) -> Move | None:
    """One round of its way on. It is a move in the scene of its route, where it has got up and opened any door.

    None if it would end short of its check.
    """
    scene, marcher = _with_a_whole_turn(scene, halt.who)
    if not (halt.is_a_risk and halt.ahead):
        return None
    for door in doors_crossed(scene.grid, marcher, pose_of(scene.grid, marcher), halt.ahead[0].pose):
        if not UseDoor(marcher, door).barred(scene):
            scene, marcher = _with_a_whole_turn(UseDoor(marcher, door).apply(scene), marcher)
    if not StandUp(marcher).barred(scene):
        scene, marcher = _with_a_whole_turn(StandUp(marcher).apply(scene), marcher)
    stage = farthest(scene, marcher, Action.MOVE, halt.ahead)
    if not stage or (halt.check and all(is_safe(step.motion) for step in stage.route.steps if step.motion)):
        return None
    return Move.along(stage.route)


def risk_taken(move: Move, dice: Dice) -> Scene:
    """Raises `RollNeeded` if the dice run out."""
    assert move.route, "`risky_move` gave it one"
    scene = move.apply(move.route.course.scene, dice)
    rounds = 1 + _now(scene, move.creature).timers.busy
    scene, marcher = _with_a_whole_turn(scene, move.creature)
    if holds_its_breath(marcher) and standing_of(scene, marcher).situation.under_water:
        scene = scene.replacing(marcher, marcher.with_timers(breath_held=marcher.timers.breath_held + rounds))
    return time_passed(scene.logging(f"That takes {time_words(rounds)}."), rounds)


def _now(scene: Scene, marcher: Creature) -> Creature:
    return scene.by_id(marcher.id) or marcher


def _with_a_whole_turn(scene: Scene, marcher: Creature) -> tuple[Scene, Creature]:
    ready = readied(_now(scene, marcher))
    return scene.replacing(marcher, ready), ready
