"""What a creature weighs, what it can carry, and the load that it is under."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.gear import Armor, ArmorCategory
from elbowroom.model.pairing import Bond, Pairing
from elbowroom.model.sheet import SHEETS_CACHED, Load, Sheet
from elbowroom.model.sizes import Size
from elbowroom.rules.body import size_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.effects import in_effect

DRAGS_TIMES = 5
_MOST_LB_FROM_11 = (115, 130, 150, 175, 200, 230, 260, 300, 350)
_ON_TWO_LEGS = tuple(map(Fraction, ("1/8", "1/4", "1/2", "3/4", "1", "2", "4", "8", "16")))
_ON_FOUR_LEGS = tuple(map(Fraction, ("1/4", "1/2", "3/4", "1", "3/2", "3", "6", "12", "24")))
_SMALL_LB, _MEDIUM_LB, _WEIGHT_A_SIZE = 35, 175, 8
_USUAL_LB = {ArmorCategory.LIGHT: 20, ArmorCategory.MEDIUM: 30, ArmorCategory.HEAVY: 50, ArmorCategory.SHIELD: 10}


class Capacity(NamedTuple):
    """The most of each load, in pounds."""

    light: int
    medium: int
    heavy: int


class Burden(NamedTuple):
    """All that a creature bears. `borne_lb` is its partner's whole weight, of which `pounds` may count a fifth."""

    pounds: Fraction
    borne_lb: Fraction
    capacity: Capacity
    load: Load
    estimated: bool

    @property
    def is_overloaded(self) -> bool:
        return self.pounds > self.capacity.heavy

    @property
    def is_too_much(self) -> bool:
        return self.pounds > 2 * self.capacity.heavy or self.borne_lb > DRAGS_TIMES * self.capacity.heavy


def capacity_of(creature: Creature) -> Capacity:
    by_size = _ON_FOUR_LEGS if (creature.sheet.legs or 0) >= 4 else _ON_TWO_LEGS
    most = _most_lb(in_effect(creature).strength) * by_size[size_of(creature).rank]
    return Capacity(int(most / 3), int(most * 2 / 3), int(most))


def _most_lb(strength: int) -> int:
    """For a Medium biped."""
    if strength <= 10:
        return 10 * strength
    return _MOST_LB_FROM_11[strength - 11] if strength < 20 else 4 * _most_lb(strength - 10)


def body_lb(creature: Creature) -> Fraction:
    if known := in_effect(creature).weight_lb:
        return Fraction(str(known))
    rank, size = creature.sheet.size.rank, size_of(creature)
    a_size = Fraction(_WEIGHT_A_SIZE)
    if rank >= Size.MEDIUM.rank:
        usual = _MEDIUM_LB * a_size ** (rank - Size.MEDIUM.rank)
    else:
        usual = _SMALL_LB * a_size ** (rank - Size.SMALL.rank)
    return usual * a_size ** (size.rank - rank)


def gear_lb(sheet: Sheet) -> Fraction:
    """Armor that is off is dragged along, and still counts."""
    if sheet.gear_lb is not None:
        return Fraction(str(sheet.gear_lb))
    return Fraction(sum(_armor_lb(piece) for piece in (sheet.armor, sheet.shield) if piece))


def _armor_lb(piece: Armor) -> int:
    return _USUAL_LB[piece.category] if piece.weight_lb is None else piece.weight_lb


def burden_of(creature: Creature) -> Burden | None:
    """None for one that bears nobody and has no weight typed for its gear, whose load is as stated."""
    pairing = creature.pairing
    bearing = pairing if pairing and pairing.leads and pairing.bond is not Bond.GRAPPLE else None
    if bearing is None and creature.sheet.gear_lb is None:
        return None
    return _burden(creature.sheet, bearing)


@lru_cache(SHEETS_CACHED)
def _burden(sheet: Sheet, bearing: Pairing | None) -> Burden:
    pounds, borne, capacity = gear_lb(sheet), Fraction(0), capacity_of(Creature(sheet=sheet))
    if bearing:
        borne = body_lb(Creature(sheet=bearing.partner)) + gear_lb(bearing.partner)
        pounds += borne / DRAGS_TIMES if bearing.bond is Bond.DRAG else borne
    by_weight = Load.LIGHT if pounds <= capacity.light else Load.MEDIUM if pounds <= capacity.medium else Load.HEAVY
    load = max(by_weight, sheet.load, key=list(Load).index)
    return Burden(pounds, borne, capacity, load, estimated=bearing is not None and not bearing.partner.weight_lb)


def load_of(creature: Creature) -> Load:
    burden = burden_of(creature)
    return burden.load if burden else creature.sheet.load


def is_overloaded(creature: Creature) -> bool:
    burden = burden_of(creature)
    return burden is not None and burden.is_overloaded


def too_heavy(creature: Creature) -> Reason | None:
    """Why it cannot move what it bears at all."""
    burden = burden_of(creature)
    if burden is None or not burden.is_too_much:
        return None
    most, weight = burden.capacity.heavy, burden.pounds
    is_dragging = creature.pairing is not None and creature.pairing.bond is Bond.DRAG
    if is_dragging and burden.borne_lb > DRAGS_TIMES * most:
        weight, limit = burden.borne_lb, f"drag {DRAGS_TIMES * most:,}"
    else:
        limit = f"lift {2 * most:,}"
    too_much = Reason(f"That is {say_pounds(weight)}, and {creature.name} can {limit} lb at most.", Rule.LOADS)
    return replace(too_much, estimated=burden.estimated)


def say_pounds(pounds: Fraction) -> str:
    return f"{float(pounds):,.1f}".removesuffix(".0") + " lb"
