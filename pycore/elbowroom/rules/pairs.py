"""Riding, carrying, dragging and grappling: who may, and where the pair cannot go."""

from dataclasses import replace
from enum import Enum, auto

from elbowroom.model.creature import Creature
from elbowroom.model.options import Cramped
from elbowroom.model.pairing import Bond, Pairing
from elbowroom.model.passage import Passage
from elbowroom.model.sheet import Condition, Mode
from elbowroom.rules.body import Body, body_of, size_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.fit import Band, Fit, clearance_in
from elbowroom.rules.loads import too_heavy

RULES = {Bond.RIDE: Rule.RIDING, Bond.CARRY: Rule.CARRYING, Bond.DRAG: Rule.CARRYING, Bond.GRAPPLE: Rule.GRAPPLE}
_DOING = {
    Bond.RIDE: ("ridden by", "riding"),
    Bond.CARRY: ("carrying", "carried by"),
    Bond.DRAG: ("dragging", "dragged by"),
    Bond.GRAPPLE: ("holding", "held by"),
}


class Snag(Enum):
    """What keeps a pair out of a place."""

    MUST_DISMOUNT = auto()
    MUST_BE_DRAGGED = auto()
    ARMOR = auto()
    NO_FIT = auto()


def joined(bond: Bond, leader: Creature, other: Creature) -> tuple[Creature, Creature]:
    """The two as a pair, each still where it was."""
    if bond is Bond.GRAPPLE:
        leader, other = leader.with_condition(Condition.GRAPPLING), other.with_condition(Condition.GRAPPLING)
    return (
        replace(leader, pairing=Pairing(bond, True, other.id, other.sheet, other.name)),
        replace(other, pairing=Pairing(bond, False, leader.id, leader.sheet, leader.name)),
    )


def alone(creature: Creature) -> Creature:
    if creature.pairing and creature.pairing.bond is Bond.GRAPPLE:
        creature = creature.with_condition(Condition.GRAPPLING, False)
    return replace(creature, pairing=None)


def doing_words(pairing: Pairing) -> str:
    """Such as "riding Dog"."""
    leading, led = _DOING[pairing.bond]
    return f"{leading if pairing.leads else led} {pairing.partner_name}"


def unsuited(bond: Bond, leader: Creature, other: Creature) -> Reason | None:
    """Why these two cannot be, or stay, such a pair, wherever they are."""
    rule = RULES[bond]
    for one in (leader, other):
        if one.has(Condition.GASEOUS_FORM) or one.sheet.swarm:
            text = f"{one.name} cannot hold anybody." if one is leader else f"There is no taking hold of {one.name}."
            return Reason(text, rule)
        if one.burrowing:
            return Reason(f"{one.name} is burrowing.", rule)
    if leader.has(Condition.HELPLESS):
        return Reason(f"{leader.name} is helpless.", rule)
    if bond is Bond.GRAPPLE:
        is_free = other.has(Condition.FREEDOM_OF_MOVEMENT)
        return Reason(f"{other.name} has freedom of movement.", Rule.EFFECTS) if is_free else None
    if bond is Bond.RIDE and size_of(leader).rank <= size_of(other).rank:
        return Reason(f"{leader.name} is too small: a mount is a size larger than its rider.", Rule.RIDERS_FIT)
    return too_heavy(joined(bond, leader, other)[0])


def snags_in(passage: Passage, body: Body, cramped: Cramped) -> tuple[Snag, ...]:
    """For the one that moves the pair. It must also fit there itself."""
    if not (partner := body.partner):
        return ()
    own, theirs, snags = clearance_in(passage, body, cramped), clearance_in(passage, partner.body, cramped), []
    if partner.bond is Bond.RIDE:
        is_too_low = passage.ceiling is not None and passage.ceiling < body.stack_height
        is_cramped = max(own.width, own.ceiling) >= Band.CRAWL or theirs.width >= Band.TIGHT
        return (Snag.MUST_DISMOUNT,) if is_too_low or is_cramped else ()
    if theirs.fit in (Fit.TIGHT, Fit.IMPASSABLE):
        return (Snag.NO_FIT,)
    if partner.bond is Bond.CARRY and own.forces_prone:
        snags.append(Snag.MUST_BE_DRAGGED)
    if partner.armor and theirs.forces_prone:
        snags.append(Snag.ARMOR)
    return tuple(snags)


def snag_reason(mover: Creature, snags: tuple[Snag, ...], where: str = "") -> Reason:
    """`where` is the last place that the pair can get to, such as "at J7" or "from here"."""
    pairing, partner = mover.pairing, body_of(mover).partner
    if not (pairing and partner):
        raise ValueError("only the one that moves a pair has snags")
    name, place = pairing.partner_name, f" {where}" if where else ""
    estimated = partner.body.height_estimated or body_of(mover).height_estimated
    if Snag.MUST_DISMOUNT in snags:
        return Reason(f"{name} must dismount{place}.", Rule.RIDERS_FIT, estimated)
    if Snag.NO_FIT in snags:
        text = f"{name} does not fit{' the way on' if where else ''}{place}."
        return Reason(text, RULES[pairing.bond], partner.body.shoulders_estimated)
    if Snag.MUST_BE_DRAGGED not in snags:
        return Reason(f"{name}'s {partner.armor} must come off{place}.", RULES[pairing.bond], estimated)
    armor = f", and the {partner.armor} must come off" if Snag.ARMOR in snags else ""
    return Reason(f"{name} must be dragged{place}{armor}.", Rule.CARRYING, estimated)


def mode_barred(creature: Creature, mode: Mode) -> Reason | None:
    """Nobody is taken through the ground, or dragged off it."""
    pairing = creature.pairing
    if pairing and (mode is Mode.BURROW or (pairing.bond is Bond.DRAG and mode in (Mode.FLY, Mode.CLIMB))):
        return Reason(f"it cannot {mode} while {doing_words(pairing)}", Rule.MOVING_A_PAIR)
    return None


def may_jump(creature: Creature) -> bool:
    return creature.pairing is None or creature.pairing.bond in (Bond.RIDE, Bond.CARRY)


def is_grappled_by(creature: Creature, other: Creature) -> bool:
    return creature.is_paired_with(other) and creature.bond is Bond.GRAPPLE
