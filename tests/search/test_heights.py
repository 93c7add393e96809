"""Pits, ledges, water and air, each where a flat map would give another answer."""

import pytest

from elbowroom import judge, move_range
from elbowroom import route as route_offered
from elbowroom.model.squares import Square
from elbowroom.play.dice import Dice, Roll, RollNeeded
from elbowroom.play.game_master import place
from elbowroom.play.rounds import next_round
from elbowroom.rules.budget import actions_left
from tests.scenes import moved, range_of, route, sketch, take, why_not

SRD = {"base": "srd35"}
ARMED = "medium, height 6 ft, named F, longsword"


def aloft(scene, name, feet):
    one = scene.creature(name)
    return scene.replacing(one, one.with_placement(height_inches=feet * 12))


@pytest.mark.parametrize("depth", [10, 30, 200])
def test_a_pit_of_one_square_takes_a_check_whatever_the_action(depth):
    scene = sketch("Fp.", p=f"pit {depth} ft deep")
    assert route_offered(scene, "F", "C1").checks == (("jump", 10),)
    assert move_range(scene, "F", "step") == {}
    assert not judge(scene, "F", "withdraw", ["B1", "C1"]).legal


def test_a_diagonal_goes_past_a_pit_and_not_over_it():
    assert judge(sketch("Fp", "p.", p="pit 20 ft deep"), "F", "step", ["B2"]).legal
    assert route_offered(sketch("Fpp", "ppp", "pp.", p="pit 20 ft deep"), "F", "C3").checks


@pytest.mark.parametrize("gap", ["pit 5 ft deep", "pit 20 ft deep", "water"])
def test_the_jump_action_jumps_even_where_it_could_walk_round(gap):
    scene = sketch("Fpp.", "....", p=gap)
    assert route_offered(scene, "F", "D1", "jump").checks[0][0] == "jump"
    assert "jumps" in moved(scene, "D1", "jump", rolls=[20]).log[1]


def test_a_jump_past_a_foe_provokes():
    scene = sketch("Fppp.", "..e..", p="pit 20 ft deep", e="kobold, named foe, foes", F=f"{ARMED}, jump 15 ranks")
    assert judge(scene, "F", "jump", ["E1"]).provokes == ("foe",)


def test_a_flier_lands_and_walks_a_corridor_with_a_bend():
    scene = sketch(
        "D..####", "...nnnn", "...###n", "######.", D="large, named D, fly 150, flying, poor flier", n="width 5 ft"
    )
    way = route(scene, "G4")
    assert way.steps[-1].mode == "land"
    assert not way.arrived.flying


@pytest.mark.parametrize("floor", ["ledge 30 ft", "pit 30 ft deep"])
def test_a_foe_on_another_level_cannot_be_charged(floor):
    scene = sketch("F...e", F=ARMED, e=f"medium, named foe, foes, {floor}")
    assert not route_offered(scene, "F", action="charge", target="foe").legal


def test_a_flier_dives_at_a_foe():
    scene = aloft(sketch("F.......e", F="eagle, named F, flying"), "F", 20)
    charge = range_of(scene, "charge").charge_at(scene.creature("foe"))
    assert charge.arrived.placement.height_inches <= 60
    assert "charges foe" in take(charge, Dice()).log[0]


@pytest.mark.parametrize("between", ["a", "^"])
def test_no_charge_bends_round_what_is_on_its_line(between):
    scene = sketch(".....", f"F.{between}.e", ".....", F=ARMED)
    assert not route_offered(scene, "F", action="charge", target="foe").legal


def test_a_longspear_is_screened_by_what_is_on_its_line_and_not_by_what_is_above_it():
    pike = "medium, named foe, foes, longspear"
    watched = aloft(sketch(".Fae", a="eagle, named ally, flying", e=pike), "ally", 100)
    assert judge(watched, "F", "move", ["A1"]).provokes == ("foe",)
    assert judge(sketch(".FBe", B="ledge 30 ft", e=pike), "F", "move", ["A1"]).provokes == ()


def test_breath_starts_afresh_between_two_flooded_stretches():
    scene = sketch("Ff~ff", F="medium, named F, speed 60, ceiling 6 ft, flooded", f="ceiling 6 ft, flooded")
    scene = scene.replacing(diver := scene.creature("F"), diver.with_timers(breath_held=9))
    assert next_round(moved(scene, "B1", rolls=[20])).creature("F").timers.breath_held == 10
    assert next_round(moved(scene, "E1", rolls=[20])).creature("F").timers.breath_held == 1


def test_a_round_cannot_end_while_a_breath_check_is_due():
    scene = sketch("F", F="medium, named F, ceiling 6 ft, flooded")
    scene = scene.replacing(diver := scene.creature("F"), diver.with_timers(breath_held=20))
    with pytest.raises(RollNeeded) as needed:
        next_round(scene)
    assert (needed.value.check.skill, needed.value.check.dc) == ("Constitution", 10)


def test_a_flier_that_cannot_fly_in_a_tunnel_is_told_the_distance_and_the_fit():
    scene = sketch("F" + "n" * 12, F="medium, named F, speed 10, fly 60, flying")
    assert [reason.text for reason in why_not(range_of(scene), Square.named("M1")).reasons][:2] == [
        "Too far for this turn: it is 60 ft away.",
        "It cannot fly at B1 (narrow passage), so it must go on afoot.",
    ]


def test_a_narrow_ledge_costs_double_and_a_bad_miss_falls_off_it():
    scene = sketch("Fbb.", "pppp", b="balance DC 15", p="pit 20 ft deep")
    way = route(scene, "C1")
    assert (way.feet, [(check.skill, check.dc) for check in way.checks]) == (20, [("Balance", 15)])
    assert moved(scene, "C1", rolls=[1]).log[-1] == "F falls 20 ft at B2: 2d6 damage."


@pytest.mark.parametrize("who", ["cat", "stirge", "hawk"])
def test_one_with_no_reach_charges_into_its_targets_square_and_through_no_other(who):
    mover = f"{who}, named F, party"
    assert route_offered(sketch("F..e", F=mover), "F", action="charge", target="foe").path[-1] == "D1"
    assert not route_offered(
        sketch("F.ae", F=f"{mover}, ceiling 2 ft", a="cat, party, ceiling 2 ft"), "F", action="charge", target="foe"
    ).legal


def test_nobody_dives_for_nothing():
    scene = sketch("F~~~~e", F="merfolk, named F, party, water, longsword")
    assert route_offered(scene, "F", action="charge", target="foe").path == ("B1", "C1", "D1", "E1")
    assert route(sketch("Fppp", F="eagle", p="pit 50 ft deep"), "C1").arrived.placement.above_floor == 50


def test_an_attack_on_a_jumper_comes_over_the_gap_if_it_gets_that_far():
    scene = sketch("F.ppp..", "####e##", F=f"{ARMED}, jump 10 ranks", e="goblin, named foe, foes", p="pit 20 ft deep")
    way = route(scene, "F1")
    (moment,) = way.provocations
    assert take(way, Dice([Roll(20)]), moment).log[-3:] == (
        "F provokes foe at E1.",
        "F is dropped at E1.",
        "F falls 20 ft at E1: 2d6 damage.",
    )
    assert "provokes" not in " ".join(take(way, Dice([Roll(1)])).log)


@pytest.mark.parametrize(("square", "skill"), [("water", "Swim"), ("balance DC 10", "Balance")])
def test_a_near_miss_ends_the_rounds_progress_and_leaves_the_other_action(square, skill):
    scene = moved(sketch("Fss", s=square, F=f"{ARMED}, {square}"), "B1", rolls=[8])
    assert actions_left(scene.creature("F")) == 1
    assert (
        why_not(range_of(scene), Square.named("B1")).reasons[0].text.startswith(f"It has failed this round's {skill}")
    )
    assert route(next_round(scene), "B1")


@pytest.mark.parametrize(
    ("gap", "words"),
    [("ceiling 22 ft", "A jump over C1 needs 4 ft 3 in of headroom"), ("width 2 ft", "C1 is too narrow to be jumped")],
)
def test_what_bars_a_jump_is_named(gap, words):
    scene = sketch("F.p..", p=f"pit 20 ft deep, climb DC 10, {gap}")
    assert words in " ".join(reason.text for reason in why_not(range_of(scene), Square.named("D1")).reasons)


def test_a_flier_that_is_placed_keeps_its_altitude():
    scene = sketch("Fp", F="eagle, named F, flying", p="pit 20 ft deep")
    assert place(scene, scene.creature("F"), Square.named("B1")).creature("F").placement.above_floor == 20


def test_a_jump_into_a_pool_from_its_bank_is_sent_to_swim():
    refusal = why_not(range_of(sketch("F~~~"), "jump"), Square.named("C1"))
    assert refusal.reasons[0].text.startswith("A jump lands in deep water only from a ledge")


def test_one_that_cannot_walk_can_still_climb_by_its_climb_speed():
    scene = sketch("F#", F="medium, named F, speed 5, climb 10, entangled")
    assert route(scene, "A1", "climb", lift_ft=5).feet == 5
