"""A stat block's speeds. They are printed after armor, and kept before it."""

import re

from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.stat_blocks.layout import Block
from elbowroom.model.creature import Creature
from elbowroom.model.gear import Armor, ArmorCategory
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Flight, Maneuverability, Mode, Speeds
from elbowroom.rules.speed import open_speed, slowed_by_burden

_SPEED = re.compile(
    r"(?:\b(?P<word>[a-z]{1,20})(?: speed)?:? ?)?(?<![\d.+])(?P<feet>\d{1,3})(?!\d|\.\d)"
    r"(?: ?(?:ft\b|feet\b|')|(?= ?(?:$|[,;(])))"
)
_MODES: dict[str | None, Mode] = {mode.value: mode for mode in Mode} | dict.fromkeys(
    (None, "base", "speed", "or", "and", "walk", "armor", "armored", "unarmored", "squares"), Mode.LAND
)
_MANEUVERABILITY = re.compile("|".join(Maneuverability))
_TWO_SPEEDS = re.compile(r"\b(?:base|in|with|without|wearing|unarmored|armor)\b")


def printed_speeds(printed: str, notes: Notes) -> dict[Mode, list[int]]:
    """Every figure for each mode, in the order printed."""
    speeds: dict[Mode, list[int]] = {}
    for found in _SPEED.finditer(printed.casefold()):
        if mode := _MODES.get(found["word"]):
            speeds.setdefault(mode, []).append(int(found["feet"]))
        else:
            notes.not_understood.append(f"speed: {found[0]}")
    return speeds


def printed_maneuverability(printed: str) -> Maneuverability | None:
    return Maneuverability(found[0]) if (found := _MANEUVERABILITY.search(printed.casefold())) else None


def with_speeds(creature: Creature, block: Block, listed: Creature | None, notes: Notes) -> Creature:
    if listed and listed.sheet.walks_ceilings:
        creature = creature.with_sheet(walks_ceilings=True)
        notes.estimated.append(f"walks on ceilings, as the listed {listed.name}")
    printed = block.fields.get("speed", "")
    if not (figures := printed_speeds(printed, notes)):
        if printed:
            notes.not_understood.append(f"speed: {printed}")
        speed = listed.sheet.speed if listed else creature.sheet.speed
        notes.estimated.append(f"speed: as the listed {listed.name}" if listed else f"speed {speed.land} ft, the usual")
        return creature.with_sheet(speed=speed)
    both_given = bool(_TWO_SPEEDS.search(printed.casefold()))
    if not creature.sheet.armor and re.search(r"(?i)\b(?:in|without) armor", printed):
        creature = creature.with_sheet(armor=Armor("medium armor", ArmorCategory.MEDIUM))
        notes.estimated.append("medium armor, from its speed")
    called_base = printed_speeds(printed.casefold().partition("base")[2], notes)
    speeds = {}
    for mode, feet in figures.items():
        label = "speed" if mode is Mode.LAND else mode
        if not slowed_by_burden(creature):
            speeds[mode] = feet[0]
            notes.read.append(f"{label} {feet[0]} ft")
            notes.not_understood += [f"a second {label}: {other} ft" for other in feet[1:] if other != feet[0]]
        elif mode in called_base or (both_given and len(feet) > 1):
            speeds[mode] = max(feet)
            notes.read.append(f"{label} {speeds[mode]} ft before armor")
        else:
            speeds[mode] = _before_armor(creature, feet[0], listed.sheet.speed.of(mode) if listed else None)
            notes.estimated.append(f"{label} {speeds[mode]} ft before armor, from {feet[0]} ft in it")
    creature = creature.with_sheet(speed=Speeds(**{mode.value: feet for mode, feet in speeds.items()}))
    land = figures.get(Mode.LAND, [])
    base_figures = 1 if Mode.LAND in called_base else 0
    if slowed_by_burden(creature) and len(land) > base_figures:
        armored = min(land) if both_given else land[0]
        if armored != _in_armor(creature, speeds[Mode.LAND]):
            creature = creature.with_sheet(land_speed_in_armor=armored)
    creature = creature.with_sheet(burrows_rock=Mode.BURROW in speeds and bool(listed and listed.sheet.burrows_rock))
    return _with_flight(creature, block, listed, notes) if Mode.FLY in speeds else creature


def _in_armor(creature: Creature, speed: int) -> int:
    return open_speed(creature.with_sheet(speed=Speeds(land=speed)), Mode.LAND).total or 0


def _before_armor(creature: Creature, printed: int, listed: int | None) -> int:
    """Armor cuts both 25 and 30 ft to 20, so prefer the listed speed, and then a round one."""
    if listed is not None and _in_armor(creature, listed) == printed:
        return listed
    near = printed * 3 // 2 // SQUARE_FT * SQUARE_FT
    fitting = [speed for speed in (near - SQUARE_FT, near) if _in_armor(creature, speed) == printed]
    return min(fitting, key=lambda speed: speed % 10, default=printed) if near < 1_000 else printed


def _with_flight(creature: Creature, block: Block, listed: Creature | None, notes: Notes) -> Creature:
    if maneuverability := printed_maneuverability(block.fields["speed"]):
        notes.read.append(f"{maneuverability} maneuverability")
    else:
        maneuverability = listed.sheet.maneuverability if listed else creature.sheet.maneuverability
        notes.estimated.append(f"{maneuverability} maneuverability")
    if listed and listed.sheet.speed.fly:
        flight = listed.sheet.flight
    else:
        flight = Flight.MAGIC if "incorporeal" in block.type or block.type.startswith("elemental") else Flight.WINGS
    notes.estimated.append(f"flies by {flight}")
    return creature.with_sheet(maneuverability=maneuverability, flight=flight)
