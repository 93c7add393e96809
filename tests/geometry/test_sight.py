"""Sight, against a plain search of every line."""

from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, product
from math import floor, gcd

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom import InputError, seen
from elbowroom.geometry.sightlines import Sightlines
from elbowroom.model.areas import AreaKind, LastingArea
from elbowroom.model.grid import BUILT_IN, Door, DoorKind, Grid
from elbowroom.model.squares import Direction, Square
from tests.scenes import edges, one_of, sketch

COLUMNS, ROWS = 7, 6
SQUARES = [Square(x, y) for y in range(ROWS) for x in range(COLUMNS)]
NUDGE = 1e-4


def squares_along(x, y, across, down):
    times = [(column - x) / across for column in range(COLUMNS + 1) if across]
    times += [(row - y) / down for row in range(ROWS + 1) if down]
    middles = ((early + late) / 2 for early, late in pairwise(sorted(times)))
    met = (Square(floor(x + across * time), floor(y + down * time)) for time in middles)
    return tuple(at for at in met if 0 <= at.column < COLUMNS and 0 <= at.row < ROWS)


@cache
def lines_through():
    """For each square, the squares after it on each line. Any line meets the same as one just beside two corners."""
    onward = {at: set() for at in SQUARES}
    for (x, y), (far_x, far_y) in combinations(product(range(COLUMNS + 1), range(ROWS + 1)), 2):
        across, down = far_x - x, far_y - y
        for near, far in product((NUDGE, -NUDGE), repeat=2) if gcd(across, down) == 1 else ():
            turn = far - near
            line = squares_along(x - down * near, y + across * near, across - down * turn, down + across * turn)
            for way, index in product((line, line[::-1]), range(len(line))):
                onward[way[index]].add(way[index:])
    return onward


def plainly_seen(grid, start, squares_away):
    shut = {
        edge for door in grid.doors if not door.open and (door.secret or door.kind == "door") for edge in door.edges
    }
    walls = grid.walls | shut | {edge for area in grid.areas for edge in area.edges}
    blocked = {pair for edge in walls for pair in (edge.between, edge.between[::-1])}
    fog = {at for area in grid.areas for at in area.squares}
    found = {start}
    for line in lines_through()[start]:
        is_fogged = False
        for here, there in pairwise(line):
            short, long = sorted((abs(there.column - start.column), abs(there.row - start.row)))
            is_fogged = is_fogged or here in fog
            if (here, there) in blocked or not grid.terrain(there) or (is_fogged and long > 1):
                break
            if long + short // 2 <= squares_away:
                found.add(there)
    return found


@st.composite
def maps(draw):
    symbols = one_of(*"." * draw(one_of(6, 3, 20)), "#")
    rows = tuple("".join(draw(st.lists(symbols, min_size=COLUMNS, max_size=COLUMNS))) for _ in range(ROWS))
    sides = draw(st.lists(st.builds(Square.edge, one_of(*SQUARES), one_of(*Direction)), max_size=12, unique=True))
    kinds = one_of(*((kind, False) for kind in DoorKind), (DoorKind.DOOR, True), (DoorKind.PORTCULLIS, True))
    doors = (Door((edge,), *draw(kinds), secret=draw(st.booleans())) for edge in sides[1::3])
    fog = LastingArea(draw(one_of(AreaKind.FOG, AreaKind.SOLID_FOG)), draw(st.frozensets(one_of(*SQUARES), max_size=6)))
    areas = (fog, LastingArea(AreaKind.WALL, edges=frozenset(sides[2::3])))
    return Grid(
        rows,
        BUILT_IN,
        walls=frozenset(sides[::3]),
        doors=tuple(doors),
        areas=tuple(area for area in areas if area.squares or area.edges),
    )


@given(maps(), st.lists(one_of(*SQUARES), min_size=1, max_size=3), one_of(12, 4, 2, 1, 0))
def test_sight_is_what_a_plain_search_of_every_line_finds(grid, starts, squares_away):
    lines = Sightlines(grid)
    for start in filter(grid.terrain, starts):
        assert set(lines.seen_from(start, squares_away)) == plainly_seen(grid, start, squares_away)


def test_sight_ends_at_60_ft_unless_it_is_set():
    scene = sketch("F" + "." * 14 + "e")
    assert (seen(scene).squares[-1], seen(scene).creatures) == ("M1", ())
    assert seen(scene, sight="75 ft").creatures == ("foe",)
    assert seen(scene, "Foes", sight=9).squares == ("O1", "P1")
    with pytest.raises(InputError, match="sight: the sight distance is from 5 to 1,000 ft"):
        seen(scene, sight=0)


def test_no_line_slips_between_two_corners_that_touch():
    assert seen(sketch("F#", "#e")).squares == ("A1",)


@pytest.mark.parametrize(
    ("kind", "secret", "is_seen"),
    [("door", False, False), ("window", False, True), ("arrow slit", False, True), ("arrow slit", True, False)],
)
def test_an_opening_is_seen_through_unless_it_is_secret(kind, secret, is_seen):
    scene, door = sketch("F.e"), Door(tuple(edges(["B1 west"])), DoorKind(kind), secret=secret)
    assert bool(seen(replace(scene, grid=replace(scene.grid, doors=(door,)))).creatures) is is_seen


def test_the_hidden_and_the_invisible_are_not_seen_and_the_blind_see_their_own_square():
    scene = sketch("Fhie", h="medium, foes, hidden", i="medium, foes, invisible")
    assert seen(scene).creatures == ("foe",)
    assert seen(sketch(".F.e", F="medium, blinded")).squares == ("B1",)


def test_a_hidden_creature_sees():
    assert seen(sketch("F.e", F="medium, hidden")).creatures == ("foe",)
