"""A second window with no browser. It asks as `web/src/second-window/presenter.ts` does."""

import json

from elbowroom.model.squares import Square


class SecondWindow:
    """`heard` has every message as it was sent, and the rest is the picture that they add up to."""

    def __init__(self, tab):
        self.tab, self.heard, self.board = tab, [], {}
        self.catch_up(whole=True)

    def catch_up(self, *dragged, whole=False):
        """`dragged` names where a drag began and where it is."""
        grip = [Square.named(name) for name in dragged] or None
        while True:
            answer = json.loads(self.tab.app.broadcast(json.dumps([whole, False, grip])))
            if showing := answer["showing"]:
                self.heard.append(json.dumps(showing))
                self.board |= showing.get("board", {})
                self.turn, self.paused = showing["turn"], showing["paused"]
            if not answer["has_more"]:
                return self
            whole = False

    @property
    def overlay(self):
        return self.board["overlay"]
