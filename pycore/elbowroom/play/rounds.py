"""The end of a round, with a turn order or without."""

from collections.abc import Iterable, Iterator

from elbowroom.model.scene import Scene
from elbowroom.play import turns
from elbowroom.play.commands import Command
from elbowroom.play.dice import Roll, RollNeeded
from elbowroom.play.turnover import checked, checks_of, outside_the_order, round_turned_over


def checks_owed(scene: Scene) -> Iterator[Command]:
    """Those that must be made before the round can get any nearer its end."""
    return checks_of(scene, [*(scene.order.up if scene.order else ()), *outside_the_order(scene)])


def next_round(scene: Scene, rolls: Iterable[Roll] = ()) -> Scene:
    """Any turns that are left pass. The rolls are for the checks owed. Raises `RollNeeded` if they run out."""
    rolls, this_round = iter(rolls), scene.round
    if not scene.order:
        return round_turned_over(checked(scene, outside_the_order(scene), rolls))
    while scene.round == this_round:
        scene = turns.end_turn(scene, rolls=rolls)
    return scene


def as_far_as_a_check(scene: Scene) -> Scene:
    """The next round or, if a check is owed first, the moment at which it is."""
    this_round = scene.round
    while scene.round == this_round:
        try:
            scene = turns.end_turn(scene) if scene.order else next_round(scene)
        except RollNeeded:
            break
    return scene
