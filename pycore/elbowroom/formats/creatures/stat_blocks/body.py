"""A stat block's shape, height, space and reach."""

import re

from elbowroom.formats.creatures.document import WIDEST_SPACE_FT
from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.stat_blocks.layout import Block
from elbowroom.formats.creatures.tables import creature_from_row, creature_rows
from elbowroom.formats.values import measurement
from elbowroom.model.creature import Creature, stem_of
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import Feet, feet, say
from elbowroom.model.sizes import Shape, Size

_AMOUNT = r"(?<![\d.])((?:\d{1,2}[- ]{1,2})?1/2|\d{1,2}(?:\.\d)?)(?!\d)"
_FEET = rf"{_AMOUNT} ?(?:ft|feet|foot|')?\.?"
_SPACE = re.compile(
    rf"{_FEET}(?: ?(?:by|x|×) ?{_FEET})?(?: ?\([^()]*\))?(?: ?(?:[/;,] ?(?:reach )?|reach ){_FEET})?", re.I
)
_TALL = re.compile(
    rf"\b(?:stands?|is|are)(?: [a-z]{{1,13}}){{0,2}} (?:{_AMOUNT}(?: feet)? (?:to|and) )?{_AMOUNT} (?:feet|foot|ft\.?)"
    r",?(?: (\d{1,2}) inches)? (?:tall|high|in height|at the shoulder)"
)
_LONG_TYPES = ("animal", "beast", "magical beast", "dragon", "vermin", "ooze", "swarm")


def listed_kind(name: str) -> Creature | None:
    """The creature of that name in our table, or the one that it is a variety of."""
    rows = creature_rows()
    row = rows.get(name) or rows.get(stem_of(name)) or rows.get(re.split(r"[,(]", name)[0])
    return creature_from_row(row) if row else None


def with_body(creature: Creature, block: Block, listed: Creature | None, notes: Notes) -> Creature:
    size, swarm, dwarf = block.size, "swarm" in block.type, "dwarf" in block.type
    notes.read.append(size.title())
    if swarm:
        notes.read.append("a swarm")
    if dwarf:
        notes.read.append("a dwarf")
    space, reach = _space_and_reach(block, notes)
    shape = _shape(block, reach, listed, notes)
    height = _height(block, notes)
    for kind in (listed, listed_kind(block.name.partition(",")[0])):
        if height is None and kind and kind.sheet.height and kind.sheet.size is size:
            height = kind.sheet.height
            notes.estimated.append(f"height: about {say(height)}, as the listed {kind.name}")
    if swarm:
        space, reach = space or Size.LARGE.space, reach or 0
    elif reach is None and size.rank > Size.MEDIUM.rank:
        notes.estimated.append(f"reach {size.reach_ft(shape)} ft, from its size")
    return creature.with_sheet(
        shape=shape,
        height=height,
        space=None if space == size.space else space,
        reach_ft=None if reach == size.reach_ft(shape) else reach,
        fits_as=size if swarm else None,
        swarm=swarm,
        dwarf=dwarf,
    )


def _space_and_reach(block: Block, notes: Notes) -> tuple[Feet | None, int | None]:
    printed = block.fields.get("space") or block.fields.get("face") or ""
    found = _SPACE.match(printed)
    space, second_side, reach = (feet(amount) if amount else None for amount in found.groups()) if found else [None] * 3
    if reach is None and (alone := re.match(_FEET, block.fields.get("reach", ""))):
        reach = feet(alone[1])
    if second_side is not None:
        space = None
        notes.estimated.append(f"space {say(block.size.space)}, from its size: a face is not a space")
    elif space and space <= WIDEST_SPACE_FT:
        notes.read.append(f"space {say(space)}")
    else:
        space = None
        if printed:
            notes.not_understood.append(f"space: {printed}")
        notes.estimated.append(f"space: the usual for a {block.size.title()} creature")
    if reach is not None:
        notes.read.append(f"reach {int(reach)} ft")
    return space, None if reach is None else int(reach)


def _shape(block: Block, reach: int | None, listed: Creature | None, notes: Notes) -> Shape:
    by_reach = [shape for shape in Shape if block.size.reach_ft(shape) == reach]
    if listed:
        shape, why = listed.sheet.shape, f"as the listed {listed.name}"
    elif len(by_reach) == 1:
        shape, why = by_reach[0], "from its reach"
    else:
        shape, why = Shape.LONG if block.type.startswith(_LONG_TYPES) else Shape.TALL, "from its type"
    notes.estimated.append(f"shape: {shape}, {why}")
    return shape


def _height(block: Block, notes: Notes) -> Feet | None:
    if printed := block.fields.get("height"):
        try:
            height = measurement(re.split(r"(?i);|\(|,? weight", printed)[0])
        except InputError:
            notes.not_understood.append(f"height: {printed}")
        else:
            notes.read.append(f"height {say(height)}")
            return height
    if (found := _TALL.search(" ".join(block.text.split()))) and feet(found[2]):
        height = (feet(found[1] or found[2]) + feet(found[2])) / 2 + Feet(int(found[3] or 0), 12)
        notes.estimated.append(f'height: {say(height)}, from "{found[0]}"')
        return height
    return None
