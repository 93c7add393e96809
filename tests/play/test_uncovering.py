"""The fog of war keeps what is seen on the way, and changes nothing else."""

from dataclasses import replace

from hypothesis import assume, given
from hypothesis import strategies as st

from elbowroom.geometry.sight import squares_in_sight
from elbowroom.model.fog import Fog
from elbowroom.model.square_sets import NO_SQUARES
from elbowroom.model.turn import Goal
from elbowroom.play.dice import Dice, Roll
from tests.scenes import one_of, range_of, scenes, take


@given(scenes(any_mode=True, with_areas=True), one_of(10, 60), one_of(20, 1), st.integers(0, 99))
def test_a_move_uncovers_what_would_be_seen_by_stopping_at_each_step(clear, sight_ft, d20, choice):
    scene = replace(clear, fog=Fog(sight_ft))
    assume(squares := sorted(range_of(scene).areas))
    goal = Goal(squares[choice % len(squares)])
    assume(routes := range_of(scene).routes_to(goal))
    route, mover = routes[0], scene.creatures[0]
    after = take(route, Dice([Roll(d20)] * 200))
    assert replace(after, fog=None) == take(range_of(clear).routes_to(goal)[0], Dice([Roll(d20)] * 200))

    stops = [mover, *(each for step in route.steps for each in (*step.short, step.after))]
    sights = [squares_in_sight(scene.replacing(mover, stop)) for stop in stops]
    end = squares_in_sight(after)
    assert sights[0].union(end) <= after.fog.remembered <= end.union(*sights)
    if not any(step.checks for step in route.steps):
        assert after.fog.remembered == NO_SQUARES.union(*sights)
