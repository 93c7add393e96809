"""Who is caught in an area, and who has cover from it."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from elbowroom.geometry.engagement import Cube
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.geometry.templates import AreaShape, Origin, Template, has_a_hidden_corner, squares_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Grid
from elbowroom.model.lengths import SQUARE_FT, inches
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Square
from elbowroom.rules.body import span_of
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.threats import squares_apart


class Catch(NamedTuple):
    """An area's squares, and who is in them: those `caught`, those of them `covered`, and those too high or low."""

    squares: frozenset[Square]
    caught: tuple[Creature, ...] = ()
    covered: tuple[Creature, ...] = ()
    out_of_height: tuple[Creature, ...] = ()


def catch_of(scene: Scene, template: Template) -> Catch:
    origin, squares = template.origin, squares_of(template, scene.grid)
    altitude, caught, covered, missed = _altitude_of(scene.grid, origin), [], [], []
    for standing in standing_on(scene, squares):
        body = standing.pose.squares
        on_the_floor = min(origin.squares_to(square) for square in body)
        if squares_apart(on_the_floor, _layers_out(altitude, Cube.of(standing))) * SQUARE_FT > template.feet:
            missed.append(standing.creature)
            continue
        caught.append(standing.creature)
        if template.shape is not AreaShape.SPREAD and any(has_a_hidden_corner(scene.grid, origin, at) for at in body):
            covered.append(standing.creature)
    return Catch(squares, tuple(caught), tuple(covered), tuple(missed))


def catch_over(scene: Scene, squares: Collection[Square], height_ft: int) -> Catch:
    """For an area with no origin, which rises that far from each floor. With no height, it lies on the floor."""
    caught, missed = list[Creature](), list[Creature]()
    for creature in (standing.creature for standing in standing_on(scene, squares)):
        height = creature.placement.height_inches
        (caught if height == 0 or 0 < height < 12 * height_ft else missed).append(creature)
    return Catch(frozenset(squares), tuple(caught), out_of_height=tuple(missed))


def standing_on(scene: Scene, squares: Collection[Square]) -> Iterator[Standing]:
    """Everybody with part of its body on those squares, at any height."""
    if not squares:
        return
    box = Box.around(squares)
    for creature in scene.creatures:
        if creature.at and box.widened(span := span_of(creature)).holds(creature.at):
            space = Box(*creature.at, *creature.at.moved(span - 1, span - 1)).squares()
            standing = standing_of(scene, creature) if any(at in squares for at in space) else None
            if standing and any(at in squares for at in standing.pose.squares):
                yield standing


def _altitude_of(grid: Grid, origin: Origin) -> int:
    """In inches. One that belongs to rock takes the floor of an open square that touches it."""
    around = (origin.square, *(origin.beside(dx, dy) for dy in (-1, 1) for dx in (-1, 1)))
    return next((inches(terrain.elevation) for square in around if (terrain := grid.terrain(square))), 0)


def _layers_out(altitude: int, cube: Cube) -> int:
    """Up or down to the cube's nearest layer, counted from 1 as columns and rows are."""
    return max(cube.altitude - altitude, altitude - cube.top, 0) // STEP_INCHES + 1
