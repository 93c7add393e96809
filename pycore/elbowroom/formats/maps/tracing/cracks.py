"""Corners where two walls were meant to meet, and fall a little short."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from math import dist, floor

from elbowroom.formats.maps.tracing.lines import Cell, around
from elbowroom.formats.maps.wall_plan import length_of
from elbowroom.model.grid import Segment

_WIDEST_CRACK = 0.3
"""In squares: 18 inches, which is a little over the quarter square that editors snap to."""
_LEAST_TURN = 0.5
"""The sine of 30 degrees. Between walls that are more in line than this, a gap is meant."""
_MOST_COMPARED = 8
Corner = tuple[float, float]


def seals(walls: Sequence[Segment], doors: Sequence[Segment]) -> Iterator[Segment]:
    """A short line across each crack: between the loose ends of two walls that stand at an angle."""
    meeting = Counter(end for line in (*walls, *doors) for end in (line[:2], line[2:]))
    loose: defaultdict[Cell, list[tuple[Corner, Segment]]] = defaultdict(list)
    for wall in walls:
        for end in (wall[:2], wall[2:]):
            if meeting[end] > 1:
                continue
            bucket = floor(end[0] / _WIDEST_CRACK), floor(end[1] / _WIDEST_CRACK)
            near = (each for beside in around(bucket, 1) for each in loose.get(beside, ()))
            for other_end, other in islice(near, _MOST_COMPARED):
                if dist(end, other_end) <= _WIDEST_CRACK and _turn(wall, other) >= _LEAST_TURN:
                    yield (*end, *other_end)
                    break
            loose[bucket].append((end, wall))


def _turn(one: Segment, other: Segment) -> float:
    cross = (one[2] - one[0]) * (other[3] - other[1]) - (one[3] - one[1]) * (other[2] - other[0])
    return abs(cross) / (length_of(one) * length_of(other))
