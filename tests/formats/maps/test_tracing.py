"""Walls drawn in feet, turned and shifted across the grid, then traced."""

from dataclasses import replace
from itertools import product
from math import cos, radians, sin, tau
from random import Random

import pytest

from elbowroom import Scene, creature, distance
from elbowroom.formats.maps.tracing import trace
from elbowroom.formats.maps.wall_plan import Portal, WallPlan, joined
from elbowroom.model.grid import DoorKind
from elbowroom.model.squares import Direction, Square

SIDE = 18
PLACINGS = [(0, 0, 0), (0, 0.5, 0.5), (90, 0.2, 0.35), (17, 0.1, 0.7), (30, 0.6, 0.3), (45, 0, 0), (45, 0.3, 0.8)]


def plan_of(walls, portals=(), side=SIDE, furniture=()):
    return WallPlan(side, side, tuple(walls), tuple(furniture), tuple(portals), "", 5, (0, 0, side, side), ())


def traced(plan, with_furniture=True):
    steps = trace(plan, with_furniture)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def proposed(tracing):
    return [index for index, region in enumerate(tracing.regions) if region.is_floor]


def grid_of(plan, with_furniture=True):
    tracing = traced(plan, with_furniture)
    return tracing.grid(proposed(tracing))


def ring(points):
    return list(joined([*points, points[0]]))


def box(left, top, right, bottom):
    return ring([(left, top), (right, top), (right, bottom), (left, bottom)])


class Rooms:
    """Two rooms, joined by a passage `width` ft wide and `length` ft long, which may be only a gap in a thin wall."""

    def __init__(self, placing, width, length, door=False):
        self.placing = placing
        near, far = length / 2, length / 2 + 20
        half = [(-far, 12), (-near, 12), (-near, width / 2), (near, width / 2), (near, 12), (far, 12)]
        outline = [self.at(x, y) for x, y in (*half, *((x, -y) for x, y in reversed(half)))]
        doors = [Portal((*self.at(0, width / 2), *self.at(0, -width / 2)), DoorKind.DOOR)] if door else []
        self.grid = grid_of(plan_of([line for line in ring(outline) if line[:2] != line[2:]], doors))
        self.start, self.end = (Square(*map(int, self.at(x, 0))) for x in (-near - 10, near + 10))

    def at(self, x, y):
        degrees, dx, dy = self.placing
        c, s = cos(radians(degrees)), sin(radians(degrees))
        return round(SIDE / 2 + dx + (x * c - y * s) / 5, 3), round(SIDE / 2 + dy + (x * s + y * c) / 5, 3)

    def widest_way(self):
        widths = {terrain.width or 99 for terrain in self.grid.legend.values()}
        return max((width for width in widths if self.end in spread_from(self.grid, self.start, width)), default=0)

    def large_squeezes(self):
        """Whether no chain of whole, unmarked 2 x 2 blocks leads from one room to the other."""
        wide = {at for at in squares_of(self.grid) if holds_large(self.grid, at)}
        reached = [min(wide, key=lambda at: abs(at.column - self.start.column) + abs(at.row - self.start.row))]
        for at in reached:
            reached += [to for side in Direction if (to := at.moved(*side.offset)) in wide and to not in reached]
        return not any(self.end.moved(-x, -y) in reached for x, y in product((0, 1), repeat=2))


def squares_of(grid):
    every = (Square(x, y) for y in range(grid.row_count) for x in range(grid.column_count))
    return {at for at in every if grid.terrain(at)}


def holds_large(grid, at):
    terrains = [grid.terrain(at.moved(x, y)) for x, y in product((0, 1), repeat=2)]
    inner = [at.edge(Direction.EAST), at.edge(Direction.SOUTH)]
    inner += [at.moved(1, 1).edge(side) for side in (Direction.NORTH, Direction.WEST)]
    return all(terrain and terrain.width is None for terrain in terrains) and grid.walls.isdisjoint(inner)


def spread_from(grid, start, width=0):
    reached = [start]
    for at in reached:
        for side in Direction:
            terrain = grid.terrain(to := at.moved(*side.offset))
            if terrain and (terrain.width or 99) >= width and at.edge(side) not in grid.barriers and to not in reached:
                reached.append(to)
    return set(reached)


def marks(grid):
    return {terrain.width for terrain in grid.legend.values()} - {None}


@pytest.mark.parametrize("placing", PLACINGS)
@pytest.mark.parametrize(("width", "length"), [(2, 0), (3, 0), (4, 0), (2, 20), (3, 4), (4, 20)])
def test_gaps_are_measured_to_within_six_inches(placing, width, length):
    assert abs(Rooms(placing, width, length).widest_way() - width) <= 0.5


@pytest.mark.parametrize("placing", PLACINGS[2:])
def test_a_passage_of_fifteen_inches_stays_connected(placing):
    assert 1 <= Rooms(placing, 1.25, 25).widest_way() <= 1.5


def test_a_crack_is_no_way_through():
    assert Rooms(PLACINGS[3], 0.5, 0).widest_way() == 0


@pytest.mark.parametrize("placing", PLACINGS[3:])
@pytest.mark.parametrize(("width", "squeezes"), [(8, True), (11, False)])
def test_a_large_creature_squeezes_only_under_ten_feet(placing, width, squeezes):
    rooms = Rooms(placing, width, 30)
    assert rooms.large_squeezes() is squeezes
    ogre = creature("ogre", size="large", at=str(rooms.start))
    assert distance(Scene(rooms.grid, (ogre,)), "ogre", str(rooms.end)) is not None


@pytest.mark.parametrize("placing", PLACINGS[1:5])
@pytest.mark.parametrize("width", [3.8, 10])
def test_a_door_is_one_shut_door_and_narrows_nothing(placing, width):
    rooms = Rooms(placing, width, 0, door=True)
    (door,) = rooms.grid.doors
    assert rooms.widest_way() == 0
    rooms.grid = replace(rooms.grid, doors=(replace(door, open=True),))
    assert rooms.widest_way() == 99
    assert (len(door.edges) == 1) is (width < 5)


def cave(seed):
    dice = Random(seed)
    reaches = [dice.uniform(5.5, 7) for _ in range(14)]
    return ring(
        [(round(9 + r * cos(tau * i / 14), 3), round(9 + r * sin(tau * i / 14), 3)) for i, r in enumerate(reaches)]
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_inside_of_a_wide_cave_is_floor_and_nowhere_narrow(seed):
    tracing = traced(plan_of(cave(seed)))
    grid = tracing.grid(proposed(tracing))
    assert (marks(grid), grid.walls, grid.symbol(Square(0, 0))) == (set(), frozenset(), "#")
    assert spread_from(grid, Square(9, 9)) == tracing.regions[0].squares == squares_of(grid)
    assert tracing.regions[0].squares.isdisjoint(tracing.regions[1].squares)


@pytest.mark.parametrize("seed", range(6))
def test_no_two_squares_are_joined_through_a_wall(seed):
    """Lines right across the map part it. Whatever is joined must have no line running between its squares."""
    dice, side = Random(seed), 10
    across = [(0, round(dice.uniform(0, side), 3), side, round(dice.uniform(0, side), 3)) for _ in range(2)]
    tracing = traced(plan_of([*across, (across[0][1], 0, across[1][3], side)], side=side))
    grid = tracing.grid(range(len(tracing.regions)))
    for start in sorted(squares_of(grid))[::7]:
        joined_up = spread_from(grid, start)
        for _, left, _, right in across:
            sides = [
                {y + dy > left + (right - left) * (x + dx) / side for dx, dy in product((0, 1), repeat=2)}
                for x, y in joined_up
            ]
            assert not ({True} in sides and {False} in sides)


def test_two_tunnels_that_need_one_square_are_named():
    rooms = [
        (3, 4.05),
        (3, 2),
        (1, 2),
        (1, 7),
        (3, 7),
        (3, 4.95),
        (8, 4.95),
        (8, 7),
        (11, 7),
        (11, 2),
        (8, 2),
        (8, 4.05),
    ]
    tracing = traced(plan_of(ring(rooms) + box(3, 4.4, 8, 4.6), side=12))
    clashes = tracing.clashes(proposed(tracing))
    assert {square.row for square in clashes} == {4}
    assert Square(9, 4) in spread_from(tracing.grid(proposed(tracing)), Square(2, 4))


def test_a_file_with_no_walls_is_all_floor():
    assert grid_of(plan_of([], side=300)).open_count == 90_000


def test_a_hall_that_fills_the_map_is_floor_and_its_great_pillar_is_not():
    assert grid_of(plan_of(box(0, 0, 12, 12) + box(3, 3, 9, 9), side=12)).open_count == 144 - 36


def test_a_finely_drawn_curve_traces_as_a_coarse_one_does():
    coarse, fine = (
        ring([(round(5 + 4 * cos(tau * i / count), 3), round(5 + 4 * sin(tau * i / count), 3)) for i in range(count)])
        for count in (60, 3_000)
    )
    assert grid_of(plan_of(fine, side=10)) == grid_of(plan_of(coarse, side=10))


def test_furniture_is_a_choice():
    plan = plan_of([], side=8, furniture=box(1, 1, 7, 7))
    assert (grid_of(plan).open_count, grid_of(plan, with_furniture=False).open_count) == (28, 64)


def test_a_window_does_not_make_the_outside_floor():
    walls = joined([(3, 2), (2, 2), (2, 6), (6, 6), (6, 2), (4, 2)])
    grid = grid_of(plan_of(walls, [Portal((3, 2, 4, 2), DoorKind.WINDOW)], side=9))
    assert (grid.open_count, [door.kind for door in grid.doors]) == (16, [DoorKind.WINDOW])


def test_progress_only_rises():
    shares = list(trace(plan_of(cave(0)), True))
    assert shares == sorted(shares)
    assert (shares[0] >= 0, shares[-1]) == (True, 1)


U_SHAPE = ring([(1, 2), (3, 2), (3, 6), (9, 6), (9, 2), (11, 2), (11, 8), (1, 8)])


@pytest.mark.parametrize(
    ("lines", "is_floor"),
    [
        ([], False),
        ([(4, 4, 5, 4), (7, 3, 7, 4), (7, 4, 8, 4)], True),
        ([(4.3, 3.4, 6.6, 4.7)], True),
        ([(5, 4, 5.3, 4)], False),
        ([(6, 6, 6, 5), (6, 5, 6, 3), (6, 3, 7, 3)], False),
    ],
)
def test_a_yard_is_floor_if_a_wall_stands_free_in_it(lines, is_floor):
    grid = grid_of(plan_of(U_SHAPE + lines, side=12))
    assert bool(grid.terrain(Square.named("D5"))) is is_floor
    assert grid.terrain(Square.named("B3"))


def test_a_courtyard_and_a_yard_under_windows_are_floor():
    screen = [(8, 8, 10, 8)]
    assert grid_of(plan_of(box(0, 0, 18, 18) + box(5, 5, 13, 13) + screen)).open_count == 18 * 18
    house = list(joined([(3, 2), (2, 2), (2, 6), (6, 6), (6, 2), (4, 2)]))
    assert grid_of(plan_of(house + screen, [Portal((3, 2, 4, 2), DoorKind.WINDOW)])).open_count == 18 * 18


def test_a_cliff_face_behind_windows_stays_rock():
    rail = [Portal((0, 5.5, 12, 5.5), DoorKind.WINDOW)]
    grid = grid_of(plan_of([(0, 4.2, 12, 4.2), *box(2, 8, 4, 10)], [*rail, Portal((6, 9, 7, 9), DoorKind.DOOR)], 12))
    assert (grid.rows[4], grid.rows[6]) == ("#" * 12, "." * 12)


CORNERS = {
    "walls that fall short": [(3.25, 3, 10, 3), *joined([(10, 3), (10, 10), (3, 10), (3, 3)])],
    "a partition that falls short": [*box(3, 3, 10, 10), (7, 3.25, 7, 7), (7, 9, 7, 10)],
    "a pillar": box(3, 3, 10, 10) + box(3.25, 3.25, 3.75, 3.75),
    "a crack": ring([(3, 3), (3, 2), (3.25, 2), (3.25, 3), (10, 3), (10, 10), (3, 10)]),
    "a stub": [*box(3, 3, 10, 10), (3.25, 3, 3.25, 3.9)],
}


@pytest.mark.parametrize("corner", CORNERS)
def test_the_corner_of_an_open_room_has_no_width(corner):
    grid = grid_of(plan_of(CORNERS[corner], side=13))
    assert (marks(grid), grid.symbol(Square(0, 0)), grid.symbol(Square(4, 4))) == (set(), "#", ".")
