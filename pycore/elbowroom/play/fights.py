"""Who is in a fight, and in what order: starting it, joining, leaving, reordering and ending it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from elbowroom.model.creature import Creature, stem_of
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import minus
from elbowroom.model.order import Combatant, Slot, Stage, TurnOrder
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.play.dice import Roll
from elbowroom.play.turnover import outside_the_order, with_nothing_spent
from elbowroom.play.turns import is_down, moved_on, order_in
from elbowroom.rules.book import Tally
from elbowroom.rules.initiative import initiative_modifier


class Entrant(NamedTuple):
    """Those who would share one count. The first rolls for it, and its id stands for them all."""

    members: tuple[Creature, ...]

    @property
    def id(self) -> int:
        return self.members[0].id

    @property
    def modifier(self) -> Tally:
        return initiative_modifier(self.members[0])


def group_name(members: Sequence[Creature]) -> str:
    """Such as "Kobold ×8" or "Mira on Pony". A mount goes unnamed in a group of riders."""
    ids = {one.id for one in members}
    first, *rest = [one for one in members if _rider_of(one) not in ids]
    if rest and all(stem_of(one.name) == stem_of(first.name) for one in rest):
        return f"{stem_of(first.name)} ×{len(rest) + 1}"
    if not rest and first.pairing and len(members) > 1:
        return f"{first.name} on {first.pairing.partner_name}"
    return " and ".join([first.name, *(one.name for one in rest)]) if len(rest) < 2 else f"{first.name} and others"


def entrants(scene: Scene, grouped: bool = True) -> list[Entrant]:
    """Those on the map who are not in the order. Like foes are `grouped`, and a mount is with its rider."""
    outside = outside_the_order(scene)
    cast = {one.id: one for one in scene.creatures if one.at and one.id in outside}
    groups: dict[object, list[Creature]] = {}
    for one in cast.values():
        if _rider_of(one) in cast:
            continue
        likeness = (one.side, stem_of(one.name), initiative_modifier(one).total)
        group = groups.setdefault(likeness if grouped and one.side != "party" else one.id, [])
        group.append(one)
        if one.pairing and (mount := cast.get(one.pairing.partner_id)) and _rider_of(mount) == one.id:
            group.append(mount)
    return [Entrant(tuple(members)) for members in groups.values()]


def join(scene: Scene, joining: Sequence[Entrant], typed: Mapping[int, int], rolls: Iterable[Roll]) -> Scene:
    """Start a fight with them, or add them to the one in hand. Each rolls, unless a count is `typed` for its id."""
    if not joining:
        raise InputError("choose somebody to join the fight")
    order, rolls, told = scene.order or TurnOrder(()), iter(rolls), []
    for entrant in joining:
        modifier, name = entrant.modifier.total or 0, group_name(entrant.members)
        if (count := typed.get(entrant.id)) is None:
            d20 = next(rolls).d20
            count = d20 + modifier
            told.append(f"{name}: initiative {minus(count)}, from a roll of {d20}.")
        else:
            told.append(f"{name}: initiative {minus(count)}.")
        order = _with_slot(order, Slot(tuple(Combatant(one.id) for one in entrant.members), count, modifier))
    ids = {one.id for entrant in joining for one in entrant.members}
    cast = (
        with_nothing_spent(one).with_condition(Condition.FLAT_FOOTED) if one.id in ids else one
        for one in scene.creatures
    )
    joined = replace(scene, creatures=tuple(cast), order=order)
    if scene.order:
        return kept_in_step(joined.logging(*told))
    started = replace(joined, round=1).logging("A fight starts.", *told, "Round 1.")
    return moved_on(started) if _has_anybody_up(started) else started


def leave(scene: Scene, ids: Collection[int]) -> Scene:
    """They stay on the map, and turn over with the round. The fight ends with the last to leave."""
    order = order_in(scene)
    leaving = [one for one in scene.creatures if one.id in order.ids.intersection(ids)]
    if len(leaving) == len(order.ids):
        return end_fight(scene)
    scene = replace(_no_longer_flat_footed(scene, ids), order=order.without(ids))
    return kept_in_step(scene.logging(*(f"{one.name} leaves the fight." for one in leaving)))


def end_fight(scene: Scene) -> Scene:
    """Everybody has a whole turn again, and play goes on by rounds."""
    scene = _no_longer_flat_footed(scene, order_in(scene).ids)
    grid = scene.grid
    if any(area.turn_of for area in grid.areas):
        grid = replace(grid, areas=tuple(replace(area, turn_of=None) for area in grid.areas))
    cast = tuple(map(with_nothing_spent, scene.creatures))
    return replace(scene, grid=grid, creatures=cast, order=None).logging(f"The fight ends, in round {scene.round}.")


def reorder(scene: Scene, index: int, to: int) -> Scene:
    """Move a slot to another's place, and onto its count. Nobody gains or loses a turn by it."""
    order = order_in(scene)
    slots = list(order.slots)
    passed = slots[to]
    moved = replace(slots.pop(index), initiative=passed.initiative, modifier=passed.modifier)
    slots.insert(to, moved)
    sentence = f"{slot_name(scene, moved)} now goes {'before' if to < index else 'after'} {slot_name(scene, passed)}."
    return replace(scene, order=replace(order, slots=tuple(slots))).logging(sentence)


def slot_name(scene: Scene, slot: Slot) -> str:
    return group_name([one for one in map(scene.by_id, slot.ids) if one])


def kept_in_step(scene: Scene) -> Scene:
    """After any change: a mount takes its rider's count, and the turn of one that has gone passes to the next."""
    if not (order := scene.order):
        return scene
    for mount in scene.creatures:
        if (rider := _rider_of(mount)) and order.index_of(rider) not in (None, order.index_of(mount.id)):
            order = _on_the_count_of(order, mount.id, rider)
    is_changed = order is not scene.order
    scene = replace(scene, order=order) if is_changed else scene
    if (index := order.index_of(order.acting)) is not None:
        # A mount that has yet to go begins its turn in its rider's.
        is_stalled = bool(order.slots[index].at_stage(Stage.WAITING))
    else:
        is_stalled = _has_anybody_up(scene)
    return moved_on(scene) if is_stalled else scene


def _has_anybody_up(scene: Scene) -> bool:
    return any(one.at and not is_down(one) for one in map(scene.by_id, order_in(scene).ids) if one)


def _rider_of(creature: Creature) -> int | None:
    pairing = creature.pairing
    return pairing.partner_id if pairing and pairing.bond is Bond.RIDE and pairing.leads else None


def _on_the_count_of(order: TurnOrder, mount_id: int, rider_id: int) -> TurnOrder:
    mount, rider = order.combatant(mount_id) or Combatant(mount_id), order.combatant(rider_id)
    if rider and rider.stage in (Stage.OVER, Stage.LATE):
        mount = replace(mount, stage=rider.stage)
    rest = order.without([mount_id])
    slots = (replace(slot, members=(*slot.members, mount)) if rider_id in slot.ids else slot for slot in rest.slots)
    return replace(rest, slots=tuple(slots))


def _with_slot(order: TurnOrder, slot: Slot) -> TurnOrder:
    rank = (slot.initiative, slot.modifier)
    lower = (index for index, other in enumerate(order.slots) if (other.initiative, other.modifier) < rank)
    index, acting = next(lower, len(order.slots)), order.index_of(order.acting)
    order = order.inserting(index, slot)
    return order.changing(slot.ids, stage=Stage.LATE) if acting is not None and index <= acting else order


def _no_longer_flat_footed(scene: Scene, ids: Collection[int]) -> Scene:
    """Those that are flat-footed for want of a first turn."""
    waiting = {one.id for one in order_in(scene).combatants if one.id in ids and not one.has_had_a_turn}
    cast = (one.with_condition(Condition.FLAT_FOOTED, False) if one.id in waiting else one for one in scene.creatures)
    return replace(scene, creatures=tuple(cast))
