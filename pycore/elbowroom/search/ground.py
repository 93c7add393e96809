"""Every step that one creature can take on land in a window, priced, as masks.

The planes are laid end to end in one integer. A state is one bit of it, and a kind of step is a shift.
"""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from itertools import product
from typing import NamedTuple

from elbowroom.geometry.engagement import Cube
from elbowroom.geometry.planes import Plane, Planes
from elbowroom.geometry.poses import Pose, grid_for, plane_at, pose_in, pose_of, squeezed_width
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.geometry.trapped import traps_under
from elbowroom.geometry.window import Mask, Window, merged, shifted, split, union
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Terrain
from elbowroom.model.lengths import Feet, inches
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.fit import Band
from elbowroom.rules.occupancy import can_pass, can_share
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import STEP_INCHES, Footing, Price, Step, footing_on, price_step

STRAIGHTS = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONALS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


class Link(NamedTuple):
    """From any state of `sources`, the map's shape allows a step this way. Shifting by `shift` takes it."""

    dx: int
    dy: int
    shift: int
    sources: Mask


class Walk(NamedTuple):
    """From any state of `sources`, shifting by `shift` is a step at `price`."""

    shift: int
    sources: Mask
    price: Price


class Ground:
    """`radius` crops the map to that many squares around the mover. None takes all of it."""

    def __init__(self, scene: Scene, mover: Creature, radius: int | None = None) -> None:
        self.scene, self.mover = scene, mover
        self.origin = pose_of(scene.grid, mover)
        at, span = self.origin.at, span_of(mover)
        self.window = Window(grid_for(scene.grid, mover), span, None if radius is None else at, radius or 0)
        self.planes = Planes(self.window, span)
        self.start = self.state_at(at)
        self.price = cache(lambda step: price_step(step, mover, scene.options))
        self.over_obstacle = cache(self._over_obstacle)
        self.footings = self._footings()
        self.headroom = self.where(lambda footing: not footing.clearance(scene.options).forces_prone)

        self.free: list[tuple[int, Mask]] = []
        self.links = [Link(*link) for link in (*self._straight_links(), *self._diagonal_links())]

    @cached_property
    def others(self) -> list[Standing]:
        """Everybody else in the window."""
        window, found = self.window, []
        for other in self.scene.creatures:
            if other.at is None or other.id == self.mover.id:
                continue
            column, row = other.at
            before = min(column - window.columns.start, row - window.rows.start) + span_of(other) <= 0
            if column < window.columns.stop and row < window.rows.stop and not before:
                found.append(standing_of(self.scene, other))
        return found

    @property
    def start_footing(self) -> Footing:
        return next(footing for footing, states in self.footings.items() if states & self.start)

    @cached_property
    def settled(self) -> Mask:
        return self._stacked(self.planes.settled)

    @cached_property
    def ends(self) -> Mask:
        """The states where a move on land can end."""
        return self.settled & ~self.held(lambda other: can_share(self.mover, other))

    @cached_property
    def trapped(self) -> Mask:
        """The states on a trap that the mover knows of, and is not on already. No move goes on afoot from one."""
        known = [trap for trap in self.scene.grid.traps if trap.is_armed and self.mover.side in trap.known_to]
        if not known:
            return 0
        left, window = traps_under(self.scene, self.mover), self.window
        squares = (square for trap in known if trap not in left for square in trap.squares)
        return self.touching(window.mask(at for at in squares if at.column in window.columns and at.row in window.rows))

    @cached_property
    def walks(self) -> list[Walk]:
        enterable = ~self.held(lambda other: can_pass(self.mover, other, self.scene.options))
        links = (link._replace(sources=link.sources & ~self.trapped) for link in self.links)
        return [
            move
            for dx, dy, shift, sources in (links if self.trapped else self.links)
            for move in self._priced(dx, dy, shift, sources & self._level(shift) & shifted(enterable, -shift))
        ]

    def keep_diagonals_of(self, other: "Ground") -> None:
        """Allow only the diagonal steps that the other does, which is for the same mover and window."""
        diagonals = {link.shift: link.sources for link in other.links if link.dx and link.dy}
        self.links = [link._replace(sources=link.sources & diagonals.get(link.shift, -1)) for link in self.links]

    def state_at(self, at: Square) -> Mask:
        return 1 << (plane_at(self.planes, at) or 0) * self.window.size + self.window.bit(at)

    def squeezes(self) -> Iterator[tuple[Feet | None, Mask]]:
        """Each plane's states, with the width that the map's own shape leaves them."""
        for index, plane in enumerate(self.planes.all):
            yield squeezed_width(self.planes, plane), plane.anchors << index * self.window.size

    def stairs(self, dx: int, dy: int) -> Mask:
        """The states on stairs that rise that way."""
        return self.touching(self.window.where(lambda terrain: _rises(terrain, dx, dy)))

    def touching(self, squares: Mask) -> Mask:
        """The states whose body has one of `squares`."""
        return self._stacked(lambda plane: self.planes.touching(plane, squares))

    def where(self, test: Callable[[Footing], bool]) -> Mask:
        return union(states for footing, states in self.footings.items() if test(footing))

    def anchors(self, states: Mask) -> Mask:
        return union(anchors for _, anchors in self._unstacked(states))

    def anchored(self, anchors: Mask) -> Mask:
        return self._stacked(lambda _: anchors)

    def covered(self, states: Mask) -> Mask:
        return union(self.planes.covered(plane, anchors) for plane, anchors in self._unstacked(states))

    def pose(self, state: int) -> Pose:
        if self.planes.span == 1:
            return Pose((self.window.square(state),))
        index, bit = divmod(state, self.window.size)
        return pose_in(self.planes, self.planes.all[index], bit)

    def with_free_steps(self, states: Mask) -> Mask:
        """Add the states that differ only in where the space lies around the same body."""
        while more := union(shifted(states & sources, shift) for shift, sources in self.free) & ~states:
            states |= more
        return states

    def _stacked(self, mask_of: Callable[[Plane], Mask]) -> Mask:
        return union(mask_of(plane) << i * self.window.size for i, plane in enumerate(self.planes.all))

    def _unstacked(self, states: Mask) -> Iterator[tuple[Plane, Mask]]:
        for index, plane in enumerate(self.planes.all):
            yield plane, states >> index * self.window.size & plane.anchors

    def _footings(self) -> dict[Footing, Mask]:
        """The states, by the worst of everything under the body."""
        body, options = body_of(self.mover), self.scene.options
        kinds = self.window.classify(lambda terrain: footing_on(terrain, body, options))
        if self.planes.span == 1:
            return kinds
        footings = merged(
            (footing_on(Terrain(width=width), body, options), states) for width, states in self.squeezes()
        )
        for kind, squares in kinds.items():
            footings = split(footings, self.touching(squares), kind.worst_with)
        return footings

    def held(self, yields: Callable[[Creature], bool]) -> Mask:
        """The states that overlap somebody who does not yield, with the mover on the floor."""
        holders, held = [Cube.of(other) for other in self.others if not yields(other.creature)], 0
        for level, states in self._levels.items() if holders else ():
            own = Cube((), level, self.planes.span)
            squares = [square for cube in holders if cube.is_level_with(own) for square in cube.squares]
            held |= states & self.touching(self.window.mask(squares))
        return held

    @cached_property
    def _levels(self) -> dict[int, Mask]:
        """The states, by the highest floor under the body, in inches."""
        levels, higher = {}, 0
        for level, squares in sorted(self.window.classify(lambda kind: inches(kind.elevation)).items(), reverse=True):
            levels[level] = self.touching(squares) & ~higher
            higher |= levels[level]
        return levels

    def _level(self, shift: int) -> Mask:
        """The states whose floor is within a walked step of the floor that far away."""
        level = 0
        for here, states in self._levels.items():
            near = union(mask for there, mask in self._levels.items() if abs(there - here) <= STEP_INCHES)
            level |= states & shifted(near, -shift)
        return level

    def _straight_links(self) -> Iterator[tuple[int, int, int, Mask]]:
        planes, window = self.planes, self.window
        awkward = self.where(lambda footing: footing.width >= Band.AWKWARD)
        wider_body = {
            (j, w): union(anchors & wider.body[at] for at, anchors in plane.body.items())
            for (j, plane), (w, wider) in product(enumerate(planes.all), repeat=2)
            if w and wider.block > plane.block
        }
        for dx, dy in STRAIGHTS:
            paid, free = [], []
            for i, here in enumerate(planes.all):
                links = [planes.linked(here, there, dx, dy) for there in planes.all]
                for j, there in enumerate(planes.all):
                    if not links[j]:
                        continue
                    # Nobody takes a check to squeeze where the same step leads to a wider core.
                    needless = union(
                        links[w] & window.beyond(same & awkward >> j * window.size, dx, dy)
                        for (narrower, w), same in wider_body.items()
                        if narrower == j
                    )
                    costless = links[j] & self._costless(here, there, dx, dy) if i and j else 0
                    shift = (j - i) * window.size + dy * window.width + dx
                    free.append((shift, costless << i * window.size))
                    paid.append((shift, (links[j] & ~(costless | needless)) << i * window.size))
            self.free += merged(free).items()
            for shift, sources in merged(paid).items():
                yield dx, dy, shift, sources

    def _costless(self, here: Plane, there: Plane, dx: int, dy: int) -> Mask:
        """Steps that keep the body and its width."""
        same_body = self.planes.keeps_body(here, there, dx, dy)
        if here.block == there.block:
            return same_body
        width = squeezed_width(self.planes, min(here, there, key=lambda plane: plane.block)) or 0
        marked = self.window.where(lambda terrain: terrain.width is not None and terrain.width <= width)
        return same_body & self.planes.touching(here, marked)

    def _diagonal_links(self) -> Iterator[tuple[int, int, int, Mask]]:
        window, beyond = self.window, self.window.beyond
        whole = self.planes.all[0].anchors
        passable = whole & ~self.where(lambda footing: footing.impassable)
        unwalled = window.open_blocks()
        for dx, dy in DIAGONALS:
            sources = whole & beyond(whole, dx, dy) & beyond(passable, dx, 0) & beyond(passable, 0, dy)
            if self.planes.span == 1:
                sources &= beyond(unwalled, min(dx, 0), min(dy, 0))
            yield dx, dy, dy * window.width + dx, sources

    def _priced(self, dx: int, dy: int, shift: int, sources: Mask) -> Iterator[Walk]:
        steps = merged(
            (Step(footing, diagonal=bool(dx and dy)), sources & shifted(states, -shift))
            for footing, states in self.footings.items()
        )
        difficult = self.where(lambda footing: footing.difficult)
        steps = split(steps, difficult, lambda step: step._replace(from_difficult=True))
        for footing, states in self.footings.items():
            if footing.web or footing.solid_fog:
                steps = split(steps, states, partial(Step.leaving, footing=footing))
        if stairs := self.stairs(dx, dy):
            steps = split(steps, stairs, lambda step: step._replace(up_from_stairs=True))
            steps = split(steps, shifted(stairs, -shift), lambda step: step._replace(up_onto_stairs=True))
        if self.scene.grid.obstacles:
            over = shifted(self.over_obstacle(dx, dy), -shift)
            steps = split(steps, over, lambda step: step._replace(over_obstacle=True))
        for step, states in steps.items():
            if (price := self.price(step)).gait is not Gait.BARRED:
                yield Walk(shift, states, price)

    def _over_obstacle(self, dx: int, dy: int) -> Mask:
        """The states that a step this way enters over a low obstacle. A diagonal must cross one both ways round."""
        window, obstacles = self.window, self.scene.grid.obstacle_rows
        if not self.scene.grid.obstacles:
            return 0
        if dx and dy:
            across, down = self.over_obstacle(dx, 0), self.over_obstacle(0, dy)
            return (down | window.beyond(across, 0, -dy)) & (across | window.beyond(down, -dx, 0))
        edges = window.edges(obstacles.west if dx else obstacles.north)
        behind = window.beyond(edges, max(-dx, 0), max(-dy, 0))
        return self._stacked(
            lambda plane: union(
                anchors & window.beyond(behind, *at) for at, anchors in self.planes.side(plane, dx, dy).items()
            )
        )


def _rises(terrain: Terrain, dx: int, dy: int) -> bool:
    if terrain.stairs_up is None:
        return False
    up_x, up_y = terrain.stairs_up.offset
    return up_x * dx + up_y * dy > 0
