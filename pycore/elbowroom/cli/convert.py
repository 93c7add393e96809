"""`elbowroom convert`: any map or creatures that Elbowroom opens, to any format that needs no browser."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from elbowroom.cli.output import write_out
from elbowroom.draw.map_picture import map_picture
from elbowroom.formats import values
from elbowroom.formats.creatures.cast_table import write_cast_table
from elbowroom.formats.exports import leaves_out, left_out_of_table, left_out_of_uvtt
from elbowroom.formats.maps.foundry_packs import FOUNDRY
from elbowroom.formats.maps.imports import Choices, Import
from elbowroom.formats.maps.uvtt import uvtt_document
from elbowroom.formats.opening import read_contents, read_file
from elbowroom.formats.scenes.scene_file import lacks_its_picture, write_scene
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.formats.spreadsheets import UTF8_MARK
from elbowroom.model.errors import InputError, in_field, unknown
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square

_FORMATS = {".json": "scene", ".txt": "sketch", ".csv": "csv", ".svg": "svg"}
_FORMATS |= dict.fromkeys((".uvtt", ".dd2vtt", ".df2vtt"), "uvtt")
_PIXELS = 70


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("input", help="a map, a scene, stat blocks or a table of creatures")
    parser.add_argument("output", nargs="?", help=f"a file ending in {', '.join(_FORMATS)}; left out, standard output")
    parser.add_argument("--to", help="scene, sketch, uvtt, svg or csv, whatever the ending")
    parser.add_argument("--feet-a-cell", metavar="FEET", help="the scale of an imported map")
    parser.add_argument("--furniture", action="store_true", help="count its pillars and furniture as walls")
    parser.add_argument("--rooms", metavar="CEILING", help="the ceiling of its rooms")
    parser.add_argument("--corridors", metavar="CEILING", help="the ceiling of its corridors")
    parser.add_argument(
        "--switch",
        metavar="SQUARE",
        action="append",
        default=[],
        help="make the region at this square floor if it was taken for rock, or the reverse; may be repeated",
    )
    parser.add_argument("--scene", default="", help="the name or number of a scene in a Foundry pack")
    parser.add_argument("--level", default="", help="the name or number of a Foundry scene's level")
    parser.add_argument("--no-tokens", action="store_true", help="leave out a Foundry scene's tokens")


def run(arguments: Namespace) -> int:
    readers = {"feet_a_cell": values.optional(values.whole(1, 100)), "rooms": values.limit, "corridors": values.limit}
    choices = Choices(
        **values.record(vars(arguments), readers, lenient=True),
        furniture=arguments.furniture,
        scene=arguments.scene,
        level=arguments.level,
        tokens=not arguments.no_tokens,
    )
    with in_field("switch"):
        switched_at = [Square.named(name) for names in arguments.switch for name in names.split(",")]
    contents = read_contents(read_file(arguments.input))
    if switched_at and not isinstance(contents, Import):
        raise InputError("only a map that is measured from its walls has regions to switch")
    if (choices.scene or choices.level) and not (isinstance(contents, Import) and contents.kind == FOUNDRY):
        raise InputError("only a Foundry file has scenes and levels to choose from")
    usual = "csv" if isinstance(contents, list) else "scene"
    ending = Path(arguments.output).suffix.casefold() if arguments.output else None
    kind = (arguments.to or (usual if ending is None else _FORMATS.get(ending, ending))).casefold()
    if kind not in _FORMATS.values():
        raise (
            InputError("only the page makes a PNG: svg is the same picture")
            if "png" in kind
            else unknown(kind, "a format", dict.fromkeys(_FORMATS.values()))
        )
    mark = UTF8_MARK if kind == "csv" and arguments.output else ""
    if not isinstance(contents, list):
        scene, left_out = contents.finished(choices, switched_at) if isinstance(contents, Import) else (contents, ())
        if lacks_its_picture(scene):
            left_out = (*left_out, "the picture, which is damaged or missing")
        for loss in left_out:
            print(f"Left out: {loss}", file=sys.stderr)
        return write_out(mark + _written(scene, kind), arguments.output)
    if kind != "csv":
        raise InputError("this describes creatures and has no map, so it converts only to csv")
    for finding in (finding for finding in contents if finding.not_understood):
        print(f"{finding.creature.name}: not understood: {'; '.join(finding.not_understood)}", file=sys.stderr)
    return write_out(mark + write_cast_table([finding.creature for finding in contents]), arguments.output)


def _written(scene: Scene, kind: str) -> str:
    if kind == "sketch":
        text, left_out = write_sketch(scene)
        _own_up("A sketch", left_out)
        return text
    if kind == "uvtt":
        _own_up("Universal VTT", left_out_of_uvtt(scene, with_picture=False))
        return json.dumps(uvtt_document(scene, _PIXELS)) + "\n"
    if kind == "csv":
        _own_up("A table", left_out_of_table(scene))
        return write_cast_table(scene.creatures)
    return write_scene(scene) if kind == "scene" else map_picture(scene) + "\n"


def _own_up(export: str, left_out: list[str]) -> None:
    if left_out:
        print(leaves_out(export, left_out), file=sys.stderr)
