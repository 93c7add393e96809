"""What the Rules screen remembers."""

from elbowroom.rules.book import Rule
from page.shell.page import Page, ScreenState


class RulebookState(ScreenState):
    """What is typed in the search field, and the rules `found` by it, which are None while it is blank."""

    def __init__(self) -> None:
        self.search = ""
        self.found: list[Rule] | None = None

    def screen_chosen(self, page: Page) -> None:
        """A link may name a rule that the search has left out."""
        self.search, self.found = "", None
