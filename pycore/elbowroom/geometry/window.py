"""A rectangle of the map as bit masks: one bit a square, row after row."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

from elbowroom.model.grid import ROCK, Grid, Terrain
from elbowroom.model.squares import HEADINGS, Square

Mask = int
Kind = TypeVar("Kind", bound=Hashable)


def shifted(mask: Mask, bits: int) -> Mask:
    return mask << bits if bits >= 0 else mask >> -bits


def union(masks: Iterable[Mask]) -> Mask:
    total = 0
    for mask in masks:
        total |= mask
    return total


def digits_of(mask: Mask, size: int = 0) -> str:
    """Lowest first. Testing one bit of a long integer copies it, and a string can be indexed."""
    return bin(mask)[:1:-1].ljust(size, "0")


def bits_of(mask: Mask) -> Iterator[int]:
    lowest = max(0, lowest_bit(mask))
    digits = digits_of(mask >> lowest)
    bit = digits.find("1")
    while bit >= 0:
        yield lowest + bit
        bit = digits.find("1", bit + 1)


def lowest_bit(mask: Mask) -> int:
    # In two's complement, a number and its negative share only their lowest set bit.
    return (mask & -mask).bit_length() - 1


def mask_of_bits(bits: Iterable[int]) -> Mask:
    """In time proportional to their number, which setting each in an integer is not."""
    octets = bytearray()
    for bit in bits:
        if bit >> 3 >= len(octets):
            octets += bytes((bit >> 3) + 1 - len(octets))
        octets[bit >> 3] |= 1 << (bit & 7)
    return int.from_bytes(octets, "little")


class Bits:
    """A mask whose single bits are tested often. Shifting a long integer copies it, and its bytes can be indexed."""

    __slots__ = ("_octets", "mask")

    def __init__(self, mask: Mask) -> None:
        self.mask = mask
        self._octets = mask.to_bytes(mask.bit_length() // 8 + 1, "little")

    def __contains__(self, bit: int) -> bool:
        return bit >> 3 < len(self._octets) and self._octets[bit >> 3] >> (bit & 7) & 1 == 1


def merged(parts: Iterable[tuple[Kind, Mask]]) -> dict[Kind, Mask]:
    """The union of the masks of each kind. Empty ones are left out."""
    unions: dict[Kind, Mask] = {}
    for kind, mask in parts:
        if mask:
            unions[kind] = unions.get(kind, 0) | mask
    return unions


def split(parts: dict[Kind, Mask], by: Mask, change: Callable[[Kind], Kind]) -> dict[Kind, Mask]:
    """Refile the states of `by` under their changed kind."""
    if not by:
        return parts
    inside = [(change(kind), mask & by) for kind, mask in parts.items() if mask & by]
    return merged([*((kind, mask & ~by) for kind, mask in parts.items()), *inside])


class Window:
    """The squares within `radius` of `centre`, or all of them, in a rock margin that keeps rows apart.

    Three columns and two rows, with a margin of one, have these bits. A step east is a shift by 1, and south by 4:

        #  #  #  #       0  1  2  3
        #  A1 B1 C1      4  5  6  7
        #  A2 B2 C2      8  9 10 11
        #  #  #  #      12 13 14 15
    """

    def __init__(self, grid: Grid, margin: int, centre: Square | None = None, radius: int = 0) -> None:
        self.grid, self.margin = grid, margin
        self.columns, self.rows = range(grid.column_count), range(grid.row_count)
        if centre is not None:
            self.columns = self.columns[max(centre.column - radius, 0) : max(centre.column + radius + 1, 0)]
            self.rows = self.rows[max(centre.row - radius, 0) : max(centre.row + radius + 1, 0)]
        self.origin = Square(self.columns.start - margin, self.rows.start - margin)
        self.width = len(self.columns) + margin
        self.height = len(self.rows) + 2 * margin
        self.size = self.width * self.height

        side, cap = ROCK * margin, ROCK * (margin * self.width)
        left, right = self.columns.start, self.columns.stop
        text = cap + "".join([side + grid.rows[row][left:right] for row in self.rows]) + cap
        self._digits = text[::-1]
        self._terrains = {symbol: terrain for symbol, terrain in grid.open_legend.items() if symbol in text}
        self.open = self._mask_of(list(self._terrains))

        self.joined_east = self._paired(1, 0) & ~self.beyond(self.edges(grid.barrier_rows.west), 1, 0)
        self.joined_south = self._paired(0, 1) & ~self.beyond(self.edges(grid.barrier_rows.north), 0, 1)

    def beyond(self, mask: Mask, columns: int, rows: int) -> Mask:
        """The squares from which going so many columns and rows lands in `mask`."""
        return shifted(mask, -(rows * self.width + columns))

    def open_blocks(self) -> Mask:
        """The top left squares of the 2 x 2 blocks that have no rock or wall inside."""
        east, south = self.joined_east, self.joined_south
        return east & self.beyond(east, 0, 1) & south & self.beyond(south, 1, 0)

    def bit(self, square: Square) -> int:
        return (square.row - self.origin.row) * self.width + square.column - self.origin.column

    def square(self, bit: int) -> Square:
        row, column = divmod(bit, self.width)
        return self.origin.moved(column, row)

    def mask(self, squares: Iterable[Square]) -> Mask:
        return mask_of_bits(self.bit(square) for square in squares if self.holds(square))

    def squares(self, mask: Mask) -> list[Square]:
        (left, top), width = self.origin, self.width
        return [Square(left + bit % width, top + bit // width) for bit in bits_of(mask)]

    def holds(self, square: Square) -> bool:
        return square.column in self.columns and square.row in self.rows

    def shift_of(self, heading: int) -> int:
        """The shift that is one step that way."""
        dx, dy = HEADINGS[heading]
        return dy * self.width + dx

    def walled(self, dx: int, dy: int) -> Mask:
        """The open squares that have rock, a wall or a closed door on that side. The edge of the map is none."""
        rows = self.grid.barrier_rows
        edges = self.edges(rows.west, beyond_the_last=True) if dx else self.edges(rows.north, beyond_the_last=True)
        whole_rows = dict.fromkeys(self.rows, -1)
        solid = self.edges(whole_rows) & ~self.open
        return self.open & (self.beyond(solid, dx, dy) | self.beyond(edges, max(dx, 0), max(dy, 0)))

    def classify(self, kind_of: Callable[[Terrain], Kind]) -> dict[Kind, Mask]:
        """The open squares, by kind. Each terrain is looked at once, however many squares have it."""
        symbols: dict[Kind, list[str]] = {}
        for symbol, terrain in self._terrains.items():
            symbols.setdefault(kind_of(terrain), []).append(symbol)
        if len(symbols) == 1:
            return dict.fromkeys(symbols, self.open)
        return {kind: self._mask_of(group) for kind, group in symbols.items()}

    def where(self, test: Callable[[Terrain], bool]) -> Mask:
        symbols = [symbol for symbol, terrain in self._terrains.items() if test(terrain)]
        return self._mask_of(symbols) if symbols else 0

    def edges(self, by_row: Mapping[int, int], beyond_the_last: bool = False) -> Mask:
        """`by_row` has a bit for each column. The far sides of the last column and row lie in the margin."""
        more = 1 if beyond_the_last else 0
        keep, left = (1 << len(self.columns) + more) - 1, self.columns.start
        rows = range(self.rows.start, self.rows.stop + more)
        return union((by_row[row] >> left & keep) << self.bit(Square(left, row)) for row in rows if row in by_row)

    def _paired(self, columns: int, rows: int) -> Mask:
        return self.open & self.beyond(self.open, columns, rows)

    def _mask_of(self, symbols: list[str]) -> Mask:
        table = dict.fromkeys(map(ord, (ROCK, *self.grid.legend)), "0") | dict.fromkeys(map(ord, symbols), "1")
        return int(self._digits.translate(table), 2)
