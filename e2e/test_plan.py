import json

from playwright.sync_api import expect

from page import slices
from page.app import App


def test_the_dragon_is_lured_in_five_taps_and_another_width_tried_in_two(table):
    table.go("Map")
    table.press("Scenes")
    table.press("Silver Mine")
    table.tap("G5", "M5")
    expect(table.verdict).to_contain_text("Narrow passage")
    table.panel.get_by_text("Try another size").tap()
    table.press("Width 15 ft")
    expect(table.verdict).to_contain_text("Room enough")
    table.press("Undo")
    assert table.scene().grid.open_count == 154


def test_each_view_follows_a_change_of_ceiling_weapon_or_rule_set(table):
    table.go("Plan")
    assert table.page.url.endswith("#/plan")
    expect(table.page.locator("#legend")).to_contain_text("Bottleneck")
    table.tap("F15")
    expect(table.verdict).to_contain_text("Fighter must crawl")
    table.tap("G12")
    table.panel.get_by_text("Try another size").tap()
    table.press("Ceiling 8 ft")
    expect(table.verdict).to_contain_text("Fighter walks there freely")

    table.press("Edge")
    table.tap("K3")
    expect(table.panel).to_contain_text("Gives up its greatsword")
    table.go("Map")
    table.tap("M9")
    table.press("Switch to short sword")
    table.go("Plan")
    expect(table.verdict).to_contain_text("K3")
    expect(table.panel).not_to_contain_text("Gives up its greatsword")

    table.press("Handout")
    handout = table.page.locator("#desk table")
    expect(handout).to_contain_text("Prone")
    table.press("Rule set")
    table.press("Squeezing")
    expect(handout).not_to_contain_text("Prone")


def test_a_size_becomes_the_brush_and_a_chase_is_played_out(table):
    table.go("Plan")
    table.press("Chase")
    table.page.get_by_label("Who flees").select_option("Rogue")
    table.tap("T3")
    expect(table.verdict).to_contain_text("Rogue gets away")
    expect(table.panel).to_contain_text("Round 2")

    table.press("Dig")
    expect(table.verdict).to_contain_text("2 ft 3 in to just under 3 ft high")
    table.page.get_by_label("Who is coming").select_option(label="Another creature…")
    table.pick("goblin")
    expect(table.panel).to_contain_text("Goblin")
    table.page.get_by_label("Who is coming").select_option("party")
    table.press("Dig 5 ft by 2 ft 3 in")
    table.stroke("F3", "I3")
    assert table.scene().grid.rows[2][5:9].count("#") == 0
    expect(table.panel.get_by_label("Ceiling", exact=True)).to_have_value("2 ft 3 in")


def test_the_handout_prints_on_one_page_and_copies_as_a_wiki_table(table):
    table.go("Plan")
    table.press("Handout")
    assert "| Key | Passage | Fighter | Rogue | Cleric |" in table.page.get_by_label("Markdown table").input_value()
    assert table.page.pdf().count(b"/Type /Page\n") == 1


def test_long_work_shows_progress_and_can_be_cancelled_and_begun_again(monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", -1)
    app = App()

    def handled(*call):
        view = json.loads(app.handle(*call, ""))
        return view["regions"].get("panel", ""), view["errand"]

    panel, errand = handled("show", "plan")
    assert "<progress" in panel
    assert errand == ["go on", "go_on_planning"]
    panel, errand = handled("stop_planning", "")
    assert ("Stopped" in panel, errand) == (True, None)
    panel, errand = handled("stop_planning", "again")
    while errand:
        panel, errand = handled(errand[1], "")
    assert "190 of 198 squares" in panel
