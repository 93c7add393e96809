"""Another program's tokens as creatures on the map."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from elbowroom.edit.cast import unused_names
from elbowroom.formats.creatures.tables import creature_from_row, creature_rows
from elbowroom.formats.maps.wall_plan import PlacedToken
from elbowroom.formats.names import some_of
from elbowroom.geometry.poses import pose_of
from elbowroom.model.creature import Creature, plain_creature
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sizes import WIDEST_SPACE_FT, Size
from elbowroom.model.squares import Box
from elbowroom.play.placing import placed, placed_near
from elbowroom.rules.body import span_of

_LONGEST_SPAN = WIDEST_SPACE_FT // SQUARE_FT
_TOLD_APART_BY = re.compile(r"\s*(\([^()]*\)|#?\d+|\s[A-Z])$")
"""As in "Goblin (2)", "Goblin #2" and "Goblin B"."""


class Peopled(NamedTuple):
    """A scene with its tokens on it, and a phrase for each thing about them that is left out."""

    scene: Scene
    left_out: tuple[str, ...]


def with_tokens(scene: Scene, tokens: Sequence[PlacedToken]) -> Peopled:
    unlisted, resized, moved, waiting = [], [], [], []
    for token, name in zip(tokens, unused_names([token.name for token in tokens], ()), strict=True):
        row = creature_rows().get(token.name) or creature_rows().get(_TOLD_APART_BY.sub("", token.name))
        sort = creature_from_row(row) if row else plain_creature(_size_of(token))
        creature = replace(sort, name=name).with_sheet(side=token.side).with_placement(hidden=token.hidden)
        creature = _put_down(scene, creature, token)
        scene = replace(scene, creatures=(*scene.creatures, creature))
        if not row:
            unlisted.append(name)
        elif max(1, round(token.across)) != span_of(sort):
            resized.append(name)
        if creature.at is None:
            waiting.append(name)
        elif token.at not in pose_of(scene.grid, creature).squares:
            moved.append(name)
    losses = {
        "The statistics of those not in the creature list, who get only a size": unlisted,
        "The drawn size of those who get the listed creature's instead": resized,
        "The squares of those moved to the nearest free floor": moved,
        "The squares of those with no floor near, who wait off the map": waiting,
    }
    return Peopled(scene, tuple(f"{loss}: {some_of(names)}" for loss, names in losses.items() if names))


def _size_of(token: PlacedToken) -> Size:
    sizes = (Size.MEDIUM, Size.TINY, Size.LARGE, Size.HUGE, Size.GARGANTUAN, Size.COLOSSAL)
    return min(sizes, key=lambda size: abs(size.space - token.across * SQUARE_FT))


def _put_down(scene: Scene, creature: Creature, token: PlacedToken) -> Creature:
    if not scene.grid.holds(token.at):
        return creature
    # Asking all of a crowd whether they are in the way would be slow.
    around = Box.around([token.at]).widened(_LONGEST_SPAN + span_of(creature))
    neighbours = tuple(other for other in scene.creatures if other.at and around.holds(other.at))
    with suppress(InputError):
        return placed(replace(scene, creatures=neighbours), creature, token.at)
    return placed_near(scene, creature, token.at) or creature
