"""`elbowroom draw`: the page's SVG, for static sites."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from elbowroom.cli import fit
from elbowroom.cli.output import write_out
from elbowroom.draw.map_picture import map_picture
from elbowroom.draw.pictures import ruling_picture
from elbowroom.formats.opening import open_scene
from elbowroom.formats.scenes.links import read_scene_link
from elbowroom.formats.scenes.ruling_links import read_ruling_link
from elbowroom.model.errors import InputError
from elbowroom.play.secrets import for_players
from elbowroom.rules.ruling import rule_on


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Give a map file or a link, or a creature and a passage as for elbowroom fit."
    fit.add_arguments(parser)
    parser.add_argument("--players", action="store_true", help="draw only what the party may see")
    parser.add_argument("-o", "--output", help="the SVG file to write; left out, standard output")


def run(arguments: Namespace) -> int:
    return write_out(_picture(arguments) + "\n", arguments.output)


def _picture(arguments: Namespace) -> str:
    subject = " ".join(arguments.creature)
    if "#/ruling" in subject:
        question = read_ruling_link(subject)
        if not question.creatures:
            raise InputError("this link names no creature")
        return ruling_picture([rule_on(one, question.passage, question.options) for one in question.creatures])
    if "#/" in subject:
        scene = read_scene_link(subject)
    elif "." in subject or "/" in subject or Path(subject[:200]).is_file():
        scene = open_scene(subject)
    else:
        return ruling_picture([fit.ruling_of(arguments)])
    return map_picture(for_players(scene) if arguments.players else scene)
