"""A stat block's abilities, Reflex save and feats."""

import re

from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.printed_armor import with_total_reflex
from elbowroom.formats.creatures.printed_skills import printed_bonus
from elbowroom.formats.creatures.stat_blocks.labels import parts_of
from elbowroom.formats.creatures.stat_blocks.layout import Block
from elbowroom.formats.names import choices
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import ABILITIES, Feat

_MARKS = re.compile(r"(?i)^(?:and|bonus feats?:?) |\s*(?:[(\[^].*|\bb)$")


def with_abilities(creature: Creature, block: Block, notes: Notes) -> Creature:
    for ability in ABILITIES:
        short = ability[:3].title()
        found = re.search(rf"(?i)\b(?:{short}|{ability}):? ?(\d{{1,2}}(?!\d)|-|ø)", block.fields.get("abilities", ""))
        if found and found[1].isdigit():
            creature = creature.with_sheet(**{ability: int(found[1])})
            notes.read.append(f"{short} {int(found[1])}")
        elif found and ability == "constitution":
            creature = creature.with_sheet(no_constitution=True)
            notes.read.append("no Constitution")
        elif ability == "dexterity" and (term := re.search(r"(?i)(\+\d|-[0-5]) Dex", block.fields.get("ac", ""))):
            creature = creature.with_sheet(dexterity=10 + 2 * int(term[1]))
            notes.estimated.append(f"Dex {creature.sheet.dexterity}, from its AC")
        else:
            notes.estimated.append(f"{short} 10, as it has no score")
    return creature


def with_reflex(creature: Creature, block: Block, notes: Notes) -> Creature:
    if (reflex := printed_bonus("Ref(?:lex)?", block.fields.get("saves", ""))) is None:
        notes.estimated.append("base Reflex +0, as none was read")
        return creature
    notes.read.append(f"Reflex {reflex:+}")
    return with_total_reflex(creature, reflex)


def feat_named(said: str) -> Feat | None:
    """Bonus feats are marked with a raised B, which is pasted in several ways."""
    bare = _MARKS.sub("", re.sub(r"(?i)\bimp\b\.?", "improved", said))
    return choices(Feat).get(bare) or choices(Feat).get(bare.removesuffix("B"))


def with_feats(creature: Creature, block: Block, notes: Notes) -> Creature:
    feats = frozenset(filter(None, map(feat_named, parts_of(block.fields.get("feats", ""), r"[,;]| and "))))
    notes.read += [feat.title() for feat in sorted(feats)]
    return creature.with_sheet(feats=feats)
