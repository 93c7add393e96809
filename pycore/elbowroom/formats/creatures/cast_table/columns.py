"""The columns of a cast table, and the ways people head them."""

import re
from typing import NamedTuple

from elbowroom.formats.names import words
from elbowroom.model.sheet import SKILL_NAMES, Mode

SPEEDS = {"speed" if mode is Mode.LAND else f"{mode} speed": mode for mode in Mode}
RANKS = {f"{skill.replace('_', ' ')} ranks": skill for skill in SKILL_NAMES}
BONUSES = {f"other {skill.replace('_', ' ')} bonus": skill for skill in SKILL_NAMES}
TOTALS = {f"{skill.replace('_', ' ')} total": skill for skill in SKILL_NAMES}
SKILL_LISTS = ("known skills", "dexterity skills")
FLAGS = (
    *("dwarf", "swarm", "burrows rock", "armor off", "bulky gear", "bulky gear off", "hidden", "walks ceilings"),
    "no constitution",
)
_COLUMNS = (
    *("name", "kind", "side", "size", "shape", "height", "shoulders", "head", "space", "reach", "fits as"),
    *(*SPEEDS, "speed in armor", "flight", "maneuverability", "weapons", "armor", "shield", "load"),
    *("strength", "dexterity", "constitution", "other ac", "base reflex", *RANKS, "feats", "conditions", *FLAGS),
)
_LAST = (
    "walks ceilings",
    "balance ranks",
    "no constitution",
    "breathes",
    "weight",
    *BONUSES,
    *SKILL_LISTS,
    "attack figures",
    "legs",
    "gear weight",
    "token colour",
)
"""Programs may read a table by position, so a new column goes at its end."""
WRITTEN = (*(column for column in _COLUMNS if column not in _LAST), *_LAST)
EITHER_SPEED_OR_SKILL = ("climb", "swim")
_KEYS = {
    "reach": "reach_ft",
    "speed in armor": "land_speed_in_armor",
    "weight": "weight_lb",
    "gear weight": "gear_lb",
    "attack figures": "attacks",
    "token colour": "colour",
}
_ALSO = {
    "name": "character|character name|pc|pc name|npc|creature name|monster name|names",
    "kind": "race|species|ancestry",
    "count": "number|quantity|qty|how many|number appearing",
    "side": "team|faction",
    "token colour": "token color",
    "size": "size category",
    "shape": "body shape",
    "height": "ht",
    "shoulders": "shoulder width|shoulder",
    "head": "head size",
    "reach": "natural reach",
    "space reach": "",
    "speed": "land speed|spd|land|move|movement|walk|walking speed|speeds",
    "base speed": "base land speed|speed before armor|unarmored speed|speed without armor|racial speed",
    "speed in armor": "land speed in armor|armored speed",
    "fly speed": "fly|flying speed",
    "burrow speed": "burrow",
    "maneuverability": "manoeuvrability",
    "weapons": "weapon|attack|attacks|melee|ranged|melee weapon|ranged weapon|main weapon|weapon 1|weapon 2|weapon 3"
    "|main hand|primary weapon|secondary weapon|other weapons",
    "off hand": "",
    "armor": "armor worn|armor type",
    "load": "encumbrance",
    "strength": "str",
    "dexterity": "dex",
    "constitution": "con",
    "no constitution": "no con",
    "breathes": "breathing",
    "weight": "wt",
    "legs": "number of legs",
    "other ac": "natural armor",
    "ac": "armor class",
    "reflex": "ref|reflex save|ref save",
    "base reflex": "base ref|base reflex save",
    **{
        total: "|".join(total.replace("total", word) for word in ("bonus", "mod", "modifier", "skill", "check", ""))
        for total in TOTALS
    },
    "acrobatics": "",
    "skills": "",
    "attack bonus": "melee bonus|melee attack bonus|to hit",
    "ranged bonus": "ranged attack bonus",
    "feats": "feat",
    "conditions": "condition|effects",
}
_NAME_OR_KIND = ("creature", "monster", "type", "creaturetype", "monstertype")
_SPELLINGS = {
    "".join(order): column
    for column in (*WRITTEN, *_ALSO, *EITHER_SPEED_OR_SKILL, *_NAME_OR_KIND)
    for said in (column, *filter(None, _ALSO.get(column, "").split("|")))
    for order in (said.split(), reversed(said.split()))
}
_UNITS = {
    **dict.fromkeys(("ft", "feet", "foot"), "ft"),
    **dict.fromkeys(("in", "inch", "inches"), "in"),
    **dict.fromkeys(("m", "metres", "meters"), "m"),
    **dict.fromkeys(("cm", "centimetres", "centimeters"), "cm"),
    **dict.fromkeys(("sq", "squares"), "squares"),
    **dict.fromkeys(("lb", "lbs", "pounds"), "lb"),
    "kg": "kg",
}


class Heading(NamedTuple):
    """A column's heading: as it was `written`, the `column` that it means, and any `unit` that it gives.

    `column` is empty for one that we do not know.
    """

    written: str
    column: str
    unit: str


def key_of(column: str) -> str:
    """The column's key in a creature's JSON."""
    return _KEYS.get(column, column.replace(" ", "_"))


def headings_of(row: list[str]) -> list[Heading]:
    """A "Monster" or "Type" column gives the kind, unless a plainer one does."""
    headings = [_heading(cell) for cell in row]
    for vague in _NAME_OR_KIND:
        column = "" if any(heading.column == "kind" for heading in headings) else "kind"
        headings = [heading._replace(column=column) if heading.column == vague else heading for heading in headings]
    return headings


def with_climb_and_swim_settled(headings: list[Heading], rows: list[list[str]]) -> list[Heading]:
    """A column headed only "Climb" or "Swim" is a speed or a skill, by its cells or else by its neighbours."""
    columns = {heading.column for heading in headings}
    beside_skills = bool(columns & {*TOTALS, "acrobatics"})
    beside_speeds = bool(columns & {"fly speed", "burrow speed"})
    settled = []
    for index, heading in enumerate(headings):
        if heading.column in EITHER_SPEED_OR_SKILL:
            cells = [row[index] for row in rows if index < len(row) and re.search(r"\d", row[index])]
            if heading.unit or any(cell.rstrip(".").endswith(("ft", "feet", "'", "m")) for cell in cells):
                heading = heading._replace(column=f"{heading.column} speed")
            elif not all(re.fullmatch(r"\d{0,2}[05](?:[.,]0+)?", cell) for cell in cells):
                heading = heading._replace(column=f"{heading.column} total")
            elif beside_skills != beside_speeds:
                heading = heading._replace(column=f"{heading.column} {'total' if beside_skills else 'speed'}")
        settled.append(heading)
    return settled


def with_speeds_in_one_unit(headings: list[Heading]) -> list[Heading]:
    """Beside "Speed (m)", a column headed only "Fly" is in metres too."""
    unit = next((heading.unit for heading in headings if heading.column in ("speed", "base speed")), "")
    return [one._replace(unit=one.unit or unit) if one.column in SPEEDS else one for one in headings]


def _heading(cell: str) -> Heading:
    said, unit = words(re.sub(r"(?i)\(s\)", "", cell[:60])), ""
    while len(said) > 1 and said[-1] in _UNITS:
        named = _UNITS[said.pop()]
        unit = named if not unit or named == "ft" else unit
    return Heading(" ".join(cell[:60].split()), _SPELLINGS.get("".join(said), ""), unit)
