"""The map and its creatures as the board draws them."""

from collections.abc import Iterable

from elbowroom.draw.passage_labels import SIGNS, dashes_of, gloom_of, labelling
from elbowroom.draw.silhouettes import SILHOUETTES
from elbowroom.draw.tokens import TokenFace, TokenLayout, layouts_of
from elbowroom.draw.traps import TrapSign, sample_signs, sign_of
from elbowroom.explain.verdict import counted
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.model.areas import LastingArea
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Backdrop, Current, Grid, Terrain
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.squares import Box, Direction, Edge
from elbowroom.model.work import finished
from elbowroom.rules.water import depth_of
from page.shell import payload
from page.shell.screens import BoardView
from page.ui.faces import faces_on_the_map
from page.ui.fog import drawn_fog
from page.ui.pictures import picture_address
from page.ui.words import say_signed

_MOST_LABELS = 1_000
_LONGEST_NOTE = 60


class BoardFeed:
    """What the board already has. A move changes one creature of up to 500, so how the others stand is kept."""

    def __init__(self) -> None:
        self._grid: Grid | None = None
        self._cast: tuple[Scene | None, tuple[int, ...]] = None, ()
        self._standings: dict[int, tuple[Creature, Standing]] = {}
        self._fogged: Scene | None = None

    def changes(self, view: BoardView, camera_resets: int) -> payload.BoardChanges:
        board = payload.BoardChanges(camera_resets=camera_resets, overlay=view.overlay)
        if view.grid is not self._grid:
            board["terrain"] = _terrain(view.grid)
        scene, only = self._cast
        if view.cast_of is not scene or view.only != only:
            tokens = self._tokens_of(view.cast_of) if view.cast_of else []
            board["tokens"] = [token for token in tokens if token["id"] in view.only] or tokens
            board["silhouettes"] = {token["silhouette"]: SILHOUETTES[token["silhouette"]] for token in tokens}
        fogged = view.cast_of if view.shows_fog and view.cast_of and view.cast_of.fog else None
        if fogged is not self._fogged or self._grid is None:
            board["fog"], self._fogged = drawn_fog(fogged) if fogged else None, fogged
        self._grid, self._cast = view.grid, (view.cast_of, view.only)
        return board

    def _tokens_of(self, scene: Scene) -> list[payload.Token]:
        before = self._cast[0]
        is_same_map = before is not None and before.grid is scene.grid and before.options == scene.options
        kept, self._standings = self._standings if is_same_map else {}, {}
        for creature in scene.creatures:
            if creature.id in kept and kept[creature.id][0] is creature:
                self._standings[creature.id] = kept[creature.id]
            elif creature.at:
                self._standings[creature.id] = creature, standing_of(scene, creature)
        faces = faces_on_the_map(scene)
        layouts = layouts_of({key: standing.pose.squares for key, (_, standing) in self._standings.items()})
        return [_token(scene, standing, faces[key], layouts[key]) for key, (_, standing) in self._standings.items()]


def _token(scene: Scene, standing: Standing, face: TokenFace, layout: TokenLayout) -> payload.Token:
    creature, placement = standing.creature, standing.creature.placement
    height = say_signed(placement.above_floor - placement.below_surface)
    if not height and standing.situation.mode is Mode.FLY:
        height = "fly"
    unmarked = {Condition.PRONE, Condition.HELPLESS}
    if scene.awaits_its_first_turn(creature):
        # As a fight starts, that is everybody.
        unmarked.add(Condition.FLAT_FOOTED)
    return {
        "id": creature.id,
        "mark": face.mark,
        "silhouette": face.silhouette,
        "colour": face.colour,
        "side": face.side,
        "heart": layout.heart,
        "room": layout.room,
        "size": layout.size,
        "shift": layout.shift,
        "squares": standing.pose.squares,
        "prone": standing.situation.prone,
        "down": creature.has(Condition.HELPLESS),
        "hidden": placement.hidden,
        "conditions": sorted(standing.situation.creature.sheet.conditions - unmarked),
        "acted": scene.has_acted(creature),
        "on_the_ceiling": standing.on_the_ceiling,
        "height": height,
    }


def _terrain(grid: Grid) -> payload.DrawnMap:
    drawn: payload.DrawnMap = {
        "rows": grid.rows,
        "legend": {symbol: _look(terrain) for symbol, terrain in grid.legend.items()},
        "walls": drawn_edges(grid.walls),
        "obstacles": drawn_edges(grid.obstacles),
        "doors": [
            {
                "edges": drawn_edges(door.edges),
                "kind": door.kind,
                "open": door.open,
                "secret": door.secret,
                "locked": door.locked,
            }
            for door in grid.doors
        ],
        "notes": [(*label.at, label.text[:_LONGEST_NOTE]) for label in grid.labels],
        "origin": grid.origin,
        "lines": grid.true_walls,
        "backdrop": _backdrop(grid.backdrop) if grid.backdrop else None,
        "areas": [_area(area, grid) for area in grid.areas],
        "labels": _labels(grid),
        "traps": [_trap(sign_of(trap)) for trap in grid.traps if trap.is_armed],
        "trap_key": [_trap(sign) for sign in sample_signs(grid.traps)],
    }
    if grid.open_ends:
        drawn["open_ends"] = drawn_edges(sorted(grid.open_ends))
    return drawn


def _labels(grid: Grid) -> payload.DrawnLabels:
    whole = Box(0, 0, grid.column_count - 1, grid.row_count - 1)
    breadths, labels = finished(labelling(grid, whole, _MOST_LABELS))
    return {
        "passages": [{"lines": lines, "spots": spots} for lines, spots in labels],
        "breadths": breadths,
        "signs": {str(measure): path for measure, path in SIGNS.items()},
    }


def _area(area: LastingArea, grid: Grid) -> payload.DrawnLastingArea:
    label = area.kind.capitalize() + (f", {counted(area.rounds, 'round')}" if area.rounds else "")
    squares, edges = sorted(filter(grid.terrain, area.squares)), drawn_edges(sorted(area.edges))
    # Its name goes over its top, clear of whoever is in it.
    middle, named = area.at, area.squares or {edge.square for edge in area.edges}
    top = min(named, key=lambda square: (square.row, abs(square.column - middle.column)))
    return {"kind": area.kind, "squares": squares, "edges": edges, "at": top, "label": label}


def _trap(sign: TrapSign) -> payload.DrawnTrap:
    return {
        "squares": sign.squares,
        "outline": sign.outline,
        "marks": sign.marks,
        "is_unknown": sign.is_unknown,
        "words": sign.words,
    }


def _look(terrain: Terrain) -> payload.Look:
    ceiling, width = terrain.ceiling, terrain.width
    return {
        "ceiling": None if ceiling is None else float(ceiling),
        "dashes": dashes_of(terrain),
        "balance": bool(terrain.balance_dc),
        "level": float(terrain.elevation),
        "gloom": gloom_of(terrain),
        "gap": 1 if width is None else min(float(width / SQUARE_FT), 1),
        "rubble": terrain.difficult,
        "water": depth_of(terrain),
        "earth": terrain.filled,
        "current": list(Current).index(terrain.current),
        "fog": terrain.poor_visibility,
        "stairs": terrain.stairs_up.offset if terrain.stairs_up else None,
    }


def drawn_edges(edges: Iterable[Edge]) -> list[payload.DrawnEdge]:
    return [(*square, side is Direction.WEST) for square, side in edges]


def _backdrop(at: Backdrop) -> payload.DrawnBackdrop:
    return {"id": picture_address(at), "left": at.left, "top": at.top, "width": at.width, "height": at.height}
