"""A script that uses every subcommand, flag and `ask` key of release 0.1.0's command."""

import io
import json
import shlex
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from unittest.mock import patch

from elbowroom.cli.main import main
from tests.released.library_program import OPTIONS, without_additions

HERE = Path(__file__).parent
EVERY_TRAIT = (
    "--size large --shape long --height 7ft --armor chainmail --shield buckler --load heavy --dexterity 15 "
    "--flight magic --weapon spear --weapon dagger --feat tunnelrunner --condition fatigued --speed 40 --climb 20 "
    "--swim 30 --fly 60 --burrow 10 --pack --width 2m --ceiling 6 --cramped tunnels --base srd35 --mode climb"
)


def run(command, stdin="", writes=None):
    """Run it in a copy of `inputs/`. The output is in lines, and is that of the file `writes` if one is named."""
    out, err = io.StringIO(), io.StringIO()
    with TemporaryDirectory() as folder, chdir(copytree(HERE / "inputs", Path(folder, "inputs"))):
        with (
            patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()))),
            redirect_stdout(out),
            redirect_stderr(err),
        ):
            try:
                status = main(shlex.split(command))
            except SystemExit as stop:
                status = stop.code
        output = Path(writes).read_text(encoding="utf-8") if writes else out.getvalue()
    return {"status": status, "output": output.splitlines(), "errors": err.getvalue().splitlines()}


def run_for_scene(command, writes=None):
    outcome = run(command, writes=writes)
    return outcome | {"output": without_additions("\n".join(outcome["output"]))}


def asked(*questions):
    outcome = run("ask", "\n\n".join(map(json.dumps, questions)))
    return outcome | {"output": [json.loads(line) for line in outcome["output"]]}


def usage():
    def opening(command, word_count):
        outcome = run(command)
        return [outcome["status"], outcome["output"][0].split()[:word_count]]

    return {
        "version": opening("--version", 1),
        "help": [opening(f"{command} --help", 2) for command in ("", "fit", "ask", "draw", "convert")],
        "unknown command": run("fti"),
        "unknown flag": run("fit ogre --celing 4"),
    }


def fit():
    return {
        "plain": run("fit dwarf --width 16in"),
        "why": run("fit human --height 6 --armor 'full plate' --weapon greatsword --ceiling 4 --why"),
        "squeezing": run("fit large --shape long --fly 60 --width 2m --cramped squeezing"),
        "every flag": run(f"fit {EVERY_TRAIT} --why"),
        "bad": run("fit --size meduim"),
    }


def draw():
    ruling_link = (HERE / "files" / "ruling-link.txt").read_text(encoding="utf-8").strip()
    return {
        "passage": run("draw dwarf --width 16in"),
        "every flag": run(f"draw {EVERY_TRAIT} --output beast.svg", writes="beast.svg"),
        "map": run("draw lair.txt --players -o lair.svg", writes="lair.svg"),
        "ruling link": run(f"draw 'https://example.org/{ruling_link}'"),
        "sketch link": run("draw 'https://example.org/#/sketch/k.4%0A%0Ak:%20kobold'"),
    }


def convert():
    return {
        "scene": run_for_scene("convert lair.txt"),
        "scene by ending": run_for_scene("convert hall.dd2vtt hall.json --furniture", writes="hall.json"),
        "sketch": run("convert hall.dd2vtt --to sketch --rooms 10 --corridors 6ft6in --feet-a-cell 10"),
        "sketch by ending": run("convert lair.txt again.txt", writes="again.txt"),
        "uvtt": run("convert lair.txt --to uvtt"),
        "svg": run("convert hall.dd2vtt --to svg"),
        "csv": run("convert lair.txt cast.csv", writes="cast.csv"),
        "table": run("convert party.csv"),
        "stat block": run("convert stat-block.txt --to csv"),
        "png": run("convert lair.txt lair.png"),
    }


def ask():
    on_a_map = {
        "map": [".....", "..n..", ".^#4."],
        "legend": {"n": {"width": 3, "ceiling": 4}},
        "creatures": [
            {"kind": "human", "name": "Pat", "at": "A1"},
            {"kind": "orc", "name": "Orc", "side": "foes", "at": "E1"},
        ],
        "rules": {"base": "srd35"},
        "who": "Pat",
    }
    newcomers = [{"kind": "halfling", "name": "Human", "at": "C2"}]
    refused = asked({"ask": "judge", **on_a_map, "action": "step", "path": ["B1", "C1"]})["output"][0]
    charge = asked({"ask": "judge", **on_a_map, "action": "charge", "path": ["B1", "C1", "D1"], "target": "Orc"})
    return {
        "fit": asked(
            {"ask": "fit", "creature": "adult red dragon", "width": 10, "ceiling": 8},
            {"ask": "fit", "creature": {"size": "medium", "weapon": "greatsword"}, "width": "10 in"},
            {"ask": "fit", "creature": "ogre", "width": 5, "mode": "swim", "rules": OPTIONS},
        ),
        "distance": asked(
            {"ask": "distance", **on_a_map, "to": "E3"},
            {"ask": "distance", "file": "lair.txt", "creatures": newcomers, "who": "Human", "to": "N2"},
        ),
        "reach": asked({"ask": "reach", **on_a_map}),
        "judge": asked({"ask": "judge", **on_a_map, "action": "move", "path": ["B1", "C1", "D1", "D2"]}),
        # Neither the wording of a refusal nor the answer to a charge is kept.
        "refused": refused | {"reasons": [bool(text) for text in refused["reasons"]]},
        "charge": charge["status"],
        "access": asked({"ask": "access", **on_a_map}),
        "survey": asked({"ask": "survey", "file": "lair.txt"}, {"ask": "survey", "map": [".+.#"]}),
        "bad and then good": asked({"ask": "fit"}, {"ask": "survey", "map": ["."]}),
    }


PARTS = (usage, fit, draw, convert, ask)
