"""The page's own Python, driven without a browser by pressing whatever it shows. `GAMES=200` plays for longer."""

import json
import os
import re
from html import unescape
from random import Random, seed

import pytest

from elbowroom import read_scene, write_scene
from elbowroom.draw.markup import joined
from elbowroom.edit.digging import elbow
from elbowroom.model.squares import Grip, Square
from page.map.actions.building import stroke
from page.masthead import masthead
from page.shell.actions import drag_token, drop_token, lift_token, point_at, show, tap_board
from page.shell.calls import Call
from page.shell.routing import Screen
from page.shell.screens import Tap, definition_of
from page.ui.dialogs import dialog_body
from tests.page.browser import Store, Tab

CONTROL = re.compile(r'<(button|input|select|option)\b([^>]*?)data-do="([\w.]+)" data-args="([^"]*)"')
SCREENS = ("ruling", "plan", "map", "map", "rules", "map")
TYPED = ["", "on", "3", "20", "4'6", "0", "kobold", "large", "long", "prone", "nonsense", "9999"]


def any_control(tab, dice):
    element, attributes, action, written = dice.choice(CONTROL.findall(tab.showing))
    arguments = json.loads(unescape(written))
    if 'type="checkbox"' in attributes:
        arguments.append(dice.random() < 0.5)
    elif element in ("input", "select"):
        arguments.append(dice.choice(TYPED))
    return Call(action, arguments)


def any_square(tab, dice):
    if tab.overlay.get("target") and dice.random() < 0.5:
        return Square(*tab.overlay["target"])
    if (painted := tab.overlay.get("range")) and painted["cells"] and dice.random() < 0.7:
        return Square(*dice.choice(painted["cells"])[:2])
    anywhere = dice.randrange(22), dice.randrange(20)
    return Square(*dice.choice([anywhere, *(token["squares"][0] for token in tab.tokens)]))


def any_call(tab, dice, screen):
    if more := tab.effects("Continue"):
        return Call(*more[0]["call"])
    if tab.update["screen"] != screen and dice.random() < 0.2:
        return show.call(Screen(screen))
    if tab.update["board"] and not tab.update["dialog"]:
        pen = tab.overlay.get("pen")
        if pen and pen["kind"] and dice.random() < 0.4:
            return stroke.call(elbow(*(Square(dice.randrange(-2, 24), dice.randrange(-2, 22)) for _ in range(2))))
        if tab.overlay.get("draggable") and tab.tokens and dice.random() < 0.15:
            held = next((one for one in tab.tokens if one["id"] == tab.overlay["selected"]), dice.choice(tab.tokens))
            grip = Grip(Square(*dice.choice(held["squares"])), any_square(tab, dice))
            tab.do(lift_token.call(grip.start))
            tab.do(drag_token.call(grip))
            return drop_token.call(grip)
        if dice.random() < (0.3 if pen else 0.6):
            square = any_square(tab, dice)
            return point_at.call(square) if dice.random() < 0.1 else tap_board.call(Tap(*square))
    return any_control(tab, dice)


def assert_that_drawing_again_changes_nothing(tab):
    page = tab.app.showing
    screen = definition_of(page.screen, for_players=page.for_players)

    def snapshot():
        return [page.history, repr([vars(page) | {"history": None}, *map(vars, page.states.values())])]

    before = snapshot()
    drawn = {"rule-set": masthead(page), "dialog-body": dialog_body(page)} | screen.regions(page)
    assert {name: joined(content) for name, content in drawn.items()}.items() <= tab.regions.items()
    if screen.board:
        screen.board.view(page)
    assert snapshot() == before


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize("game", range(int(os.environ.get("GAMES", "6"))))
def test_random_taps_never_break_the_page_or_the_scene(game):
    seed(game)
    dice, screen = Random(game), SCREENS[game % len(SCREENS)]
    tab = Tab(Store(), screen)
    for count in range(250):
        tab.do(any_call(tab, dice, screen))
        if count % 5 == 0:
            assert_that_drawing_again_changes_nothing(tab)
    assert read_scene(write_scene(tab.scene)) == tab.scene
