from dataclasses import replace

import pytest

from elbowroom import InputError, creature, judge
from elbowroom.explain.routes import remarks
from elbowroom.formats.creatures.document import read_creature
from elbowroom.geometry.standing import standing_of
from elbowroom.model.sheet import Maneuverability
from elbowroom.play import commands
from elbowroom.play.dice import TAKE_10, Dice, Roll
from elbowroom.play.rounds import next_round
from tests.scenes import moved, owed_dc, route, sketch, take

HUMAN = "medium, height 6 ft, named F"
LEDGE = "ledge 10 ft, climb DC 15"


def ruling(scene):
    return standing_of(scene, scene.creature("F")).ruling


def checks(way):
    return [(check.skill, check.dc, check.modifier.total) for check in way.checks]


def test_climbing_is_quarter_speed_with_a_check_each_move_action():
    way = route(sketch("FL", L=LEDGE), "B1")
    assert [step.feet for step in way.steps] == [20, 20, 5]
    assert checks(way) == [("Climb", 15, 0)] * 2
    fast = route(sketch("FL", L=LEDGE), "B1", hurried=True)
    assert (fast.feet, checks(fast)) == (25, [("Climb", 15, -5)])


def test_a_climber_loses_dexterity_and_shield_unless_it_has_a_climb_speed():
    def ac_part_way(legend):
        scene = moved(sketch("FL", L=LEDGE, F=f"{HUMAN}, dex 14, buckler, {legend}"), "A1", lift_ft=5, rolls=[20])
        return ruling(scene).defense.melee.total

    assert (ac_part_way(""), ac_part_way("climb 20")) == (10, 13)


def test_a_climb_speed_gives_eight_and_takes_ten_even_when_threatened():
    (check,) = route(sketch("eFL", L=LEDGE, F=f"{HUMAN}, climb 20"), "C1").checks
    assert (check.modifier.total, check.may_take_10) == (8, True)
    with pytest.raises(InputError, match="cannot take 10"):
        take(route(sketch("eFL", L=LEDGE), "C1"), Dice([TAKE_10]))


def test_in_a_shaft_width_alone_gives_the_fit_and_the_dc_is_ten_lower():
    scene = sketch("F.", F=f"{HUMAN}, climb 20, shaft 30 ft, width 3, ceiling 2, climb DC 25")
    way = route(scene, "A1", lift_ft=10)
    assert (way.feet, way.actions, checks(way)) == (20, 1, [("Climb", 15, 8)])


@pytest.mark.parametrize(("d20", "height", "last_words"), [(11, 20, "no progress"), (10, 0, "falls 20 ft at A1: 2d6")])
def test_a_miss_by_four_gains_nothing_and_by_five_falls(d20, height, last_words):
    scene = sketch("FL", L="ledge 40 ft, climb DC 15")
    scene = scene.replacing(scene.creature("F"), read_creature({"above_floor": 20}, scene.creature("F")))
    after = moved(scene, "A1", lift_ft=25, rolls=[d20])
    assert after.creature("F").placement.above_floor == height
    assert last_words in after.log[-1]


def test_damage_forces_a_climber_to_check_or_fall():
    scene = moved(sketch("FL", L=LEDGE), "A1", lift_ft=10, rolls=[20, 20])
    heights = [
        commands.TakeDamage(scene.creature("F")).apply(scene, Dice([Roll(d20)])).creature("F").placement.above_floor
        for d20 in (15, 14)
    ]
    assert heights == [10, 0]


@pytest.mark.parametrize(
    ("water", "dc", "may_take_10"), [("calm", 10, True), ("rough", 15, True), ("stormy", 20, False)]
)
def test_swimming_is_quarter_speed_with_one_check_a_round(water, dc, may_take_10):
    way = route(sketch("Fsss", s=f"{water} water", F=f"{HUMAN}, chain shirt, swim 4 ranks"), "D1")
    assert (way.feet, checks(way), way.checks[0].may_take_10) == (60, [("Swim", dc, 0)], may_take_10)


def test_a_swimmer_that_fails_by_five_goes_under_and_holds_its_breath():
    scene = sketch("F~~", F=f"{HUMAN}, con 1")
    assert str(moved(scene, "C1", rolls=[6]).creature("F").at) == "A1"
    scene = moved(scene, "C1", rolls=[5])
    assert (str(scene.creature("F").at), scene.creature("F").placement.below_surface) == ("B1", 5)
    dcs = []
    for _ in range(3):
        scene = next_round(scene, [Roll(20)])
        dcs.append(owed_dc(commands.HoldBreath(scene.creature("F")), scene))
    assert dcs == [None, 10, 11]
    assert "drown" in commands.HoldBreath(scene.creature("F")).apply(scene, Dice([Roll(1)])).log[-1]
    surfaced = next_round(moved(scene, "B1", lift_ft=0, rolls=[20, 20]))
    assert surfaced.creature("F").timers.breath_held == 0


def test_each_mode_takes_its_share_of_a_move():
    scene = sketch("F...~~~~~~~", F=f"{HUMAN}, swim 60")
    assert [(way.actions, way.checks) for way in (route(scene, "J1"), route(scene, "K1"))] == [(1, []), (2, [])]


def test_a_swim_speed_may_run_and_is_halved_only_where_a_flooded_tunnel_is_narrow():
    legend = {"F": f"{HUMAN}, swim 30, water", "l": "flooded, ceiling 2", "n": "flooded, ceiling 4, width 3"}
    scene = sketch("Flln", rules={"base": "srd35"}, **legend)
    assert [step.feet for step in route(scene, "D1").steps] == [5, 5, 10]
    assert judge(scene, "F", "run", ["B1", "C1"]).legal


def test_attacks_under_water_on_the_map():
    scene = sketch("F", F=f"{HUMAN}, longsword, trident, light crossbow, flooded, ceiling 10")
    assert [attack.total for attack in ruling(scene).attacks.values()] == [-2, 0, -2, -2]


def test_a_long_jump_takes_its_run_up_where_there_is_room():
    assert checks(route(sketch("F....PP.", P="pit 20 ft"), "H1", "jump")) == [("Jump", 10, 0)]
    assert checks(route(sketch("F.PP.", P="pit 20 ft"), "E1", "jump")) == [("Jump", 20, 0)]


@pytest.mark.parametrize(("ceiling", "possible"), [("25 ft 6 in", True), ("25 ft 5 in", False)])
def test_a_long_jump_needs_headroom(ceiling, possible):
    assert bool(route(sketch("FPP.", P=f"pit 20 ft, ceiling {ceiling}"), "D1", "jump")) == possible


@pytest.mark.parametrize(
    ("rolls", "at", "height", "prone"),
    [
        ([15], "H1", 0, False),
        ([14], "H1", 0, True),
        ([6, 15], "G1", 20, False),
        ([6, 14], "G1", 0, True),
        ([4], "F1", 0, True),
    ],
)
def test_how_a_long_jump_ends(rolls, at, height, prone):
    after = moved(sketch("F....PP.", P="pit 20 ft"), "H1", "jump", rolls=rolls).creature("F")
    assert (str(after.at), after.placement.above_floor, "prone" in after.sheet.conditions) == (at, height, prone)


def test_a_high_jump_is_four_a_foot_and_a_jump_down_is_a_fall():
    assert checks(route(sketch("F....L", L="ledge 6 ft", F=f"{HUMAN}, speed 40"), "F1", "jump")) == [("Jump", 24, 4)]
    drops = [moved(sketch("FP", P="pit 20 ft"), "B1", "jump", rolls=[d20]) for d20 in (14, 15)]
    assert "F drops 20 ft at B1: 1d6 nonlethal and 1d6 damage." in drops[0].log
    assert "F drops 20 ft at B1: 1d6 nonlethal damage." in drops[1].log
    assert [scene.creature("F").has("prone") for scene in drops] == [True, False]


def flier(*rows, maneuverability="average", heading=2, **legend):
    scene = sketch(*rows, F=f"{HUMAN}, fly 60, flying", **legend)
    mover = scene.creature("F")
    return scene.replacing(mover, read_creature({"maneuverability": maneuverability, "heading": heading}, mover))


def test_a_flier_ignores_rubble_and_pits_rises_at_half_speed_and_dives_at_double():
    assert route(flier("F^P.", P="pit 20 ft"), "D1").feet == 15
    assert [route(flier("F", maneuverability=each), "A1", lift_ft=10).feet for each in ("good", "perfect")] == [20, 10]
    high = next_round(moved(flier("F", maneuverability="good"), "A1", lift_ft=60))
    assert route(high, "A1", lift_ft=0).last.spent.ticks * 2 == route(flier("F" + "." * 12), "M1").last.spent.ticks


def test_a_flier_rises_until_its_head_meets_the_ceiling():
    scene = flier("Fc", maneuverability="good", c="ceiling 16 ft")
    assert (bool(route(scene, "B1", lift_ft=10)), bool(route(scene, "B1", lift_ft=15))) == (True, False)


@pytest.mark.parametrize(
    ("maneuverability", "feet"),
    [
        ("perfect", [5, 5, 10]),
        ("good", [5, 10, 10]),
        ("average", [10, None, 10]),
        ("poor", [None, None, 10]),
        ("clumsy", [None] * 3),
    ],
)
def test_maneuverability_limits_turns(maneuverability, feet):
    scene = flier(".F.", "...", "...", maneuverability=maneuverability)
    scene = scene.replacing(scene.creature("F"), scene.creature("F").with_placement(height_inches=60))
    assert [judge(scene, "F", "move", path).feet for path in (["B2"], ["A1"], ["C2", "C3"])] == feet


def test_wings_fly_under_a_low_ceiling_and_land_where_it_narrows():
    way = route(flier("F44n."), "E1")
    assert [(step.mode, step.feet) for step in way.steps] == [("fly", 5), ("fly", 5), ("land", 10), ("land", 5)]
    assert remarks(way) == ["It lands at C1: there is no room to fly at D1."]


def test_a_flier_that_misses_its_least_forward_speed_lands_or_falls():
    assert next_round(moved(flier("F......"), "G1")).creature("F").flying
    assert not next_round(moved(flier("F......"), "F1")).creature("F").flying
    assert "falls 10 ft" in " ".join(next_round(next_round(moved(flier("F.."), "C1", lift_ft=10))).log)


def test_a_burrower_digs_loose_earth_at_full_speed_and_rock_only_if_it_can():
    legend = {"E": "loose earth", "c": "earthen, ceiling 1 ft"}
    digger = f"{HUMAN}, burrow 20, burrowing"
    way = route(sketch("FEc#.", F=digger, **legend), "C1")
    assert (way.feet, way.checks, way.arrived.sheet.conditions) == (10, [], set())
    assert route(sketch("FEc#.", F=digger, **legend), "E1") is None
    assert route(sketch("FEc#.", F="minor xorn, named F, burrowing", **legend), "E1").feet == 20
    assert route(sketch("FE.", **legend), "C1") is None


def test_a_burrower_cannot_run_or_stop_burrowing_inside_the_ground():
    scene = sketch("FEE", E="loose earth", F=f"{HUMAN}, burrow 20, burrowing, loose earth", rules={"base": "srd35"})
    assert not judge(scene, "F", "run", ["B1", "C1"]).legal
    with pytest.raises(InputError, match="inside the ground"):
        commands.StopBurrowing(scene.creature("F")).apply(scene)


def test_a_big_flier_keeps_its_altitude_onto_a_higher_floor_whoever_is_far_above():
    scene = sketch("O....", ".....", ".....", "...s.", ".....", O="large, named O, fly 20, flying", s="elevation 5 ft")
    flier = scene.creature("O")
    aloft = flier.with_sheet(maneuverability=Maneuverability.PERFECT).with_placement(height_inches=60)
    eagle = creature("eagle", side="foes", at="E1", flying=True, above_floor=400)
    watched = replace(scene, creatures=(aloft, eagle))
    assert route(watched, "E5").feet == route(scene.replacing(flier, aloft), "E5").feet == 20
