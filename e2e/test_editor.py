import pytest
from playwright.sync_api import expect

from elbowroom.model.squares import Square

pytestmark = pytest.mark.usefixtures("on_the_map")
PARTY = [
    ("Human", "6′", "Full plate", "Greatsword", "C3"),
    ("Dwarf", "4′2″", "Scale mail", "Heavy mace", "D3"),
    ("Elf", "5′3″", "Leather", "Longbow", "C5"),
    ("Halfling", "3′2″", "Chain shirt", "Rapier", "D5"),
]


def press(table, *names):
    for name in names:
        table.press(name)


def test_a_warren_is_drawn_in_sixty_gestures_and_played(table):
    table.page.evaluate("window.gestures = 0; addEventListener('pointerdown', () => gestures++, true)")
    press(table, "Scenes", "New scene")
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
    press(table, "Paint", "Pit")
    table.tap("R15")
    press(table, "Add", "8", "Kobold")
    table.tap("P4")
    for *choices, square in PARTY:
        press(table, "Add", *choices)
        table.tap(square)
    table.press("Play")
    assert table.page.evaluate("gestures") <= 60

    scene = table.scene()
    grid = scene.grid
    assert (grid.column_count, grid.row_count, len(grid.doors), len(scene.creatures)) == (30, 20, 2, 12)
    passages = [grid.terrain(Square.named(at)) for at in ("D10", "J4", "P9")]
    assert [(each.width and each.width * 12, each.ceiling) for each in passages] == [(None, 10), (None, 2.5), (20, 6)]
    assert grid.terrain(Square.named("R15")).elevation == -10
    table.tap("C3", "I4")
    expect(table.panel).to_contain_text("full plate")
    expect(table.verdict).to_contain_text("Cannot reach I4")
    table.tap("O4", "J4")
    expect(table.verdict).to_contain_text("25 of 30 ft, one move. Room enough")
    table.tap("J4")
    expect(table.panel.get_by_role("heading").first).to_contain_text("at J4")


def test_play_never_paints_and_in_edit_a_stroke_is_one_undo_that_ranges_follow(table):
    table.open_text("F.....###\n#########\n\nF: human")
    before = table.scene()
    table.stroke("B2", "D2")
    assert table.scene() == before
    table.tap("A1")
    press(table, "Edit", "Tunnel", "Goblin tunnel")
    left, right = table.point("B1"), table.point("E1")
    table.drag((left, (left[0] - 20, left[1])), (right, (right[0] - 20, right[1])))
    assert table.scene() == before
    table.stroke("B1", "C1")
    table.page.locator("#board").press("ArrowRight")
    for _ in range(4):
        table.page.keyboard.press("ArrowRight")
    expect(table.page.locator("#spoken")).to_have_text("F1: no ceiling. In 2 moves, free.")
    table.press("Undo")
    assert table.scene() == before


def test_the_map_grows_under_the_mouse_without_jumping_and_an_area_is_copied(table):
    table.open_text("F.\n..\n\nF: human")
    table.press("Edit")
    (x, y), scale = table.point("A1"), table.camera()["k"]
    mouse = table.page.mouse
    mouse.move(x - 2 * scale, y - scale)
    mouse.down()
    mouse.move(x - scale, y, steps=4)
    mouse.up()
    assert table.point("C2") == pytest.approx((x, y))
    table.press("Select")
    table.tap("A1", "B2")
    table.press("Copy")
    table.tap("F1")
    table.press("Eyedropper")
    table.tap("F1", "D3")
    scene = table.scene()
    assert str(scene.creatures[0].at) == "C2"
    assert [row.replace(scene.grid.rows[0][0], "x").replace("F", ".") for row in scene.grid.rows] == [
        "xx###xx",
        "xx..#xx",
        "##.x###",
    ]


def test_all_of_it_works_by_keyboard_and_is_spoken(table):
    def keys(*names):
        for name in names:
            table.page.keyboard.press(name)

    def button(name):
        table.page.get_by_role("button", name=name, exact=True).press("Enter")
        board.focus()

    table.open_text("F.4k\n\nF: human, longsword\nk: kobold, foes")
    board, spoken = table.page.locator("#board"), table.page.locator("#spoken")
    board.focus()
    keys("Enter", "ArrowRight", "ArrowRight")
    expect(spoken).to_have_text("C1: ceiling 4 ft. In 1 move, hampered, threatened.")
    keys("Enter")
    expect(spoken).to_contain_text("15 of 30 ft for 2 squares, one move. Low ceiling")
    keys("Enter", "Escape", "n")
    expect(spoken).to_have_text("D1: Kobold, no ceiling.")
    button("Edit")
    keys("ArrowDown", "Enter", "ArrowDown", "ArrowRight", "Enter")
    expect(spoken).to_have_text("Draw a room, 2 by 2.")
    button("Door")
    keys("ArrowUp", "ArrowLeft", "Shift+ArrowUp", "ArrowUp")
    expect(spoken).to_have_text("D1: Kobold, no ceiling, door to the south.")
    button("Label")
    keys("Enter")
    expect(table.panel.get_by_role("textbox")).to_be_focused()
    table.page.keyboard.type("<b>Den</b>")
    assert table.scene().grid.labels[0].text == "<b>Den</b>"


def test_the_party_is_kept_for_any_scene_and_gear_changes_in_two_taps(table):
    table.tap("M9")
    table.press("Switch to short sword")
    table.tap("M11")
    table.press("Take off scale mail")
    press(table, "Deselect", "Keep this party", "Keep")
    table.open_text("....")
    press(table, "Add", "Party")
    expect(table.panel).to_contain_text("Fighter, Rogue, Cleric")
    table.tap("A1")
    table.press("Add")
    table.dialog.get_by_role("searchbox").fill("600 kobolds")
    table.page.keyboard.press("Enter")
    expect(table.dialog).to_contain_text("603 creatures, and the limit is 500")
    table.press("Close")
    table.tap("B1")
    table.press("Duplicate")
    table.tap("D1")
    fighter, _, cleric, twin = table.scene().creatures
    assert (fighter.sheet.weapons[0].name, cleric.sheet.armor_off, twin.name) == ("short sword", True, "Rogue 2")
