from itertools import repeat

from elbowroom.model.turn import Manner
from elbowroom.play.commands import Move
from elbowroom.play.dice import Dice, Roll
from elbowroom.play.rounds import next_round
from elbowroom.search.course import Course
from elbowroom.search.judge import judge
from elbowroom.search.routes import Route


def replayed(scene, legs, last_round):
    """The scene after each leg is played again. `judge` must accept each move, and the log must end where it does."""
    for leg in (leg for leg in legs if leg.command):
        while scene.round < leg.round:
            scene = next_round(scene, repeat(Roll(20)))
        command = leg.command
        assert command.creature == scene.creature(leg.who)
        if isinstance(command, Move):
            judged = judge(Course(scene, command.creature, Manner(command.action)), command.route.path)
            assert isinstance(judged, Route), judged
        scene = command.apply(scene, Dice(repeat(Roll(20))))
        if leg.steps:
            assert leg.poses[-1].at == scene.creature(leg.who).at
            assert f" {leg.poses[-1].named}" in " ".join(leg.told)
    while scene.round < last_round:
        scene = next_round(scene, repeat(Roll(20)))
    return scene
