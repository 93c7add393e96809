"""Stat blocks in the 3.5 SRD, later 3.5 and Pathfinder layouts, pasted from a browser or a PDF."""

from elbowroom.formats import values
from elbowroom.formats.creatures.findings import Finding, Notes
from elbowroom.formats.creatures.stat_blocks.body import listed_kind, with_body
from elbowroom.formats.creatures.stat_blocks.gear import with_protection, with_weapons
from elbowroom.formats.creatures.stat_blocks.labels import fields_in, plain
from elbowroom.formats.creatures.stat_blocks.layout import Block, blocks_in, gives_size_and_type
from elbowroom.formats.creatures.stat_blocks.movement import with_speeds
from elbowroom.formats.creatures.stat_blocks.scores import with_abilities, with_ac_and_reflex, with_feats, with_skills
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.sheet import Sheet

LONGEST_PASTE = 100_000
_GLANCE = 6_000
_TELLING = frozenset(("hit dice", "initiative", "ac", "speed", "melee", "attack", "base attack", "saves", "space"))


def looks_like_stat_block(text: str) -> bool:
    start = plain(text[:_GLANCE])
    fields_needed = 2 if gives_size_and_type(start) else 3
    return len(_TELLING.intersection(fields_in(start))) >= fields_needed


def read_stat_blocks(text: str) -> list[Finding]:
    if len(text) > LONGEST_PASTE:
        raise InputError(f"the limit for stat blocks is {LONGEST_PASTE:,} characters at a time")
    if not text.strip():
        raise InputError("there is no stat block here: the text is empty")
    return [_finding(block) for block in blocks_in(plain(values.text(text, LONGEST_PASTE)))]


def _finding(block: Block) -> Finding:
    notes, listed = Notes(), listed_kind(block.name)
    if not block.name:
        notes.estimated.append("name: none is given")
    creature = Creature(name=block.name or f"{block.size.title()} creature", sheet=Sheet(size=block.size, side="foes"))
    # Printed totals are worked back, so each step needs what the ones before it have read.
    creature = with_body(creature, block, listed, notes)
    creature = with_abilities(creature, block, notes)
    creature = with_protection(creature, block, listed, notes)
    creature = with_speeds(creature, block, listed, notes)
    for step in (with_weapons, with_ac_and_reflex, with_skills, with_feats):
        creature = step(creature, block, notes)
    return notes.about(creature)
