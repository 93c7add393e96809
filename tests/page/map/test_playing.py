from pathlib import Path

FILES = Path(__file__).parents[2] / "files"


def test_three_creatures_in_an_imported_dungeon_with_and_without_a_ceiling(table):
    table.open_file("cellar.json", (FILES / "cellar.json").read_bytes())
    assert "82 open squares, 2 doors." in table.verdict
    table.press("Open it")
    table.press("Play")
    table.add("human", "A8")
    table.press("Change")
    table.fill("Height", "6'")
    table.choose("Armor", "Full plate")
    table.choose("Weapon", "Greatsword")
    table.press("Done")
    assert "20 ft a move" in table.verdict
    table.add("kobold", "A9")
    assert "30 ft a move" in table.verdict
    table.add("ogre", "D2")
    assert "Large, 9 ft 6 in tall, hide armor" in table.panel.text
    assert "30 ft a move" in table.verdict
    table.tap("H3")
    assert "30 of 30 ft for 3 squares, one move. Narrow passage" in table.verdict
    table.press("Move to G3")
    assert "Narrow passage: 15 ft a move" in table.verdict
    table.press("Undo")
    assert table.heading == "Ogre at D2"

    table.press("Ceiling")
    table.press("4 ft")
    table.tap("A9", "G9")
    assert "30 of 30 ft, one move. Room enough" in table.verdict
    table.tap("A8", "A8")
    assert table.verdict == "Low ceiling: 10 ft a move, no Dex to AC, greatsword unusable."
    table.tap("C8")
    assert "20 of 20 ft for 2 squares, one move" in table.verdict
    table.tap("D2", "D2")
    assert "prone, stuck until its hide armor comes off" in table.verdict
    table.press("Take off hide armor")
    assert "prone, 5 ft a move" in table.verdict
    table.tap("C2", "C2")
    assert table.heading == "Ogre at C2"


def test_sides_and_the_rule_set_change_the_verdict(table):
    table.open_text("F.4.\n\nF: human")
    table.press("Add")
    table.pick("goblin")
    table.press("Party", within=table.panel)
    table.tap("B1", "A1", "C1")
    assert "15 of 30 ft for 2 squares, one move. Low ceiling" in table.verdict
    table.press("Rule set")
    table.press("Squeezing")
    table.press("Close")
    assert "10 of 30 ft, one move. Room enough" in table.verdict
