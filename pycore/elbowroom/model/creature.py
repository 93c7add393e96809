"""A creature: who it is, its sheet, where it is, and what it has spent."""

import re
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from elbowroom.model.colours import Colour
from elbowroom.model.lengths import INCH, Feet
from elbowroom.model.pairing import Bond, Pairing
from elbowroom.model.sheet import Condition, Sheet
from elbowroom.model.sizes import Size
from elbowroom.model.squares import Square
from elbowroom.model.turn import Timers, Turn

NO_ID = 0


class Posture(StrEnum):
    """How a creature has chosen to be. Whether one afoot stands, climbs or swims depends on where it is."""

    AFOOT = "afoot"
    FLYING = "flying"
    BURROWING = "burrowing"


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a creature is. `geometry.standing` works out from this and the map how it stands there.

    `at` is None off the map. `height_inches` is above the floor or, if negative, under the water's surface.
    `heading` is that of its last step, as an index of `HEADINGS`. `hidden` is from the players.
    """

    at: Square | None = None
    height_inches: int = 0
    posture: Posture = Posture.AFOOT
    heading: int | None = None
    hidden: bool = False

    @property
    def above_floor(self) -> Feet:
        return max(self.height_inches, 0) * INCH

    @property
    def below_surface(self) -> Feet:
        return max(-self.height_inches, 0) * INCH


@dataclass(frozen=True, slots=True, kw_only=True)
class Creature:
    """Its `id` is given by the scene that it joins, and is all that tells it from others. Its name is only a label.

    Two that are alike in all else are equal, so compare ids to ask whether they are the same one.
    """

    id: int = field(default=NO_ID, compare=False)
    name: str = "Creature"
    sheet: Sheet
    placement: Placement = Placement()
    turn: Turn = Turn()
    timers: Timers = Timers()
    pairing: Pairing | None = None
    colour: Colour | None = None
    dealt_colour: Colour | None = field(default=None, compare=False)
    """What its scene gives a member of the party that has chosen no colour. It is never stored."""

    @property
    def at(self) -> Square | None:
        return self.placement.at

    @property
    def side(self) -> str:
        return self.sheet.side

    @property
    def flying(self) -> bool:
        return self.placement.posture is Posture.FLYING

    @property
    def burrowing(self) -> bool:
        return self.placement.posture is Posture.BURROWING

    @property
    def bond(self) -> Bond | None:
        return self.pairing.bond if self.pairing else None

    @property
    def shares_a_space(self) -> bool:
        return self.pairing is not None and self.pairing.shares_a_space

    @property
    def is_led(self) -> bool:
        """It rides, or is carried or dragged, and so makes no move of its own."""
        return self.pairing is not None and not self.pairing.moves_both

    @property
    def is_borne(self) -> bool:
        """It rides or is carried."""
        return self.is_led and self.shares_a_space

    @property
    def is_taken_along(self) -> bool:
        """It rides, or is carried or held, so what moves its partner's space has moved it too."""
        return self.pairing is not None and self.shares_a_space and not self.pairing.leads

    def is_paired_with(self, other: "Creature") -> bool:
        return self.pairing is not None and self.pairing.partner_id == other.id

    def has(self, condition: Condition) -> bool:
        return condition in self.sheet.conditions

    def with_condition(self, condition: Condition, has: bool = True) -> "Creature":
        if self.has(condition) == has:
            return self
        return self.with_sheet(conditions=self.sheet.conditions ^ {condition})

    def grounded(self) -> "Creature":
        """At the level of the floor, and no longer flying."""
        return self.with_placement(height_inches=0, posture=Posture.AFOOT if self.flying else self.placement.posture)

    def with_sheet(self, **changes: Any) -> "Creature":
        return replace(self, sheet=replace(self.sheet, **changes))

    def with_placement(self, **changes: Any) -> "Creature":
        return replace(self, placement=replace(self.placement, **changes))

    def with_turn(self, **changes: Any) -> "Creature":
        return replace(self, turn=replace(self.turn, **changes))

    def with_timers(self, **changes: Any) -> "Creature":
        return replace(self, timers=replace(self.timers, **changes))

    if not TYPE_CHECKING:
        # Version 0.1 had these as fields, and programs may read them so. The type checker keeps our own code off them.
        def __getattr__(self, name):
            for part in () if name.startswith("_") else (self.sheet, self.placement, self.timers):
                if hasattr(part, name):
                    return getattr(part, name)
            raise AttributeError(f"a creature has no {name!r}")


def plain_creature(size: Size) -> Creature:
    """One of that size, and usual in every other way."""
    return Creature(sheet=Sheet(size=size))


def stem_of(name: str) -> str:
    """Such as "Kobold" for "Kobold 2"."""
    return re.sub(r" \d+$", "", name)
