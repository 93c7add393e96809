from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom import InputError, creature, distance, read_scene, write_scene
from elbowroom.edit import cast, digging, fittings
from elbowroom.edit.areas import shift_area
from elbowroom.edit.brushes import FEATURES, PASSAGES, ROOMS
from elbowroom.explain.squares import alike, ruling_at, square_words
from elbowroom.formats.creatures.document import with_traits
from elbowroom.model.squares import Box, Direction, Square
from tests.scenes import edges, scenes, sketch

at = Square.named
FOUR_FT = PASSAGES["Goblin tunnel"]


def box(one, other):
    return Box.around([at(one), at(other)])


def test_a_tunnel_spares_the_rooms_it_joins_and_redrawn_it_changes():
    scene = digging.tunnel(sketch("..###.", "..###."), digging.elbow(at("A1"), at("F1")), FOUR_FT)
    assert scene.grid.rows == ("..444.", "..###.")
    scene = digging.tunnel(scene, digging.elbow(at("C1"), at("E1")), {"ceiling": Fraction(2)})
    assert scene.grid.rows == ("..222.", "..###.")
    assert scene.grid.legend.keys() == {".", "2"}


@pytest.mark.parametrize(
    ("width", "rows", "marked"), [(3, 1, 3), (5, 1, None), (8, 2, 8), (10, 2, None), (15, 3, None)]
)
def test_a_wide_tunnel_takes_more_squares(width, rows, marked):
    grid = digging.tunnel(digging.blank_scene(9, 9), [at("E5")], {"width": Fraction(width)}).grid
    assert (grid.open_count, grid.terrain(at("E5")).width) == (rows * rows, marked)


def test_a_brush_leaves_alone_what_it_does_not_name():
    terrain = digging.paint(sketch("4"), [at("A1")], FEATURES["Rubble"]).grid.terrain(at("A1"))
    assert (terrain.ceiling, terrain.difficult) == (4, True)


def test_fill_stops_at_doors_walls_and_other_terrain():
    scene = sketch("....", "..9.", walls=["B1 east", "A2 east", "B2 north"])
    assert digging.fill(scene, at("A1"), FOUR_FT).grid.rows == ("44..", "4.9.")
    scene = fittings.fit_out(sketch("..."), edges(["B1 east"]), "Door")
    assert digging.fill(scene, at("C1"), FOUR_FT).grid.rows == ("..4",)


def test_the_map_grows_every_way_and_carries_all_on_it():
    scene = fittings.set_label(sketch("F+.", walls=["C1 west"]), at("C1"), "Hoard")
    grown = digging.paint(scene, [Square(-2, -1), Square(3, 1)], {})
    assert (grown.grid.column_count, grown.grid.row_count, grown.grid.origin) == (6, 3, (2, 1))
    assert (grown.creatures[0].at, grown.grid.labels[0].at) == (at("C2"), at("E2"))
    assert (grown.grid.walls, set(grown.grid.doors[0].edges)) == (edges(["E2 west"]), edges(["D2 west"]))
    with pytest.raises(InputError, match="the limit is 512 x 512"):
        digging.paint(scene, [Square(-510, 0)], {})


def test_a_creature_left_in_rock_steps_aside_or_leaves_the_map():
    scene = digging.erase(sketch("Fa."), [at("A1")])
    assert scene.creatures[0].at == at("C1")
    assert scene.log[-1] == "F has no room at A1 any more, and is now at C1."
    assert digging.erase(sketch("Fa"), [at("A1")]).creatures[0].at is None


def test_draining_water_or_levelling_a_ledge_brings_creatures_to_the_floor():
    scene = sketch("Wa.L", W="medium, water", L="ledge 20 ft")
    swimmer, climber = with_traits(scene.creatures[-1], below_surface=Fraction(5)), scene.creatures[0]
    scene = replace(scene, creatures=(swimmer, with_traits(climber, at=at("C1"), above_floor=Fraction(10))))
    assert digging.paint(scene, [at("B1")], FOUR_FT).creatures == scene.creatures
    bare = digging.paint(scene, [at("A1"), at("D1")], FEATURES["Bare floor"])
    assert [(one.placement.below_surface, one.placement.above_floor) for one in bare.creatures] == [(0, 0), (0, 0)]


def test_fittings_replace_each_other_and_a_wide_door_is_one_door():
    line = fittings.edges_along([at("B1"), at("B2"), at("B3")])
    walled = fittings.fit_out(sketch("F.", ".."), line, fittings.WALL)
    assert distance(walled, "F", "B1") is None
    doored = fittings.fit_out(walled, line, "Secret door")
    assert (doored.grid.walls, len(doored.grid.doors)) == (frozenset(), 1)
    assert square_words(doored, at("A1")) == "A1: F, no ceiling, secret door to the east."
    assert distance(fittings.fit_out(doored, line, fittings.NOTHING), "F", "B1") == 5
    assert digging.erase(doored, box("A1", "B2").squares()).grid.doors == ()


def test_a_tap_in_a_tunnel_means_the_edge_across_it():
    assert str(fittings.edge_meant(sketch("###", "...").grid, at("A2"), Direction.NORTH)) == "B2 west"


def test_an_area_moves_with_its_doors_and_creatures_and_is_copied_without_creatures():
    scene = sketch("F+####", "4#####")
    moved, where = shift_area(scene, box("A1", "B2"), Square(3, 0), copy=False)
    assert (moved.grid.open_count, moved.grid.rows[1], where) == (3, "###4##", box("D1", "E2"))
    assert (moved.creatures[0].at, [str(door.edges[0]) for door in moved.grid.doors]) == (at("D1"), ["E1 west"])
    copied, _ = shift_area(scene, box("A1", "B2"), Square(3, 0), copy=True)
    assert (copied.grid.open_count, len(copied.grid.doors), copied.creatures) == (6, 2, scene.creatures)


def test_eight_kobolds_are_numbered_and_stay_on_their_side_of_the_wall():
    scene = sketch("......", "......", walls=["E1 east", "E2 east"])
    scene = cast.add_creatures(scene, [creature("kobold")] * 8, at("E1"))
    assert [one.name for one in scene.creatures] == [f"Kobold {number}" for number in range(1, 9)]
    assert len({one.at for one in scene.creatures if one.at.column < 5}) == 8
    assert cast.add_creatures(scene, [scene.creatures[2]], at("F1")).creatures[-1].name == "Kobold 9"
    with pytest.raises(InputError, match="room for only 2 of 3 around F1"):
        cast.add_creatures(scene, [creature("orc")] * 3, at("F1"))
    with pytest.raises(InputError, match="the limit is 500"):
        cast.add_creatures(scene, [creature("orc")] * 493, at("F1"))


def test_who_fits_is_asked_once_for_each_sort():
    scene = sketch("kkF3", k="kobold")
    fits = {name: ruling_at(scene, one, at("D1")).fit for name, one in alike(scene.creatures).items()}
    assert fits == {"F": "low", "Kobold ×2": "open"}


@given(scenes(any_mode=True), st.integers())
def test_any_editing_leaves_nobody_in_rock_and_a_scene_that_loads_equal(scene, seed):
    dice = Random(seed)
    for _ in range(6):
        ends = [Square(dice.randint(-2, 9), dice.randint(-2, 9)) for _ in range(2)]
        path, brush = digging.elbow(*ends), dice.choice([*FEATURES.values(), *PASSAGES.values(), *ROOMS.values()])
        fitting = dice.choice([fittings.WALL, fittings.OBSTACLE, *fittings.DOORS])
        by = Square(dice.randint(-3, 3), dice.randint(-3, 3))
        edit, arguments = dice.choice(
            [
                (digging.paint, (path, brush)),
                (digging.tunnel, (path, brush)),
                (digging.fill, (ends[0], brush)),
                (digging.erase, (path,)),
                (fittings.fit_out, (fittings.edges_along(path), fitting)),
                (lambda *given: shift_area(*given)[0], (Box.around(ends), by, dice.random() < 0.5)),
            ]
        )
        if edit is not fittings.fit_out or any(scene.grid.terrain(s) for edge in arguments[0] for s in edge.between):
            scene = edit(scene, *arguments)
        assert read_scene(write_scene(scene)) == scene
