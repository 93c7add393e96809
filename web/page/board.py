"""What the grid widget is handed. `web/src/board/types.ts` has the same shapes."""

from collections.abc import Iterable
from typing import Any

from elbowroom.model.creature import Creature
from elbowroom.model.grid import Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT, say_short
from elbowroom.model.squares import Direction, Edge
from elbowroom.search.poses import pose_of
from elbowroom.search.reach import Going, Reach
from elbowroom.search.refusals import Refusal
from elbowroom.search.routes import Route, is_prone
from elbowroom.search.window import bits_of
from page.state import State

Json = dict[str, Any]
_LIGHTEST_CEILING_FT = 12


def terrain_picture(grid: Grid) -> Json:
    return {
        "rows": grid.rows,
        "legend": {symbol: _look(terrain) for symbol, terrain in grid.legend.items()},
        "walls": _edges(grid.walls),
        "obstacles": _edges(grid.obstacles),
        "doors": [
            {"edges": _edges(door.edges), "kind": door.kind, "open": door.open, "secret": door.secret}
            for door in grid.doors
        ],
        "notes": [label.at for label in grid.labels],
    }


def _look(terrain: Terrain) -> Json:
    ceiling, width = terrain.ceiling, terrain.width
    return {
        "ceiling": "" if ceiling is None else say_short(ceiling),
        "width": "" if width is None else say_short(width),
        "elevation": f"{'+' * (terrain.elevation > 0)}{say_short(terrain.elevation)}" if terrain.elevation else "",
        "gloom": 0 if ceiling is None else max(0.1, float(1 - ceiling / _LIGHTEST_CEILING_FT)),
        "gap": 1 if width is None else min(float(width / SQUARE_FT), 1),
        "rubble": terrain.difficult,
        "water": bool(terrain.water),
        "fog": terrain.poor_visibility,
        "stairs": terrain.stairs_up and terrain.stairs_up.offset,
    }


def _edges(edges: Iterable[Edge]) -> list[tuple[int, int, bool]]:
    return [(*square, side is Direction.WEST) for square, side in edges]


def pieces_picture(state: State, outcome: Route | Refusal | None) -> Json:
    reach = None if state.placing else state.reach
    return {
        "tokens": [_token(state, creature) for creature in state.scene.creatures if creature.at],
        "range": reach and _range(reach),
        "route": reach and outcome and _route(reach, outcome),
        "target": state.target,
    }


def _token(state: State, creature: Creature) -> Json:
    return {
        "name": creature.name,
        "initials": initials(creature.name),
        "side": side_style(creature.side),
        "squares": pose_of(state.scene.grid, creature).squares,
        "prone": is_prone(state.scene, creature),
        "selected": creature.name == state.selected,
    }


def _range(reach: Reach) -> Json:
    """A letter a square from `a`: four kinds of going within one move, then the same four beyond it."""
    window = reach.ground.window
    cells = bytearray(b" " * window.size)
    for (actions, going), squares in reach.areas().items():
        letter = ord("a") + going + len(Going) * (actions > 1)
        for bit in bits_of(squares):
            cells[bit] = letter
    return {"origin": window.origin, "width": window.width, "cells": cells.decode()}


def _route(reach: Reach, outcome: Route | Refusal) -> Json:
    steps = outcome.steps if isinstance(outcome, Route) else outcome.way
    return {
        "points": [reach.ground.origin.centre, *(step.pose.centre for step in steps)],
        "end": outcome.end.squares if isinstance(outcome, Route) else None,
        "label": f"{sum(step.feet for step in steps)} ft",
    }


def initials(name: str) -> str:
    """Such as "K2" for "Kobold 2", "HG" for "Hill giant" and "Og" for "Ogre"."""
    first, *rest = name.split()
    if rest and rest[-1].isdigit():
        return first[0].upper() + rest[-1][-3:]
    return (first[0] + rest[-1].lstrip("(")[:1]).upper() if rest else first[:2].capitalize()


def side_style(side: str) -> str:
    return side if side in ("party", "foes") else "other"
