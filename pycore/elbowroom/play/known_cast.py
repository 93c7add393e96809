"""The creatures that a side sees, with nothing in their ids, names, order or turns to tell of any other."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from elbowroom.model.creature import NO_ID, Creature
from elbowroom.model.order import TurnOrder
from elbowroom.rules.initiative import initiative_modifier

_NUMBERS = re.compile(r"(?<=\S)(?: +#?\d+|#\d+| ?\(\d+\))+$")
"""Such as end "Kobold 2", "Kobold #2" and "Kobold (2)"."""


def in_their_order(seen: Sequence[Creature], side: str) -> list[Creature]:
    """The side's own come first, so that they keep their ids as foes come and go."""
    return sorted(seen, key=lambda one: one.side != side)


def renumbered_cast(cast: Sequence[Creature], ids: Mapping[int, int]) -> tuple[Creature, ...]:
    """`ids` has the new id of each. Every pair must be whole."""
    names, squares = _names([one.name for one in cast]), {one.at for one in cast}
    return tuple(
        replace(
            one,
            id=ids[one.id],
            name=names[one.name],
            pairing=one.pairing and replace(one.pairing, partner_id=ids[one.pairing.partner_id]),
            turn=replace(
                one.turn,
                provoked=frozenset(ids[foe] for foe in one.turn.provoked if foe in ids),
                overran_at=one.turn.overran_at if one.turn.overran_at in squares else None,
            ),
        )
        for one in cast
    )


def renumbered_order(order: TurnOrder, cast: Sequence[Creature], ids: Mapping[int, int]) -> TurnOrder | None:
    """A count's modifier may have been that of somebody unseen, so it is now that of its first member."""
    by_id, slots = {one.id: one for one in cast}, []
    for slot in order.without(order.ids - ids.keys()).slots:
        members = tuple(replace(member, id=ids[member.id]) for member in slot.members)
        slots.append(replace(slot, members=members, modifier=initiative_modifier(by_id[slot.ids[0]]).total or 0))
    return TurnOrder(tuple(slots), ids.get(order.acting or NO_ID)) if slots else None


def _names(names: Sequence[str]) -> dict[str, str]:
    """Namesakes are numbered from 1 in the order of their true numbers. One that is alone has no number."""
    namesakes = defaultdict(list)
    for name in sorted(names, key=_parts):
        namesakes[_parts(name)[0]].append(name)
    return {
        name: f"{stem} {number}" if len(group) > 1 else stem
        for stem, group in namesakes.items()
        for number, name in enumerate(group, 1)
    }


def _parts(name: str) -> tuple[str, list[int]]:
    stem = _NUMBERS.sub("", name)
    return stem, [int(number) for number in re.findall(r"\d+", name[len(stem) :])]
