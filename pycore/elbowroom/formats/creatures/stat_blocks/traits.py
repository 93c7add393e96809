"""A stat block's load and conditions, and the qualities and gear that change how it moves."""

import re

from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.printed_conditions import printed_conditions
from elbowroom.formats.creatures.stat_blocks.labels import parts_of
from elbowroom.formats.creatures.stat_blocks.layout import Block
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Condition, Load

_LOAD = re.compile(r"(?i)\b(medium|heavy) (?:load|encumbrance)")
_LASTING = {
    Condition.FREEDOM_OF_MOVEMENT: re.compile(r"(?i)freedom of movement"),
    Condition.SPIDER_CLIMB: re.compile(r"(?i)spider climb"),
    Condition.SURE_FOOTED: re.compile(r"(?i)woodland stride"),
    Condition.STAGGERED: re.compile(r"(?i)(?:single|partial) actions? only|^staggered"),
}
_NO_RULE_FOR = re.compile(
    r"(?i)compression|amorphous|(?:powerful|slight) build|sprint|icewalking|(?:water|air|cloud) ?walk|swamp stride"
    r"|gaseous form|winged boots|(?:wings|broom|carpet) of flying|boots of (?:speed|levitation)|cloak of arachnida"
)
_USED_UP = re.compile(r"(?i)potion|scroll|wand|\boils?\b|elixir|/day")


def with_burden(creature: Creature, block: Block, notes: Notes) -> Creature:
    """Its printed speeds and skills count its load, so that is read before them."""
    line = block.fields.get("load", "")
    named = re.findall(r"(?i)\b(light|medium|heavy)\b", line)
    # A line that names several gives the limit of each.
    if load := named if len(named) == 1 else _LOAD.findall(block.fields.get("speed", "")):
        creature = creature.with_sheet(load=Load(load[0].casefold()))
        notes.read.append(f"a {creature.sheet.load} load")
    elif line:
        notes.not_understood.append(f"load: {line}")
    if re.search(r"(?i)\bbackpack", block.fields.get("gear", "")):
        creature = creature.with_sheet(bulky_gear=True)
        notes.read.append("a backpack")
    return creature


def with_movement_traits(creature: Creature, block: Block, notes: Notes) -> Creature:
    """Its printed figures are taken to be without these, so they are read last."""
    conditions = set(printed_conditions(parts_of(block.fields.get("conditions", "")), notes))
    notes.estimated += [f"{condition}, on top of its printed figures" for condition in sorted(conditions)]
    items = [item for key in ("qualities", "gear") for item in parts_of(block.fields.get(key, ""))]
    for item in (item for item in items if not _USED_UP.search(item)):
        if effect := next((effect for effect, said in _LASTING.items() if said.search(item)), None):
            conditions.add(effect)
            notes.estimated.append(f'{effect} is switched on, for "{item}"')
        elif _NO_RULE_FOR.search(item):
            notes.not_understood.append(f"{item}: it moves as if without this")
    if "incorporeal" in block.type:
        notes.not_understood.append("incorporeal: walls and cramped spaces still stop it")
    return creature.with_sheet(conditions=frozenset(conditions))
