"""The question that each tab asks."""

from collections.abc import Callable
from typing import NamedTuple

from page.plan.reports import access, chase, dig, edge, handout
from page.plan.state import PlanTab, Work
from page.plan.state.roles import Role
from page.plan.state.study import Study
from page.shell.page import Page


class PlanQuestion(NamedTuple):
    """A tab's heading, the report that answers it, and the label of each role's menu."""

    heading: str
    report: Callable[[Page, Study], Work]
    roles: dict[Role, str]


QUESTIONS = {
    PlanTab.ACCESS: PlanQuestion("Who gets where?", access.report, {Role.OURS: "Who", Role.THEIRS: "Against"}),
    PlanTab.EDGE: PlanQuestion("Who has the edge?", edge.report, {Role.OURS: "For", Role.THEIRS: "Against"}),
    PlanTab.DIG: PlanQuestion(
        "How big to dig?", dig.report, {Role.RESIDENTS: "Who lives here", Role.INTRUDERS: "Who is coming"}
    ),
    PlanTab.CHASE: PlanQuestion(
        "Can they get away?", chase.report, {Role.FLEES: "Who flees", Role.FOLLOWS: "Who follows"}
    ),
    PlanTab.HANDOUT: PlanQuestion("Who fits where, on paper", handout.report, {Role.PARTY: "For"}),
}
