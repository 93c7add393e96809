"""Laying covered pits and traps, and taking them up."""

from collections.abc import Collection
from dataclasses import replace

from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Direction, Square
from elbowroom.model.traps import Trap, TrapKind, check_traps, lairs_sides, without_squares


def lay_trap(scene: Scene, kind: TrapKind, squares: Collection[Square], beside: Trap | None = None) -> Scene:
    """One trap on all the dry floor among the squares, in place of any there. The lair's own side knows of it.

    One square of covered pit that touches the covered pit `beside` becomes part of that.
    """
    grid = scene.grid
    floor = frozenset(at for at in squares if (terrain := grid.terrain(at)) and not terrain.water)
    if not floor:
        raise InputError(f"a {kind} needs dry floor: dig some there first")
    trap = Trap(kind, floor, known_to=lairs_sides(one.side for one in scene.creatures))
    around = {trap.at.moved(*side.offset) for side in Direction}
    if beside and beside.is_a_pit and trap.is_a_pit and len(floor) == 1 and around & beside.squares:
        trap = replace(beside, squares=beside.squares | floor)
    check_traps(traps := (*without_squares(grid.traps, trap.squares), trap))
    return replace(scene, grid=replace(grid, traps=traps))


def remove_trap(scene: Scene, trap: Trap) -> Scene:
    return replace(scene, grid=replace(scene.grid, traps=without_squares(scene.grid.traps, trap.squares)))
