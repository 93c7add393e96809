import json

from elbowroom.geometry.poses import pose_of
from page.map.state.aiming import Aiming


def open_scene(table, rows, creatures):
    table.open_text(json.dumps({"format": "elbowroom-scene", "version": 2, "map": rows, "creatures": creatures}))


def test_a_squeezed_ogre_is_never_said_to_be_in_rock(table):
    open_scene(table, ["#.##", "....", "####"], [{"kind": "ogre", "at": "A1"}])
    table.tap("B1")
    assert "Ogre at A2" in table.heading
    table.tap("D2", "D2")
    scene = table.page.scene
    assert f"from A2 to {pose_of(scene.grid, scene.creatures[0]).named}" in scene.log[-1]


def test_taps_take_each_foe_in_a_square_as_the_target(table):
    rats = [{"kind": "rat", "name": f"Rat {number}", "side": "foes", "at": "C1"} for number in (1, 2, 3)]
    open_scene(table, ["...."], [{"kind": "human", "at": "A1"}, *rats])
    table.tap("A1")
    for name in ("Rat 3", "Rat 2", "Rat 1"):
        table.tap("C1")
        assert table.page.scene.by_id(Aiming.of(table.page).foe).name == name


def test_a_colour_chosen_in_the_form_is_on_the_token_and_in_the_file(table):
    table.open_text("F.\n\nF: human")
    table.tap("A1")
    table.press("Change")
    table.choose("Colour", "Teal")
    assert table.tokens[0]["colour"] == "teal"
    assert json.loads(table.downloaded("Save"))["creatures"][0]["colour"] == "teal"
