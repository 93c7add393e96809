"""A map cut down to the squares that a side knows. Nothing of the rest shapes it, not even a letter of its legend."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from elbowroom.model.areas import LastingArea
from elbowroom.model.fog import Look
from elbowroom.model.grid import (
    BUILT_IN,
    LONGEST_SIDE,
    ROCK,
    Backdrop,
    Cut,
    Door,
    EdgeRows,
    Grid,
    Terrain,
    spare_symbols,
)
from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.model.squares import Direction, Edge, Square

_LOOSE_EARTH = Terrain(earthen=True, filled=True)
_edge_rows = lru_cache(4)(EdgeRows)


class Knowledge(NamedTuple):
    """The `squares` that are shown as they are, and others that are shown `as_earth`. All the rest are rock.

    `doors` are those that are shown as they looked when last seen.
    The `inferred` squares are shown only because a creature that is partly in sight stands on them.
    """

    squares: SquareSet
    as_earth: SquareSet = NO_SQUARES
    doors: frozenset[tuple[Edge, Look]] = frozenset()
    inferred: SquareSet = NO_SQUARES


def squares_of(grid: Grid, symbols: Iterable[str], rows: Iterable[int]) -> SquareSet:
    """Those in these rows that have one of the symbols."""
    digits = dict.fromkeys(map(ord, (ROCK, *grid.legend)), "0") | dict.fromkeys(map(ord, symbols), "1")
    on_the_map = (row for row in rows if row < grid.row_count)
    return SquareSet.of_rows({row: int(grid.rows[row].translate(digits)[::-1], 2) for row in on_the_map})


def with_earth_faces(grid: Grid, squares: SquareSet) -> Knowledge:
    """Those squares, and the loose earth that they look on. A corner or a gap in its face is taken to be earth too."""
    floor = squares.shared_with(squares_of(grid, grid.open_legend, squares.rows)).rows
    if not (earth_symbols := grid.legend.keys() - grid.open_legend.keys()):
        return Knowledge(SquareSet.of_rows(floor))
    near = {row + step for row in floor for step in (-1, 0, 1) if row + step >= 0}
    earth, west, north = squares_of(grid, earth_symbols, near).rows, grid.barrier_rows.west, grid.barrier_rows.north
    faces = {}
    for row, mask in earth.items():
        here, walls = floor.get(row, 0), west.get(row, 0)
        sideways = here << 1 & ~walls | (here & ~walls) >> 1
        upright = floor.get(row - 1, 0) & ~north.get(row, 0) | floor.get(row + 1, 0) & ~north.get(row + 1, 0)
        faces[row] = mask & (sideways | upright)
    gaps = {}
    for row in near:
        left, right = faces.get(row, 0) << 1, faces.get(row, 0) >> 1
        above, below = faces.get(row - 1, 0), faces.get(row + 1, 0)
        gaps[row] = left & right | above & below | (left | right) & (above | below)
    known = SquareSet.of_rows(floor).union(SquareSet.of_rows(faces))
    return Knowledge(known, SquareSet.of_rows(gaps).without(known))


def known_map(grid: Grid, knowledge: Knowledge) -> Grid:
    """It has no labels, lasting areas or true walls, any of which can tell of what is not known."""
    known = knowledge.squares
    if looks := dict(knowledge.doors):
        grid = replace(grid, doors=tuple(_as_last_seen(door, looks) for door in grid.doors))
    floor = known.shared_with(squares_of(grid, grid.open_legend, known.rows))
    secret = frozenset(edge for door in grid.doors if door.secret and not door.open for edge in door.edges)
    walls = _edge_rows(grid.walls), EdgeRows(secret)
    doors = tuple(sorted(_doors(grid, floor), key=lambda door: (door.edges, door.kind, door.open)))
    columns, rows = _extent(grid, knowledge, floor)
    symbols, legend = _relettered(*_cut(grid, knowledge, columns, rows))
    traps = (replace(trap, squares=squares) for trap in grid.traps if (squares := _among(trap.squares, floor)))
    return Grid(
        symbols,
        legend,
        walls=frozenset(sorted({edge for each in walls for edge in _edges_on(floor, each, columns, rows)})),
        obstacles=frozenset(_edges_on(floor, _edge_rows(grid.obstacles), columns, rows)),
        doors=doors,
        backdrop=grid.backdrop and _cut_out(grid.backdrop, known, columns, rows),
        origin=grid.origin,
        traps=tuple(sorted(traps, key=lambda trap: trap.at)),
        open_ends=frozenset(sorted(_open_ends(grid, knowledge, floor, columns, rows))),
    )


def areas_over(areas: Iterable[LastingArea], squares: SquareSet) -> Iterator[LastingArea]:
    """The part of each that lies on those squares or along them."""
    for area in areas:
        edges = frozenset(sorted(edge for edge in area.edges if borders(edge, squares)))
        if (over := _among(area.squares, squares)) or edges:
            yield replace(area, squares=over, edges=edges)


def borders(edge: Edge, squares: SquareSet) -> bool:
    return any(square in squares for square in edge.between)


def _cut_out(picture: Backdrop, squares: SquareSet, columns: int, rows: int) -> Backdrop:
    """It lies on the known map exactly, as the whole picture's size would tell of the whole map's."""
    cut = Cut(picture.cut.whole, squares.shared_with(picture.cut.squares)) if picture.cut else Cut(picture, squares)
    return Backdrop("players", 0, 0, columns, rows, cut=cut)


def _among(some: Iterable[Square], squares: SquareSet) -> frozenset[Square]:
    """Sorted, as a set can keep a trace of the order in which it was filled, and so of what else was there."""
    return frozenset(sorted(square for square in some if square in squares))


def _as_last_seen(door: Door, looks: Mapping[Edge, Look]) -> Door:
    """One that is wide is known as it is once any part of it has been seen again."""
    if not door.opens or any(edge not in looks for edge in door.edges):
        return door
    look = looks[door.edges[0]]
    return replace(door, open=look is Look.OPEN, secret=look is Look.WALL)


def _doors(grid: Grid, floor: SquareSet) -> Iterator[Door]:
    for door in grid.doors:
        if door.open or not door.secret:
            edges = sorted(edge for edge in door.edges if borders(edge, floor) and edge not in grid.walls)
            if edges:
                yield Door(tuple(edges), door.kind, door.open)


def _edges_on(floor: SquareSet, edges: EdgeRows, columns: int, rows: int) -> Iterator[Edge]:
    """Those with floor on both sides, or floor and the map's edge. One against rock would mark a way through it."""
    west, north, ends = {}, {}, 1 | 1 << columns
    for row in floor.rows.keys() | {rows}:
        here, above = floor.rows.get(row, 0), floor.rows.get(row - 1, 0)
        west[row] = edges.west.get(row, 0) & (here & here << 1 | (here | here << 1) & ends)
        north[row] = edges.north.get(row, 0) & (here | above if row in (0, rows) else here & above)
    yield from (Edge(square, Direction.WEST) for square in SquareSet.of_rows(west))
    yield from (Edge(square, Direction.NORTH) for square in SquareSet.of_rows(north))


def _open_ends(grid: Grid, knowledge: Knowledge, floor: SquareSet, columns: int, rows: int) -> set[Edge]:
    """A square that has been seen shows which of its sides are open. One that is inferred shows nothing of them."""
    near = {row + step for row in floor.rows for step in (-1, 0, 1) if 0 <= row + step < rows}
    around = SquareSet.of_rows(dict.fromkeys(near, (1 << columns) - 1))
    unknown = around.without(knowledge.squares).without(knowledge.as_earth)
    onward = unknown.shared_with(squares_of(grid, grid.open_legend, near))
    ends = set(_edges_between(floor.without(knowledge.inferred), onward)) - grid.barriers
    ends.update(_edges_between(knowledge.inferred.shared_with(floor), unknown))
    return ends | {edge for edge in grid.open_ends if borders(edge, floor) and borders(edge, unknown)}


def _edges_between(some: SquareSet, others: SquareSet) -> Iterator[Edge]:
    for side in Direction:
        east, south = side.offset
        yield from (square.edge(side) for square in some.shared_with(others.moved(-east, -south)))


def _extent(grid: Grid, knowledge: Knowledge, floor: SquareSet) -> tuple[int, int]:
    """One square of rock past the last that is known, unless the map is seen to end there."""
    masks, barriers = knowledge.squares.union(knowledge.as_earth).rows, grid.barrier_rows
    columns, rows = max(map(int.bit_length, masks.values()), default=0), max(masks, default=-1) + 1
    earth = knowledge.squares.without(floor).rows
    last_column, last_row = grid.column_count - 1, grid.row_count - 1
    ends_east = any(mask >> last_column for mask in earth.values()) or any(
        (mask & ~(barriers.west.get(row, 0) >> 1)) >> last_column for row, mask in floor.rows.items()
    )
    ends_south = last_row in earth or floor.rows.get(last_row, 0) & ~barriers.north.get(last_row + 1, 0)
    return columns if ends_east else min(columns + 1, LONGEST_SIDE), rows if ends_south else min(rows + 1, LONGEST_SIDE)


def _cut(grid: Grid, knowledge: Knowledge, columns: int, rows: int) -> tuple[list[str], dict[str, Terrain]]:
    earth, cut = next(spare_symbols(grid.legend)), [ROCK * columns] * rows
    for row, mask in knowledge.as_earth.rows.items():
        cut[row] = _overlaid(cut[row], earth * columns, mask)
    for row, mask in knowledge.squares.rows.items():
        cut[row] = _overlaid(cut[row], grid.rows[row], mask)
    return cut, {**grid.legend, earth: _LOOSE_EARTH}


def _overlaid(under: str, over: str, mask: int) -> str:
    parts, last = list[str](), 0
    for run in re.finditer("1+", f"{mask:b}"[::-1]):
        start, stop = run.span()
        parts += under[last:start], over[start:stop]
        last = stop
    return "".join(parts) + under[last:]


def _relettered(rows: list[str], legend: Mapping[str, Terrain]) -> tuple[tuple[str, ...], dict[str, Terrain]]:
    """Each kind of square has its built-in symbol, or else the next letter, in reading order."""
    text, spare = "".join(rows), spare_symbols(())
    built_in, symbols, table = {kind: symbol for symbol, kind in BUILT_IN.items()}, dict[Terrain, str](), {}
    for old in sorted((symbol for symbol in legend if symbol in text), key=text.index):
        if (kind := legend[old]) not in symbols:
            symbols[kind] = built_in.get(kind) or next(spare)
        table[ord(old)] = symbols[kind]
    return tuple(row.translate(table) for row in rows), {symbol: kind for kind, symbol in symbols.items()}
