"""A name is only a label: the page holds creatures by id, and typing a name searches nothing."""

import json

import pytest

from page.library.actions.resuming import resume_turn
from page.library.state.versions import BOOKMARK
from page.map.state import intent
from page.plan import screen as plan_screen
from page.shell.routing import Screen
from page.shell.screens import definition_of
from tests.page.table import Table

DEN = "Den\n\n..k..\nF....\n\nF: human, named Aldith\nk: kobold, foes"


@pytest.fixture
def searches(monkeypatch):
    """Each use of a range's areas or routes, and each study of a scene for a plan."""
    begun = []

    class CountedRange(intent.Range):
        def __getattribute__(self, name):
            if name in ("areas", "threatened", "routes_to"):
                begun.append(name)
            return super().__getattribute__(name)

    class CountedStudy(plan_screen.Study):
        def __init__(self, scene):
            begun.append("study")
            super().__init__(scene)

    monkeypatch.setattr(intent, "Range", CountedRange)
    monkeypatch.setattr(plan_screen, "Study", CountedStudy)
    return begun


def type_out(table, text):
    for length in range(1, len(text) + 1):
        table.fill("Name", text[:length])


def test_typing_a_creatures_name_searches_nothing_and_all_that_follows_uses_it(table, searches):
    table.open_text(DEN)
    table.tap("A2")
    table.press("Change")
    painted = table.overlay["range"]
    assert searches
    searches.clear()
    type_out(table, "Berrin")
    assert (searches, table.overlay["range"], table.heading) == ([], painted, "Berrin at A2")
    assert table.tokens[[token["id"] for token in table.tokens].index(table.overlay["selected"])]["mark"][0] == "B"
    table.fill("Speed before armor", "5")
    assert table.overlay["range"] != painted
    table.press("Done")
    table.tap("A1", "A1")
    assert table.scene.log[-1].startswith("Berrin moves")


@pytest.mark.parametrize("screen", ["Map", "Tactics"])
def test_typing_a_scenes_name_searches_nothing_and_the_move_that_was_previewed_keeps_it(table, searches, screen):
    table.open_text(DEN)
    table.tap("A2", "A1")
    table.go(screen)
    table.press("Scenes", "More for Den")
    searches.clear()
    type_out(table, "Lair")
    assert searches == []
    table.press("Close")
    table.go("Map")
    table.press("Move to A1")
    assert (table.scene.title, table.heading) == ("Lair", "Aldith at A1")


@pytest.mark.parametrize("screen", [Screen.MAP, Screen.PLAN, Screen.RULING])
def test_a_view_searches_nothing_and_changes_nothing(table, searches, screen):
    table.tap("M9", "N7")
    table.go(screen)
    searches.clear()
    page, definition = table.page, definition_of(screen)

    def snapshot():
        return repr([vars(page), *(vars(state) for state in page.states.values())])

    before = snapshot()
    definition.regions(page)
    if definition.board:
        definition.board.view(page)
    assert (searches, snapshot()) == ([], before)


def test_a_card_a_role_and_the_turn_follow_a_creature_through_a_rename_and_its_undo(table):
    table.open_text(DEN)
    table.tap("A2", "A1", "A1")
    table.go("Ask")
    table.press("Compare another creature", "Aldith")
    table.go("Tactics")
    table.choose("Who", "Aldith")
    table.go("Ask")
    table.fill("Name", "Berrin", within=table.card("Aldith"))
    for name in ("Berrin", "Aldith"):
        table.go("Tactics")
        assert table.verdict.startswith(f"{name} can get to")
        table.go("Ask")
        assert table.card(name)
        table.go("Map")
        assert table.heading == f"{name} at A1"
        assert "already acted" not in table.panel.text
        table.press("Undo")


def test_a_card_does_not_pass_to_a_newcomer_who_is_given_a_removed_creatures_id(table):
    table.open_text("F..\n\nF: human, named Aldith")
    table.add("orc", "B1")
    removed = table.selected
    table.go("Ask")
    table.press("Compare another creature")
    table.press("Orc", within=table.dialog.all(".choices")[-1])
    table.go("Map")
    table.press("Remove")
    table.add("goblin", "B1")
    assert table.selected.id == removed.id
    table.go("Ask")
    assert [card.label for card in table.region("cards").all("article")] == ["Human", "Kobold"]


def test_a_bookmark_names_creatures_as_the_first_release_did(table, store):
    table.open_text(DEN)
    released = {"sample": None, "selected": "Aldith", "acting": "Aldith", "action": "withdraw", "target": "A1"}
    released |= {"scene": table.library.scene_id, "passage": {"width": "3 ft"}, "cards": ["Kobold", "Gone"]}
    store.heads[BOOKMARK] = json.dumps(released)
    again = Table(store)
    again.do(resume_turn.call())
    assert again.heading == "Aldith at A2"
    assert "Withdraw to A1" in again.panel.text
    again.go("Ask")
    again.fill("Name", "Snik", within=again.card("Kobold"))
    assert again.scene.creature("Snik").side == "foes"
    written = json.loads(store.heads[BOOKMARK])
    assert written.keys() >= released.keys()
    assert (written["selected"], written["cards"]) == ("Aldith", ["Snik"])
