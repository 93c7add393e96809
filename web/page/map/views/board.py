"""What is drawn over the map in each mode."""

from elbowroom.edit.digging import squares_across
from elbowroom.geometry.poses import Pose, pose_of
from elbowroom.search.refusals import Refusal
from elbowroom.search.routes import Route
from page.imports.views.preview import lining_up_pen
from page.map.state import MapState
from page.map.state.aiming import Aiming
from page.map.state.editor import TOOLS, Editor, Tool
from page.map.state.intent import Intent, PaintedRange
from page.map.state.modes import Building, Grouping, Importing, Marching, Marking, Placing, Playing
from page.map.state.shoving import Shoving
from page.map.views.areas import area_overlay
from page.map.views.marching import march_overlay
from page.map.views.target_panel import drawn_aim
from page.map.views.what_if import trial_shading
from page.shell import payload
from page.shell.page import Page
from page.shell.screens import BoardView

_CORNER = 0.4


def board_view(page: Page) -> BoardView:
    state = MapState.of(page)
    overlay = payload.Overlay(selected=state.selected)
    if page.scene.in_a_fight:
        overlay["frames_range"] = True
    match mode := state.mode:
        case Importing():
            return BoardView(
                (mode.arrival.scene or page.scene).grid, mode.arrival.scene, {"pen": lining_up_pen(mode.arrival)}
            )
        case Grouping():
            overlay["draggable"] = ids = sorted(mode.ids)
            overlay["group"] = {"ids": ids, "anchor": mode.anchor}
        case Marking():
            overlay |= area_overlay(mode.draft)
        case Marching():
            overlay |= march_overlay(page.scene, mode.draft)
        case Placing() if isinstance(mode.interrupts, Building):
            overlay["pen"] = _pen(Editor.of(page), mode.interrupts, kind=None)
        case Placing():
            overlay["target"] = mode.over
        case Building():
            editor = Editor.of(page)
            overlay["draggable"] = "any"
            overlay["pen"] = _pen(editor, mode, TOOLS[editor.tool].pen)
            overlay["target"] = mode.target
            overlay["range"] = _range(state.intent.painted) if state.intent else None
        case Playing():
            overlay["draggable"] = "any"
            overlay["target"] = mode.target.square if mode.target else None
            if shading := trial_shading(page):
                overlay["shading"] = shading
            elif forecast := Shoving.of(page).forecast:
                overlay["route"] = _shoved(forecast.path)
            elif state.intent:
                overlay |= move_overlay(state.intent)
                overlay["aim"] = drawn_aim(aim) if (aim := Aiming.of(page).aim) else None
    return BoardView(page.scene.grid, page.scene, overlay, shows_fog=isinstance(state.lasting_mode, Playing))


def move_overlay(intent: Intent) -> payload.Overlay:
    return {"range": _range(intent.painted), "route": _line(intent)}


def _pen(editor: Editor, building: Building, kind: payload.PenKind | None) -> payload.Pen:
    across = squares_across(editor.brush) if editor.tool is Tool.TUNNEL else 1
    return {"kind": kind, "across": across, "anchor": building.anchor, "selection": building.selection}


def _range(painted: PaintedRange) -> payload.DrawnRange:
    cells = [(*square, actions > 1, int(going)) for square, (actions, going) in painted.areas.items()]
    return {"cells": cells, "threatened": painted.threatened}


def _line(intent: Intent) -> payload.DrawnRoute | None:
    """The route being previewed, or the way that is too long, or else the route to the last waypoint."""
    if not (preview := intent.preview):
        return drawn_route(intent.via) if intent.via else None
    if preview.option:
        return drawn_route(preview.option.route)
    return drawn_way(preview.impasse.refusal) if preview.impasse else None


def drawn_way(refusal: Refusal) -> payload.DrawnRoute:
    way = refusal.way
    points = [pose.centre for pose in way.poses] if way else []
    return {"points": points, "end": None, "label": f"{way.feet} ft" if way else "", "provokes": [], "checks": []}


def _shoved(path: list[Pose]) -> payload.DrawnRoute | None:
    if len(path) < 2:
        return None
    return {
        "points": [pose.centre for pose in path],
        "end": path[-1].squares,
        "label": "",
        "provokes": [],
        "checks": [],
    }


def drawn_route(route: Route) -> payload.DrawnRoute:
    return {
        "points": [pose.centre for pose in route.poses],
        "end": route.end.squares,
        "label": f"{route.feet} ft",
        "provokes": [pose_of(route.course.scene.grid, route.mover_at(when)).centre for when in route.provocations],
        "checks": _check_marks(route),
    }


def _check_marks(route: Route) -> list[payload.Point]:
    """Halfway along each step that has a check: at the face climbed, the water's edge or the middle of the gap.

    A step straight up or down is marked at a corner, clear of the token.
    """
    marks = []
    for before, step in zip(route.poses, route.steps, strict=False):
        if step.checks:
            (x0, y0), (x1, y1) = before.centre, step.pose.centre
            is_on_the_spot = (x0, y0) == (x1, y1)
            marks.append((x0 + _CORNER, y0 - _CORNER) if is_on_the_spot else ((x0 + x1) / 2, (y0 + y1) / 2))
    return list(dict.fromkeys(marks))
