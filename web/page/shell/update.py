"""Python's answers to the browser. `web/src/wire.ts` is generated from these."""

from dataclasses import dataclass
from typing import NamedTuple, NotRequired, TypedDict

from elbowroom.model.squares import Grip
from elbowroom.model.text import undirected
from page.shell import payload
from page.shell.effects import Effect, Transaction
from page.shell.routing import Screen


@dataclass
class Notice:
    """A message. Good news fades unless it `lingers`."""

    text: str
    bad: bool = False
    lingers: bool = False

    def __post_init__(self) -> None:
        self.text = undirected(self.text)


class Update(TypedDict):
    """The outcome of one action. `regions` has the HTML of each that changed, by the id of its element.

    One with a `glimpse` has changed nothing, and has nothing else to draw.
    """

    screen: Screen
    for_players: bool
    regions: dict[str, str]
    board: payload.BoardChanges | None
    dialog: bool
    notice: Notice | None
    spoken: str
    effects: list[Effect]
    transactions: list[Transaction]
    quiet: bool
    fault: bool
    glimpse: NotRequired[payload.Glimpse]


class Settled(TypedDict):
    """What follows from a transaction's end: what to try again, and whether anything refused is still unwritten."""

    transactions: list[Transaction]
    behind: bool


class Reopened(TypedDict):
    """How the map will differ from what is showing, when the next visit opens it with no tool in hand."""

    regions: dict[str, str]
    board: payload.BoardChanges


class Basis(TypedDict):
    """What a view rests on: the bookmark, and the head of every record whose key has one of the `prefixes`."""

    bookmark: str
    prefixes: list[str]
    heads: dict[str, str]
    reopened: NotRequired[Reopened]


class BroadcastRequest(NamedTuple):
    """`whole` is for a window that has nothing, and `anew` forgets a picture from before a time with no window."""

    whole: bool
    anew: bool
    grip: Grip | None


class Broadcast(TypedDict):
    """What to send the second window, if anything, and whether to ask again for the rest of some long work."""

    showing: payload.Showing | None
    has_more: bool
