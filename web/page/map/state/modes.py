"""The map is in one mode at a time, and each holds what only it needs."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import Feet
from elbowroom.model.squares import Box, Square
from elbowroom.model.turn import Goal, Manner

if TYPE_CHECKING:
    from page.imports.state.arrivals import Arrival
    from page.map.state.areas import AreaDraft
    from page.map.state.marching import MarchDraft

Carrying: TypeAlias = Literal["move", "copy"]


class Contesting(NamedTuple):
    """A bull rush or an overrun of the creature with that id. `key` is its command's."""

    target: int
    key: str
    follows: bool = True


class Pushing(NamedTuple):
    """A plain push of the selected creature."""

    heading: int | None = None
    feet: int = 10


@dataclass
class Playing:
    """Taps plan and make moves. `editing` shows the sheet.

    `asking` is the key of a command that awaits a roll, and `ends_the_round` is set if the round waits on it too.
    """

    manner: Manner = Manner()
    target: Goal | None = None
    asking: str | None = None
    ends_the_round: bool = False
    editing: bool = False
    shoving: Contesting | Pushing | None = None

    def with_nothing_aimed_at(self) -> "Playing":
        return Playing()


@dataclass
class Building:
    """Taps use a tool. `anchor` is the first of two. `carrying` is set while the selection awaits its place."""

    target: Square | None = None
    anchor: Square | None = None
    selection: Box | None = None
    carrying: Carrying | None = None

    def with_nothing_aimed_at(self) -> "Building":
        return replace(self, target=None)

    def let_go(self) -> None:
        self.anchor = self.selection = self.carrying = None


@dataclass
class Placing:
    """The next tap puts creatures down: the selected one, or else new ones.

    `race_height` is the usual height of a player race, and is set only while one of those is being placed.
    `over` is a square that was tapped, where the creature might fall.
    With `one_each`, a tap puts down only the first. `posted` are those put down so, each with its id in the scene.
    """

    interrupts: Playing | Building
    creatures: tuple[Creature, ...]
    race_height: Feet | None = None
    over: Square | None = None
    one_each: bool = False
    posted: tuple[tuple[int, Creature], ...] = ()


@dataclass
class Grouping:
    """Taps and boxes select several creatures. `anchor` is a box's first corner.

    `moving_by` is the id of the one whose new square the next tap gives.
    """

    interrupts: Playing | Building
    ids: frozenset[int] = frozenset()
    anchor: Square | None = None
    moving_by: int | None = None

    def let_go(self) -> None:
        self.anchor = self.moving_by = None


@dataclass
class Importing:
    """The board shows a map or a picture that has yet to be accepted."""

    interrupts: Playing | Building
    arrival: "Arrival"


@dataclass
class Marking:
    """Taps and drags place an area, or the ruler."""

    interrupts: Playing
    draft: "AreaDraft"


@dataclass
class Marching:
    """Taps lead a side's file."""

    interrupts: Playing
    draft: "MarchDraft"


@dataclass
class Uncovering:
    """Taps uncover and cover rooms in the fog of war."""

    interrupts: Playing


MapMode: TypeAlias = Uncovering | Playing | Marching | Building | Placing | Grouping | Importing | Marking
