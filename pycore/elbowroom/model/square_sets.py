"""A set of squares that stays small and quick when it covers a whole map."""

from collections.abc import Iterable, Iterator, Mapping, Set

from elbowroom.model.squares import Square


class SquareSet(Set[Square]):
    """Frozen. `rows` has a bit mask for each row that has any, with column A lowest. It goes by row and then column."""

    __slots__ = ("rows",)

    def __init__(self, squares: Iterable[Square] = ()) -> None:
        rows: dict[int, int] = {}
        for column, row in squares:
            rows[row] = rows.get(row, 0) | 1 << column
        self.rows: Mapping[int, int] = rows

    @classmethod
    def of_rows(cls, rows: Mapping[int, int]) -> "SquareSet":
        made = cls()
        made.rows = {row: mask for row, mask in rows.items() if mask}
        return made

    def union(self, *others: "SquareSet") -> "SquareSet":
        rows = dict(self.rows)
        for other in others:
            for row, mask in other.rows.items():
                rows[row] = rows.get(row, 0) | mask
        return SquareSet.of_rows(rows)

    def without(self, other: "SquareSet") -> "SquareSet":
        return SquareSet.of_rows({row: mask & ~other.rows.get(row, 0) for row, mask in self.rows.items()})

    def shared_with(self, other: "SquareSet") -> "SquareSet":
        return SquareSet.of_rows({row: mask & other.rows.get(row, 0) for row, mask in self.rows.items()})

    def moved(self, columns: int, rows: int) -> "SquareSet":
        """Those that go past the top or the left are lost."""
        left, right = max(-columns, 0), max(columns, 0)
        return SquareSet.of_rows({y + rows: mask >> left << right for y, mask in self.rows.items() if y + rows >= 0})

    def within(self, columns: int, rows: int) -> "SquareSet":
        """Those on a map of that size."""
        return SquareSet.of_rows({row: mask & (1 << columns) - 1 for row, mask in self.rows.items() if row < rows})

    def __contains__(self, square: object) -> bool:
        if not isinstance(square, tuple):
            return False
        column, row = square
        return bool(column >= 0 and self.rows.get(row, 0) >> column & 1)

    def __iter__(self) -> Iterator[Square]:
        for row, mask in sorted(self.rows.items()):
            yield from (Square(column, row) for column, bit in enumerate(reversed(f"{mask:b}")) if bit == "1")

    def __len__(self) -> int:
        return sum(mask.bit_count() for mask in self.rows.values())

    def __eq__(self, other: object) -> bool:
        return self.rows == other.rows if isinstance(other, SquareSet) else super().__eq__(other)

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        return f"SquareSet({' '.join(map(str, self))})"


NO_SQUARES = SquareSet()
