"""Whom each step provokes, as masks. `Course.advance` has the last word: these only guide the search for a route."""

from functools import cache

from elbowroom.geometry.engagement import Cube
from elbowroom.geometry.window import Mask, merged, shifted, union
from elbowroom.model.sheet import Mode
from elbowroom.search.course import Course
from elbowroom.search.rings import Outlook
from elbowroom.search.threat_map import Foes

Zones = dict[Foes, Mask]
"""For each single foe, some states."""


class Exposure:
    """It is asked once a search has met all its heights."""

    def __init__(self, course: Course) -> None:
        self._course, self._table = course, course.table
        self.threatened = cache(self._threatened)
        self._entered_in = cache(self._entered)
        self.on_arriving = cache(self._on_arriving)
        self.on_the_way = cache(self._on_the_way)
        self._in_the_air = cache(lambda foe, altitude: course.threatened_nodes(foe, altitude, -1))

    def _threatened(self, mode: Mode) -> Zones:
        course = self._course
        return merged(
            (1 << foe, course.threatened_nodes(foe, altitude, nodes) << offset)
            for foe in course.threat_map.strikes
            for altitude, nodes, offset in self._altitudes(mode)
        )

    def _on_arriving(self, after: Outlook) -> list[Zones]:
        """Where a step that leaves it so provokes by ending. A crawl provokes from both its squares."""
        zones = [self._entered_in(after.mode), self.threatened(after.mode) if after.stance.prone else {}]
        return list(filter(None, zones))

    def _entered(self, mode: Mode) -> Zones:
        """The states in the space of a foe that the mover provokes by entering it."""
        course, zones = self._course, []
        for index, foe in enumerate(course.threat_map.foes):
            other, cube = foe.standing.creature, Cube.of(foe.standing)
            is_tumbled_through = course.crowd.lets_pass(other) and not course.crowd.yields(other)
            if is_tumbled_through or (course.crowd.shares(other) and index in course.threat_map.strikes):
                overlapping = course.ground.touching(course.ground.window.mask(cube.squares))
                for altitude, nodes, offset in self._altitudes(mode):
                    if cube.is_level_with(Cube((), altitude, course.ground.planes.span)):
                        zones.append((1 << index, (nodes & overlapping) << offset))
        return merged(zones)

    def _on_the_way(self, index: int) -> Zones:
        """Where that jump can start and provoke each foe, in its run-up or in the air."""
        course = self._course
        motion, _, run_up = self._table.layers[Mode.LAND].shifts[index]
        step = course.ground.window.shift_of(motion.facts.heading or 0)
        zones = [
            (foe, union(shifted(zone, -step * count) for count in range(1, run_up + 1)))
            for foe, zone in self.threatened(Mode.LAND).items()
        ]
        gap = range(1, motion.facts.leap.squares + 1) if motion.facts.leap else ()
        take_offs = shifted(self._table.layers[Mode.LAND].sources[index], step * run_up)
        for level, nodes in course.spots.levels.items():
            for foe in course.threat_map.strikes if nodes & take_offs else ():
                over = union(shifted(self._in_the_air(foe, level), -step * count) for count in gap)
                zones.append((1 << foe, shifted(over & nodes, -step * run_up)))
        return merged(zones)

    def _altitudes(self, mode: Mode) -> list[tuple[int, Mask, int]]:
        """Each with the nodes that are at it, and the offset of their layer."""
        layers = self._table.layers[mode]
        return [
            (level + height, nodes & layers.one_layer, offset)
            for height, offset in layers.offsets.items()
            for level, nodes in self._course.spots.levels.items()
        ]


def by_foes(parts: dict[Foes, Mask], zones: Zones, shift: int = 0) -> dict[Foes, Mask]:
    """Refile the states that are in a foe's zone, or that `shift` takes into it, under a set that has that foe."""
    everything = shifted(union(parts.values()), shift)
    for foe, zone in zones.items():
        if inside := everything & zone:
            inside = shifted(inside, -shift)
            outside = [(foes, states & ~inside) for foes, states in parts.items()]
            parts = merged([*outside, *((foes | foe, states & inside) for foes, states in parts.items())])
    return parts
