"""Ranks and bonuses, worked back from a skill's printed total."""

import re
from dataclasses import replace

from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.printed_armor import bounded
from elbowroom.model.creature import Creature
from elbowroom.rules.checks import OWN_SPEED_BONUS, Skill, skill_modifier
from elbowroom.rules.jumping import speed_term

_SKILLS = (Skill.BALANCE, Skill.CLIMB, Skill.ESCAPE_ARTIST, Skill.JUMP, Skill.SWIM, Skill.TUMBLE)
_JUMPING = re.compile(r"(?i)Acrobatics [^,(]{1,6}\((?:[^()]*, )?([-+]\d{1,2}) (?:[a-z]+ ){0,3}jump")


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


def with_printed_total(creature: Creature, skill: Skill, total: int, *, trained: bool = False) -> Creature:
    """It keeps any racial bonus, and has the ranks that make up the total. A shortfall is a penalty."""
    name = skill.name.lower()
    sheet = creature.sheet
    untrained = creature.with_sheet(skills=replace(sheet.skills, **{name: 0}), conditions=frozenset())
    rest = total - total_of(untrained, skill)
    ranks = bounded(max(rest, 1 if trained else 0))
    bonus = bounded(getattr(sheet.skill_bonuses, name) + rest - ranks)
    return creature.with_sheet(
        skills=replace(sheet.skills, **{name: ranks}),
        skill_bonuses=replace(sheet.skill_bonuses, **{name: bonus}),
        known_skills=sheet.known_skills - {name} if ranks else sheet.known_skills | {name},
    )


def total_of(creature: Creature, skill: Skill) -> int:
    return (skill_modifier(creature, skill).total or 0) + added_by_speed(creature, skill)


def with_skill_line(creature: Creature, printed: str, notes: Notes, *, only_trained: bool) -> Creature:
    """Such as "Climb +5, Hide +2". A stat block prints Tumble for `only_trained`, and a sheet for anyone."""
    acrobatics = printed_bonus("Acrobatics", printed)
    for skill in _SKILLS:
        name, said, total = skill.name.lower(), str(skill), printed_bonus(skill, printed)
        if ranks := re.search(rf"(?i)\b{skill}:? \(?(\d{{1,2}}) ranks?", printed):
            creature = creature.with_sheet(skills=replace(creature.sheet.skills, **{name: int(ranks[1])}))
            notes.read.append(f"{skill}: {ranks[1]} ranks")
            continue
        if total is None and acrobatics is not None and skill in (Skill.BALANCE, Skill.JUMP, Skill.TUMBLE):
            said, total = f"Acrobatics {acrobatics:+}", acrobatics
            if skill is Skill.JUMP:
                jumping = _JUMPING.search(printed)
                total = int(jumping[1]) if jumping else acrobatics + added_by_speed(creature, skill)
        if total is None:
            continue
        creature = with_printed_total(creature, skill, total, trained=only_trained and said == Skill.TUMBLE)
        count = getattr(creature.sheet.skills, name)
        notes.read.append(f"{skill} {total:+}" if said == skill else said)
        source = f"{total:+} in all" if said == skill else f"{total:+} in all, from {said}"
        notes.estimated.append(f"{skill}: {count} {'rank' if count == 1 else 'ranks'}, for {source}")
    return creature


def printed_bonus(name: str, printed: str) -> int | None:
    found = re.search(rf"(?i)\b{name}(?: ?\([a-z]{{3}}\))?:? ?([-+]? ?\d{{1,2}})(?!\d| ?ft)", printed)
    return int(found[1].replace(" ", "")) if found else None
