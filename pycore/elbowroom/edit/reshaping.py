"""What every change to the map's shape shares: growing it, and finding room for those whom it displaces."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from elbowroom.geometry.poses import Pose, find_pose, grid_for, square_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import ROCK, Grid, Terrain, check_extent
from elbowroom.model.relaying import with_terrain
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Square
from elbowroom.model.traps import Trap, without_squares
from elbowroom.play.pairs import mended
from elbowroom.play.placing import placed_near
from elbowroom.rules.body import span_of


def grown(scene: Scene, box: Box) -> tuple[Scene, Square]:
    """The scene with rock added until the map holds `box`, and how far that has moved everything."""
    grid = scene.grid
    shift = Square(max(0, -box.left), max(0, -box.top))
    columns, rows = max(grid.column_count, box.right + 1), max(grid.row_count, box.bottom + 1)
    if shift == (0, 0) and (columns, rows) == (grid.column_count, grid.row_count):
        return scene, shift
    check_extent(columns + shift.column, rows + shift.row)
    padded = (*[""] * shift.row, *grid.rows, *[""] * (rows - grid.row_count))
    grid = replace(grid, rows=tuple(ROCK * shift.column + row.ljust(columns, ROCK) for row in padded))
    if shift == (0, 0):
        return replace(scene, grid=grid), shift
    (dx, dy), picture = shift, grid.backdrop
    grid = replace(
        grid,
        walls=frozenset(edge.moved(*shift) for edge in grid.walls),
        obstacles=frozenset(edge.moved(*shift) for edge in grid.obstacles),
        open_ends=frozenset(edge.moved(*shift) for edge in grid.open_ends),
        doors=tuple(door.moved(*shift) for door in grid.doors),
        labels=tuple(replace(label, at=label.at.moved(*shift)) for label in grid.labels),
        true_walls=tuple((x0 + dx, y0 + dy, x1 + dx, y1 + dy) for x0, y0, x1, y1 in grid.true_walls),
        backdrop=picture and replace(picture, left=picture.left + dx, top=picture.top + dy),
        origin=grid.origin.moved(*shift),
        areas=tuple(area.moved(*shift) for area in grid.areas),
        traps=tuple(trap.moved(*shift) for trap in grid.traps),
    )
    cast = tuple(one.with_placement(at=one.at.moved(*shift)) if one.at else one for one in scene.creatures)
    renamed = f"The map grows, so what was A1 is now {shift}."
    fog = scene.fog and scene.fog.moved(*shift)
    return replace(scene, grid=grid, creatures=cast, fog=fog).logging(renamed), shift


def relaid(grid: Grid, changes: Mapping[Square, Terrain | None]) -> Grid:
    """None is rock. A trap goes with its floor, and an opened pit whose level is changed is never covered again."""
    after = with_terrain(grid, changes)

    def is_lost(trap: Trap, square: Square) -> bool:
        was, now = grid.terrain(square), after.terrain(square)
        return not (was and now) or (trap.is_a_pit and trap.sprung and was.elevation != now.elevation)

    lost = [square for trap in grid.traps for square in trap.squares if is_lost(trap, square)]
    return replace(after, traps=without_squares(grid.traps, lost)) if lost else after


def resettled(scene: Scene, grid: Grid, changed: Collection[Square]) -> Scene:
    """The scene on its changed map. Whoever is left in rock, or across a wall, goes to the nearest room."""
    if grid is scene.grid:
        return scene
    before, near = scene.grid, Box.around(changed)
    poses = {
        one.id: find_pose(grid_for(grid, one), span_of(one), one.at)
        for one in scene.creatures
        if one.at and near.widened(span_of(one) + 1).holds(one.at)
    }
    displaced = [one for one in scene.creatures if one.id in poses and not poses[one.id]]
    relaid_scene = replace(scene, grid=grid)
    cast = (_supported(relaid_scene, one, poses[one.id]) if one.id in poses else one for one in scene.creatures)
    scene = replace(scene, grid=grid, creatures=tuple(cast))
    for creature in displaced:
        if (now := scene.by_id(creature.id)) and (now.at or creature.is_borne):
            # It goes where its partner is put.
            continue
        moved = creature.at and placed_near(scene, creature, creature.at)
        where = f"is now at {square_of(grid, moved)}" if moved else "leaves the map"
        scene = scene.replacing(creature, moved) if moved else scene
        scene = scene.logging(f"{creature.name} has no room at {square_of(before, creature)} any more, and {where}.")
    return mended(scene)


def _supported(scene: Scene, creature: Creature, pose: Pose | None) -> Creature:
    """The creature, no higher than its holds or its ceiling allow, and no deeper than its water."""
    height = creature.placement.height_inches
    if pose is None:
        return creature.with_placement(at=None, height_inches=0)
    if height > 0 and not creature.is_borne:
        # The first screen imports this module, and starts sooner without the searches.
        from elbowroom.search.holds import Holds

        return creature.with_placement(height_inches=Holds(scene, creature).highest_up_to(height))
    if height < 0:
        return creature.with_placement(height_inches=max(height, -standing_of(scene, creature).site.depth))
    return creature
