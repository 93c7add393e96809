"""The first screen says what this is and leads to the map, and the rules can be searched."""

from playwright.sync_api import expect

from e2e.site import TABLET

SIZES = [(1440, 900), (1024, 768), (768, 1024), (390, 844)]


def test_what_it_is_the_map_and_a_verdict_are_in_view_together(shared):
    page = shared.page
    shared.go("Ask")
    picture = page.get_by_role("img", name="A sample fight")
    parts = page.get_by_role("heading", name="3.5-edition"), picture, page.locator("#cards .verdict").first
    try:
        page.set_viewport_size({"width": 800, "height": 400})
        expect(picture).to_be_hidden()
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            for part in parts:
                expect(part).to_be_in_viewport(ratio=0.99)
            cards = [card.bounding_box() for card in page.get_by_role("article").all()]
            assert max(card["x"] + card["width"] for card in cards) > width - 20
    finally:
        page.set_viewport_size(TABLET["viewport"])
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    box = picture.bounding_box()
    page.touchscreen.tap(box["x"] + 50, box["y"] + 50)
    expect(page.locator("#board")).to_be_visible()


def test_a_verdicts_link_lands_on_its_rule_after_a_search_by_keyboard(shared):
    page = shared.page
    shared.go("Rules")
    field = page.get_by_role("searchbox", name="Search the rules")
    field.press_sequentially("Jungle road")
    expect(field).to_be_focused()
    expect(page.locator("#rule-search").get_by_role("status")).to_have_text('1 rule found for "Jungle road".')
    shared.go("Ask")
    card = page.get_by_role("article").first
    card.get_by_text("Why this fit?").tap()
    link = card.get_by_role("link").first
    title = link.inner_text()
    link.tap()
    expect(page.locator(".addressed h3")).to_contain_text(title)
    expect(page.locator(".addressed")).to_be_in_viewport()
    expect(field).to_have_value("")
