"""A line of a sketch's legend: phrases that describe a square, a creature standing on it, or both."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from elbowroom.formats import values
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.kinds import SIDES
from elbowroom.formats.creatures.printed_armor import gear_named, protection_named, with_total_ac
from elbowroom.formats.creatures.printed_reach import with_longer_reaches
from elbowroom.formats.creatures.printed_skills import with_skill_line
from elbowroom.formats.creatures.printed_speeds import printed_maneuverability
from elbowroom.formats.creatures.printed_weapons import printed_attack, weapons_of
from elbowroom.formats.creatures.tables import armors, creature_rows, shields, weapons
from elbowroom.formats.names import choices
from elbowroom.formats.scenes.quoted_names import take_quoted_name
from elbowroom.formats.scenes.sketched_doors import read_door
from elbowroom.formats.scenes.sketched_traps import SketchedTrap, take_trap
from elbowroom.model.creature import Creature, plain_creature
from elbowroom.model.errors import InputError, in_field, quoted, unknown
from elbowroom.model.grid import BUILT_IN, FLOOR, Current, Door, Terrain
from elbowroom.model.sheet import ABILITIES, Condition, Feat, Load, Maneuverability, Mode
from elbowroom.model.sizes import Size
from elbowroom.model.squares import Direction
from elbowroom.rules.balance import GREASE_DC

_AMOUNT = r"([-−+]?[\d.¼½¾].*?)"
_MEASURES = {
    "drop": rf"(?:pit|shaft|chasm)[ :=]*{_AMOUNT}(?: deep)?|{_AMOUNT} (?:deep )?(?:pit|shaft|chasm)",
    "ledge": rf"ledge[ :=]*{_AMOUNT}(?: high| up)?|{_AMOUNT} (?:high )?ledge",
    "width": rf"(?:width|wide)[ :=]*(.+)|{_AMOUNT} (?:wide|width)",
    "ceiling": rf"ceiling(?: height)?[ :=]*(.+)|{_AMOUNT} (?:ceiling|high)",
    "elevation": rf"elevation[ :=]*(.+)|{_AMOUNT} elevation",
    "water": rf"(?:water|depth)[ :=]*{_AMOUNT}(?: deep)?|{_AMOUNT} (?:deep|(?:of |deep )?water)",
    "height": rf"height[ :=]*(.+)|{_AMOUNT} tall",
}
_GROUND: dict[str, dict[str, Any]] = {
    "floor": {},
    **dict.fromkeys(("difficult", "difficult terrain", "rubble"), {"difficult": True}),  # noqa: RUF024
    **dict.fromkeys(("poor visibility", "dark", "fog", "smoke"), {"poor_visibility": True}),  # noqa: RUF024
    "water": {},
    "deep water": {},
    "flooded": {},
    **{said: {"balance_dc": GREASE_DC} for said in ("grease", "greased")},
    **{said: {"earthen": True, "filled": True} for said in ("earth", "loose earth")},
    **{said: {"earthen": True} for said in ("earthen", "earth floor")},
    **{said: {"current": current} for current in Current for said in (current.value, f"{current} water")},
    **{f"stairs up {direction}": {"stairs_up": direction} for direction in Direction},
}
_TRAITS: dict[str, dict[str, Any]] = {
    **{said: {"side": side} for said, side in SIDES.items()},
    **{said: {"bulky_gear": True} for said in ("backpack", "pack", "bulky gear")},
    **{f"{load} load": {"load": load} for load in Load},
    **{state: {state: True} for state in ("flying", "burrowing", "hidden")},
    **{f"{grade} flier": {"maneuverability": grade} for grade in Maneuverability},
    **{said: {"walks_ceilings": True} for said in ("walks ceilings", "walks on ceilings")},
    "no armor": {"armor": None},
    "long": {"shape": "long"},
    "tall": {"shape": "tall"},
}
MOST_PHRASES = 40


class LegendEntry(NamedTuple):
    """What one symbol of a sketch stands for: a square, any creature on it, and any doors on its sides."""

    terrain: Terrain
    creature: Creature | None
    doors: tuple[tuple[Direction, Door], ...] = ()
    trap: SketchedTrap | None = None


def read_entry(description: str) -> LegendEntry:
    description, name = take_quoted_name(description)
    description, trap = take_trap(description)
    description = re.sub(r"(?i)\breach (\d+)(?: ?ft\.?)? with ([a-z][a-z -]*)", r"\2 reaches \1", description)
    # A comma between digits is a decimal comma.
    phrases = [
        " ".join(phrase.split()).rstrip(".")
        for phrase in re.split(r";|(?<!\d),|,(?!\d)| with | and (?!\d)", description)
    ]
    if len(phrases) > MOST_PHRASES:
        raise InputError(f"the limit is {MOST_PHRASES} phrases a line")
    ground: dict[str, Any] = {}
    sheet: dict[str, Any] = {"name": name} if name else {}
    doors = {phrase: door for phrase in phrases if (door := read_door(phrase))}
    for phrase in _joined([phrase for phrase in phrases if phrase and phrase not in doors]):
        if not (_read_ground(phrase, ground, sheet) or _read_sheet(phrase, sheet)):
            tables = (creature_rows(), weapons(), armors(), shields(), choices(Size), choices(Condition))
            known = ["covered pit", "trap", *_GROUND, *_TRAITS, *(name for table in tables for name in table.things)]
            if creature_rows().search(phrase):
                creature_rows().find(phrase)
            raise _misread(phrase, known)
    if "flooded" in map(str.casefold, phrases):
        if "ceiling" not in ground:
            raise InputError("a flooded square needs a ceiling, which the water then reaches")
        ground["water"] = ground["ceiling"]
    if sheet and not {"kind", "size"} & sheet.keys():
        raise InputError("this describes a creature, so name one or give a size. For a low square, say ceiling")
    if "speed" in sheet:
        usual = read_creature(sheet["kind"]).sheet.speed if "kind" in sheet else plain_creature(Size.MEDIUM).sheet.speed
        sheet["speed"] = values.written(usual) | sheet["speed"]
    if trap and ground.get("filled"):
        raise InputError(f"a {trap.trap.kind} needs open floor, not loose earth")
    return LegendEntry(replace(FLOOR, **ground), _creature(sheet) if sheet else None, tuple(doors.values()), trap)


def _creature(sheet: dict[str, Any]) -> Creature:
    """Totals and longer reaches depend on all the rest, so they come last."""
    attacks, reaches, totals, ac = (sheet.pop(key, None) for key in ("attacks", "reaches", "totals", "ac"))
    creature, notes = read_creature(sheet), Notes()
    if attacks:
        carried = [weapon for attack in attacks for weapon in weapons_of([attack], creature.sheet.size, notes)]
        creature = read_creature({"weapons": values.written(tuple(carried))}, creature)
    if reaches:
        creature = with_longer_reaches(creature, ", ".join(reaches), (), notes)
    if notes.not_understood:
        raise InputError(f"{quoted(notes.not_understood[0])} must be one of its attacks, and longer than its reach")
    if totals:
        creature = with_skill_line(creature, ", ".join(totals), notes, only_trained=False)
    return creature if ac is None else with_total_ac(creature, ac, notes)


def _misread(phrase: str, known: list[str]) -> InputError:
    if read_door(f"{phrase} north"):
        return InputError(f"{quoted(phrase)} needs the side of the square that it is on, as in {phrase} north")
    if re.match(_AMOUNT, phrase):
        return InputError(f"{quoted(phrase)} needs a word before its length, such as height, ceiling or width")
    if measured := re.fullmatch(r"\S+( \d.*)", phrase):
        known = [key + measured[1] for key in ("ceiling", "width", "height", "elevation", "water", "pit", "speed")]
    return unknown(phrase, "something a legend can say", known)


def _joined(phrases: list[str]) -> Iterator[str]:
    """Rejoin names that the books write with a comma, such as "red dragon, adult"."""
    while phrases:
        pair = " ".join(phrases[:2])
        count = 2 if creature_rows().get(pair) or weapons().get(pair) or shields().get(pair) else 1
        yield " ".join(phrases[:count])
        del phrases[:count]


def _read_ground(phrase: str, ground: dict[str, Any], sheet: dict[str, Any]) -> bool:
    said = phrase.casefold()
    if said in _GROUND:
        ground |= _GROUND[said]
        if said in ("water", "deep water") or "current" in _GROUND[said]:
            ground.setdefault("water", BUILT_IN["~"].water)
        return True
    if found := re.fullmatch(r"(?:climb )?dc[ :=]*(\S+)", said):
        ground["climb_dc"] = values.whole(0, 99)(found[1])
        return True
    if found := re.fullmatch(r"balance dc[ :=]*(\S+)", said):
        ground["balance_dc"] = values.whole(1, 99)(found[1])
        return True
    for key, pattern in _MEASURES.items():
        if found := re.fullmatch(pattern, said):
            with in_field(key):
                amount = values.length(found[1] or found[2], signed=key == "elevation")
            if key in ("drop", "ledge"):
                ground["elevation"] = -amount if key == "drop" else amount
            else:
                (sheet if key == "height" else ground)[key] = amount
            return True
    return False


def _read_sheet(phrase: str, sheet: dict[str, Any]) -> bool:
    said = phrase.casefold()
    if said in _TRAITS:
        sheet |= _TRAITS[said]
    elif found := re.fullmatch(r"(name|side)d?[ :=]+(.+)", phrase, re.IGNORECASE):
        sheet[found[1].casefold()] = found[2]
    elif found := re.fullmatch(rf"(speed|{'|'.join(Mode)})(?: speed)?[ :=]*(\d.*(?<!rank)(?<!ranks))", said):
        if grade := printed_maneuverability(found[2]):
            sheet["maneuverability"] = grade
        feet = re.sub(rf" ?\(?{grade}\)?", "", found[2]) if grade else found[2]
        sheet.setdefault("speed", {})[found[1].replace("speed", Mode.LAND)] = feet
    elif re.fullmatch(r"(?:acrobatics|balance|climb|escape artist|jump|swim|tumble):? ?[-+−]\d\d?", said):
        sheet.setdefault("totals", []).append(said.replace("−", "-"))
    elif found := re.fullmatch(r"ac[ :=]*(\d\d?)", said):
        sheet["ac"] = int(found[1])
    elif found := re.fullmatch(r"(.+) reaches (\d+)(?: ?ft)?", said):
        sheet.setdefault("reaches", []).append(f"{found[2]} ft with {found[1]}")
    elif found := re.fullmatch(r"(balance|climb|escape artist|jump|swim|tumble) (\d+) ranks?", said):
        sheet.setdefault("skills", {})[found[1]] = found[2]
    elif found := re.fullmatch(r"(str|dex|con)[a-z]*[ :=]*(\d+)", said):
        sheet[next(ability for ability in ABILITIES if ability.startswith(found[1]))] = found[2]
    elif found := re.fullmatch(r"(natural armor|reach)[ :=]*([-+]?\d+)(?: ?ft)?", said):
        sheet["reach_ft" if found[1] == "reach" else "other_ac"] = found[2]
    elif found := re.fullmatch(r"(breathes|weight|weighs)[ :=]+(.+)", said):
        sheet["breathes" if found[1] == "breathes" else "weight_lb"] = None if found[2] == "unknown" else found[2]
    elif found := re.fullmatch(r"legs[ :=]+(\S+)|(\d+) legs?", said):
        sheet["legs"] = None if found[1] == "unknown" else found[1] or found[2]
    elif said in ("no constitution", "no con"):
        sheet["no_constitution"] = True
    elif choices(Size).get(said):
        sheet["size"] = said
    elif creature_rows().get(said):
        if "kind" in sheet:
            raise InputError(f"one symbol cannot be both {sheet['kind']} and {phrase}")
        sheet["kind"] = phrase
    elif choices(Condition).get(said):
        sheet.setdefault("conditions", []).append(said)
    elif choices(Feat).get(said):
        sheet.setdefault("feats", []).append(said)
    else:
        return _read_gear(said, sheet)
    return True


def _read_gear(said: str, sheet: dict[str, Any]) -> bool:
    """Every word must be known, so that a slip is caught. Any other weapon is written "wields katana"."""
    for key, table in (("armor", armors()), ("shield", shields())):
        if not weapons().things.get(said) and (piece := protection_named(said, table, strict=True)):
            sheet[key] = values.written(piece)
            return True
    wielded = re.fullmatch(r"(?:wields|wielding|weapon)[ :=]+(.*[a-z].*)", said)
    attack = printed_attack(wielded[1] if wielded else said)
    if attack.name and (wielded or gear_named(said, weapons(), strict=True)):
        sheet.setdefault("attacks", []).append(attack)
        return True
    return False
