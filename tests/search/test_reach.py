import pytest

from elbowroom import reach
from elbowroom.model.squares import Square
from elbowroom.search.ranges import Going
from tests.scenes import range_of, route, sketch, why_not

HUMAN = "medium, height 6 ft, named F"


def test_walking_pools_both_move_actions():
    assert reach(sketch("F444.", F=f"{HUMAN}, speed 15"), "F") == {
        "B1": (1, 10),
        "C1": (2, 20),
        "D1": (2, 30),
    }


def test_a_crawl_takes_a_whole_action_and_wastes_the_rest_of_the_one_before():
    assert reach(sketch("F.22"), "F") == {"B1": (1, 5), "C1": (2, 10)}


def test_a_crawler_is_still_prone_on_its_way_out():
    assert reach(sketch("F2..."), "F") == {"B1": (1, 5), "C1": (2, 10)}


def test_after_an_awkward_square_it_walks_on():
    assert reach(sketch("Fw.."), "F") == {"B1": (1, 5), "C1": (2, 10), "D1": (2, 15)}


def test_a_prone_creature_crawls_or_stands_up_first():
    scene = sketch("F...", F=f"{HUMAN}, prone")
    assert route(scene, "B1").arrived.sheet.conditions == {"prone"}
    assert [step.feet for step in route(scene, "D1").steps] == [0, 5, 5, 5]


def test_minimum_movement_takes_the_whole_turn_at_the_full_price():
    scene = sketch("Fr.", F=f"{HUMAN}, speed 5", r="difficult, ceiling 4 ft")
    assert reach(scene, "F") == {"B1": (2, 20)}
    assert route(scene, "B1").is_minimum_move


@pytest.mark.parametrize(
    ("condition", "farthest"), [("staggered", 30), ("slowed", 15), ("entangled", 30), ("stunned", 0)]
)
def test_conditions_cut_speed_and_actions(condition, farthest):
    squares = reach(sketch("F" + "." * 14, F=f"{HUMAN}, {condition}"), "F")
    assert max((feet for _, feet in squares.values()), default=0) == farthest


def test_armor_bars_a_crawlway_but_a_creature_found_in_one_may_leave():
    assert reach(sketch(".F2", F=f"{HUMAN}, chainmail, ceiling 2 ft"), "F") == {"A1": (1, 5)}


def test_a_tight_square_is_offered_at_a_minute_but_is_outside_the_turn():
    assert reach(sketch("Ft."), "F") == {}
    assert route(sketch("Ft.", F=f"{HUMAN}, escape artist 10 ranks"), "B1").arrived.timers.busy == 9


def test_the_range_tells_each_kind_of_square_apart():
    painted = {str(square): kind for square, kind in range_of(sketch("2F.4", "#w##")).areas.items()}
    assert painted == {
        "A1": (1, Going.CRAWL),
        "B2": (1, Going.CHECK),
        "C1": (1, Going.FREE),
        "D1": (1, Going.HAMPERED),
    }


def test_a_huge_creature_takes_no_check_where_it_can_walk():
    assert reach(sketch("H.....", "......"), "H")["B1"] == (1, 10)


def test_the_window_around_the_mover_loses_nothing_on_a_big_map():
    rows = ["." * 80] * 40 + ["." * 40 + "O" + "." * 39] + ["." * 80] * 39
    squares = reach(sketch(*rows), "O")
    assert squares[str(Square(24, 40))] == squares[str(Square(40, 56))] == (2, 80)
    assert str(Square(57, 40)) not in squares


def test_among_equal_routes_the_straightest_is_offered():
    assert str(route(sketch("F....", ".....", "....."), "E3").steps[1].pose.at) == "C2"


@pytest.mark.parametrize(
    ("row", "legend", "words"),
    [
        ("F.#", {}, "solid rock"),
        ("F.a", {}, "ally is in the way"),
        ("Fe.", {}, "foe blocks the way at B1"),
        (
            "Fe.",
            {"e": "diminutive, foes"},
            "With “Pass through foes three sizes apart, or by Tumble” it could",
        ),
        ("F+.", {}, "The closed door at B1 is in the way"),
        ("F.x", {}, "It does not fit there"),
        ("Fx.", {}, "No way that it fits through"),
        ("F.2", {"F": f"{HUMAN}, full plate"}, "its full plate must come off"),
        ("F2.", {"F": f"{HUMAN}, backpack"}, "its pack must come off"),
        ("F222", {}, "3 squares that each take a whole move action"),
        ("F222", {}, "Under the squeezing rules it could"),
        ("F" + "." * 13, {}, "65 ft, and it has 60 ft"),
        ("F~~~~.", {}, "it is 25 ft away, with 20 ft to swim"),
        ("F~~~~.", {}, "It needs Jump DC 40 at F1, and the best that it can roll is 20"),
        ("F.t", {}, "It needs Escape Artist DC 30 at C1, and the best that it can roll is 20"),
        ("F.L", {"L": "ledge 40 ft, climb DC 25"}, "It needs Climb DC 25 at C1, and the best that it can roll is 20"),
        ("F.L", {"L": "ledge 40 ft, climb DC 15"}, "it is 10 ft away, with 40 ft to climb"),
        ("F.nnnnnnnn", {"F": f"{HUMAN}, fly 30, flying"}, "it is 45 ft away. It cannot fly at C1 (narrow passage)"),
        ("F.", {"F": f"{HUMAN}, helpless"}, "It is helpless"),
    ],
)
def test_a_refusal_names_its_cause(row, legend, words):
    found, last = range_of(sketch(row, **legend)), Square(len(row) - 1, 0)
    assert last not in found.areas
    assert words in " ".join(reason.text for reason in why_not(found, last).reasons)
