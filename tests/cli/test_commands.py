import io
import json
from pathlib import Path

import pytest

from elbowroom.cli import ask
from elbowroom.cli.main import main

HERE = Path(__file__).parent


def asked(*questions):
    out = io.StringIO()
    lines = [question if isinstance(question, bytes) else json.dumps(question).encode() for question in questions]
    return ask.run(lines, out), [json.loads(line) for line in out.getvalue().splitlines()]


def test_a_question_can_name_a_file_and_add_creatures_to_it():
    file = str(HERE.parent / "files" / "cellar.json")
    walker = {"name": "pat", "kind": "human", "at": "A1"}
    assert asked(
        {"ask": "survey", "file": file},
        {"ask": "distance", "file": file, "creatures": [walker], "who": "Pat", "to": "c3"},
    ) == (0, [{"columns": 18, "rows": 9, "open": 82, "doors": 2}, {"feet": 15}])


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (b"{oops", "not valid JSON"),
        (b"\xff", "not UTF-8"),
        ([], "expected an object"),
        ({"ask": "fitt"}, "did you mean fit?"),
        ({"ask": "fit"}, "creature: this is required"),
        (
            {"ask": "fit", "creature": {"size": "meduim"}},
            'creature.size: "meduim" is not a size: did you mean medium?',
        ),
        ({"ask": "fit", "creature": {"size": "small", "weapon": "longswrod"}}, "did you mean longsword?"),
        ({"ask": "fit", "creature": "kobold", "celing": 3}, "did you mean ceiling?"),
        ({"ask": "fit", "creature": "kobold", "width": -1}, "width: a length cannot be negative"),
        ({"ask": "fit", "creature": "kobold", "rules": {"base": "srd"}}, "rules.base"),
        ({"ask": "survey"}, "either a map"),
        ({"ask": "survey", "file": "no-such-file"}, "file: cannot read"),
        (
            {"ask": "reach", "map": ["."], "creatures": [{"size": "small", "at": "C9"}], "who": "x"},
            "off the map",
        ),
        ({"ask": "reach", "map": ["."], "who": "x"}, "who: "),
    ],
)
def test_a_bad_question_gets_an_error_and_the_next_is_still_answered(question, words):
    status, (bad, good) = asked(question, b"\r\n", {"ask": "survey", "map": [".#"]})
    assert (status, good["open"]) == (1, 1)
    assert words in bad["error"]


def test_fit_gives_a_person_the_verdict_the_figures_and_the_margins(capsys):
    command = "fit human --height 6 --armor plate --weapon greatsword --weapon dagger --ceiling 48in --why"
    assert main(command.split()) == 0
    report = capsys.readouterr().out
    assert "Low ceiling: 10 ft a move, no Dex to AC, greatsword unusable, dagger fine." in report
    assert "−10  heavy armor [Armor and load]" in report
    assert "24 in higher: open" in report


def test_fit_names_a_bad_field(capsys):
    assert main(["fit", "meduim"]) == 1
    assert "did you mean medium?" in capsys.readouterr().err
    assert main(["fit", "--size", "meduim"]) == 1
    assert capsys.readouterr().err == 'elbowroom: size: "meduim" is not a size: did you mean medium?\n'


@pytest.mark.parametrize(("command", "words"), [("fti", "did you mean fit?"), ("fit ogre --celing 4", "--ceiling?")])
def test_a_mistyped_command_or_option_gets_the_nearest(command, words, capsys):
    with pytest.raises(SystemExit):
        main(command.split())
    assert words in capsys.readouterr().err
