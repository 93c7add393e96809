"""The tablet, turned round."""

import json
import random
from pathlib import Path

import pytest

from elbowroom.model.squares import Square
from page.imports.actions.opening import open_text
from page.map.actions.scene import undo
from page.map.actions.turns import end_turn
from page.players import permits
from page.sharing.actions.offering import lay_out_page
from page.shell.calls import Call
from page.shell.dispatch import all_actions
from tests.page.browser import Store
from tests.page.table import Table, call_of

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


def test_one_tap_leaves_no_secret_in_any_region_even_of_another_screen():
    table = opened(CRYPT)
    table.go("Tactics")
    table.go("Map")
    table.do(lay_out_page.call())
    table.press("Players")
    assert_no_secret(table)
    table.do(lay_out_page.call())
    assert "Crypt" in table.regions["paper"]
    assert_no_secret(table)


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


@pytest.mark.parametrize("unseen", [{}, {"hidden": False, "conditions": ["invisible"]}])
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


def test_the_game_masters_list_says_whom_the_players_will_not_get():
    table = opened(CRYPT)
    chips = [chip.text for chip in table.panel.all(".chip")]
    assert {"Fighter", "Assassinhidden", "Offmap bossoff the map"} <= set(chips)


def test_they_are_not_sent_to_look_where_there_is_no_more_or_nobody_can_see():
    assert "fades out" not in turned(scene(["..."], FIGHTER, fog=True)).panel.text
    table = turned(scene(["..."], FIGHTER | {"conditions": ["blinded"]}, fog=True))
    assert "fades out" in table.panel.text
    table.tap("A1", "B1")
    assert table.notice == "Nobody can see what is there. Ask the game master to move you."


def test_a_grapple_is_neither_moved_nor_left_without_the_game_master():
    table = turned(scene(["....."] * 2, FIGHTER, lurker("A1", hidden=False, grapples="Fighter")))
    before = table.scene
    table.press("Fighter", "Break free")
    assert table.notice == "Fighter must win a grapple check first. Call the game master."
    table.tap("C1", "C1")
    assert table.notice == "Fighter must win a grapple check first. Call the game master."
    assert table.scene is before


def test_an_unseen_grappler_is_not_dragged_along():
    table = turned(scene(["....."] * 2, FIGHTER, lurker("A1", grapples="Fighter")))
    table.tap("A1", "C1", "C1")
    assert table.notice == "Something holds Fighter. Call the game master."
    assert {one.at for one in table.scene.creatures} == {Square.named("A1")}
    turn_back(table)
    assert table.notice == "Fighter tries to move, but is in a grapple with Lurker."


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
        (
            {"fog": {"sight": 10, "remembered": ["x" * 8]}, "areas": [{"kind": "web", "squares": ["E1", "F1"]}]},
            "something is in the way",
        ),
    ],
)
def test_a_march_stops_short_of_a_secret(secret, noticed):
    table = turned(scene(["........", ".#######"], FIGHTER, CLERIC) | secret)
    table.press("March")
    table.drag("A1", "H1")
    assert (at(table, "Fighter"), at(table, "Cleric")) == ("D1", "C1")
    assert table.notice == f"The march stops: {noticed}. Call the game master."


@pytest.mark.parametrize("marching", [False, True])
def test_a_trap_stops_them_on_its_square_and_shows_its_note(marching):
    table = turned(scene(["......"], FIGHTER, traps=[{"kind": "trap", "squares": ["D1"], "note": "Darts"}]))
    if marching:
        table.press("March")
    table.drag("A1", "F1")
    assert (at(table, "Fighter"), table.notice) == ("D1", "Fighter sets off a trap: Darts. Call the game master.")


def test_a_trap_calls_the_game_master_each_time_that_it_is_set_off():
    table = turned(scene(["......"] * 2, FIGHTER, CLERIC, traps=[{"kind": "trap", "squares": ["D1"], "note": "Darts"}]))
    table.drag("A1", "D1")
    table.drag("D1", "F1")
    table.tap("A2", "D1", "D1")
    assert (at(table, "Cleric"), table.notice) == ("D1", "Cleric sets off a trap: Darts. Call the game master.")


@pytest.mark.parametrize(
    ("d20", "ends", "told"),
    [(1, "D1", "falls 10 ft into a covered pit"), (20, "C1", "opens a covered pit, but keeps out of it")],
)
def test_the_save_against_a_covered_pit_is_rolled_for_them(monkeypatch, d20, ends, told):
    monkeypatch.setattr("elbowroom.play.dice.randint", lambda _, sides: min(d20, sides))
    table = turned(scene(["......"], FIGHTER, traps=[{"kind": "covered pit", "squares": ["D1"]}]))
    table.drag("A1", "F1")
    assert (at(table, "Fighter"), table.notice) == (ends, f"Fighter {told}. Call the game master.")
    turn_back(table)
    assert f"rolls {d20} on Reflex" in table.notice


def test_a_march_in_the_fog_stops_when_a_foe_comes_into_sight():
    fog = {"sight": 10, "remembered": ["x" * 10]}
    table = turned(scene(["." * 10], FIGHTER, lurker("H1", hidden=False), fog=fog))
    table.press("March")
    table.drag("A1", "J1")
    assert table.notice == "The march stops: a foe comes into sight. Call the game master."
    assert (at(table, "Fighter"), len(table.tokens)) == ("F1", 2)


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


@pytest.mark.parametrize(("foe_at", "after_undo"), [("F1", "D1"), ("G1", "A1")])
def test_they_cannot_undo_what_has_shown_them_a_foe(foe_at, after_undo):
    table = turned(scene(["." * 9], FIGHTER, lurker(foe_at, hidden=False), fog={"sight": 10, "remembered": ["x" * 4]}))
    table.drag("A1", "D1")
    table.do(undo.call())
    assert at(table, "Fighter") == after_undo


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
    table.tap("A2", "B2")
    assert "It is not the turn of Cleric." in table.panel.text
    assert "Move to B2" not in table.panel.text
    table.tap("B2")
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


@pytest.mark.parametrize("seed", range(4))
def test_scenes_that_differ_only_in_secrets_answer_the_same_taps_alike(seed):
    fighter, first, _, second = CRYPT["creatures"][:4]
    bare = CRYPT | {
        "map": [row if number not in (1, 2, 3) else "#.....########" for number, row in enumerate(CRYPT["map"])],
        "doors": [{"edges": ["D6 north"]}],
        "creatures": [fighter, first, second | {"name": "Kobold 2"}],
        "labels": [],
        "notes": "",
        "log": [],
    }
    tables, chance = (turned(CRYPT), turned(bare)), random.Random(seed)
    for _ in range(40):
        assert shown(tables[0]) == shown(tables[1])
        buttons = [one for one in tables[0].in_reach.all("button") if "every secret" not in one.label]
        square = chance.choice(
            [Square(chance.randrange(1, 7), chance.randrange(1, 4)), tables[0].scene.creatures[0].at]
        )
        call = chance.choice([call_of(chance.choice(buttons)), Call("shell.tap", [[*square, None]])])
        for table in tables * chance.choice([1, 2]):
            table.gesture(call)
        if "Call the game master" in tables[0].regions["rule-set"]:
            break


def known_floor(table):
    return "".join(table.app.showing.scene.grid.rows).count(".")


def test_they_explore_by_walking_to_the_edge_and_opening_doors():
    doors = [{"edges": ["F1 west"]}]
    table = turned(scene(["." * 9], lurker("G1", hidden=False), FIGHTER, doors=doors, fog={"sight": 10}))
    resets = table.update["board"]["camera_resets"]
    table.tap("A1", "C1", "C1")
    assert (known_floor(table), table.heading) == (5, "Fighter at C1")
    table.tap("E1", "E1")
    assert (known_floor(table), len(table.tokens)) == (5, 1)
    table.tap("F1")
    assert table.notice == "The door is shut. A character beside it can try to open it."
    table.press("Open door")
    assert "Two move actions" in table.panel.text
    assert not table.panel.all("a")
    assert (known_floor(table), len(table.tokens), table.heading) == (7, 2, "Fighter at E1")
    assert (table.overlay["selected"], table.update["board"]["camera_resets"]) == (1, resets)


@pytest.mark.parametrize("marching", [False, True])
@pytest.mark.parametrize(("square", "unknown"), [("D1", "is unexplored"), ("G1", "rock, or has not been seen yet")])
def test_what_is_still_in_the_fog_is_not_called_rock(marching, square, unknown):
    table = turned(scene(["." * 9], FIGHTER, fog={"sight": 10}))
    table.press("March" if marching else "Fighter")
    heading = table.heading
    table.tap(square)
    assert unknown in table.notice
    assert unknown in table.drag("A1", square)["html"]
    assert unknown in table.notice
    assert (table.heading, at(table, "Fighter")) == (heading, "A1")
