"""Pushes and pairs where they meet lasting areas, doors and conditions."""

from dataclasses import replace

import elbowroom
from elbowroom import read_scene, write_scene
from elbowroom.edit.cast import remove_creature
from elbowroom.explain.routes import price_words
from elbowroom.explain.shoves import outcomes
from elbowroom.explain.turns import state_words
from elbowroom.geometry.standing import standing_of
from elbowroom.model.grid import Door
from elbowroom.play.commands import BullRush, Overrun
from elbowroom.play.commands.doors import toggle_door
from elbowroom.play.commands.pairing import Dismount, Drag, Ride
from elbowroom.play.commands.shoving import push
from tests.play.test_lasting_areas import under, walled
from tests.play.test_pairs import CAST, joined, squares
from tests.scenes import edges, route, sketch

EAST = 2


def upon(kind, scene, who="Mira", other="Kob", **details):
    return kind(scene.creature(who), scene.creature(other), **details)


def with_a_door(scene, edge, **details):
    return replace(scene, grid=replace(scene.grid, doors=(Door(tuple(edges([edge])), **details),)))


def reopens(scene):
    return squares(read_scene(write_scene(scene))) == squares(scene)


def test_a_wall_or_a_door_between_a_dragger_and_its_burden_parts_them():
    scene = with_a_door(joined(Drag, "Mira", "Tam", "fM."), "B1 west", open=True)
    for after in (walled(scene, "B1 west"), toggle_door(scene, scene.grid.doors[0])):
        assert after.log[-1] == "Tam is no longer dragged by Mira."
        assert reopens(after)


def test_a_wall_through_a_mount_moves_it_with_its_rider():
    scene = joined(Ride, "Pip", "Horse", "hW...", ".....", ".....")
    at = scene.creature("Horse").at
    after = walled(scene, f"{at.moved(1, 0)} west", f"{at.moved(0, 1)} north", f"{at.moved(1, 1)} north")
    assert after.creature("Pip").is_led
    assert after.creature("Pip").at == after.creature("Horse").at
    assert not any("Pip" in line for line in after.logged_since(scene))
    assert reopens(after)


def test_nobody_rushes_overruns_or_mounts_out_of_a_web():
    scene = under(sketch("Mk...", "hD...", **CAST), "web", "A1", "A2")
    for command in (upon(BullRush, scene), upon(Overrun, scene), upon(Ride, scene, "Pip", "Dog")):
        assert command.barred(scene).text == "It is in a web, and can only push through."
    assert elbowroom.push(scene, "Mira", "Kob", 10, follow=True).at == {"Mira": "A1", "Kob": "B1"}


def test_one_that_is_pushed_into_a_web_is_said_to_be_entangled():
    scene = under(sketch("k..", **CAST), "web", "C1")
    after = push(scene, scene.creature("Kob"), EAST, 10)
    assert after.log[-1] == "Kob is entangled in the web."
    assert after.creature("Kob").sheet == scene.creature("Kob").sheet


def test_a_pair_in_a_web_is_told_in_whole_sentences_and_parts_with_its_sheets_unchanged():
    scene = under(joined(Ride, "Pip", "Dog", "hD."), "web", "A1", "C1")
    dog, pip = (state_words(standing_of(scene, scene.creature(name))) for name in ("Dog", "Pip"))
    assert dog.startswith("Ridden by Pip: a light load. Moving in the web takes the round")
    assert pip == "Riding Dog. It is entangled in the web."
    assert not any(one.sheet.conditions for one in Dismount(scene.creature("Pip")).apply(scene).creatures)


def test_a_gas_makes_no_bull_rush_or_overrun():
    scene = sketch("Mk.", **CAST | {"M": "human, gaseous form, named Mira"})
    assert all("gaseous form" in upon(kind, scene).barred(scene).text for kind in (BullRush, Overrun))


def test_a_check_on_the_followers_way_is_named():
    scene = under(sketch("Mk...", **CAST), "grease", "B1", "C1")
    left = "Left to the table: Balance DC 10 for Mira."
    assert outcomes(scene, upon(BullRush, scene))[0].words == f"Kob to C1. Mira to B1. {left}"
    assert upon(BullRush, scene, margin=1).apply(scene).log[-1] == left


def test_what_stops_a_push_is_named():
    scene = sketch("k..", **CAST)
    for there, cause in (
        (scene, "The edge of the map"),
        (with_a_door(scene, "C1 west"), "A closed door"),
        (with_a_door(scene, "C1 west", secret=True), "A wall"),
        (walled(scene, "C1 west"), "A wall"),
    ):
        assert push(there, there.creature("Kob"), EAST, 20).log[-1] == f"{cause} stops the push."


def test_the_move_that_an_overrun_is_part_of_is_one_move():
    scene = sketch("Mk..", **CAST)
    assert price_words(route(upon(Overrun, scene, margin=1).apply(scene), "D1")) == "15 ft, one move in all"


def test_an_overrun_of_a_flier_is_foretold_as_it_is_logged():
    scene = sketch("Mk..", **CAST | {"k": "kobold, foes, named Kob, fly 60, flying"})
    assert outcomes(scene, upon(Overrun, scene))[0].words.startswith("Kob is knocked aside")
    assert upon(Overrun, scene, margin=1).apply(scene).log[-1].startswith("Kob is knocked aside")


def test_a_rider_has_no_reach_or_distance_of_its_own():
    scene = joined(Ride, "Pip", "Dog", "hD..")
    assert elbowroom.reach(scene, "Pip") == elbowroom.move_range(scene, "Pip") == {}
    assert elbowroom.distance(scene, "Pip", "D1") is None


def test_removing_one_of_a_pair_says_that_it_is_parted():
    scene = joined(Ride, "Pip", "Dog", "hD..")
    after = remove_creature(scene, scene.creature("Dog"))
    assert after.logged_since(scene) == ("Dog is removed.", "Pip is no longer riding Dog.")
