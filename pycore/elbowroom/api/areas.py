"""Bursts, spreads, cones and lines."""

from collections.abc import Iterable
from dataclasses import dataclass

from elbowroom.formats import values
from elbowroom.formats.names import Names
from elbowroom.formats.scenes.areas import area_feet
from elbowroom.geometry.catching import catch_of
from elbowroom.geometry.templates import COMPASS, AreaShape, Origin, Template
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import Length
from elbowroom.model.scene import Scene

_COMPASS = Names("a direction", COMPASS)


@dataclass(frozen=True, slots=True)
class AreaAnswer:
    """`squares` go by row and then column. `caught` are names, sorted, and `cover` those of them that have it."""

    squares: tuple[str, ...]
    caught: tuple[str, ...]
    cover: tuple[str, ...]


def area(scene: Scene, shape: str, feet: Length, origin: str, toward: str | None = None) -> AreaAnswer:
    """A `burst`, `spread`, `cone` or `line` from the top-left corner of a square. The last two go `toward` a point
    of the compass, such as `northeast`.
    """
    readers: dict[str, values.Reader[object]] = {
        "shape": values.choice(AreaShape),
        "feet": area_feet,
        "from": values.square,
        "toward": values.optional(lambda value: _COMPASS.find(values.text(value))),
    }
    found = values.record({"shape": shape, "feet": feet, "from": origin, "toward": toward}, readers)
    start = Origin(found["from"])
    if not any(scene.grid.holds(start.beside(dx, dy)) for dx in (-1, 1) for dy in (-1, 1)):
        raise InputError(f"{start.square} is off the map", "from")
    if found["shape"].is_aimed and not found["toward"]:
        raise InputError(f"a {found['shape']} needs a direction, such as north or northeast", "toward")
    catch = catch_of(scene, Template(found["shape"], found["feet"], start, found["toward"] or (0, 0)))
    squares = sorted(catch.squares, key=lambda square: (square.row, square.column))
    return AreaAnswer(tuple(map(str, squares)), _names(catch.caught), _names(catch.covered))


def _names(creatures: Iterable[Creature]) -> tuple[str, ...]:
    return tuple(sorted(creature.name for creature in creatures))
