"""A view is kept only if the next visit would come back to it."""

import json

import pytest

from page.library.actions.following import try_saving
from page.library.actions.resuming import resume_turn
from page.library.state.versions import BOOKMARK
from tests.page.table import Table


def basis(table):
    return json.loads(table.app.basis())


def holds(basis, store):
    """As `web/src/opening/early-view.ts` checks it."""
    heads = {key: head for key, head in store.heads.items() if key.startswith(tuple(basis["prefixes"]))}
    return (basis["bookmark"], basis["heads"]) == (store.heads.get(BOOKMARK, ""), heads)


def test_it_holds_after_each_change_and_an_earlier_one_does_not(table, store):
    steps = [
        lambda: table.change("A change that leaves no bookmark."),
        lambda: table.tap("M9"),
        lambda: table.tap("N9", "N9"),
        lambda: table.open_text("F..\n\nF: human"),
        lambda: table.press("Players"),
    ]
    for step in steps:
        before = basis(table)
        assert holds(before, store)
        step()
        assert not holds(before, store)
    assert holds(basis(table), store)


def test_another_tabs_change_breaks_it_until_that_is_followed(table, store):
    table.open_text("F..\n\nF: human")
    before = basis(table)
    Table(store).change("Elsewhere.")
    assert not holds(before, store)
    table.hear_news()
    assert holds(basis(table), store)


def test_it_does_not_hold_for_a_change_that_the_store_refused(table, store):
    table.open_text("F..\n\nF: human")
    table.full = True
    table.change("Lost.")
    assert not holds(basis(table), store)


def test_a_trashed_scene_has_none(table):
    scene_id = table.open("F..\n\nF: human")
    table.library.set_trashed(scene_id, trashed=True)
    table.do(try_saving.call())
    assert basis(table) is None


@pytest.mark.parametrize(
    "take_up",
    [
        lambda table: table.press("Edit"),
        lambda table: (table.tap("M9"), table.press("Edit")),
        lambda table: (table.press("March"), table.tap("K9")),
        lambda table: (table.press("Area"), table.tap("K9")),
        lambda table: table.press("Select several"),
        lambda table: (table.tap("M9", "N9"), table.press("Go via here")),
        lambda table: table.press("Fight", "Roll and start", "Area"),
    ],
)
def test_with_a_tool_in_hand_it_has_the_map_that_the_next_visit_opens(table, store, take_up):
    table.change("Stored.")
    take_up(table)
    mode, reopened = table.map.mode, basis(table)["reopened"]
    assert table.map.mode is mode
    again = Table(store)
    again.do(resume_turn.call())
    assert reopened["regions"] == {name: again.regions[name] for name in reopened["regions"]}
    assert reopened["board"]["overlay"] == again.overlay
    assert "terrain" not in reopened["board"]


def test_a_move_that_is_being_planned_is_kept_as_it_shows(table):
    table.tap("M9", "N9")
    assert "reopened" not in basis(table)
