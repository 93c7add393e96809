"""The dashed line of travel, and the figures along it."""

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.draw.route_profile.frame import WIDTH, Span, Viewport
from elbowroom.draw.route_profile.ground import obstacle_height
from elbowroom.draw.route_profile.likenesses import Likeness, arc_inches, wall_beside
from elbowroom.draw.route_profile.stretches import Section
from elbowroom.draw.route_profile.way import Carriage, Profile, Waypoint
from elbowroom.draw.section_parts import BODY, figure

_CLEAR = 4
"""How far the line keeps from rock, in picture units."""


def line_of_travel(way: Profile, stretches: list[Section], frame: Viewport) -> Content:
    first = way.waypoints[0]
    x, y = start = _point(way, stretches[0], first, frame)
    line = f"M{x:.1f} {y:.1f}"
    for stretch in stretches:
        before = stretch.before
        for waypoint in stretch.waypoints:
            to = _point(way, stretch, waypoint, frame)
            if waypoint.going is Carriage.JUMP:
                line += _arc(stretch, frame, y, to)
            elif waypoint is not first:
                line += _leg(way, frame, before, waypoint, y, to)
            before, (x, y) = waypoint, to
    return (
        tag("path", d=line, fill="none", stroke=BODY, stroke_width=1.2, stroke_dasharray="3 3.5", opacity=0.8),
        tag("circle", cx=start[0], cy=start[1], r=2, fill=BODY),
        tag("circle", cx=x, cy=y, r=3, fill="none", stroke=BODY, stroke_width=1.4),
    )


def _point(way: Profile, stretch: Section, waypoint: Waypoint, frame: Viewport) -> tuple[float, float]:
    column = way.columns[waypoint.column]
    x, roof, floor = frame.middle(waypoint.column), frame.y(column.site.roof), frame.y(column.floor)
    y = frame.y(waypoint.altitude) - _CLEAR
    if waypoint.going is Carriage.CLIMB and (wall := wall_beside(way, stretch, waypoint)):
        x += wall * max(0, x - frame.edges[waypoint.column] - _CLEAR)
    elif waypoint.going is Carriage.HANG:
        y = roof + _CLEAR
    elif waypoint.going is Carriage.SWIM:
        y = (roof + floor) / 2 if column.site.flooded else min(y + 2 * _CLEAR, floor - _CLEAR)
    elif waypoint.going is Carriage.WADE:
        y = floor - _CLEAR
    return x, max(y, min(roof + _CLEAR, (roof + floor) / 2))


def _leg(
    way: Profile, frame: Viewport, before: Waypoint, after: Waypoint, from_y: float, to: tuple[float, float]
) -> str:
    """On foot or on a wall it goes round a ledge, not through it."""
    x, y = to
    if before.column == after.column:
        return f"H{x:.1f}V{y:.1f}"
    edge, here, there = frame.edges[after.column], way.columns[before.column], way.columns[after.column]
    sill, lintel = frame.y(max(here.floor, there.floor)), frame.y(min(here.site.roof, there.site.roof))
    if after.going in (Carriage.FLY, Carriage.SWIM):
        if lintel < (from_y + y) / 2 < sill:
            return f"L{x:.1f} {y:.1f}"
        through = min(max((from_y + y) / 2, lintel + _CLEAR), max(0, sill - _CLEAR))
        return f"L{edge:.1f} {through:.1f}L{x:.1f} {y:.1f}"
    if after.going is Carriage.HANG and y < from_y and here.site.roof == there.site.roof:
        return f"V{y:.1f}H{x:.1f}"
    near, far = max(edge - _CLEAR, frame.middle(before.column)), min(edge + _CLEAR, frame.middle(after.column))
    over = min(from_y, y, sill - obstacle_height(frame) - _CLEAR) if there.after_obstacle else min(from_y, y)
    over = max(over, min(lintel + _CLEAR, sill))
    return f"H{near:.1f}V{over:.1f}H{far:.1f}V{y:.1f}H{x:.1f}"


def _arc(stretch: Section, frame: Viewport, from_y: float, to: tuple[float, float]) -> str:
    x, y = to
    if not arc_inches(stretch):
        edge = frame.edges[stretch.waypoints[0].column]
        bend = x if y > from_y else frame.middle(stretch.before.column)
        run = f"H{edge:.1f}" if y > from_y else ""
        return f"{run}Q{bend:.1f} {max(0, min(from_y, y) - 2 * _CLEAR):.1f} {x:.1f} {y:.1f}"
    left, right = frame.span(stretch.columns)
    apex = frame.y(stretch.before.altitude + arc_inches(stretch))
    # A curve rises half way to its control point.
    control = max(0, from_y - 2 * max(from_y - apex, _CLEAR))
    landing = f"Q{x:.1f} {from_y + 2 * _CLEAR:.1f} " if y > from_y + 2 * _CLEAR else "L"
    across = f"Q{(left + right) / 2:.1f} {control:.1f} {right:.1f} {min(from_y, y):.1f}"
    return f"H{left:.1f}{across}{landing}{x:.1f} {y:.1f}"


def figures_along(way: Profile, likenesses: list[Likeness], frame: Viewport, height_inches: float) -> list[Markup]:
    """As many as have room, from the most worth showing."""
    drawn: list[Markup] = []
    taken: list[tuple[Span, Likeness]] = []
    for likeness in sorted(likenesses, key=lambda each: each.going.value):
        half, (left, right) = likeness.length * frame.scale / 2, _open_span(way, likeness, frame)
        if right - left < 2 * half:
            continue
        start, stop = frame.span(likeness.columns)
        wanted = {-1: start, 0: (start + stop) / 2, 1: stop}[likeness.wall]
        x = max(left + half, min(wanted, right - half))
        if not any(_overlap((x - half, x + half), span) and _are_level(likeness, other) for span, other in taken):
            taken.append(((x - half, x + half), likeness))
            drawn.append(figure(likeness.strokes, x, frame.y(likeness.bottom), height_inches * frame.scale, BODY))
    return drawn


def _open_span(way: Profile, likeness: Likeness, frame: Viewport) -> Span:
    """How far it could be moved either way before it met rock."""

    def is_open(index: int) -> bool:
        if not 0 <= index < len(way.columns):
            return False
        column = way.columns[index]
        return column.floor <= likeness.bottom + 1 and column.site.roof >= likeness.top - 1

    start, stop = likeness.columns.start, likeness.columns.stop
    while is_open(start - 1):
        start -= 1
    while is_open(stop):
        stop += 1
    return max(frame.edges[start], 1), min(frame.edges[stop], WIDTH - 1)


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _are_level(one: Likeness, other: Likeness) -> bool:
    return _overlap((one.bottom, one.top), (other.bottom, other.top))
