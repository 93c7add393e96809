"""Whole games. `GAMES=30` plays so many long random ones."""

import os
import sys
from collections import Counter

import pytest

from elbowroom import read_scene, write_scene
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action
from elbowroom.play import commands, game_master
from elbowroom.play.dice import Dice, RollNeeded
from elbowroom.play.placing import placed
from elbowroom.play.rounds import next_round
from tests.play.games import Game, assert_that_it_is_sound, every_command
from tests.scenes import moved, range_of, route, sketch, take

GAMES = int(os.environ.get("GAMES", "0"))


@pytest.mark.skipif(sys.platform == "emscripten", reason="the game with undo is enough for Pyodide")
def test_random_games_give_every_command_and_leave_every_scene_sound():
    """Unless more are asked for, it stops at the first game by which everything has been played."""
    played = Counter()
    for seed in range(GAMES or 30):
        game = Game(seed, played)
        for _ in range(150 if GAMES else 7):
            assert_that_it_is_sound(game.after(1 if GAMES else 5))
        unplayed = (every_command() | {deed.__name__ for deed in game.deeds}) - played.keys()
        if not (unplayed or GAMES):
            break
    assert not unplayed


def test_undo_restores_each_scene_of_a_random_game_exactly():
    game, files = Game(0), {}
    for _ in range(12):
        files[len(game.history.past)] = write_scene(game.scene)
        game.step()
    history = game.history
    while history.past:
        history = history.undone()
        assert history.scene == read_scene(files[len(history.past)])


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
