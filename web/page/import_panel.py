"""The panel beside a map or a picture that is being previewed."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized, contents_words, counted
from elbowroom.formats.maps.imports import Measured
from elbowroom.model.lengths import SQUARE_FT, say_exactly
from page import import_actions as does
from page import verdicts
from page.arrivals import MapArrival, PictureArrival
from page.controls import button, checkbox, file_button, icon_button, row, segments, text_field, working
from page.state import State

_MOST_NAMED = 12


def import_panel(state: State, arrival: MapArrival | PictureArrival) -> Content:
    title = arrival.scene.title if arrival.scene else arrival.name
    heading = tag("div", tag("h2", title), tag("p", "A preview. Nothing has changed yet.", class_="hint"))
    body = _map(state, arrival) if isinstance(arrival, MapArrival) else _picture(state, arrival)
    return tag("header", heading, icon_button("x", "Cancel", does.cancel_import)), body


def _map(state: State, arrival: MapArrival) -> Content:
    measured, scene, choices = arrival.measured, arrival.scene, arrival.choices
    if arrival.steps or not (measured and scene):
        return working("Measuring the walls", arrival.progress, does.cancel_import)
    plan, grid = measured.plan, scene.grid
    own = arrival.own_scale or arrival.source.usual_scale
    scales = {"" if feet == own else str(feet): f"{feet:.3g} ft" for feet in sorted({5, 10, own})}
    scale = segments("A cell is", scales, str(choices.feet_a_cell or ""), does.choose_scale)
    ceilings = [
        text_field(
            state, f"Ceiling of {key}", f"import/{key}", say_exactly(at) if at else "", does.type_import_ceiling, "none"
        )
        for key, at in (("rooms", choices.rooms), ("corridors", choices.corridors))
    ]
    found = f"{grid.column_count} x {grid.row_count}, with {contents_words(scene) or 'no floor'}."
    return (
        verdicts.statement(f"{arrival.source.kind}:", found, "plain"),
        row(button("Open it", does.accept_import, style="primary"), button("Cancel", does.cancel_import)),
        tag("div", ceilings, class_="fields"),
        tag("div", "A cell is", scale, class_="count"),
        plan is not None and _walls(arrival, measured),
        bool(measured.left_out)
        and (
            tag("h3", "Left out"),
            tag("ul", [tag("li", capitalized(each)) for each in measured.left_out], class_="plain"),
        ),
    )


def _walls(arrival: MapArrival, measured: Measured) -> Content:
    plan, grid = measured.plan, arrival.scene.grid if arrival.scene else None
    if not (plan and grid and measured.tracing):
        return None
    marked = [symbol for symbol, kind in grid.legend.items() if kind.width is not None and kind.width < SQUARE_FT]
    narrow, clashes = (
        sum(row.count(symbol) for row in grid.rows for symbol in marked),
        measured.clashes(arrival.choices),
    )
    floor, regions = len(measured.floor(arrival.choices)), len(measured.tracing.regions)
    named = ", ".join(map(str, clashes[:_MOST_NAMED])) + ", and more" * (len(clashes) > _MOST_NAMED)
    furniture = checkbox(
        "Pillars and furniture are walls", "import/furniture", arrival.choices.furniture, does.tick_furniture
    )
    return (
        bool(plan.furniture) and furniture,
        regions > 1 and tag("p", f"Floor is a guess: {floor} of {regions} regions. Tap one to make it floor or rock."),
        tag("p", "Violet lines are the file's walls." if plan.walls else "The file has no walls.", class_="hint"),
        bool(narrow) and tag("p", f"{counted(narrow, 'square')} measured under {SQUARE_FT} ft wide."),
        bool(clashes) and tag("p", f"Two passages need {named}, and only one is kept there.", class_="provokes"),
        not arrival.picture and row(file_button("Choose its picture")),
    )


def _picture(state: State, arrival: PictureArrival) -> Content:
    block = f"{arrival.across} x {arrival.across}"
    prompts = (
        ("Line up the grid:", f"find a {block} block of the picture's squares, and tap one of its corners."),
        ("Now tap", f"the opposite corner of that {block} block."),
        ("Does the grid match?", "If not, mark it again. A bigger block is more exact."),
    )
    whole = f"{arrival.picture.width / arrival.pixels_a_square:.0f}"
    fields = (
        text_field(state, "Block, in squares", "import/block", str(arrival.across), does.type_across, numeric=True),
        text_field(state, "Or squares across all", "import/whole", whole, does.type_across, numeric=True),
    )
    return (
        verdicts.statement(*prompts[len(arrival.marks)], "plain"),
        tag("div", fields, class_="fields"),
        row(
            button("Paint a new scene on it", does.accept_import, style="primary"),
            button("Fit it under the open scene", does.lay_under),
        ),
    )
