"""What the game master does with the fog of war."""

from collections.abc import Collection
from dataclasses import replace

from elbowroom.geometry.poses import Pose, pose_of
from elbowroom.geometry.sight import squares_in_sight, squares_under
from elbowroom.model.creature import Creature
from elbowroom.model.fog import PARTY, Fog
from elbowroom.model.scene import Scene
from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.model.squares import Square
from elbowroom.play.uncovering import remembering, uncovered_along
from elbowroom.rules.pairs import alone
from elbowroom.search.distance import by_time, cheapest_way
from elbowroom.search.ground import Ground

LONGEST_DETOUR_SQUARES = 6


def with_fog(scene: Scene, is_on: bool) -> Scene:
    """Turning it off forgets what the party has seen."""
    if is_on:
        return replace(scene, fog=scene.fog or Fog())
    return replace(scene, fog=None, set_up=scene.set_up and replace(scene.set_up, remembered=NO_SQUARES))


def with_sight_distance(scene: Scene, feet: int) -> Scene:
    return replace(scene, fog=scene.fog and replace(scene.fog, sight_ft=feet))


def uncover(scene: Scene, squares: Collection[Square]) -> Scene:
    """The party knows them as if it had seen them once."""
    return remembering(scene, SquareSet(squares))


def cover(scene: Scene, squares: Collection[Square] | None = None) -> Scene:
    """The party forgets those squares, or else all. What is in its sight stays as it is."""
    if not scene.fog:
        return scene
    known = scene.fog.remembered
    lost = (known if squares is None else SquareSet(squares)).without(squares_in_sight(scene))
    return replace(scene, fog=replace(scene.fog, remembered=known.without(lost)))


def as_if_walked(before: Scene, after: Scene) -> Scene:
    """`after`, in which the game master has moved some by hand, with what the party would have seen on the way.

    One that has no fairly direct walk to its new place was only put there, and saw nothing between.
    """
    for mover in before.creatures if after.fog else ():
        moved = after.by_id(mover.id)
        if moved and mover.at and moved.at not in (None, mover.at) and not mover.is_led:
            partner = before.by_id(mover.pairing.partner_id) if mover.pairing else None
            if mover.side == PARTY or (partner and partner.side == PARTY):
                after = uncovered_along(after, moved, _walk(before, mover, squares_under(after, moved)[0]))
    return after


def _walk(scene: Scene, mover: Creature, to: Square) -> tuple[Pose, ...]:
    walker, start = alone(mover).grounded(), pose_of(scene.grid, mover)
    radius = max(abs(to.column - start.at.column), abs(to.row - start.at.row)) + LONGEST_DETOUR_SQUARES
    ground = Ground(replace(scene, creatures=(walker,), order=None), walker, radius)
    way = cheapest_way(ground, ground.touching(ground.window.mask([to])), by_time(walker))
    return way.poses if way and len(way.prices) <= 2 * radius else (start,)
