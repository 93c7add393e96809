import json
from dataclasses import replace

import pytest

from page.library.actions.following import try_saving
from page.map.state.fight import Fight, count_field
from page.second_window.state import Mirror
from page.shell.page import Draft
from tests.page.browser import Store
from tests.page.second_window import SecondWindow
from tests.page.table import Table

HALL = """WF......
...g....
......k.

F: human, named Fighter
W: elf, named Wizard
k: kobold, foes, spear
g: goblin, foes, morningstar, hidden"""
ONE_ROOM = {
    "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 4, "y": 4}, "pixels_per_grid": 50},
    "line_of_sight": [[{"x": x, "y": y} for x, y in ((1, 1), (3, 1), (3, 3), (1, 3), (1, 1))]],
}


def watched(text, ambushed=False):
    table = Table(Store())
    table.open(text)
    cast = tuple(one for one in table.scene.creatures if ambushed or not one.placement.hidden)
    table.page.change(replace(table.scene, creatures=cast))
    return table, SecondWindow(table)


def test_it_shows_a_characters_range_and_route_and_sends_only_what_changes():
    table, window = watched(HALL)
    table.tap("B1", "E1")
    for part in ("range", "route", "target"):
        assert window.catch_up().overlay[part] == table.overlay[part]
    assert len(window.heard) == 2
    assert "terrain" not in window.heard[-1]
    assert "tokens" not in window.heard[-1]
    table.tap("E1")
    assert window.catch_up().board["tokens"] == table.tokens
    assert SecondWindow(table).board == window.board
    table.press("Undo")
    assert window.catch_up().board["tokens"] == table.tokens


def test_a_foes_range_and_route_are_never_shown():
    table, window = watched(HALL)
    table.tap("G3", "D3")
    assert table.overlay["route"]
    assert window.catch_up().overlay.keys() == {"selected"}
    table.carry("G3", "E3")
    assert window.catch_up("G3", "E3").overlay.keys() == {"selected"}


def test_a_drag_is_followed_until_it_is_given_up():
    table, window = watched(HALL)
    glimpse = table.carry("B1", "E2")
    assert window.catch_up("B1", "E2").overlay["route"] == glimpse["route"]
    assert window.catch_up().overlay["route"] is None


def test_a_march_is_followed():
    table, window = watched(HALL)
    table.press("March")
    table.tap("E1")
    assert window.catch_up().overlay["file"] == table.overlay["file"] != []
    glimpse = table.carry("A1", "C3")
    assert window.catch_up("A1", "C3").overlay["route"] == glimpse["route"]


def test_a_hidden_foe_changes_not_one_byte():
    def heard(ambushed):
        table, window = watched(HALL, ambushed)
        for square in ("B1", "F2", "C3"):
            table.tap(square)
            window.catch_up()
        table.carry("B1", "D2")
        window.catch_up("B1", "D2")
        table.press("March")
        table.tap("F2")
        return window.catch_up().heard

    assert heard(ambushed=True) == heard(ambushed=False)


def test_a_hidden_foes_turn_looks_like_the_next_one():
    def shown(ambushed):
        table, _ = watched(HALL, ambushed)
        table.press("Start a fight")
        counts = {"Fighter": "10", "Wizard": "5", "Kobold": "1", "Goblin": "20"}
        for entrant in Fight.of(table.page).entrants(table.page):
            table.page.drafts[count_field(entrant)] = Draft(counts[entrant.members[0].name])
        table.press("Roll and start")
        return table, SecondWindow(table)

    (table, window), (_, plain) = shown(ambushed=True), shown(ambushed=False)
    assert table.selected.placement.hidden
    assert window.turn["name"] == "Fighter"
    table.press("End turn")
    assert window.catch_up().heard == plain.heard


def test_a_tap_on_what_the_party_takes_for_rock_leaves_no_mark():
    table, window = watched("F.#.\n\nF: human")
    table.tap("A1", "C1")
    assert window.catch_up().overlay["target"] is None


@pytest.mark.parametrize("leave", [lambda table: table.press("Edit"), lambda table: table.go("Tactics")])
def test_it_holds_its_picture_while_the_game_master_prepares(leave):
    table, window = watched(HALL)
    tokens = window.board["tokens"]
    leave(table)
    table.page.change(replace(table.scene, creatures=table.scene.creatures[:1]))
    table.do(try_saving.call())
    assert window.catch_up().paused
    assert (window.board["tokens"], window.overlay) == (tokens, {})
    assert SecondWindow(table).board == window.board
    table.go("Map")
    table.press("Play")
    assert len(window.catch_up().board["tokens"]) == 1
    assert not window.paused


def test_an_imports_preview_is_not_shown():
    table, window = watched(HALL)
    terrain = window.board["terrain"]
    table.open_file("cave.dd2vtt", json.dumps(ONE_ROOM).encode())
    assert "Preview" in table.regions["tools"]
    assert window.catch_up().paused
    assert window.board["terrain"] == terrain


def test_with_no_window_nothing_is_projected(table, monkeypatch):
    monkeypatch.setattr(Mirror, "__init__", lambda *_: pytest.fail("it was projected"))
    table.open(HALL)
    table.tap("B1", "E1", "E1")
    table.press("Deselect", "Second window")
    assert table.effects("OpenSecondWindow")
