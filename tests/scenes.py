"""Scenes drawn as pictures, and random ones for the property tests."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import strategies as st

from elbowroom import Scene, creature, read_scene
from elbowroom.formats.creatures.document import read_creature, with_traits
from elbowroom.formats.scenes.scene_file import read_options
from elbowroom.geometry.poses import poses_over
from elbowroom.model.grid import BUILT_IN, Door, Grid, Terrain
from elbowroom.model.options import Base, Cramped, Options
from elbowroom.model.sheet import Maneuverability
from elbowroom.model.squares import Direction, Square
from elbowroom.model.turn import Action, Goal, Manner
from elbowroom.play.commands import Move
from elbowroom.play.dice import Dice, Roll, RollNeeded
from elbowroom.rules.body import span_of
from elbowroom.search.course import Course
from elbowroom.search.ranges import Range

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
}
SMALL = ("tiny", "small", "medium", "medium")
BIG = ("large", "large", "huge", "gargantuan")


def random_scene(seed, sizes, any_mode=False):
    """The mover comes first. Drawn from one seed, which gives far busier maps than shrinking strategies do."""
    dice = Random(seed)
    mover = creature(
        name="mover",
        size=dice.choice(sizes),
        height=dice.choice([3, 6, 6, 7]),
        speed=dice.choice([5, 15, 20, 30]),
        armor=dice.choice(["none", "none", "heavy"]),
        conditions=dice.choice([[], [], [], [], ["prone"], ["staggered"]]),
    )
    if any_mode:
        mode = dice.choice(["land", "land", "climb", "swim", "fly", "fly", "burrow"])
        traits = {
            "speed": {"land": mover.sheet.speed.land, mode: dice.choice([10, 20, 40])},
            "flying": mode == "fly",
            "maneuverability": dice.choice(list(Maneuverability)),
            "burrowing": mode == "burrow",
            "skills": {"tumble": dice.choice([0, 5])},
            "moved_last_round": True,
        }
        mover = read_creature(traits, mover)
    span = span_of(mover)
    columns, rows = dice.randint(3 + span, 6 + span), dice.randint(3 + span, 6 + span)
    symbols = "." * dice.choice([8, 25, 60]) + "###" + "".join(dice.sample(sorted(TERRAINS), dice.randint(0, 7)))
    squares = [Square(x, y) for x in range(columns) for y in range(rows)]

    def some_edges(most):
        return [at.edge(dice.choice(list(Direction))) for at in dice.sample(squares, dice.randint(0, most))]

    while True:
        grid = Grid(
            tuple("".join(dice.choices(symbols, k=columns)) for _ in range(rows)),
            TERRAINS,
            walls=frozenset(some_edges(6)),
            obstacles=frozenset(some_edges(6)),
            doors=tuple(Door((edge,), open=dice.random() < 0.5) for edge in some_edges(2)),
        )
        others = [
            creature(
                name=f"other {number}",
                size=dice.choice(["fine", "medium", "large"]),
                side=dice.choice(["party", "foes"]),
                conditions=dice.choice([[], [], ["helpless"]]),
            )
            for number in range(dice.randint(0, 2))
        ]
        cast = [
            with_traits(one, at=poses[0].at)
            for one in (mover, *others)
            if (poses := poses_over(grid, span_of(one), dice.choice(squares)))
        ]
        if cast and cast[0].name == "mover":
            options = Options(dice.choice(list(Cramped))).with_base(dice.choice(list(Base)))
            return Scene(grid, tuple(cast), options)


def scenes(sizes=SMALL + BIG, any_mode=False):
    return st.integers(0, 2**40).map(lambda seed: random_scene(seed, sizes, any_mode))
