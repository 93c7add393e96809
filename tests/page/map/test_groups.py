"""Several creatures at once: selecting them, changing them, and adding them."""

import pytest

from elbowroom.model.squares import Square
from page.map.actions.groups import box_members

CAMP = "F..kk...#.\n...kk.o.#.\n........#.\n\nF: human, named Mira, party\nk: kobold, foes\no: orc, named Orc, foes"


@pytest.fixture
def camp(table):
    table.open_text(CAMP)
    table.press("Select several")
    return table


def chosen(table):
    return [table.scene.by_id(each).name for each in table.overlay["group"]["ids"]]


def squares(table):
    return " ".join(str(one.at) for one in table.scene.creatures)


def test_hiding_the_foes_takes_three_taps_and_one_undo(table):
    table.open_text(CAMP)
    before, table.gestures = table.scene, 0
    table.press("Select several", "Foes", "Hide")
    assert table.gestures == 3
    assert [one.name for one in table.scene.creatures if not one.placement.hidden] == ["Mira"]
    assert table.notice == "5 creatures: hidden."
    table.press("Undo")
    assert (table.scene, table.heading) == (before, "5 selected")


def test_they_are_chosen_by_name_by_a_box_or_one_by_one(camp):
    camp.press("Kobold ×4")
    camp.tap("D1", "A1")
    assert chosen(camp) == ["Mira", "Kobold 2", "Kobold 3", "Kobold 4"]
    camp.press("Done", "Select several")
    camp.tap("H3", "E2")
    assert chosen(camp) == ["Kobold 4", "Orc"]
    camp.gesture(box_members.call([Square(-3, -3), Square(0, 0)]))
    assert chosen(camp) == ["Mira", "Kobold 4", "Orc"]


@pytest.mark.parametrize(
    ("button", "holds"),
    [
        ("Party", lambda kobolds: [one.side for one in kobolds] == ["party"] * 4),
        ("Prone", lambda kobolds: [one.sheet.conditions for one in kobolds] == [{"prone"}] * 4),
        ("Remove", lambda kobolds: not kobolds),
    ],
)
def test_each_change_is_to_all_of_them_and_one_undo(camp, button, holds):
    before = camp.scene
    camp.press("Kobold ×4", button)
    assert holds([one for one in camp.scene.creatures if one.name.startswith("Kobold")])
    assert camp.scene.creature("Orc") == before.creature("Orc")
    camp.press("Undo")
    assert camp.scene == before


def test_a_condition_is_timed_and_lifted_for_all(camp):
    camp.press("Foes", "Entangled")
    camp.choose("Entangled lasts", "2 rounds")
    assert {one.timers.ending for one in camp.scene.creatures[1:]} == {(("entangled", 2),)}
    camp.press("Entangled")
    assert not any(one.sheet.conditions for one in camp.scene.creatures)


def test_they_move_by_a_drag_or_by_taps_and_never_into_rock(camp):
    camp.press("Kobold ×4")
    camp.drag("E2", "D3")
    assert squares(camp) == "A1 C2 D2 C3 D3 G2"
    camp.press("Move")
    camp.tap("I1")
    assert camp.notice == "I1 is solid."
    camp.tap("H1")
    assert camp.notice == "There was no room in the formation for Kobold 2, Kobold 4."
    assert squares(camp) == "A1 H1 G1 H2 H3 G2"


def test_eight_kobolds_are_posted_hidden_one_tap_each_and_undo_takes_one_back_in_hand(table):
    table.open_text("........\n........")
    table.press("Add", within=table.region("tools"))
    table.pick("8 kobolds")
    table.press("Hidden")
    table.tap("A1", "B2", "H2")
    table.press("Undo")
    assert table.verdict == "Tap a square for each. 6 to go."
    table.tap("B2")
    assert table.notice == "Kobold 2 is in the way at B2."
    table.tap("C1", "D2", "E1", "F2", "G1", "H2")
    assert [one.name for one in table.scene.creatures] == [f"Kobold {number}" for number in range(1, 9)]
    assert squares(table) == "A1 B2 C1 D2 E1 F2 G1 H2"
    assert all(token["hidden"] for token in table.tokens)


def test_a_name_cannot_be_taken_in_another_letter_case(table):
    table.open_text(CAMP)
    table.tap("D1")
    table.press("Change")
    table.fill("Name", "kobold 2")
    assert "two creatures are named" in table.panel.text.lower()
    table.fill("Name", "KOBOLD 1")
    assert table.selected.name == "KOBOLD 1"
