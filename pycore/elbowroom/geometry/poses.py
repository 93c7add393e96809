"""Where one creature stands: the squares it fills, and the passage they make."""

from dataclasses import dataclass
from functools import cached_property

from elbowroom.geometry.planes import Plane, Planes
from elbowroom.geometry.window import Window, bits_of
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.passage import Passage
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square
from elbowroom.rules.body import span_of


@dataclass(frozen=True)
class Pose:
    """`squeezed_to` is the width that the map's own shape leaves, or None if the whole space is open."""

    squares: tuple[Square, ...]
    squeezed_to: Feet | None = None

    @cached_property
    def at(self) -> Square:
        """The square that names the position in files and the API: the top left of the body's bounding box."""
        return Square(min(column for column, _ in self.squares), min(row for _, row in self.squares))

    @property
    def named(self) -> Square:
        """The square that people are told: the first of its body. That is `at`, unless `at` is rock."""
        return self.squares[0]

    @property
    def centre(self) -> tuple[float, float]:
        columns, rows = zip(*self.squares, strict=True)
        return sum(columns) / len(columns) + 0.5, sum(rows) / len(rows) + 0.5

    def terrains(self, grid: Grid) -> list[Terrain]:
        return [terrain for square in self.squares if (terrain := grid.terrain(square))]

    def passage(self, grid: Grid) -> Passage:
        terrains = self.terrains(grid)
        widths = [self.squeezed_to, *(terrain.width for terrain in terrains)]
        return Passage(
            min((width for width in widths if width is not None), default=None),
            min((terrain.headroom for terrain in terrains if terrain.headroom is not None), default=None),
        )


def squeezed_width(planes: Planes, plane: Plane) -> Feet | None:
    return Feet(plane.block * SQUARE_FT) if plane.block < planes.span else None


def pose_in(planes: Planes, plane: Plane, bit: int) -> Pose:
    (column, row), is_whole = planes.window.square(bit), plane.block == planes.span
    squares = [Square(column + x, row + y) for (x, y), anchors in plane.body.items() if is_whole or anchors >> bit & 1]
    return Pose(tuple(sorted(squares)), squeezed_width(planes, plane))


def plane_at(planes: Planes, at: Square) -> int | None:
    """The index of the widest pose that `at` names. A body always fits the space anchored at its name."""
    bit = planes.window.bit(at)
    for index, plane in enumerate(planes.all):
        if plane.anchors >> bit & 1 and pose_in(planes, plane, bit).at == at:
            return index
    return None


def find_pose(grid: Grid, span: int, at: Square) -> Pose | None:
    if not grid.holds(at):
        return None
    if span == 1:
        return Pose((at,)) if grid.terrain(at) else None
    planes = Planes(Window(grid.walled_in_play, span, at, span), span)
    index = plane_at(planes, at)
    return None if index is None else pose_in(planes, planes.all[index], planes.window.bit(at))


def grid_for(grid: Grid, creature: Creature) -> Grid:
    """The map in play, as this creature meets it: a burrower finds open what it can dig, and a gas passes doors."""
    grid = _with_its_areas(grid, creature)
    if creature.has(Condition.GASEOUS_FORM):
        return grid.doorless
    if not creature.burrowing:
        return grid
    return grid.rock_dug if creature.sheet.burrows_rock else grid.earth_dug


def _with_its_areas(grid: Grid, creature: Creature) -> Grid:
    """Freedom of movement takes no partner through a web."""
    if not (grid.areas and creature.has(Condition.FREEDOM_OF_MOVEMENT)):
        return grid.in_play
    pairing = creature.pairing
    is_held = pairing and pairing.moves_both and Condition.FREEDOM_OF_MOVEMENT not in pairing.partner.conditions
    return grid.webbed_in_play if is_held else grid.walled_in_play


def pose_of(grid: Grid, creature: Creature) -> Pose:
    """Raises `InputError` for a creature that is off the map, in rock, or where it has no room at all."""
    name, at = creature.name, creature.at
    if at is None:
        raise InputError(f"{name} is not on the map: give it a square, such as C4", "at")
    if pose := find_pose(grid_for(grid, creature), span_of(creature), at):
        return pose
    if not grid.holds(at):
        corner = Square(grid.column_count - 1, grid.row_count - 1)
        raise InputError(f"{at} is off the map, which ends at {corner}", "at")
    if grid.terrain(at) is None:
        raise InputError(f"{name} cannot stand at {at}, which is rock", "at")
    raise InputError(f"{name} has no room with its top-left corner at {at}", "at")


def square_of(grid: Grid, creature: Creature) -> Square | None:
    """Where people are told that it is: see `Pose.named`. One that has no room there is simply at its position."""
    pose = creature.at and find_pose(grid_for(grid, creature), span_of(creature), creature.at)
    return pose.named if pose else creature.at


def poses_over(grid: Grid, span: int, square: Square) -> list[Pose]:
    """Every settled pose that covers `square`: widest first, then the nearest to having it top left."""
    if span == 1:
        return [Pose((square,))] if grid.terrain(square) else []
    planes = Planes(Window(grid.walled_in_play, span, square, 2 * span), span)
    target = planes.window.mask([square])
    found: dict[tuple[Square, ...], Pose] = {}
    for plane in planes.all:
        poses = [pose_in(planes, plane, bit) for bit in bits_of(planes.touching(plane, target) & planes.settled(plane))]
        for pose in sorted(poses, key=lambda pose: -sum(pose.at)):
            found.setdefault(pose.squares, pose)
    return list(found.values())
