"""One turn of the page's loop: an action changes the state, and the state gives the view."""

import json
import traceback
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Grid
from page import board, files, library_dialogs, map_panel, picker, place, rules_screen, ruling_screen, scene_dialogs
from page.actions import ACTIONS, action, open_dialog
from page.controls import icon_button
from page.creature_import import findings_form
from page.import_actions import cancel_import
from page.library import PLACE
from page.masthead import full_link_form, masthead
from page.planning import screen as plan_screen
from page.share_dialog import share_form
from page.state import Notice, State
from page.toolbar import toolbar

_DIALOGS: dict[str, tuple[str, Callable[[State], Content]]] = {
    "picker": ("Pick a creature", picker.picker),
    "open": ("Open a map or creatures", files.open_form),
    "ceiling": ("Ceiling of the whole map", scene_dialogs.ceiling_form),
    "rules": ("Rule set", rules_screen.options_form),
    "log": ("Log, newest first", scene_dialogs.log),
    "findings": ("Creatures found", findings_form),
    "share": ("Share", share_form),
    "full link": ("Open in full", full_link_form),
    "scenes": ("Scenes", library_dialogs.scenes),
    "scene": ("Scene", library_dialogs.one_scene),
    "trash": ("Empty the trash?", library_dialogs.confirm_emptying),
}


@action
def show(state: State, screen: str, _: str) -> None:
    state.screen, state.dialog = screen, ""
    if screen == "plan" and state.arrival:
        cancel_import(state, "", "")


class App:
    def __init__(self) -> None:
        self.state = State()
        self._shown: dict[str, str] = {}
        self._drawn: Grid | None = None
        self._place = place.mark_of(self.state)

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
            state.dialog, state.fetch, state.arrival, self._shown, self._drawn = "", None, None, {}, None
            view = self._view() | {"fault": True}
        return json.dumps(view | self._writes())

    def _act(self, name: str, argument: str, value: str | bytes) -> None:
        state = self.state
        state.notice = state.download = state.fetch = state.errand = state.paper = None
        state.spoken = ""
        try:
            if isinstance(value, bytes):
                picture, _, file = argument.partition(" ")
                files.open_content(state, file, value, picture)
            else:
                ACTIONS[name](state, argument, value)
        except InputError as error:
            state.notice = Notice(capitalized(str(error)) + "." * (str(error)[-1] not in ".?"), bad=True)

    def _writes(self) -> dict[str, Any]:
        state, library = self.state, self.state.library
        library.autosave(state.scene)
        if library.loaded and self._place != (mark := place.mark_of(state)):
            self._place = mark
            library.put(PLACE, place.write_place(state))
        backdrop = state.scene.grid.backdrop
        writes = {"picture": backdrop and backdrop.id, "puts": library.puts, "deletes": library.deletes}
        library.puts, library.deletes = [], []
        return writes

    def _view(self) -> dict[str, Any]:
        state = self.state
        view: dict[str, Any] = {
            "screen": state.screen,
            "dialog": bool(state.dialog),
            "notice": state.notice and asdict(state.notice),
            "spoken": state.spoken,
            "download": state.download,
            "fetch": state.fetch,
        }
        regions = {"rule-set": masthead(state), "dialog-body": _dialog(state), "paper": state.paper}
        if state.screen == "ruling":
            regions |= {"passage": ruling_screen.passage_form(state), "cards": ruling_screen.cards(state)}
        elif state.screen == "rules":
            regions |= {
                "options": (tag("h2", "Rule set"), rules_screen.options_form(state, "screen")),
                "book": rules_screen.book(),
            }
        else:
            planning = state.screen == "plan"
            regions |= (
                plan_screen.regions(state)
                if planning
                else {"tools": toolbar(state), "panel": map_panel.panel(state), "desk": None}
            )
            view |= {
                "pieces": plan_screen.pieces(state) if planning else board.pieces_picture(state),
                "scene": state.scenes_opened,
            }
            if self._drawn is not state.shown.grid:
                self._drawn = state.shown.grid
                view["terrain"] = board.terrain_picture(self._drawn)
        html = {name: joined(content) for name, content in regions.items()}
        # After a refusal a control may show what was refused, so everything is put right.
        refused = state.notice and state.notice.bad
        view["regions"] = {name: text for name, text in html.items() if refused or self._shown.get(name) != text}
        self._shown |= html
        view["errand"] = state.errand
        return view


def _dialog(state: State) -> Content:
    if not state.dialog:
        return None
    title, form = _DIALOGS[state.dialog]
    heading = tag("h2", title, id="dialog-title"), icon_button("x", "Close", open_dialog)
    return tag("div", heading, class_="heading"), form(state)
