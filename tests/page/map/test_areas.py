"""Areas and the ruler, on the Map screen."""

from elbowroom.model.squares import Direction, Square
from page.map.actions.areas import drag_area, stroke_area
from page.shell.screens import Tap

BEND = "W.......\n#######.\n....o..k\n\nW: human, named Wiz\nk: kobold, foes\no: orc, foes"
TUNNEL = "F...........\n\nF: human"


def placed(table):
    return {str(Square(*square)) for square in table.overlay["area"]["squares"]}


def test_a_fireball_goes_round_the_bend_in_two_taps(table):
    table.open_text(BEND)
    table.gestures = 0
    table.press("Area")
    table.tap("G1")
    assert table.verdict == "20-ft spread: Catches Kobold."
    assert table.gestures == 2
    table.press("Burst")
    assert table.verdict == "20-ft burst: Catches nobody."


def test_a_drag_moves_it(table):
    table.open_text(TUNNEL)
    table.press("Area")
    table.fill("Another size", "5")
    table.do(drag_area.call(Tap(3, 0.2), Tap(4.1, 0.2)))
    assert placed(table) == {"D1", "E1"}
    table.do(drag_area.call(Tap(3, 0.2), Tap(4.9, 0.2)))
    assert placed(table) == {"E1", "F1"}


def test_a_cone_starts_from_whoever_is_selected(table):
    table.open_text(TUNNEL)
    table.tap("A1")
    table.press("Area", "Cone")
    table.tap("G1")
    assert placed(table) == {"B1", "C1", "D1"}
    table.press("Start again")
    table.tap("H1", "A1")
    assert placed(table) == {"E1", "F1", "G1"}


def test_the_ruler(table):
    table.open_text(BEND)
    table.press("Area", "Ruler")
    table.tap("A1", "E3")
    assert table.verdict == "25 ft from Wiz to Orc."


def test_a_web_closes_a_tunnel_for_three_rounds(table):
    table.open_text(TUNNEL)
    table.gestures = 0
    table.press("Area", "Web")
    table.tap("G1")
    table.press("3", "Leave the web for 3 rounds")
    assert table.gestures == 5
    for _ in range(3):
        table.tap("A1", "K1")
        assert "The web at C1 is in the way" in table.panel.text
        table.press("Next round", "Deselect")
    table.tap("A1", "K1")
    assert "50 of 60 ft" in table.verdict
    assert table.page.scene.log == (
        "The web at F1 appears, for 3 rounds.",
        "Round 2.",
        "Round 3.",
        "The web at F1 ends.",
        "Round 4.",
    )
    table.press("Undo", "Deselect")
    assert "Web at F1 1 round left" in table.panel.text


def test_a_wall_is_drawn_and_removed(table):
    table.open_text(TUNNEL)
    table.press("Area", "Wall")
    table.do(stroke_area.call([Square(2, 0), Square(2, 1)]))
    table.press("Leave the wall")
    assert table.page.scene.grid.in_play.walls == {Square(2, 0).edge(Direction.WEST)}
    assert not table.page.scene.grid.walls
    table.press("Remove the wall at C1")
    assert not table.page.scene.grid.areas


def test_grease_is_a_square_and_anything_can_be_painted(table):
    table.open_text("....\n....\n....")
    table.press("Area", "Grease")
    table.tap("C2")
    assert placed(table) == {"B1", "C1", "B2", "C2"}
    table.press("Paint it")
    table.tap("A1", "D3", "A1")
    table.fill("Another number of rounds", "12")
    table.press("Leave the grease for 12 rounds")
    assert table.page.scene.grid.areas[0].squares == {Square.named("D3")}
