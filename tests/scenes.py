"""Scenes drawn as pictures, and random ones for the property tests."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import assume
from hypothesis import strategies as st

from elbowroom import Scene, creature, read_scene
from elbowroom.formats.creatures.document import with_traits
from elbowroom.formats.scenes.scene_file import read_options
from elbowroom.geometry.poses import pose_of, poses_over
from elbowroom.geometry.standing import can_fly, standing_of
from elbowroom.model.areas import AreaKind, LastingArea
from elbowroom.model.grid import BUILT_IN, Current, Door, Grid, Terrain
from elbowroom.model.options import Base, Cramped, Options
from elbowroom.model.pairing import Bond
from elbowroom.model.sheet import Condition, Maneuverability
from elbowroom.model.squares import Box, Direction, Square
from elbowroom.model.turn import Action, Goal, Manner
from elbowroom.play.commands import Move
from elbowroom.play.dice import Dice, Roll, RollNeeded
from elbowroom.play.pairs import mended, paired
from elbowroom.rules.body import span_of
from elbowroom.rules.pairs import unsuited
from elbowroom.search.course import Course
from elbowroom.search.holds import Holds
from elbowroom.search.ranges import Range
from elbowroom.search.refusals import Refusals

LEGEND = {
    "F": "medium, height 6 ft, named F",
    "O": "large, height 9 ft, speed 40, named O",
    "H": "huge, height 15 ft, named H",
    "a": "medium, named ally",
    "e": "medium, named foe, foes",
    "n": "width 3 ft",
    "w": "width 2 ft",
    "t": "width 1 ft",
    "x": "width 3 in",
}


def sketch(*rows, walls=(), obstacles=(), rules=None, **legend):
    lines = [f"{symbol}: {words}" for symbol, words in (LEGEND | legend).items()]
    scene = read_scene("\n".join([*rows, "", *lines]))
    grid = replace(scene.grid, walls=edges(walls), obstacles=edges(obstacles))
    return replace(scene, grid=grid, options=read_options(rules or {}))


def range_of(scene, action="move", who=None, **manner):
    mover = scene.creature(who) if who else scene.creatures[0]
    return Range(Course(scene, mover, Manner(Action(action), **manner)))


def route(scene, to, action="move", lift_ft=None, **details):
    """The usual route of the first creature, or None."""
    routes = range_of(scene, action, **details).routes_to(
        Goal(Square.named(to), None if lift_ft is None else lift_ft * 12)
    )
    return routes[0] if routes else None


def why_not(within, square, height_inches=None):
    return Refusals(within).why_not(Goal(square, height_inches))


def take(route, dice, dropped_at=None):
    return Move.along(route, dropped_at).apply(route.course.scene, dice)


def owed_dc(command, scene):
    """The DC of the first roll that it asks for, or None if it is not offered."""
    if not command.is_offered(scene):
        return None
    with pytest.raises(RollNeeded) as needed:
        command.apply(scene)
    return needed.value.check.dc


def moved(scene, to, action="move", rolls=(), **details):
    return take(route(scene, to, action, **details), Dice(map(Roll, rolls)))


def edges(names):
    return frozenset(Square.named(at).edge(Direction(side)) for at, side in map(str.split, names))


TERRAINS = {symbol: BUILT_IN[symbol] for symbol in ".^421~"} | {
    "n": Terrain(width=Fraction(3)),
    "N": Terrain(width=Fraction(8)),
    "m": Terrain(width=Fraction(5), ceiling=Fraction(7)),
    "a": Terrain(width=Fraction(2)),
    "t": Terrain(width=Fraction(1)),
    "x": Terrain(width=Fraction(1, 4)),
    "v": Terrain(poor_visibility=True),
    "s": Terrain(stairs_up=Direction.EAST, elevation=Fraction(5)),
    "P": Terrain(elevation=Fraction(-15), climb_dc=10),
    "E": Terrain(earthen=True, filled=True),
    "f": Terrain(ceiling=Fraction(4), water=Fraction(4)),
    "L": Terrain(elevation=Fraction(10)),
    "H": Terrain(elevation=Fraction(30), climb_dc=25),
    "j": Terrain(elevation=Fraction(7), climb_dc=5),
    "p": Terrain(elevation=Fraction(-5)),
    "S": Terrain(elevation=Fraction(-20), width=Fraction(3), climb_dc=15),
    "w": Terrain(water=Fraction(1)),
    "r": Terrain(water=Fraction(20), current=Current.ROUGH),
    "W": Terrain(elevation=Fraction(-15), water=Fraction(5)),
    "c": Terrain(ceiling=Fraction(13)),
    "C": Terrain(ceiling=Fraction(17)),
    "b": Terrain(balance_dc=10),
}
SMALL = ("medium", "medium", "small", "tiny")
BIG = ("large", "large", "huge", "gargantuan")


def one_of(*choices):
    """It shrinks towards the first."""
    return st.sampled_from(choices)


@st.composite
def movers(draw, sizes, any_mode):
    traits = {
        "name": "mover",
        "size": draw(one_of(*sizes)),
        "height": draw(one_of(6, 6, 3, 7)),
        "speed": draw(one_of(30, 20, 15, 5)),
        "armor": draw(one_of("none", "none", "heavy")),
        "conditions": draw(one_of([], [], [], [], [], ["prone"], ["staggered"])),
    }
    if any_mode:
        mode = draw(one_of("land", "land", "climb", "swim", "fly", "fly", "burrow"))
        traits |= {
            "speed": {"land": traits["speed"], mode: draw(one_of(20, 10, 40))},
            "flying": mode == "fly" and draw(one_of(True, True, False)),
            "maneuverability": draw(st.sampled_from(Maneuverability)),
            "burrowing": mode == "burrow",
            "walks_ceilings": mode == "climb" and draw(st.booleans()),
            "skills": {skill: draw(one_of(0, 5, 12)) for skill in ("tumble", "jump", "climb")},
            "moved_last_round": True,
        }
    return creature(**traits)


@st.composite
def grids(draw, span, with_areas=False):
    columns, rows = (draw(st.integers(3 + span, 6 + span)) for _ in range(2))
    kinds = draw(st.lists(one_of(*TERRAINS), min_size=3, max_size=10))
    symbols = one_of(*"." * draw(one_of(25, 8, 50)), *"##", *kinds)
    cells = [draw(st.lists(symbols, min_size=columns, max_size=columns)) for _ in range(rows)]
    squares = st.builds(Square, st.integers(0, columns - 1), st.integers(0, rows - 1))
    edge = st.builds(Square.edge, squares, st.sampled_from(Direction))
    return Grid(
        tuple(map("".join, cells)),
        TERRAINS,
        walls=draw(st.frozensets(edge, max_size=5)),
        obstacles=draw(st.frozensets(edge, max_size=5)),
        doors=tuple(Door((at,), open=draw(st.booleans())) for at in draw(st.lists(edge, max_size=2, unique=True))),
        areas=tuple(draw(st.lists(lasting_areas(squares, edge, columns, rows), max_size=3))) if with_areas else (),
    )


@st.composite
def lasting_areas(draw, squares, edge, columns, rows):
    kind, rounds = draw(one_of(AreaKind.WEB, *AreaKind)), draw(one_of(None, 1, 3))
    if kind is AreaKind.WALL:
        return LastingArea(kind, edges=draw(st.frozensets(edge, min_size=1, max_size=4)), rounds=rounds)
    box = Box.around([draw(squares)]).widened(draw(one_of(1, 0, 2)))
    covered = frozenset(filter(Box(0, 0, columns - 1, rows - 1).holds, box.squares()))
    return LastingArea(kind, covered, rounds=rounds, height_ft=draw(one_of(20, 5, 10)))


@st.composite
def scenes(draw, sizes=SMALL + BIG, any_mode=False, with_areas=False):
    """The mover comes first. With `any_mode` it may have any speed and skills, and start off the floor."""
    mover = draw(movers(sizes, any_mode))
    grid = draw(grids(span_of(mover), with_areas))
    others = [
        creature(
            name=f"other {number}",
            size=draw(one_of("medium", "medium", "large", "fine")),
            side=draw(one_of("foes", "foes", "party")),
            weapon=draw(one_of("bite", "longspear")),
            conditions=draw(one_of([], [], [], ["helpless"])),
        )
        for number in range(draw(st.integers(0, 3)))
    ]
    squares, cast = Box(0, 0, grid.column_count - 1, grid.row_count - 1).squares(), []
    for one in (mover, *others):
        first = draw(st.integers(0, len(squares) - 1))
        poses = (pose for at in squares[first:] + squares[:first] for pose in poses_over(grid, span_of(one), at)[:1])
        pose = next(poses, None)
        assume(pose)
        cast.append(with_traits(one, at=pose.at))
    options = Options(draw(st.sampled_from(Cramped))).with_base(draw(st.sampled_from(Base)))
    scene = Scene(grid, tuple(cast), options)
    return off_the_floor(scene, draw(one_of(0, 0, 60, 120, -60))) if any_mode else scene


def off_the_floor(scene, height):
    """The mover, as near that height as it can stay."""
    mover = scene.creatures[0]
    if height < 0:
        height = max(height, -standing_of(scene, mover).site.depth)
    elif (
        mover.burrowing
        or mover.has(Condition.PRONE)
        or (mover.flying and not can_fly(standing_of(scene, mover).situation))
    ):
        height = 0
    else:
        height = Holds(scene, mover).highest_up_to(height)
    return scene.replacing(mover, mover.with_placement(height_inches=height))


def mirror_square(grid, square):
    return Square(grid.column_count - 1 - square.column, square.row)


def mirrored(scene):
    """East for west."""
    grid = scene.grid

    def flipped(edges):
        return [mirror_square(grid, at).edge(Direction.EAST if side is Direction.WEST else side) for at, side in edges]

    def across(one):
        body = [mirror_square(grid, at) for at in pose_of(grid, one).squares]
        return one.with_placement(at=Square(*map(min, zip(*body, strict=True))))

    mirror = Grid(
        tuple(row[::-1] for row in grid.rows),
        {key: replace(kind, stairs_up=kind.stairs_up and Direction.WEST) for key, kind in grid.legend.items()},
        walls=frozenset(flipped(grid.walls)),
        obstacles=frozenset(flipped(grid.obstacles)),
        doors=tuple(replace(door, edges=tuple(flipped(door.edges))) for door in grid.doors),
        areas=tuple(
            replace(
                area,
                squares=frozenset(mirror_square(grid, at) for at in area.squares),
                edges=frozenset(flipped(area.edges)),
            )
            for area in grid.areas
        ),
    )
    return replace(scene, grid=mirror, creatures=tuple(map(across, scene.creatures)))


@st.composite
def with_a_partner(draw, any_scene):
    """The mover has a rider, a burden or a foe in its grip, who comes last in the cast."""
    scene, bond = draw(any_scene), draw(st.sampled_from(Bond))
    mover = scene.creatures[0].with_sheet(strength=draw(one_of(18, 10, 30)))
    partner = creature(
        name="partner",
        size=draw(one_of("small", "medium", "tiny")),
        height=draw(one_of(3, 6, 9)),
        armor=draw(one_of("none", "breastplate")),
        side="foes" if bond is Bond.GRAPPLE else "party",
    ).with_placement(at=pose_of(scene.grid, mover).squares[0], height_inches=mover.placement.height_inches)
    scene = replace(scene, creatures=(mover, *scene.creatures[1:], partner))
    mover, partner = scene.creatures[0], scene.creatures[-1]
    is_aloft = mover.flying or mover.placement.height_inches
    assume(not (unsuited(bond, mover, partner) or (bond is Bond.DRAG and is_aloft)))
    together = paired(scene, bond, mover, partner)
    assume(together and mended(together) == together)
    return together
