"""Placing an area or the ruler, and leaving an area on the map."""

from itertools import pairwise

from elbowroom.formats.scenes.areas import area_feet, area_rounds
from elbowroom.geometry.occupants import occupants
from elbowroom.geometry.poses import pose_of
from elbowroom.model.areas import AreaKind
from elbowroom.model.errors import InputError
from elbowroom.model.squares import Direction, Edge, Square
from elbowroom.play import areas
from page.map.state import MapState, mode_of
from page.map.state.areas import USUAL_FEET, USUAL_OUTLINES, AreaDraft, AreaTool
from page.map.state.modes import Marking, Playing
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page
from page.shell.screens import Tap
from page.shell.update import Notice

FORM = "area"


@action("map.toggle_areas")
def toggle_areas(page: Page) -> None:
    """A cone, a line or the ruler starts from whoever is selected."""
    state = MapState.of(page)
    was_marking, caster = isinstance(state.mode, Marking), page.scene.by_id(state.selected)
    state.select(page, state.selected)
    page.forget_drafts(FORM)
    if not was_marking:
        source = pose_of(page.scene.grid, caster).squares[0] if caster and caster.at else None
        state.mode = Marking(Playing(), AreaDraft(source=source))


@action("map.choose_area_tool")
def choose_area_tool(page: Page, tool: AreaTool) -> None:
    draft = _draft(page)
    if tool.has_two_ends != draft.tool.has_two_ends:
        draft.point = None
    if USUAL_FEET.get(tool) != USUAL_FEET.get(draft.tool):
        draft.feet = USUAL_FEET.get(tool, draft.feet)
        page.drafts.pop(f"{FORM}/feet", None)
    if tool is AreaTool.RULER or draft.kind is AreaKind.WALL:
        draft.kind = None
    draft.tool, draft.is_usual = tool, tool is AreaTool.RULER


@action("map.choose_area_size")
def choose_area_size(page: Page, feet: int) -> None:
    page.drafts.pop(f"{FORM}/feet", None)
    type_area_size(page, str(feet))


@action("map.type_area_size")
def type_area_size(page: Page, text: str) -> None:
    draft = _draft(page)
    if text.strip():
        draft.feet, draft.is_usual = area_feet(text), False


@action("map.choose_area_kind")
def choose_area_kind(page: Page, kind: AreaKind) -> None:
    """It takes its usual shape, unless the user has picked one. Choosing it again makes the area a passing one."""
    draft, outline = _draft(page), None
    draft.kind = None if kind is draft.kind else kind
    if draft.kind is None:
        outline = None if draft.tool.shape else (AreaTool.SPREAD, USUAL_FEET[AreaTool.SPREAD])
    elif draft.is_usual or kind is AreaKind.WALL or draft.tool is AreaTool.EDGES:
        outline = USUAL_OUTLINES[kind]
    if outline:
        (draft.tool, draft.feet), draft.is_usual = outline, True
        page.drafts.pop(f"{FORM}/feet", None)


@action("map.choose_area_rounds")
def choose_area_rounds(page: Page, rounds: int | None) -> None:
    page.drafts.pop(f"{FORM}/rounds", None)
    _draft(page).rounds = rounds


@action("map.type_area_rounds")
def type_area_rounds(page: Page, text: str) -> None:
    _draft(page).rounds = area_rounds(text.strip())


@action("map.clear_area")
def clear_area(page: Page) -> None:
    draft = _draft(page)
    draft.source = draft.point = None
    draft.painted, draft.edges = set(), set()


def tap_area(page: Page, tap: Tap) -> None:
    draft, grid = _draft(page), page.scene.grid
    if not grid.holds(tap.square):
        return
    if draft.tool is AreaTool.EDGES:
        draft.edges ^= {tap.square.edge(tap.side or Direction.NORTH)}
    elif draft.tool is AreaTool.PAINTED:
        draft.painted ^= {tap.square} if grid.terrain(tap.square) else set()
    elif draft.tool.has_two_ends and (not draft.source or (draft.tool is AreaTool.RULER and draft.point)):
        if draft.tool is not AreaTool.RULER and not grid.terrain(tap.square):
            raise InputError(f"{tap.square} is solid, so no {draft.tool} can start there")
        draft.source, draft.point = tap.square, None
    else:
        draft.point = tap.x, tap.y


@action("map.drag_area", scripted=True)
def drag_area(page: Page, start: Tap, now: Tap) -> None:
    """A cone or line keeps its source, unless the drag begins on a creature."""
    draft, grid = _draft(page), page.scene.grid
    is_a_new_source = not draft.source or draft.tool is AreaTool.RULER or occupants(page.scene, start.square)
    if draft.tool.has_two_ends and is_a_new_source and grid.terrain(start.square):
        draft.source = start.square
    if grid.holds(now.square):
        draft.point = now.x, now.y


@action("map.stroke_area", scripted=True)
def stroke_area(page: Page, path: list[Square]) -> None:
    """The path is each square that is painted, or each corner along a wall."""
    draft, grid = _draft(page), page.scene.grid
    if draft.tool is AreaTool.PAINTED:
        draft.painted.update(filter(grid.terrain, path))
    elif draft.tool is AreaTool.EDGES:
        edges = (Edge(min(a, b), Direction.NORTH if a.row == b.row else Direction.WEST) for a, b in pairwise(path))
        draft.edges.update(edge for edge in edges if any(map(grid.holds, edge.between)))


@action("map.leave_area")
def leave_area(page: Page) -> None:
    if not (area := _draft(page).lasting()):
        raise OutOfDateError
    state, before = MapState.of(page), page.scene
    page.change(areas.leave(before, area))
    state.select(page, state.selected)
    page.notice = Notice(" ".join(page.scene.logged_since(before)))


@action("map.remove_area")
def remove_area(page: Page, index: int) -> None:
    if index >= len(page.scene.grid.areas):
        raise OutOfDateError
    page.change(areas.remove(page.scene, index))


def _draft(page: Page) -> AreaDraft:
    return mode_of(page, Marking).draft
