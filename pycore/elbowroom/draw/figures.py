"""Pictograms of a creature as round-ended strokes, in units of its height, with y upward from the floor."""

from math import acos, cos, radians, sin, sqrt
from typing import NamedTuple

from elbowroom.model.sizes import Shape

Point = tuple[float, float]


class Stroke(NamedTuple):
    """A round-ended line through some points, in units of the creature's height."""

    thickness: float
    points: tuple[Point, ...]


class Build(NamedTuple):
    """The proportions and posture of a figure, in units of its height.

    `headroom` is at most 1, and `breadth` is the shoulders or, if less, the passage.
    """

    shape: Shape
    head: float
    breadth: float
    headroom: float
    prone: bool


_LIMB = 0.06
_FLOOR = _LIMB / 2
_SHIN = 0.235
_SPINE = 0.4375


def _line(thickness: float, *points: Point) -> Stroke:
    return Stroke(thickness, points)


def _dot(diameter: float, centre: Point) -> Stroke:
    return Stroke(diameter, (centre, centre))


def side_view(build: Build) -> list[Stroke]:
    if build.shape is Shape.LONG:
        return _beast(build)
    return _crawling(build) if build.prone or build.headroom < 0.5 else _upright(build)


def _upright(build: Build) -> list[Stroke]:
    """Knees bend as the ceiling drops, and the back leans until the head just clears it."""
    bend = radians(62) * (2 * (1 - build.headroom)) ** 0.6
    knee = (_SHIN * sin(bend), _FLOOR + _SHIN * cos(bend))
    hip = (0.0, _FLOOR + 2 * _SHIN * cos(bend))
    lean = acos(max(-1, min(1, (build.headroom - build.head / 2 - hip[1]) / _SPINE)))

    def along_spine(share: float) -> Point:
        return _SPINE * share * sin(lean), hip[1] + _SPINE * share * cos(lean)

    x, y = along_spine(0.7)
    arm = (x, y), (x + 0.05, max(y - 0.17, _FLOOR)), (x + 0.19, max(y - 0.24, _FLOOR))
    return [
        _line(_LIMB, hip, (knee[0] + 0.05, knee[1]), (0.09, _FLOOR)),
        _line(_LIMB, hip, (knee[0] - 0.04, knee[1] - 0.05 * sin(bend)), (-0.1, _FLOOR)),
        _line(0.115, along_spine(0.05), along_spine(0.68)),
        _line(0.05, *arm),
        _dot(build.head, along_spine(1)),
    ]


def _crawling(build: Build) -> list[Stroke]:
    """On hands and knees, sinking to the belly."""
    back = max(0.055, min(0.25, build.headroom - 0.1))
    trail = sqrt(max(0, _SHIN**2 - (back - _FLOOR) ** 2))
    return [
        _line(_LIMB, (0, back), (-trail, _FLOOR), (-trail - _SHIN, _FLOOR)),
        _line(_LIMB, (0, back), (0.1 - trail / 2, _FLOOR), (-0.12 - trail / 2, _FLOOR)),
        _line(0.11, (0.02, back), (0.3, back)),
        _line(0.05, (0.31, back), (0.33 + trail / 3, _FLOOR), (0.38 + trail, _FLOOR)),
        _dot(build.head, (0.43, min(back + 0.06, build.headroom - build.head / 2))),
    ]


def _beast_levels(build: Build) -> tuple[float, float, float]:
    """The girth of a long body, the height of its middle, and the height of its head."""
    top = min(build.headroom, 0.45) if build.prone else build.headroom
    girth = min(0.36, top * 0.85)
    return girth, max(girth / 2, min(0.58, top - girth / 2 - 0.06)), top - build.head / 2


def _beast(build: Build) -> list[Stroke]:
    girth, middle, head = _beast_levels(build)
    fold = (0.58 - middle) * 0.55
    legs = [
        _line(0.085, (x, middle), (x + way * (fold + 0.04), max(middle / 2, 0.045)), (x + step, 0.043))
        for x, way, step in ((-0.02, 1, -0.08), (0.06, 1, 0.1), (0.66, -1, -0.04), (0.74, -1, 0.12))
    ]
    return [
        *legs,
        _line(0.07, (-0.1, middle + girth / 5), (-0.34, middle), (-0.55, max(middle * 0.6, 0.04))),
        _line(girth, (0.04, middle), (0.68, middle)),
        _line(min(0.17, build.head), (0.72, middle), (0.98, head)),
        _dot(build.head, (1.0, head)),
        _line(build.head * 0.55, (1.02, head - build.head * 0.1), (1.18, head - build.head * 0.2)),
    ]


def front_view(build: Build) -> list[Stroke]:
    breadth = build.breadth
    if build.shape is Shape.LONG:
        girth, middle, head = _beast_levels(build)
        girth, leg = min(girth, breadth), min(0.085, breadth / 3)
        flank, foot = (breadth - girth) / 2, (breadth - leg) / 2
        return [
            *(_line(leg, (x * 0.8, middle), (x, leg / 2)) for x in (-foot, foot)),
            _line(girth, (-flank, middle), (flank, middle)),
            _line(build.head * 0.8, (0, middle), (0, head)),
            _dot(build.head, (0, head)),
        ]
    head = side_view(build)[-1].points[0][1]
    limb, trunk = min(0.05, breadth / 4), breadth / 2
    side, stoop = (breadth - limb) / 2, min(1, 2 * (1 - build.headroom))
    crawling = build.prone or build.headroom < 0.5
    neck = max(head - (0.03 if crawling else 0.115 - 0.11 * stoop**0.5), limb)
    hand = _FLOOR if crawling else max(neck - 0.32 + 0.1 * stoop, _FLOOR)
    hip = max(neck - 0.06 if crawling else neck * 0.58, trunk / 2)
    legs = [
        _line(trunk / 2, (x, hip), (x * (1 + 2 * stoop**0.5), hip * 0.62), (x * 1.2, trunk / 4))
        for x in (() if crawling else (-breadth / 8, breadth / 8))
    ]
    return [
        *legs,
        _line(limb, (-side, hand), (-side, neck), (side, neck), (side, hand)),
        _line(trunk, (0, max(neck - trunk / 3, trunk / 2)), (0, hip)),
        _dot(build.head, (0, head)),
    ]
