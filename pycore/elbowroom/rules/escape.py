"""The Escape Artist check that a fit calls for."""

from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.checks import Check, Skill, ranks_unknown, skill_modifier
from elbowroom.rules.fit import Fit
from elbowroom.rules.situation import Situation

_DC = {Fit.AWKWARD: 15, Fit.TIGHT: 30}


def escape_check(situation: Situation, threatened: bool = False) -> Check | None:
    if situation.fit not in _DC or situation.burrowing:
        return None
    rule = situation.clearance.rule if situation.tunnels else Rule.SQUEEZING_READING
    dc = Term(_DC[situation.fit], f"each square of the {situation.fit_name}", rule, situation.estimated)
    modifier = skill_modifier(situation.creature, Skill.ESCAPE_ARTIST)
    unknown = ranks_unknown(situation.creature, Skill.ESCAPE_ARTIST)
    return Check(Skill.ESCAPE_ARTIST, Tally((dc,)), modifier, may_take_10=not threatened, assumes_no_ranks=unknown)
