"""Pictograms of a creature as round-ended strokes, in units of its height, with y upward from the floor."""

from collections.abc import Callable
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


def climbing(build: Build) -> list[Stroke]:
    """With the wall on its right."""
    if build.shape is Shape.LONG:
        crouched = _beast(build._replace(headroom=0.7, prone=False))
        return _redrawn(crouched, lambda x, y: (-y, x))
    return [
        _line(_LIMB, (0, 0.47), (0.2, 0.52), (0.21, 0.3)),
        _line(_LIMB, (0, 0.47), (0.11, 0.26), (0.21, _FLOOR)),
        _line(0.115, (0, 0.48), (0.03, 0.74)),
        _line(0.05, (0.03, 0.75), (0.16, 0.85), (0.22, 1.02)),
        _line(0.05, (0.03, 0.74), (0.14, 0.66), (0.22, 0.74)),
        _dot(build.head, (0.02, 0.9)),
    ]


def hanging(build: Build) -> list[Stroke]:
    """By all four limbs from a ceiling."""
    if build.shape is Shape.LONG:
        return _redrawn(_beast(build._replace(headroom=0.7, prone=False)), lambda x, y: (x, -y))
    return [
        _line(_LIMB, (0, 0), (-0.04, 0.2), (-0.22, 0.32)),
        _line(_LIMB, (0, 0), (0.1, 0.19), (-0.02, 0.32)),
        _line(0.115, (0.02, 0), (0.3, 0.02)),
        _line(0.05, (0.3, 0.02), (0.25, 0.17), (0.3, 0.325)),
        _line(0.05, (0.3, 0.02), (0.43, 0.17), (0.54, 0.325)),
        _dot(build.head, (0.46, 0)),
    ]


def balancing(build: Build) -> list[Stroke]:
    if build.shape is Shape.LONG or build.headroom < 1:
        return side_view(build)
    return [
        _line(_LIMB, (0, 0.5), (0.02, 0.26), (0, _FLOOR)),
        _line(_LIMB, (0, 0.5), (0.13, 0.3), (0.14, 0.08)),
        _line(0.115, (0, 0.52), (0, 0.78)),
        _line(0.05, (-0.34, 0.72), (0, 0.79), (0.34, 0.85)),
        _dot(build.head, (0, 1 - build.head / 2)),
    ]


def leaping(build: Build) -> list[Stroke]:
    if build.shape is Shape.LONG:
        return _outstretched_beast(build, drop=0.3)
    return [
        _line(_LIMB, (0, 0.25), (0.23, 0.28), (0.34, 0.08)),
        _line(_LIMB, (0, 0.25), (-0.16, 0.09), (-0.38, 0.14)),
        _line(0.115, (0, 0.27), (0.09, 0.52)),
        _line(0.05, (0.09, 0.53), (0.25, 0.5), (0.37, 0.62)),
        _line(0.05, (0.09, 0.53), (-0.08, 0.54), (-0.19, 0.43)),
        _dot(build.head, (0.15, 0.68)),
    ]


def swimming(build: Build) -> list[Stroke]:
    if build.shape is Shape.LONG:
        return _outstretched_beast(build, drop=0.14)
    return [
        _line(_LIMB, (0, 0.1), (-0.23, 0.09), (-0.44, 0.17)),
        _line(_LIMB, (0, 0.1), (-0.21, 0.04), (-0.44, 0)),
        _line(0.115, (0.02, 0.1), (0.28, 0.14)),
        _line(0.05, (0.29, 0.13), (0.46, 0.08), (0.64, 0.11)),
        _line(0.05, (0.28, 0.15), (0.17, 0.28), (0.03, 0.24)),
        _dot(build.head, (0.43, 0.21)),
    ]


def flying(build: Build, winged: bool) -> list[Stroke]:
    if build.shape is Shape.LONG:
        body, wing = _outstretched_beast(build, drop=0.2), _wing((0.58, 0.12), 0.75)
    else:
        wing = _wing((0.26, 0.2), 0.42)
        body = [
            _line(_LIMB, (0, 0.12), (-0.23, 0.07), (-0.46, 0.06)),
            _line(_LIMB, (0, 0.12), (-0.19, 0.01), (-0.42, -0.04)),
            _line(0.115, (0.02, 0.12), (0.28, 0.2)),
            _line(0.05, (0.29, 0.19), (0.46, 0.16), (0.63, 0.22)),
            _dot(build.head, (0.42, 0.28)),
        ]
    return [*wing, *body] if winged else body


def _wing(shoulder: Point, span: float) -> list[Stroke]:
    """Raised, as ribs that fan back from the wrist."""

    def at(back: float, up: float) -> Point:
        return shoulder[0] - back * span, shoulder[1] + up * span

    wrist = at(0.05, 0.65)
    ribs = (at(0.95, 0.95), at(0.85, 0.6), at(0.7, 0.3), at(0.45, 0.05))
    return [_line(0.13 * span, shoulder, wrist), *(_line(0.1 * span, wrist, tip) for tip in ribs)]


def _outstretched_beast(build: Build, drop: float) -> list[Stroke]:
    """Its feet are `drop` below its spine."""
    return [
        _line(0.085, (0, 0), (-0.16, -drop), (-0.4, -drop - 0.04)),
        _line(0.085, (0.68, 0), (0.84, -drop), (1.04, -drop)),
        _line(0.07, (-0.1, 0.07), (-0.34, 0.05), (-0.58, 0.14)),
        _line(0.32, (0.04, 0), (0.68, 0.03)),
        _line(min(0.17, build.head), (0.72, 0.05), (1.0, 0.2)),
        _dot(build.head, (1.02, 0.2)),
        _line(build.head * 0.55, (1.04, 0.19), (1.2, 0.17)),
    ]


def facing_back(strokes: list[Stroke]) -> list[Stroke]:
    return _redrawn(strokes, lambda x, y: (-x, y))


def grounded(strokes: list[Stroke]) -> list[Stroke]:
    """Moved so that its lowest edge is at 0."""
    lowest = min(y - stroke.thickness / 2 for stroke in strokes for _, y in stroke.points)
    return _redrawn(strokes, lambda x, y: (x, y - lowest))


def extent(strokes: list[Stroke]) -> tuple[float, float]:
    """The length and the height of a figure that is `grounded`."""
    xs = [x for stroke in strokes for x, _ in stroke.points]
    top = max(y + stroke.thickness / 2 for stroke in strokes for _, y in stroke.points)
    return max(xs) - min(xs) + 2 * _LIMB, top


def _redrawn(strokes: list[Stroke], moved: Callable[[float, float], Point]) -> list[Stroke]:
    return [Stroke(stroke.thickness, tuple(moved(x, y) for x, y in stroke.points)) for stroke in strokes]
