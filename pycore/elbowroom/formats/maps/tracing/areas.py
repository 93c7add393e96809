"""Linked pieces gathered into areas, with the open ground between them taken a row at a time."""

import re
from collections.abc import Container, Generator
from dataclasses import dataclass, field

from elbowroom.formats.maps.tracing.lines import Cell
from elbowroom.formats.maps.tracing.masks import STEPS
from elbowroom.formats.maps.tracing.pieces import Piece, ordered


@dataclass(frozen=True, eq=False, slots=True)
class Run:
    """Squares of one row, far from any line."""

    row: int
    columns: range


@dataclass(eq=False)
class Area:
    """Pieces and runs that are all joined to one another. Its `size` is in squares."""

    pieces: list[Piece] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)

    @property
    def first_cell(self) -> Cell:
        return self.pieces[0].cell if self.pieces else (self.runs[0].columns[0], self.runs[0].row)

    @property
    def size(self) -> float:
        return sum(len(run.columns) for run in self.runs) + sum(piece.area for piece in self.pieces) / STEPS**2


Node = Piece | Run
OpenGround = dict[Node, list[Node]]


def open_ground(pieces: dict[Cell, list[Piece]], columns: int, rows: int) -> Generator[float, None, OpenGround]:
    """The runs, and what adjoins what wherever a run is one of the two."""
    taken = [bytearray(columns) for _ in range(rows)]
    for x, y in pieces:
        taken[y][x] = 1
    ground: OpenGround = {}
    above: list[Run | None] = [None] * columns
    for y in range(rows):
        yield y / rows
        here: list[Run | None] = [None] * columns
        for match in re.finditer(b"\0+", taken[y]):
            start, end = match.span()
            run = Run(y, range(start, end))
            here[start:end] = [run] * (end - start)
            rim = [(x, row) for row in (y - 1, y + 1) if 0 <= row < rows for x in run.columns if taken[row][x]]
            beside: list[Node] = [piece for cell in (*rim, (start - 1, y), (end, y)) for piece in pieces.get(cell, ())]
            ground[run] = beside + [other for other in dict.fromkeys(above[start:end]) if other]
            for other in ground[run]:
                ground.setdefault(other, []).append(run)
        above = here
    return ground


def gather(
    pieces: list[Piece], ground: OpenGround, cut: Container[tuple[Piece, Piece]]
) -> Generator[float, None, list[Area]]:
    nodes: list[Node] = [*pieces, *(node for node in ground if isinstance(node, Run))]
    areas: list[Area] = []
    seen: set[Node] = set()
    for start in nodes:
        if start in seen:
            continue
        areas.append(area := Area())
        seen.add(start)
        waiting = [start]
        while waiting:
            yield (len(seen) - len(waiting)) / len(nodes)
            onward = list(ground.get(node := waiting.pop(), ()))
            if isinstance(node, Run):
                area.runs.append(node)
            else:
                area.pieces.append(node)
                onward += [other for other in node.links if ordered(node, other) not in cut]
            waiting += [other for other in onward if other not in seen]
            seen.update(onward)
    return areas
