"""A line of a sketch's legend: phrases that describe a square, a creature standing on it, or both."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from elbowroom.formats import values
from elbowroom.formats.creatures import read_creature
from elbowroom.formats.names import choices
from elbowroom.formats.tables import armors, creature_rows, shields, weapons
from elbowroom.model.creature import Condition, Creature, Feat, Mode
from elbowroom.model.errors import InputError, in_field, unknown
from elbowroom.model.grid import BUILT_IN, FLOOR, Current, Terrain
from elbowroom.model.sizes import Size
from elbowroom.model.squares import Direction

_AMOUNT = r"([-−+]?[\d.¼½¾].*?)"
_MEASURES = {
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
    **{said: {"current": current} for current in Current for said in (current.value, f"{current} water")},
    **{f"stairs up {direction}": {"stairs_up": direction} for direction in Direction},
}
_TRAITS: dict[str, dict[str, Any]] = {
    **{said: {"side": "foes"} for said in ("foes", "foe", "enemy", "enemies")},
    **{said: {"side": "party"} for said in ("party", "ally", "allies")},
    **{said: {"bulky_gear": True} for said in ("backpack", "pack", "bulky gear")},
    "no armor": {"armor": None},
    "long": {"shape": "long"},
    "tall": {"shape": "tall"},
}
MOST_PHRASES = 40


class Entry(NamedTuple):
    terrain: Terrain
    creature: Creature | None


def read_entry(description: str) -> Entry:
    # A comma between digits is a decimal comma.
    phrases = [" ".join(phrase.split()).rstrip(".") for phrase in re.split(r";|(?<!\d),|,(?!\d)", description)]
    if len(phrases) > MOST_PHRASES:
        raise InputError(f"the limit is {MOST_PHRASES} phrases a line")
    ground: dict[str, Any] = {}
    sheet: dict[str, Any] = {}
    for phrase in _joined(list(filter(None, phrases))):
        if not (_read_ground(phrase, ground, sheet) or _read_sheet(phrase, sheet)):
            tables = (creature_rows(), weapons(), armors(), shields(), choices(Size), choices(Condition))
            known = [*_GROUND, *_TRAITS, *(name for table in tables for name in table.things)]
            if creature_rows().search(phrase):
                creature_rows().find(phrase)
            measure = re.sub(r"^\S+", "", phrase)
            raise unknown(phrase, "something a legend can say", [*known, *(key + measure for key in _MEASURES)])
    if "speed" in sheet:
        usual = read_creature(sheet["kind"]).speed if "kind" in sheet else Creature(size=Size.MEDIUM).speed
        sheet["speed"] = values.written(usual) | sheet["speed"]
    return Entry(replace(FLOOR, **ground), read_creature(sheet) if sheet else None)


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
        if said == "water" or "current" in _GROUND[said]:
            ground.setdefault("water", BUILT_IN["~"].water)
        return True
    for key, pattern in _MEASURES.items():
        if found := re.fullmatch(pattern, said):
            with in_field(key):
                amount = values.length(found[1] or found[2], signed=key == "elevation")
            (sheet if key == "height" else ground)[key] = amount
            return True
    return False


def _read_sheet(phrase: str, sheet: dict[str, Any]) -> bool:
    said = phrase.casefold()
    if said in _TRAITS:
        sheet |= _TRAITS[said]
    elif found := re.fullmatch(r"(name|side)d?[ :=]+(.+)", phrase, re.IGNORECASE):
        sheet[found[1].casefold()] = found[2]
    elif found := re.fullmatch(rf"(speed|{'|'.join(Mode)})(?: speed)?[ :=]*(\d.*)", said):
        sheet.setdefault("speed", {})[found[1].replace("speed", Mode.LAND)] = found[2]
    elif choices(Size).get(said):
        sheet["size"] = said
    elif creature_rows().get(said):
        if "kind" in sheet:
            raise InputError(f"one symbol cannot be both {sheet['kind']} and {phrase}")
        sheet["kind"] = phrase
    elif armors().get(said):
        sheet["armor"] = said
    elif shields().get(said):
        sheet["shield"] = said
    else:
        for key, table in (
            ("weapons", weapons()),
            ("conditions", choices(Condition)),
            ("feats", choices(Feat)),
        ):
            if table.get(said):
                sheet.setdefault(key, []).append(said)
                return True
        return False
    return True
