"""The fog of war, as the game master and the players use it."""

import json

import pytest

from elbowroom import read_scene, write_scene
from elbowroom.geometry.sight import squares_remembered
from elbowroom.model.squares import Square
from page.map.actions.building import stroke
from page.map.actions.scene import redo, undo
from tests.page.table import Table

LAIR = """
#############
#F.....######
#G.###.##...#
######.+....#
######.##..k#
######.######
#....#.######
#....+.######
#....########
#############

F: human, named Fighter
G: human, named Guide
k: kobold, foes, named Kobold
"""
CORNER = """
F.G.....###
#######.###
#######.###
#######.###
#######.###
#######...k
#######.###
#######.###
#######.###
#######.###

F: human, named Fighter
G: human, named Guide
k: kobold, foes, named Kobold
"""
# The side passage can be seen down only on the way past it.
PASSING = "F........\n####.####\n####.####\n####.####\n\nF: human, named Fighter"


def fogged(table, text):
    table.open(text)
    table.press("Fog of war", "On", "Close")
    return table


def knows(table, *names):
    known = set(map(str, squares_remembered(table.scene)))
    return [name for name in names if name in known]


def at(table, name):
    return str(table.scene.creature(name).at)


def test_fog_is_off_until_it_is_asked_for(table):
    table.open(PASSING)
    table.tap("A1", "I1", "I1")
    assert (at(table, "Fighter"), table.scene.fog) == ("I1", None)
    assert "fog" not in json.loads(write_scene(table.scene))


@pytest.mark.parametrize("for_players", [False, True])
@pytest.mark.parametrize("marches", [False, True])
def test_the_party_remembers_what_it_saw_along_the_way(table, for_players, marches):
    fogged(table, PASSING)
    assert knows(table, "I1", "E4") == ["I1"]
    table.press(*["Players"] * for_players, *["March"] * marches)
    table.tap(*["A1"] * (not marches), "I1", "I1")
    assert (at(table, "Fighter"), knows(table, "E4")) == ("I1", ["E4"])
    table.do(undo.call())
    assert (at(table, "Fighter"), knows(table, "E4")) == ("A1", [])
    table.do(redo.call())
    assert knows(table, "E4") == ["E4"]


def test_what_is_remembered_is_saved_and_reloaded_and_a_reset_forgets_it(table, store):
    fogged(table, PASSING).tap("A1", "I1", "I1")
    assert read_scene(write_scene(table.scene)).fog == table.scene.fog
    again = Table(store)
    assert again.scene.fog == table.scene.fog
    again.press("Reset encounter")
    assert (at(again, "Fighter"), knows(again, "I1", "E4")) == ("A1", ["I1"])


def test_a_move_by_the_game_master_uncovers_the_way(table):
    fogged(table, PASSING.replace("human", "human, speed 10")).tap("A1", "I1")
    table.press("Move anyway")
    assert (at(table, "Fighter"), knows(table, "E4")) == ("I1", ["E4"])


def test_one_that_is_pushed_sees_along_the_way(table):
    fogged(table, "OF.......\n###.#####\n###.#####\n###.#####\n\nF: human, named Fighter\nO: orc, foes, named Orc")
    assert not knows(table, "D4")
    table.tap("A1", "B1")
    table.press("Bull rush Fighter")
    table.press("Wins by 20 or more")
    assert (at(table, "Fighter"), knows(table, "D4")) == ("G1", ["D4"])


def test_one_of_the_party_that_is_hidden_from_the_players_uncovers_nothing(table):
    fogged(table, PASSING.replace("human", "human, hidden")).tap("A1", "I1", "I1")
    assert (at(table, "Fighter"), knows(table, "A1", "I1", "E4")) == ("I1", [])


def test_an_opened_door_shows_the_room_and_shutting_it_hides_only_the_foe(table):
    fogged(table, LAIR).tap("B2", "G4", "G4")
    table.press("Next round")
    assert not knows(table, "J4")
    table.press("Open door")
    assert knows(table, "J4", "L5") == ["J4", "L5"]
    assert table.update["board"]["fog"]["unseen"] == []
    table.press("Close door")
    assert knows(table, "J4", "L5") == ["J4", "L5"]
    assert table.update["board"]["fog"]["unseen"] == [table.scene.creature("Kobold").id]


def test_a_tap_uncovers_a_room_and_another_covers_it(table):
    fogged(table, LAIR).press("Fog of war")
    table.tap("C8")
    assert (table.notice, knows(table, "B7", "E9", "J4")) == ("Uncovered the room at C8.", ["B7", "E9"])
    table.tap("B7")
    assert not knows(table, "B7", "E9")
    table.do(undo.call())
    assert knows(table, "B7")
    table.press("Cover the whole map")
    assert knows(table, "B2", "B7") == ["B2"]


def test_a_room_that_was_uncovered_before_play_is_part_of_the_set_up(table):
    fogged(table, LAIR).press("Fog of war")
    table.tap("C8")
    table.press("Close")
    table.tap("B2", "G4", "G4")
    table.press("Deselect", "Reset encounter")
    assert knows(table, "C8", "G7") == ["C8"]


def test_the_sight_distance_is_chosen_or_typed(table):
    table.open("F" + "." * 30 + "\n\nF: human")
    table.press("Fog of war", "On", "20 ft")
    assert knows(table, "E1", "F1") == ["E1"]
    table.fill("Another distance", "100")
    assert not knows(table, "F1")
    table.press("Set")
    assert knows(table, "U1", "V1") == ["U1"]
    table.fill("Another distance", "2000")
    table.press("Set")
    assert table.scene.fog.sight_ft == 100


def test_a_march_stops_when_a_foe_comes_into_sight(table):
    fogged(table, CORNER).press("March")
    table.drag("C1", "H10")
    assert at(table, "Guide") == "H5"
    assert table.verdict.startswith("Kobold at K6 comes into sight.")
    assert not knows(table, "A10")
    table.press("March on")
    assert at(table, "Guide") == "H10"


def test_a_march_stops_at_what_is_behind_a_door_that_it_opens(table):
    fogged(table, "F..+......k\n\nF: human, named Fighter\nk: kobold, foes, named Kobold").press("March")
    table.drag("A1", "H1")
    assert (at(table, "Fighter"), table.scene.grid.doors[0].open) == ("D1", True)
    assert table.verdict.startswith("Kobold at K1 comes into sight.")


def test_a_march_does_not_go_on_if_unlocking_a_door_shows_a_foe(table):
    text = "F..L......k\n\nL: locked door west\nF: human, named Fighter\nk: kobold, foes, named Kobold"
    fogged(table, text).press("March")
    table.tap("H1", "H1")
    table.press("nlock")
    assert at(table, "Fighter") == "C1"
    assert table.notice.endswith("Kobold at K1 comes into sight. The march stops.")
    table.tap("H1")
    assert at(table, "Fighter") == "H1"


def test_a_hidden_foe_stops_no_march(table):
    fogged(table, CORNER.replace("foes", "foes, hidden")).press("March")
    table.drag("C1", "H10")
    assert at(table, "Guide") == "H10"


def test_the_players_march_stops_where_the_game_masters_would(table):
    fogged(table, CORNER).press("Fog of war")
    table.tap("H10")
    table.press("Close", "Players", "March")
    assert "kobold" not in json.dumps([table.regions, table.tokens]).lower()
    table.drag("C1", "H10")
    assert at(table, "Guide") == "H5"
    assert table.notice == "The march stops: a foe comes into sight. Call the game master."
    assert [token["mark"] for token in table.tokens] == ["Fi", "Gu", "Ko"]
    table.press("ame master", "Show every secret")
    assert "Kobold at K6 comes into sight." in table.notice


def test_digging_past_the_edge_takes_the_memory_along_and_uncovers_nothing(table):
    fogged(table, PASSING).tap("A1", "I1", "I1")
    before = table.scene
    table.press("Edit")
    table.gesture(stroke.call([Square(0, 0), Square(-1, 0), Square(-2, 0)]))
    shift = table.scene.creature("Fighter").at.column - 8, table.scene.creature("Fighter").at.row
    assert shift != (0, 0)
    assert table.scene.fog == before.fog.moved(*shift)
    assert table.scene.set_up.remembered == before.set_up.remembered.moved(*shift)
