"""A view is kept only if the next visit would come back to it."""

import json

from page.library.actions.following import try_saving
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
