"""Another size for a passage, shown on the board before it is applied."""

from typing import Literal, NamedTuple

from elbowroom.model.lengths import Feet
from elbowroom.model.squares import Square
from elbowroom.plan.what_if import Resizing
from page.shell.page import Page, ScreenState


class SizeOffer(NamedTuple):
    """The size asked for at a square, and the change that it would take."""

    square: Square
    dimension: Literal["width", "ceiling"]
    length: Feet
    resizing: Resizing


class Trial(ScreenState):
    """The offer that is waiting for an answer, if any."""

    def __init__(self) -> None:
        self.offer: SizeOffer | None = None

    def drop_if_stale(self, page: Page, target: Square | None) -> None:
        """An offer stands while its square is the one tapped, and the scene is as it was."""
        if self.offer and (self.offer.square != target or self.offer.resizing.scene is not page.scene):
            self.offer = None

    def screen_chosen(self, page: Page) -> None:
        self.offer = None

    def recover(self, page: Page, failed_action: str) -> None:
        self.offer = None
