"""Riding, carrying, dragging and grappling."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import repeat
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import elbowroom
from elbowroom import InputError, creature, read_scene, write_scene
from elbowroom.edit.cast import remove_creature
from elbowroom.edit.reshaping import relaid, resettled
from elbowroom.geometry.poses import pose_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.sheet import Condition, Load
from elbowroom.model.squares import Box, Square
from elbowroom.model.turn import Goal
from elbowroom.play import commands, conditions, game_master
from elbowroom.play.commands.pairing import BreakFree, Carry, Dismount, Drag, DragInstead, Grapple, LetGo, Ride
from elbowroom.play.commands.shoving import push
from elbowroom.play.dice import Dice, Roll
from elbowroom.play.pairs import mended
from elbowroom.play.rounds import next_round
from elbowroom.play.secrets import for_players
from elbowroom.rules.fit import Fit
from elbowroom.rules.loads import body_lb, capacity_of, load_of
from tests.scenes import moved, range_of, scenes, sketch, take, why_not, with_a_partner

CAST = {
    "D": "riding dog, named Dog",
    "h": "halfling, named Pip, short sword, light crossbow",
    "M": "human, height 6 ft, strength 16, named Mira",
    "f": "human, height 6 ft, breastplate, helpless, prone, named Tam",
    "k": "kobold, foes, named Kob, dagger",
    "W": "heavy horse, named Horse",
}


def joined(kind, who, other, *rows, **legend):
    """At the start of the next round."""
    scene = sketch(*rows, **CAST | legend)
    return next_round(kind(scene.creature(who), scene.creature(other)).apply(scene))


def squares(scene):
    return {one.name: str(one.at) for one in scene.creatures}


def refusal(scene, who, square):
    return why_not(range_of(scene, who=who), Square.named(square))


@pytest.mark.parametrize(
    ("size", "legs", "strength", "loads"),
    [
        ("medium", 2, 10, (33, 66, 100)),
        ("medium", 2, 16, (76, 153, 230)),
        ("medium", 2, 24, (233, 466, 700)),
        ("small", 2, 8, (20, 40, 60)),
        ("medium", 4, 15, (100, 200, 300)),
        ("large", 4, 16, (230, 460, 690)),
    ],
)
def test_what_can_be_carried(size, legs, strength, loads):
    assert capacity_of(creature(size=size, legs=legs, strength=strength)) == loads


def test_a_weight_is_estimated_by_size_and_follows_a_change_of_size():
    assert [body_lb(creature(size=size)) for size in ("tiny", "small", "medium", "large")] == [4.375, 35, 175, 1400]
    assert body_lb(creature(size="small", conditions=["enlarged"])) == 280


def test_typed_gear_makes_a_load_and_a_stated_one_is_never_lightened():
    assert load_of(creature(size="medium", gear_lb=34)) is Load.MEDIUM
    assert load_of(creature(size="medium", gear_lb=3, load="heavy")) is Load.HEAVY


def test_a_rider_goes_with_its_mount_and_has_no_move_of_its_own():
    scene = moved(joined(Ride, "Pip", "Dog", "hD........"), "J1", who="Dog")
    assert squares(scene) == {"Pip": "J1", "Dog": "J1"}
    assert range_of(scene, who="Pip").barred.text == "It is riding Dog, and goes where Dog does."


def test_a_rider_shares_the_whole_of_a_big_mounts_space():
    scene = joined(Ride, "Mira", "Horse", "MW...", ".....")
    assert len(pose_of(scene.grid, scene.creature("Mira")).squares) == 4


@pytest.mark.parametrize(("ceiling", "fit"), [("4 ft 6 in", Fit.OPEN), ("4 ft 5 in", Fit.LOW), ("3 ft 9 in", Fit.LOW)])
def test_a_riders_headroom(ceiling, fit):
    scene = moved(joined(Ride, "Pip", "Dog", "hDc", c=f"ceiling {ceiling}"), "C1", who="Dog")
    assert standing_of(scene, scene.creature("Pip")).situation.fit is fit


def test_a_rider_must_dismount_under_less_and_then_the_mount_goes_on():
    scene = joined(Ride, "Pip", "Dog", "hD..c.", c="ceiling 3 ft 8 in")
    refused = refusal(scene, "Dog", "F1")
    assert (refused.reasons[0].text, refused.partway) == ("Pip must dismount at D1.", Goal(Square.named("D1"), 0))
    assert elbowroom.judge(scene, "Dog", "move", ["C1", "D1", "E1"]).reasons[0].text == "Pip must dismount before E1."
    scene = moved(scene, "D1", who="Dog")
    scene = moved(Dismount(scene.creature("Pip")).apply(scene), "F1", who="Dog")
    assert squares(scene) == {"Pip": "C1", "Dog": "F1"}


def test_a_riders_attacks():
    scene = joined(Ride, "Pip", "Dog", "hDk", *["..."] * 30, rules=None)

    def modifier(scene, weapon):
        return elbowroom.attack(scene, "Pip", "Kob", weapon).attack

    assert modifier(scene, "short sword") == 1
    assert modifier(moved(scene, "B9", who="Dog"), "light crossbow") == 0
    assert modifier(moved(scene, "B10", who="Dog"), "light crossbow") == -4
    dog = scene.creature("Dog")
    scene = scene.replacing(dog, dog.with_timers(moved_last_round=True))
    assert modifier(moved(scene, "B10", "run", who="Dog"), "light crossbow") == -8


def test_one_that_is_carried_is_a_load_and_must_be_dragged_in_a_crawlway():
    scene = joined(Carry, "Mira", "Tam", "fM.22.")
    assert load_of(scene.creature("Mira")) is Load.HEAVY
    assert (
        refusal(scene, "Mira", "F1").reasons[0].text
        == "Tam must be dragged from C1, and the breastplate must come off."
    )
    scene = DragInstead(scene.creature("Mira")).apply(scene)
    assert load_of(scene.creature("Mira")) is Load.LIGHT
    assert refusal(scene, "Mira", "F1").reasons[0].text == "Tam's breastplate must come off at C1."


def test_one_that_is_dragged_trails_round_a_bend_and_not_where_it_is_tight():
    scene = joined(Drag, "Pip", "Tam", "fh.", "##.", "##t", f="human, height 6 ft, helpless, named Tam")
    assert squares(moved(scene, "C2", who="Pip")) == {"Tam": "C1", "Pip": "C2"}
    assert refusal(scene, "Pip", "C3").reasons[0].text == "Tam does not fit the way on from C2."


def test_overloaded_it_gains_five_feet_a_round_and_past_that_cannot_lift():
    scene = joined(Carry, "Mira", "Tam", "fM^..", M="human, strength 10, dexterity 14, named Mira")
    assert set(elbowroom.move_range(scene, "Mira")) == {"A1", "C1"}
    assert standing_of(scene, scene.creature("Mira")).ruling.defense.loses_dex
    assert range_of(moved(scene, "C1", who="Mira"), who="Mira").barred
    scene = sketch("fh", **CAST)
    assert Carry(scene.creature("Pip"), scene.creature("Tam")).barred(scene).text == (
        "That is 187.5 lb, and Pip can lift 150 lb at most."
    )


def test_picking_up_provokes_and_mounting_does_not():
    scene = sketch("fMk", "hD.", **CAST)
    assert Carry(scene.creature("Mira"), scene.creature("Tam")).apply(scene).log[-1] == "Free attack for Kob."
    assert Ride(scene.creature("Pip"), scene.creature("Dog")).apply(scene).log[-1] == "Pip mounts Dog at B2."


def test_a_grapple_moves_once_at_half_speed_and_either_can_leave_it():
    scene = joined(Grapple, "Mira", "Kob", "Mk.....")
    assert squares(scene) == {"Mira": "B1", "Kob": "B1"}
    assert set(elbowroom.move_range(scene, "Kob")) == {"A1", "C1", "D1", "E1"}
    scene = moved(scene, "E1", who="Mira")
    assert range_of(scene, who="Mira").barred
    assert squares(LetGo(scene.creature("Mira")).apply(scene)) == {"Mira": "D1", "Kob": "E1"}
    free = BreakFree(scene.creature("Kob")).apply(scene)
    assert not any(one.has(Condition.GRAPPLING) for one in free.creatures)


def test_a_grappler_keeps_its_dexterity_only_against_its_grappler():
    scene = joined(Grapple, "Mira", "Kob", "Mkh")
    assert [elbowroom.attack(scene, who, "Kob").loses_dex for who in ("Mira", "Pip")] == [False, True]


def test_the_game_master_can_place_one_in_anothers_square():
    scene = sketch("Mk", **CAST)
    assert squares(game_master.place(scene, scene.creature("Mira"), Square.named("B1"))) == {"Mira": "B1", "Kob": "B1"}


def test_a_rider_falls_when_its_flying_mount_is_removed():
    scene = joined(Ride, "Mira", "Horse", "MW....", "......", "......", W="griffon, named Horse")
    scene = moved(scene, "E2", who="Horse", lift_ft=10)
    assert "Mira falls 10 ft" in remove_creature(scene, scene.creature("Horse")).log[-1]


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"rides": "Nobody"}, "Nobody"),
        ({"rides": "a"}, "another creature"),
        ({"rides": "b"}, "too small"),
        ({"drags": "b", "at": "D1"}, "beside"),
        ({"drags": "b", "carries": "b"}, "one pair"),
    ],
)
def test_a_pair_that_cannot_be_is_refused_in_a_file(keys, error):
    cast = [{"name": "a", "size": "medium", "at": "A1", **keys}, {"name": "b", "size": "medium", "at": "B1"}]
    with pytest.raises(InputError, match=error):
        read_scene(json.dumps({"format": "elbowroom-scene", "version": 2, "map": ["...."], "creatures": cast}))


def anything_done(scene, dice):
    one, other = dice.choice(scene.creatures[:1] + scene.creatures[-1:]), dice.choice(scene.creatures)
    square = dice.choice(Box(0, 0, scene.grid.column_count - 1, scene.grid.row_count - 1).squares())
    rolls = Dice(repeat(Roll(dice.randint(1, 20))), lambda sides: dice.randint(1, sides))
    if one.at is None:
        return remove_creature(scene, one)
    condition = dice.choice(["enlarged", "reduced", "helpless", "prone", "gaseous form", "freedom of movement", "fly"])
    within = range_of(scene, who=one.name)
    routes = within.routes_to(Goal(dice.choice(sorted(within.areas)))) if within.areas else []
    upon = commands.upon(scene, one, other) if other.id != one.id else []
    deeds = [
        lambda: take(routes[0], rolls) if routes else scene,
        lambda: take(routes[0], rolls) if routes else scene,
        lambda: dice.choice(upon).apply(scene, rolls) if upon else scene,
        lambda: dice.choice([*commands.available(scene, one), commands.Fall(one)]).apply(scene, rolls),
        lambda: next_round(scene, repeat(Roll(10))),
        lambda: push(scene, one, dice.randrange(8), 15),
        lambda: game_master.place(scene, one, square, falls=True),
        lambda: game_master.set_hidden(scene, one, True),
        lambda: game_master.change_creature(scene, one, one.with_sheet(size=other.sheet.size.shifted(1))),
        lambda: game_master.change_creature(scene, one, replace(one, name=f"{one.name}!")),
        lambda: conditions.give(scene, one, Condition(condition), 1),
        lambda: resettled(scene, relaid(scene.grid, {one.at: None}), [one.at]),
        lambda: remove_creature(scene, one) if len(scene.creatures) > 1 else scene,
    ]
    with suppress(InputError):
        return dice.choice(deeds)()
    return scene


@given(with_a_partner(scenes(("medium", "large", "huge"), any_mode=True)), st.integers(0, 9_999))
def test_whatever_is_done_to_either_of_a_pair_leaves_the_scene_sound(scene, seed):
    dice = Random(seed)
    for _ in range(6):
        if not scene.creatures:
            break
        scene = anything_done(scene, dice)
        for each in (scene, for_players(scene)):
            assert mended(each) == each
            assert read_scene(write_scene(each)) == each
            for one in each.creatures:
                partner = one.pairing and each.by_id(one.pairing.partner_id)
                assert one.pairing is None or partner.is_paired_with(one)
                assert one.pairing or not one.has(Condition.GRAPPLING)
                assert not one.shares_a_space or pose_of(each.grid, one) == pose_of(each.grid, partner)
