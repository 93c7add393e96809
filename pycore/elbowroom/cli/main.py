"""The command's entry point."""

import io
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from elbowroom.cli import ask, convert, draw, fit
from elbowroom.model.errors import InputError, quoted, unknown


class _Parser(ArgumentParser):
    """An argument parser whose errors point to --help, and do not print the whole usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\nSee {self.prog} --help.\n")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="elbowroom", description="A referee for movement and cramped spaces.")
    parser.add_argument("--version", action="version", version=f"elbowroom {version('elbowroom')}")
    commands = parser.add_subparsers(dest="command", required=True)
    fit_parser = commands.add_parser("fit", help="rule on a creature in a passage", allow_abbrev=False)
    fit.add_arguments(fit_parser)
    fit_parser.add_argument("--why", action="store_true", help="show the arithmetic under each figure")
    draw.add_arguments(commands.add_parser("draw", help="draw a map or a cross-section as SVG", allow_abbrev=False))
    convert.add_arguments(commands.add_parser("convert", help="convert a map or creatures", allow_abbrev=False))
    commands.add_parser("ask", help="answer JSON questions, one a line, from standard input")

    words = list(sys.argv[1:] if argv is None else argv)
    if words and not words[0].startswith("-") and words[0] not in commands.choices:
        parser.error(str(unknown(words[0], "a command", commands.choices)))
    arguments, extra = parser.parse_known_args(words)
    if extra and not extra[0].startswith("-"):
        parser.error(f"{quoted(extra[0])} is left over: put quotes around a value that has spaces")
    if extra:
        options = [word.strip(",") for word in commands.choices[arguments.command].format_help().split()]
        parser.error(str(unknown(extra[0], "an option", (word for word in options if word.startswith("--")))))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        if arguments.command == "ask":
            return ask.run(sys.stdin.buffer, sys.stdout)
        return {"fit": fit.run, "draw": draw.run, "convert": convert.run}[arguments.command](arguments)
    except InputError as error:
        print(f"elbowroom: {error}", file=sys.stderr)
        return 1
    except (BrokenPipeError, KeyboardInterrupt):
        return 1
