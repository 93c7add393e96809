"""Changing what some squares of a map are."""

from collections.abc import Mapping
from dataclasses import replace

from elbowroom.model.errors import InputError
from elbowroom.model.grid import BUILT_IN, MOST_TERRAINS, ROCK, Grid, Terrain, spare_symbols
from elbowroom.model.squares import Square

_BUILT_IN_SYMBOLS = {terrain: symbol for symbol, terrain in BUILT_IN.items()}


def with_terrain(grid: Grid, changes: Mapping[Square, Terrain | None]) -> Grid:
    """None is rock. The legend gains each new kind of square, and loses those no longer used."""
    legend = dict(grid.legend)
    symbols: dict[Terrain | None, str] = {None: ROCK, **{terrain: symbol for symbol, terrain in legend.items()}}
    # Hashing a terrain is slow, and a stroke lays the same few objects on every square.
    by_identity = {}
    for identity, terrain in {id(terrain): terrain for terrain in changes.values()}.items():
        if terrain is not None and terrain not in symbols:
            usual = _BUILT_IN_SYMBOLS.get(terrain)
            symbols[terrain] = usual if usual and usual not in legend else next(spare_symbols(legend))
            legend[symbols[terrain]] = terrain
        by_identity[identity] = symbols[terrain]
    touched = {row: list(grid.rows[row]) for row in {row for _, row in changes}}
    for (column, row), terrain in changes.items():
        touched[row][column] = by_identity[id(terrain)]
    rows = tuple("".join(touched[index]) if index in touched else row for index, row in enumerate(grid.rows))
    if rows == grid.rows:
        return grid
    text = "".join(rows)
    legend = {symbol: terrain for symbol, terrain in legend.items() if symbol in text}
    if len(legend) > MOST_TERRAINS:
        raise InputError(f"the limit is {MOST_TERRAINS:,} kinds of square")
    return replace(grid, rows=rows, legend=legend)
