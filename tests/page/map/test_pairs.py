"""Moving others, by touch."""

import pytest

from page.map.actions.pairs import SAVE_FIELD

PIT = "Dk.p\n\nD: dwarf, strength 16, full plate\nk: kobold, foes\np: pit 20 ft deep"
RIDE = "hD..33.\n\nh: halfling\nD: riding dog"


def where(table):
    return {one.name: str(one.at) for one in table.page.scene.creatures}


def opened(table, text):
    table.open_text(text)
    table.gestures = 0


def test_a_dwarf_in_full_plate_bull_rushes_a_kobold_into_a_pit(table):
    opened(table, PIT)
    table.tap("A1")
    table.press("Bull rush Kobold")
    assert table.verdict == "Bull rush Kobold: +3 against −5: 80% to win."
    table.press("Wins by 5 or more")
    assert (where(table), table.gestures) == ({"Dwarf": "C1", "Kobold": "D1"}, 4)
    assert "Kobold falls 20 ft at D1: 2d6 damage." in table.page.scene.log
    table.press("Undo")
    assert where(table) == {"Dwarf": "A1", "Kobold": "B1"}


def test_the_two_d20s_can_be_typed(table):
    opened(table, PIT)
    table.tap("A1")
    table.press("Bull rush Kobold")
    table.fill("Dwarf's d20", "2")
    table.fill("Kobold's d20", "10")
    table.press("Use")
    assert table.page.scene.log[-2:] == ("Dwarf rolls 2 for 5, and Kobold 10 for 5: a tie.", "Kobold holds its ground.")


def test_a_plain_push(table):
    opened(table, PIT)
    table.tap("B1")
    table.press("Gets pushed", "East")
    table.fill("How far", "5")
    assert table.verdict == "Push 5 ft: Kobold to C1."
    table.press("Push it")
    assert where(table)["Kobold"] == "C1"


def test_a_fallen_friend_is_dragged_out_through_a_crawlway(table):
    opened(table, "fM2.\n\nM: human, named Mira\nf: human, breastplate, helpless, prone, named Tam")
    table.tap("B1")
    table.press("Drag Tam")
    table.tap("C1")
    assert table.verdict == "Cannot reach C1. Tam's breastplate must come off here."
    table.press("Take off Tam's breastplate")
    table.tap("C1")
    assert (where(table), table.gestures) == ({"Tam": "B1", "Mira": "C1"}, 5)
    table.press("Next round")
    table.tap("D1", "D1")
    assert table.page.scene.log[-1] == "Tam is dragged to C1."


def test_a_halfling_has_to_get_off_a_riding_dog(table):
    opened(table, RIDE)
    table.tap("A1")
    table.press("Ride Riding dog")
    table.tap("G1")
    assert table.verdict == "Cannot reach G1. Halfling must dismount at D1."
    table.press("Go as far as D1")
    table.tap("D1")
    table.press("Halfling dismounts")
    table.tap("G1", "G1")
    assert where(table) == {"Halfling": "C1", "Riding dog": "G1"}


def test_each_of_a_pair_can_be_tapped(table):
    opened(table, RIDE)
    table.tap("A1")
    table.press("Ride Riding dog", "Deselect")
    table.tap("B1")
    assert table.heading == "Riding dog at B1"
    table.tap("B1")
    assert table.heading == "Halfling at B1"


def test_the_ruling_screen_asks_about_a_rider_or_a_burden(table):
    table.go("Ask")
    table.press("Rider or burden")
    table.fill("Ceiling", "2 ft")
    table.fill("Whom", "dwarf, breastplate")
    human = table.card("Human").one(".verdict").text
    assert human == "It cannot. That is 220 lb, and Human can lift 200 lb at most."
    table.fill("Whom", "halfling")
    assert table.card("Human").one(".verdict").text == "Not like this. Halfling must be dragged."


def test_a_foe_that_is_tapped_can_be_grappled_struck_and_let_go(table):
    opened(table, "Mk.\n\nM: human, dagger\nk: kobold, foes")
    table.tap("A1", "B1")
    table.press("Grapple Kobold", "Next round")
    table.tap("B1")
    table.tap(*["B1"] if table.heading.startswith("Kobold") else [])
    table.press("Attack Kobold")
    assert "grappling" in table.verdict
    table.press("Cancel", "Let go")
    assert where(table) == {"Human": "A1", "Kobold": "B1"}


def test_a_pair_is_planned_for_and_outlasts_undo(table):
    opened(table, RIDE)
    table.tap("A1")
    table.press("Ride Riding dog", "Remove")
    assert [(one.name, one.pairing) for one in table.page.scene.creatures] == [("Halfling", None)]
    table.press("Undo")
    assert table.page.scene.creature("Halfling").is_borne
    table.go("Tactics")
    assert "Riding dog" in table.in_reach.text


@pytest.mark.parametrize("ending", ["Wins by 5 or more", "Use", "Push it"])
def test_the_save_against_a_push_into_a_covered_pit_can_be_typed(table, ending):
    opened(table, PIT.replace("p: pit", "p: covered pit"))
    for d20, square in (("20", "C1"), ("1", "D1")):
        table.tap("B1" if ending == "Push it" else "A1")
        if ending == "Push it":
            table.press("Gets pushed", "East")
            table.fill("How far", "15")
        else:
            table.press("Bull rush Kobold")
            table.fill("Dwarf's d20", "20")
            table.fill("Kobold's d20", "1")
        assert "The push ends at the covered pit at D1. Reflex DC 20, or a fall of 20 ft." in table.panel.text
        assert not table.page.typed(SAVE_FIELD)
        table.fill("Kobold's Reflex d20, against the pit", d20)
        table.press(ending)
        assert f"Kobold rolls {d20} on Reflex" in " ".join(table.page.scene.log)
        assert where(table)["Kobold"] == square
        table.press("Undo", "Deselect")
