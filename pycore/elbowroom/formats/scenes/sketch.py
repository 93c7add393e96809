"""The sketch: a map typed as text, with an optional title and legend."""

import re
import textwrap
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from elbowroom.formats.scenes.legend import LegendEntry, read_entry
from elbowroom.formats.scenes.scene_file import grid_from
from elbowroom.formats.scenes.sketched_doors import DOOR, PLAIN_DOOR, door_side, doors_on
from elbowroom.formats.scenes.sketched_traps import traps_on
from elbowroom.formats.values import LONGEST_TEXT
from elbowroom.geometry.poses import grid_for, poses_over
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, in_field, quoted
from elbowroom.model.grid import (
    BUILT_IN,
    FLOOR,
    LONGEST_SIDE,
    MOST_DOORS_OR_LABELS,
    ROCK,
    Grid,
    Terrain,
    check_extent,
)
from elbowroom.model.scene import Scene, check_cast_size
from elbowroom.model.squares import Edge, Square
from elbowroom.model.traps import lairs_sides
from elbowroom.rules.body import span_of

MOST_CHARACTERS = 2 * LONGEST_SIDE**2
MOST_LEGEND_LINES = 600
_LEGEND_LINE = re.compile(r"\s*(\S)\s*[:=]\s*([^#]*[^\W\d]{2}.*)")
_NOT_PART_OF_IT = re.compile(r"\s*(```\w*|(legend|key):?)\s*", re.IGNORECASE)
# What chat programs and word processors make of spaces and of three dots.
_RETYPED = str.maketrans({"\N{NO-BREAK SPACE}": " ", "…": "...", "\0": ""})


def read_sketch(source: str) -> Scene:
    if len(source) > MOST_CHARACTERS:
        raise InputError(f"this is too long for a sketch, whose limit is {LONGEST_SIDE} x {LONGEST_SIDE} squares")
    lines = [line.rstrip() for line in source.translate(_RETYPED).splitlines()]
    lines = textwrap.dedent("\n".join("" if _NOT_PART_OF_IT.fullmatch(line) else line for line in lines)).split("\n")
    body, entries = _take_legend(lines)
    prose, rows = _take_heading(body, {ROCK, " ", DOOR, *BUILT_IN, *entries})
    check_extent(max(map(len, rows), default=0), len(rows))
    grid = sketched_grid(tuple(rows), {symbol: entry.terrain for symbol, entry in entries.items()})
    grid = _with_described_doors(grid, entries)
    if not grid.open_count:
        raise InputError("the sketch has no floor: draw it with dots")
    title, *notes = prose or [""]
    title = title.strip("#=* ")[:200] or "Sketch"
    cast = _creatures(grid, entries)
    if trapped := {at: one.trap for symbol, one in entries.items() if one.trap for at in _squares_of(grid, symbol)}:
        grid = replace(grid, traps=traps_on(trapped, lairs_sides(one.side for one in cast)))
    return Scene(grid, cast, title=title, notes=" ".join(notes)[:LONGEST_TEXT])


def sketched_grid(rows: tuple[str, ...], legend: Mapping[str, Terrain]) -> Grid:
    """The rows as a map, with a door at each `+`."""
    has_doors = any(DOOR in row for row in rows)
    grid = grid_from(rows, ({DOOR: FLOOR} if has_doors else {}) | dict(legend))
    if not has_doors:
        return grid
    if len(squares := _squares_of(grid, DOOR)) > MOST_DOORS_OR_LABELS:
        raise InputError(f"the limit is {MOST_DOORS_OR_LABELS:,} doors")
    return replace(grid, doors=doors_on({Edge(square, door_side(grid, square)): PLAIN_DOOR for square in squares}))


def _take_legend(lines: list[str]) -> tuple[list[str], dict[str, LegendEntry]]:
    body = []
    entries: dict[str, LegendEntry] = {}
    for number, line in enumerate(lines, 1):
        if not (found := _LEGEND_LINE.fullmatch(line[:1000])):
            body.append(line)
            continue
        with in_field(f"line {number}"):
            if found[1] in entries or found[1] == ROCK:
                raise InputError(f"{quoted(found[1])} already has a meaning")
            if len(entries) == MOST_LEGEND_LINES:
                raise InputError(f"the limit is {MOST_LEGEND_LINES} legend lines")
            entries[found[1]] = read_entry(found[2])
    return body, entries


def _take_heading(lines: list[str], symbols: set[str]) -> tuple[list[str], list[str]]:
    def is_prose(line: str) -> bool:
        strangers = [letter for letter in line if letter not in symbols]
        drawn = sum(map(line.count, "#.^~"))
        return any(map(str.isalnum, strangers)) and len(strangers) > drawn

    filled = [number for number, line in enumerate(lines) if line]
    heading = next((count for count, number in enumerate(filled) if not is_prose(lines[number])), None)
    if filled and heading is None:
        raise InputError("this is not a map, a stat block or a table of creatures with a heading row")
    rows = lines[filled[heading or 0] : filled[-1] + 1] if filled else []
    # Only where spaces are used for rock can an empty line be meant as a row.
    if not any(" " in row for row in rows):
        rows = list(filter(None, rows))
    return [lines[number].strip() for number in filled[:heading]], rows


def _with_described_doors(grid: Grid, entries: Mapping[str, LegendEntry]) -> Grid:
    """A `+` whose own line names a door has only that one."""
    crosses_described = DOOR in entries and entries[DOOR].doors
    edges = {} if crosses_described else {edge: PLAIN_DOOR for door in grid.doors for edge in door.edges}
    for symbol, entry in entries.items():
        for side, sort in entry.doors:
            edges |= {square.edge(side): sort for square in _squares_of(grid, symbol)}
    return replace(grid, doors=doors_on(edges)) if any(entry.doors for entry in entries.values()) else grid


def _squares_of(grid: Grid, symbol: str) -> list[Square]:
    pattern = re.compile(re.escape(symbol))
    return [Square(found.start(), y) for y, row in enumerate(grid.rows) for found in pattern.finditer(row)]


def _creatures(grid: Grid, entries: Mapping[str, LegendEntry]) -> tuple[Creature, ...]:
    """A big creature may be marked by its top-left square, or drawn over all of its squares."""
    cast: list[Creature] = []
    for symbol, (_, creature, *_) in entries.items():
        covered: set[Square] = set()
        for square in _squares_of(grid, symbol) if creature else ():
            if creature and square not in covered:
                check_cast_size(len(cast) + 1)
                if not (poses := poses_over(grid_for(grid, creature), span_of(creature), square)):
                    raise InputError(f"{creature.name} has no room at {square}, even squeezed")
                pose = next((pose for pose in poses if pose.at == square), poses[0])
                covered.update(pose.squares)
                cast.append(creature.with_placement(at=pose.at))
    totals, seen = Counter(creature.name for creature in cast), Counter[str]()
    for index, creature in enumerate(cast):
        if totals[creature.name] > 1:
            seen[creature.name] += 1
            cast[index] = replace(creature, name=f"{creature.name} {seen[creature.name]}")
    return tuple(cast)
