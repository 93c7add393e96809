"""Doors in a sketch: a `+` across a passage, or a phrase of the legend such as "locked door west"."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from elbowroom.model.errors import InputError
from elbowroom.model.grid import MOST_DOORS_OR_LABELS, Door, DoorKind, Grid
from elbowroom.model.squares import Direction, Edge, Square, straight_runs

DOOR = "+"
PLAIN_DOOR = Door(())
"""With no edges, a door stands for its sort."""
_STATES = ("open", "locked", "secret")
_PHRASE = re.compile(
    rf"((?:(?:{'|'.join(_STATES)}) )*)({'|'.join(DoorKind)})(?: (?:on|to) the)? ({'|'.join(Direction)})(?: side| edge)?"
)


def read_door(phrase: str) -> tuple[Direction, Door] | None:
    if not (found := _PHRASE.fullmatch(phrase.casefold())):
        return None
    return Direction(found[3]), Door((), DoorKind(found[2]), **dict.fromkeys(found[1].split(), True))


def door_phrase(side: Direction, door: Door) -> str:
    return " ".join([*(state for state in _STATES if getattr(door, state)), door.kind, side])


def doors_on(edges: Mapping[Edge, Door]) -> tuple[Door, ...]:
    """Those of one sort that lie end to end are one door."""
    if len(edges) > MOST_DOORS_OR_LABELS:
        raise InputError(f"the limit is {MOST_DOORS_OR_LABELS:,} doors")
    alike: defaultdict[Door, list[Edge]] = defaultdict(list)
    for edge, sort in edges.items():
        alike[sort].append(edge)
    return tuple(replace(sort, edges=run) for sort, each in alike.items() for run in straight_runs(each))


def door_side(grid: Grid, square: Square) -> Direction:
    """That of a `+`. It is across the passage: the way that has more floor on both sides, a `+` counting for less."""

    def openness(side: Direction) -> tuple[int, int]:
        dx, dy = side.offset
        beside = (square.moved(dx, dy), square.moved(-dx, -dy))
        scores = [0 if not grid.terrain(at) else 1 if grid.rows[at.row][at.column] == DOOR else 2 for at in beside]
        return min(scores), sum(scores)

    return max(Direction.NORTH, Direction.WEST, key=openness)
