"""The page's own Python, driven without a browser by pressing whatever it shows. `GAMES=200` plays for longer."""

import os
import re
from html import unescape
from random import Random, seed

import pytest

from elbowroom import read_scene, write_scene
from elbowroom.edit.digging import elbow
from elbowroom.model.squares import Square
from tests.page.browser import Store, Tab

CONTROL = re.compile(r'<(button|input|select)\b[^>]*?data-do="(\w+)"(?: data-arg="([^"]*)")?')
SCREENS = ("ruling", "plan", "map", "map", "rules", "map")
TYPED = ["", "on", "3", "20", "4'6", "0", "kobold", "large", "long", "prone", "nonsense", "9999"]


@pytest.mark.parametrize("game", range(int(os.environ.get("GAMES", "6"))))
def test_random_taps_never_break_the_page_or_the_scene(game):
    seed(game)
    dice, screen, tokens = Random(game), SCREENS[game % len(SCREENS)], []
    tab = Tab(Store(), screen)
    regions, view = tab.regions, tab.do("show", screen)
    for _ in range(250):
        shown = (
            ["dialog-body"]
            if view["dialog"]
            else ["rule-set", "tools", "panel", "desk"]
            if "pieces" in view
            else ["rule-set", "options"]
            if view["screen"] == "rules"
            else ["rule-set", "passage", "cards"]
        )
        pieces = view.get("pieces")
        tokens = pieces.get("tokens", tokens) if pieces else tokens
        if view["errand"] and view["errand"][0] == "go on":
            call = view["errand"][1], "", ""
        elif view["screen"] != screen and dice.random() < 0.2:
            call = "show", screen, ""
        elif pieces and pieces["pen"] and pieces["pen"]["kind"] and not view["dialog"] and dice.random() < 0.4:
            ends = (Square(dice.randrange(-2, 24), dice.randrange(-2, 22)) for _ in range(2))
            call = "stroke", " ".join(f"{x} {y}" for x, y in elbow(*ends)), ""
        elif pieces and not view["dialog"] and dice.random() < (0.3 if pieces["pen"] else 0.6):
            squares = [token["squares"][0] for token in tokens] + [[dice.randrange(22), dice.randrange(20)]]
            squares = (pieces["range"] or {}).get("cells") or squares if dice.random() < 0.7 else squares
            square = pieces["target"] if pieces["target"] and dice.random() < 0.5 else dice.choice(squares)
            call = dice.choice(["tap"] * 9 + ["point"]), f"{square[0]} {square[1]}", ""
        else:
            kind, action, argument = dice.choice(CONTROL.findall("".join(regions[name] for name in shown)))
            call = action, unescape(argument), dice.choice(TYPED) * (kind != "button")
        view = tab.do(*call)
    assert read_scene(write_scene(tab.state.scene)) == tab.state.scene
