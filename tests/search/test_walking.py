import pytest

from elbowroom import distance
from elbowroom.geometry.poses import pose_of
from elbowroom.model.squares import Square
from tests.scenes import sketch

# fmt: off


def costs(*rows, **details):
    """The picture again, with each square's cost in squares from F, in hexadecimal. A dash is out of reach."""
    scene = sketch(*rows, **details)

    def shown(symbol, square):
        feet = distance(scene, "F", str(square))
        return symbol if symbol in "F#" else "-" if feet is None else f"{feet // 5:x}"

    return tuple("".join(shown(symbol, Square(x, y)) for x, symbol in enumerate(row)) for y, row in enumerate(rows))


def test_diagonals_cost_one_then_two():
    assert costs("F...",
                 "....",
                 "....",
                 "....") == ("F123",
                             "1123",
                             "2234",
                             "3344")


def test_rubble_costs_double_entering_and_leaving():
    assert costs("F.#.",
                 ".^..") == ("F1#7",
                             "1356")


def test_by_the_srd_or_that_option_alone_only_entering_rubble_costs_double():
    assert costs("F^.", rules={"base": "srd35"}) == costs("F^.", rules={"difficult_when_leaving": False}) == ("F23",)


def test_hindrances_multiply():
    assert costs("F4r", r="difficult, poor visibility, ceiling 4 ft") == ("F2a",)


def test_a_walk_avoids_crawls_and_checks():
    assert costs("2Fw.") == ("-F--",)


def test_a_thin_wall_stops_the_step_across_it_and_the_diagonals_past_its_ends():
    assert costs("F.",
                 "..", walls=["A1 east"]) == ("F3",
                                              "12")


def test_a_closed_door_is_a_wall():
    assert costs("F+.") == ("F--",)


def test_no_diagonal_past_a_crack_but_past_a_foe_is_fine():
    assert costs("Fx", "..") == ("F-", "12")
    assert costs("Fe", "e.") == ("F-", "-1")


def test_allies_are_passed_and_foes_are_not_unless_helpless():
    assert costs(".aFe.") == ("2-F--",)
    assert costs("Fe.", e="medium, foes, helpless") == ("F12",)


@pytest.mark.parametrize("rules", [{"base": "srd35"}, {"pass_foes_by_size_or_tumble": True}])
def test_an_option_lets_a_foe_three_sizes_apart_be_passed(rules):
    assert costs("Fe.", e="diminutive, foes") == ("F--",)
    assert costs("Fe.", e="diminutive, foes", rules=rules) == ("F-2",)
    assert costs("Fe.", e="tiny, foes", rules=rules) == ("F--",)


def test_a_tiny_creature_may_end_in_any_square():
    assert costs("aFe", F="tiny, named F") == ("1F1",)


def test_a_low_obstacle_adds_two_squares():
    assert costs("F..", obstacles=["A1 east"]) == ("F34",)


def test_steep_stairs_are_difficult_only_going_up():
    assert costs("sFs", s="stairs up east") == ("1F2",)


def test_five_feet_up_is_walked_and_more_is_not():
    assert costs("LFsL", s="elevation 5 ft", L="elevation 10 ft") == ("-F12",)


def test_water_is_difficult_under_half_its_height_and_not_waded_above():
    assert costs("dFs", s="water 2 ft 11 in", d="water 3 ft") == ("-F2",)


@pytest.mark.parametrize("length", [1, 2, 5])
def test_a_large_creature_pays_one_extra_square_more_than_the_passage_is_long(length):
    scene = sketch("O." + "#" * length + "..",
                   ".." + "." * length + "..")
    assert distance(scene, "O", str(Square(length + 2, 0))) == 5 * ((length + 2) + (length + 1))


def test_a_huge_creature_fills_two_by_three_in_a_two_square_corridor():
    scene = sketch("H....",
                   ".....")
    pose = pose_of(scene.grid, scene.creature("H"))
    assert (len(pose.squares), pose.squeezed_to) == (6, 10)


def test_a_large_creature_never_straddles_a_thin_wall():
    scene = sketch("O...",
                   "....", walls=["A1 south", "B1 south", "C1 south", "D1 south"])
    assert [str(square) for square in pose_of(scene.grid, scene.creature("O")).squares] == ["A1", "B1"]
    assert distance(scene, "O", "C1") == 20
    assert distance(scene, "O", "C2") is None


def test_a_large_creature_squeezes_through_a_gap_in_a_thin_wall_but_not_through_the_wall():
    rows = ("O...",
            "....")
    assert distance(sketch(*rows, walls=["B1 east"]), "O", "C1") == 15
    assert distance(sketch(*rows, walls=["B1 east", "B2 east"]), "O", "C1") is None


def test_a_swarm_pours_down_a_corridor_at_full_speed():
    assert distance(sketch("S.....", S="rat swarm, named S"), "S", "E1") == 20
