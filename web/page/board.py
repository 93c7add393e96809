"""What the grid widget is handed. `web/src/board/types.ts` has the same shapes."""

from collections.abc import Iterable
from dataclasses import asdict

from elbowroom.edit.digging import squares_across
from elbowroom.model.grid import Current, Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT, say_short
from elbowroom.model.squares import Direction, Edge
from elbowroom.search.routes import Route
from page.arrivals import MapArrival, PictureArrival
from page.editor import TOOLS
from page.intent import Intent, Preview
from page.remade import Json
from page.state import State
from page.tokens import TOKENS

_LIGHTEST_CEILING_FT = 12


def terrain_picture(grid: Grid) -> Json:
    return {
        "rows": grid.rows,
        "legend": {symbol: _look(terrain) for symbol, terrain in grid.legend.items()},
        "walls": _edges(grid.walls),
        "obstacles": _edges(grid.obstacles),
        "doors": [
            {
                "edges": _edges(door.edges),
                "kind": door.kind,
                "open": door.open,
                "secret": door.secret,
                "locked": door.locked,
            }
            for door in grid.doors
        ],
        "notes": [(*label.at, label.text[:60]) for label in grid.labels],
        "origin": grid.origin,
        "lines": grid.true_walls,
        "backdrop": grid.backdrop and asdict(grid.backdrop),
    }


def _look(terrain: Terrain) -> Json:
    ceiling, width = terrain.ceiling, terrain.width
    return {
        "ceiling": "" if ceiling is None else say_short(ceiling),
        "width": "" if width is None else say_short(width),
        "elevation": f"{'+' * (terrain.elevation > 0)}{say_short(terrain.elevation)}" if terrain.elevation else "",
        "level": float(terrain.elevation),
        "gloom": 0 if ceiling is None else max(0.1, float(1 - ceiling / _LIGHTEST_CEILING_FT)),
        "gap": 1 if width is None else min(float(width / SQUARE_FT), 1),
        "rubble": terrain.difficult,
        "water": bool(terrain.water),
        "earth": terrain.filled,
        "current": list(Current).index(terrain.current),
        "fog": terrain.poor_visibility,
        "stairs": terrain.stairs_up and terrain.stairs_up.offset,
    }


def _edges(edges: Iterable[Edge]) -> list[tuple[int, int, bool]]:
    return [(*square, side is Direction.WEST) for square, side in edges]


def pieces_picture(state: State) -> Json:
    if state.arrival:
        return {"tokens": [], "range": None, "route": None, "target": None, "pen": _lining_up(state.arrival)}
    intent, preview = (None, None) if state.placing else (state.intent, state.preview)
    return {
        "tokens": TOKENS.of(state.scene),
        "selected": state.selected,
        "range": intent and _range(intent),
        "route": _preview(preview) if preview else intent and intent.via and _route(intent.via),
        "target": state.target and state.target.square,
        "pen": _pen(state) if state.building else None,
    }


def _lining_up(arrival: MapArrival | PictureArrival) -> Json | None:
    if isinstance(arrival, MapArrival) or not (arrival.scene and (at := arrival.scene.grid.backdrop)):
        return None
    marks = [(at.left + x / arrival.pixels_a_square, at.top + y / arrival.pixels_a_square) for x, y in arrival.marks]
    return {"kind": "", "across": 1, "anchor": None, "selection": None, "marks": marks}


def _pen(state: State) -> Json:
    editor = state.editor
    return {
        "kind": "" if state.placing else TOOLS[editor.tool].pen,
        "across": squares_across(editor.brush) if editor.tool == "tunnel" else 1,
        "anchor": editor.anchor,
        "selection": editor.selection,
    }


def _range(intent: Intent) -> Json:
    cells = [(*square, actions > 1, going) for square, (actions, going) in intent.within.areas.items()]
    return {"cells": cells, "threatened": intent.within.threatened}


def _preview(preview: Preview) -> Json:
    if preview.route:
        return _route(preview.route)
    way = preview.refusal.way if preview.refusal else None
    points = [pose.centre for pose in way.poses] if way else []
    return {"points": points, "end": None, "label": f"{way.feet} ft" if way else "", "provokes": []}


def _route(route: Route) -> Json:
    return {
        "points": [pose.centre for pose in route.poses],
        "end": route.end.squares,
        "label": f"{route.feet} ft",
        "provokes": [pose.centre for pose, step in zip(route.poses, route.steps, strict=False) if step.provokes],
    }
