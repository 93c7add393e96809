"""A d20 check: its DC, its modifier and its chance."""

from dataclasses import dataclass
from enum import StrEnum

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import STRENGTH_SKILLS, Load
from elbowroom.rules.body import ability_modifier
from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.effects import in_effect
from elbowroom.rules.loads import load_of

LOAD_PENALTY = {Load.LIGHT: 0, Load.MEDIUM: -3, Load.HEAVY: -6}

OWN_SPEED_BONUS = 8
"""What a climb or swim speed adds to that skill."""


class Skill(StrEnum):
    BALANCE = "Balance"
    CLIMB = "Climb"
    ESCAPE_ARTIST = "Escape Artist"
    JUMP = "Jump"
    SWIM = "Swim"
    TUMBLE = "Tumble"
    STRENGTH = "Strength"
    CONSTITUTION = "Constitution"
    REFLEX = "Reflex"


@dataclass(frozen=True, slots=True)
class Check:
    """`foe` is who is being tumbled past, or `through`."""

    skill: Skill
    difficulty: Tally
    modifier: Tally
    may_take_10: bool = False
    foe: Creature | None = None
    through: bool = False
    assumes_no_ranks: bool = False

    @property
    def dc(self) -> int:
        return self.difficulty.total or 0

    @property
    def rule(self) -> Rule:
        """The one that calls for it."""
        return self.difficulty.terms[0].rule

    def margin(self, d20: int) -> int:
        """By how much that roll beats the DC. It fails below 0."""
        return d20 + (self.modifier.total or 0) - self.dc

    @property
    def best_roll(self) -> int:
        """Its total on a natural 20."""
        return self.dc + self.margin(20)

    @property
    def chance(self) -> int:
        """Of success, in percent."""
        faces_that_pass = self.margin(20) + 1
        return 5 * min(max(faces_that_pass, 0), 20)


def difficulty(dc: int, text: str, rule: Rule, *more: Term) -> Tally:
    return Tally((Term(dc, text, rule), *(term for term in more if term.value)))


def skill_modifier(creature: Creature, skill: Skill, *more: Term) -> Tally:
    """Ranks, ability, and the worse of the armor's and the load's penalty, which Swim counts double."""
    rule, name = Rule[skill.name], skill.name.lower()
    by_strength = name in STRENGTH_SKILLS and name not in creature.sheet.dexterity_skills
    ability, score = (
        ("Strength", in_effect(creature).strength) if by_strength else ("Dexterity", in_effect(creature).dexterity)
    )
    burdens = [(piece.check_penalty, piece.name) for piece in in_effect(creature).protection]
    if LOAD_PENALTY[load_of(creature)] < sum(penalty for penalty, _ in burdens):
        burdens = [(LOAD_PENALTY[load_of(creature)], f"{load_of(creature)} load")]
    times, doubled = (2, ", doubled") if skill is Skill.SWIM else (1, "")
    return _nonzero(
        Term(getattr(creature.sheet.skills, name), "ranks", rule),
        Term(getattr(creature.sheet.skill_bonuses, name), "racial and other bonuses", rule),
        Term(ability_modifier(score), ability, rule),
        *(Term(penalty * times, burden + doubled, rule) for penalty, burden in burdens),
        *more,
    )


def ranks_unknown(creature: Creature, skill: Skill) -> bool:
    return not creature.sheet.ranks_known(skill.name.lower())


def constitution_check(creature: Creature, dc: Tally) -> Check:
    modifier = Term(ability_modifier(creature.sheet.constitution), "Constitution", Rule.CHECKS)
    return Check(Skill.CONSTITUTION, dc, _nonzero(modifier))


def reflex_save(creature: Creature, dc: Tally) -> Check:
    dexterity = Term(ability_modifier(in_effect(creature).dexterity), "Dexterity", Rule.CHECKS)
    return Check(Skill.REFLEX, dc, _nonzero(Term(creature.sheet.base_reflex, "base save", Rule.SHEET), dexterity))


def _nonzero(*terms: Term) -> Tally:
    return Tally(tuple(term for term in terms if term.value))
