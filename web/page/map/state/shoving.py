"""The bull rush, overrun or push that is being set up."""

from dataclasses import replace
from typing import NamedTuple

from elbowroom.explain import shoves
from elbowroom.geometry.poses import Pose
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.play import commands
from elbowroom.play.commands import BullRush, Contested
from elbowroom.play.commands.shoving import plain_shove, who_saves
from elbowroom.rules.checks import Check
from page.map.state import MapState
from page.map.state.modes import Contesting, Playing, Pushing
from page.shell.page import Page, ScreenState


class Forecast(NamedTuple):
    """`path` is that of the plain push, or of the longest that a bull rush could make. `words` tell of the one, or of
    whom the other provokes. The `saver` has a Reflex save to make if it is pushed that far, and the pusher
    its `following` check.
    """

    command: Contested | None
    outcomes: list[shoves.Outcome]
    words: str
    path: list[Pose]
    saver: Creature | None = None
    following: Check | None = None


class Shoving(ScreenState):
    """What has been worked out for the mode's `shoving`, and what from."""

    def __init__(self) -> None:
        self.forecast: Forecast | None = None
        self._asked: tuple[Scene, Contesting | Pushing] | None = None

    def refresh(self, page: Page) -> Forecast | None:
        state, scene = MapState.of(page), page.scene
        wanted = state.mode.shoving if isinstance(state.mode, Playing) else None
        if wanted is None:
            self.forecast = self._asked = None
        elif not (self._asked and self._asked[0] is scene and self._asked[1] is wanted):
            self.forecast, self._asked = _forecast(scene, state.selected, wanted), (scene, wanted)
        return self.forecast


def _forecast(scene: Scene, selected: int | None, wanted: Contesting | Pushing) -> Forecast | None:
    if not ((creature := scene.by_id(selected)) and creature.at):
        return None
    if isinstance(wanted, Pushing):
        if wanted.heading is None:
            return Forecast(None, [], "", [])
        shove = plain_shove(scene, creature, wanted.heading, wanted.feet)
        return Forecast(
            None, [], shoves.shove_words(scene, shove), [place.pose for place in shove.path], who_saves(scene, shove)
        )
    target = scene.by_id(wanted.target)
    offered = commands.upon(scene, creature, target) if target else []
    command = next((each for each in offered if each.key == wanted.key), None)
    if not isinstance(command, Contested) or command.barred(scene):
        return None
    if isinstance(command, BullRush):
        command = replace(command, follows=wanted.follows)
    outcomes, words = shoves.outcomes(scene, command), shoves.provocation_words(scene, command)
    if not isinstance(command, BullRush):
        return Forecast(command, outcomes, words, [])
    longest = command.shove(scene, outcomes[-2].margin)
    path, following = [place.pose for place in longest.path], next((check for _, check in longest.checks), None)
    return Forecast(command, outcomes, words, path, who_saves(scene, longest), following)
