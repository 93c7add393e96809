"""The map's toolbar, and undo."""

from elbowroom.draw.markup import Content, tag
from page import downloads, map_actions, picker
from page.actions import Action, action, open_dialog
from page.controls import button, icon, segments
from page.edit_actions import choose_mode
from page.state import Notice, State


@action
def undo(state: State, _: str, __: str) -> None:
    if state.history.past and not state.arrival:
        state.notice = Notice(f"Undone: {state.history.past[-1].change}")
        state.travel(state.history.undone())


@action
def redo(state: State, _: str, __: str) -> None:
    if state.history.future and not state.arrival:
        state.notice = Notice(f"Redone: {state.history.future[-1].change}")
        state.travel(state.history.redone())


def tool(picture: str, label: str, does: Action, argument: str = "", on: bool = True, spare: bool = False) -> Content:
    """A spare one is left out on a phone, which has it elsewhere."""
    style = "quiet tool" + " spare" * spare
    return button((icon(picture), tag("span", label)), does, argument, style, disabled=not on, id=f"tool-{picture}")


SCENES = tool("library", "Scenes", open_dialog, "scenes")


def undo_tool(state: State) -> Content:
    return tool("undo", "Undo", undo, on=bool(state.history.past))


def toolbar(state: State) -> Content:
    if state.arrival:
        return tag("p", "Preview", class_="previewing")
    playing = not state.building
    return (
        segments("Mode", {"play": "Play", "edit": "Edit"}, "play" if playing else "edit", choose_mode),
        undo_tool(state),
        tool("redo", "Redo", redo, on=bool(state.history.future)),
        playing and (tool("round", "Next round", map_actions.next_round), tool("log", "Log", open_dialog, "log")),
        tool("user-plus", "Add", picker.open_picker, picker.THE_MAP),
        tool("ceiling", "Ceiling", open_dialog, "ceiling", spare=playing),
        SCENES,
        tool("folder-open", "Open", open_dialog, "open", spare=True),
        tool("download", "Save", downloads.save, spare=True),
    )
