"""What a side sees now, and what it remembers."""

from collections.abc import Iterable

from elbowroom.geometry.poses import find_pose, grid_for
from elbowroom.geometry.sightlines import sightlines_of
from elbowroom.model.creature import Creature
from elbowroom.model.fog import PARTY, USUAL_SIGHT_FT
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.sizes import WIDEST_SPACE_FT
from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.model.squares import Square
from elbowroom.rules.body import span_of


def squares_in_sight(scene: Scene, side: str = PARTY) -> SquareSet:
    """The open squares that any of the side sees now, whether or not the fog of war is on."""
    watchers = (one for one in scene.creatures if one.side == side)
    return NO_SQUARES.union(*(seen_by(scene, one, squares_under(scene, one)) for one in watchers))


def squares_remembered(scene: Scene, side: str = PARTY) -> SquareSet:
    """All that the side has seen, with what it sees now. Only the party's past is kept, and only in the fog of war."""
    now = squares_in_sight(scene, side)
    return scene.fog.remembered.union(now) if scene.fog and side == PARTY else now


def creatures_seen(scene: Scene, side: str = PARTY) -> list[Creature]:
    """Those of other sides that it sees now."""
    sight = squares_in_sight(scene, side)
    rows = {row - up for row in sight.rows for up in range(WIDEST_SPACE_FT // SQUARE_FT)}
    near = (one for one in scene.creatures if one.at and one.at.row in rows)
    return [one for one in near if one.side != side and is_seen_in(scene, one, sight)]


def is_seen_in(scene: Scene, creature: Creature, sight: SquareSet) -> bool:
    """Whether any of its body is in those squares, and it is neither hidden nor invisible."""
    if creature.at is None or creature.placement.hidden or creature.has(Condition.INVISIBLE):
        return False
    (column, row), span = creature.at, span_of(creature)
    is_near = any(sight.rows.get(y, 0) >> column & (1 << span) - 1 for y in range(row, row + span))
    return is_near and any(square in sight for square in squares_under(scene, creature))


def seen_by(scene: Scene, watcher: Creature, squares: Iterable[Square]) -> SquareSet:
    """What it would see with its body on those squares. One of the party that is hidden from the players shows none."""
    if watcher.side == PARTY and watcher.placement.hidden:
        return NO_SQUARES
    feet = scene.fog.sight_ft if scene.fog else USUAL_SIGHT_FT
    squares_away = 0 if watcher.has(Condition.BLINDED) else feet // SQUARE_FT
    lines = sightlines_of(scene.grid)
    return NO_SQUARES.union(*(lines.seen_from(square, squares_away) for square in squares))


def squares_under(scene: Scene, creature: Creature) -> tuple[Square, ...]:
    """Its body. One that is off the map has none."""
    pose = creature.at and find_pose(grid_for(scene.grid, creature), span_of(creature), creature.at)
    return pose.squares if pose else ()
