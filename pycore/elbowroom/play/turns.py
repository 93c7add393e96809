"""Taking turns in a fight: ending one, beginning the next, and putting one off."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.order import Postponement, Slot, Stage, TurnOrder
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.play.areas import count_off_areas
from elbowroom.play.commands import Command
from elbowroom.play.conditions import count_off
from elbowroom.play.dice import Roll
from elbowroom.play.turnover import (
    carried_over,
    checked,
    checks_of,
    outside_the_order,
    round_turned_over,
    settled,
    with_nothing_spent,
)
from elbowroom.rules.actions import after_a_standard_action, lacks_a_standard_action, running_check, unable
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import actions_left, after_a_move_action


def order_in(scene: Scene) -> TurnOrder:
    if not scene.order:
        raise InputError("no fight has been started")
    return scene.order


def is_down(creature: Creature) -> bool:
    return creature.has(Condition.HELPLESS)


def with_its_mount_or_rider(scene: Scene, creature_id: int | None) -> list[int]:
    """Those whose turn is one with this creature's."""
    if not (creature := scene.by_id(creature_id)):
        return []
    order, pairing = order_in(scene), creature.pairing
    if pairing and pairing.bond is Bond.RIDE and order.index_of(pairing.partner_id) == order.index_of(creature.id):
        return [creature.id, pairing.partner_id]
    return [creature.id]


def checks_due(scene: Scene, creature_id: int | None) -> Iterator[Command]:
    """What that creature's turn cannot end without. The round's last turn also waits on those outside the order."""
    return checks_of(scene, _owing(scene, with_its_mount_or_rider(scene, creature_id)))


def end_turn(scene: Scene, creature_id: int | None = None, rolls: Iterable[Roll] = ()) -> Scene:
    """That of the acting creature, or of another of its group. Raises `RollNeeded` if the rolls run out."""
    ids = _taking_a_turn(scene, order_in(scene).acting if creature_id is None else creature_id)
    return moved_on(_ended(checked(scene, _owing(scene, ids), iter(rolls)), ids))


def moved_on(scene: Scene) -> Scene:
    """Give the turn to the first who has one to come. If nobody can act, one round passes."""
    last_round = scene.round + 1
    while True:
        order = order_in(scene)
        slot = next((each for each in order.slots if each.at_stage(Stage.WAITING) or each.at_stage(Stage.BEGUN)), None)
        if slot is None and scene.round == last_round:
            return replace(scene, order=replace(order, acting=None))
        if slot is None:
            scene = round_turned_over(replace(scene, order=order.changing(order.ids, stage=Stage.WAITING)))
            continue
        scene = _begun(scene, slot.at_stage(Stage.WAITING))
        begun = [*slot.at_stage(Stage.BEGUN), *slot.at_stage(Stage.WAITING)]
        members = [one for one in map(scene.by_id, begun) if one]
        scene = _ended(scene, [one.id for one in members if not _can_take_a_turn(one)])
        if able := list(filter(_can_take_a_turn, members)):
            # One that was interrupted goes on first.
            return _acting(scene, next((one for one in able if one.turn.begun), able[0]))


def why_not_postpone(scene: Scene, creature: Creature, how: Postponement) -> Reason | None:
    rule = Rule.DELAY if how is Postponement.DELAY else Rule.READY
    if creature.id not in order_in(scene).up:
        return Reason("It is not its turn.", rule)
    if how is Postponement.READY:
        return lacks_a_standard_action(creature)
    pair = map(scene.by_id, with_its_mount_or_rider(scene, creature.id))
    if any(one and one.turn.begun for one in pair):
        return Reason("It has already acted this turn.", rule)
    return unable(creature)


def postpone(scene: Scene, creature: Creature, how: Postponement) -> Scene:
    """Delay, or ready an action. Raises `RollNeeded` while any of `checks_due` is still to be made."""
    if reason := why_not_postpone(scene, creature, how):
        raise InputError(reason.text)
    ids = _taking_a_turn(scene, creature.id)
    checked(scene, _owing(scene, ids), iter(()))
    if how is Postponement.READY:
        scene = scene.replacing(creature, after_a_standard_action(creature))
        scene = _ended(scene.logging(f"{creature.name} readies an action."), ids)
    else:
        scene = _marked_over(scene.logging(f"{creature.name} delays."), ids)
    holding = ids if how is Postponement.DELAY else [creature.id]
    return moved_on(replace(scene, order=order_in(scene).changing(holding, postponed=how)))


def act_now(scene: Scene, creature: Creature) -> Scene:
    """Take a turn that was put off. A readied action interrupts another's turn. A delayed turn waits for its end."""
    order = order_in(scene)
    if not ((combatant := order.combatant(creature.id)) and combatant.postponed):
        raise InputError(f"{creature.name} has neither delayed nor readied an action")
    if reason := unable(creature):
        raise InputError(reason.text)
    ids, acting = with_its_mount_or_rider(scene, creature.id), scene.by_id(order.acting)
    is_ready = combatant.postponed is Postponement.READY
    waits_for = acting if acting and acting.turn.begun and not is_ready else None
    scene = replace(scene, order=_beside_the_acting(order, ids, after=waits_for is not None))
    if combatant.stage is Stage.WAITING:
        scene = _begun(replace(scene, order=order_in(scene).changing(ids, postponed=None)), ids)
    scene = replace(scene, order=order_in(scene).changing(ids, stage=Stage.BEGUN, postponed=None))
    creature = scene.by_id(creature.id) or creature
    if waits_for:
        return scene.logging(f"{creature.name} stops delaying, and goes after {waits_for.name}.")
    if is_ready:
        scene = scene.replacing(creature, _with_one_action(creature))
    deed = "takes its readied action" if is_ready else "stops delaying"
    scene = replace(scene, order=replace(order_in(scene), acting=creature.id))
    return scene.logging(f"{creature.name} {deed}{f', ahead of {acting.name}' if acting else ''}.")


def _taking_a_turn(scene: Scene, creature_id: int | None) -> list[int]:
    up = order_in(scene).up
    if (creature := scene.by_id(creature_id)) and creature.id not in up:
        raise InputError(f"it is not {creature.name}'s turn")
    return [each for each in with_its_mount_or_rider(scene, creature_id) if each in up]


def _owing(scene: Scene, ids: Collection[int]) -> set[int]:
    to_come = (one.id for one in order_in(scene).combatants if one.stage in (Stage.WAITING, Stage.BEGUN))
    is_last = not any(_can_take_a_turn(one) for one in map(scene.by_id, to_come) if one and one.id not in ids)
    return {*ids, *(outside_the_order(scene) if is_last else ())}


def _can_take_a_turn(creature: Creature) -> bool:
    return creature.at is not None and not is_down(creature)


def _acting(scene: Scene, creature: Creature) -> Scene:
    """Of a rider and its mount, the mount is taken first, since it is the one that moves."""
    order, pairing = order_in(scene), creature.pairing
    order = replace(order, acting=creature.id)
    if pairing and pairing.bond is Bond.RIDE and creature.is_led and pairing.partner_id in order.up:
        order = replace(order, acting=pairing.partner_id)
    return replace(scene, order=order)


def _ended(scene: Scene, ids: Collection[int]) -> Scene:
    return _marked_over(settled(scene, ids), ids) if ids else scene


def _marked_over(scene: Scene, ids: Collection[int]) -> Scene:
    order = order_in(scene).changing(ids, stage=Stage.OVER, lasted=())
    for creature in scene.creatures:
        if creature.id in ids and creature.timers.ending:
            order = order.changing([creature.id], lasted=creature.timers.ending)
    return replace(scene, order=order)


def _begun(scene: Scene, ids: Collection[int]) -> Scene:
    """The turns of those creatures begin. A first turn has no round behind it to count."""
    order = order_in(scene)
    members = [one for one in order.combatants if one.id in ids]
    again = {one.id for one in members if one.has_had_a_turn}
    scene = settled(scene, [one.id for one in members if one.postponed is Postponement.DELAY])
    scene = count_off_areas(count_off(scene, {one.id: one.lasted for one in members}), again)
    scene, told = carried_over(scene, again), []
    for creature in [one for one in scene.creatures if one.id in ids]:
        fresh = with_nothing_spent(creature).with_timers(rushed=None)
        if creature.id not in again:
            fresh = fresh.with_condition(Condition.FLAT_FOOTED, False)
        scene = scene.replacing(creature, fresh)
        if fresh.timers.running and (check := running_check(fresh, scene.options, fresh.timers.running)):
            told.append(f"{fresh.name} must make a Constitution check, DC {check.dc}, to run on.")
    order = order.changing(ids, stage=Stage.BEGUN, has_had_a_turn=True, postponed=None, lasted=())
    return replace(scene, order=order).logging(*told)


def _beside_the_acting(order: TurnOrder, ids: Collection[int], after: bool) -> TurnOrder:
    """Those creatures leave their slot for one of their own, on the acting creature's count."""
    rest = order.without(ids)
    if (index := rest.index_of(order.acting)) is None:
        return order
    members, beside = tuple(one for one in order.combatants if one.id in ids), rest.slots[index]
    return rest.inserting(index + 1 if after else index, Slot(members, beside.initiative, beside.modifier))


def _with_one_action(creature: Creature) -> Creature:
    rested = creature.with_turn(ticks=0, standard_taken=False)
    return after_a_move_action(rested) if actions_left(rested) > 1 else rested
