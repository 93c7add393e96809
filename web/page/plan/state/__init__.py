"""What the Tactics screen remembers."""

from collections.abc import Callable, Generator
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from elbowroom.draw.markup import Markup
from elbowroom.model.lengths import Feet, say_exactly
from elbowroom.model.squares import Square
from page.plan.state.roles import OneCreature, Role, Who
from page.plan.state.study import Study
from page.shell import payload
from page.shell.page import Page, ScreenState
from page.shell.routing import Screen


class PlanTab(StrEnum):
    """One of the questions that the screen answers."""

    ACCESS = "access"
    EDGE = "edge"
    DIG = "dig"
    CHASE = "chase"
    HANDOUT = "handout"


class DigSize(NamedTuple):
    """The width and ceiling of a passage to dig."""

    width: Feet
    ceiling: Feet

    def __str__(self) -> str:
        return f"{say_exactly(self.width)} by {say_exactly(self.ceiling)}"


class Report(NamedTuple):
    """A finished answer. `desk` takes the board's place. `shade_at` is what the keyboard's cursor hears.

    If it has `only` some creatures' ids, no others are drawn.
    """

    panel: Markup
    shading: payload.Shading | None = None
    desk: Markup | None = None
    paper: Markup | None = None
    only: tuple[int, ...] = ()
    shade_at: Callable[[Square], str] | None = None


Work: TypeAlias = Generator[float, None, Report]


class PlanState(ScreenState):
    """The question being asked, and the work on its answer."""

    def __init__(self) -> None:
        self.tab = PlanTab.ACCESS
        self._begin_afresh()

    def _begin_afresh(self) -> None:
        self.chosen: dict[Role, Who] = {}
        self.picking: tuple[Role, int] | None = None
        """The role that the picker is open for, and the card that will hold what is picked."""
        self.target: Square | None = None
        self.size: DigSize | None = None
        self.study: Study | None = None
        self.asked: tuple[object, ...] = ()
        """All that the work in hand, or the report, depends on."""
        self.work: Work | None = None
        self.progress = 0.0
        self.report: Report | None = None

    def scene_closing(self, page: Page) -> None:
        self._begin_afresh()

    def creatures_added(self, ids: set[int]) -> None:
        stale = {OneCreature(creature_id) for creature_id in ids}
        self.chosen = {role: who for role, who in self.chosen.items() if who not in stale}

    def recover(self, page: Page, failed_action: str) -> None:
        if page.screen is Screen.PLAN:
            page.screen = Screen.MAP
