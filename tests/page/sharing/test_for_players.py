"""Whatever the page gives out for players tells nothing that the party cannot see."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elbowroom.explain.wiki_pages import Dialect
from elbowroom.play import secrets
from page.sharing.actions.offering import lay_out_page
from tests.lairs import lair
from tests.page.browser import Store
from tests.page.table import Table

HOW_TO_CUT = re.compile(r"(?<=@picture:)[\w-]+~[\d.]+,[\d.]+,[\d.]+,[\d.]+,")
"""The browser puts the cut picture in place of the mark that this begins. `e2e/` holds that to the law."""


def sharing(scene):
    table = Table(Store())
    table.page.open(scene)
    table.press("Share")
    table.tick("For players")
    return table


def given_out(scene):
    table, made = sharing(scene), {}

    def download(*buttons):
        for button in buttons:
            table.press(button)
            ((name, text),) = ((each["name"], each["text"]) for each in table.effects("Download"))
            made[len(made), button] = name, HOW_TO_CUT.sub("", text)

    for tab in ("Link", "Embed", "Editable sketch", "No frames", "Picture"):
        table.press(tab)
        made[tab] = table.regions["dialog-body"]
    download("SVG", "PNG")
    table.press("Export")
    made["Export"] = table.regions["dialog-body"]
    download("Scene file", "Sketch", "Cast as CSV", "PNG", "Universal VTT")
    table.press("Wiki")
    for dialect in Dialect:
        table.press(dialect.value)
        made[dialect] = table.field("Page").text
    download("Download the map")
    table.press("Print")
    for button in ("Print the map", "Print at one inch a square"):
        table.press(button)
        made[button] = table.regions["paper"]
    table.press("Close")
    table.do(lay_out_page.call())
    made["the browser's Print"] = table.regions["paper"]
    table.go("Plan")
    table.press("Handout", "Print")
    made["Handout"] = table.regions["paper"], table.field("Markdown table").text, table.field("Wikitext table").text
    return made


@pytest.mark.parametrize("fog", [False, True])
@settings(max_examples=max(settings().max_examples // 20, 1))
@given(seen=st.integers(0, 10**6), secret=st.integers(0, 10**6))
def test_what_the_party_cannot_see_changes_not_one_byte(fog, seen, secret):
    one, other = (given_out(lair(seen, secret + step, fog)) for step in (0, 1))
    assert [output for output in one if one[output] != other[output]] == []


def test_the_law_catches_a_leak_in_every_output(monkeypatch):
    honest = given_out(lair(0, 1, fog=False))
    monkeypatch.setattr(secrets, "_could_be_seen", lambda one, _: one.at is not None)
    monkeypatch.setattr(secrets, "known_map", lambda grid, _: grid)
    leaky = given_out(lair(0, 1, fog=False))
    assert [output for output in honest if honest[output] == leaky[output]] == []


def test_the_choice_outlasts_a_reload(store, table):
    for is_ticked in (True, False):
        table.press("Share")
        table.tick("For players")
        table = Table(store)
        table.press("Share")
        assert ("checked" in table.field("For players").attributes) is is_ticked
        table.press("Close")


def test_the_dialog_says_what_the_players_get():
    assert "the whole map and its creatures, as the fog of war is off" in sharing(lair(0, 0, fog=False)).showing
    table = sharing(lair(0, 0, fog=True))
    assert "the squares that they have seen, and the creatures in their sight now" in table.showing
    assert "it holds all that the players get" in table.showing
    table.tick("For players")
    assert "your secrets are shared too" in table.showing
    assert "it holds everything" in table.showing
