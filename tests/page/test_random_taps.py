"""The page's own Python, driven without a browser by pressing whatever it shows. `GAMES=60` plays longer games."""

import json
import os
import re
from collections import Counter
from html import unescape
from random import Random, seed

import pytest

from elbowroom import write_scene
from elbowroom.draw.markup import joined
from elbowroom.edit.digging import elbow
from elbowroom.model.squares import Grip, Square
from page.map.actions.building import stroke
from page.map.actions.scene import redo, undo
from page.masthead import masthead
from page.players.actions import turn_round
from page.shell.actions import drag_token, drop_token, lift_token, point_at, show, tap_board
from page.shell.calls import Call
from page.shell.routing import Screen
from page.shell.screens import Tap, definition_of
from page.ui.dialogs import dialog_body
from tests.page.browser import Store, Tab
from tests.page.second_window import SecondWindow
from tests.play.games import Game, assert_that_it_is_sound

CONTROL = re.compile(r'<(button|input|select|option|textarea)\b([^>]*?)data-do="([\w.]+)" data-args="([^"]*)"')
SCREENS = ("ruling", "plan", "map", "players", "rules", "map", "map")
TYPED = ["", "on", "3", "20", "4'6", "0", "kobold", "large", "long", "prone", "nonsense", "9999"]
PASTED = ["F.+.k\n.....\n\nF: human\nk: kobold", "name,size,speed\nAda,small,20", "nonsense"]
GAMES = int(os.environ.get("GAMES", "0"))


def any_control(tab, dice, done):
    """Actions that have been seldom done are likelier, so that a long game gets to all of them."""
    controls = CONTROL.findall(tab.showing)
    alike = Counter(action for _, _, action, _ in controls)
    weights = [1 / (alike[action] * (1 + done[action])) for _, _, action, _ in controls]
    ((element, attributes, action, written),) = dice.choices(controls, weights)
    arguments = json.loads(unescape(written))
    if 'type="checkbox"' in attributes:
        arguments.append(dice.random() < 0.5)
    elif element in ("input", "select", "textarea"):
        arguments.append(dice.choice(PASTED if element == "textarea" else TYPED))
    return Call(action, arguments)


def any_square(tab, dice):
    if tab.overlay.get("target") and dice.random() < 0.5:
        return Square(*tab.overlay["target"])
    if (painted := tab.overlay.get("range")) and painted["cells"] and dice.random() < 0.7:
        return Square(*dice.choice(painted["cells"])[:2])
    grid = tab.scene.grid
    anywhere = dice.randrange(grid.column_count + 1), dice.randrange(grid.row_count + 1)
    return Square(*dice.choice([anywhere, *(token["squares"][0] for token in tab.tokens)]))


def any_call(tab, dice, screen, done):
    if more := tab.effects("Continue"):
        return Call(*more[0]["call"])
    if screen != ("players" if tab.update["for_players"] else tab.update["screen"]) and dice.random() < 0.2:
        if screen == "players":
            return turn_round.call() if tab.update["screen"] == "map" else show.call(Screen.MAP)
        return show.call(Screen(screen))
    if tab.update["screen"] == "map" and dice.random() < 0.03:
        return dice.choice([undo, undo, redo]).call()
    has_a_new_control = any(not done[action] for _, _, action, _ in CONTROL.findall(tab.showing))
    if tab.update["board"] and not tab.update["dialog"] and dice.random() < (0.6 if has_a_new_control else 1):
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
    return any_control(tab, dice, done)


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


def play(game, taps, done):
    """Two games in three open on a random one in progress. The tab is reloaded at times, and a second is opened."""
    seed(game)
    dice, screen, store = Random(game), SCREENS[game % len(SCREENS)], Store()
    address = "map" if screen == "players" else screen
    tab, other, window = Tab(store, address), None, None
    if game % 3 != 1:
        tab.open(write_scene(Game(game).after(12)))
    for count in range(taps):
        before, luck = tab.scene, dice.random()
        if luck < 0.01:
            tab, window = Tab(store, tab.update["screen"]), None
            done["reload"] += 1
            assert other or tab.scene == before
        elif luck < 0.02 and count > taps / 2:
            tab, other, window = other or Tab(store, address), tab, None
            tab.hear_news()
            done["second tab"] += 1
        else:
            tab.do(call := any_call(tab, dice, screen, done))
            done[call.action] += 1
        if tab.scene is not before:
            assert_that_it_is_sound(tab.scene)
        if count % 5 == 0:
            assert_that_drawing_again_changes_nothing(tab)
            window = window.catch_up() if window else SecondWindow(tab)


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize("game", range(GAMES or 6))
def test_random_taps_never_break_the_page_or_the_scene(game):
    play(game, 400 if GAMES else 120, Counter())
