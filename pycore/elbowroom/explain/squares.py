"""One square in words: what it is, what is on it, and who would fit there."""

from collections.abc import Iterable
from dataclasses import replace

from elbowroom.edit.fittings import NOTHING, fitting_on
from elbowroom.explain.traps import trap_words
from elbowroom.explain.verdict import counted, terrain_words
from elbowroom.geometry.occupants import occupants
from elbowroom.geometry.poses import poses_over
from elbowroom.geometry.standing import standing_of
from elbowroom.model.areas import LastingArea
from elbowroom.model.creature import Creature, stem_of
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Direction, Square
from elbowroom.plan.sides import sorts_of
from elbowroom.rules.body import span_of
from elbowroom.rules.ruling import Ruling


def square_words(scene: Scene, square: Square) -> str:
    """Such as "C4: Kobold 2, ceiling 3 ft, door to the north"."""
    grid = scene.grid
    if not grid.holds(square):
        return "Off the map."
    fittings = {side: fitting_on(grid, square.edge(side)) for side in Direction}
    opened = {edge for door in grid.doors if door.open for edge in door.edges}
    parts = [creature.name for creature in occupants(scene, square)]
    parts.append(terrain_words(grid.legend.get(grid.symbol(square))))
    parts += [area_words(area) for area in grid.areas if square in area.squares]
    parts += [trap_words(trap)] if (trap := grid.trap_at(square)) else []
    for side, fitting in fittings.items():
        if fitting != NOTHING:
            state = "open " if square.edge(side) in opened else ""
            parts.append(f"{state}{fitting.lower()} to the {side}")
    return f"{square}: {', '.join(parts)}."


def area_words(area: LastingArea) -> str:
    """Such as "web (3 rounds left)"."""
    return f"{area.kind.noun} ({counted(area.rounds, 'round')} left)" if area.rounds else area.kind.noun


def alike(creatures: Iterable[Creature]) -> dict[str, Creature]:
    """One of each sort, standing and unspent, under a name such as "Kobold ×8"."""
    found: dict[str, Creature] = {}
    for sort, (first, *rest) in sorts_of(creatures).items():
        name = f"{stem_of(first.name)} ×{1 + len(rest)}" if rest else first.name
        found[f"{first.name} and {len(rest)} more" if name in found else name] = replace(sort, name=first.name)
    return found


def ruling_at(scene: Scene, creature: Creature, square: Square) -> Ruling | None:
    """As if it were there alone. None where it has no room, even squeezed."""
    poses = poses_over(scene.grid, span_of(creature), square)
    return standing_of(scene, creature, poses[0]).ruling if poses else None
