"""Stat blocks in the 3.5 SRD, later 3.5 and Pathfinder layouts, pasted from a browser or a PDF."""

import re

from elbowroom.formats import values
from elbowroom.formats.creatures.findings import Finding, Notes
from elbowroom.formats.creatures.kinds import listed_kind, usual_side
from elbowroom.formats.creatures.printed_skills import with_skill_line
from elbowroom.formats.creatures.stat_blocks.armor import with_protection
from elbowroom.formats.creatures.stat_blocks.attacks import with_attacks
from elbowroom.formats.creatures.stat_blocks.body import race_of, with_body
from elbowroom.formats.creatures.stat_blocks.labels import fields_in, plain
from elbowroom.formats.creatures.stat_blocks.layout import Block, blocks_in
from elbowroom.formats.creatures.stat_blocks.movement import with_speeds
from elbowroom.formats.creatures.stat_blocks.scores import with_abilities, with_feats, with_reflex
from elbowroom.formats.creatures.stat_blocks.starts import gives_size_and_type, is_a_character_sheet
from elbowroom.formats.creatures.stat_blocks.traits import with_burden, with_movement_traits
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.sheet import Sheet

LONGEST_PASTE = 100_000
_GLANCE = 6_000
_A_STATISTIC = re.compile(r"(?im)^\W{0,4}(?:Hit Dice|Init|Initiative|Armou?r Class|AC)[\W_]{1,6}\d|; (?:HD|Init) ")
_TELLING = frozenset(("hit dice", "initiative", "ac", "speed", "melee", "attack", "base attack", "saves", "space"))


def looks_like_stat_block(text: str) -> bool:
    """At its start, or after any amount of prose."""
    later = _A_STATISTIC.search(text, _GLANCE // 2, LONGEST_PASTE)
    return _opens_with_one(text) or (later is not None and _opens_with_one(text[later.start() - _GLANCE // 4 :]))


def _opens_with_one(text: str) -> bool:
    start = plain(text[:_GLANCE])
    fields_needed = 2 if gives_size_and_type(start) or is_a_character_sheet(start) else 3
    return len(_TELLING.intersection(fields_in(start))) >= fields_needed


def read_stat_blocks(text: str) -> list[Finding]:
    if len(text) > LONGEST_PASTE:
        raise InputError(f"the limit for stat blocks is {LONGEST_PASTE:,} characters at a time")
    if not text.strip():
        raise InputError("there is no stat block here: the text is empty")
    return [_finding(block) for block in blocks_in(plain(values.text(text, LONGEST_PASTE)))]


def _finding(block: Block) -> Finding:
    notes, listed = Notes(), listed_kind(block.name)
    race = race_of(block)
    # A human called Raven is no bird.
    if not listed or (race and listed.sheet.size is not block.size):
        listed = race
    if not block.name:
        notes.estimated.append("name: none is given")
    side = usual_side(race) if race and "race" in block.fields else "foes"
    creature = Creature(name=block.name or f"{block.size.title()} creature", sheet=Sheet(size=block.size, side=side))
    # Printed totals are worked back, so each step needs what the ones before it have read.
    creature = with_body(creature, block, listed, notes)
    creature = with_abilities(creature, block, notes)
    creature = with_protection(creature, block, listed, notes)
    creature = with_burden(creature, block, notes)
    creature = with_speeds(creature, block, listed, notes)
    for step in (with_feats, with_attacks, with_reflex):
        creature = step(creature, block, notes)
    creature = with_skill_line(creature, block.fields.get("skills", ""), notes, only_trained=True)
    notes.not_understood += [f"{name}: no stat block here, so add it from the list" for name in block.referred_to]
    return notes.about(with_movement_traits(creature, block, notes))
