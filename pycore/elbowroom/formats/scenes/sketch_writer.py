"""A scene as a sketch, with a list of what the sketch cannot hold."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import NamedTuple

from elbowroom.formats.scenes.losses import losses
from elbowroom.formats.scenes.phrases import creature_phrases, terrain_phrases
from elbowroom.formats.scenes.quoted_names import name_phrase
from elbowroom.formats.scenes.sketch import read_sketch
from elbowroom.formats.scenes.sketched_doors import DOOR, PLAIN_DOOR, door_phrase, door_side
from elbowroom.formats.scenes.sketched_traps import trap_phrases
from elbowroom.geometry.poses import pose_of
from elbowroom.model.creature import Creature, Placement, stem_of
from elbowroom.model.errors import InputError
from elbowroom.model.grid import BUILT_IN, FLOOR, ROCK, Door, Grid, Terrain, spare_symbols
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Direction, Square

Doorways = Mapping[Square, Mapping[Direction, Door]]
"""The sort of door on each side of a square."""


class Sketch(NamedTuple):
    """The text of a sketch, and a phrase for each thing in the scene that it leaves out."""

    text: str
    left_out: list[str]


def write_sketch(scene: Scene) -> Sketch:
    """Numbered creatures share a symbol wherever reading it gives them their numbers back."""
    cast = _Cast(scene)
    text, back = _written(scene, cast.phrases(named_singly=()))
    placed = {(one.name, one.at) for one in back.creatures}
    if misnumbered := {stem_of(one.name) for one in scene.creatures if one.at and (one.name, one.at) not in placed}:
        with suppress(InputError):
            text, back = _written(scene, cast.phrases(named_singly=misnumbered))
    return Sketch(text, losses(scene, back))


class _Cast:
    """The creatures that are on the map, in a legend's words."""

    def __init__(self, scene: Scene) -> None:
        self._standing = {pose_of(scene.grid, one).squares[0]: one for one in scene.creatures if one.at}
        self._stems = Counter(stem_of(one.name) for one in self._standing.values())
        self._phrases_of = cache(creature_phrases)

    def phrases(self, named_singly: Collection[str]) -> dict[Square, tuple[str, list[str]]]:
        """For each one's square, its initial and its phrases."""
        found = {}
        for square, one in self._standing.items():
            stem = stem_of(one.name)
            name = stem if self._stems[stem] > 1 else one.name
            placement = Placement(posture=one.placement.posture, hidden=one.placement.hidden)
            phrases = self._phrases_of(Creature(name=name, sheet=one.sheet, placement=placement))[0]
            if stem in named_singly:
                kind, *rest = (phrase for phrase in phrases if phrase != name_phrase(name))
                phrases = [kind, name_phrase(one.name), *rest]
            found[square] = one.name[0], phrases
        return found


def _written(scene: Scene, standing: Mapping[Square, tuple[str, list[str]]]) -> tuple[str, Scene]:
    """The text, and the scene that it reads as."""
    body = _body(scene.grid, standing)
    for text in (f"{' '.join(scene.title.split())}\n\n{body}", body):
        with suppress(InputError):
            if (back := read_sketch(text)).grid.row_count == scene.grid.row_count:
                return text, back
    raise InputError("this scene cannot be written as a sketch: it needs some floor, and at most 600 legend lines")


def _body(grid: Grid, standing: Mapping[Square, tuple[str, list[str]]]) -> str:
    symbols = {", ".join(terrain_phrases(kind)): symbol for symbol, kind in BUILT_IN.items()}

    def symbol_for(phrases: list[str], wanted: str = "") -> str:
        if (line := ", ".join(phrases)) not in symbols:
            taken = set(symbols.values())
            liked = (letter for letter in (wanted.upper(), wanted.lower()) if len(letter) == 1 and letter.isalpha())
            symbols[line] = next(symbol for symbol in chain(liked, spare_symbols(taken)) if symbol not in taken)
        return symbols[line]

    def square_phrases(square: Square) -> list[str]:
        doors = (door_phrase(side, door) for side, door in sorted(doorways.get(square, {}).items()))
        trap = trap_phrases(found) if (found := grid.trap_at(square)) else []
        return [*trap, *terrain_phrases(grid.legend.get(grid.symbol(square), FLOOR)), *doors]

    doorways = _doorways(grid)
    marks = {at: symbol_for([*phrases, *square_phrases(at)], initial) for at, (initial, phrases) in standing.items()}
    trapped = sorted(at for trap in grid.traps if trap.is_armed for at in trap.squares)
    marks |= {at: symbol_for(square_phrases(at), "T") for at in trapped if at not in marks}
    table = {ord(old): symbol_for(terrain_phrases(kind), old) for old, kind in grid.legend.items()}
    under_crosses, crosses = _crosses(grid, {at: sides for at, sides in doorways.items() if at not in marks})
    marks |= {at: DOOR if at in crosses else symbol_for(square_phrases(at), "D") for at in doorways if at not in marks}
    rows = _marked([row.translate(table) for row in grid.rows], marks)
    used = set().union(*rows) - {ROCK, *BUILT_IN}
    meanings = [*symbols.items(), (", ".join(terrain_phrases(under_crosses)), DOOR)]
    legend = "\n".join(f"{symbol}: {line}" for line, symbol in meanings if symbol in used and line)
    return "\n".join(rows) + f"\n\n{legend}".rstrip() + "\n"


def _doorways(grid: Grid) -> Doorways:
    """A door goes with the square to its south or east, unless that is rock."""
    found: defaultdict[Square, dict[Direction, Door]] = defaultdict(dict)
    for door in grid.doors:
        for edge in door.edges:
            before, after = edge.between
            if grid.symbol(after) != ROCK:
                found[after][edge.side] = replace(door, edges=())
            elif grid.symbol(before) != ROCK:
                found[before][edge.side.opposite] = replace(door, edges=())
    return found


def _crosses(grid: Grid, doorways: Doorways) -> tuple[Terrain, set[Square]]:
    """The squares where a `+` reads as the very door that is there, and the one kind of ground under them."""
    plain = {at: grid.terrain(at) for at, sides in doorways.items() if list(sides.values()) == [PLAIN_DOOR]}
    ground = next((kind for kind, _ in Counter(filter(None, plain.values())).most_common(1)), FLOOR)
    crosses = {at for at, kind in plain.items() if kind == ground}
    open_ground = {ord(symbol): "." if symbol in grid.open_legend else ROCK for symbol in grid.legend}
    floor = [row.translate(open_ground) for row in grid.rows]
    # Each `+` bears on how its neighbours are read.
    while True:
        drawn = Grid(_marked(floor, dict.fromkeys(crosses, DOOR)), {".": FLOOR, DOOR: FLOOR})
        if not (misread := {at for at in crosses if door_side(drawn, at) not in doorways[at]}):
            return ground, crosses
        crosses -= misread


def _marked(rows: list[str], marks: Mapping[Square, str]) -> tuple[str, ...]:
    cells = [list(row) for row in rows]
    for (column, row), symbol in marks.items():
        cells[row][column] = symbol
    return tuple(map("".join, cells))
