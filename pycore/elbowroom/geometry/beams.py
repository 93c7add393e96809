"""Bundles of flat lines, followed from one row of the map to the next.

A line is where it crosses the edge between two rows, and its slope: how many columns it moves in a row. Seen as points
in that plane, the lines that have passed the same gaps are a convex polygon, and passing another gap clips it.
"""

Beam = list[tuple[float, float]]
"""The corners of that polygon. Only the lines strictly inside it count, so a line that grazes a corner is lost."""

HAIR = 1e-6
"""Each corner is a line through two corners of the grid, so it crosses a row at a fraction whose denominator is at most
the map's height. What is this near to a grid line is therefore on it, and the comparisons are exact."""


def beams_from(column: int, widest_slope: int) -> tuple[Beam, Beam]:
    """All the lines through a square, where they leave its row: those that go left, and those that go right."""
    left, right, slope = column, column + 1, widest_slope
    return (
        [(left, 0), (right, 0), (right, -slope), (left - slope, -slope)],
        [(left, 0), (right, 0), (right + slope, slope), (left, slope)],
    )


def clipped(beam: Beam, at: int, side: int) -> Beam:
    """The lines that cross to the right of that grid line if `side` is 1, or to the left if it is -1."""
    kept = []
    last_x, last_slope = beam[-1]
    last_by = (last_x - at) * side
    for x, slope in beam:
        by = (x - at) * side
        if (by > HAIR and last_by < -HAIR) or (by < -HAIR and last_by > HAIR):
            kept.append((float(at), last_slope + (slope - last_slope) * last_by / (last_by - by)))
        if by >= -HAIR:
            kept.append((x, slope))
        last_slope, last_by = slope, by
    return kept
