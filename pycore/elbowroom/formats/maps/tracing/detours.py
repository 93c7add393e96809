"""What would be lost without a piece or a link, judged by the ways round it."""

from collections.abc import Callable, Iterator
from itertools import combinations

from elbowroom.formats.maps.tracing.free_space import NARROWEST, WIDE
from elbowroom.formats.maps.tracing.gauge import SLACK, Gauge
from elbowroom.formats.maps.tracing.pieces import Piece, apart, reachable

_DETOUR = 3
Block = tuple[Piece, Piece, Piece, Piece]
"""2 x 2 pieces, all widely linked: north-west, north-east, south-west, south-east."""


def carries_width(piece: Piece, gauge: Gauge, wider_than: int = 0) -> bool:
    """Whether two of its neighbours would be parted without it, or have only a narrower way."""
    for start, goal in combinations(piece.links, 2):
        width = min(gauge.link(piece, start), gauge.link(piece, goal))
        if width > wider_than and goal not in _round(piece, start, 1, _at_least(width - SLACK, gauge)):
            return True
    return False


def carries_way(piece: Piece) -> bool:
    """Whether two of its neighbours would be parted without it, or have only a long way round."""
    return bool(piece.links) and not _round(piece, piece.links[0], _DETOUR, lambda *_: True) >= set(piece.links)


def has_bypass(first: Piece, second: Piece, gauge: Gauge) -> bool:
    """Whether a way close by, and as wide, joins the two ends of a link."""
    wide_enough = _at_least(gauge.link(first, second) - SLACK, gauge)

    def onward(at: Piece) -> Iterator[Piece]:
        near = (to for to in at.links if min(apart(to.cell, first.cell), apart(to.cell, second.cell)) <= 1)
        return (to for to in near if {at, to} != {first, second} and wide_enough(at, to))

    return second in reachable(first, onward)


def _at_least(width: int, gauge: Gauge) -> Callable[[Piece, Piece], bool]:
    return lambda at, to: width <= NARROWEST or gauge.link(at, to) >= width


def _round(piece: Piece, start: Piece, reach: int, passes: Callable[[Piece, Piece], bool]) -> set[Piece]:
    return reachable(
        start,
        lambda at: (
            to for to in at.links if to is not piece and apart(to.cell, piece.cell) <= reach and passes(at, to)
        ),
    )


def carries_blocks(piece: Piece, gauge: Gauge) -> bool:
    """Whether a Large creature would have to squeeze without it, in a passage that is really wide enough."""
    if len(piece.links) < 2 or gauge.piece(piece) < WIDE - SLACK:
        return False
    known: dict[Piece, list[Block]] = {}

    def blocks(at: Piece) -> list[Block]:
        if at not in known:
            known[at] = list(_blocks_with(at, gauge))
        return known[at]

    def slid(block: Block) -> set[Block]:
        sharing = {other for corner in (block[0], block[3]) for other in blocks(corner) if piece not in other}
        return {other for other in sharing if len(set(other) & set(block)) == 2}

    def onward(block: Block) -> list[Block]:
        return [other for other in slid(block) if all(apart(other[i].cell, piece.cell) <= 2 for i in (0, 3))]

    beside = [other for block in blocks(piece) for other in slid(block)]
    return len(beside) > 1 and not reachable(beside[0], onward).issuperset(beside)


def _blocks_with(piece: Piece, gauge: Gauge) -> Iterator[Block]:
    for dx, dy in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
        for beside in piece.toward(dx, 0):
            for opposite in beside.toward(0, dy):
                for last in opposite.toward(-dx, 0):
                    ring = ((piece, beside), (beside, opposite), (opposite, last), (last, piece))
                    if piece in last.links and all(gauge.link(*link) >= WIDE - SLACK for link in ring):
                        rows = ((piece, beside)[::dx], (last, opposite)[::dx])[::dy]
                        yield rows[0][0], rows[0][1], rows[1][0], rows[1][1]
