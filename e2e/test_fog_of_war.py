from playwright.sync_api import expect

from e2e.test_map import colour

ROOMS = "F..+...+...\n\nF: human, named Mira"


def test_what_is_in_sight_is_brighter_than_what_is_remembered_and_that_than_the_unknown(table):
    def light(square):
        return sum(colour(table, square)[:3])

    table.go("Map")
    table.open_text(ROOMS)
    clear = light("B1")
    table.press("Fog of war")
    table.press("On")
    table.tap("F1")
    expect(table.page.locator("#legend")).to_contain_text("In sightRememberedNever seen")
    assert clear == light("B1") > light("F1") > light("J1")
    remembered = light("F1")

    table.press("Close", table.panel)
    table.press("Players")
    expect(table.page.locator("#legend")).not_to_contain_text("Never seen")
    assert (light("B1"), light("F1")) == (clear, remembered)
