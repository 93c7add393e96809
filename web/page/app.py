"""One turn of the page's loop: an action changes the state, and the state gives the view."""

import json
import traceback
from dataclasses import asdict
from importlib import import_module
from typing import Any

from elbowroom.draw.markup import joined
from elbowroom.explain.verdict import capitalized
from elbowroom.model.errors import InputError
from page import place
from page.actions import ACTIONS, action
from page.library import PLACE
from page.masthead import masthead
from page.state import Notice, State

_SCREENS = {
    "ruling": "ruling_screen",
    "rules": "rules_screen",
    "map": "map_screen",
    "plan": "planning.screen",
    "broken": "broken_link",
}
"""Each has `regions`, and one with a board has `pieces`. Only the one that is showing need have been imported."""
_MODULES = (
    "resuming",
    "keeping",
    "links",
    "ruling_screen",
    "intent",
    "board",
    "edit_panel",
    "map_screen",
    "share_dialog",
    "dialogs",
    "planning.screen",
)
"""Between them they have every action. They are in order of need."""


@action
def show(state: State, screen: str, _: str) -> None:
    state.screen, state.dialog, state.link_problem = screen, "", ""
    if screen == "plan" and state.arrival:
        state.drop_arrival()


class App:
    def __init__(self) -> None:
        self.state = State()
        self._shown: dict[str, str] = {}
        self._drawn: dict[str, object] = {}
        self._place = place.mark_of(self.state)
        self._unimported = list(_MODULES)

    def import_next(self) -> bool:
        """False once there is nothing left. The page calls this while it is idle."""
        return bool(self._unimported and import_module(f"page.{self._unimported.pop(0)}"))

    def handle(self, name: str, argument: str, value: str | bytes) -> str:
        """Returns the JSON of `View` in `web/src/view.ts`, holding only the parts that changed."""
        state, before = self.state, self.state.history
        opened = state.scenes_opened, state.library.scene_id, state.library.stored
        try:
            self._act(name, argument, value)
            view = self._view()
        except Exception:
            # A fault of ours must cost no more than the action that met it.
            traceback.print_exc()
            state.scenes_opened, state.library.scene_id, state.library.stored = opened
            state.travel(before)
            state.select(None)
            state.screen = "map" if state.screen == "plan" else state.screen
            if state.embedded and name in ("open_link", "reset"):
                state.screen, state.link_problem = "broken", "Elbowroom met a fault of its own in opening it"
            state.dialog, state.fetch, state.arrival, self._shown, self._drawn = "", [], None, {}, {}
            view = self._view() | {"fault": True}
        return json.dumps(view | self._writes())

    def settle(self, ticket: int, committed: bool) -> str:
        """Hear how a transaction ended. Returns the JSON of `Settled` in `web/src/saving.ts`."""
        library = self.state.library
        library.records.settle(ticket, committed)
        return json.dumps({"transactions": self._transactions(), "behind": library.records.is_behind})

    def _act(self, name: str, argument: str, value: str | bytes) -> None:
        state = self.state
        state.notice = state.download = state.errand = state.paper = None
        state.spoken, state.fetch = "", []
        try:
            if isinstance(value, bytes):
                picture, _, file = argument.partition(" ")
                import_module("page.files").open_content(state, file, value, picture)
            else:
                while name not in ACTIONS and self.import_next():
                    pass
                ACTIONS[name](state, argument, value)
        except InputError as error:
            state.notice = Notice(capitalized(str(error)) + "." * (str(error)[-1] not in ".?"), bad=True)

    def _writes(self) -> dict[str, Any]:
        state, library = self.state, self.state.library
        library.autosave(state.scene)
        if library.loaded and self._place != (mark := place.mark_of(state)):
            self._place = mark
            library.note(PLACE, place.write_place(state))
        return {"transactions": self._transactions()}

    def _transactions(self) -> list[dict[str, Any]]:
        return [asdict(transaction) for transaction in self.state.library.transactions()]

    def _view(self) -> dict[str, Any]:
        state, screen = self.state, import_module(f"page.{_SCREENS[self.state.screen]}")
        dialog = import_module("page.dialogs").dialog(state) if state.dialog else None
        regions = {"rule-set": masthead(state), "dialog-body": dialog, "paper": state.paper} | screen.regions(state)
        html = {name: joined(content) for name, content in regions.items()}
        # After a refusal a control may show what was refused, so everything is put right.
        refused = state.notice and state.notice.bad
        view = {
            "screen": state.screen,
            "regions": {name: text for name, text in html.items() if refused or self._shown.get(name) != text},
            "dialog": bool(state.dialog),
            "notice": state.notice and asdict(state.notice),
            "spoken": state.spoken,
            "download": state.download,
            "fetch": state.fetch,
            "errand": state.errand,
        }
        self._shown |= html
        return view | self._board(screen.pieces(state)) if hasattr(screen, "pieces") else view

    def _board(self, pieces: dict[str, Any]) -> dict[str, Any]:
        """The terrain and the tokens are left out while they stay the same."""
        state, board = self.state, import_module("page.board")
        grid, tokens = state.shown.grid, pieces["tokens"]
        view = {"pieces": pieces, "scene": state.scenes_opened}
        if self._drawn.get("grid") is not grid:
            view["terrain"] = board.terrain_picture(grid)
        if self._drawn.get("tokens") is tokens:
            del pieces["tokens"]
        self._drawn = {"grid": grid, "tokens": tokens}
        return view
