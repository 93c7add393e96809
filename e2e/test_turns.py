"""What only a browser has of a fight: the key, a reload, and the strip's place on a small screen."""

from playwright.sync_api import expect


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
