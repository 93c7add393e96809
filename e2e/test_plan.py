from playwright.sync_api import expect


def test_the_screen_has_an_address_a_legend_and_menus_that_choose_roles(shared):
    shared.go("Plan")
    assert shared.page.url.endswith("#/plan")
    shared.press("Access")
    expect(shared.page.locator("#legend")).to_contain_text("Bottleneck")
    shared.page.get_by_label("Who", exact=True).select_option("Rogue")
    expect(shared.verdict).to_contain_text("Rogue can get to")


def test_the_handout_prints_on_one_page_and_copies_as_a_wiki_table(shared):
    shared.go("Plan")
    shared.press("Handout")
    assert "| Key | Passage | Fighter | Rogue | Cleric |" in shared.page.get_by_label("Markdown table").input_value()
    assert shared.page.pdf().count(b"/Type /Page\n") == 1
