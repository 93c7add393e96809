"""The tablet, turned round."""

import json
from pathlib import Path

import pytest

from page.imports.actions.opening import open_text
from page.map.actions.scene import undo
from page.map.actions.turns import end_turn
from page.players import permits
from page.shell.calls import Call
from page.shell.dispatch import all_actions
from tests.page.browser import Store
from tests.page.table import Table

CRYPT = json.loads((Path(__file__).parent / "crypt.json").read_text())
SECRETS = ("vampire", "Gold", "Assassin", "assassin", "mage", "Vault", "Offmap", "Traitor", "Kobold 3", "secret door")
FIGHTER = {"kind": "human", "name": "Fighter", "at": "A1", "weapons": ["longsword"]}
CLERIC = {"kind": "human", "name": "Cleric", "at": "A2"}


def lurker(at, **more):
    return {"kind": "orc", "name": "Lurker", "side": "foes", "at": at, "hidden": True} | more


def scene(rows, *creatures, **more):
    return {"format": "elbowroom-scene", "version": 2, "map": rows, "creatures": list(creatures)} | more


def opened(document):
    table = Table(Store())
    table.open(json.dumps(document))
    return table


def turned(document):
    table = opened(document)
    table.press("Players")
    return table


def turn_back(table):
    table.press("ame master", "Show every secret")


def at(table, name):
    return str(table.scene.creature(name).at)


def shown(table):
    """All of the last update that is not for the store."""
    return json.dumps({key: value for key, value in table.update.items() if key != "transactions"})


def assert_no_secret(table):
    everything = shown(table) + json.dumps([table.regions, table.tokens])
    assert table.update["for_players"]
    assert [secret for secret in SECRETS if secret in everything] == []


def test_no_other_action_does_anything():
    table = turned(CRYPT)
    before, names = table.scene, {action.name for action in all_actions()}
    assert names >= permits._ACTIONS | permits.BACKSTAGE
    for name in sorted(names - permits._ACTIONS - permits.BACKSTAGE):
        table.do(Call(name, ["LOG"]))
        assert (table.update["screen"], table.update["dialog"], table.update["effects"]) == ("map", False, [])
        assert_no_secret(table)
    table.do(open_text.call("F.."))
    assert table.notice == "Links and files cannot be opened in the players' view."
    assert table.scene is before


def test_a_fault_stays_in_the_players_view(monkeypatch):
    table = turned(CRYPT)
    monkeypatch.setattr("page.players.screen.tap_as_a_player", None)
    table.do(Call("shell.tap", [[1, 1, None]]), faults=True)
    assert_no_secret(table)


@pytest.mark.parametrize("unseen", [{}])
def test_a_foe_is_found_by_walking_into_it(unseen):
    table = turned(scene(["......"], FIGHTER, lurker("D1", **unseen)))
    table.tap("A1", "F1")
    assert "Provokes" not in table.panel.text
    table.tap("F1")
    assert at(table, "Fighter") == "C1"
    assert table.notice == "Fighter stops at C1: something is in the way. Call the game master."
    assert "Lurker" not in shown(table)
    table.do(undo.call())
    assert at(table, "Fighter") == "C1"

    table = Table(table.store)
    turn_back(table)
    assert table.notice == "Fighter moves from A1 to C1 (10 ft). Lurker blocks the way at D1."


def test_an_unseen_attack_stops_the_move_once_and_only_the_game_master_hears_whose():
    table = turned(scene(["......", "###.##"], FIGHTER, lurker("D2")))
    table.drag("A1", "F1")
    assert table.notice == "Fighter stops at D1: something happens. Call the game master."
    table.drag("D1", "F1")
    assert (at(table, "Fighter"), table.notice) == ("F1", None)
    turn_back(table)
    assert table.notice.endswith("Fighter provokes Lurker at D1.")


def test_doors_open_unless_they_are_locked():
    doors = [{"edges": ["B1 west"], "locked": True}, {"edges": ["A2 north"]}]
    table = turned(scene(["..", ".#"], FIGHTER, doors=doors))
    table.tap("A1")
    table.press("Open door, B1")
    assert table.notice == "The door is locked. Call the game master."
    table.press("Open door, A2")
    assert [door.open for door in table.scene.grid.doors] == [False, True]


@pytest.mark.parametrize(
    ("secret", "noticed"),
    [
        ({"creatures": [FIGHTER, CLERIC, lurker("E1")]}, "something is in the way"),
        ({"doors": [{"edges": ["E1 west"], "locked": True}]}, "the door is locked"),
    ],
)
def test_a_march_stops_short_of_a_secret(secret, noticed):
    table = turned(scene(["........", ".#######"], FIGHTER, CLERIC) | secret)
    table.press("March")
    table.drag("A1", "H1")
    assert (at(table, "Fighter"), at(table, "Cleric")) == ("D1", "C1")
    assert table.notice == f"The march stops: {noticed}. Call the game master."


def test_undo_takes_back_their_own_moves_and_no_more():
    table = opened(scene(["......"], FIGHTER))
    table.drag("A1", "B1")
    table.press("Players")
    table.drag("B1", "C1")
    table.press("Undo")
    table.do(undo.call())
    assert at(table, "Fighter") == "B1"
    table.press("Redo")
    assert at(table, "Fighter") == "C1"


def test_a_foe_can_be_neither_moved_nor_sized_up():
    table = turned(scene(["......"], FIGHTER, lurker("D1", hidden=False)))
    table.tap("A1", "D1")
    assert table.panel.text.endswith("MediumThe game master plays this one.")
    assert not table.overlay.get("range")
    table.tap("E1", "E1")
    table.drag("D1", "E1")
    assert at(table, "Lurker") == "D1"


def fighting(document, **counts):
    table = opened(document)
    table.press("Start a fight")
    for name, count in counts.items():
        table.fill(f"Initiative of {name}", str(count))
    table.press("Roll and start", "Players")
    return table


def test_they_take_only_their_own_turns_and_wait_for_one_that_is_unseen():
    table = fighting(scene(["......"] * 2, FIGHTER, CLERIC, lurker("F1")), Fighter=20, Lurker=15, Cleric=10)
    table.tap("A2", "B2", "B2")
    assert (at(table, "Cleric"), table.notice) == ("A2", "It is not the turn of Cleric.")
    table.tap("A1", "B1")
    table.press("Move and end turn")
    assert (at(table, "Fighter"), table.heading) == ("B1", "Cleric at A2")
    table.do(end_turn.call())
    assert table.notice == "Play waits. Call the game master."
    turn_back(table)
    assert table.heading == "Lurker at F1"


def test_a_reload_and_another_tabs_change_stay_in_the_players_view():
    other = opened(CRYPT)
    table = Table(other.store)
    table.press("Players")
    other.drag("F5", "E5")
    table.hear_news()
    assert (at(table, "Assassin"), table.notice, table.update["regions"]) == ("E5", None, {})
    table.do(undo.call())
    assert at(table, "Assassin") == "E5"
    table.drag("B2", "C2")
    table.press("ame master", "Stay here")

    table.store.heads["place/1"] = json.dumps(json.loads(table.store.heads["place/1"]) | {"faces_the_players": True})
    table = Table(table.store, screen="plan")
    assert_no_secret(table)
    assert at(table, "Fighter") == "C2"
