"""What a screen gives the shell."""

from collections.abc import Callable
from importlib import import_module
from math import floor
from typing import NamedTuple, TypeAlias

from elbowroom.draw.markup import Content
from elbowroom.model.grid import Grid
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Direction, Grip, Square
from page.shell import payload
from page.shell.page import Page
from page.shell.routing import PLAYERS_MODULE, SCREEN_MODULES, Screen

Regions: TypeAlias = dict[str, Content]
"""The content of each element that the screen fills, by its id in `index.html`."""


class BoardView(NamedTuple):
    """What the board is to show. The tokens are the creatures of `cast_of`, or `only` those with these ids."""

    grid: Grid
    cast_of: Scene | None
    overlay: payload.Overlay
    only: tuple[int, ...] = ()
    shows_fog: bool = True


class Tap(NamedTuple):
    """Where the board was tapped, in squares. `side` is the edge of that square nearest the finger."""

    x: float
    y: float
    side: Direction | None = None

    @property
    def square(self) -> Square:
        return Square(floor(self.x), floor(self.y))


class DragDefinition(NamedTuple):
    """What dragging a token does: as it is lifted from a square, at each square that it comes to, and where it drops.

    `glimpse` must be quick, and change nothing. A drag that is given up ends with no call.
    """

    lift: Callable[[Page, Square], None]
    glimpse: Callable[[Page, Grip], payload.Glimpse]
    drop: Callable[[Page, Grip], None]


class BoardDefinition(NamedTuple):
    """What a screen draws on the board, and what it does on a tap, a move of the keyboard's cursor, and Escape.

    `drag` gives what a drag does just now, if the overlay has anything `draggable`.
    """

    view: Callable[[Page], BoardView]
    tap: Callable[[Page, Tap], None]
    point: Callable[[Page, Square], None]
    escape: Callable[[Page], None]
    drag: Callable[[Page], DragDefinition | None] | None = None


class ScreenDefinition(NamedTuple):
    """A screen. `prepare` runs after each action and does the work that its views need, so that they do none."""

    regions: Callable[[Page], Regions]
    prepare: Callable[[Page], None] | None = None
    board: BoardDefinition | None = None


def definition_of(screen: Screen, *, for_players: bool = False) -> ScreenDefinition:
    definition: ScreenDefinition = import_module(PLAYERS_MODULE if for_players else SCREEN_MODULES[screen]).SCREEN
    return definition
