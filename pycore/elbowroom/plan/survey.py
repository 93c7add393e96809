"""A whole map as masks that every creature's results can share, whatever its size."""

import re
from collections.abc import Generator, Iterator
from dataclasses import replace

from elbowroom.geometry.poses import find_pose
from elbowroom.geometry.trapped import laid_bare
from elbowroom.geometry.window import Mask, Window, bits_of, digits_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.plan.sides import on_its_feet
from elbowroom.play.placing import placed_near
from elbowroom.rules.body import span_of
from elbowroom.search.ground import Ground
from elbowroom.search.roaming import Roaming


def walker_in(scene: Scene, creature: Creature) -> Creature | None:
    """One that is inside the ground starts from the nearest floor. None if there is none, or it is off the map."""
    walker = on_its_feet(creature)
    if walker.at is None:
        return None
    if find_pose(scene.grid, span_of(walker), walker.at):
        return walker
    return placed_near(replace(scene, creatures=()), walker, walker.at)


class Survey:
    """The scene with nobody on it, and every door open that is neither locked nor secret.

    Unless it is `with_traps`, covered pits are open, as they are once anybody has tried them, and other traps are gone.
    """

    def __init__(self, scene: Scene, with_traps: bool = False) -> None:
        if scene.grid.traps and not with_traps:
            scene = replace(scene, grid=laid_bare(scene.grid))
        doors = tuple(
            door if door.locked or door.secret else replace(door, open=door.opens) for door in scene.grid.doors
        )
        self.scene = replace(scene, grid=replace(scene.grid, doors=doors), creatures=())
        self.window = Window(self.scene.grid.walled_in_play, 1)
        self.as_it_is = replace(scene, creatures=())

    def roaming(
        self, mover: Creature, *others: Creature, on: Scene | None = None, radius: int | None = None
    ) -> Generator[None, None, Roaming]:
        """Its ways go straight through doors that are still shut, and never past one at a slant.

        `on` is the survey's scene with some squares taken out.
        """
        opened = on or self.scene
        roaming = Roaming(replace(opened, creatures=(mover, *others)), mover, radius)
        if (doors := self.as_it_is.grid.doors) != opened.grid.doors:
            shut = Ground(replace(opened, grid=replace(opened.grid, doors=doors)), mover, radius)
            yield
            roaming.course.ground.keep_diagonals_of(shut)
        yield from roaming.laid_out()
        return roaming

    def walker(self, creature: Creature) -> Creature | None:
        return walker_in(self.scene, creature)

    def shared(self, window: Window, mask: Mask) -> Mask:
        """A mask of a bigger creature's window, whose margin is wider, as one of ours."""
        if window.margin == 1 or not mask:
            return mask
        # Copy the map's columns out of each row, behind a margin of one: `000abc` becomes `0abc`.
        digits, columns = digits_of(mask, window.size), len(window.columns)
        starts = (window.bit(Square(0, row)) for row in window.rows)
        rows = "".join("0" + digits[start : start + columns] for start in starts)
        return int(("0" * self.window.width + rows)[::-1], 2)

    def holds(self, mask: Mask, square: Square) -> bool:
        return bool(mask & self.window.mask([square]))

    def runs(self, mask: Mask) -> Iterator[tuple[int, int, int]]:
        """The first square and the length of each unbroken stretch of a row."""
        for run in re.finditer("1+", digits_of(mask)):
            yield *self.window.square(run.start()), len(run[0])

    def squares(self, mask: Mask) -> list[Square]:
        return list(map(self.window.square, bits_of(mask)))

    def beside(self, mask: Mask) -> Mask:
        """The squares joined to these, with no wall between."""
        # The square east of bit n is bit n + 1, and the one south of it is bit n + width.
        # A join is marked on the west or north square of the two.
        window = self.window
        east = (mask & window.joined_east) << 1
        west = (mask >> 1) & window.joined_east
        south = (mask & window.joined_south) << window.width
        north = (mask >> window.width) & window.joined_south
        return east | west | south | north

    def area_around(self, square: Square, mask: Mask) -> Mask:
        """The joined part that has that square."""
        area = front = self.window.mask([square]) & mask
        while front := self.beside(front) & mask & ~area:
            area |= front
        return area
