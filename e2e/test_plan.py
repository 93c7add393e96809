from playwright.sync_api import expect


def test_the_screen_has_an_address_a_legend_and_menus_that_choose_roles(shared):
    shared.go("Tactics")
    assert shared.page.url.endswith("#/plan")
    shared.press("Access")
    expect(shared.page.locator("#legend")).to_contain_text("Bottleneck")
    shared.page.get_by_label("Who", exact=True).select_option("Rogue")
    expect(shared.verdict).to_contain_text("Rogue can get to")


def test_the_handout_prints_on_one_page_and_copies_as_a_wiki_table(shared):
    shared.go("Tactics")
    shared.press("Handout")
    assert "| Key | Passage | Fighter | Rogue | Cleric |" in shared.page.get_by_label("Markdown table").input_value()
    assert shared.page.pdf().count(b"/Type /Page\n") == 1


def test_cancelling_another_creature_puts_the_menu_back(shared):
    shared.go("Tactics")
    shared.press("Dig")
    menu = shared.page.get_by_label("Who is coming")
    menu.select_option("Cleric")
    menu.select_option("Another creature…")
    shared.press("Close")
    expect(menu).to_have_value("Cleric")


def test_a_big_handout_prints_light_and_takes_more_pages_rather_than_shrink(table):
    table.page.emulate_media(color_scheme="dark")
    table.go("Map")
    table.open_text("\n".join(["F" + "..4" * 20, *["." * 61] * 40, "", "F: human"]))
    table.go("Tactics")
    table.press("Handout")
    expect(table.verdict).to_contain_text("The map takes 2 sheets")
    table.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    table.page.emulate_media(media="print")
    least_pixels = table.page.locator("#paper :is(text, td, th, p, span, figcaption)").evaluate_all(
        """(all) => Math.min(
            ...all.map((one) => parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1)),
        )"""
    )
    assert least_pixels * 72 / 96 >= 7
    expect(table.page.locator("#paper td").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(table.page.locator("#paper .hint")).to_have_css("color", "rgb(68, 68, 68)")
    assert table.page.pdf().count(b"/Type /Page\n") > 1
