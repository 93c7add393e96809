import json
from pathlib import Path

import pytest

from elbowroom import open_scene, read_scene
from elbowroom.formats.maps.imports import Choices
from elbowroom.formats.opening import read_contents
from elbowroom.model.squares import Square

FILES = Path(__file__).parents[2] / "files"


def doors(scene):
    return [[str(edge) for edge in door.edges] for door in scene.grid.doors]


def test_a_watabou_dungeon():
    scene = open_scene(FILES / "cellar.json")
    grid = scene.grid
    assert (scene.title, grid.column_count, grid.row_count, grid.open_count) == ("The Cellar", 18, 9, 82)
    assert doors(scene) == [["N3 west"], ["C6 north"]]
    assert [door.secret for door in grid.doors] == [False, True]
    assert grid.terrain(Square.named("I9")).water == 1
    assert [(str(label.at), label.text) for label in grid.labels] == [("P3", "A dry well.")]


def test_a_watabou_dungeon_at_ten_feet_a_cell_with_stairs():
    text = (FILES / "cellar.json").read_text(encoding="utf-8").replace('"type": 0', '"type": 8')
    source = read_contents(text)
    scene, (left_out,) = source.read(Choices(feet_a_cell=10))
    assert (scene.grid.column_count, "".join(scene.grid.rows).count("w")) == (36, 4)
    assert doors(scene) == [["AA5 west", "AA6 west"], ["E11 north", "F11 north"]]
    assert (str(scene.grid.labels[1].at), scene.grid.labels[1].text) == ("K5", "Stairs down")
    assert left_out.startswith("Stairs are labelled")


@pytest.mark.parametrize(
    ("kind", "x", "edge"), [(6, 1, "D2"), (7, 1, "D2"), (6, -1, "E2"), (1, 1, "E2"), (4, -1, "D2")]
)
def test_secret_and_steel_doors_lie_flush_with_the_room_that_they_lead_from(kind, x, edge):
    rects = [{"x": 0, "y": 0, "w": 3, "h": 3}, {"x": 3, "y": 1, "w": 1, "h": 1}, {"x": 4, "y": 0, "w": 3, "h": 3}]
    door = {"x": 3, "y": 1, "dir": {"x": x, "y": 0}, "type": kind}
    assert doors(read_scene(json.dumps({"rects": rects, "doors": [door]}))) == [[f"{edge} west"]]
