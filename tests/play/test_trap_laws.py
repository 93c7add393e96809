from dataclasses import replace
from itertools import cycle

from hypothesis import given, settings
from hypothesis import strategies as st

from elbowroom import read_scene
from elbowroom.edit.set_up import as_set_up, played
from elbowroom.formats.scenes.scene_file import write_scene
from elbowroom.geometry.trapped import trap_entered
from elbowroom.model.squares import Box
from elbowroom.model.traps import Trap, TrapKind, without_squares
from elbowroom.model.turn import Goal
from elbowroom.play.dice import Dice, Roll
from elbowroom.search.springing import springing_on
from tests.scenes import one_of, range_of, scenes, take, with_a_partner


def squares_of(grid):
    return Box(0, 0, grid.column_count - 1, grid.row_count - 1).squares()


@st.composite
def trapped_scenes(draw, known_to):
    scene = draw(scenes(any_mode=True) | with_a_partner(scenes()))
    grid, traps = scene.grid, ()
    floor = [square for square in squares_of(grid) if grid.terrain(square)]
    for corner in draw(st.lists(one_of(*floor), min_size=2, max_size=5)):
        side = draw(one_of(0, 1))
        squares = frozenset(filter(grid.terrain, Box(*corner, *corner.moved(side, side)).squares()))
        traps = (*without_squares(traps, squares), Trap(draw(one_of(*TrapKind)), squares, known_to=frozenset(known_to)))
    return replace(scene, grid=replace(grid, traps=traps))


def some_routes(scene):
    within = range_of(scene)
    return [way for square in sorted(within.areas)[::5] for way in within.routes_to(Goal(square))[:1]]


@settings(max_examples=12)
@given(trapped_scenes(["foes"]), one_of(20, 1))
def test_unknown_traps_change_no_range_and_nobody_is_left_on_an_unsprung_one(scene, d20):
    bare = replace(scene, grid=scene.grid.as_known_to("party"))
    assert range_of(scene).areas == range_of(bare).areas
    for way in some_routes(scene):
        after = played(scene, take(way, Dice(cycle([Roll(d20)]))))
        for was, now in zip(scene.creatures, after.creatures, strict=True):
            trap = trap_entered(after, was, now)
            assert trap is None or (trap.sprung and not trap.is_a_pit)
        assert read_scene(write_scene(after)).grid.traps == after.grid.traps
        again = as_set_up(after).grid
        assert again.traps == scene.grid.traps
        assert all(again.terrain(at) == scene.grid.terrain(at) for at in squares_of(again))


@settings(max_examples=12)
@given(trapped_scenes(["party"]))
def test_a_route_steps_on_a_known_trap_only_where_it_ends(scene):
    for way in some_routes(scene):
        met = springing_on(way)
        assert met is None or met.steps == len(way.steps)
