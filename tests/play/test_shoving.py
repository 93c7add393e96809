"""Bull rush, overrun and the plain push. `tests/cli/cases/push*.jsonl` has more on where a push ends."""

import pytest

import elbowroom
from elbowroom import InputError
from elbowroom.explain.shoves import outcomes
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square
from elbowroom.play.commands import BullRush, Overrun
from elbowroom.play.commands.shoving import push
from elbowroom.play.dice import Dice
from tests.scenes import moved, range_of, sketch, take

CAST = {
    "D": "dwarf, strength 16, full plate, dwarven waraxe, named Dwarf",
    "k": "kobold, foes, named Kob",
    "g": "goblin, foes, named Gob",
    "p": "pit 20 ft deep",
}
EAST = 2


def command(kind, scene, who="Dwarf", target="Kob", **details):
    return kind(scene.creature(who), scene.creature(target), **details)


def totals(contest):
    return contest.attacker.total, contest.defender.total


def test_both_modifiers_and_the_chance():
    scene = sketch("Dk", **CAST)
    rush = command(BullRush, scene).contest(scene)
    assert (totals(rush), rush.chance) == ((3, -5), 80)
    assert totals(command(Overrun, scene).contest(scene)) == (3, -3)
    assert totals(command(BullRush, scene, "Kob", "Dwarf").contest(scene)) == (-5, 7)
    scene = sketch("Dk", **CAST | {"k": "riding dog, foes, named Kob"})
    assert totals(command(BullRush, scene).contest(scene)) == (3, 6)


def test_a_charge_adds_two_and_ends_in_one_bull_rush():
    scene = sketch("D..k..", **CAST)
    scene = take(range_of(scene, "charge").charge_at(scene.creature("Kob")), Dice())
    assert command(BullRush, scene).contest(scene).attacker.total == 5
    scene = command(BullRush, scene, margin=1).apply(scene)
    assert "standard action" in command(BullRush, scene).barred(scene).text


def test_into_a_pit():
    scene = sketch("Dk.p", **CAST)
    assert [(each.margins, each.words) for each in outcomes(scene, command(BullRush, scene))] == [
        ("Wins by 1 to 4", "Kob to C1. Dwarf to B1."),
        ("Wins by 5 or more", "Kob to D1, and falls 20 ft (2d6 damage). Dwarf to C1."),
        ("Ties or loses", "Nobody moves."),
    ]
    assert command(BullRush, scene, d20s=(10, 12)).apply(scene).logged_since(scene) == (
        "Dwarf bull rushes Kob.",
        "Free attack for Kob.",
        "Dwarf rolls 10 for 13, and Kob 12 for 7: a win by 6.",
        "Kob is pushed 10 ft, from B1 to D1.",
        "Kob falls 20 ft at D1: 2d6 damage.",
        "Dwarf follows to C1.",
    )


def test_both_provoke_from_others_and_the_feat_spares_the_defenders_attack():
    improved = {"D": f"{CAST['D']}, improved bull rush", "a": "human, longsword, named Ally"}
    scene = sketch("..g..", "Dk...", "..a..", **CAST | improved)
    assert command(BullRush, scene).contest(scene).attacker.total == 7
    told = command(BullRush, scene, margin=5).apply(scene).logged_since(scene)
    assert [line for line in told if "Free" in line] == ["Free attack for Ally.", "Free attack for Gob."]


@pytest.mark.parametrize("ending", [{"margin": 1}, {"steps_aside": True}])
def test_past_an_overrun_foe_the_rest_of_the_move_goes_on(ending):
    scene = moved(sketch("D.k....", **CAST), "B1")
    scene = command(Overrun, scene, **ending).apply(scene)
    assert scene.creature("Kob").has(Condition.PRONE) == ("margin" in ending)
    assert set(elbowroom.move_range(scene, "Dwarf")) == {"A1", "D1", "E1"}
    assert "provokes" not in " ".join(moved(scene, "E1").logged_since(scene))


def test_a_failed_overrun_ends_the_move():
    scene = moved(sketch("D.k....", **CAST), "B1")
    assert range_of(command(Overrun, scene, margin=0).apply(scene)).barred


def test_a_plain_push_spends_nothing_and_says_what_stopped_it():
    scene = sketch("k..D", **CAST)
    after = push(scene, scene.creature("Kob"), EAST, 30)
    assert after.logged_since(scene) == ("Kob is pushed 10 ft, from A1 to C1.", "Dwarf stops the push.")
    assert (after.creature("Kob").at, after.creature("Kob").turn.begun) == (Square.named("C1"), False)
    with pytest.raises(InputError, match="Dwarf stops the push"):
        push(after, after.creature("Kob"), EAST, 30)


def test_a_flier_pushed_over_a_pit_does_not_fall():
    scene = sketch("Dkp", **CAST | {"k": "eagle, foes, flying, named Kob"})
    assert elbowroom.push(scene, "Dwarf", "Kob", 1).fall == 0


def test_nobody_is_pushed_through_a_thin_wall_or_from_behind_one():
    for wall in ("B1 west", "C1 west"):
        assert elbowroom.push(sketch("Dk.", walls=[wall], **CAST), "Dwarf", "Kob", 9).at == {"Dwarf": "A1", "Kob": "B1"}


@pytest.mark.parametrize(("target", "margin"), [("Dwarf", 1), ("Nobody", 1), ("Kob", "lots"), ("Kob", 10**9)])
def test_a_bad_question_is_an_input_error(target, margin):
    with pytest.raises(InputError):
        elbowroom.push(sketch("Dk.", **CAST), "Dwarf", target, margin)


@pytest.mark.parametrize("rows", [("Dk......",), ("D.....", ".k....", *["......"] * 4), ("Dk^^^^^",), ("Dk#",)])
def test_each_outcome_shown_is_what_its_margins_do(rows):
    scene = sketch(*rows, **CAST)
    *wins, _ = outcomes(scene, command(BullRush, scene))
    for margin in range(1, 28):
        shown = next(each for each in reversed(wins) if each.margin <= margin)
        at = command(BullRush, scene, margin=margin).apply(scene).creature("Kob").at
        assert shown.words.startswith("Nobody" if at == scene.creature("Kob").at else f"Kob to {at}.")
