import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom import InputError, read_scene, write_scene
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal
from elbowroom.play import commands, game_master
from elbowroom.play.dice import Dice, Roll, RollNeeded
from elbowroom.play.history import History
from elbowroom.play.placing import placed
from elbowroom.play.rounds import next_round
from tests.scenes import moved, range_of, route, scenes, sketch, take


def random_play(scene, dice):
    one = dice.choice([scene.creatures[0], dice.choice(scene.creatures)])
    within = range_of(
        scene, dice.choice([Action.MOVE, dice.choice(list(Action))]), who=one.name, tumbling=dice.random() < 0.5
    )
    if within.areas and dice.random() < 0.7:
        way = dice.choice(within.routes_to(Goal(dice.choice(sorted(within.areas)))))
        return take(way, Dice(Roll(dice.randint(1, 20)) for _ in range(99)))
    if dice.random() < 0.5 or not (command := dice.choice([None, *commands.available(scene, one)])):
        return next_round(scene, (Roll(dice.randint(1, 20)) for _ in range(99)))
    if reason := command.barred(scene):
        with pytest.raises(InputError, match=re.escape(reason.text)):
            command.apply(scene)
        return scene
    return command.apply(scene, Dice(Roll(dice.randint(1, 20)) for _ in range(9)))


@given(scenes(any_mode=True), st.integers(0, 999))
def test_undo_restores_each_scene_of_a_random_game_exactly_and_each_one_saves(scene, seed):
    dice, history, files = Random(seed), History(scene), [write_scene(scene)]
    for _ in range(6):
        if (after := random_play(history.scene, dice)) != history.scene:
            history = history.then(after, "play")
            files.append(write_scene(after))
    for file in reversed(files):
        assert history.scene == read_scene(file)
        history = history.undone()


def test_a_failed_escape_spends_the_action_and_the_log_tells_it_all():
    scene = sketch("Fw")
    with pytest.raises(RollNeeded):
        take(route(scene, "B1"), Dice())
    assert moved(moved(scene, "B1", rolls=[14]), "B1", rolls=[15]).log == (
        "F rolls 14 on Escape Artist, for 14 against DC 15, and fails by 1.",
        "F makes no progress from A1.",
        "F rolls 15 on Escape Artist, for 15 against DC 15, and passes.",
        "F moves from A1 to B1 (5 ft).",
    )


def test_armor_comes_off_over_the_rounds():
    scene = sketch("F2", F="medium, named F, full plate")
    scene = commands.ShedGear(scene.creature("F")).apply(scene, Dice(die=lambda _: 1))
    for _ in range(20):
        assert range_of(scene).barred
        scene = next_round(scene)
    assert route(scene, "B1").feet == 5


def test_the_log_marks_the_game_masters_last_word():
    scene = sketch("F#.")
    scene = game_master.move_anyway(scene, scene.creature("F"), Square(2, 0), Action.MOVE)
    assert game_master.place(scene, scene.creature("F"), Square(0, 0)).log == (
        "F moves anyway from A1 to C1, by the game master's ruling.",
        "The game master places F at A1.",
    )


def test_a_big_creature_is_put_down_where_it_fits_best():
    scene = sketch("1..", "1..", "F##")
    ogre = sketch("O.").creature("O")
    assert str(placed(scene, ogre, Square(1, 1)).at) == "B1"
