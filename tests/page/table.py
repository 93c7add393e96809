"""The page with no browser, driven as a game master's finger would. It mirrors `Table` in `e2e/site.py`."""

import json

from elbowroom.edit.digging import elbow
from elbowroom.model.squares import Grip, Square
from page.imports.actions.opening import open_file
from page.map.actions.building import stroke
from page.shell.actions import drag_token, drop_token, lift_token, show, tap_board
from page.shell.calls import Call
from page.shell.routing import Screen
from page.shell.screens import Tap
from tests.page.browser import Tab
from tests.page.html_tree import parsed

SCREENS = {"Ask": Screen.RULING, "Tactics": Screen.PLAN}
"""Those whose names in the masthead are not their addresses."""


def call_of(control, *value):
    """What `web/src/controls.ts` sends for it."""
    return Call(control.attributes["data-do"], [*json.loads(control.attributes["data-args"]), *value])


class Table(Tab):
    """It finishes long work before it returns, and counts the user's `gestures`."""

    gestures = 0

    def region(self, name):
        return parsed(self.regions[name])

    @property
    def panel(self):
        return self.region("panel")

    @property
    def dialog(self):
        assert self.update["dialog"]
        return self.region("dialog-body")

    @property
    def verdict(self):
        return self.panel.one(".verdict").text

    @property
    def heading(self):
        return self.panel.one("h2").text

    @property
    def in_reach(self):
        """All that can be tapped."""
        return parsed(self.showing)

    def card(self, name):
        (card,) = (card for card in self.region("cards").all("article") if card.label == name)
        return card

    def gesture(self, call):
        self.gestures += 1
        self._do_to_the_end(call)

    def _do_to_the_end(self, call):
        self.do(call)
        while more := self.effects("Continue"):
            self.do(Call(*more[0]["call"]))

    def go(self, screen):
        self.gesture(show.call(SCREENS.get(screen) or Screen(screen.lower())))

    def press(self, *names, within=None):
        """Each button of that very name, or else the first whose name has those words. Opening a menu is a tap too."""
        for name in names:
            place = within or self.in_reach
            buttons = place.all("button")
            found = [one for one in buttons if one.label.strip() == name] or [
                one for one in buttons if name in one.label
            ]
            assert found, f"{name} is not among {[one.label for one in buttons]}"
            assert "disabled" not in found[0].attributes
            if any(found[0] in menu.descendants() for menu in place.all(".unfolded")):
                self.gestures += 1
            self.gesture(call_of(found[0]))

    def field(self, name, within=None):
        within = within or self.in_reach
        label = next(label for label in within.all("label") if label.text.startswith(name))
        return next(iter(label.all("input")), None) or next(
            one for one in within.descendants() if one.attributes.get("id") == label.attributes["for"]
        )

    def value(self, name):
        return self.field(name).attributes["value"]

    def fill(self, name, text, within=None):
        self.gesture(call_of(self.field(name, within), text))

    def tick(self, name):
        box = self.field(name)
        self.gesture(call_of(box, "checked" not in box.attributes))

    def choose(self, name, words, within=None):
        select = self.field(name, within)
        option = next(option for option in select.all("option") if option.text == words)
        has_a_call = "data-do" in option.attributes
        self.gesture(call_of(option) if has_a_call else call_of(select, option.attributes["value"]))

    def tap(self, *squares):
        for name in squares:
            self.gesture(tap_board.call(Tap(*Square.named(name))))

    def stroke(self, start, end):
        ends = [Square.named(start), Square.named(end)]
        self.gesture(stroke.call(ends if self.overlay["pen"]["kind"] == "box" else elbow(*ends)))

    def carry(self, start, *squares):
        """Lift the token there and take it over those squares. Returns the last glimpse."""
        self.gesture(lift_token.call(Square.named(start)))
        for name in squares:
            self.do(drag_token.call(Grip(Square.named(start), Square.named(name))))
        return self.update.get("glimpse")

    def drag(self, start, end):
        """Drag a token, which is one gesture. Returns what was glimpsed before the drop."""
        glimpse = self.carry(start, end)
        self._do_to_the_end(drop_token.call(Grip(Square.named(start), Square.named(end))))
        return glimpse

    def open_text(self, text):
        self.press("Open", within=self.region("tools"))
        self.fill("Or paste or type it here", text)
        self.press("Open this text")

    def open_file(self, name, content):
        self.do(open_file.awaiting(name, "").so_far, attachment=content)

    def search(self, text):
        self.gesture(call_of(self.dialog.one("input"), text))

    def pick(self, name):
        self.search(name)
        self.gesture(call_of(self.dialog.all(".choices")[0].all("button")[0]))

    def add(self, name, square):
        self.press("Add", within=self.region("tools"))
        self.pick(name)
        self.tap(square)

    def downloaded(self, button):
        self.press(button)
        (download,) = self.effects("Download")
        return download["text"]
