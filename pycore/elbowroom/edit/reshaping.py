"""What every change to the map's shape shares: growing it, and finding room for those whom it displaces."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from elbowroom.geometry.poses import Pose, find_pose, grid_for, square_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.grid import BUILT_IN, MOST_TERRAINS, ROCK, Grid, Terrain, check_extent, spare_symbols
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Square
from elbowroom.play.pairs import mended
from elbowroom.play.placing import placed_near
from elbowroom.rules.body import span_of

_BUILT_IN_SYMBOLS = {terrain: symbol for symbol, terrain in BUILT_IN.items()}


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
        doors=tuple(door.moved(*shift) for door in grid.doors),
        labels=tuple(replace(label, at=label.at.moved(*shift)) for label in grid.labels),
        true_walls=tuple((x0 + dx, y0 + dy, x1 + dx, y1 + dy) for x0, y0, x1, y1 in grid.true_walls),
        backdrop=picture and replace(picture, left=picture.left + dx, top=picture.top + dy),
        origin=grid.origin.moved(*shift),
        areas=tuple(area.moved(*shift) for area in grid.areas),
    )
    cast = tuple(one.with_placement(at=one.at.moved(*shift)) if one.at else one for one in scene.creatures)
    renamed = f"The map grows, so what was A1 is now {shift}."
    fog = scene.fog and scene.fog.moved(*shift)
    return replace(scene, grid=grid, creatures=cast, fog=fog).logging(renamed), shift


def relaid(grid: Grid, changes: Mapping[Square, Terrain | None]) -> Grid:
    """None is rock. The legend gains each new kind of square, and loses those no longer used."""
    legend = dict(grid.legend)
    symbols: dict[Terrain | None, str] = {None: ROCK, **{terrain: symbol for symbol, terrain in legend.items()}}
    # Hashing a terrain is slow, and a stroke lays the same few objects on every square.
    by_identity = {}
    for identity, terrain in {id(terrain): terrain for terrain in changes.values()}.items():
        if terrain is not None and terrain not in symbols:
            usual = _BUILT_IN_SYMBOLS.get(terrain)
            symbols[terrain] = usual if usual and usual not in legend else next(spare_symbols(legend))
            legend[symbols[terrain]] = terrain
        by_identity[identity] = symbols[terrain]
    touched = {row: list(grid.rows[row]) for row in {row for _, row in changes}}
    for (column, row), terrain in changes.items():
        touched[row][column] = by_identity[id(terrain)]
    rows = tuple("".join(touched[index]) if index in touched else row for index, row in enumerate(grid.rows))
    if rows == grid.rows:
        return grid
    text = "".join(rows)
    legend = {symbol: terrain for symbol, terrain in legend.items() if symbol in text}
    if len(legend) > MOST_TERRAINS:
        raise InputError(f"the limit is {MOST_TERRAINS:,} kinds of square")
    return replace(grid, rows=rows, legend=legend)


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
