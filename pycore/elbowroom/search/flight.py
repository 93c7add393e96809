"""Level flight, found with bit masks: one mask for each heading, at each cost."""

from collections.abc import Iterator
from functools import cache

from elbowroom.geometry.window import Mask, bits_of, shifted, union
from elbowroom.model.lengths import SQUARE_FT, inches
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import HEADINGS, Square
from elbowroom.rules.body import body_of
from elbowroom.rules.budget import Spent
from elbowroom.rules.flying import HANDLING, highest_flight, turning_squares
from elbowroom.rules.occupancy import can_pass, can_share
from elbowroom.rules.steps import Step, feet_of
from elbowroom.search.course import Course, Progress

Bearing = tuple[int | None, int]
"""A heading, and the feet flown straight on it, as far as that matters for the next turn."""


class LevelFlight:
    """Covers unsqueezed, unhampered flight over a floor as high as the flier's own, which is most flight.

    `edges` hands the rest to the stepping search: climbing over things, diving under them, and landing.
    """

    def __init__(self, course: Course, start: Progress) -> None:
        self._course, self._start = course, start
        self._handling = HANDLING[course.mover.sheet.maneuverability]
        self._blocked = course.ground.held(
            lambda foe: can_pass(course.mover, foe, course.scene.options), start.place.lift
        )
        self._clear = self._clear_air()
        most = course.budget.halves_left(start.spent, Mode.FLY)
        self._rings: dict[int, dict[Bearing, Mask]] = {0: {self._bearing(start): 1 << start.place.node}}
        self._spent = cache(self._spent_after)
        self._seen: dict[Bearing, Mask] = {}
        links = [link for link in course.ground.links if link.shift == link.dy * course.ground.window.width + link.dx]
        steps = [
            (HEADINGS.index((dx, dy)), shift, sources & shifted(self._clear, -shift))
            for dx, dy, shift, sources in links
        ]
        for halves in range(most + 1):
            ring = self._rings.get(halves, {})
            for bearing, states in ring.items():
                ring[bearing] = states & ~self._seen.get(bearing, 0)
                self._seen[bearing] = self._seen.get(bearing, 0) | states
            for (heading, straight_ft), states in ring.items():
                for to, shift, sources in steps if states else ():
                    turning = turning_squares(self._handling, heading, to, straight_ft)
                    if turning is not None and (cost := halves + 2 + to % 2 + 2 * turning) <= most:
                        after = to, min(SQUARE_FT + straight_ft * (to == heading), self._handling.turn_every_ft)
                        onward = self._rings.setdefault(cost, {})
                        onward[after] = onward.get(after, 0) | shifted(states & sources, shift)

    def areas(self) -> dict[Square, int]:
        """The move actions to each square that the body can end on."""
        course, ground = self._course, self._course.ground
        ends = self._clear & ~ground.held(lambda other: can_share(course.mover, other), self._start.place.lift)
        by_actions: dict[int, Mask] = {}
        for halves, ring in self._rings.items():
            actions = self._spent(halves).actions
            by_actions[actions] = by_actions.get(actions, 0) | union(ring.values())
        return {
            ground.window.square(bit): actions
            for actions, states in sorted(by_actions.items(), reverse=True)
            for bit in bits_of(ground.covered(states & ends & ~(1 << self._start.place.node)))
        }

    def edges(self) -> Iterator[Progress]:
        """The start, and each first arrival beside something that level flight does not cover."""
        ground, start = self._course.ground, self._start
        beside = union(link.sources & ~shifted(self._clear | self._blocked, -link.shift) for link in ground.links)
        yield start
        for halves, ring in self._rings.items():
            for (heading, straight_ft), states in ring.items() if halves else ():
                for node in bits_of(states & beside):
                    yield start._replace(
                        place=start.place._replace(node=node),
                        spent=self._spent(halves),
                        feet=start.feet + feet_of(halves + start.spent.odd),
                        heading=heading,
                        straight_ft=straight_ft,
                        before=start,
                        stride=None,
                    )

    def covers(self, now: Progress) -> bool:
        """Whether level flight is in the same place, on the same bearing, as soon."""
        node, bearing = now.place.node, self._bearing(now)
        if now.place[1:] != self._start.place[1:] or not self._seen.get(bearing, 0) >> node & 1:
            return False
        in_time = (ring for halves, ring in self._rings.items() if self._spent(halves) <= now.spent)
        return any(ring.get(bearing, 0) >> node & 1 for ring in in_time)

    def _spent_after(self, halves: int) -> Spent:
        return self._course.budget.after_striding(self._start.spent, halves, Mode.FLY)

    def _bearing(self, now: Progress) -> Bearing:
        return now.heading, min(now.straight_ft, self._handling.turn_every_ft)

    def _clear_air(self) -> Mask:
        course, ground, (node, lift, _) = self._course, self._course.ground, self._start.place
        level, body = course.strides.site(node).level, body_of(course.mover)
        other = ground.window.where(
            lambda terrain: (
                bool(terrain.water)
                or inches(terrain.elevation) != level
                or (terrain.headroom is not None and highest_flight(body, inches(terrain.headroom)) < lift)
            )
        )
        unhampered = ground.where(lambda footing: not ground.price(Step(footing, mode=Mode.FLY)).hampered)
        return ground.planes.all[0].anchors & unhampered & ~ground.touching(other) & ~self._blocked
