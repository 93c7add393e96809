from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from elbowroom.model.grid import Grid
from elbowroom.model.squares import Direction, Square
from elbowroom.rules.body import span_of
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import feet_of
from elbowroom.search.field import flood
from elbowroom.search.ground import Ground
from elbowroom.search.poses import pose_of
from elbowroom.search.reach import Reach
from elbowroom.search.refusals import why_not
from elbowroom.search.window import bits_of
from tests.scenes import BIG, SMALL, scenes
from tests.search.plain import Plain, stride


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
    assert Reach(scene, mover).positions() == Plain(scene, mover).reach()


@given(scenes())
def test_every_route_offered_is_accepted_at_its_quoted_price(scene):
    mover = scene.creatures[0]
    reach, plain = Reach(scene, mover), Plain(scene, mover)

    def and_free_steps(poses):
        more = {there for pose in poses for there, price in plain.steps(pose) if price is None} - poses
        return and_free_steps(poses | more) if more else poses

    for at, quoted in reach.positions().items():
        route = reach.route_to(at)
        assert (route.end.at, route.actions, route.feet) == (at, *quoted)
        poses, odd = {plain.start}, 0
        for step in route.steps:
            ways = [way for pose in and_free_steps(poses) for way in plain.steps(pose)]
            poses = {there for there, price in ways if there.body == set(step.pose.squares) and price == step.price}
            squares, odd = stride(step.price, odd) if step.gait is Gait.STRIDE else (1, odd)
            assert poses
            assert step.feet == 5 * squares


@given(scenes())
def test_a_square_is_painted_exactly_when_it_has_a_route_and_otherwise_has_a_reason(scene):
    reach = Reach(scene, scene.creatures[0])
    window = reach.ground.window
    painted = {window.square(bit): actions for (actions, _), mask in reach.areas().items() for bit in bits_of(mask)}
    for square in {Square(x, x * 3 % scene.grid.row_count) for x in range(4)} - set(reach.ground.origin.squares):
        route = reach.route_over(square)
        assert painted.get(square) == (route and route.actions)
        assert route or why_not(reach, square).reasons


@given(scenes())
def test_a_mirrored_map_costs_the_same(scene):
    grid = scene.grid

    def flip(square):
        return Square(grid.column_count - 1 - square.column, square.row)

    def flip_edges(edges):
        return [flip(square).edge(Direction.EAST if side is Direction.WEST else side) for square, side in edges]

    mirror = Grid(
        tuple(row[::-1] for row in grid.rows),
        {key: replace(kind, stairs_up=kind.stairs_up and Direction.WEST) for key, kind in grid.legend.items()},
        walls=frozenset(flip_edges(grid.walls)),
        obstacles=frozenset(flip_edges(grid.obstacles)),
        doors=tuple(replace(door, edges=tuple(flip_edges(door.edges))) for door in grid.doors),
    )
    bodies = [map(flip, pose_of(grid, one).squares) for one in scene.creatures]
    cast = [
        replace(one, at=Square(*map(min, zip(*body, strict=True))))
        for one, body in zip(scene.creatures, bodies, strict=True)
    ]
    mirrored = field(replace(scene, grid=mirror, creatures=tuple(cast)))
    assert {tuple(sorted(map(flip, body))): feet for body, feet in mirrored.items()} == field(scene)


@given(scenes(SMALL), st.integers(0, 3), st.integers(0, 3), st.sampled_from(Direction))
def test_a_new_wall_never_shortens_a_one_square_creatures_route(scene, column, row, side):
    scene = replace(scene, creatures=tuple(one for one in scene.creatures if span_of(one) == 1))
    walled = replace(scene.grid, walls=scene.grid.walls | {Square(column, row).edge(side)})
    before = field(scene)
    assert all(feet >= before[body] for body, feet in field(replace(scene, grid=walled)).items())
