"""The map's toolbar. What does not fit in it is in its menu."""

from enum import StrEnum
from typing import NamedTuple

from elbowroom.draw.markup import Content, tag
from page.cast.actions.picking import pick_for_map
from page.library.actions.scenes import download_scene
from page.map.actions.areas import toggle_areas
from page.map.actions.fights import open_fight
from page.map.actions.marching import toggle_marching
from page.map.actions.rounds import next_round
from page.map.actions.scene import redo, undo
from page.map.actions.selecting import choose_mode
from page.map.state import MapState
from page.map.state.modes import Building, Importing
from page.players.actions import turn_round
from page.shell.actions import open_dialog
from page.shell.calls import Call
from page.shell.page import Page
from page.shell.routing import Dialog
from page.ui.controls import button, icon, more_menu, segments


class BarWidth(StrEnum):
    """The narrowest toolbar that has room for a button. `toolbar.css` gives the widths."""

    ANY = "always"
    PHONE = "from-phone"
    MIDDLING = "from-middling"
    TABLET = "from-tablet"
    WIDE = "from-wide"


class BarButton(NamedTuple):
    picture: str
    label: str
    call: Call
    needs: BarWidth = BarWidth.ANY
    enabled: bool = True

    def in_the_bar(self) -> Content:
        face, style = (icon(self.picture), tag("span", self.label)), f"quiet tool {self.needs}"
        return button(face, self.call, style, disabled=not self.enabled, id=f"tool-{self.picture}")

    def in_the_menu(self) -> Content:
        return button((icon(self.picture), self.label), self.call, f"quiet {self.needs}", disabled=not self.enabled)


def _scenes() -> BarButton:
    return BarButton("library", "Scenes", open_dialog.call(Dialog.SCENES))


def _undo(page: Page) -> BarButton:
    return BarButton("undo", "Undo", undo.call(), enabled=bool(page.history.past))


def scenes_tool() -> Content:
    return _scenes().in_the_bar()


def undo_tool(page: Page) -> Content:
    return _undo(page).in_the_bar()


def toolbar(page: Page) -> Content:
    state = MapState.of(page)
    if isinstance(state.mode, Importing):
        return tag("p", "Preview", class_="previewing")
    is_building = isinstance(state.lasting_mode, Building)
    for_files = BarWidth.TABLET if is_building or page.embedded else BarWidth.WIDE
    buttons = [
        _undo(page),
        *(_for_building(page) if is_building else _for_playing(page)),
        *_for_the_players(page),
        _scenes(),
        BarButton("folder-open", "Open", open_dialog.call(Dialog.OPEN), for_files),
        BarButton("download", "Save", download_scene.call(), for_files),
    ]
    return (
        segments("Mode", {False: "Play", True: "Edit"}, is_building, choose_mode.awaiting()),
        [one.in_the_bar() for one in buttons],
        more_menu([one.in_the_menu() for one in buttons if one.needs is not BarWidth.ANY], key="tools/more"),
    )


def _for_the_players(page: Page) -> list[BarButton]:
    """A frame keeps nothing, so a reload would show what it had hidden."""
    return [] if page.embedded else [BarButton("users", "Players", turn_round.call())]


def _for_playing(page: Page) -> list[BarButton]:
    """A phone has room for only one of March and Add, and nobody marches in a fight."""
    in_a_fight = page.scene.in_a_fight
    return [
        BarButton("redo", "Redo", redo.call(), BarWidth.MIDDLING, enabled=bool(page.history.future)),
        BarButton("round", "Next round", next_round.call()),
        BarButton("footprints", "March", toggle_marching.call(), BarWidth.MIDDLING if in_a_fight else BarWidth.PHONE),
        BarButton("swords", "Fight", open_fight.call(), BarWidth.TABLET),
        BarButton("log", "Log", open_dialog.call(Dialog.LOG), BarWidth.MIDDLING),
        BarButton("radius", "Area", toggle_areas.call(), BarWidth.MIDDLING),
        BarButton("user-plus", "Add", pick_for_map.call(), BarWidth.PHONE if in_a_fight else BarWidth.MIDDLING),
        BarButton("ceiling", "Ceiling", open_dialog.call(Dialog.CEILING), BarWidth.TABLET),
    ]


def _for_building(page: Page) -> list[BarButton]:
    return [
        BarButton("redo", "Redo", redo.call(), BarWidth.PHONE, enabled=bool(page.history.future)),
        BarButton("user-plus", "Add", pick_for_map.call()),
        BarButton("ceiling", "Ceiling", open_dialog.call(Dialog.CEILING), BarWidth.MIDDLING),
    ]
