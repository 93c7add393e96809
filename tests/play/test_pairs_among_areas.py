"""Pushes and pairs where they meet lasting areas, doors and conditions."""

import json
from dataclasses import replace

import pytest

import elbowroom
from elbowroom import read_scene, write_scene
from elbowroom.edit.cast import remove_creature
from elbowroom.explain.routes import price_words
from elbowroom.explain.shoves import outcomes
from elbowroom.explain.turns import state_words
from elbowroom.geometry.standing import standing_of
from elbowroom.model.grid import Door
from elbowroom.model.sheet import Condition
from elbowroom.play.commands import BullRush, Overrun
from elbowroom.play.commands.doors import toggle_door
from elbowroom.play.commands.pairing import Carry, Dismount, Drag, Grapple, Ride
from elbowroom.play.commands.shoving import push
from elbowroom.play.dice import Dice, Roll
from tests.play.test_lasting_areas import under, walled
from tests.play.test_pairs import CAST, joined, squares
from tests.scenes import edges, moved, range_of, route, sketch, take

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


@pytest.mark.parametrize(
    ("greased", "d20", "ends", "is_prone"),
    [
        ("B1", 10, "D1 E1", False),
        ("B1", 9, "A1 C1", False),
        ("C1", 9, "B1 C1", False),
        ("C1", 5, "C1 D1", True),
        ("A1", 5, "A1 C1", True),
    ],
)
def test_a_follower_makes_the_check_on_its_way(greased, d20, ends, is_prone):
    scene = under(sketch("Mk...", **CAST), "grease", greased)
    assert outcomes(scene, upon(BullRush, scene))[-2].words.endswith("Following takes Balance DC 10.")
    after = upon(BullRush, scene, margin=10, followers_d20=d20).apply(scene)
    assert " ".join(squares(after).values()) == ends
    assert after.creature("Mira").has(Condition.PRONE) is is_prone


def test_a_follower_that_has_made_this_rounds_check_makes_no_other():
    scene = moved(under(sketch("M.k...", **CAST), "grease", "A1", "D1"), "B1", rolls=[20])
    assert not any("Balance" in outcome.words for outcome in outcomes(scene, upon(BullRush, scene)))


def test_no_bull_rush_follows_a_5_foot_step():
    scene = moved(sketch("M.k.", **CAST), "B1", "step")
    assert all("5-foot step" in upon(kind, scene).barred(scene).text for kind in (BullRush, Overrun))


def test_a_web_holds_one_that_is_dragged_and_so_its_dragger():
    scene = under(joined(Drag, "Mira", "Tam", "fM..."), "web", "A1")
    assert range_of(scene, "withdraw", who="Mira").barred.text == "Tam is in a web, and can only be pulled through."
    way = route(scene, "C1", who="Mira")
    assert (price_words(way), [check.dc for check in way.checks]) == ("5 ft, the whole round", [15])
    assert squares(take(way, Dice([Roll(11)]))) == {"Tam": "A1", "Mira": "B1"}
    assert squares(take(way, Dice([Roll(12)]))) == {"Tam": "B1", "Mira": "C1"}


def test_making_or_parting_a_pair_takes_nobody_out_of_a_web():
    scene = under(sketch("kfM", ".h.", **CAST), "web", "B1", "B2")
    assert upon(Carry, scene, other="Tam").barred(scene).text == "Tam is in a web: drag it out first."
    assert upon(Grapple, scene, "Pip").barred(scene).text == "It is in a web, and can only push through."
    riding = under(joined(Ride, "Pip", "Dog", "hD."), "web", "B1", "C1")
    assert squares(Dismount(riding.creature("Pip")).apply(riding))["Pip"] == "C1"


def test_each_of_a_pair_that_walks_into_a_web_is_said_to_be_entangled():
    after = moved(under(joined(Ride, "Pip", "Dog", "hD."), "web", "C1"), "C1", who="Dog")
    assert after.log[-2:] == ("Dog is entangled in the web.", "Pip is entangled in the web.")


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


def test_a_cramped_mount_that_cannot_take_off_with_its_rider_cannot_run():
    mount = {"name": "Roc", "size": "huge", "height": 3, "speed": {"land": 30, "fly": 20}, "at": "A1"}
    rider = {"name": "Imp", "size": "small", "height": 3, "at": "A1", "rides": "Roc"}
    document = json.loads(write_scene(read_scene(".......\n.......\n..2....\n.......")))
    scene = read_scene(json.dumps(document | {"creatures": [mount | {"moved_last_round": True}, rider]}))
    (reason,) = elbowroom.route(scene, "Roc", "G1", action="run").reasons
    assert reason.text == "It is cramped where it stands (low ceiling)."
