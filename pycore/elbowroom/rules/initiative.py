"""What a creature adds to its d20 for initiative."""

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Feat
from elbowroom.rules.body import ability_modifier
from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.effects import in_effect


def initiative_modifier(creature: Creature) -> Tally:
    terms = [Term(ability_modifier(in_effect(creature).dexterity), "Dexterity", Rule.INITIATIVE)]
    if Feat.IMPROVED_INITIATIVE in creature.sheet.feats:
        terms.append(Term(+4, "Improved Initiative", Rule.INITIATIVE))
    return Tally(tuple(terms))
