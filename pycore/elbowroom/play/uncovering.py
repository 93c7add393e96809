"""The party uncovers the map by what it sees. With the fog of war off, nothing here changes a scene."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.sight import seen_by, squares_in_sight, squares_under
from elbowroom.model.creature import Creature
from elbowroom.model.fog import PARTY, Fog, Look
from elbowroom.model.grid import Door
from elbowroom.model.scene import Scene
from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.model.squares import Square


def remembering(scene: Scene, *sights: SquareSet) -> Scene:
    if not scene.fog:
        return scene
    sight = NO_SQUARES.union(*sights)
    fog = replace(scene.fog.seeing_doors_by(sight), remembered=scene.fog.remembered.union(sight))
    return scene if fog == scene.fog else replace(scene, fog=fog)


def uncovered(before: Scene, after: Scene) -> Scene:
    """`after`, with what the party saw at each end of a change. One that has set the fog itself needs only its end.

    Nothing is kept until the map or the cast changes, so the sight distance can be lowered before anybody moves.
    """
    if not after.fog or (after.grid is before.grid and after.creatures == before.creatures):
        return after
    if after.fog is not before.fog:
        return remembering(after, squares_in_sight(after))
    after = replace(after, fog=_with_doors_as_they_were(before, after, after.fog))
    return remembering(after, squares_in_sight(before), squares_in_sight(after))


def _with_doors_as_they_were(before: Scene, after: Scene, fog: Fog) -> Fog:
    """A door that changes while the party moves was opened by a march, and so was seen on the way."""
    if before.grid.doors == after.grid.doors or _party_squares(before) != _party_squares(after):
        return fog
    is_open = {door.edges: door.open for door in after.grid.doors}
    changed = (door for door in before.grid.doors if is_open.get(door.edges, door.open) is not door.open)
    looks = {edge: _look_of(door) for door in changed for edge in door.edges}
    return replace(fog, doors=frozenset((looks | dict(fog.doors)).items()))


def _look_of(door: Door) -> Look:
    if door.open:
        return Look.OPEN
    return Look.WALL if door.secret else Look.SHUT


def _party_squares(scene: Scene) -> list[Square | None]:
    return [one.at for one in scene.creatures if one.side == PARTY]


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
