"""What only a browser has of a fight: the key, a reload, and the strip's place on a small screen."""

from playwright.sync_api import expect

from e2e.site import PHONE, TABLET


def test_a_key_ends_the_turn_and_the_strip_outlasts_a_reload_at_320_px(table):
    page, acting = table.page, table.page.locator("#strip [aria-current]")
    table.go("Map")
    table.open_text("F...k\n\nF: human\nk: kobold, foes")
    table.press("Start a fight")
    page.get_by_label("Initiative of Human").fill("30")
    table.press("Roll and start")
    page.keyboard.press("e")
    expect(acting).to_contain_text("Kobold")
    page.set_viewport_size({"width": 320, "height": 400})
    page.wait_for_timeout(300)
    page.reload()
    page.wait_for_selector("html[data-ready]", timeout=60_000)
    expect(acting).to_contain_text("Kobold")
    expect(page.locator("#end-turn")).to_be_in_viewport(ratio=1)
    page.locator("#end-turn").tap()
    expect(acting).to_contain_text("Human")


def test_on_a_phone_the_map_keeps_its_height_and_a_turn_shows_the_whole_move(shared):
    page, board = shared.page, shared.page.locator("#board")
    page.set_viewport_size(PHONE["viewport"])
    try:
        shared.painted()
        height = board.bounding_box()["height"]
        shared.press("Fighter", shared.panel)
        assert board.bounding_box()["height"] == height
        rows = ["." * 30] * 15
        rows[7] = "." * 8 + "F...k" + "." * 17
        shared.open_text("\n".join(rows) + "\n\nF: human\nk: kobold, foes")
        shared.press("Start a fight")
        page.get_by_label("Initiative of Human").fill("30")
        shared.press("Roll and start")
        shared.press("End turn")
        shared.stroke("M8", "S8")
        expect(shared.panel.get_by_role("heading").first).to_contain_text("at S8")
    finally:
        page.set_viewport_size(TABLET["viewport"])
