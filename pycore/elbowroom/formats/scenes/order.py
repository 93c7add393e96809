"""The turn order, as a scene file has it: a list of counts, each with its creatures by name."""

from collections.abc import Mapping, Sequence
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.values import Reader, choice, flag, listed, optional, record, whole, written
from elbowroom.model.errors import InputError
from elbowroom.model.order import HIGHEST_INITIATIVE, LOWEST_INITIATIVE, Combatant, Postponement, Slot, Stage, TurnOrder
from elbowroom.model.scene import MOST_CREATURES, Scene
from elbowroom.model.sheet import Condition

read_initiative = whole(LOWEST_INITIATIVE, HIGHEST_INITIATIVE)


def write_order(scene: Scene) -> list[dict[str, Any]]:
    names, order = {creature.id: creature.name for creature in scene.creatures}, scene.order or TurnOrder(())

    def member(combatant: Combatant) -> dict[str, Any]:
        document: dict[str, Any] = {"name": names[combatant.id]} | written(combatant)
        del document["id"]
        if combatant.lasted:
            document["lasted"] = {str(condition): rounds for condition, rounds in combatant.lasted}
        return document | {"acting": True} if combatant.id == order.acting else document

    return [
        {"initiative": slot.initiative, "modifier": slot.modifier, "members": list(map(member, slot.members))}
        for slot in order.slots
    ]


def read_order(value: object) -> tuple[dict[str, Any], ...]:
    """`order_of` finishes the reading, once the creatures are known."""
    return listed(lambda slot: record(slot, _SLOT_READERS, required=["initiative", "members"]), MOST_CREATURES)(value)


def order_of(scene: Scene, documents: Sequence[Mapping[str, Any]]) -> TurnOrder | None:
    slots, acting, seen = [], None, set()
    for document in documents:
        members = []
        for member in document["members"]:
            creature = scene.creature(member["name"])
            if creature.id in seen:
                raise InputError(f"{creature.name} is in it twice")
            seen.add(creature.id)
            traits = {key: value for key, value in member.items() if key not in ("name", "acting")}
            if member.get("acting"):
                if acting is not None:
                    raise InputError("only one creature can be acting")
                acting, traits["stage"] = creature.id, Stage.BEGUN
            members.append(Combatant(creature.id, **traits))
        if members:
            slots.append(Slot(tuple(members), document["initiative"], document.get("modifier", 0)))
    return TurnOrder(tuple(slots), acting) if slots else None


def _lasted(value: object) -> tuple[tuple[Condition, int], ...]:
    entries = values.mapping(value).items()
    return tuple(sorted((choice(Condition)(condition), whole(1, 10**9)(rounds)) for condition, rounds in entries))


_MEMBER_READERS: dict[str, Reader[Any]] = {
    "name": values.name,
    "stage": choice(Stage),
    "postponed": optional(choice(Postponement)),
    "lasted": _lasted,
    **dict.fromkeys(("acting", "has_had_a_turn"), flag),
}
_SLOT_READERS: dict[str, Reader[Any]] = {
    **dict.fromkeys(("initiative", "modifier"), read_initiative),
    "members": listed(lambda member: record(member, _MEMBER_READERS, required=["name"]), MOST_CREATURES),
}
