"""The Escape Artist check that a fit calls for."""

from dataclasses import dataclass

from elbowroom.rules.body import ability_modifier
from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.fit import Fit
from elbowroom.rules.situation import Situation

_DC = {Fit.AWKWARD: 15, Fit.TIGHT: 30}


@dataclass(frozen=True, slots=True)
class Check:
    skill: str
    dc: int
    rule: Rule
    modifier: Tally


def escape_check(situation: Situation) -> Check | None:
    if situation.fit not in _DC or situation.burrowing:
        return None
    creature = situation.creature
    terms = (
        Term(creature.skills.escape_artist, "ranks", Rule.ESCAPE_ARTIST),
        Term(ability_modifier(creature.dexterity), "Dexterity", Rule.ESCAPE_ARTIST),
        *(Term(piece.check_penalty, piece.name, Rule.ESCAPE_ARTIST) for piece in creature.protection),
    )
    rule = situation.room.rule if situation.tunnels else Rule.SQUEEZING_READING
    return Check("Escape Artist", _DC[situation.fit], rule, Tally(tuple(term for term in terms if term.value)))
