"""The Plan screen's tabs, and the driver of whichever view is open."""

from collections.abc import Callable
from typing import Any, NamedTuple

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.model.errors import InputError
from page import toolbar, verdicts
from page.actions import action
from page.controls import button, icon, row, segments, working
from page.picker import THE_MAP, open_picker
from page.planner import Sheet, Work
from page.planning import access_view, chase_view, dig_view, edge_view, handout_view
from page.planning.roles import role_fields
from page.planning.study import Study
from page.slices import advance
from page.state import State
from page.tokens import TOKENS


class _View(NamedTuple):
    tab: str
    question: str
    work: Callable[[State, Study], Work]
    roles: dict[str, str]


_VIEWS = {
    "access": _View("Access", "Who gets where?", access_view.view, {"ours": "Who", "theirs": "Against"}),
    "edge": _View("Edge", "Who has the edge?", edge_view.view, {"ours": "For", "theirs": "Against"}),
    "dig": _View(
        "Dig", "How big to dig?", dig_view.view, {"residents": "Who lives here", "intruders": "Who is coming"}
    ),
    "chase": _View("Chase", "Can they get away?", chase_view.view, {"flees": "Who flees", "follows": "Who follows"}),
    "handout": _View("Handout", "Who fits where, on paper", handout_view.view, {"party": "For"}),
}


@action
def choose_view(state: State, name: str, _: str) -> None:
    state.planner.view, state.planner.target = name, None


@action
def go_on_planning(state: State, _: str, __: str) -> None:
    """Drawing the screen does the work."""


@action
def stop_planning(state: State, again: str, _: str) -> None:
    state.planner.work = None
    if again:
        state.planner.asked = ()


def regions(state: State) -> dict[str, Content]:
    planner = state.planner
    sheet = _worked_on(state)
    tabs = segments("View", {name: view.tab for name, view in _VIEWS.items()}, planner.view, choose_view)
    head = tag("h2", _VIEWS[planner.view].question), role_fields(state, **_VIEWS[planner.view].roles)
    return {
        "tools": (tabs, toolbar.undo_tool(state), toolbar.SCENES),
        "panel": (head, sheet.panel if sheet else _waiting(state)),
        "desk": sheet.desk if sheet else None,
        "paper": state.paper or (sheet.paper if sheet else None),
    }


def pieces(state: State) -> dict[str, Any]:
    planner = state.planner
    sheet = planner.sheet or Sheet(joined(None))
    tokens = TOKENS.of(state.scene)
    shown = [token for token in tokens if token["name"] in sheet.cast] or tokens
    return {
        "tokens": shown,
        "range": None,
        "route": None,
        "pen": None,
        "target": planner.target,
        "shading": sheet.shading,
    }


def _worked_on(state: State) -> Sheet | None:
    planner = state.planner
    if not planner.study or planner.study.scene is not state.scene:
        planner.study = Study(state.scene)
    asked = planner.study, planner.view, dict(planner.chosen), planner.target, planner.size, dict(state.cards)
    if asked != planner.asked:
        planner.asked, planner.sheet, planner.work = asked, None, _work(state, planner.study)
    if planner.work:
        planner.progress, planner.sheet = advance(planner.work)
        if planner.sheet:
            planner.work = None
        else:
            state.errand = "go on", go_on_planning.__name__
    return planner.sheet


def _work(state: State, study: Study) -> Work:
    try:
        return (yield from _VIEWS[state.planner.view].work(state, study))
    except InputError as error:
        add = button((icon("user-plus"), "Add a creature"), open_picker, THE_MAP)
        lonely = sum(one.at is not None for one in state.scene.creatures) < 2
        return Sheet(joined((verdicts.statement(f"{capitalized(str(error))}.", "", "plain"), row(lonely and add))))


def _waiting(state: State) -> Content:
    if not state.planner.work:
        return tag("p", "Stopped."), row(button("Work it out", stop_planning, "again", "primary"))
    return working("Working it out", state.planner.progress, stop_planning)
