"""The panel beside a map or a picture that is being previewed, and the marks on the picture."""

from typing import Literal

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized, contents_words, counted
from elbowroom.formats.maps.imports import Measured
from elbowroom.formats.maps.wall_plan import WallPlan
from elbowroom.model.lengths import SQUARE_FT, Feet, say_exactly
from page.imports.actions.preview import (
    WHOLE_WIDTH_FIELD,
    accept_import,
    cancel_import,
    choose_level,
    choose_scale,
    choose_scene,
    lay_under,
    tick_furniture,
    tick_tokens,
    type_block,
    type_ceiling,
    type_whole_width,
)
from page.imports.state.arrivals import Arrival, MapArrival, PictureArrival
from page.shell import payload
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import (
    button,
    checkbox,
    file_button,
    icon_button,
    options,
    row,
    segments,
    select_field,
    text_field,
    working,
)

_MOST_NAMED = 12


def import_panel(page: Page, arrival: Arrival) -> Content:
    title = arrival.scene.title if arrival.scene else arrival.name
    heading = tag("div", tag("h2", title), tag("p", "A preview. Nothing has changed yet.", class_="hint"))
    body = _map(page, arrival) if isinstance(arrival, MapArrival) else _picture(page, arrival)
    return tag("header", heading, icon_button("x", "Cancel", cancel_import.call())), body


def _map(page: Page, arrival: MapArrival) -> Content:
    measured, scene, choices = arrival.measured, arrival.scene, arrival.choices
    if arrival.steps or not (measured and scene):
        return working("Measuring the walls", arrival.progress, cancel_import.call())
    plan, grid = measured.plan, scene.grid
    own = arrival.own_scale or arrival.source.usual_scale
    scales = {None if feet == own else int(feet): f"{feet:.3g} ft" for feet in sorted({5, 10, own})}
    scale = segments(
        "A cell is", scales, int(choices.feet_a_cell) if choices.feet_a_cell else None, choose_scale.awaiting()
    )
    ceilings = _ceiling_field(page, "rooms", choices.rooms), _ceiling_field(page, "corridors", choices.corridors)
    found = f"{grid.column_count} x {grid.row_count}, with {contents_words(scene) or 'no floor'}."
    return (
        verdicts.statement(f"{arrival.source.kind}:", found, "plain"),
        row(button("Open it", accept_import.call(), "primary"), button("Cancel", cancel_import.call())),
        plan is not None and _contents(arrival, plan),
        tag("div", ceilings, class_="fields"),
        tag("div", "A cell is", scale, class_="count"),
        plan is not None and _walls(arrival, measured),
        bool(arrival.left_out)
        and (
            tag("h3", "Left out"),
            tag("ul", [tag("li", capitalized(each)) for each in arrival.left_out], class_="plain"),
        ),
    )


def _contents(arrival: MapArrival, plan: WallPlan) -> Content:
    """Which of the file's scenes and levels to open, and whether with its tokens."""
    menus = [
        select_field(label, does, key=f"import/{label}", choices=options({name: name for name in of.names}, of.chosen))
        for label, does, of in (
            ("Scene", choose_scene.awaiting(), plan.scenes),
            ("Level", choose_level.awaiting(), plan.levels),
        )
        if len(of.names) > 1
    ]
    words = f"Bring its {counted(len(plan.tokens), 'token')} as creatures"
    return (
        bool(menus) and tag("div", menus, class_="fields"),
        bool(plan.tokens)
        and checkbox(words, tick_tokens.awaiting(), key="import/tokens", checked=arrival.choices.tokens),
    )


def _ceiling_field(page: Page, over: Literal["rooms", "corridors"], ceiling: Feet | None) -> Content:
    does, shown = type_ceiling.awaiting(over), say_exactly(ceiling) if ceiling else ""
    return text_field(page, f"Ceiling of {over}", does, key=f"import/{over}", value=shown, placeholder="none")


def _walls(arrival: MapArrival, measured: Measured) -> Content:
    plan, grid = measured.plan, arrival.scene.grid if arrival.scene else None
    if not (plan and grid and measured.tracing):
        return None
    marked = [symbol for symbol, kind in grid.legend.items() if kind.width is not None and kind.width < SQUARE_FT]
    narrow = sum(line.count(symbol) for line in grid.rows for symbol in marked)
    clashes = measured.clashes(arrival.choices)
    floor, regions = len(measured.floor(arrival.choices)), len(measured.tracing.regions)
    named = ", ".join(map(str, clashes[:_MOST_NAMED]))
    if len(clashes) > _MOST_NAMED:
        named += ", and more"
    furniture = checkbox(
        "Pillars and furniture are walls",
        tick_furniture.awaiting(),
        key="import/furniture",
        checked=arrival.choices.furniture,
    )
    return (
        bool(plan.furniture) and furniture,
        regions > 1 and tag("p", f"Floor is a guess: {floor} of {regions} regions. Tap one to make it floor or rock."),
        tag("p", "Violet lines are the file's walls." if plan.walls else "The file has no walls.", class_="hint"),
        bool(narrow) and tag("p", f"{counted(narrow, 'square')} measured under {SQUARE_FT} ft wide."),
        bool(clashes) and tag("p", f"Two passages need {named}, and only one is kept there.", class_="provokes"),
        not arrival.picture and row(file_button("Choose its picture")),
    )


def _picture(page: Page, arrival: PictureArrival) -> Content:
    block = f"{arrival.across} x {arrival.across}"
    prompts = (
        ("Line up the grid:", f"find a {block} block of the picture's squares, and tap one of its corners."),
        ("Now tap", f"the opposite corner of that {block} block."),
        ("Does the grid match?", "If not, mark it again. A bigger block is more exact."),
    )
    whole = f"{arrival.picture.width / arrival.pixels_a_square:.0f}"
    fields = (
        text_field(
            page,
            "Block, in squares",
            type_block.awaiting(),
            key="import/block",
            value=str(arrival.across),
            numeric=True,
        ),
        text_field(
            page, "Or squares across all", type_whole_width.awaiting(), key=WHOLE_WIDTH_FIELD, value=whole, numeric=True
        ),
    )
    return (
        verdicts.statement(*prompts[len(arrival.marks)], "plain"),
        tag("div", fields, class_="fields"),
        row(
            button("Paint a new scene on it", accept_import.call(), "primary"),
            button("Fit it under the open scene", lay_under.call()),
        ),
    )


def lining_up_pen(arrival: Arrival) -> payload.Pen | None:
    if isinstance(arrival, MapArrival) or not (arrival.scene and (at := arrival.scene.grid.backdrop)):
        return None
    marks = [(at.left + x / arrival.pixels_a_square, at.top + y / arrival.pixels_a_square) for x, y in arrival.marks]
    return {"kind": None, "across": 1, "anchor": None, "selection": None, "marks": marks}
