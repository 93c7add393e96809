"""Commands say why they are barred, and everything else asks them."""

from dataclasses import replace

import pytest
from hypothesis import given

from elbowroom import InputError, judge, read_scene, write_scene
from elbowroom.edit.cast import remove_creature
from elbowroom.explain.turns import what_is_left
from elbowroom.geometry.standing import standing_of
from elbowroom.model.turn import Action, Moment
from elbowroom.play import commands, game_master
from elbowroom.play.dice import Dice
from elbowroom.play.turn_left import turn_left
from elbowroom.search.course import Course
from tests.scenes import moved, range_of, route, scenes, sketch, take


def left(scene, name="F"):
    creature = scene.creature(name)
    return what_is_left(Course(scene, creature), standing_of(scene, creature))


@pytest.mark.parametrize("condition", ["stunned", "helpless"])
def test_one_that_cannot_act_can_do_nothing_of_its_own_accord(condition):
    scene = sketch("F+.", F=f"medium, fly 60, burrow 10, full plate, {condition}, named F")
    creature = scene.creature("F")
    offered = commands.available(scene, creature)
    assert {"Take off", "Burrow", "Drop prone", "Start shedding gear"} <= {command.label for command in offered}
    for command in (*offered, *commands.moves(creature)):
        assert command.barred(scene).text == f"It is {condition}, and can take no action."
    with pytest.raises(InputError, match=condition):
        commands.TakeOff(creature).apply(scene)


@pytest.mark.parametrize(
    ("ground", "words"), [("", "Left: a 5-foot step and a standard"), (", rubble", "Left: a standard")]
)
def test_a_5_foot_step_is_left_only_if_it_can_be_taken(ground, words):
    scene = sketch(".F+.", F=f"medium, named F{ground}")
    scene = commands.UseDoor(scene.creature("F"), scene.grid.doors[0]).apply(scene)
    assert left(scene).startswith(words)
    assert judge(scene, "F", "step", ["A1"]).legal == (not ground)


def test_a_flier_cannot_land_on_a_foe():
    scene = sketch("F", F="medium, fly 30, good flier, flying, named F")
    flier = scene.creature("F").with_placement(height_inches=60)
    scene = replace(scene, creatures=(flier, sketch("e").creature("foe")))
    assert commands.Land(flier).barred(scene).text == "foe is in the way below it."
    alone = replace(scene, creatures=(flier,))
    assert "too high" in commands.Land(flier).barred(alone).text
    skimming = flier.with_placement(height_inches=0)
    landed = commands.Land(skimming).apply(alone.replacing(flier, skimming))
    assert landed.log == ("F lands.",)
    assert "cannot take off again" in commands.TakeOff(landed.creature("F")).barred(landed).text


def test_a_charger_that_is_dropped_has_no_attack_left():
    scene = sketch("F...e", ".g...", g="medium, named guard, foes")
    charge = range_of(scene, "charge").charge_at(scene.creature("foe"))
    assert left(take(charge, Dice())).startswith("Left: the charge's attack")
    assert left(take(charge, Dice(), dropped_at=Moment(0))) == "Nothing is left of its turn."
    assert left(game_master.set_down(take(charge, Dice()), charge.arrived, False)).startswith("Left: the charge's")


def test_a_foe_that_is_renamed_is_not_provoked_again_even_after_saving():
    scene = moved(sketch("F...", ".e..", e="medium, named foe, foes, dex 18, combat reflexes"), "B1")
    foe = scene.creature("foe")
    scene = scene.replacing(foe, replace(foe, name="Grak"))
    assert not route(scene, "D1").attackers
    assert not route(read_scene(write_scene(scene)), "D1").attackers


def test_a_newcomer_is_not_taken_for_a_foe_that_was_removed():
    scene = moved(sketch("F...", ".e.."), "B1")
    foe = scene.creature("foe")
    scene = remove_creature(scene, foe)
    scene = replace(scene, creatures=(*scene.creatures, sketch("F...", ".e..").creature("foe")))
    assert [each.name for each in route(scene, "D1").attackers] == ["foe"]


@given(scenes(any_mode=True))
def test_what_is_left_is_what_the_ranges_allow(scene):
    mover = scene.creatures[0]
    assert turn_left(scene, mover).five_foot_step or not range_of(scene, Action.STEP).areas
    for move in commands.moves(mover):
        assert move.barred(scene) == range_of(scene, move.action).barred
