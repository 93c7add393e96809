"""What is typed in the editor, right or wrong, and what Undo then takes back."""

import pytest

from elbowroom import creature
from elbowroom.explain.wiki_tables import markdown
from elbowroom.formats.units import doubtful_readings
from elbowroom.model.lengths import METRE
from page.shell.actions import begin_typing

DEN = "Den\n\nkkk..\nF....\n\nF: human, height 6 ft\nk: kobold, foes"


def type_out(table, field, text):
    table.do(begin_typing.call())
    for length in range(1, len(text) + 1):
        table.fill(field, text[:length])


def names(table):
    return [one.name for one in table.scene.creatures]


def test_undo_takes_back_only_the_last_label(table):
    table.open_text(DEN)
    table.press("Edit", "Label")
    for square in ("D1", "E1", "E2"):
        table.tap(square)
        table.fill("Label", "We")
        table.fill("Label", "Well")
    table.press("Undo")
    assert [(str(label.at), label.text) for label in table.scene.grid.labels] == [("D1", "Well"), ("E1", "Well")]


def test_undo_takes_back_only_the_last_name(table):
    table.open_text(DEN)
    for square, name in (("A1", "Ib"), ("B1", "Ob"), ("C1", "Ub")):
        table.tap(square)
        table.press("Change")
        table.fill("Name", name[0])
        table.fill("Name", name)
        table.press("Deselect")
    table.press("Undo")
    assert names(table) == ["Human", "Ib", "Ob", "Kobold 3"]


def test_a_name_that_is_taken_leaves_the_old_one_and_nothing_to_undo(table):
    table.open_text(DEN)
    table.tap("A2")
    table.press("Change")
    type_out(table, "Name", "Kobold 2")
    assert (names(table)[0], table.value("Name"), table.page.history.past) == ("Human", "Kobold 2", ())
    type_out(table, "Name", "Berrin")
    type_out(table, "Name", "Kobold 1")
    assert names(table)[0] == "Berrin"


def test_a_new_scene_is_asked_for_its_name_and_has_notes(table):
    table.press("Scenes", "New scene")
    type_out(table, "Name of the scene", "Crypt")
    table.fill("Notes", "Damp.\nDark.")
    table.press("Done", "Play")
    assert (table.heading, table.scene.notes) == ("Crypt", "Damp.\nDark.")
    assert "Damp." in table.panel.text


@pytest.mark.parametrize("way", [("Name and notes",), ("Scenes", "More for Den")])
def test_a_scene_whose_name_is_cleared_keeps_the_old_one(table, way):
    table.open_text(DEN)
    table.press(*way)
    for text in ("De", "D", ""):
        table.fill("Name", text)
    assert table.scene.title == "Den"


def test_each_weapon_tapped_is_added_or_taken_back(table):
    table.open_text(DEN)
    table.press("Add", "Elf", "Rapier", "Dagger", "Longbow", "Dagger")
    table.tap("E2")
    assert [weapon.name for weapon in table.scene.creatures[-1].sheet.weapons] == ["rapier", "longbow"]


@pytest.mark.parametrize("tool", ["Room", "Tunnel", "Paint", "Fill"])
def test_nothing_is_drawn_while_the_brush_shows_an_error(table, tool):
    table.open_text(DEN)
    before = table.scene
    table.press("Edit", tool)
    table.fill("Ceiling", "4 fet")
    table.tap("D1", "E1")
    assert (table.scene, "4 fet" in table.notice) == (before, True)
    table.fill("Ceiling", "4 feet")
    table.tap("D1", "E1")
    assert table.scene != before


def test_a_height_of_165_is_asked_about(table):
    table.open_text(DEN)
    table.tap("A2")
    table.press("Change")
    type_out(table, "Height", "165")
    assert ("Is that centimetres?" in table.panel.text, table.selected.sheet.height) == (True, 6)
    table.press("165 cm")
    assert ("centimetres" in table.panel.text, table.selected.sheet.height) == (False, METRE * 165 / 100)
    assert not doubtful_readings(creature("colossal").sheet, "height", "70")


def test_a_name_cannot_turn_round_the_words_after_it(table):
    table.open_text("F..\n\nF: human, named \N{RIGHT-TO-LEFT OVERRIDE}Bob")
    table.tap("A1", "C1", "C1")
    table.press("Log")
    assert table.scene.log[-1].startswith("Bob moves")
    assert "\N{RIGHT-TO-LEFT OVERRIDE}" not in table.dialog.text + table.panel.text


def test_braces_stay_text_in_a_markdown_table():
    assert markdown([["Name"], ["{{x}}"]]).splitlines()[2] == "| &#123;&#123;x&#125;&#125; |"
