"""The rock, the water and whatever lies on the floor."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import TypeVar

from elbowroom.draw.markup import Content, tag
from elbowroom.draw.route_profile.frame import WIDTH, Viewport
from elbowroom.draw.route_profile.stretches import Sounding
from elbowroom.draw.route_profile.way import Column, Profile
from elbowroom.draw.section_parts import INK, PAPER, STONE, WATER, rock

_Trait = TypeVar("_Trait")
_STONE_SPACING = 11


def ground(way: Profile, frame: Viewport, walled: set[int], depths: list[Sounding]) -> Content:
    """The `walled` columns have a wall close behind the creature, as do those that are narrow or dug through."""
    floors = list(_runs(way, frame, lambda column: frame.y(column.floor)))
    roofs = list(_runs(way, frame, lambda column: frame.y(max(column.site.roof, column.floor))))
    floor = _stepped(floors)
    back_along_roof = "".join(f"V{y:.1f}H{left:.1f}" for left, _, y in reversed(roofs))
    return (
        rock(0, WIDTH, frame.bottom),
        tag("path", d=f"{floor}{back_along_roof}Z", fill=PAPER, stroke=PAPER),
        _walls_behind(way, frame, walled),
        _water(way, frame),
        tag("path", d=_square_marks(way, frame), stroke=INK, stroke_width=0.8, opacity=0.6),
        tag("path", d=floor + _roof_line(roofs), fill="none", stroke=INK, stroke_width=1.6, stroke_linecap="butt"),
        _beams(way, frame),
        _litter(way, frame),
        [_break_mark(frame, depth) for depth in depths if not depth.is_water],
    )


def _runs(way: Profile, frame: Viewport, trait: Callable[[Column], _Trait]) -> Iterator[tuple[float, float, _Trait]]:
    """The left and right of each row of columns that are alike in it."""
    start = 0
    for value, group in groupby(way.columns, key=trait):
        stop = start + len(list(group))
        yield frame.edges[start], frame.edges[stop], value
        start = stop


def _stepped(runs: list[tuple[float, float, float]]) -> str:
    return f"M0 {runs[0][2]:.1f}" + "".join(f"V{y:.1f}H{right:.1f}" for _, right, y in runs)


def _roof_line(roofs: list[tuple[float, float, float]]) -> str:
    """None is drawn along the top edge, where the ceiling is out of view."""
    line = f"M0 {roofs[0][2]:.1f}"
    for _, right, y in roofs:
        line += f"V{y:.1f}H{right:.1f}" if y else f"V0M{right:.1f} 0"
    return line


def _box(left: float, right: float, top: float, bottom: float) -> str:
    return f"M{left:.1f} {top:.1f}H{right:.1f}V{bottom:.1f}H{left:.1f}Z"


def _walls_behind(way: Profile, frame: Viewport, walled: set[int]) -> Content:
    boxes = "".join(
        _box(frame.edges[index], frame.edges[index + 1], frame.y(column.site.roof), frame.y(column.floor))
        for index, column in enumerate(way.columns)
        if index in walled or column.site.footing.width or column.is_solid
    )
    return boxes and tag("path", d=boxes, fill=STONE, opacity=0.45, class_="wall")


def _water(way: Profile, frame: Viewport) -> Content:
    body = surfaces = ""
    for left, right, (floor, surface) in _runs(way, frame, lambda column: (column.floor, column.surface)):
        if surface is not None:
            body += _box(left, right, frame.y(surface), frame.y(floor))
            surfaces += f"M{left:.1f} {frame.y(surface):.1f}H{right:.1f}"
    return body and (
        tag("path", d=body, fill=WATER, opacity=0.35, class_="water"),
        tag("path", d=surfaces, stroke=WATER, stroke_width=1.4, stroke_linecap="butt"),
    )


def _square_marks(way: Profile, frame: Viewport) -> str:
    """A tick between squares, since they are not all drawn equally wide."""
    return "".join(
        f"M{frame.edges[index]:.1f} {frame.y(way.columns[index].floor):.1f}v4"
        for index in range(1, len(way.columns))
        if way.columns[index].floor == way.columns[index - 1].floor
    )


def _beams(way: Profile, frame: Viewport) -> Content:
    """A banded strip where the footing needs Balance."""
    runs = _runs(way, frame, lambda column: (column.floor, column.site.footing.balance_dc))
    line = "".join(f"M{left:.1f} {frame.y(floor) + 2:.1f}H{right:.1f}" for left, right, (floor, dc) in runs if dc)
    return line and (
        tag("path", d=line, stroke=INK, stroke_width=5, stroke_linecap="butt"),
        tag("path", d=line, stroke=PAPER, stroke_width=2.6, stroke_linecap="butt", stroke_dasharray="5 5"),
    )


def _litter(way: Profile, frame: Viewport) -> Content:
    """Rubble and low obstacles."""
    shapes = ""
    for left, right, (floor, has_rubble) in _runs(way, frame, lambda column: (column.floor, column.has_rubble)):
        if has_rubble:
            shapes += _stones(left, right, frame.y(floor))
    for index, column in enumerate(way.columns):
        if column.after_obstacle:
            x, y = frame.edges[index], frame.y(max(column.floor, way.columns[index - 1].floor))
            shapes += _box(max(0, x - 2.5), min(WIDTH, x + 2.5), max(0, y - obstacle_height(frame)), y)
    return shapes and tag("path", d=shapes, fill=STONE, stroke=INK, class_="litter")


def obstacle_height(frame: Viewport) -> float:
    return max(6, min(14, 24 * frame.scale))


def _stones(left: float, right: float, y: float) -> str:
    count = max(1, int((right - left) / _STONE_SPACING))
    each = (right - left) / count
    stones = []
    for number in range(count):
        x, tall = left + number * each, 3 if number % 2 else 5
        corners = ((0.1, 0), (0.35, tall), (0.7, tall - 1), (0.9, 0))
        stones.append("M" + "L".join(f"{x + along * each:.1f} {y - up:.1f}" for along, up in corners) + "Z")
    return "".join(stones)


def _break_mark(frame: Viewport, depth: Sounding) -> Content:
    """A zigzag across a pit that is deeper than it is drawn."""
    cut = next((cut for cut in frame.cuts if depth.floor <= cut[0] < depth.floor + depth.inches), None)
    if not cut:
        return None
    (left, right), y = frame.span(depth.columns), (frame.y(cut[0]) + frame.y(cut[1])) / 2
    teeth = max(2, int((right - left) / 5))
    corners = (f"{left + (right - left) * n / teeth:.1f},{y + (2 if n % 2 else -2):.1f}" for n in range(teeth + 1))
    return tag("polyline", points=" ".join(corners), fill="none", stroke=INK, stroke_width=0.8, opacity=0.6)
