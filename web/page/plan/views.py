"""The Tactics screen's tabs and menus, round the report so far."""

from collections.abc import Mapping

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.formats.scenes.ruling_links import MOST_COMPARED
from elbowroom.rules.pairs import doing_words
from page.map.views.toolbar import scenes_tool, undo_tool
from page.map.views.what_if import trial_bar, trial_shading
from page.plan.actions import choose_role, choose_tab, pick_another, stop_working, swap_roles, work_again
from page.plan.reports.questions import QUESTIONS
from page.plan.state import PlanState, PlanTab, Report
from page.plan.state.roles import OFF_THE_MAP_TOO, OnCard, Role, casting_of, castings
from page.ruling.state import RulingState
from page.shell.page import Page
from page.shell.screens import BoardView, Regions
from page.ui.controls import button, icon_button, menu, row, segments, working


def regions(page: Page) -> Regions:
    state = PlanState.of(page)
    report, question = state.report, QUESTIONS[state.tab]
    tabs = segments("View", {tab: capitalized(tab) for tab in PlanTab}, state.tab, choose_tab.awaiting())
    head = tag("h2", question.heading), _role_menus(page, question.roles)
    return {
        "tools": (tabs, undo_tool(page), scenes_tool()),
        "panel": (
            head,
            report.panel if report else _waiting(state),
            _about_traps(page),
            _about_pairs(page),
            trial_bar(page),
        ),
        "desk": report.desk if report else None,
    }


def board_view(page: Page) -> BoardView:
    state = PlanState.of(page)
    report = state.report or Report(Markup())
    shading = trial_shading(page) or report.shading
    return BoardView(
        page.scene.grid, page.scene, {"target": state.target, "shading": shading}, report.only, shows_fog=False
    )


def _about_traps(page: Page) -> Content:
    if not any(trap.is_armed for trap in page.scene.grid.traps) or PlanState.of(page).tab is PlanTab.HANDOUT:
        return None
    if PlanState.of(page).tab is PlanTab.CHASE:
        return tag(
            "p", "Each goes round the traps that its side knows of, if it can, and springs the rest.", class_="hint"
        )
    return tag("p", "Covered pits are counted as open here, and other traps are left out.", class_="hint")


def _about_pairs(page: Page) -> Content:
    roles = QUESTIONS[PlanState.of(page).tab].roles
    cast = (one for role in roles for one in casting_of(page, PlanState.of(page).chosen, role).creatures)
    paired = next(((one.name, one.pairing) for one in cast if one.pairing), None)
    if not paired:
        return None
    return tag("p", f"{paired[0]} is {doing_words(paired[1])}, but here each goes by itself.", class_="hint")


def _waiting(state: PlanState) -> Content:
    if not state.work:
        return tag("p", "Stopped."), row(button("Work it out", work_again.call(), "primary"))
    return working("Working it out", state.progress, stop_working.call())


def _role_menus(page: Page, labels: Mapping[Role, str]) -> Content:
    first, *second = (_role_menu(page, role, label) for role, label in labels.items())
    roles = list(labels)
    swap = bool(second) and icon_button("swap", "Swap", swap_roles.call(roles[0], roles[1]))
    return tag("div", first, swap, second, class_="roles")


def _role_menu(page: Page, role: Role, label: str) -> Content:
    chosen, choose = casting_of(page, PlanState.of(page).chosen, role), choose_role.awaiting(role)
    entries = [] if chosen.who else [(chosen.name, choose.call(None))]
    for who, casting in castings(page, role).items():
        is_an_outsider = isinstance(who, OnCard) and page.scene.creatures
        entries.append((f"{casting.name} (off the map)" if is_an_outsider else casting.name, choose.call(who)))
    if role in OFF_THE_MAP_TOO and len(RulingState.of(page).cards) < MOST_COMPARED:
        entries.append(("Another creature…", pick_another.call(role)))
    # The menu is drawn as the user left it, so that it is drawn again when the picker is cancelled.
    picking = PlanState.of(page).picking
    shown = pick_another.call(role) if picking and picking[0] is role else choose.call(chosen.who)
    return menu(label, entries, key=f"role/{role}", chosen=shown)
