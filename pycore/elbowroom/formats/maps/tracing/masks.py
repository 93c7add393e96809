"""Sets of points 3 inches apart, as bit masks. Point (0, 0) lies half a step inside its square's top left corner.

Point (x, y) is bit `y * STRIDE + x`, so a shift left by 1 moves every point east, and by `STRIDE` south:

    bit    0    1    2  ..   19 |   20  ..  103      the first row: one square, then room for three more
    bit  104  105  106  ..  123 |  124  ..  207      the second row
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from math import ceil, floor, hypot, sqrt

from elbowroom.model.grid import Segment

Mask = int
Point = tuple[int, int]
STEPS = 20
"""Points along a square's side. Every length in this package is in these steps, unless it says otherwise."""
STRIDE = 104
"""Bits to a row: four squares side by side, and a margin that keeps a disc from wrapping round."""
WEST_SIDE = sum(1 << (y * STRIDE) for y in range(STEPS))
NORTH_SIDE = (1 << STEPS) - 1
WHOLE = sum(NORTH_SIDE << (y * STRIDE) for y in range(STEPS))


def bit(point: Point) -> Mask:
    x, y = point
    return 1 << (y * STRIDE + x)


def _lowest_bit(mask: Mask) -> Mask:
    """Negating flips every bit above the lowest that is set: 0110100 & 1001100 is 0000100."""
    return mask & -mask


def _row_of(width: int) -> Mask:
    """So many points eastward from (0, 0). For three, 1000 - 1 is 0111."""
    return (1 << width) - 1


def first_point(mask: Mask) -> Point:
    y, x = divmod(_lowest_bit(mask).bit_length() - 1, STRIDE)
    return x, y


def moved(mask: Mask, x: int, y: int) -> Mask:
    by = y * STRIDE + x
    return mask << by if by >= 0 else mask >> -by


def spread(mask: Mask) -> Mask:
    """These points, and the eight around each."""
    mask |= (mask << 1) | (mask >> 1)
    return mask | (mask << STRIDE) | (mask >> STRIDE)


def reaches(start: Mask, goal: Mask, within: Mask) -> bool:
    reached, before = start & within, 0
    while reached != before and not reached & goal:
        before, reached = reached, spread(reached) & within
    return bool(reached & goal)


def parts_of(mask: Mask) -> Iterator[Mask]:
    """Each group of points that touch."""
    while mask:
        part, before = _lowest_bit(mask), 0
        while part != before:
            # Adding carries a bit along its whole run, which fills a row in one go:
            #   mask         0011110
            #   part         0000010
            #   mask + part  0100000
            #   carried      0111110
            carried = (mask + part) ^ mask
            before, part = part, (spread(part) | carried) & mask
        yield part
        mask ^= part


def disc(centre: Point, diameter: int) -> Mask:
    return moved(_disc(diameter), centre[0] - diameter // 2, centre[1] - diameter // 2)


@cache
def rectangle(left: int, top: int, width: int, height: int) -> Mask:
    return sum(moved(_row_of(width), left, y) for y in range(top, top + height))


def nearest_point(mask: Mask, to: Point) -> Point:
    diameter = bisect_left(range(2 * STEPS + 2), True, key=lambda diameter: bool(mask & disc(to, diameter)))
    return first_point(mask & disc(to, diameter))


@cache
def _disc(diameter: int) -> Mask:
    radius = diameter // 2
    box = range(2 * radius + 1)
    return sum(bit((x, y)) for x in box for y in box if hypot(x - radius, y - radius) <= diameter / 2)


def shadow(line: Segment, radius: float) -> Mask:
    """The points of one square that are within `radius` of a line, given in that square's points."""
    x0, y0, x1, y1 = line if line[1] <= line[3] else (*line[2:], *line[:2])
    if min(x0, x1) - radius > STEPS - 1 or max(x0, x1) + radius < 0:
        return 0
    length = hypot(x1 - x0, y1 - y0)
    slope = (x1 - x0) / (y1 - y0) if y1 > y0 else 0
    aside, lift = radius * (y1 - y0) / length, radius * (x1 - x0) / length
    mask, squared = 0, radius * radius
    for y in range(max(0, ceil(y0 - radius)), min(STEPS - 1, floor(y1 + radius)) + 1):
        # Each end of a row lies on the line's upper cap, its lower cap, or a straight side between them.
        above, below = y - y0, y - y1
        upper, lower = squared - above * above, squared - below * below
        upper, lower = sqrt(upper) if upper > 0 else 0, sqrt(lower) if lower > 0 else 0
        if y1 == y0:
            left, right = min(x0, x1) - upper, max(x0, x1) + upper
        else:
            left = x0 - upper if above < lift else x1 - lower if below > lift else x0 - aside + (above - lift) * slope
            right = (
                x0 + upper if above < -lift else x1 + lower if below > -lift else x0 + aside + (above + lift) * slope
            )
        if right >= 0 and left <= STEPS - 1:
            first, last = ceil(left) if left > 0 else 0, int(right) if right < STEPS - 1 else STEPS - 1
            # The bits from `first` to `last`. For 1 to 3, 10000 - 00010 is 01110.
            row = (1 << (last + 1)) - (1 << first)
            mask |= row << (y * STRIDE)
    return mask
