"""Bursts, spreads, cones and lines: their squares, who is caught, and the ruler."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom import InputError, Scene, area, creature
from elbowroom.explain.areas import measured
from elbowroom.geometry.aiming import aimed, origin_near
from elbowroom.geometry.lines import CORNERS
from elbowroom.geometry.templates import AreaShape, Origin, Template, squares_of
from elbowroom.model.squares import HEADINGS, Box, Direction, Square
from tests.scenes import SMALL, mirror_square, mirrored, one_of, scenes, sketch

OPEN = sketch(*["." * 14] * 14)


def picture(scene, *placed):
    inside = set(area(scene, *placed).squares)
    return tuple(
        "".join("*" if str(Square(x, y)) in inside else symbol for x, symbol in enumerate(row))
        for y, row in enumerate(scene.grid.rows)
    )


def test_the_counts_in_the_open():
    for shape in ("burst", "spread"):
        assert [len(area(OPEN, shape, feet, "H8").squares) for feet in (5, 10, 15, 20, 30)] == [4, 12, 24, 44, 96]
    cones = product((15, 30), ("northeast", "west"))
    assert [len(area(OPEN, "cone", feet, "H8", toward).squares) for feet, toward in cones] == [6, 8, 24, 28]


def test_a_spread_flows_round_a_bend_and_a_burst_does_not():
    tunnel = sketch("....", "###.", "....")
    assert picture(tunnel, "burst", 30, "B1") == ("****", "###*", "....")
    assert picture(tunnel, "spread", 30, "B1") == ("****", "###*", "..**")


def test_a_diagonal_line_stops_only_where_both_ways_round_are_shut():
    assert picture(sketch(".#..", "..#.", ".#..", "...."), "line", 60, "A1", "southeast") == (
        "*#..",
        ".*#.",
        ".#..",
        "....",
    )


def test_a_line_along_the_grid_keeps_to_the_row_of_its_square():
    assert area(sketch("....", "...."), "line", 10, "D2", "west").squares == ("B2", "C2")
    assert area(sketch("....", "....", walls=["D2 west"]), "line", 10, "D2", "west").squares == ()


def test_cover_is_a_hidden_corner_and_a_spread_gives_none():
    scene = sketch("a...", ".#.e", "....", "F...")
    assert area(scene, "burst", 30, "A1").caught == ("F", "ally", "foe")
    assert area(scene, "burst", 30, "A1").cover == ("foe",)
    assert area(scene, "spread", 30, "A1").cover == ()


@pytest.mark.parametrize(("height", "caught"), [(15, ("e",)), (20, ())])
def test_height_counts_as_a_third_direction(height, caught):
    flier = creature(name="e", size="medium", at="A1", speed={"fly": 60}, flying=True, above_floor=height)
    scene = Scene(OPEN.grid, (flier,))
    assert area(scene, "burst", 20, "B2").caught == caught


@pytest.mark.parametrize(
    ("placed", "problem"),
    [
        (("cone", 15, "B2"), "needs a direction"),
        (("line", 15, "B2", "up"), "toward"),
        (("ball", 15, "B2"), "shape"),
        (("burst", 9000, "B2"), "5 to 500 ft"),
        (("burst", 15, "Z99"), "off the map"),
    ],
)
def test_a_bad_area_is_refused(placed, problem):
    with pytest.raises(InputError, match=problem):
        area(OPEN, *placed)


def test_the_ruler_counts_height():
    scene = sketch("....L", L="elevation 30 ft")
    assert measured(scene, Square(0, 0), Square(3, 0)).feet == 15
    up = measured(scene, Square(0, 0), Square(4, 0))
    assert (up.feet, [term.value for term in up.terms]) == (40, [20, 20])


def test_an_aimed_line_crosses_the_square_that_was_tapped_and_not_the_caster():
    ogre = Box(6, 6, 7, 7).squares()
    for target in set(Box(0, 0, 13, 13).squares()) - set(ogre):
        for shape in (AreaShape.LINE, AreaShape.CONE):
            squares = squares_of(aimed(shape, 120, ogre, (target.column + 0.5, target.row + 0.5)), OPEN.grid)
            assert target in squares
            assert squares.isdisjoint(ogre)


def test_a_tap_in_rock_starts_from_the_open_square_at_that_corner():
    assert origin_near(sketch(".#").grid, (1.2, 0.2)) == Origin(Square(0, 0), (1, 0))


def origins(scene):
    grid = scene.grid
    squares = filter(grid.terrain, Box(0, 0, grid.column_count - 1, grid.row_count - 1).squares())
    return st.builds(Origin, one_of(*squares), one_of(*CORNERS))


@given(scenes(SMALL, with_areas=True), one_of(*AreaShape), one_of(*HEADINGS), st.data())
def test_a_mirrored_area_has_the_mirrored_squares(scene, shape, toward, data):
    origin = data.draw(origins(scene))
    across = Origin(mirror_square(scene.grid, origin.square), (1 - origin.corner[0], origin.corner[1]))
    ours = squares_of(Template(shape, 25, origin, toward), scene.grid)
    theirs = squares_of(Template(shape, 25, across, (-toward[0], toward[1])), mirrored(scene).grid)
    assert {mirror_square(scene.grid, square) for square in theirs} == ours


def ray(grid, first, run, rise):
    """The squares of one line into the south-east quadrant, which meets no corner."""
    square = first
    while grid.terrain(square):
        yield square
        columns, rows = square.column - first.column + 1, square.row - first.row + 1
        side = Direction.EAST if columns * rise < rows * run else Direction.SOUTH
        if square.edge(side) in grid.solid_edges:
            return
        square = square.moved(*side.offset)


@given(scenes(SMALL), st.data())
def test_a_burst_is_what_many_single_lines_reach(scene, data):
    first = data.draw(origins(scene)).square
    bearings = (Fraction(2 * step + 1, 2 * 211) for step in range(211) if step != 105)
    reached = {square for bearing in bearings for square in ray(scene.grid, first, 1 - bearing, bearing)}
    assert squares_of(Template(AreaShape.CONE, 100, Origin(first), (1, 1)), scene.grid) == reached
