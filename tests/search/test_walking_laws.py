from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from elbowroom.geometry.window import bits_of
from elbowroom.model.squares import Direction, Square
from elbowroom.rules.body import span_of
from elbowroom.rules.steps import feet_of
from elbowroom.search.cost_field import flood
from elbowroom.search.course import Course
from elbowroom.search.ground import Ground
from elbowroom.search.walking_range import WalkingRange
from tests.scenes import BIG, SMALL, mirror_square, mirrored, scenes
from tests.search.plain import Plain


def field(scene):
    """Feet to each position, and the body that it names."""
    ground, found = Ground(scene, scene.creatures[0]), {}
    for halves, ring in enumerate(flood(ground, ground.start)):
        for state in bits_of(ring & ground.ends):
            found.setdefault(ground.pose(state).squares, feet_of(halves))
    found.pop(ground.origin.squares, None)
    return found


def by_name(costs):
    return {Square(*map(min, zip(*body, strict=True))): feet for body, feet in costs.items()}


@given(scenes(SMALL))
def test_the_masks_agree_with_a_plain_search(scene):
    assert by_name(field(scene)) == Plain(scene, scene.creatures[0]).distances()


@given(scenes(BIG))
def test_the_masks_agree_with_a_plain_search_for_big_creatures(scene):
    assert by_name(field(scene)) == Plain(scene, scene.creatures[0]).distances()


@given(scenes(SMALL))
def test_a_turns_reach_agrees_with_a_plain_search(scene):
    mover = scene.creatures[0]
    assert WalkingRange(Course(scene, mover)).positions() == Plain(scene, mover).reach()


@given(scenes())
def test_a_mirrored_map_costs_the_same(scene):
    def flip(square):
        return mirror_square(scene.grid, square)

    flipped = field(mirrored(scene))
    assert {tuple(sorted(map(flip, body))): feet for body, feet in flipped.items()} == field(scene)


@given(scenes(SMALL), st.integers(0, 3), st.integers(0, 3), st.sampled_from(Direction))
def test_a_new_wall_never_shortens_a_one_square_creatures_route(scene, column, row, side):
    scene = replace(scene, creatures=tuple(one for one in scene.creatures if span_of(one) == 1))
    walled = replace(scene.grid, walls=scene.grid.walls | {Square(column, row).edge(side)})
    before = field(scene)
    assert all(feet >= before[body] for body, feet in field(replace(scene, grid=walled)).items())
