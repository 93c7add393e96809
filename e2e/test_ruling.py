from playwright.sync_api import expect


def field(table, name):
    return table.page.get_by_role("textbox", name=name, exact=True)


def test_typing_is_kept_under_the_cursor_and_a_described_creatures_name_stays_text(shared):
    shared.go("Ask")
    field(shared, "Ceiling").clear()
    field(shared, "Ceiling").press_sequentially("5’11”")
    expect(field(shared, "Ceiling")).to_have_value("5’11”")
    shared.press("Ceiling: an inch more")
    expect(field(shared, "Ceiling")).to_have_value("6 ft")
    field(shared, "Ceiling").fill("4")
    shared.press("Compare another creature")
    shared.press("Describe one of your own")
    card = shared.page.get_by_role("article").last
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
