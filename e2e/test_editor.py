import pytest
from playwright.sync_api import expect


def press(table, *names):
    for name in names:
        table.press(name)


def test_play_never_paints_and_in_edit_a_stroke_is_one_undo_that_ranges_follow(shared):
    shared.open_text("F.....###\n#########\n\nF: human")
    before = shared.scene()
    shared.stroke("B2", "D2")
    assert shared.scene() == before
    shared.tap("A1")
    press(shared, "Edit", "Tunnel", "Goblin tunnel")
    left, right = shared.point("B1"), shared.point("E1")
    shared.drag((left, (left[0] - 20, left[1])), (right, (right[0] - 20, right[1])))
    assert shared.scene() == before
    shared.stroke("B1", "C1")
    shared.page.locator("#board").press("ArrowRight")
    for _ in range(4):
        shared.page.keyboard.press("ArrowRight")
    expect(shared.page.locator("#spoken")).to_have_text("F1: no ceiling. In 2 moves, free.")
    shared.press("Undo")
    assert shared.scene() == before


def test_the_map_grows_under_the_mouse_without_jumping_and_an_area_is_copied(shared):
    shared.open_text("F.\n..\n\nF: human")
    press(shared, "Edit", "Room")
    (x, y), scale = shared.point("A1"), shared.camera()["k"]
    mouse = shared.page.mouse
    mouse.move(x - 2 * scale, y - scale)
    mouse.down()
    mouse.move(x - scale, y, steps=4)
    mouse.up()
    assert shared.point("C2") == pytest.approx((x, y))
    shared.press("Select")
    shared.tap("A1", "B2")
    shared.press("Copy")
    shared.tap("F1")
    shared.press("Eyedropper")
    shared.tap("F1", "D3")
    scene = shared.scene()
    assert str(scene.creatures[0].at) == "C2"
    assert [row.replace(scene.grid.rows[0][0], "x").replace("F", ".") for row in scene.grid.rows] == [
        "xx###xx",
        "xx..#xx",
        "##.x###",
    ]


def test_all_of_it_works_by_keyboard_and_is_spoken(shared):
    def keys(*names):
        for name in names:
            shared.page.keyboard.press(name)

    def button(name):
        shared.page.get_by_role("button", name=name, exact=True).press("Enter")
        board.focus()

    shared.open_text("F.4k\n\nF: human, longsword\nk: kobold, foes")
    board, spoken = shared.page.locator("#board"), shared.page.locator("#spoken")
    board.focus()
    keys("Enter", "ArrowRight", "ArrowRight")
    expect(spoken).to_have_text("C1: ceiling 4 ft. In 1 move, hampered, threatened.")
    keys("Enter")
    expect(spoken).to_contain_text("15 of 30 ft for 2 squares, one move. Low ceiling")
    keys("Enter", "Escape", "n")
    expect(spoken).to_have_text("D1: Kobold, no ceiling.")
    button("Edit")
    button("Room")
    keys("ArrowDown", "Enter", "ArrowDown", "ArrowRight", "Enter")
    expect(spoken).to_have_text("Draw a room, 2 by 2.")
    button("Door")
    keys("ArrowUp", "ArrowLeft", "Shift+ArrowUp", "ArrowUp")
    expect(spoken).to_have_text("D1: Kobold, no ceiling, door to the south.")
    button("Label")
    keys("Enter")
    expect(shared.panel.get_by_role("textbox")).to_be_focused()
    shared.page.keyboard.type("<b>Den</b>")
    assert shared.scene().grid.labels[0].text == "<b>Den</b>"


def test_a_new_scenes_name_is_typed_at_once_and_outlasts_being_cleared_later(table):
    page = table.page
    table.go("Map")
    table.press("Scenes")
    table.press("New scene")
    page.keyboard.type("Crypt")
    page.get_by_label("Notes", exact=True).fill("Damp.")
    page.get_by_label("Name of the scene").click()
    page.keyboard.press("End")
    for _ in "Crypt":
        page.keyboard.press("Backspace")
    table.press("Done")
    table.press("Play")
    expect(page.locator("#panel h2")).to_have_text("Crypt")
    expect(page.locator("#panel .notes")).to_have_text("Damp.")
