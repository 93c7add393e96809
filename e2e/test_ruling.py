import pytest
from playwright.sync_api import expect

from e2e.site import PHONE


def field(table, name):
    return table.page.get_by_role("textbox", name=name, exact=True)


def test_the_verdict_follows_typing_nudging_and_margins(table):
    verdict = table.card("Human").locator(".verdict")
    expect(verdict).to_have_text("Low ceiling: 10 ft a move, no Dex to AC, greatsword unusable, short sword fine.")
    field(table, "Ceiling").clear()
    field(table, "Ceiling").press_sequentially("5’11”")
    expect(field(table, "Ceiling")).to_have_value("5’11”")
    table.press("Ceiling: an inch more")
    expect(field(table, "Ceiling")).to_have_value("6 ft")
    expect(verdict).to_contain_text("Room enough")
    table.press("1 in narrower", table.card("Human"))
    expect(field(table, "Width")).to_have_value("4 ft 11 in")
    expect(table.card("Kobold")).to_contain_text("Narrow passage")


def test_a_bad_length_is_kept_and_explained(table):
    field(table, "Width").fill("4 parsecs")
    expect(table.page.get_by_text("is not a length")).to_be_visible()
    expect(field(table, "Width")).to_have_value("4 parsecs")
    field(table, "Width").fill("0,8 m")
    expect(table.card("Human")).to_contain_text("Narrow and low")
    expect(table.page.get_by_text("is not a length")).to_have_count(0)


@pytest.mark.browser_context_args(**PHONE)
def test_a_dwarf_in_a_sixteen_inch_shaft_on_a_phone(table):
    table.press("Human")
    table.press("Dwarf", table.dialog)
    field(table, "Width").fill("16 in")
    table.press("Ceiling: no limit")
    card = table.card("Dwarf")
    expect(card.locator(".verdict")).to_contain_text("Tight squeeze: 5 ft a minute, Escape Artist DC 30 a square")
    card.get_by_text("Why this fit?").tap()
    expect(card.get_by_role("listitem").filter(has_text="Estimated build")).to_contain_text("Reading")
    assert table.page.evaluate("document.querySelector('main').scrollWidth") == PHONE["viewport"]["width"]


def test_gear_comes_off_for_a_crawlway(table):
    field(table, "Ceiling").fill("2")
    card = table.card("Human")
    expect(card.get_by_role("img")).to_have_accessible_name("Human, crawling: 5 ft wide, ceiling 2 ft")
    table.press("Take off chainmail", card)
    expect(card.locator(".verdict")).to_contain_text("prone, 5 ft a move")


def test_a_described_creature_is_compared_and_its_name_stays_text(table):
    table.press("Compare another creature")
    table.press("Describe one of your own")
    card = table.page.get_by_role("article").last
    for section in ("Change height, gear or speed", "Other speeds", "Build and more gear"):
        card.get_by_text(section).tap()
    card.get_by_label("Size", exact=True).select_option("large")
    card.get_by_role("textbox", name="Height").fill("7½")
    card.get_by_label("Weapon", exact=True).select_option("longspear")
    card.get_by_label("Fly speed").fill("60 ft")
    card.get_by_label("Name", exact=True).press_sequentially("<img src=x onerror=alert(1)>")
    expect(card.locator(".verdict")).to_contain_text("Narrow and low: 5 ft a move, no Dex to AC, longspear at −8.")
    expect(card.locator(".figures")).to_contain_text("no room to fly")
    expect(card.get_by_role("heading", level=2)).to_contain_text("<img src=x onerror=alert(1)>")
    expect(card.locator("img")).to_have_count(0)


def test_each_question_that_needs_no_map_is_answered_for_every_card(table):
    answers = {
        "Climb": "Climb DC 20",
        "Swim": "Swim DC 10",
        "Jump": "Jump DC 10",
        "Run": "80 ft a round",
        "Under water": "greatsword at −2 for half damage",
        "Travel": "16 miles in 8 hours",
    }
    for topic, words in answers.items():
        table.press(topic, table.page.get_by_role("group", name="Question"))
        expect(table.card("Human").locator(".verdict")).to_contain_text(words)
    table.page.get_by_label("Country").select_option("a long tunnel")
    field(table, "Ceiling").fill("4")
    expect(table.card("Human").locator(".verdict")).to_contain_text("8 miles in 8 hours")
    expect(table.card("Kobold").locator(".verdict")).to_contain_text("24 miles in 8 hours")


def test_an_option_switched_on_the_rules_screen_changes_a_ruling(table):
    table.go("Rules")
    expect(table.page.locator("#book")).to_contain_text("Open Game License")
    table.page.get_by_label("Fire magic under water uses Spellcraft").check()
    table.go("Ruling")
    table.press("Under water")
    expect(table.card("Human").locator(".verdict")).to_contain_text("Spellcraft DC 23")


def test_a_dwarf_in_a_sixteen_inch_shaft_takes_four_taps(table):
    table.press("Human")
    table.press("Dwarf")
    table.page.get_by_role("textbox", name="Width").tap()
    table.page.keyboard.type("16 in")
    table.press("Ceiling: no limit")
    expect(table.card("Dwarf").locator(".verdict")).to_contain_text("Tight squeeze")
    expect(table.page.get_by_role("textbox", name="Width")).to_have_value("16 in")
