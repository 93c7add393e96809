from dataclasses import replace

import pytest

from elbowroom import InputError, creature, fit, judge, move_range, read_scene, verdict, write_scene
from elbowroom.model.grid import Door
from elbowroom.model.sheet import Condition
from elbowroom.play.conditions import give, lift
from elbowroom.play.rounds import next_round
from elbowroom.rules.checks import Skill, skill_modifier
from elbowroom.rules.effects import in_effect
from tests.scenes import edges, moved, route, sketch


def duelist(*conditions, **traits):
    """AC 13, from Dexterity 16."""
    return creature("human", dexterity=16, weapons=["dagger", "longsword", "longbow"], conditions=conditions, **traits)


@pytest.mark.parametrize(
    ("conditions", "melee", "ranged", "dagger", "longsword", "longbow"),
    [
        ((), 13, 13, 0, 0, 0),
        (("prone",), 9, 17, -4, -4, None),
        (("flat-footed",), 10, 10, 0, 0, 0),
        (("stunned",), 8, 8, None, None, None),
        (("helpless", "prone"), 1, 5, None, None, None),
        (("blinded",), 8, 8, 0, 0, 0),
        (("entangled",), 11, 11, -2, -2, -4),
        (("fatigued",), 12, 12, -1, -1, -1),
        (("fatigued", "exhausted"), 10, 10, -3, -3, -3),
        (("hasted",), 14, 14, 1, 1, 1),
        (("hasted", "flat-footed"), 10, 10, 1, 1, 1),
        (("slowed",), 12, 12, -1, -1, -1),
        (("enlarged",), 11, 11, 0, 0, -2),
        (("reduced",), 15, 15, 0, 0, 2),
        (("grappling",), 10, 10, -4, None, None),
        (("nauseated",), 13, 13, None, None, None),
        (("entangled", "slowed", "grappling", "freedom of movement"), 13, 13, 0, 0, 0),
    ],
)
def test_each_condition_changes_ac_and_attacks(conditions, melee, ranged, dagger, longsword, longbow):
    ruling = fit(duelist(*conditions))
    assert (ruling.defense.melee.total, ruling.defense.ranged.total) == (melee, ranged)
    assert [ruling.attacks[name].total for name in ("dagger", "longsword", "longbow")] == [dagger, longsword, longbow]


@pytest.mark.parametrize("condition", list(Condition))
def test_no_condition_that_hinders_is_said_to_have_no_penalties(condition):
    helps = {"invisible", "expeditious retreat", "longstrider", "fly", "spider climb", "freedom of movement"}
    ruling = fit(duelist(condition), width=5, ceiling=20)
    assert verdict(ruling).endswith("no penalties.") == (condition in {*helps, "sure-footed"})
    assert all(margin.fit for margin in ruling.margins)


def test_a_changed_score_changes_checks_and_weight():
    assert skill_modifier(duelist("exhausted"), Skill.CLIMB).total == -3
    assert skill_modifier(duelist("entangled"), Skill.BALANCE).total == 1
    assert [in_effect(duelist(each, weight_lb=160)).weight_lb for each in ("enlarged", "reduced")] == [1280, 20]


@pytest.mark.parametrize(
    ("conditions", "feet"),
    [(["longstrider"], 40), (["longstrider", "hasted"], 60), (["expeditious retreat", "hasted", "longstrider"], 60)],
)
def test_only_the_largest_bonus_to_speed_counts(conditions, feet):
    assert fit(duelist(*conditions)).speeds["land"].total == feet


def under(scene, effect, rounds=None):
    return give(scene, scene.creature("F"), Condition(effect), rounds)


def test_fly_lifts_it_but_does_not_run_and_it_falls_when_that_ends():
    scene = under(sketch("F" + "." * 30, rules={"base": "srd35"}), "fly", 2)
    scene = next_round(moved(scene, "B1", lift_ft=20))
    assert not judge(scene, "F", "run", ["C1"]).legal
    assert next_round(scene).log[-3:] == ("F no longer has fly.", "F falls 20 ft at B1: 2d6 damage.", "Round 3.")


def test_spider_climb_needs_no_check():
    way = route(under(sketch("FL", L="ledge 20 ft, climb DC 30"), "spider climb"), "B1")
    assert (way.checks, way.feet) == ([], 25)


def test_a_gas_passes_any_gap_and_closed_doors_but_no_water():
    scene = sketch("Fx.f.", f="ceiling 4 ft, flooded")
    scene = replace(scene, grid=replace(scene.grid, doors=(Door(tuple(edges(["B1 east"]))),)))
    assert move_range(under(scene, "gaseous form"), "F") == {"B1": 1, "C1": 1}


def test_the_sure_footed_ignore_rubble_and_the_free_do_not():
    assert [route(under(sketch("F^^"), each), "C1").feet for each in ("sure-footed", "freedom of movement")] == [10, 20]


def test_freedom_of_movement_fights_freely_under_water():
    assert fit(duelist("freedom of movement"), mode="swim").attacks["longsword"].total == 0


def test_a_condition_lasts_its_rounds_through_a_save():
    scene = next_round(under(sketch("F."), "entangled", 2))
    assert scene.log[0] == "F is entangled for 2 rounds."
    scene = read_scene(write_scene(scene))
    assert scene.creature("F").has(Condition.ENTANGLED)
    assert next_round(scene).log[-2:] == ("F is no longer entangled.", "Round 3.")


def test_one_that_cannot_grow_is_refused_and_one_that_must_finds_room():
    with pytest.raises(InputError, match="no room"):
        under(sketch("F"), "enlarged")
    scene = sketch("Fa..", "##..", F="large, named F, reduced")
    assert lift(scene, scene.creature("F"), Condition.REDUCED).log[-1] == "F has no room, and is now at C1."
