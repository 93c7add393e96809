from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from elbowroom import InputError, chase, creature
from elbowroom.formats.creatures.document import with_traits
from elbowroom.geometry.poses import pose_of
from elbowroom.model.grid import Door
from elbowroom.model.squares import Square
from elbowroom.model.work import finished
from elbowroom.plan.chase import Pursuit
from elbowroom.plan.survey import Survey
from tests.plan.replaying import replayed
from tests.scenes import edges, scenes, sketch

KOBOLD = "kobold, named K, foes, height 2 ft 3 in"


def test_a_kobold_outpaces_a_human_under_a_low_ceiling():
    found = chase(sketch("F......K" + "4" * 20, K=KOBOLD), "K", "F", "AB1")
    assert (found.outcome, found.rounds) == ("escapes", 2)
    assert found.log[:2] == (
        "Round 1: K moves from H1 to T1 (60 ft).",
        "Round 1: F moves from A1 to J1 (45 ft, costing 55).",
    )


def test_a_faster_pursuer_gets_within_reach_in_the_open():
    found = chase(sketch("O....F" + "." * 60, "." * 66), "F", "O", "BN1")
    assert (found.outcome, found.rounds, found.at) == ("caught", 1, "R1")


def test_running_needs_a_move_first_and_stops_at_poor_odds():
    scene = sketch("e#F" + "." * 400, F="medium, named F, con 2")
    verbs = [line.split()[3] for line in chase(scene, "F", "foe", "OM1").log]
    assert verbs[:6] == ["moves", "runs", "runs", "moves", "runs", "runs"]


def test_a_door_costs_a_move_action():
    scene = sketch("e#F....")
    scene = replace(scene, grid=replace(scene.grid, doors=(Door(tuple(edges(["D1 east"]))),)))
    assert [line[:26] for line in chase(scene, "F", "foe", "G1").log] == [
        "Round 1: F moves from C1 t",
        "Round 1: F opens the door.",
        "Round 2: F moves from D1 t",
    ]


def test_no_way_and_no_floor():
    scene = sketch("eF#.")
    assert chase(scene, "F", "foe", "D1").outcome == "cut off"
    with pytest.raises(InputError, match="C1 is not open floor"):
        chase(scene, "F", "foe", "C1")


@given(scenes(any_mode=True), st.integers(0, 2**32))
def test_a_chase_replays_through_the_commands_and_judge_accepts_each_move(scene, seed):
    dice, grid = Random(seed), scene.grid
    floor = [at for x in range(grid.column_count) for y in range(grid.row_count) if grid.terrain(at := Square(x, y))]
    hound = creature(
        name="hound", size="small", speed=dice.choice([5, 20, {"land": 10, "fly": 40}]), at=str(dice.choice(floor))
    )
    scene = replace(scene, creatures=(scene.creatures[0], hound))
    assume(Survey(scene).walker(scene.creatures[0]))
    found = Pursuit(scene, *scene.creatures, safety := dice.choice(floor))
    start = found.scene
    finished(found.play())
    end = replayed(start, found.legs, found.scene.round)
    assert end == found.scene
    assert all(check.chance for leg in found.legs for check in leg.checks if check.skill != "Constitution")
    assert (found.outcome == "cut off") == (found.stopped_by is not None)
    if found.outcome == "escapes":
        assert safety in pose_of(grid, end.creatures[0]).squares


def test_it_takes_a_longer_way_rather_than_pass_its_pursuer():
    scene = sketch("K..F...r", *["r######r"] * 5, "rrrrrrrr", K=KOBOLD, r="ceiling 2 ft 6 in")
    found = chase(scene, "K", "F", "H5")
    assert (found.outcome, found.log[0]) == ("escapes", "Round 1: K moves from A1 to G7 (60 ft).")


@pytest.mark.parametrize("doors", [[["D1 east", "D2 east"]], [["D1 east"], ["D2 east"]]])
def test_a_shut_door_is_opened_even_where_the_way_would_cross_it_at_a_slant(doors):
    scene = sketch("e##F.", "###..")
    scene = replace(scene, grid=replace(scene.grid, doors=tuple(Door(tuple(sorted(edges(door)))) for door in doors)))
    assert chase(scene, "F", "foe", "E2").outcome == "escapes"


def test_a_way_however_roundabout_is_still_a_way():
    scene = sketch("e#F" + "." * 70, "#" * 72 + ".", "##" + "." * 71)
    assert chase(scene, "F", "foe", "C3").outcome == "escapes"


def test_one_whose_speed_is_halved_to_nothing_is_cut_off():
    assert chase(sketch("e#F.", F="medium, named F, speed 5, entangled"), "F", "foe", "D1").outcome == "cut off"


def test_a_burrower_is_not_started_across_a_shut_door():
    scene = sketch("####e", "..###", "#####", "...##", "...##")
    digger = creature(name="digger", size="large", speed={"land": 20, "burrow": 20}, burrows_rock=True)
    scene = replace(
        scene,
        grid=replace(scene.grid, doors=(Door(tuple(edges(["A2 east"]))),)),
        creatures=(*scene.creatures, with_traits(digger, burrowing=True, at=Square.named("A2"))),
    )
    with pytest.raises(InputError, match="a chase needs two creatures"):
        chase(scene, "digger", "foe", "A4")


def test_a_flier_takes_off_to_follow_and_lands_for_a_crawlway():
    scene = sketch("e" + "." * 24 + "F222", e="medium, named foe, foes, speed 10, fly 60, short sword")
    found = chase(scene, "F", "foe", "AC1")
    assert found.log[1] == "Round 1: foe flies from A1 to Y1 (120 ft)."
    assert found.log[-1].startswith("Round 2: foe flies and moves from Y1 to AA1")


def test_one_that_can_never_afford_its_next_square_is_cut_off():
    scene = sketch("e#F^.", F="medium, named F, speed 5, staggered")
    assert chase(scene, "F", "foe", "E1").outcome == "cut off"
