from itertools import cycle

from hypothesis import given, settings

from elbowroom.geometry.occupants import in_the_way
from elbowroom.geometry.poses import pose_of
from elbowroom.model.turn import Action, Goal, Manner
from elbowroom.plan.players.deeds import Commanded, carried_out
from elbowroom.play.commands import Move
from elbowroom.play.dice import Dice, Roll
from elbowroom.play.secrets import Projection, projection
from elbowroom.search.course import Course
from elbowroom.search.ranges import Range
from tests.scenes import one_of, scenes, with_a_partner

SCENES = scenes(any_mode=True) | with_a_partner(scenes())


def some_moves(scene, action, d20):
    within = Range(Course(scene, scene.creatures[0], Manner(action)))
    for square in sorted(within.areas)[::5]:
        for route in within.routes_to(Goal(square)):
            move, dice = Move.along(route), Dice(cycle([Roll(d20)]))
            yield Commanded(move, dice, move.apply(scene, dice))


@settings(max_examples=15)
@given(SCENES, one_of(*Action), one_of(20, 9, 1))
def test_with_nothing_unseen_a_move_is_carried_out_just_as_it_was_planned(scene, action, d20):
    whole = Projection(scene, {one.id: one.id for one in scene.creatures})
    for deed in some_moves(scene, action, d20):
        assert carried_out(scene, whole, [deed]) == (deed.foreseen, None)


@settings(max_examples=15)
@given(scenes(any_mode=True), one_of(Action.MOVE, Action.RUN, Action.WITHDRAW))
def test_nobody_ends_on_a_hidden_creature_and_any_other_end_calls_the_game_master(scene, action):
    for other in scene.creatures[1:]:
        scene = scene.replacing(other, other.with_placement(hidden=True))
    shown = projection(scene)
    for deed in some_moves(shown.scene, action, 20):
        after, surprise = carried_out(scene, shown, [deed])
        mover = after.creatures[0]
        assert mover.at == scene.creatures[0].at or not in_the_way(after, mover, pose_of(after.grid, mover))
        assert surprise or mover.at == deed.foreseen.creatures[0].at
