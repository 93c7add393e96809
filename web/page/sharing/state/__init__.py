"""What the Share dialog and a frame remember."""

from typing import TYPE_CHECKING, Literal, TypeAlias

from elbowroom.model.work import Working
from page.shell.page import Page, ScreenState
from page.shell.routing import Screen

if TYPE_CHECKING:
    from page.sharing.state.losses import Losses
    from page.sharing.state.shared import Shared
    from page.sharing.state.wiki import WikiPage

Medium: TypeAlias = Literal["link", "frame", "element", "plain", "wiki", "picture", "export", "print"]
"""A tab of the Share dialog, or one of the three kinds of embed."""


class Sharing(ScreenState):
    """What the Share dialog is offering, and the choices made in it."""

    def __init__(self) -> None:
        self.shared: Shared | None = None
        self.medium: Medium = "link"
        self.work: Working[bool] | None = None
        """The making of a file or a print, which hands that over at its end."""
        self.progress = 0.0
        self.for_players = False
        self.pixels_a_square = 70
        self.dialect = "Markdown"
        self.at_set_up = True
        self.wiki_page: WikiPage | None = None
        self.losses: Losses | None = None


class FrameState(ScreenState):
    """The link that was opened, why a frame could not open it, and the address that Open in full gave."""

    def __init__(self) -> None:
        self.link = ""
        self.problem = ""
        self.full_link = ""

    def screen_chosen(self, page: Page) -> None:
        self.problem = ""

    def recover(self, page: Page, failed_action: str) -> None:
        # The sample would pass for what the link holds.
        if page.embedded and failed_action in ("sharing.open_link", "sharing.reset"):
            page.screen, self.problem = Screen.BROKEN, "Elbowroom met a fault of its own in opening it"
