"""The party uncovers the map by what it sees. With the fog of war off, nothing here changes a scene."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.sight import seen_by, squares_in_sight, squares_under
from elbowroom.model.creature import Creature
from elbowroom.model.fog import PARTY
from elbowroom.model.scene import Scene
from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.model.squares import Square


def remembering(scene: Scene, *sights: SquareSet) -> Scene:
    if not scene.fog or (remembered := scene.fog.remembered.union(*sights)) == scene.fog.remembered:
        return scene
    return replace(scene, fog=replace(scene.fog, remembered=remembered))


def uncovered(before: Scene, after: Scene) -> Scene:
    """`after`, with what the party saw at each end of a change. One that has set the fog itself needs only its end."""
    if not after.fog:
        return after
    earlier = squares_in_sight(before) if after.fog is before.fog else NO_SQUARES
    return remembering(after, earlier, squares_in_sight(after))


def uncovered_along(scene: Scene, mover: Creature, way: Sequence[Pose]) -> Scene:
    """With all that the party sees as the mover goes through those poses, the first of which is where it began."""
    if not scene.fog:
        return scene
    return remembering(scene, squares_in_sight(scene), *sights_along(scene, mover, way))


def sights_along(scene: Scene, mover: Creature, way: Sequence[Pose]) -> Iterator[SquareSet]:
    """What the mover sees, and what its partner does, if they are of the party."""
    if mover.side == PARTY:
        yield seen_by(scene, mover, {square for pose in way for square in pose.squares})
    partner = scene.by_id(mover.pairing.partner_id) if mover.pairing else None
    if partner and partner.side == PARTY:
        yield seen_by(scene, partner, set(_squares_of_a_partner(scene, partner, way)))


def _squares_of_a_partner(scene: Scene, partner: Creature, way: Sequence[Pose]) -> Iterable[Square]:
    if partner.shares_a_space:
        return (square for pose in way for square in squares_under(scene, partner.with_placement(at=pose.at)))
    # One that is dragged comes through the squares just left.
    return (square for pose in way[:-1] for square in pose.squares)
