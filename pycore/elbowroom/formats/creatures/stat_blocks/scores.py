"""A stat block's abilities and feats, and the parts worked back from its printed totals."""

import re

from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.printed_skills import added_by_speed
from elbowroom.formats.creatures.stat_blocks.labels import parts_of
from elbowroom.formats.creatures.stat_blocks.layout import Block
from elbowroom.formats.names import choices
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import ABILITIES, Feat, Skills
from elbowroom.rules.body import ability_modifier
from elbowroom.rules.checks import Skill, skill_modifier
from elbowroom.rules.defense import open_ac

_BONUS = r":? ?([-+] ?\d{1,2})(?!\d)"
_SKILLS = (Skill.BALANCE, Skill.CLIMB, Skill.ESCAPE_ARTIST, Skill.JUMP, Skill.SWIM, Skill.TUMBLE)
_LARGEST = 99


def with_abilities(creature: Creature, block: Block, notes: Notes) -> Creature:
    scores = []
    for ability in ABILITIES:
        short = ability[:3].title()
        found = re.search(rf"(?i)\b{short}:? ?(\d{{1,2}})(?!\d)", block.fields.get("abilities", ""))
        scores.append(int(found[1]) if found else 10)
        if found:
            notes.read.append(f"{short} {scores[-1]}")
        else:
            notes.estimated.append(f"{short} 10, as it has no score")
    return creature.with_sheet(strength=scores[0], dexterity=scores[1], constitution=scores[2])


def with_total_ac(creature: Creature, total: int) -> Creature:
    return creature.with_sheet(other_ac=_bounded(creature.sheet.other_ac + total - (open_ac(creature).total or 0)))


def with_total_reflex(creature: Creature, total: int) -> Creature:
    return creature.with_sheet(base_reflex=_bounded(total - ability_modifier(creature.sheet.dexterity)))


def with_ac_and_reflex(creature: Creature, block: Block, notes: Notes) -> Creature:
    if ac := re.match(r"\d{1,2}(?!\d)", block.fields.get("ac", "")):
        creature = with_total_ac(creature, int(ac[0]))
        notes.read.append(f"AC {ac[0]}")
    else:
        notes.estimated.append(f"AC {open_ac(creature).total}, as none was read")
    if (reflex := _bonus("Ref(?:lex)?", block.fields.get("saves", ""))) is not None:
        creature = with_total_reflex(creature, reflex)
        notes.read.append(f"Reflex {reflex:+}")
    else:
        notes.estimated.append("base Reflex +0, as none was read")
    return creature


def with_skills(creature: Creature, block: Block, notes: Notes) -> Creature:
    """Ranks are whatever makes our modifier the printed one, so they include racial bonuses."""
    printed, ranks = block.fields.get("skills", ""), {}
    for skill in _SKILLS:
        said, bonus = str(skill), _bonus(skill, printed)
        if bonus is None and skill in (Skill.BALANCE, Skill.JUMP, Skill.TUMBLE):
            said, bonus = "Acrobatics", _bonus("Acrobatics", printed)
        if bonus is None:
            continue
        added = added_by_speed(creature, skill)
        if said == "Acrobatics":
            jumping = re.search(r"(?i)Acrobatics [^,(]{1,6}\(([-+]\d{1,2}) (?:when |to )?jump", printed)
            bonus, added = (int(jumping[1]), added) if jumping and skill is Skill.JUMP else (bonus, 0)
        count = max(0, _bounded(bonus - added - (skill_modifier(creature, skill).total or 0)))
        ranks[skill.name.lower()] = count
        notes.estimated.append(f"{skill}: {count} {'rank' if count == 1 else 'ranks'}, from {said} {bonus:+}")
    return creature.with_sheet(skills=Skills(**ranks))


def with_feats(creature: Creature, block: Block, notes: Notes) -> Creature:
    """Bonus feats are marked with a raised B, which is pasted in several ways."""
    parts = parts_of(block.fields.get("feats", ""))
    names = (*parts, *(part.rstrip(")]").removesuffix("B") for part in parts))
    feats = frozenset(filter(None, map(choices(Feat).get, names)))
    notes.read += [feat.title() for feat in sorted(feats)]
    return creature.with_sheet(feats=feats)


def _bonus(name: str, printed: str) -> int | None:
    found = re.search(rf"(?i)\b{name}{_BONUS}", printed)
    return int(found[1].replace(" ", "")) if found else None


def _bounded(number: int) -> int:
    return max(-_LARGEST, min(number, _LARGEST))
