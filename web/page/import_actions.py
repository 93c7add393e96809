"""What taps and choices do in the preview of a map or a picture."""

from dataclasses import replace
from math import floor

from elbowroom.formats import values
from elbowroom.formats.maps.imports import Choices, Import
from elbowroom.model.errors import InputError
from elbowroom.model.grid import LONGEST_SIDE, Backdrop
from elbowroom.model.squares import Square
from page.actions import action, typed
from page.arrivals import MapArrival, Picture, PictureArrival
from page.slices import advance
from page.state import Notice, State

_FIRST_GUESS_SQUARES = 30


def begin_map(state: State, name: str, source: Import, picture: str) -> None:
    arrival = MapArrival(name, source, Choices(), picture)
    _measure(state, arrival, arrival.choices)
    _show(state, arrival)


def begin_picture(state: State, name: str, picture: Picture) -> None:
    if isinstance(waiting := state.arrival, MapArrival) and waiting.measured and waiting.measured.plan:
        waiting.picture = picture.id
        _choose(waiting, waiting.choices)
        return
    arrival = PictureArrival(name, picture, max(picture.width, picture.height) / _FIRST_GUESS_SQUARES)
    arrival.scene = arrival.laid_out()
    _show(state, arrival)


def _show(state: State, arrival: MapArrival | PictureArrival) -> None:
    state.select(None)
    state.arrival, state.screen, state.dialog = arrival, "map", ""
    state.scenes_opened += 1
    state.forget_drafts("import")


def _measure(state: State, arrival: MapArrival, choices: Choices) -> None:
    """The first slice is done before anything changes, so that a bad file or scale is refused at once."""
    trial = replace(arrival, choices=choices, steps=arrival.source.measured(choices), progress=0)
    _advance(state, trial)
    arrival.choices, arrival.steps, arrival.progress = trial.choices, trial.steps, trial.progress
    arrival.measured, arrival.scene, arrival.own_scale = trial.measured, trial.scene, trial.own_scale


def _advance(state: State, arrival: MapArrival) -> None:
    if not arrival.steps:
        return
    arrival.progress, measured = advance(arrival.steps)
    if measured:
        arrival.steps, arrival.measured = None, measured
        _choose(arrival, arrival.choices)
        state.scenes_opened += 1
    else:
        state.errand = "go on", go_on_measuring.__name__


def _choose(arrival: MapArrival, choices: Choices) -> None:
    arrival.choices = choices
    if arrival.measured and not arrival.steps:
        scene, plan = arrival.measured.scene(choices, arrival.picture), arrival.measured.plan
        arrival.scene = replace(scene, title=scene.title or arrival.name)
        if plan and choices.feet_a_cell is None:
            arrival.own_scale = plan.feet_a_cell


@action
def go_on_measuring(state: State, _: str, __: str) -> None:
    if isinstance(arrival := state.arrival, MapArrival):
        try:
            _advance(state, arrival)
        except InputError:
            state.drop_arrival()
            raise


@action
def choose_scale(state: State, feet: str, _: str) -> None:
    if isinstance(arrival := state.arrival, MapArrival):
        _measure(
            state, arrival, replace(arrival.choices, feet_a_cell=int(feet) if feet else None, switched=frozenset())
        )


@action
def tick_furniture(state: State, _: str, value: str) -> None:
    if isinstance(arrival := state.arrival, MapArrival):
        _measure(state, arrival, replace(arrival.choices, furniture=bool(value), switched=frozenset()))


@action
def type_import_ceiling(state: State, key: str, text: str) -> None:
    if isinstance(arrival := state.arrival, MapArrival):
        given = arrival.choices

        def apply() -> None:
            ceiling = values.limit(text)
            _choose(
                arrival, replace(given, rooms=ceiling) if key == "import/rooms" else replace(given, corridors=ceiling)
            )

        typed(state, key, text, apply)


def tap(state: State, x: float, y: float) -> None:
    arrival = state.arrival
    if isinstance(arrival, MapArrival) and arrival.measured and not arrival.steps:
        if (region := arrival.measured.region_at(Square(floor(x), floor(y)))) is not None:
            _choose(arrival, replace(arrival.choices, switched=arrival.choices.switched ^ {region}))
    elif isinstance(arrival, PictureArrival) and arrival.scene and (at := arrival.scene.grid.backdrop):
        mark = (x - at.left) * arrival.pixels_a_square, (y - at.top) * arrival.pixels_a_square
        arrival.marks = [*arrival.marks, mark] if len(arrival.marks) == 1 else [mark]
        _line_up(state, arrival)


@action
def type_across(state: State, key: str, text: str) -> None:
    if isinstance(arrival := state.arrival, PictureArrival):

        def apply() -> None:
            count = values.whole(1, LONGEST_SIDE)(text)
            if key == "import/block":
                arrival.across = count
                _line_up(state, arrival)
            else:
                arrival.marks = []
                _regrid(state, arrival, arrival.picture.width / count, (0, 0))

        typed(state, key, text, apply)


def _line_up(state: State, arrival: PictureArrival) -> None:
    if len(arrival.marks) == 2:
        (x0, y0), (x1, y1) = arrival.marks
        if not (span := max(abs(x1 - x0), abs(y1 - y0))):
            raise InputError("mark two different corners")
        _regrid(state, arrival, span / arrival.across, (x0, y0))
        state.drafts.pop("import/whole", None)


def _regrid(state: State, arrival: PictureArrival, pixels: float, corner: tuple[float, float]) -> None:
    arrival.scene = replace(arrival, pixels_a_square=pixels, corner=corner).laid_out()
    arrival.pixels_a_square, arrival.corner = pixels, corner
    state.scenes_opened += 1


@action
def accept_import(state: State, _: str, __: str) -> None:
    if (arrival := state.arrival) and (scene := arrival.scene):
        state.open(replace(scene, options=state.scene.options), keep=True)
        state.building, state.editor.tool = True, "room" if isinstance(arrival, PictureArrival) else "look"
        state.notice = Notice(f"Opened {scene.title}. Correct any square here, and then press Play.")


@action
def lay_under(state: State, _: str, __: str) -> None:
    if isinstance(arrival := state.arrival, PictureArrival):
        grid = state.scene.grid
        backdrop = Backdrop(arrival.picture.id, 0, 0, grid.column_count, grid.row_count)
        state.change(replace(state.scene, grid=replace(grid, backdrop=backdrop)), "Lay a picture under the map.")
        state.drop_arrival()


@action
def remove_picture(state: State, _: str, __: str) -> None:
    state.change(replace(state.scene, grid=replace(state.scene.grid, backdrop=None)), "Remove the picture.")


@action
def cancel_import(state: State, _: str, __: str) -> None:
    state.drop_arrival()
