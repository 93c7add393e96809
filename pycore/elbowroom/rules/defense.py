"""Armor Class, in the open and in a cramped space."""

from dataclasses import dataclass

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Feat, Load
from elbowroom.model.turn import Action
from elbowroom.rules.balance import STEADY_RANKS
from elbowroom.rules.body import ability_modifier, size_of
from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.fit import Fit
from elbowroom.rules.situation import Situation

_MAX_DEX_UNDER = {Load.MEDIUM: 3, Load.HEAVY: 1}


@dataclass(frozen=True, slots=True)
class Defense:
    """Whole ACs, and what space and posture add to each apart from any Dexterity lost."""

    melee: Tally
    ranged: Tally
    melee_change: int
    ranged_change: int
    loses_dex: bool


def open_ac(creature: Creature) -> Tally:
    size = size_of(creature)
    terms = (
        Term(10, "base", Rule.ARMOR_CLASS),
        *(Term(piece.ac_bonus, piece.name, Rule.ARMOR_CLASS) for piece in creature.sheet.protection),
        Term(size.modifier, f"{size} size", Rule.ARMOR_CLASS),
        Term(_dexterity_to_ac(creature), "Dexterity", Rule.ARMOR_CLASS),
        Term(creature.sheet.other_ac, "natural armor and other bonuses", Rule.SHEET),
    )
    return Tally(tuple(term for term in terms if term.value))


def defense_in(situation: Situation) -> Defense:
    creature, estimated = situation.creature, situation.estimated
    terms = open_ac(creature).terms
    lost_by = _loses_dex_by(situation)
    if lost_by and (bonus := _dexterity_to_ac(creature)) > 0:
        terms += (Term(-bonus, "Dexterity bonus lost", lost_by, estimated),)
    if situation.clinging and creature.sheet.shield:
        terms += (Term(-creature.sheet.shield.ac_bonus, "no shield while climbing", Rule.CLIMB),)
    if rush_in_effect(creature) is Action.CHARGE:
        terms += (Term(-2, "charged", Rule.CHARGE),)
    melee, ranged = [], []
    if not situation.tunnels and situation.fit is not Fit.OPEN:
        squeezing = Term(-4, "squeezing", Rule.SQUEEZING, estimated)
        melee.append(squeezing)
        ranged.append(squeezing)
    if situation.prone:
        melee.append(Term(-4, "prone", situation.prone_rule, estimated))
        ranged.append(Term(+4, "prone", situation.prone_rule, estimated))
    return Defense(
        melee=Tally((*terms, *melee)),
        ranged=Tally((*terms, *ranged)),
        melee_change=sum(term.value for term in melee),
        ranged_change=sum(term.value for term in ranged),
        loses_dex=lost_by is not None,
    )


def rush_in_effect(creature: Creature) -> Action | None:
    """The run or charge whose penalty it has: this round's, or last round's until it next acts."""
    if creature.turn.action in (Action.RUN, Action.CHARGE):
        return creature.turn.action
    return None if creature.turn.begun else creature.timers.rushed


def _loses_dex_by(situation: Situation) -> Rule | None:
    eased = situation.eased_by(Feat.TUNNELRUNNER) or situation.eased_by(Feat.TUNNELFIGHTER)
    if situation.fit not in (Fit.OPEN, Fit.SQUEEZING) and not eased:
        return Rule.CRAMPED if situation.tunnels else Rule.SQUEEZING_TIGHT
    if rush_in_effect(situation.creature) is Action.RUN and Feat.RUN not in situation.creature.sheet.feats:
        return Rule.RUN
    if situation.balancing and situation.creature.sheet.skills.balance < STEADY_RANKS:
        return Rule.BALANCE
    return Rule.CLIMB if situation.clinging else None


def _dexterity_to_ac(creature: Creature) -> int:
    caps = [piece.max_dex for piece in creature.sheet.protection if piece.max_dex is not None]
    if creature.sheet.load in _MAX_DEX_UNDER:
        caps.append(_MAX_DEX_UNDER[creature.sheet.load])
    return min([ability_modifier(creature.sheet.dexterity), *caps])
