"""Covered pits and traps, as they are drawn. One that the party does not know of has broken lines."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from elbowroom.draw.map_lettering import UNIT
from elbowroom.draw.markup import Content, tag
from elbowroom.draw.pictures import INK
from elbowroom.model.squares import Box, Direction, Square
from elbowroom.model.traps import Trap

_INSET = 1.4
_CROSS = "m3.2 3.2 3.6 3.6m0-3.6-3.6 3.6"
_TRIANGLE = "m5 1.5 3.7 6.7h-7.4z"
_EXCLAMATION = "m5 4.2v1.7m0 1.1v.1"


class TrapSign(NamedTuple):
    """SVG paths at `UNIT` to a square, for paper and the board alike. Only the `outline` is ever broken."""

    outline: str
    marks: str
    is_unknown: bool
    words: str
    squares: tuple[Square, ...]


def sign_of(trap: Trap) -> TrapSign:
    is_unknown, squares = "party" not in trap.known_to, tuple(sorted(trap.squares))
    words = trap.kind.capitalize() + (", unknown to the party" if is_unknown else "")

    def on_each(path: str) -> str:
        return "".join(f"M{x * UNIT} {y * UNIT}{path}" for x, y in squares)

    if not trap.is_a_pit:
        return TrapSign(on_each(_TRIANGLE), on_each(_EXCLAMATION), is_unknown, words, squares)
    rim = "".join(line for at in squares for line in _rim(trap, at))
    return TrapSign(rim, on_each(_CROSS), is_unknown, words, squares)


def _rim(pit: Trap, at: Square) -> Iterator[str]:
    for dx, dy in (side.offset for side in Direction):
        if at.moved(dx, dy) not in pit.squares:
            out, ends = UNIT / 2 - _INSET, []
            for across, down in ((dy, dx), (-dy, -dx)):
                along = UNIT / 2 if at.moved(across, down) in pit.squares else out
                x, y = (at.column + 0.5) * UNIT + dx * out, (at.row + 0.5) * UNIT + dy * out
                ends.append(f"{x + across * along:.1f} {y + down * along:.1f}")
            yield f"M{'L'.join(ends)}"


def sample_signs(traps: Iterable[Trap]) -> list[TrapSign]:
    """For a legend: one of each sort, on the first square."""
    signs = (sign_of(replace(trap, squares=frozenset([Square(0, 0)]))) for trap in traps if trap.is_armed)
    return sorted(set(signs), key=lambda sign: sign.words)


def drawn_traps(traps: Iterable[Trap], box: Box) -> list[Content]:
    return [drawn_sign(sign_of(trap)) for trap in traps if trap.is_armed and any(map(box.holds, trap.squares))]


def drawn_sign(sign: TrapSign) -> Content:
    outline = tag("path", d=sign.outline, stroke_dasharray="1.1 1.3" if sign.is_unknown else None)
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return tag("g", outline, tag("path", d=sign.marks), fill="none", stroke=INK, stroke_width=0.55, **rounded)
