"""The tab and its choices as text, so that a reload returns to them."""

import json
from contextlib import suppress
from typing import NamedTuple

from elbowroom.model.squares import Square
from page.library.state.bookmark import KeptPlan
from page.plan.state import DigSize, PlanState, PlanTab
from page.plan.state.roles import AllNamed, Role, Who, castings
from page.shell.codec import from_json, to_json
from page.shell.page import Page


class PlanView(NamedTuple):
    """`chosen` has the name of each role's choice, by the role."""

    tab: PlanTab
    chosen: dict[str, str]
    target: Square | None
    size: DigSize | None


def keep_view(page: Page) -> None:
    """Take up the last visit's view if it is waiting, and note the present one."""
    kept, state = KeptPlan.of(page), PlanState.of(page)
    if kept.is_waiting:
        kept.is_waiting = False
        # A view that cannot be read costs only itself.
        with suppress(TypeError, ValueError, ZeroDivisionError):
            _restore(page, from_json(PlanView, json.loads(kept.text)))
    chosen = {role.value: name for role, who in state.chosen.items() if (name := _names(page, role).get(who))}
    kept.text = json.dumps(to_json(PlanView(state.tab, chosen, state.target, state.size)))


def _restore(page: Page, view: PlanView) -> None:
    state = PlanState.of(page)
    state.tab, state.size = view.tab, view.size
    state.target = view.target if view.target and page.scene.grid.terrain(view.target) else None
    state.chosen = {
        Role(role): who
        for role, wanted in view.chosen.items()
        for who, name in _names(page, Role(role)).items()
        if name == wanted
    }


def _names(page: Page, role: Role) -> dict[Who, str]:
    """A name for each choice that outlasts a reload, as the numbers of creatures and cards do not."""
    namesakes: dict[str, list[Who]] = {}
    for who, casting in castings(page, role).items():
        name = who.stem if isinstance(who, AllNamed) else casting.name
        namesakes.setdefault(f"{type(who).__name__} {name}", []).append(who)
    return {who: f"{name} {number}" for name, group in namesakes.items() for number, who in enumerate(group, 1)}
