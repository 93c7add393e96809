"""The page's own Python, driven without a browser by pressing whatever it shows."""

import json
import re
from html import unescape
from random import Random, seed

import pytest

from elbowroom import read_scene, write_scene
from page.app import App

CONTROL = re.compile(r'<(button|input|select)\b[^>]*?data-do="(\w+)"(?: data-arg="([^"]*)")?')
TYPED = ["", "on", "3", "20", "4'6", "0", "kobold", "large", "long", "prone", "nonsense", "9999"]


@pytest.mark.parametrize("game", range(6))
def test_random_taps_never_break_the_page_or_the_scene(game):
    seed(game)
    dice, app, regions = Random(game), App(), {}
    view = json.loads(app.handle("show", "map" if game else "ruling", ""))
    for _ in range(250):
        regions |= view["regions"]
        shown = ["dialog-body"] if view["dialog"] else ["tools", "panel"] if "pieces" in view else ["passage", "cards"]
        pieces = view.get("pieces")
        if pieces and not view["dialog"] and dice.random() < 0.6:
            squares = [token["squares"][0] for token in pieces["tokens"]] + [[dice.randrange(22), dice.randrange(20)]]
            squares = (pieces["range"] or {}).get("cells") or squares if dice.random() < 0.7 else squares
            square = pieces["target"] if pieces["target"] and dice.random() < 0.5 else dice.choice(squares)
            call = "tap", f"{square[0]} {square[1]}", ""
        else:
            kind, action, argument = dice.choice(CONTROL.findall("".join(regions[name] for name in shown)))
            call = action, unescape(argument), dice.choice(TYPED) * (kind != "button")
            if kind == "select" and action == "set_question":
                continue
        view = json.loads(app.handle(*call))
    assert read_scene(write_scene(app.state.scene)) == app.state.scene
