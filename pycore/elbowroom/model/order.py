"""The turn order of a fight. It holds creatures by their ids, and `play.turns` moves it on."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from elbowroom.model.sheet import Condition

LOWEST_INITIATIVE, HIGHEST_INITIATIVE = -99, 999


class Stage(StrEnum):
    """How far a creature is with its turn of this round. One that is `LATE` joined after its count had passed."""

    WAITING = "waiting"
    BEGUN = "begun"
    OVER = "over"
    LATE = "late"


class Postponement(StrEnum):
    DELAY = "delay"
    READY = "ready"


@dataclass(frozen=True, slots=True)
class Combatant:
    """A creature in the order. `lasted` holds the timed conditions that it had when its last turn ended."""

    id: int
    stage: Stage = Stage.WAITING
    has_had_a_turn: bool = False
    postponed: Postponement | None = None
    lasted: tuple[tuple[Condition, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Slot:
    """A place in the order: one creature, or a group that shares an initiative count. `modifier` breaks ties."""

    members: tuple[Combatant, ...]
    initiative: int
    modifier: int = 0

    @property
    def ids(self) -> tuple[int, ...]:
        return tuple(member.id for member in self.members)

    def at_stage(self, stage: Stage) -> list[int]:
        return [member.id for member in self.members if member.stage is stage]


@dataclass(frozen=True, slots=True)
class TurnOrder:
    """`acting` is the creature whose turn it is. It is None if nobody can act."""

    slots: tuple[Slot, ...]
    acting: int | None = None

    @property
    def combatants(self) -> Iterator[Combatant]:
        return (member for slot in self.slots for member in slot.members)

    @property
    def ids(self) -> set[int]:
        return {member.id for member in self.combatants}

    @property
    def up(self) -> list[int]:
        """Those who may act now: the acting creature, and the rest of its group who have yet to."""
        index = self.index_of(self.acting)
        return [] if index is None else self.slots[index].at_stage(Stage.BEGUN)

    def combatant(self, creature_id: int | None) -> Combatant | None:
        return next((member for member in self.combatants if member.id == creature_id), None)

    def index_of(self, creature_id: int | None) -> int | None:
        """That of its slot."""
        return next((index for index, slot in enumerate(self.slots) if creature_id in slot.ids), None)

    def changing(self, ids: Collection[int], **changes: Any) -> "TurnOrder":
        """With those changes to each of those combatants."""
        slots = (
            replace(slot, members=tuple(replace(one, **changes) if one.id in ids else one for one in slot.members))
            if any(one.id in ids for one in slot.members)
            else slot
            for slot in self.slots
        )
        return replace(self, slots=tuple(slots))

    def without(self, ids: Collection[int]) -> "TurnOrder":
        slots = (replace(slot, members=tuple(one for one in slot.members if one.id not in ids)) for slot in self.slots)
        return TurnOrder(tuple(slot for slot in slots if slot.members), None if self.acting in ids else self.acting)

    def inserting(self, index: int, slot: Slot) -> "TurnOrder":
        return replace(self, slots=(*self.slots[:index], slot, *self.slots[index:]))
