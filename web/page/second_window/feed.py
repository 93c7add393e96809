"""The messages to the second window."""

from elbowroom.model.squares import Grip
from page.map.state import MapState
from page.map.state.modes import Building, Importing
from page.second_window.state import Mirror
from page.second_window.views import mirrored_board, turn_words
from page.shell import payload
from page.shell.page import Page
from page.shell.routing import Screen
from page.shell.update import Broadcast
from page.ui.board import BoardFeed


class SecondWindowFeed:
    """What the window has. It is sent nothing unless that changes, since even a message would tell of something."""

    def __init__(self) -> None:
        self._mirror: Mirror | None = None
        self._feed = BoardFeed()
        self._whole = payload.Showing(turn=None, paused=False)

    def next(self, page: Page, grip: Grip | None, *, whole: bool) -> Broadcast:
        """What has changed, or the `whole` for a window that has nothing."""
        before = self._whole
        now = self._whole = self._paused() if _is_preparing(page) else self._live(page, grip)
        has_more = bool(not now["paused"] and self._mirror and self._mirror.march and self._mirror.march.work)
        if whole:
            return {"showing": now, "has_more": has_more}
        return {"showing": None if now == before else _changes(before, now), "has_more": has_more}

    def _paused(self) -> payload.Showing:
        """The picture stays as it was, so that a foe can be put down and hidden before it is seen."""
        showing = self._whole.copy()
        showing["paused"] = True
        if "board" in showing:
            showing["board"] = showing["board"].copy()
            showing["board"]["overlay"] = {}
        return showing

    def _live(self, page: Page, grip: Grip | None) -> payload.Showing:
        mirror = self._mirror = self._mirror or Mirror(page.scene)
        mirror.follow(page, grip)
        board = self._feed.changes(mirrored_board(mirror, grip), camera_resets=0)
        if "board" in self._whole:
            board = self._whole["board"] | board
        return {"board": board, "turn": turn_words(mirror), "paused": False}


def _is_preparing(page: Page) -> bool:
    state = MapState.of(page)
    return page.screen is Screen.PLAN or isinstance(state.lasting_mode, Building) or isinstance(state.mode, Importing)


def _changes(before: payload.Showing, now: payload.Showing) -> payload.Showing:
    if "board" not in before or "board" not in now:
        return now
    old, board = before["board"], now["board"].copy()
    if board["terrain"] == old["terrain"]:
        del board["terrain"]
    if board["tokens"] == old["tokens"]:
        del board["tokens"], board["silhouettes"]
    if "fog" in board and board["fog"] == old.get("fog"):
        del board["fog"]
    return {"board": board, "turn": now["turn"], "paused": now["paused"]}
