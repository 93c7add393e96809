from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from elbowroom.formats.creatures.document import read_creature, with_traits
from elbowroom.geometry.poses import pose_of
from elbowroom.geometry.window import bits_of
from elbowroom.model.grid import Grid
from elbowroom.model.sheet import Maneuverability
from elbowroom.model.squares import Direction, Square
from elbowroom.model.turn import Action, Goal
from elbowroom.play.dice import Dice, Roll
from elbowroom.rules.body import span_of
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import feet_of
from elbowroom.search.cost_field import flood
from elbowroom.search.course import Course
from elbowroom.search.ground import Ground
from elbowroom.search.judge import judge
from elbowroom.search.refusals import why_not
from elbowroom.search.routes import Route
from elbowroom.search.walking_range import WalkingRange
from elbowroom.search.wayfinding import explore
from tests.scenes import BIG, SMALL, range_of, scenes, take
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


def some_squares(scene, seed):
    squares = [Square(x, y) for x in range(scene.grid.column_count) for y in range(scene.grid.row_count)]
    own = pose_of(scene.grid, scene.creatures[0]).squares
    return [square for square in Random(seed).sample(squares, 10) if square not in own]


@given(scenes(any_mode=True), st.sampled_from(Action), st.booleans(), st.integers(0, 99))
def test_every_route_offered_is_accepted_by_judge_at_its_quoted_price(scene, action, tumbling, seed):
    within = range_of(scene, action, tumbling=tumbling)
    for square in {*some_squares(scene, seed), *list(within.areas)[:4]}:
        routes = within.routes_to(Goal(square))
        assert bool(routes) == (square in within.areas)
        assert routes or why_not(within, square).reasons
        for route in routes:
            path = [
                Goal(step.pose.at, step.after.placement.height_inches if step.rise else None)
                for step in route.steps
                if step.price
            ]
            target = (
                next((scene.creature(name) for name, way in within.charges.items() if way is route.last), None)
                if action is Action.CHARGE
                else None
            )
            judged = judge(within.course, path, target)
            assert isinstance(judged, Route), judged
            assert (judged.feet, judged.actions, judged.end) == (route.feet, route.actions, route.end)
            assert {foe.name for foe in judged.attackers} == {foe.name for foe in route.attackers}


@given(scenes(any_mode=True), st.sampled_from(Maneuverability), st.integers(0, 7), st.sampled_from([0, 5]))
def test_flight_by_masks_agrees_with_the_stepping_search(scene, maneuverability, heading, height):
    traits = {"speed": {"land": 20, "fly": 20}, "flying": True, "burrowing": False, "above_floor": height}
    flier = read_creature(traits | {"maneuverability": maneuverability, "heading": heading}, scene.creatures[0])
    within, stepped = range_of(scene.replacing(flier, flier)), {}
    for now in explore(within.course, within.course.start) if not within.barred else ():
        for square in set(within.course.strides.pose(now.place.node).squares) - set(
            within.course.standing.pose.squares
        ):
            stepped.setdefault(square, now.spent.actions)
    assert {square: actions for square, (actions, _) in within.areas.items()} == stepped


@given(scenes(), st.integers(0, 99))
def test_the_masks_and_the_stepping_search_agree_all_through_a_turn(scene, seed):
    level = {key: replace(kind, elevation=0, water=0) for key, kind in scene.grid.legend.items()}
    scene = replace(scene, grid=replace(scene.grid, legend=level))
    for _ in range(2):
        within = range_of(scene)
        stepped = {}
        for now in explore(within.course, within.course.start) if not within.barred else ():
            at, price = within.course.strides.pose(now.place.node).at, (now.spent.actions, now.feet)
            if now.feet and now.gait is not Gait.MINUTE_A_SQUARE and at != scene.creatures[0].at:
                stepped[at] = min(price, stepped.get(at, price))
        assert WalkingRange(within.course).positions() == stepped
        if within.areas:
            goal = Goal(Random(seed).choice(sorted(within.areas)))
            scene = take(within.routes_to(goal)[0], Dice([Roll(20)] * 9))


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
        with_traits(one, at=Square(*map(min, zip(*body, strict=True))))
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
