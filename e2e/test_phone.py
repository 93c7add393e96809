import pytest
from playwright.sync_api import expect

from e2e.site import PHONE


@pytest.mark.browser_context_args(**PHONE)
def test_a_dwarf_in_a_shaft_takes_four_taps_and_on_the_map_pan_and_pinch_never_call_python(table):
    width, card = table.page.get_by_role("textbox", name="Width"), table.card("Dwarf")
    table.press("Human")
    table.press("Dwarf")
    width.tap()
    table.page.keyboard.type("16 in")
    table.press("Ceiling: no limit")
    expect(width).to_have_value("16 in")
    expect(card.locator(".verdict")).to_contain_text("Tight squeeze: 5 ft a minute, Escape Artist DC 30 a square")
    card.get_by_text("Why this fit?").tap()
    expect(card.get_by_role("listitem").filter(has_text="Estimated build")).to_contain_text("judgement call")
    assert table.page.evaluate("document.querySelector('main').scrollWidth") == PHONE["viewport"]["width"]

    table.go("Map")
    table.painted()
    before = table.camera()
    table.watch()
    table.drag(((170, 300), (100, 300)), ((220, 300), (290, 300)))
    pinched = table.camera()
    table.drag(((200, 300), (120, 260)))
    assert pinched["k"] > 2 * before["k"]
    assert table.camera()["x"] == pytest.approx(pinched["x"] - 80, abs=1)
    assert table.durations("paint")
    assert table.durations("python") == []
    table.page.touchscreen.tap(200, 300)
    assert len(table.durations("python")) == 1
