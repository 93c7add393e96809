"""Pushing through a web."""

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Condition
from elbowroom.model.turn import Action
from elbowroom.rules.body import ability_modifier
from elbowroom.rules.book import Reason, Rule, Tally, Term
from elbowroom.rules.checks import Check, Skill, difficulty, ranks_unknown, skill_modifier
from elbowroom.rules.effects import in_effect

WEB_DC = 10
"""Each full 5 by which a check beats this is 5 ft, so a point is a foot."""
COVER_FT, TOTAL_COVER_FT = 5, 20
HELD_BY_THE_WEB = "It is in a web, and can only push through."
_WAYS_THROUGH = (Action.MOVE, Action.CRAWL, Action.CLIMB)


def web_check(creature: Creature, feet: int, threatened: bool = False) -> Check:
    """To go so far in a round, by the better of Strength and Escape Artist."""
    dc = difficulty(WEB_DC, "the web", Rule.WEB, Term(feet, f"to go {feet} ft", Rule.WEB))
    entangled = creature.with_condition(Condition.ENTANGLED)
    strength = Tally((Term(ability_modifier(in_effect(entangled).strength), "Strength", Rule.WEB),))
    wriggling = skill_modifier(entangled, Skill.ESCAPE_ARTIST)
    if (wriggling.total or 0) > (strength.total or 0):
        unknown = ranks_unknown(creature, Skill.ESCAPE_ARTIST)
        return Check(Skill.ESCAPE_ARTIST, dc, wriggling, may_take_10=not threatened, assumes_no_ranks=unknown)
    return Check(Skill.STRENGTH, dc, strength, may_take_10=not threatened)


def feet_won(check: Check, margin: int) -> int:
    """The most that a roll with this margin takes it."""
    return check.dc + margin - WEB_DC


def barred_by_the_web(creature: Creature, action: Action, partner: Creature | None = None) -> Reason | None:
    """For one that is in it, or else whose `partner` is."""
    if action not in _WAYS_THROUGH:
        text = f"{partner.name} is in a web, and can only be pulled through." if partner else HELD_BY_THE_WEB
        return Reason(text, Rule.WEB)
    if creature.turn.begun:
        held = f"{partner.name} is in a web. Pulling" if partner else "It is in a web. Pushing"
        return Reason(f"{held} through takes a whole round, and it has already acted.", Rule.WEB)
    return None
