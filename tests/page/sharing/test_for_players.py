"""Whatever the page gives out for players tells nothing that the party cannot see."""

import re
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from elbowroom import read_scene, write_scene
from elbowroom.explain.wiki_pages import Dialect
from elbowroom.model.fog import Fog
from elbowroom.model.grid import Door
from elbowroom.model.square_sets import SquareSet
from elbowroom.model.squares import Box
from elbowroom.play import secrets
from page.sharing.actions.offering import lay_out_page
from tests.lairs import lair
from tests.page.browser import Store
from tests.page.table import Table
from tests.scenes import edges, sketch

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
    table.go("Tactics")
    table.press("Handout", "Print")
    made["Handout"] = table.regions["paper"], table.field("Markdown table").text, table.field("Wikitext table").text
    return made


@pytest.mark.parametrize("fog", [False, True])
@settings(max_examples=max(settings().max_examples // 15, 1))
@given(seen=st.integers(0, 10**6), secret=st.integers(0, 10**6))
@example(seen=48, secret=0)
def test_what_the_party_cannot_see_changes_not_one_byte(fog, seen, secret):
    one, other = (given_out(lair(seen, secret + step, fog)) for step in (0, 1))
    assert [output for output in one if one[output] != other[output]] == []


def test_the_law_catches_a_leak_in_every_output(monkeypatch):
    honest = given_out(lair(0, 1, fog=False))
    monkeypatch.setattr(secrets, "_could_be_seen", lambda one, _: one.at is not None)
    monkeypatch.setattr(secrets, "known_map", lambda grid, _: grid)
    leaky = given_out(lair(0, 1, fog=False))
    assert [output for output in honest if honest[output] == leaky[output]] == []


def test_the_players_files_are_named_apart_from_the_game_masters():
    table = sharing(replace(lair(0, 1, fog=False), title="Crypt"))
    table.press("Export")
    names = []
    for button in ("Scene file", "Sketch", "Cast as CSV", "PNG", "Universal VTT", "Picture", "SVG"):
        table.press(button)
        names += [each["name"] for each in table.effects("Download")]
    assert names == [f"players-crypt.{ending}" for ending in ("elbowroom.json", "txt", "csv", "png", "dd2vtt", "svg")]


def test_the_choice_outlasts_a_reload(store, table):
    for is_ticked in (True, False):
        table.press("Share")
        table.tick("For players")
        table = Table(store)
        table.press("Share")
        assert ("checked" in table.field("For players").attributes) is is_ticked
        table.press("Close")


def test_the_dialog_says_what_the_players_get():
    assert (
        "Fog of war is off, so they get the title, the map and its creatures" in sharing(lair(0, 0, fog=False)).showing
    )
    table = sharing(lair(0, 0, fog=True))
    assert "the squares that they have seen, and the creatures in their sight now" in table.showing
    assert "it holds all that the players get" in table.showing
    table.tick("For players")
    assert "your secrets are shared too" in table.showing
    assert "it holds everything" in table.showing


def corridor(table, **door):
    """The party remembers all of it, and sees 10 ft. There is a door at F1 west."""
    scene = sketch("F......")
    grid = replace(scene.grid, doors=(Door(tuple(edges(["F1 west"])), **door),))
    table.page.open(replace(scene, grid=grid, fog=Fog(10, SquareSet(Box(0, 0, 6, 0).squares()))))


def swing_the_door(table):
    (door,) = table.scene.grid.doors
    table.page.play(replace(table.scene, grid=replace(table.scene.grid, doors=(Door(door.edges, open=not door.open),))))


@pytest.mark.parametrize("swings", [1, 2, 3])
@pytest.mark.parametrize("door", [{}, {"open": True}, {"secret": True}], ids=str)
def test_a_door_that_changes_out_of_sight_stays_as_last_seen(table, door, swings):
    corridor(table, **door)
    before = write_scene(secrets.for_players(table.scene))
    for _ in range(swings):
        swing_the_door(table)
    assert write_scene(secrets.for_players(read_scene(write_scene(table.scene)))) == before
    table.tap("A1", "D1", "D1")
    table.tap("A1", "A1")
    assert str(table.scene.creatures[0].at) == "A1"
    assert secrets.for_players(table.scene).grid.doors == table.scene.grid.doors


def test_players_who_count_on_a_door_that_has_been_shut_stop_at_it(table):
    corridor(table, open=True)
    swing_the_door(table)
    table.press("Players")
    table.tap("A1", "G1", "G1")
    assert str(table.scene.creatures[0].at) == "E1"
