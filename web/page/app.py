"""One turn of the page's loop: an action changes the state, and the state gives the view."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Grid
from page import board, map_actions, map_panel, picker, rules_screen, ruling_screen, scene_dialogs
from page.actions import ACTIONS, Action, action
from page.controls import button, icon, icon_button
from page.scene_dialogs import open_dialog
from page.state import Notice, State

_DIALOGS: dict[str, tuple[str, Callable[[State], Content]]] = {
    "picker": ("Pick a creature", picker.picker),
    "open": ("Open a map", scene_dialogs.open_form),
    "ceiling": ("Ceiling of the whole map", scene_dialogs.ceiling_form),
    "rules": ("Rule set", rules_screen.options_form),
    "log": ("Log, newest first", scene_dialogs.log),
}


@action
def show(state: State, screen: str, _: str) -> None:
    state.screen, state.dialog = screen, ""


@action
def undo(state: State, _: str, __: str) -> None:
    if state.history.past:
        state.notice = Notice(f"Undone: {state.history.past[-1].change}")
        state.travel(state.history.undone())


@action
def redo(state: State, _: str, __: str) -> None:
    if state.history.future:
        state.notice = Notice(f"Redone: {state.history.future[-1].change}")
        state.travel(state.history.redone())


class App:
    def __init__(self) -> None:
        self.state = State()
        self._shown: dict[str, str] = {}
        self._drawn: Grid | None = None

    def handle(self, name: str, argument: str, value: str | bytes) -> str:
        """Returns the JSON of `View` in `web/src/view.ts`, holding only the parts that changed."""
        state = self.state
        state.notice = state.download = None
        try:
            if isinstance(value, bytes):
                scene_dialogs.open_content(state, argument, value)
            else:
                ACTIONS[name](state, argument, value)
        except InputError as error:
            state.notice = Notice(capitalized(str(error)) + "." * (str(error)[-1] not in ".?"), bad=True)
        return json.dumps(self._view())

    def _view(self) -> dict[str, Any]:
        state = self.state
        view: dict[str, Any] = {
            "screen": state.screen,
            "dialog": bool(state.dialog),
            "notice": state.notice and asdict(state.notice),
            "download": state.download,
            "unsaved": state.scene is not state.saved and bool(state.history.past),
        }
        regions = {"rule-set": _rule_set(state), "dialog-body": _dialog(state)}
        if state.screen == "ruling":
            regions |= {"passage": ruling_screen.passage_form(state), "cards": ruling_screen.cards(state)}
        elif state.screen == "rules":
            regions |= {"options": rules_screen.options_form(state, "screen"), "book": rules_screen.book()}
        else:
            regions |= {"tools": _tools(state), "panel": map_panel.panel(state)}
            view |= {"pieces": board.pieces_picture(state), "scene": state.scenes_opened}
            if self._drawn is not state.scene.grid:
                self._drawn = state.scene.grid
                view["terrain"] = board.terrain_picture(self._drawn)
        html = {name: joined(content) for name, content in regions.items()}
        # After a refusal a control may show what was refused, so everything is put right.
        refused = state.notice and state.notice.bad
        view["regions"] = {name: text for name, text in html.items() if refused or self._shown.get(name) != text}
        self._shown |= html
        return view


def _rule_set(state: State) -> Content:
    name = rules_screen.rules_name(state.scene.options)
    return button((icon("scale"), tag("span", name)), open_dialog, "rules", "quiet", aria_label=f"Rule set: {name}")


def _dialog(state: State) -> Content:
    if not state.dialog:
        return None
    title, form = _DIALOGS[state.dialog]
    return tag("header", tag("h2", title, id="dialog-title"), icon_button("x", "Close", open_dialog)), form(state)


def _tools(state: State) -> Content:
    def tool(picture: str, label: str, does: Action, argument: str = "", enabled: bool = True) -> Content:
        return button((icon(picture), tag("span", label)), does, argument, "quiet tool", disabled=not enabled)

    return (
        tool("undo", "Undo", undo, enabled=bool(state.history.past)),
        tool("redo", "Redo", redo, enabled=bool(state.history.future)),
        tool("round", "Next round", map_actions.next_round),
        tool("log", "Log", open_dialog, "log"),
        tool("user-plus", "Add", picker.open_picker, picker.THE_MAP),
        tool("ceiling", "Ceiling", open_dialog, "ceiling"),
        tool("folder-open", "Open", open_dialog, "open"),
        tool("download", "Save", scene_dialogs.save),
    )
