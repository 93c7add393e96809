"""Armor Class, in the open and in a cramped space."""

from dataclasses import dataclass

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Condition, Feat, Load
from elbowroom.model.turn import Action
from elbowroom.rules.balance import STEADY_RANKS
from elbowroom.rules.body import ability_modifier, size_of
from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.effects import in_effect, suffers
from elbowroom.rules.fit import Fit
from elbowroom.rules.loads import is_overloaded, load_of
from elbowroom.rules.situation import Situation

_NO_DEX = (Condition.FLAT_FOOTED, Condition.STUNNED, Condition.HELPLESS, Condition.BLINDED)
_AC_CHANGES = {Condition.STUNNED: -2, Condition.BLINDED: -2, Condition.SLOWED: -1}
_CHANGE_OPEN_AC = (
    Condition.ENTANGLED,
    Condition.FATIGUED,
    Condition.EXHAUSTED,
    Condition.ENLARGED,
    Condition.REDUCED,
    Condition.GASEOUS_FORM,
)
_MAX_DEX_UNDER = {Load.MEDIUM: 3, Load.HEAVY: 1}


@dataclass(frozen=True, slots=True)
class Defense:
    """Whole ACs, and what space and posture add to each apart from any Dexterity lost.

    The modifiers are those, with what its conditions and a charge add: all but its scores, size and armor.
    """

    melee: Tally
    ranged: Tally
    melee_change: int
    ranged_change: int
    loses_dex: bool
    melee_modifiers: tuple[Term, ...] = ()
    ranged_modifiers: tuple[Term, ...] = ()
    loses_dex_by: Rule | None = None


def open_ac(creature: Creature) -> Tally:
    size = size_of(creature)
    terms = (
        Term(10, "base", Rule.ARMOR_CLASS),
        *(Term(piece.ac_bonus, piece.name, Rule.ARMOR_CLASS) for piece in in_effect(creature).protection),
        Term(size.modifier, f"{size} size", Rule.ARMOR_CLASS),
        Term(_dexterity_to_ac(creature), "Dexterity", Rule.ARMOR_CLASS),
        Term(creature.sheet.other_ac, "natural armor and other bonuses", Rule.SHEET),
    )
    return Tally(tuple(term for term in terms if term.value))


def defense_in(situation: Situation, unaware_by: Rule | None = None, against_a_grappler: bool = False) -> Defense:
    """`unaware_by` is the rule by which one attacker denies it its Dexterity, if any does."""
    creature, estimated = situation.creature, situation.estimated
    terms = open_ac(creature).terms
    lost_by = _loses_dex_by(situation) or _dulled_by(creature, against_a_grappler) or unaware_by
    if lost_by and (bonus := _dexterity_to_ac(creature)) > 0:
        terms += (Term(-bonus, "Dexterity bonus lost", lost_by, estimated),)
    if situation.clinging and (shield := in_effect(creature).shield):
        terms += (Term(-shield.ac_bonus, "no shield while climbing", Rule.CLIMB),)
    both = [Term(change, each, Rule.CONDITIONS) for each, change in _AC_CHANGES.items() if suffers(creature, each)]
    if creature.has(Condition.HASTED) and not lost_by:
        both.append(Term(+1, "hasted, a dodge bonus", Rule.CONDITIONS))
    if rush_in_effect(creature) is Action.CHARGE:
        both.append(Term(-2, "charged", Rule.CHARGE))
    melee, ranged = [], []
    if not situation.tunnels and situation.fit is not Fit.OPEN:
        squeezing = Term(-4, "squeezing", Rule.SQUEEZING, estimated)
        melee.append(squeezing)
        ranged.append(squeezing)
    if creature.has(Condition.HELPLESS):
        melee.append(Term(-4, "helpless", Rule.HELPLESS))
    elif situation.prone:
        melee.append(Term(-4, "prone", situation.prone_rule, estimated))
        ranged.append(Term(+4, "prone", situation.prone_rule, estimated))
    return Defense(
        melee=Tally((*terms, *both, *melee)),
        ranged=Tally((*terms, *both, *ranged)),
        melee_change=sum(term.value for term in melee),
        ranged_change=sum(term.value for term in ranged),
        loses_dex=lost_by is not None,
        melee_modifiers=(*both, *melee),
        ranged_modifiers=(*both, *ranged),
        loses_dex_by=lost_by,
    )


def changes_to_open_ac(creature: Creature, loses_dex: bool) -> tuple[Term, ...]:
    """What its conditions do to its AC by way of its scores, size and armor. The modifiers leave that out."""

    def armor_class(one: Creature) -> int:
        return (open_ac(one).total or 0) - (max(_dexterity_to_ac(one), 0) if loses_dex else 0)

    awake = creature.with_condition(Condition.HELPLESS, False)
    usual = awake.with_sheet(conditions=awake.sheet.conditions.difference(_CHANGE_OPEN_AC))
    causes = [each for each in _CHANGE_OPEN_AC if suffers(creature, each)]
    being = " and ".join("gaseous" if each is Condition.GASEOUS_FORM else each for each in causes)
    terms = (
        Term(armor_class(awake) - armor_class(usual), being, Rule.CHANGED_SCORES),
        Term(armor_class(creature) - armor_class(awake), "Dexterity 0", Rule.ARMOR_CLASS),
    )
    return tuple(term for term in terms if term.value)


def _dulled_by(creature: Creature, against_a_grappler: bool) -> Rule | None:
    return Rule.CONDITIONS if dulling_condition(creature, against_a_grappler) else None


def dulling_condition(creature: Creature, against_a_grappler: bool = False) -> Condition | None:
    """One that takes away its Dexterity bonus."""
    is_held = suffers(creature, Condition.GRAPPLING) and not against_a_grappler
    return next(filter(creature.has, _NO_DEX), Condition.GRAPPLING if is_held else None)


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
    if is_overloaded(situation.creature):
        return Rule.LOADS
    return Rule.CLIMB if situation.clinging else None


def _dexterity_to_ac(creature: Creature) -> int:
    caps = [piece.max_dex for piece in in_effect(creature).protection if piece.max_dex is not None]
    if load_of(creature) in _MAX_DEX_UNDER:
        caps.append(_MAX_DEX_UNDER[load_of(creature)])
    return min([ability_modifier(in_effect(creature).dexterity), *caps])
