"""`make test-gestures`: a restless finger in a real browser, in two tabs."""

import os
import re
from contextlib import suppress
from random import Random

import pytest

from e2e.conftest import watched
from e2e.site import PHONE, TABLET, Table
from elbowroom import read_scene, write_scene
from elbowroom.geometry.poses import pose_of

GAMES, GESTURES = int(os.environ.get("GAMES", "4")), 250
SIZES = (TABLET["viewport"], PHONE["viewport"], {"width": 768, "height": 1024})
KEYS = ("Escape", "Control+z", "Control+Shift+z", "Enter", "ArrowLeft", "ArrowDown", "n", "e", "Tab", "+", "-")
TYPED = ("", "3", "20", "99", "-1", "2 ft 6", "kobold", "<b>&", "A1")
# The middle of each control that a finger could touch now. Links that leave the app are left alone.
CONTROLS = """(selector) => [...document.querySelectorAll(selector)].flatMap((one) => {
    const { left, top, width, height } = one.getBoundingClientRect(), x = left + width / 2, y = top + height / 2;
    const isInReach = width && !one.disabled && one.contains(document.elementFromPoint(x, y));
    return isInReach ? [{ x, y, name: (one.ariaLabel || one.innerText || one.id).slice(0, 40) }] : [];
})"""


class Finger:
    def __init__(self, table, chance):
        self.table, self.page, self.chance, self.done = table, table.page, chance, []

    def touch(self, selector):
        controls = self.page.evaluate(CONTROLS, selector)
        if controls:
            control = self.chance.choice(controls)
            self.done.append(control["name"])
            self.page.touchscreen.tap(control["x"], control["y"])
        return bool(controls)

    def on_the_board(self):
        box = self.page.locator("#board").bounding_box()
        return box and tuple(box[at] + self.chance.random() * box[by] for at, by in (("x", "width"), ("y", "height")))

    def press(self):
        self.touch("main button, main summary, main [type=checkbox], dialog button, dialog summary")

    def press_in_the_panel(self):
        if not self.touch("#panel button, #panel summary, #strip button"):
            self.press()

    def navigate(self):
        self.touch(self.chance.choice(('a[href^="#/"], header button', 'nav a[href="#/map"]')))

    def type(self):
        if self.touch("input[type=text], input[type=search], input:not([type]), textarea"):
            self.page.keyboard.press("Control+a")
            self.page.keyboard.insert_text(self.chance.choice(TYPED))

    def key(self):
        self.page.keyboard.press(self.chance.choice(KEYS))

    def tap(self):
        if at := self.on_the_board():
            for _ in range(self.chance.choice((1, 1, 2))):
                self.page.touchscreen.tap(*at)

    def drag(self):
        if self.on_the_board():
            fingers = range(self.chance.choice((1, 1, 1, 2)))
            self.table.drag(*((self.on_the_board(), self.on_the_board()) for _ in fingers), steps=3)

    def drag_a_token(self):
        """It finds one as the keyboard does."""
        board = self.page.locator("#board")
        if board.is_visible() and not self.page.locator("dialog[open]").count():
            board.press("n")
            if square := re.search(r"\b[A-Z]{1,2}\d+\b", self.page.inner_text("#spoken")):
                with suppress(AssertionError):  # It is out of view.
                    x, y = self.table.point(square[0])
                    end = x + self.chance.uniform(-90, 90), y + self.chance.uniform(-90, 90)
                    self.table.drag(((x, y), end), steps=3)

    def turn_the_tablet(self):
        self.page.set_viewport_size(self.chance.choice(SIZES))

    def reload(self):
        self.table.reload()


WEIGHTS = {
    Finger.press: 25,
    Finger.press_in_the_panel: 20,
    Finger.tap: 18,
    Finger.drag_a_token: 12,
    Finger.key: 9,
    Finger.drag: 5,
    Finger.navigate: 5,
    Finger.type: 4,
    Finger.turn_the_tablet: 1.2,
    Finger.reload: 0.8,
}


def check_the_scene(table):
    table.reload()
    if table.page.get_by_role("button", name="Game master").count():
        table.press("Game master")
        table.press("Show every secret")
    table.go("Map")
    scene = table.scene()
    assert read_scene(write_scene(scene)) == scene
    for creature in scene.creatures:
        if creature.at and not creature.burrowing:
            assert all(map(scene.grid.terrain, pose_of(scene.grid, creature).squares)), creature.name


@pytest.mark.parametrize("seed", range(GAMES))
def test_nothing_throws_and_the_scene_stays_sound(context, url, seed):
    chance, pages = Random(seed), (context.new_page(), context.new_page())
    context.add_init_script("window.print = window.open = () => null")
    with watched(pages[0], url), watched(pages[1], url):
        fingers = [Finger(Table(page, f"{url}#/map"), chance) for page in pages]
        for gesture in chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=GESTURES):
            if chance.random() < 0.04:
                fingers.reverse()
            fingers[0].page.bring_to_front()
            gesture(fingers[0])
            print(gesture.__name__, *fingers[0].done)
            fingers[0].done.clear()
        check_the_scene(fingers[0].table)
