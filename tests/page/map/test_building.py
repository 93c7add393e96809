from elbowroom.model.squares import Square

PARTY = [
    ("Human", "6′", "Full plate", "Greatsword", "C3"),
    ("Dwarf", "4′2″", "Scale mail", "Heavy mace", "D3"),
    ("Elf", "5′3″", "Leather", "Longbow", "C5"),
    ("Halfling", "3′2″", "Chain shirt", "Rapier", "D5"),
]


def test_a_warren_is_drawn_in_sixty_gestures_and_played(table):
    table.press("Scenes", "New scene", "Done")
    table.stroke("B2", "H7")
    table.stroke("B13", "G18")
    table.press("Kobold den")
    for corners in (("M2", "R6"), ("W3", "AC9"), ("O12", "V18")):
        table.stroke(*corners)
    table.press("Tunnel")
    table.stroke("D7", "D13")
    table.press("Kobold run")
    table.stroke("H4", "M4")
    table.stroke("R4", "W4")
    table.press("Squeeze")
    table.stroke("P6", "P12")
    table.stroke("G15", "O15")
    table.press("Door")
    table.tap("D8", "V4")
    table.press("Paint", "Pit")
    table.tap("R15")
    table.press("Add", "8", "Kobold", "All at once")
    table.tap("P4")
    for *choices, square in PARTY:
        table.press("Add", *choices)
        table.tap(square)
    table.press("Play")
    assert table.gestures <= 60

    scene = table.scene
    grid = scene.grid
    assert (grid.column_count, grid.row_count, len(grid.doors), len(scene.creatures)) == (30, 20, 2, 12)
    passages = [grid.terrain(Square.named(at)) for at in ("D10", "J4", "P9")]
    assert [(each.width and each.width * 12, each.ceiling) for each in passages] == [(None, 10), (None, 2.5), (20, 6)]
    assert grid.terrain(Square.named("R15")).elevation == -10
    table.tap("C3", "I4")
    assert "full plate" in table.panel.text
    assert "Cannot reach I4" in table.verdict
    table.tap("O4", "O4", "J4")
    assert "25 of 30 ft, one move. Room enough" in table.verdict
    table.tap("J4")
    assert "at J4" in table.heading


def test_the_party_is_kept_for_any_scene_with_its_gear_on_and_gear_changes_in_two_taps(table):
    table.tap("M9")
    table.press("Switch to short sword")
    table.tap("M11")
    table.press("Take off scale mail")
    assert table.selected.sheet.armor_off
    table.press("Deselect", "Keep this party", "Keep")
    table.open_text("....")
    table.press("Add", "Party")
    assert "Fighter, Rogue, Cleric" in table.panel.text
    table.tap("A1")
    table.press("Add")
    table.pick("600 kobolds")
    assert "603 creatures, and the limit is 500" in table.notice
    table.press("Close")
    table.tap("B1")
    table.press("Duplicate")
    table.tap("D1")
    fighter, _, cleric, twin = table.scene.creatures
    assert (fighter.sheet.weapons[0].name, cleric.sheet.armor_off, twin.name) == ("short sword", False, "Rogue 2")
