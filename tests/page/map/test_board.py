"""What the board is handed to draw."""

import pytest

from elbowroom import read_scene
from page.shell.screens import BoardView
from page.ui.board import BoardFeed


def drawn(scene):
    return BoardFeed().changes(BoardView(scene.grid, scene, {}), 0)


def look_of(words):
    terrain = drawn(read_scene(f"x.\n\nx: {words}"))["terrain"]
    return terrain["legend"][terrain["rows"][0][0]]


def measure_of(words, measure):
    labels = drawn(read_scene(f"x.\n\nx: {words}"))["terrain"]["labels"]["passages"]
    return "".join(dict(label["lines"]).get(measure, "") for label in labels)


@pytest.mark.parametrize(
    ("words", "water", "depth"),
    [
        ("ceiling 4 ft", None, ""),
        ("water 35 in", "shallow", "2′11″"),
        ("water 3 ft", "deep", "3′"),
        ("water 2 ft, ceiling 2 ft", "flooded", "2′"),
    ],
)
def test_water_is_drawn_by_its_depth(words, water, depth):
    assert (look_of(words)["water"], measure_of(words, "depth")) == (water, depth)


def test_a_square_that_needs_balance_has_its_dc():
    assert [look_of(words)["balance"] for words in ("balance DC 15", "rubble")] == [True, False]
    assert [measure_of(words, "balance") for words in ("balance DC 15", "rubble")] == ["DC 15", ""]


@pytest.mark.parametrize(
    ("kind", "inches", "hangs"), [("choker", 180, True), ("choker", 60, False), ("eagle, flying", 180, False)]
)
def test_only_a_climber_at_the_ceiling_hangs_from_it(kind, inches, hangs):
    scene = read_scene(f"K#\n\nK: {kind}, ceiling 20 ft")
    (one,) = scene.creatures
    (token,) = drawn(scene.replacing(one, one.with_placement(height_inches=inches)))["tokens"]
    assert token["on_the_ceiling"] is hangs


def test_a_route_marks_where_its_checks_are_made(table):
    table.open_text("F.g.\n\nF: human\ng: grease")
    table.tap("A1", "B1")
    assert table.overlay["route"]["checks"] == []
    table.tap("C1")
    assert table.overlay["route"]["checks"] == [[2, 0.5]]
