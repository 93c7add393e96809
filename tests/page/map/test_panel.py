"""What a creature's panel leads with, and what it keeps in its menu."""

import pytest

from elbowroom.model.sheet import Condition


def leading_buttons(table):
    folded = [button for menu in table.panel.all(".unfolded") for button in menu.all("button")]
    names = [button.label.strip() for button in table.panel.all("button")]
    return names[: len(names) - len(folded)]


def tiles(table):
    return [tile.text for tile in table.panel.all(".vital")]


def test_the_verdict_ac_weapon_and_turn_come_before_any_action(table):
    table.open_text("F..k\n\nF: human, greatsword, short sword, chain shirt, ceiling 4\nk: kobold, foes")
    table.tap("A1")
    _, *parts = (part.attributes.get("class") for part in table.panel.children)
    assert parts[:3] == ["verdict cramped", "vitals", "left"]
    assert tiles(table) == ["AC 14no Dex bonus", "Greatsword unusable", "Speed 15 ft"]
    assert "Switch to short sword a move" in leading_buttons(table)


@pytest.mark.parametrize(
    ("sketch", "shown", "folded"),
    [
        (
            "F...\n\nF: human, longsword, dagger",
            {"5-ft step"},
            {"Charge", "Cast", "Drop prone", "Switch to dagger a move"},
        ),
        ("F..k\n\nF: human, longsword\nk: kobold, foes", {"Withdraw", "Charge"}, {"Run", "Crawl", "Remove"}),
        ("F...\n\nF: human, prone", {"Crawl", "Stand up"}, {"5-ft step"}),
        ("FM..\n\nF: human\nM: halfling, named Mira, helpless", {"Carry Mira", "Drag Mira"}, set()),
        ("F...\n\nF: human, helpless", {"Revive"}, {"Run", "Drop prone"}),
    ],
)
def test_the_likely_actions_lead_and_the_rest_are_in_the_menu(table, sketch, shown, folded):
    table.open_text(sketch)
    table.tap("A1")
    leading = set(leading_buttons(table))
    assert shown <= leading
    assert folded <= {button.label.strip() for button in table.panel.all("button")} - leading


def test_an_action_chosen_from_the_menu_joins_the_bar(table):
    table.open_text("F..k\n\nF: human, longsword\nk: kobold, foes")
    table.tap("A1")
    table.press("Run")
    assert [one.label for one in table.panel.named("Action").all("button")] == ["Move", "5-ft step", "Withdraw", "Run"]


def test_only_those_who_threaten_it_are_listed(table):
    foes = "a: orc, named Near, foes\nb: orc, named Far, foes\nc: human, named Archer, longbow, foes"
    table.open_text(f"Fa.b..\nc....G\n\nF: human\nG: elf, helpless\n{foes}")
    table.tap("A1")
    assert [one.text for one in table.panel.all("summary") if "threatens?" in one.text] == ["Who threatens? Near"]
    table.tap("F2")
    assert "Who threatens?" not in table.panel.text


def test_a_foe_that_has_been_attacked_is_downed_with_one_tap(table):
    table.open_text("Fk\n\nF: human, longsword\nk: kobold, foes")
    table.tap("A1", "B1")
    assert "is down" not in table.panel.text
    table.press("Attack", "Kobold is down")
    assert table.page.scene.creatures[1].has(Condition.HELPLESS)
    assert table.heading == "Human at A1"
    table.press("Undo")
    assert not table.page.scene.creatures[1].has(Condition.HELPLESS)


def test_a_badge_has_the_mark_of_its_token_on_the_map(table):
    table.open_text("A.B\n\nA: orc, foes, named Orc 1\nB: bugbear, foes, named Bugbear 1")
    assert [token["mark"] for token in table.tokens] == ["orc·1", "bug·1"]
    assert [badge.attributes["data-mark"] for badge in table.panel.all(".token")] == ["orc·1", "bug·1"]
