from dataclasses import replace

import pytest

from elbowroom import judge
from elbowroom.explain.turns import what_is_left
from elbowroom.geometry.standing import standing_of
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal
from elbowroom.play import commands
from elbowroom.play.dice import Dice
from elbowroom.play.rounds import next_round
from elbowroom.search.ranges import Range
from tests.scenes import moved, range_of, route, sketch, take

HUMAN = "medium, height 6 ft, named F"
SRD = {"base": "srd35"}


def farthest(scene, action="move"):
    """Feet along a one-row map."""
    return 5 * max(
        (square.column - scene.creatures[0].at.column for square in range_of(scene, action).areas), default=0
    )


def refusal(scene, action, *path, target=None):
    judgement = judge(scene, "F", action, path, target)
    assert not judgement.legal
    return judgement.reasons[0].text


def test_a_turn_remembers_feet_and_the_diagonal_count():
    scene = moved(sketch("F" + "." * 14, "." * 15), "B2")
    assert route(scene, "C1").feet == 10
    assert farthest(scene) == 55
    assert farthest(next_round(scene)) == 60


def test_a_five_foot_step_is_free_never_provokes_and_excludes_other_movement():
    scene = sketch("eF..")
    step = route(scene, "C1", "step")
    assert (step.feet, step.actions, step.attackers) == (5, 0, [])
    assert "5-foot step" in refusal(moved(scene, "C1", "step"), "move", "D1")
    assert "already moved" in refusal(moved(scene, "C1"), "step", "D1")


def test_a_five_foot_step_may_follow_another_action():
    scene = sketch(".F.", F=f"{HUMAN}, prone")
    assert "prone" in refusal(scene, "step", "C1")
    assert judge(commands.StandUp(scene.creature("F")).apply(scene), "F", "step", ["C1"]).legal


@pytest.mark.parametrize("legend", [f"{HUMAN}, difficult", f"{HUMAN}, ceiling 4", f"{HUMAN}, entangled"])
def test_any_restriction_bars_a_five_foot_step_by_the_house_rules_only(legend):
    assert "Any hindrance bars a 5-foot step" in refusal(sketch("F.", F=legend), "step", "B1")
    assert judge(sketch("F.", F=legend, rules=SRD), "F", "step", ["B1"]).legal


@pytest.mark.parametrize(("action", "path"), [("step", ["B1"]), ("run", ["B1", "C1"]), ("charge", ["B1", "C1"])])
@pytest.mark.parametrize("symbol", "^4n")
def test_no_step_run_or_charge_into_rubble_or_a_cramped_square(symbol, action, path):
    assert "B1" in refusal(sketch(f"F{symbol}.e", rules=SRD), action, *path, target="foe")


@pytest.mark.parametrize(("gear", "feet"), [("", 120), ("full plate", 60), ("heavy load", 60), ("run", 150)])
def test_a_run_is_four_times_speed_or_three_when_heavily_laden(gear, feet):
    assert farthest(sketch("F" + "." * 40, F=f"{HUMAN}, {gear}", rules=SRD), "run") == feet


def test_a_run_needs_a_move_the_round_before():
    scene = sketch("F....")
    assert "did not move last round" in refusal(scene, "run", "B1")
    assert judge(next_round(moved(scene, "B1")), "F", "run", ["C1"]).legal


def test_a_run_is_straight_and_costs_the_dexterity_bonus_until_it_next_acts():
    scene = sketch("F...", "....", "....", F=f"{HUMAN}, dex 14", rules=SRD)
    assert "straight" in refusal(scene, "run", "B1", "C1", "C2", "C3")
    ran = moved(scene, "D2", "run")
    waiting = next_round(ran)
    stages = ran, waiting, moved(waiting, "C2", "step"), next_round(waiting)
    assert [standing_of(each, each.creature("F")).ruling.defense.melee.total for each in stages] == [10, 10, 12, 12]


def test_running_past_constitution_takes_rising_checks_and_failure_means_a_minutes_rest():
    scene = sketch("F" + "." * 20, F=f"{HUMAN}, con 2", rules=SRD)
    for square in ("B1", "C1"):
        scene = next_round(moved(scene, square, "run"))
    assert [check.dc for check in route(scene, "D1", "run").checks] == [10]
    scene = next_round(moved(scene, "D1", "run", rolls=[20]))
    assert [check.dc for check in route(scene, "E1", "run").checks] == [11]
    scene = moved(scene, "E1", "run", rolls=[1])
    for _ in range(10):
        assert farthest(scene) == 30
        scene = next_round(scene)
    assert farthest(scene) == 60


def test_withdrawing_spares_only_the_first_square():
    assert route(sketch("eF" + "." * 12), "N1", "withdraw").attackers == []
    assert [foe.name for foe in route(sketch("F...", ".e.."), "D1", "withdraw").attackers] == ["foe"]
    assert "crawl" in refusal(sketch("F2"), "withdraw", "B1")


def test_a_staggered_creature_withdraws_at_its_speed():
    assert farthest(sketch("F" + "." * 12, F=f"{HUMAN}, staggered"), "withdraw") == 30


def test_a_charge_stops_at_the_nearest_square_for_plus_two_and_minus_two():
    scene = sketch("F....e", F=f"{HUMAN}, longspear")
    assert "D1" in refusal(scene, "charge", "B1", "C1", "D1", "E1", target="foe")
    charged = take(range_of(scene, "charge").charge_at(scene.creature("foe")), Dice())
    ruling = standing_of(charged, charged.creature("F")).ruling
    assert (str(charged.creature("F").at), ruling.attacks["longspear"].total, ruling.defense.melee.total) == (
        "D1",
        2,
        8,
    )


@pytest.mark.parametrize(
    ("row", "legend", "words"),
    [("F.e", HUMAN, "at least 10 ft"), ("F..e", f"{HUMAN}, ceiling 4", "cramped"), ("F+.e", HUMAN, "cannot see")],
)
def test_a_refused_charge_has_its_reason(row, legend, words):
    scene = sketch(row, F=legend)
    assert words in range_of(scene, "charge").charge_at(scene.creature("foe")).text


def test_a_crawl_is_five_feet_a_move_prone_and_provokes_from_either_square():
    crawl = route(sketch("F.e"), "B1", "crawl")
    assert (crawl.feet, crawl.actions, crawl.arrived.sheet.conditions) == (5, 1, {"prone"})
    assert [foe.name for foe in crawl.attackers] == ["foe"]


def test_opening_a_door_is_a_move_action_unless_it_is_locked():
    scene = sketch("F+" + "." * 12)
    assert farthest(commands.UseDoor(scene.creature("F"), scene.grid.doors[0]).apply(scene)) == 30
    with pytest.raises(ValueError, match="locked"):
        commands.UseDoor(scene.creature("F"), replace(scene.grid.doors[0], locked=True)).apply(scene)


def test_a_waypoint_chooses_the_route():
    within = range_of(sketch("F..", "...", "..."))
    (first,) = within.routes_to(Goal(Square.named("A3")))
    (whole,) = Range(within.course, first.last).routes_to(Goal(Square.named("C1")))
    assert ([str(step.pose.at) for step in whole.steps], whole.feet) == (["A2", "A3", "B2", "C1"], 25)


def test_a_preview_says_what_is_left():
    scene = sketch("F4e", F=f"{HUMAN}, longsword")
    way = route(scene, "B1")
    assert what_is_left(way.course, standing_of(scene, way.arrived)) == (
        "Left: 20 ft of this move and a standard action. It can attack foe with its longsword at −4."
    )


def test_a_run_takes_the_line_that_avoids_a_low_obstacle():
    for obstacle in ("A1 east", "C2 east"):
        assert route(sketch("F...", "....", obstacles=[obstacle], rules=SRD), "D2", "run").feet == 15
