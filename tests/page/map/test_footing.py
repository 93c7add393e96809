"""Building with Balance, and creatures that walk on ceilings."""

import pytest

from elbowroom import read_scene
from elbowroom.explain.verdict import terrain_words
from elbowroom.formats.scenes.links import read_scene_link, scene_fragment
from elbowroom.formats.scenes.scene_file import write_scene
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.model.squares import Square

A1 = Square(0, 0)


@pytest.mark.parametrize(
    ("preset", "dc"),
    [("Ledge 7 to 12 in wide", 10), ("Ledge 2 to 6 in wide", 15), ("Ledge under 2 in wide", 20), ("Grease", 10)],
)
def test_a_preset_paints_a_balance_dc_and_keeps_the_rest(table, preset, dc):
    table.open_text("44")
    table.press("Edit", "Paint", preset)
    chosen = [
        one.label for one in table.panel.one(".presets").all("button") if one.attributes["aria-pressed"] == "true"
    ]
    assert chosen == [preset]
    table.stroke("A1", "B1")
    terrain = table.scene.grid.terrain(A1)
    assert (terrain.balance_dc, terrain.ceiling) == (dc, 4)
    assert f"Balance DC {dc}" in terrain_words(terrain)


@pytest.mark.parametrize(("typed", "dc"), [("17", 17), ("none", None)])
def test_a_balance_dc_is_typed_or_cleared(table, typed, dc):
    table.open_text("gg\n\ng: grease")
    table.press("Edit", "Paint")
    table.fill("Balance DC", typed)
    table.stroke("A1", "B1")
    assert table.scene.grid.terrain(A1).balance_dc == dc


def test_the_form_sets_walking_on_ceilings_and_ranks_in_balance(table):
    table.open_text("F.\n\nF: human")
    table.tap("A1")
    table.press("Change")
    table.tick("Walks on ceilings")
    table.fill("Balance ranks", "6")
    assert (table.selected.sheet.walks_ceilings, table.selected.sheet.skills.balance) == (True, 6)


@pytest.mark.parametrize(
    "round_trip",
    [
        lambda scene: read_scene(write_scene(scene)),
        lambda scene: read_scene_link(scene_fragment(scene)),
        lambda scene: read_scene(write_sketch(scene).text),
    ],
    ids=["file", "link", "sketch"],
)
def test_every_format_keeps_them(round_trip):
    scene = round_trip(read_scene("Fb\n\nF: human, walks ceilings, balance 5 ranks, grease\nb: balance DC 17"))
    (one,) = scene.creatures
    assert [scene.grid.terrain(at).balance_dc for at in (A1, Square(1, 0))] == [10, 17]
    assert (one.sheet.walks_ceilings, one.sheet.skills.balance) == (True, 5)
