from page.shell import slices
from page.shell.actions import show
from page.shell.routing import Screen
from tests.page.table import call_of


def test_the_dragon_is_lured_in_five_taps_and_another_width_tried_in_two(table):
    table.go("Map")
    table.press("Scenes")
    table.press("Silver Mine")
    table.tap("G5", "M5")
    assert "Narrow passage" in table.verdict
    table.press("Width 15 ft", "Change it")
    assert "Room enough" in table.verdict
    table.press("Undo")
    assert table.scene.grid.open_count == 154


def test_each_view_follows_a_change_of_ceiling_weapon_or_rule_set(table):
    table.go("Tactics")
    assert "Bottleneck" in [tag["words"] for tag in table.overlay["shading"]["tags"]]
    table.tap("F15")
    assert "Fighter must crawl" in table.verdict
    table.tap("G12")
    table.press("Ceiling 8 ft", "Change it")
    assert "Fighter gets there freely" in table.verdict

    table.press("Edge")
    table.tap("K3")
    assert "Gives up its greatsword" in table.panel.text
    table.go("Map")
    table.tap("M9")
    table.press("Switch to short sword")
    table.go("Tactics")
    assert "K3" in table.verdict
    assert "Gives up its greatsword" not in table.panel.text

    table.press("Handout")
    assert "Prone" in table.region("desk").one("table").text
    table.press("Rule set")
    table.press("Squeezing")
    assert "Prone" not in table.region("desk").one("table").text


def test_a_size_becomes_the_brush_and_a_chase_is_played_out(table):
    table.go("Tactics")
    table.press("Chase")
    table.choose("Who flees", "Rogue")
    table.tap("T3")
    assert "Rogue gets away" in table.verdict
    assert "Round 2" in table.panel.text

    table.press("Dig")
    assert "5 ft wide, 2 ft 6 in high" in table.verdict
    table.choose("Who is coming", "Another creature…")
    table.pick("goblin")
    assert "Goblin" in table.panel.text
    table.choose("Who is coming", "Party")
    table.press("Dig 5 ft by 2 ft 6 in")
    table.stroke("F3", "I3")
    assert table.scene.grid.rows[2][5:9].count("#") == 0
    assert table.value("Ceiling") == "2 ft 6 in"


def test_long_work_shows_progress_and_can_be_cancelled_and_begun_again(table, monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", -1)
    table.do(show.call(Screen.PLAN))
    assert table.panel.all("progress")
    assert table.effects("Continue")
    table.do(call_of(table.panel.all("button")[-1]))
    assert "Stopped" in table.panel.text
    assert not table.effects("Continue")
    table.press("Work it out")
    assert "184 of 198 squares" in table.panel.text
