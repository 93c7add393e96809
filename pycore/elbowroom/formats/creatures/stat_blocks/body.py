"""A stat block's race, shape, height, weight, legs, space and reach."""

import re
from contextlib import suppress
from typing import NamedTuple

from elbowroom.formats.creatures.document import LONGEST_REACH_FT
from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.kinds import kinds_in, listed_kind
from elbowroom.formats.creatures.stat_blocks.layout import Block
from elbowroom.formats.values import measurement
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import Feet, feet, say
from elbowroom.model.sheet import Breathing
from elbowroom.model.sizes import WIDEST_SPACE_FT, Shape, Size
from elbowroom.model.weights import pounds

_AMOUNT = r"(?<![\d.])((?:\d{1,2}[- ]{1,2})?1/2|\d{1,3}(?:\.\d)?)(?!\d)"
_FEET = rf"{_AMOUNT} ?(?:ft|feet|foot|')?\.?"
_SPACE = re.compile(
    rf"{_FEET}(?: ?(?:by|x|×) ?{_FEET})?(?: ?\([^()]*\))?(?: ?(?:[/;,] ?(?:reach )?|reach ){_FEET})?", re.I
)
_END_OF_REACHES = re.compile(r"\)(?![ ,;(]{0,4}(?:(?:and|or) )?\d{1,3} ?(?:ft|feet|'))")
_TALL = re.compile(
    rf"\b(?:stands?|is|are)(?: [a-z]{{1,13}}){{0,2}} (?:{_AMOUNT}(?: feet)? (?:to|and) )?{_AMOUNT} (?:feet|foot|ft\.?)"
    r",?(?: (\d{1,2}) inches)? (?:tall|high|in height|at the shoulder)"
)
_WEIGHS = re.compile(
    r"\bweigh(?:s|ing)?(?: [a-z]{1,13}){0,3} (?:(\d[\d,]{0,8})(?: to | and |-))?(\d[\d,]{0,8}) (pounds|lbs?|tons|kg)\b"
)
_COUNTS = {"no": 0, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "eight": 8, "ten": 10, "twelve": 12}
_LEGS = re.compile(
    rf"(?i)\b(?:(?:has|have|on|its|with) ({'|'.join(_COUNTS)}|\d{{1,2}})(?: [a-z]+,?){{0,2}} legs"
    rf"|({'|'.join(_COUNTS)})-legged)\b"
)
_AGAINST_A_TRIP = re.compile(r"(?i)\bCMD:? (\d{1,2}) \((?:[^()]*, )?(\d{1,2}) vs\.? trip\)")
_LONG_TYPES = ("animal", "beast", "magical beast", "dragon", "vermin", "ooze", "swarm")
_PEOPLES = ("humanoid", "monstrous humanoid", "giant", "undead")


class PrintedSpace(NamedTuple):
    """`depth` is the second side of a 3.0 face. `aside` follows the reach, such as "(20 ft. with tail)"."""

    space: Feet | None
    depth: Feet | None
    reach: int | None
    aside: str


def race_of(block: Block) -> Creature | None:
    """The listed creature of its size that its race, class line, subtype or name says that it is."""
    subtypes = block.type.partition("(")[2]
    is_a_people = not block.type or block.type.startswith(_PEOPLES)
    sources = (block.fields.get("race", ""), block.class_line, subtypes, block.name if is_a_people else "")
    races = [
        kind
        for source in sources
        for kind in kinds_in(source)
        if kind.sheet.size is block.size and (kind.sheet.shape is Shape.TALL or not is_a_people)
    ]
    return next((race for race in races if race.sheet.height), races[0] if races else None)


def with_body(creature: Creature, block: Block, listed: Creature | None, notes: Notes) -> Creature:
    """`listed` is its namesake, or else its race."""
    size, swarm = block.size, "swarm" in block.type
    models = [listed, listed_kind(block.name.partition(",")[0]), race_of(block)]
    alike = [kind for kind in models if kind and kind.sheet.size is size]
    dwarf = "dwarf" in block.type or any(kind.sheet.dwarf for kind in alike)
    if block.size_guessed_from:
        notes.estimated.append(f"{size.title()}, {block.size_guessed_from}")
    else:
        notes.read.append(size.title())
    if swarm:
        notes.read.append("a swarm")
    if dwarf:
        notes.read.append("a dwarf")
    space, reach = _space_and_reach(block, notes)
    shape = _shape(block, reach, listed, notes)
    if swarm:
        space, reach = space or Size.LARGE.space, reach or 0
    elif reach is None and size.rank > Size.MEDIUM.rank:
        notes.estimated.append(f"reach {size.reach_ft(shape)} ft, from its size")
    if alike:
        racial = alike[0].sheet
        creature = creature.with_sheet(dexterity_skills=racial.dexterity_skills, skill_bonuses=racial.skill_bonuses)
    return creature.with_sheet(
        shape=shape,
        height=_height(block, alike, notes),
        weight_lb=_weight(block, alike, notes),
        legs=_legs(block, listed, notes),
        breathes=_breathing(block, listed, notes),
        space=None if space == size.space else space,
        reach_ft=None if reach == size.reach_ft(shape) else reach,
        fits_as=size if swarm else None,
        swarm=swarm,
        dwarf=dwarf,
    )


def printed_space(block: Block) -> PrintedSpace:
    line = block.fields.get("space") or block.fields.get("face") or ""
    found = _SPACE.match(line)
    space, depth, reach = (feet(amount) if amount else None for amount in found.groups()) if found else [None] * 3
    aside = line[found.end() :] if found and reach is not None else ""
    if reach is None and (aside := block.fields.get("reach", "")) and (alone := re.match(_FEET, aside)):
        reach, aside = feet(alone[1]), aside[alone.end() :]
    if reach is not None and (re.match(r" ?\(?with\b", aside) or reach > LONGEST_REACH_FT):
        aside = f"{int(reach)} ft {aside.replace('(', '', 1)}"
        reach = None
    # With no label to end it, the field runs on into whatever comes next.
    aside = _END_OF_REACHES.split(re.sub(r"\(\d+ squares?\)", "", aside))[0] if re.search(r"\d", aside) else ""
    return PrintedSpace(space, depth, None if reach is None else int(reach), aside.strip())


def _space_and_reach(block: Block, notes: Notes) -> tuple[Feet | None, int | None]:
    space, depth, reach, _ = printed_space(block)
    if depth is not None:
        space = None
        notes.estimated.append(f"space {say(block.size.space)}, from its size: a face is not a space")
    elif space and space <= WIDEST_SPACE_FT:
        notes.read.append(f"space {say(space)}")
    else:
        space = None
        if printed := block.fields.get("space") or block.fields.get("face"):
            notes.not_understood.append(f"space: {printed}")
        notes.estimated.append(f"space: the usual for a {block.size.title()} creature")
    if reach is not None:
        is_usual = any(block.size.reach_ft(shape) == reach for shape in Shape)
        notes.read.append(f"reach {reach} ft" + ("" if is_usual else ", as printed: not the usual for its size"))
    elif (printed := block.fields.get("reach")) and not re.search(r"\d", printed):
        notes.not_understood.append(f"reach: {printed}")
    return space, reach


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


def _height(block: Block, alike: list[Creature], notes: Notes) -> Feet | None:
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
    for kind in alike:
        if kind.sheet.height:
            notes.estimated.append(f"height: about {say(kind.sheet.height)}, as the listed {kind.name}")
            return kind.sheet.height
    return None


def _weight(block: Block, alike: list[Creature], notes: Notes) -> float | None:
    if printed := block.fields.get("weight"):
        try:
            weight = pounds(re.split(r"(?i);|\(|, (?!\d)|(?<=lb\.) |(?<=lbs\.) ", printed)[0])
        except InputError:
            notes.not_understood.append(f"weight: {printed}")
        else:
            notes.read.append(f"weight {weight:,} lb")
            return weight
    if found := _WEIGHS.search(" ".join(block.text.split())):
        with suppress(InputError):
            least, most = (pounds(f"{amount} {found[3]}") for amount in (found[1] or found[2], found[2]))
            weight = pounds((least + most) / 2)
            notes.estimated.append(f'weight: {weight:,} lb, from "{found[0]}"')
            return weight
    for kind in alike:
        if kind.sheet.weight_lb:
            notes.estimated.append(f"weight: about {kind.sheet.weight_lb:,} lb, as the listed {kind.name}")
            return kind.sheet.weight_lb
    return None


def _legs(block: Block, listed: Creature | None, notes: Notes) -> int | None:
    text = " ".join(block.text.split())
    if printed := re.match(r"\d{1,3}\b", block.fields.get("legs", "")):
        notes.read.append(f"{int(printed[0])} legs")
        return int(printed[0])
    if found := _LEGS.search(text):
        said = (found[1] or found[2]).casefold()
        legs, why = int(said) if said.isdigit() else _COUNTS.get(said), f'from "{found[0]}"'
    elif listed:
        legs, why = listed.sheet.legs, f"as the listed {listed.name}"
    elif (found := _AGAINST_A_TRIP.search(text)) and (steadier := int(found[2]) - int(found[1])) in (4, 8, 12):
        # Pathfinder gives +2 for each leg past the second.
        legs, why = 2 + steadier // 2, "from its defense against a trip"
    else:
        return None
    if legs not in (None, 2):
        notes.estimated.append(f"{legs or 'no'} legs, {why}")
    return legs


def _breathing(block: Block, listed: Creature | None, notes: Notes) -> Breathing | None:
    if block.type.startswith(("undead", "construct", "elemental")):
        breathes, why = Breathing.NOTHING, "from its type"
    elif "aquatic" in block.type:
        breathes, why = Breathing.BOTH if "amphibious" in block.text.casefold() else Breathing.WATER, "from its type"
    elif listed and listed.sheet.breathes:
        breathes, why = listed.sheet.breathes, f"as the listed {listed.name}"
    else:
        return None
    if breathes is not Breathing.AIR:
        notes.estimated.append(f"breathes {'air and water' if breathes is Breathing.BOTH else breathes}, {why}")
    return breathes
