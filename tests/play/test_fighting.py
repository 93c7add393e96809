"""Attacking, casting and switching weapons, as they spend a turn."""

import elbowroom
from elbowroom.model.turn import Action
from elbowroom.play.commands import Attack, Cast, Move, SwitchWeapon
from elbowroom.play.dice import Dice
from elbowroom.play.rounds import next_round
from elbowroom.play.turn_left import TurnLeft, turn_left
from tests.scenes import moved, range_of, sketch, take

ARMED = "medium, named F, longsword, longbow"


def attack(scene, slot=0, full=False):
    fighter = scene.creature("F")
    return Attack(fighter, scene.creature("foe"), fighter.sheet.weapons[slot], full)


def test_an_attack_spends_the_standard_action_and_leaves_a_move():
    scene = sketch("Fe", "..", F=ARMED)
    scene = attack(scene).apply(scene)
    assert scene.log == ("F attacks foe with its longsword, at +0 against AC 10.",)
    for kept in (scene, elbowroom.read_scene(elbowroom.write_scene(scene))):
        assert turn_left(kept, kept.creature("F")) == TurnLeft(five_foot_step=True, move_actions=1)
        assert attack(kept).barred(kept).text == "It has no standard action left this round."
    fresh = next_round(scene)
    assert attack(fresh).barred(fresh) is None


def test_a_full_attack_leaves_only_a_step_and_cannot_follow_a_move():
    scene = sketch("Fe", "..", F=ARMED)
    after = attack(scene, full=True).apply(scene)
    assert Move(after.creature("F"), Action.MOVE).barred(after)
    assert not Move(after.creature("F"), Action.STEP).barred(after)
    walked = moved(scene, "A2")
    assert attack(walked, full=True).barred(walked)
    assert not attack(walked).barred(walked)


def test_a_charge_ends_in_one_attack():
    scene = sketch("F..e", F=ARMED)
    scene = take(range_of(scene, "charge").charge_at(scene.creature("foe")), Dice())
    scene = attack(scene).apply(scene)
    assert scene.log[-1] == "F attacks foe with its longsword, at +2 against AC 10."
    assert attack(scene).barred(scene)


def test_a_shot_a_spell_and_a_fist_provoke_and_use_up_the_foes_attack():
    for weapon, provokes in (("longbow", True), ("unarmed strike", True), ("dagger", False)):
        scene = sketch("Fe", F=f"medium, named F, {weapon}")
        assert (attack(scene).apply(scene).log[-1] == "Free attack for foe.") is provokes
    trained = sketch("Fe", F="medium, named F, unarmed strike, improved unarmed strike")
    assert len(attack(trained).apply(trained).log) == 1
    scene = sketch(".Fe")
    scene = Cast(scene.creature("F")).apply(scene)
    assert scene.log == ("F casts a spell.", "Free attack for foe.")
    assert elbowroom.route(scene, "F", "A1").provokes == ()


def test_switching_weapons_takes_a_move_action():
    scene = sketch("F..e", F=ARMED)
    assert attack(scene, slot=1).barred(scene).text == "It must switch to its longbow first."
    scene = SwitchWeapon(scene.creature("F"), 1).apply(scene)
    assert attack(scene, full=True).barred(scene)
    scene = attack(scene).apply(scene)
    assert turn_left(scene, scene.creature("F")) == TurnLeft(five_foot_step=True)
