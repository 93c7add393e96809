"""The rules of the grid followed to the letter, with sets and a heap, to check the bit masks against.

It shares only the price of a step with the product. It keeps the diagonal count as a state of its own.
"""

import heapq
from fractions import Fraction
from functools import cache, reduce
from itertools import count, product
from typing import NamedTuple

from elbowroom.model.grid import Terrain
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.squares import Direction, Square
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.occupancy import can_pass, can_share
from elbowroom.rules.pace import Gait
from elbowroom.rules.speed import move_actions, open_speed
from elbowroom.rules.steps import Footing, Step, footing_on, price_step

SIDES = {direction.offset: direction for direction in Direction}


class Pose(NamedTuple):
    space: Square
    k: int
    core: frozenset
    body: frozenset

    @property
    def at(self):
        return Square(min(x for x, _ in self.body), min(y for _, y in self.body))


def box(corner, k):
    return {corner.moved(x, y) for x in range(k) for y in range(k)}


def spread(start, neighbours):
    seen, todo = set(start), list(start)
    while todo:
        for other in neighbours(todo.pop()):
            if other not in seen:
                seen.add(other)
                todo.append(other)
    return frozenset(seen)


class Plain:
    def __init__(self, scene, mover):
        self.scene, self.grid, self.mover, self.n = scene, scene.grid, mover, span_of(mover)
        self.barriers = self.grid.walls | {edge for door in self.grid.doors if not door.open for edge in door.edges}
        for method in ("poses", "steps", "footing", "joined", "is_block"):
            setattr(self, method, cache(getattr(self, method)))
        self.start = max((pose for pose in self.poses(mover.at) if pose.at == mover.at), key=lambda pose: pose.k)

    def meets(self, rule):
        others = [other for other in self.scene.creatures if other != self.mover and not rule(other)]
        cubes = [(one.start.body, one.floor(one.start), 5 * one.n) for one in (Plain(self.scene, o) for o in others)]

        def overlaps(pose):
            low = self.floor(pose)
            return any(pose.body & body and low < at + tall and at < low + 5 * self.n for body, at, tall in cubes)

        return overlaps

    def floor(self, pose):
        return max(self.grid.terrain(square).elevation for square in pose.body)

    def joined(self, a, offset):
        both_open = self.grid.terrain(a) and self.grid.terrain(a.moved(*offset))
        return both_open and a.edge(SIDES[offset]) not in self.barriers

    def is_block(self, corner, k):
        squares = box(corner, k)
        inner = [(a, offset) for a in squares for offset in SIDES if a.moved(*offset) in squares]
        return all(map(self.grid.terrain, squares)) and all(self.joined(*pair) for pair in inner)

    def grown(self, squares, space):
        inside = box(space, self.n)
        return spread(squares, lambda a: [a.moved(*d) for d in SIDES if a.moved(*d) in inside and self.joined(a, d)])

    def poses(self, space):
        found = set()
        for k in range(1, self.n + 1):
            blocks = {corner for corner in box(space, self.n - k + 1) if self.is_block(corner, k)}
            for first in blocks:
                core = spread(
                    [first],
                    lambda a, ok=blocks: [a.moved(*d) for d in SIDES if a.moved(*d) in ok and self.joined(a, d)],
                )
                squares = set().union(*(box(corner, k) for corner in core))
                if any(len({square[axis] for square in squares}) == self.n for axis in (0, 1)):
                    found.add(Pose(space, k, core, self.grown(squares, space)))
        return sorted(found, key=lambda pose: (pose.k, sorted(pose.core)))

    def width(self, pose):
        marked = [self.grid.terrain(square).width for square in pose.body]
        return min([Fraction(5 * pose.k), *(width for width in marked if width is not None)])

    def footing(self, pose):
        terrains = [Terrain(width=self.width(pose)), *map(self.grid.terrain, pose.body)]
        body = body_of(self.mover)
        return reduce(Footing.worst_with, (footing_on(each, body, self.scene.options) for each in terrains))

    def whole(self, space):
        return next((pose for pose in self.poses(space) if pose.k == self.n), None)

    def may_step(self, here, there, dx, dy):
        if here.k < self.n or there.k < self.n:
            narrow, wide = sorted((here, there), key=lambda pose: pose.k)
            within = [box(corner, wide.k) for corner in wide.core]
            return not (dx and dy) and any(box(c, narrow.k) <= block for c in narrow.core for block in within)
        a, b = here.space, there.space
        if not (dx and dy):
            return self.n > 1 or self.joined(a, (dx, dy))
        corners = [self.whole(a.moved(dx, 0)), self.whole(a.moved(0, dy))]
        if not all(corner and not self.footing(corner).impassable for corner in corners):
            return False
        around = [(a, (dx, 0)), (a, (0, dy)), (b, (-dx, 0)), (b, (0, -dy))]
        return self.n > 1 or all(self.joined(*pair) for pair in around)

    def crosses(self, there, dx, dy):
        if dx and dy:
            by_row, by_column = (self.whole(there.space.moved(*back)) for back in ((0, -dy), (-dx, 0)))
            one_way = self.crosses(by_row, dx, 0) or self.crosses(there, 0, dy)
            return one_way and (self.crosses(by_column, 0, dy) or self.crosses(there, dx, 0))
        entered = there.body - box(there.space.moved(-dx, -dy), self.n)
        return any(square.edge(SIDES[-dx, -dy]) in self.grid.obstacles for square in entered)

    def rises(self, pose, dx, dy):
        ups = [up.offset for square in pose.body if (up := self.grid.terrain(square).stairs_up)]
        return any(x * dx + y * dy > 0 for x, y in ups)

    def steps(self, here):
        """Each pose one step away, with the price, or None where the step is free."""
        found = []
        for dx, dy in set(product((-1, 0, 1), repeat=2)) - {(0, 0)}:
            for there in self.poses(here.space.moved(dx, dy)):
                if not self.may_step(here, there, dx, dy) or abs(self.floor(here) - self.floor(there)) > 5:
                    continue
                if there.body == here.body and self.width(there) == self.width(here):
                    found.append((there, None))
                    continue
                step = Step(
                    self.footing(there),
                    diagonal=bool(dx and dy),
                    from_difficult=self.footing(here).difficult,
                    up_onto_stairs=self.rises(there, dx, dy),
                    up_from_stairs=self.rises(here, dx, dy),
                    over_obstacle=self.crosses(there, dx, dy),
                )
                found.append((there, price_step(step, self.mover, self.scene.options)))
        return found

    def settled(self, pose):
        spaces = [pose.space.moved(*offset) for offset in SIDES]
        return not any(pose.body <= box(s, self.n) and self.grown(pose.body, s) != pose.body for s in spaces)

    def search(self, first, successors):
        """The least (actions, squares) to each position where a move can end."""
        blocked = self.meets(lambda other: can_pass(self.mover, other, self.scene.options))
        taken = self.meets(lambda other: can_share(self.mover, other))
        order, seen, best = count(), set(), {}
        queue = [((0, 0), next(order), self.start, first)]
        while queue:
            cost, _, pose, state = heapq.heappop(queue)
            if (pose, state) in seen:
                continue
            seen.add((pose, state))
            if self.settled(pose) and not taken(pose) and pose.at != self.mover.at:
                best.setdefault(pose.at, cost)
            steps = [(there, price) for there, price in self.steps(pose) if not (price and blocked(there))]
            for there, price in steps:
                if price is None:
                    heapq.heappush(queue, (cost, next(order), there, state))
            for new_cost, there, new_state in successors(cost, pose, state, [step for step in steps if step[1]]):
                heapq.heappush(queue, (new_cost, next(order), there, new_state))
        return best

    def distances(self):
        def successors(cost, _, odd, steps):
            for there, price in steps:
                if price.gait is Gait.STRIDE:
                    squares, after = stride(price, odd)
                    yield (0, cost[1] + squares), there, after

        return {at: 5 * squares for at, (_, squares) in self.search(0, successors).items()}

    def reach(self):
        speed, most = open_speed(self.mover, Mode.LAND).total // 5, move_actions(self.mover)

        def must_lie(pose):
            return self.footing(pose).clearance(self.scene.options).forces_prone

        def successors(cost, pose, state, steps):
            (actions, total), (left, odd, prone) = cost, state
            if prone and not must_lie(pose) and actions < most:
                yield (actions + 1, total), pose, (0, odd, False)
            for there, price in steps:
                if price.gait is Gait.STRIDE and not prone:
                    squares, after = stride(price, odd)
                    more = max(0, -(-(squares - left) // speed))
                    if actions + more <= most:
                        yield (
                            (actions + more, total + squares),
                            there,
                            (left + more * speed - squares, after, False),
                        )
                    elif actions == 0 and most == 2:
                        yield (2, squares), there, (0, after, False)
                elif price.gait <= Gait.ACTION_A_SQUARE and actions < most:
                    yield (actions + 1, total + 1), there, (0, odd, prone or price.makes_prone)

        prone = Condition.PRONE in self.mover.sheet.conditions or must_lie(self.start)
        return {at: (actions, 5 * squares) for at, (actions, squares) in self.search((0, 0, prone), successors).items()}


def stride(price, odd):
    """A step's cost in squares, and the diagonal count after it."""
    if price.diagonal and not price.hampered:
        return price.halves // 2 + odd, 1 - odd
    return price.halves // 2, odd
