import pytest

from page.plan.state import PlanState
from page.sharing.actions.offering import lay_out_page
from tests.page.table import Table


def shown(table):
    return table.regions["tools"], table.regions["panel"], table.regions["desk"]


@pytest.mark.parametrize("screen", ["Map", "Tactics"])
def test_another_size_is_shown_before_it_is_made(table, screen):
    table.go(screen)
    before = table.scene
    table.tap(*(["C3", "F9"] if screen == "Map" else ["F9"]))
    table.press("Width 10 ft")
    assert [layer["words"] for layer in table.overlay["shading"]["layers"]] == ["This passage", "Rock to dig out"]
    assert "9 squares marked on the map. It digs out 7 squares" in table.panel.text
    table.press("Leave it")
    table.press("Width 10 ft")
    table.tap("G9")
    assert "Change it" not in table.panel.text
    assert table.scene is before
    table.press("Width 10 ft", "Width 10 ft")
    assert table.scene.grid.open_count == before.grid.open_count + 7
    assert "in 16 squares" in table.page.history.past[-1].change


def test_dig_leads_with_three_pictured_sizes_and_charts_only_those_that_can_be_lived_in(table):
    table.go("Tactics")
    table.press("Dig")
    desk = table.region("desk")
    assert [len(card.all("svg")) for card in desk.one(".digs").all("li")] == [4, 4, 4]
    assert "(" not in desk.one("table").text
    assert "just under" not in desk.text + table.panel.text


def test_cancelling_another_creature_keeps_the_earlier_choice(table):
    table.go("Tactics")
    table.press("Dig")
    table.choose("Who is coming", "Cleric")
    before = shown(table)
    table.choose("Who is coming", "Another creature…")
    table.press("Close")
    assert shown(table) == before


@pytest.mark.parametrize(
    ("tab", "menu", "who"),
    [
        ("Access", "Who", "Rogue"),
        ("Edge", "For", "Kobold ×2"),
        ("Dig", "Who is coming", "Human (off the map)"),
        ("Chase", "Who flees", "Rogue"),
        ("Handout", "For", "Foes"),
    ],
)
@pytest.mark.parametrize("is_own_scene", [False, True])
def test_a_reload_keeps_the_view(table, store, tab, menu, who, is_own_scene):
    if is_own_scene:
        table.tap("M9", "N9", "N9")
    table.go("Tactics")
    table.press(tab)
    table.choose(menu, who)
    if tab == "Dig":
        table.press("★2")
    else:
        table.tap("T3")
    # By way of a visit that never opens Tactics.
    Table(store).tap("K10")
    again = Table(store, screen="plan")
    again.go("Tactics")
    assert shown(again)[1:] == shown(table)[1:]
    assert PlanState.of(again.page).tab == tab.lower()


def test_the_browsers_own_print_gives_the_handout_and_not_the_map_with_its_foes(table):
    table.go("Tactics")
    table.press("Handout", "Print")
    by_button = table.regions["paper"]
    table.press("Handout")
    table.do(lay_out_page.call())
    assert table.regions["paper"] == by_button
    assert "Rogue" in by_button
    assert "Ogre" not in by_button
