"""What taps and choices do in the preview of a map or a picture."""

from dataclasses import replace
from typing import Literal, TypeVar

from elbowroom.formats import values
from elbowroom.formats.maps.imports import Choices, Import
from elbowroom.model.errors import InputError
from elbowroom.model.grid import LONGEST_SIDE, Backdrop
from page.imports.state.arrivals import Arrival, MapArrival, Picture, PictureArrival
from page.library.state.versions import open_new_scene
from page.map.state import MapState, mode_of
from page.map.state.editor import Tool, start_building
from page.map.state.modes import Importing
from page.shell.dispatch import OutOfDateError, action
from page.shell.effects import Continue
from page.shell.page import Page
from page.shell.screens import Tap
from page.shell.slices import advance
from page.shell.update import Notice

_FIRST_GUESS_SQUARES = 30
WHOLE_WIDTH_FIELD = "import/whole"
Kind = TypeVar("Kind", MapArrival, PictureArrival)


def begin_map(page: Page, name: str, source: Import, picture: str) -> None:
    arrival = MapArrival(name, source, Choices(), picture)
    _measure(page, arrival, arrival.choices)
    _show(page, arrival)


def begin_picture(page: Page, name: str, picture: Picture) -> None:
    mode = MapState.of(page).mode
    waiting = mode.arrival if isinstance(mode, Importing) else None
    if isinstance(waiting, MapArrival) and waiting.measured and waiting.measured.plan:
        waiting.picture = picture.id
        _choose(waiting, waiting.choices)
        return
    arrival = PictureArrival(name, picture, max(picture.width, picture.height) / _FIRST_GUESS_SQUARES)
    arrival.scene = arrival.laid_out()
    _show(page, arrival)


def tap_preview(page: Page, tap: Tap) -> None:
    """Make a region of a map floor or rock, or mark a corner on a picture."""
    arrival = mode_of(page, Importing).arrival
    if isinstance(arrival, MapArrival) and arrival.measured and not arrival.steps:
        if (region := arrival.measured.region_at(tap.square)) is not None:
            _choose(arrival, replace(arrival.choices, switched=arrival.choices.switched ^ {region}))
    elif isinstance(arrival, PictureArrival) and arrival.scene and (at := arrival.scene.grid.backdrop):
        mark = (tap.x - at.left) * arrival.pixels_a_square, (tap.y - at.top) * arrival.pixels_a_square
        arrival.marks = [*arrival.marks, mark] if len(arrival.marks) == 1 else [mark]
        _line_up(page, arrival)


@action("imports.go_on_measuring")
def go_on_measuring(page: Page) -> None:
    try:
        _advance(page, _arrival(page, MapArrival))
    except InputError:
        cancel_import(page)
        raise


@action("imports.choose_scale")
def choose_scale(page: Page, feet_a_cell: int | None) -> None:
    """None is the file's own scale."""
    arrival = _arrival(page, MapArrival)
    _measure(page, arrival, replace(arrival.choices, feet_a_cell=feet_a_cell, switched=frozenset()))


@action("imports.tick_furniture")
def tick_furniture(page: Page, is_on: bool) -> None:
    arrival = _arrival(page, MapArrival)
    _measure(page, arrival, replace(arrival.choices, furniture=is_on, switched=frozenset()))


@action("imports.choose_scene")
def choose_scene(page: Page, name: str) -> None:
    arrival = _arrival(page, MapArrival)
    _measure(page, arrival, replace(arrival.choices, scene=name, level="", feet_a_cell=None, switched=frozenset()))
    _drop_the_picture(arrival)


@action("imports.choose_level")
def choose_level(page: Page, name: str) -> None:
    arrival = _arrival(page, MapArrival)
    _measure(page, arrival, replace(arrival.choices, level=name, switched=frozenset()))
    _drop_the_picture(arrival)


@action("imports.tick_tokens")
def tick_tokens(page: Page, is_on: bool) -> None:
    arrival = _arrival(page, MapArrival)
    _choose(arrival, replace(arrival.choices, tokens=is_on))


@action("imports.type_ceiling")
def type_ceiling(page: Page, over: Literal["rooms", "corridors"], text: str) -> None:
    arrival, ceiling = _arrival(page, MapArrival), values.limit(text)
    given = arrival.choices
    _choose(arrival, replace(given, rooms=ceiling) if over == "rooms" else replace(given, corridors=ceiling))


@action("imports.type_block")
def type_block(page: Page, text: str) -> None:
    arrival = _arrival(page, PictureArrival)
    arrival.across = values.whole(1, LONGEST_SIDE)(text)
    _line_up(page, arrival)


@action("imports.type_whole_width")
def type_whole_width(page: Page, text: str) -> None:
    arrival, squares = _arrival(page, PictureArrival), values.whole(1, LONGEST_SIDE)(text)
    arrival.marks = []
    _regrid(page, arrival, arrival.picture.width / squares, (0, 0))


@action("imports.accept_import")
def accept_import(page: Page) -> None:
    arrival = mode_of(page, Importing).arrival
    page.check_fields("import")
    if scene := arrival.scene:
        open_new_scene(page, replace(scene, options=page.scene.options))
        start_building(page, Tool.ROOM if isinstance(arrival, PictureArrival) else Tool.LOOK)
        page.notice = Notice(f"Opened {scene.title}. Correct any square here, and then press Play.")


@action("imports.lay_under")
def lay_under(page: Page) -> None:
    grid = page.scene.grid
    backdrop = Backdrop(_arrival(page, PictureArrival).picture.id, 0, 0, grid.column_count, grid.row_count)
    page.change(replace(page.scene, grid=replace(grid, backdrop=backdrop)), "Lay a picture under the map.")
    MapState.of(page).stop_importing(page)


@action("imports.cancel_import")
def cancel_import(page: Page) -> None:
    MapState.of(page).stop_importing(page)


def _arrival(page: Page, kind: type[Kind]) -> Kind:
    if not isinstance(arrival := mode_of(page, Importing).arrival, kind):
        raise OutOfDateError
    return arrival


def _show(page: Page, arrival: Arrival) -> None:
    MapState.of(page).start_importing(page, arrival)
    page.forget_drafts("import")


def _measure(page: Page, arrival: MapArrival, choices: Choices) -> None:
    """The first slice is done before anything changes, so that a bad file or scale is refused at once."""
    trial = replace(arrival, choices=choices, steps=arrival.source.measured(choices), progress=0)
    _advance(page, trial)
    arrival.choices, arrival.steps, arrival.progress = trial.choices, trial.steps, trial.progress
    arrival.measured, arrival.scene, arrival.own_scale = trial.measured, trial.scene, trial.own_scale
    arrival.left_out = trial.left_out


def _advance(page: Page, arrival: MapArrival) -> None:
    if not arrival.steps:
        return
    arrival.progress, measured = advance(arrival.steps)
    if measured:
        arrival.steps, arrival.measured = None, measured
        _choose(arrival, arrival.choices)
        page.camera_resets += 1
    else:
        page.effects.append(Continue(go_on_measuring.call()))


def _choose(arrival: MapArrival, choices: Choices) -> None:
    arrival.choices = choices
    if arrival.measured and not arrival.steps:
        (scene, about_tokens), plan = arrival.measured.peopled(choices, arrival.picture), arrival.measured.plan
        arrival.left_out = (*arrival.measured.left_out(choices), *about_tokens)
        arrival.scene = replace(scene, title=scene.title or arrival.name)
        if plan and choices.feet_a_cell is None:
            arrival.own_scale = plan.feet_a_cell


def _drop_the_picture(arrival: MapArrival) -> None:
    """It was of another scene or level."""
    if arrival.picture:
        arrival.picture = ""
        _choose(arrival, arrival.choices)


def _line_up(page: Page, arrival: PictureArrival) -> None:
    if len(arrival.marks) == 2:
        (x0, y0), (x1, y1) = arrival.marks
        if not (span := max(abs(x1 - x0), abs(y1 - y0))):
            raise InputError("mark two different corners")
        _regrid(page, arrival, span / arrival.across, (x0, y0))
        page.drafts.pop(WHOLE_WIDTH_FIELD, None)


def _regrid(page: Page, arrival: PictureArrival, pixels: float, corner: tuple[float, float]) -> None:
    arrival.scene = replace(arrival, pixels_a_square=pixels, corner=corner).laid_out()
    arrival.pixels_a_square, arrival.corner = pixels, corner
    page.camera_resets += 1
