"""Dragging a token, in play and in Edit mode."""

from itertools import product

import pytest

from elbowroom.model.squares import Square
from tests.page.html_tree import parsed
from tests.page.map.test_heights import PIT, type_roll

HALL = "F.............\n..............\n\nF: human, named Mira"
OGRE_HALL = "\n".join(["." * 9] * 3 + ["...O....."] + ["." * 9] * 4) + "\n\nO: ogre, named Ogre"


def where(table, name):
    return str(table.scene.creature(name).at)


def test_a_plain_drop_moves_by_the_route_of_a_tap_and_is_one_undo(table):
    table.open_text(HALL)
    before = table.scene
    table.tap("A1", "E2")
    route, verdict = table.overlay["route"], table.verdict
    table.tap("E2")
    tapped = table.scene
    table.press("Undo", "Deselect")
    glimpse = table.drag("A1", "E2")
    assert (glimpse["route"], parsed(glimpse["html"]).one(".verdict").text) == (route, verdict)
    assert table.scene == tapped
    table.press("Undo")
    assert table.scene == before


def test_passing_over_squares_draws_no_panel_and_a_drop_at_home_or_off_the_map_commits_nothing(table):
    table.open_text(HALL)
    before = table.scene
    assert "Cannot reach N1" in table.carry("A1", "B1", "N1")["html"]
    assert (table.update["regions"], table.update["board"]) == ({}, None)
    table.drag("A1", "A1")
    table.drag("A1", "A9")
    assert (table.scene, table.overlay["target"]) == (before, None)


@pytest.mark.parametrize(
    ("sketch", "words"),
    [
        ("F...\nk###\n\nF: human, party\nk: kobold, foes", "Provokes from"),
        ("F.w.\n\nF: elf, dex 16, escape artist 4 ranks\nw: width 20 in", "Escape Artist DC"),
        ("F+.\n\nF: human", "closed door"),
    ],
)
def test_an_attack_a_check_or_a_refusal_leaves_the_preview_waiting(table, sketch, words):
    table.open_text(sketch)
    before = table.scene
    assert words in table.drag("A1", "C1")["html"]
    assert (table.scene, table.overlay["target"]) == (before, [2, 0])
    assert words in table.panel.text


def test_the_chosen_action_is_kept(table):
    table.open_text(HALL)
    table.tap("A1")
    table.press("Withdraw")
    table.drag("A1", "H1")
    assert (where(table, "Mira"), table.selected.turn.action) == ("H1", "withdraw")


def test_a_big_creature_keeps_its_grip(table):
    table.open_text(OGRE_HALL)
    home = Square.named("D4")
    for held, (across, down) in product(("D4", "E5"), ((1, 0), (-1, 0), (0, 3), (-3, 1), (2, -2), (3, 0), (0, -2))):
        table.drag(held, str(Square.named(held).moved(across, down)))
        assert table.scene.creature("Ogre").at == home.moved(across, down)
        table.press("Undo")


def test_a_big_creature_dropped_in_a_tunnel_squeezes_in_under_the_finger(table):
    table.open_text("O.######\n........\n\nO: ogre, named Ogre")
    table.drag("A2", "D2")
    assert table.tokens[0]["squares"] == [[3, 1], [4, 1]]


def test_dice_that_have_been_rolled_are_not_dragged_away(table):
    table.open_text(f"F.p..\n\nF: human\n{PIT}")
    table.tap("A1", "D1")
    type_roll(table, 8)
    assert table.carry("A1") is None
    assert table.notice.startswith("Dice have been rolled")


def test_in_edit_mode_it_is_only_put_elsewhere_and_never_in_rock(table):
    table.open_text("F#" + "." * 20 + "\n\nF: human, named Mira")
    table.press("Edit")
    table.drag("A1", "B1")
    assert (where(table, "Mira"), table.notice) == ("A1", "B1 is solid.")
    table.drag("A1", "V1")
    assert where(table, "Mira") == "V1"
    assert not table.scene.creature("Mira").turn.begun
