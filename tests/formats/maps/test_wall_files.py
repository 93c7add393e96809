"""Universal VTT and Foundry files, in and out."""

import json
import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom import read_scene, write_scene
from elbowroom.formats.maps.foundry import read_foundry
from elbowroom.formats.maps.uvtt import read_uvtt, uvtt_document
from elbowroom.formats.maps.wall_plan import MOST_SEGMENTS, Portal
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Door, DoorKind
from tests.formats.maps.test_tracing import grid_of, marks, squares_of
from tests.scenes import edges, scenes, sketch


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


UVTT = {
    "resolution": {"map_origin": {"x": 2.5, "y": 10}, "map_size": {"x": 4, "y": 3}, "pixels_per_grid": 64},
    "line_of_sight": [points((0, 11), (4.5, 11), (4.5, 12)), points((40, 40), (41, 40))],
    "objects_line_of_sight": [points((5, 10.25), (6, 10.5))],
    "portals": [
        {"bounds": points((4.5, 12), (4.5, 13)), "closed": True},
        {"bounds": points((4.5, 11), (6.5, 11)), "closed": False},
        {"bounds": points((50, 2), (50, 3)), "closed": True},
    ],
    "lights": [{}, {}],
}
FOUNDRY = {
    "name": "Cellar",
    "width": 400,
    "height": 250,
    "padding": 0.25,
    "grid": {"type": 1, "size": 100, "distance": 5, "units": "ft"},
    "walls": [
        {"c": [100, 200, 300, 200], "move": 20, "door": 0},
        {"c": [300, 200, 400, 200], "move": 20, "door": 1, "ds": 2},
        {"c": [400, 200, 500, 200], "move": 20, "door": 2, "ds": 1},
        {"c": [100, 100, 300, 300], "move": 0},
    ],
}


def test_a_cropped_universal_vtt_is_clipped_and_says_so():
    plan = read_uvtt(UVTT)
    assert (plan.columns, plan.rows, plan.walls) == (4, 3, ((0, 1, 2, 1), (2, 1, 2, 2)))
    assert plan.furniture == ((2.5, 0.25, 3.5, 0.5),)
    assert plan.portals == (Portal((2, 2, 2, 3), DoorKind.DOOR), Portal((2, 1, 4, 1), DoorKind.WINDOW))
    outside = ("1 wall outside the cropped map", "1 door outside the cropped map")
    assert plan.left_out == (*outside, "2 lights: Elbowroom has no lighting")


def test_another_scale_and_letter_case():
    plan = read_uvtt(json.loads(re.sub(r'"\w+"', lambda key: key[0].upper(), json.dumps(UVTT))), feet_a_cell=10)
    assert (plan.columns, plan.walls[0], plan.picture_box) == (8, (0, 2, 4, 2), (0, 0, 8, 6))


def test_foundry_scenes_old_and_new_read_alike():
    plan = read_foundry(FOUNDRY)
    assert (plan.title, plan.columns, plan.rows, plan.picture_box) == ("Cellar", 4, 3, (0, 0, 4, 2.5))
    assert plan.walls == ((0, 1, 2, 1),)
    assert [(door.locked, door.secret) for door in plan.portals] == [(True, False), (False, True)]
    assert read_foundry(FOUNDRY | {"grid": 100, "gridType": 1, "gridDistance": 5, "gridUnits": "ft."}) == plan


@pytest.mark.parametrize(("distance", "units", "columns"), [(10, "ft", 8), ("10", "ft", 8), (1.5, "m", 4)])
def test_foundry_keeps_its_own_scale(distance, units, columns):
    assert read_foundry(FOUNDRY | {"grid": {"size": 100, "distance": distance, "units": units}}).columns == columns


@pytest.mark.parametrize(("distance", "units"), [(3, "spans"), (6, "mi"), (1, "")])
def test_a_scale_that_fits_no_fight_is_left_out(distance, units):
    plan = read_foundry(FOUNDRY | {"grid": {"size": 100, "distance": distance, "units": units}})
    assert plan.columns == 4
    assert f'Its scale of "{distance}' in plan.left_out[-1]


def test_a_point_may_be_a_pair():
    pairs = re.sub(r'\{"x": ([\d.]+), "y": ([\d.]+)\}', r"[\1, \2]", json.dumps(UVTT))
    assert read_uvtt(json.loads(pairs)) == read_uvtt(UVTT)


@pytest.mark.parametrize(("image", "kept"), [("data:image/png;base64,QU\nJD", "QUJD"), ("maps/cave.png", None)])
def test_only_an_embedded_picture_is_kept(image, kept):
    backdrop = read_scene(write_scene(read_scene(json.dumps(UVTT | {"image": image})))).grid.backdrop
    assert (backdrop and backdrop.image) == kept


@pytest.mark.parametrize(
    ("read", "document", "cause"),
    [
        (read_foundry, FOUNDRY | {"grid": {"type": 2, "size": 100}}, "hex grid"),
        (read_foundry, FOUNDRY | {"grid": 100, "gridType": 4}, "hex grid"),
        (read_foundry, FOUNDRY | {"width": 1_000_000}, "512 x 512"),
        (read_foundry, FOUNDRY | {"walls": [{"c": [0, 0, float("nan"), 1]}]}, "walls.1.c.3"),
        (read_foundry, FOUNDRY | {"walls": [{}] * (MOST_SEGMENTS + 1)}, "limit is 50,000"),
        (read_uvtt, UVTT | {"line_of_sight": [[{}] * 30_000] * 2}, "limit is 50,000"),
        (
            read_foundry,
            FOUNDRY | {"walls": [{"c": [100, 100, 200, 100 + i / 9]} for i in range(1_001)]},
            "A1 are too fine",
        ),
        (read_uvtt, {}, "resolution"),
    ],
)
def test_refusals_name_their_cause(read, document, cause):
    with pytest.raises(InputError, match=cause):
        read(document)


def reopened(scene):
    return grid_of(read_uvtt(json.loads(json.dumps(uvtt_document(scene, 70)))))


def test_an_export_keeps_wide_bent_and_outer_doors():
    scene = sketch("....#.", "....#.", ".#....", "......", walls=["C1 west", "C2 west"])
    doors = {
        Door(tuple(sorted(edges(["C4 north", "D4 north"]))), locked=True),
        Door(tuple(sorted(edges(["F3 north", "F3 west"]))), DoorKind.PORTCULLIS, secret=True),
        Door(tuple(edges(["A1 north"])), DoorKind.WINDOW),
        Door(tuple(edges(["D1 east"]))),
    }
    scene = replace(scene, grid=replace(scene.grid, doors=tuple(doors)))
    grid = reopened(scene)
    assert (grid.rows, grid.walls, set(grid.doors)) == (scene.grid.rows, scene.grid.walls, doors)
    assert points((0, 4), (6, 4)) in uvtt_document(scene, 70)["line_of_sight"]


@given(scenes())
def test_an_export_opens_with_the_same_floor_walls_and_doors(scene):
    floor, grid = squares_of(scene.grid), reopened(scene)
    doors = {edge for door in scene.grid.doors for edge in door.edges if floor.intersection(edge.between)}
    assert (squares_of(grid), marks(grid)) == (floor, set())
    assert {edge for door in grid.doors for edge in door.edges} == doors
    assert grid.walls == {edge for edge in scene.grid.walls if floor.issuperset(edge.between)} - doors


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


JUNK = st.sampled_from([None, True, "", "x", [], {}, [[]], 10**400, 1e-320, float("nan"), float("inf")])
EXPORTED = uvtt_document(sketch("..#", ".+.", "#.#"), 70)


@pytest.mark.parametrize(("read", "document"), [(read_uvtt, UVTT), (read_uvtt, EXPORTED), (read_foundry, FOUNDRY)])
@given(data=st.data())
def test_a_damaged_file_gives_a_map_or_an_input_error(read, document, data):
    damaged = deepcopy(document)
    for _ in range(data.draw(st.integers(1, 2))):
        holder, key = data.draw(st.sampled_from(list(places(damaged))))
        if data.draw(st.booleans()):
            holder[key] = deepcopy(data.draw(JUNK | st.floats() | st.integers(-3, 30)))
        else:
            del holder[key]
    with suppress(InputError):
        plan = read(damaged)
        assert all(0 <= x <= plan.columns and 0 <= y <= plan.rows for x, y, *_ in plan.walls)
        if plan.columns * plan.rows < 100:
            grid_of(plan)
