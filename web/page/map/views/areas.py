"""The panel and the overlay while an area or the ruler is placed, and the list of areas that last."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.areas import WHAT_IT_DOES, catch_reasons, catch_words
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.model.areas import AreaKind
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.play.areas import area_name
from page.map.actions import areas as actions
from page.map.state.areas import USUAL_FEET, AreaDraft, AreaTool
from page.shell import payload
from page.shell.page import Page
from page.ui import verdicts
from page.ui.board import drawn_edges
from page.ui.controls import button, disclosure, icon_button, row, segments, text_field, toggle

_TOOLS = (AreaTool.BURST, AreaTool.SPREAD, AreaTool.CONE, AreaTool.LINE, AreaTool.RULER)
_SIZES_FT = {AreaTool.CONE: (15, 30, 40, 60), AreaTool.LINE: (30, 60, 100, 120), AreaTool.SQUARE: (5, 10, 15, 20)}
_RADII_FT = (10, 20, 30, 40)
_ROUNDS = (1, 3, 5, 10)
_PENS: dict[AreaTool, payload.PenKind] = {AreaTool.PAINTED: "path", AreaTool.EDGES: "edges"}


def area_panel(page: Page, draft: AreaDraft) -> Content:
    title = tag("div", tag("h2", "Ruler" if draft.tool is AreaTool.RULER else "Area"))
    is_begun = draft.source if draft.tool.has_two_ends else not draft.tool.shape and (draft.painted or draft.edges)
    tools = {tool: capitalized(tool) for tool in _TOOLS}
    return (
        tag("header", title, icon_button("x", "Close", actions.toggle_areas.call())),
        _verdict(draft),
        _how_long(page, draft, draft.kind) if draft.kind else None,
        tag("div", segments("Shape", tools, draft.tool, actions.choose_area_tool.awaiting()), class_="shapes"),
        _sizes(page, draft),
        bool(is_begun) and row(button("Start again", actions.clear_area.call())),
        draft.tool is not AreaTool.RULER and _kinds(draft),
        _why(draft),
        lasting_areas(page.scene),
    )


def lasting_areas(scene: Scene) -> Content:
    lines = [
        tag(
            "li",
            tag("span", capitalized(area_name(area)), " ", tag("small", _time_left(area.rounds))),
            button("Remove", actions.remove_area.call(index), "quiet", aria_label=f"Remove the {area_name(area)}"),
        )
        for index, area in enumerate(scene.grid.areas)
    ]
    return bool(lines) and tag("ul", lines, class_="lasting-areas", aria_label="Lasting areas")


def area_overlay(draft: AreaDraft) -> payload.Overlay:
    pen: payload.Pen = {"kind": _PENS.get(draft.tool, "point"), "across": 1, "anchor": None, "selection": None}
    catch, measurement = draft.catch, draft.measurement
    source = draft.source if draft.tool.has_two_ends else None
    return {
        "pen": pen,
        "target": source if not (catch or measurement) else None,
        "area": {
            "squares": list(catch.squares) if catch else [],
            "edges": drawn_edges(draft.edges) if draft.tool is AreaTool.EDGES else [],
            "origin": draft.template.origin.point if draft.template else None,
            "caught": _ids(catch.caught) if catch else [],
            "covered": _ids(catch.covered) if catch else [],
            "ruler": (source, draft.end, f"{measurement.feet} ft") if measurement and source and draft.end else None,
        },
    }


def _ids(creatures: tuple[Creature, ...]) -> list[int]:
    return [creature.id for creature in creatures]


def _time_left(rounds: int | None) -> str:
    return f"{counted(rounds, 'round')} left" if rounds else "until removed"


def _verdict(draft: AreaDraft) -> Content:
    lead, rest = _answer(draft) or _prompt(draft)
    return verdicts.statement(lead, rest, "plain")


def _answer(draft: AreaDraft) -> tuple[str, str] | None:
    if draft.measurement:
        return f"{draft.measurement.feet} ft", draft.measurement.words
    if draft.tool is AreaTool.EDGES and draft.edges:
        return f"A wall along {counted(len(draft.edges), 'edge')}.", "Tap an edge again to take it out."
    if not draft.catch:
        return None
    name = counted(len(draft.catch.squares), "square")
    if draft.tool is not AreaTool.PAINTED:
        name = f"{draft.feet}-ft {draft.tool}"
    return f"{name}:", catch_words(draft.catch) if draft.catch.squares else "Rock or a wall leaves it no squares."


def _prompt(draft: AreaDraft) -> tuple[str, str]:
    match draft.tool:
        case AreaTool.EDGES:
            return "Drag along the grid", "to draw the wall, or tap each edge."
        case AreaTool.PAINTED:
            return "Tap or drag over squares", "to paint them."
        case AreaTool.RULER:
            return (
                ("Tap where to measure to", f"from {draft.source}.") if draft.source else ("Tap one end,", "or drag.")
            )
        case AreaTool.CONE | AreaTool.LINE if draft.source:
            return "Tap a square", f"to aim the {draft.tool} from {draft.source}."
        case AreaTool.CONE | AreaTool.LINE:
            return "Tap the caster,", f"or the square that the {draft.tool} comes from."
    return "Tap or drag on the map", f"to place the middle of the {draft.feet}-ft {draft.tool}."


def _sizes(page: Page, draft: AreaDraft) -> Content:
    if draft.tool not in USUAL_FEET:
        return None
    sizes = _SIZES_FT.get(draft.tool, _RADII_FT)
    chips = [toggle(f"{feet} ft", actions.choose_area_size.call(feet), feet == draft.feet) for feet in sizes]
    other = text_field(
        page,
        "Another size, in feet",
        actions.type_area_size.awaiting(),
        key=f"{actions.FORM}/feet",
        value="" if draft.feet in sizes else str(draft.feet),
        placeholder="other",
        numeric=True,
    )
    return tag("div", chips, other, class_="presets amounts", role="group", aria_label="Size")


def _kinds(draft: AreaDraft) -> Content:
    chips = [toggle(capitalized(kind), actions.choose_area_kind.call(kind), kind is draft.kind) for kind in AreaKind]
    outlines = [
        toggle(words, actions.choose_area_tool.call(tool), tool is draft.tool)
        for tool, words in ((AreaTool.SQUARE, "Make it a square"), (AreaTool.PAINTED, "Paint it"))
    ]
    return (
        tag("div", tag("h3", "Leave it on the map as"), chips, class_="presets", role="group", aria_label="Kind"),
        draft.kind not in (None, AreaKind.WALL) and row(outlines),
    )


def _how_long(page: Page, draft: AreaDraft, kind: AreaKind) -> Content:
    chips = [toggle(str(rounds), actions.choose_area_rounds.call(rounds), rounds == draft.rounds) for rounds in _ROUNDS]
    other = text_field(
        page,
        "Another number of rounds",
        actions.type_area_rounds.awaiting(),
        key=f"{actions.FORM}/rounds",
        value="" if draft.rounds in (None, *_ROUNDS) else str(draft.rounds),
        placeholder="other",
        numeric=True,
    )
    for_good = toggle("Until removed", actions.choose_area_rounds.call(None), draft.rounds is None)
    words = f"Leave the {kind.noun}" + (f" for {counted(draft.rounds, 'round')}" if draft.rounds else "")
    does = WHAT_IT_DOES[kind]
    return (
        row(button(words, actions.leave_area.call(), "primary", disabled=not draft.lasting())),
        tag(
            "div",
            tag("h3", "Rounds"),
            chips,
            other,
            for_good,
            class_="presets amounts",
            role="group",
            aria_label="Rounds",
        ),
        tag("p", does.text, " ", verdicts.citation(does), class_="hint"),
    )


def _why(draft: AreaDraft) -> Content:
    if draft.measurement:
        return disclosure("How is it counted?", verdicts.explained(draft.measurement.terms), key="area/ruler")
    if draft.template and draft.catch:
        reasons = catch_reasons(draft.template.shape, draft.catch)
        return disclosure("Why these squares?", verdicts.explained(reasons), key="area/why")
    return None
