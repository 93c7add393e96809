"""The map's toolbar."""

from elbowroom.draw.markup import Content, tag
from page.cast.actions.picking import pick_for_map
from page.library.actions.scenes import download_scene
from page.map.actions.areas import toggle_areas
from page.map.actions.rounds import next_round
from page.map.actions.scene import redo, undo
from page.map.actions.selecting import choose_mode
from page.map.state import MapState
from page.map.state.modes import Building, Importing
from page.shell.actions import open_dialog
from page.shell.calls import Call
from page.shell.page import Page
from page.shell.routing import Dialog
from page.ui.controls import button, icon, segments


def _tool(picture: str, label: str, call: Call, *, enabled: bool = True, spare: bool = False) -> Content:
    """A spare one is left out on a phone, which has it elsewhere."""
    style = "quiet tool spare" if spare else "quiet tool"
    return button((icon(picture), tag("span", label)), call, style, disabled=not enabled, id=f"tool-{picture}")


def scenes_tool() -> Content:
    return _tool("library", "Scenes", open_dialog.call(Dialog.SCENES))


def undo_tool(page: Page) -> Content:
    return _tool("undo", "Undo", undo.call(), enabled=bool(page.history.past))


def toolbar(page: Page) -> Content:
    state = MapState.of(page)
    if isinstance(state.mode, Importing):
        return tag("p", "Preview", class_="previewing")
    is_building = isinstance(state.lasting_mode, Building)
    return (
        segments("Mode", {False: "Play", True: "Edit"}, is_building, choose_mode.awaiting()),
        undo_tool(page),
        _tool("redo", "Redo", redo.call(), enabled=bool(page.history.future)),
        not is_building
        and (_tool("round", "Next round", next_round.call()), _tool("log", "Log", open_dialog.call(Dialog.LOG))),
        not is_building and _tool("radius", "Area", toggle_areas.call()),
        _tool("user-plus", "Add", pick_for_map.call()),
        _tool("ceiling", "Ceiling", open_dialog.call(Dialog.CEILING), spare=not is_building),
        scenes_tool(),
        _tool("folder-open", "Open", open_dialog.call(Dialog.OPEN), spare=True),
        _tool("download", "Save", download_scene.call(), spare=True),
    )
