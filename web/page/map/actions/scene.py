"""Changes to the scene that need no creature and no tool, and undoing any change."""

from dataclasses import replace

from elbowroom.edit.ceilings import set_ceiling
from elbowroom.formats import values
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import Feet, say
from elbowroom.play.commands import doors
from page.map.state import MapState
from page.map.state.modes import Importing
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.update import Notice

CEILING_FIELD = "dialog/ceiling"


@action("map.undo", scripted=True)
def undo(page: Page) -> None:
    if page.history.past and not isinstance(MapState.of(page).mode, Importing):
        page.notice = Notice(f"Undone: {page.history.past[-1].change}")
        page.move_history(page.history.undone())


@action("map.redo", scripted=True)
def redo(page: Page) -> None:
    if page.history.future and not isinstance(MapState.of(page).mode, Importing):
        page.notice = Notice(f"Redone: {page.history.future[-1].change}")
        page.move_history(page.history.redone())


@action("map.type_title")
def type_title(page: Page, text: str) -> None:
    page.change(replace(page.scene, title=values.name(text)), "Rename the scene.", typing_in="title")


@action("map.type_notes")
def type_notes(page: Page, text: str) -> None:
    page.change(replace(page.scene, notes=values.text(text).strip()), "Change the notes.", typing_in="notes")


@action("map.toggle_door")
def toggle_door(page: Page, index: int) -> None:
    page.change(doors.toggle_door(page.scene, page.scene.grid.doors[index]))


@action("map.check_ceiling")
def check_ceiling(page: Page, text: str) -> None:
    values.limit(text)


@action("map.tick_keep_lower")
def tick_keep_lower(page: Page, is_on: bool) -> None:
    MapState.of(page).keep_lower_ceilings = is_on


@action("map.use_typed_ceiling")
def use_typed_ceiling(page: Page) -> None:
    if not (text := page.typed(CEILING_FIELD)).strip():
        raise InputError("type a height, or choose one")
    give_ceiling(page, values.limit(text))


@action("map.give_ceiling")
def give_ceiling(page: Page, ceiling: Feet | None) -> None:
    keep_lower = MapState.of(page).keep_lower_ceilings
    words = "no ceiling" if ceiling is None else f"a ceiling of {say(ceiling)}"
    page.change(set_ceiling(page.scene, ceiling, keep_lower), f"Give the map {words}.")
    where = "except where it was already lower" if keep_lower else "everywhere"
    page.dialog, page.notice = None, Notice(f"The map has {words}, {where}.")


@action("map.remove_picture")
def remove_picture(page: Page) -> None:
    page.change(replace(page.scene, grid=replace(page.scene.grid, backdrop=None)), "Remove the picture.")
