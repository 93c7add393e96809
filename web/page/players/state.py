"""Which way the tablet faces."""

from page.shell.page import Page, ScreenState


class Tablet(ScreenState):
    """`unheard` is what the game master has been called for, and has yet to read. It is empty on the players' page."""

    def __init__(self) -> None:
        self.faces_the_players = False
        self.unheard = ""

    def recover(self, page: Page, failed_action: str) -> None:
        if failed_action == "players.turn_round":
            self.faces_the_players = False


class Summons(ScreenState):
    """On the players' page: whether they have met something for which the game master is wanted."""

    def __init__(self) -> None:
        self.is_called = False
