"""A scene as a sketch, with a list of what the sketch cannot hold."""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import NamedTuple

from elbowroom.formats.scenes.phrases import creature_phrases, differences, terrain_phrases
from elbowroom.formats.scenes.sketch import DOOR, read_sketch
from elbowroom.geometry.poses import pose_of
from elbowroom.model.creature import Creature, Placement, stem_of
from elbowroom.model.errors import InputError
from elbowroom.model.grid import BUILT_IN, FLOOR, ROCK, spare_symbols
from elbowroom.model.options import DEFAULT_OPTIONS
from elbowroom.model.scene import Scene


class Sketch(NamedTuple):
    """The text of a sketch, and a phrase for each thing in the scene that it leaves out."""

    text: str
    left_out: list[str]


def write_sketch(scene: Scene) -> Sketch:
    grid = scene.grid
    symbols = {", ".join(terrain_phrases(kind)): symbol for symbol, kind in BUILT_IN.items()}

    def symbol_for(phrases: list[str], wanted: str = "") -> str:
        line, taken = ", ".join(phrases), set(symbols.values())
        liked = (letter for letter in (wanted.upper(), wanted.lower()) if len(letter) == 1 and letter.isalpha())
        return symbols.setdefault(line, next(s for s in chain(liked, spare_symbols(taken)) if s not in taken))

    phrases_of, standing = cache(creature_phrases), {}
    stems = Counter(stem_of(one.name) for one in scene.creatures)
    for one in (one for one in scene.creatures if one.at):
        square, stem = pose_of(grid, one).squares[0], stem_of(one.name)
        placement = Placement(posture=one.placement.posture, hidden=one.placement.hidden)
        sort = Creature(name=stem if stems[stem] > 1 else one.name, sheet=one.sheet, placement=placement)
        ground = terrain_phrases(grid.legend.get(grid.symbol(square), FLOOR))
        standing[square] = symbol_for([*phrases_of(sort)[0], *ground], one.name[0])
    table = {ord(old): symbol_for(terrain_phrases(kind), old) for old, kind in grid.legend.items()}
    cells = [list(row.translate(table)) for row in grid.rows]
    doorways = {edge.square: kind for door in grid.doors for edge in door.edges if (kind := grid.terrain(edge.square))}
    # One symbol stands for every door, and so for one kind of square under them.
    under_doors = next((kind for kind, _ in Counter(doorways.values()).most_common(1)), FLOOR)
    for (column, row), symbol in (
        {at: DOOR for at, kind in doorways.items() if kind == under_doors} | standing
    ).items():
        cells[row][column] = symbol
    rows = ["".join(row) for row in cells]
    used = set().union(*rows) - {ROCK, *BUILT_IN}
    meanings = [*symbols.items(), (", ".join(terrain_phrases(under_doors)), DOOR)]
    legend = "\n".join(f"{symbol}: {line}" for line, symbol in meanings if symbol in used and line)
    body = "\n".join(rows) + f"\n\n{legend}".rstrip() + "\n"
    for text in (f"{' '.join(scene.title.split())}\n\n{body}", body):
        with suppress(InputError):
            if (back := read_sketch(text)).grid.row_count == grid.row_count:
                return Sketch(text, _left_out(scene, back))
    raise InputError("this scene cannot be written as a sketch: it needs some floor, and at most 600 legend lines")


def _left_out(scene: Scene, back: Scene) -> list[str]:
    grid, kept = scene.grid, {one.at: one for one in back.creatures}
    changed = [
        one.name
        for one in scene.creatures
        if one.at not in kept or set(differences(one, kept[one.at])) - {"name", "turn", "lasting", "moved_last_round"}
    ]
    others = " and others" if len(changed) > 5 else ""
    losses = {
        "walls": grid.walls,
        "low obstacles": grid.obstacles,
        "labels": grid.labels,
        "lasting areas": grid.areas,
        "the picture": grid.backdrop,
        "the true walls": grid.true_walls,
        "the place, kind or state of some doors": set(grid.doors) != set(back.grid.doors),
        f"some of {', '.join(changed[:5])}{others}": changed,
        "the title": scene.title != back.title,
        "the notes": scene.notes,
        "the rule set": scene.options != DEFAULT_OPTIONS,
        "the log and what turns have spent": scene.log,
    }
    return [loss for loss, lost in losses.items() if lost]
