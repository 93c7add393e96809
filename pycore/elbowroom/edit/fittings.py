"""Walls, low obstacles, doors and labels."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from elbowroom.edit.breadth import breadths
from elbowroom.edit.reshaping import resettled
from elbowroom.model.errors import InputError
from elbowroom.model.grid import MOST_DOORS_OR_LABELS, Door, DoorKind, Grid, Label
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Direction, Edge, Square

WALL, OBSTACLE, NOTHING = "Wall", "Low obstacle", "Remove"
DOORS = {
    "Door": Door(()),
    "Locked door": Door((), locked=True),
    "Secret door": Door((), secret=True),
    "Portcullis": Door((), DoorKind.PORTCULLIS),
    "Window": Door((), DoorKind.WINDOW),
}


def edges_along(corners: Sequence[Square]) -> list[Edge]:
    """A corner is named by the square whose top left it is."""
    return [
        Edge(min(one, other), Direction.NORTH if one.row == other.row else Direction.WEST)
        for one, other in pairwise(corners)
    ]


def edge_meant(grid: Grid, square: Square, side: Direction) -> Edge:
    """That side of the square. In a tunnel one square wide, its bare side means an edge across the tunnel."""
    edges = [square.edge(each) for each in (side, *Direction)]
    if not grid.terrain(square):
        return next((edge for edge in edges if any(map(grid.terrain, edge.between))), edges[0])
    ways_on = [each for each in Direction if grid.terrain(square.moved(*each.offset))]
    if ways_on == [side.opposite] or breadths(grid, [square], 2)[square] > 1:
        return edges[0]
    useful = (edge for edge in edges if all(map(grid.terrain, edge.between)) or fitting_on(grid, edge) != NOTHING)
    return next(useful, edges[0])


def fitting_on(grid: Grid, edge: Edge) -> str:
    if door := next((door for door in grid.doors if edge in door.edges), None):
        closed = replace(door, edges=(), open=False)
        return next((name for name, kind in DOORS.items() if kind == closed), door.kind.capitalize())
    return WALL if edge in grid.walls else OBSTACLE if edge in grid.obstacles else NOTHING


def fit_out(scene: Scene, edges: Sequence[Edge], fitting: str) -> Scene:
    """Put the fitting in place of whatever is on those edges. A door on several edges is one door."""
    grid = scene.grid
    chosen = {edge for edge in edges if fitting == NOTHING or any(map(grid.terrain, edge.between))}
    if not chosen:
        raise InputError("that is inside the rock: dig some floor beside it first")
    doors = [replace(door, edges=tuple(edge for edge in door.edges if edge not in chosen)) for door in grid.doors]
    if fitting in DOORS:
        doors.append(replace(DOORS[fitting], edges=tuple(sorted(chosen))))
    grid = replace(
        grid,
        walls=grid.walls | chosen if fitting == WALL else grid.walls - chosen,
        obstacles=grid.obstacles | chosen if fitting == OBSTACLE else grid.obstacles - chosen,
        doors=tuple(door for door in doors if door.edges),
    )
    return resettled(scene, within_limits(grid), [edge.square for edge in chosen])


def set_label(scene: Scene, square: Square, text: str) -> Scene:
    """Empty text removes it."""
    if not scene.grid.holds(square):
        raise InputError("that is off the map")
    labels = [label for label in scene.grid.labels if label.at != square]
    if text:
        labels.append(Label(square, text))
    return replace(scene, grid=within_limits(replace(scene.grid, labels=tuple(labels))))


def within_limits(grid: Grid) -> Grid:
    if max(len(grid.doors), len(grid.labels)) > MOST_DOORS_OR_LABELS:
        raise InputError(f"the limit is {MOST_DOORS_OR_LABELS:,} doors, and as many labels")
    return grid
