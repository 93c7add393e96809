"""A stat block's speeds, and how it flies."""

import re

from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.printed_speeds import printed_maneuverability, printed_speeds, with_printed_speeds
from elbowroom.formats.creatures.stat_blocks.layout import Block
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Flight, Mode, Speeds

_FASTER_THAN_ITS_KIND = re.compile(r"(?i)barbarian|fast movement|longstrider|striding")
_FLIES_BY_MAGIC = re.compile(r"(?i)boots|broom|carpet|spell|magical|supernatural|overland flight")
_EARTH_GLIDE = re.compile(r"(?i)[,;]? ?earth glide")


def with_speeds(creature: Creature, block: Block, listed: Creature | None, notes: Notes) -> Creature:
    """`listed` is its namesake, or else its race."""
    if listed and listed.sheet.walks_ceilings:
        creature = creature.with_sheet(walks_ceilings=True)
        notes.estimated.append(f"walks on ceilings, as the listed {listed.name}")
    printed = block.fields.get("speed", "")
    if not (figures := printed_speeds(_EARTH_GLIDE.sub("", printed), notes)):
        if printed:
            notes.not_understood.append(f"speed: {printed}")
        speed = listed.sheet.speed if listed else creature.sheet.speed
        notes.estimated.append(f"speed: as the listed {listed.name}" if listed else f"speed {speed.land} ft, the usual")
        return creature.with_sheet(speed=speed)
    is_usual = listed and not _FASTER_THAN_ITS_KIND.search(block.heading + block.text)
    usual = listed.sheet.speed if listed and is_usual else Speeds()
    creature = with_printed_speeds(creature.with_sheet(speed=Speeds()), figures, usual, notes)
    glides = _EARTH_GLIDE.search(block.text)
    if Mode.BURROW in figures and (glides or (listed and listed.sheet.burrows_rock)):
        creature = creature.with_sheet(burrows_rock=True)
        (notes.read if glides else notes.estimated).append("burrows through rock")
    elif _EARTH_GLIDE.search(printed):
        notes.not_understood.append("speed: earth glide, with no burrow speed")
    return _with_flight(creature, block, listed, notes) if Mode.FLY in figures else creature


def _with_flight(creature: Creature, block: Block, listed: Creature | None, notes: Notes) -> Creature:
    if maneuverability := printed_maneuverability(block.fields["speed"]):
        notes.read.append(f"{maneuverability} maneuverability")
    else:
        maneuverability = listed.sheet.maneuverability if listed else creature.sheet.maneuverability
        notes.estimated.append(f"{maneuverability} maneuverability")
    if _FLIES_BY_MAGIC.search(block.fields["speed"]):
        flight = Flight.MAGIC
    elif listed and listed.sheet.speed.fly:
        flight = listed.sheet.flight
    else:
        flight = Flight.MAGIC if "incorporeal" in block.type or block.type.startswith("elemental") else Flight.WINGS
    notes.estimated.append(f"flies by {flight}")
    return creature.with_sheet(maneuverability=maneuverability, flight=flight)
