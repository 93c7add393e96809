"""Ranks and bonuses, worked back from a skill's printed total."""

from dataclasses import replace

from elbowroom.model.creature import Creature
from elbowroom.rules.checks import OWN_SPEED_BONUS, Skill, skill_modifier
from elbowroom.rules.jumping import speed_term


def added_by_speed(creature: Creature, skill: Skill) -> int:
    if skill is Skill.JUMP:
        return speed_term(creature).value
    own_speed = {Skill.CLIMB: creature.sheet.speed.climb, Skill.SWIM: creature.sheet.speed.swim}.get(skill)
    return 0 if own_speed is None else OWN_SPEED_BONUS


def with_skill_total(creature: Creature, skill: Skill, total: int) -> Creature:
    """For a creature with no ranks or bonus in the skill yet.

    What its ability, gear and speed do not explain is taken as ranks. In Balance, and where it uses Dexterity for
    Strength, that is nearly always a racial bonus. Only the trained have a Tumble total.
    """
    sheet, name = creature.sheet, skill.name.lower()
    rest = total - added_by_speed(creature, skill) - (skill_modifier(creature, skill).total or 0)
    is_racial = skill is Skill.BALANCE or name in sheet.dexterity_skills
    ranks = 0 if is_racial else max(rest, 1 if skill is Skill.TUMBLE else 0)
    return creature.with_sheet(
        skills=replace(sheet.skills, **{name: ranks}),
        skill_bonuses=replace(sheet.skill_bonuses, **{name: rest - ranks}),
        known_skills=sheet.known_skills if ranks else sheet.known_skills | {name},
    )
