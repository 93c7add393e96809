"""One cell of a cast table, read into changes to a creature."""

import re
from dataclasses import replace
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.creatures.cast_table.columns import BONUSES, FLAGS, RANKS, SKILL_LISTS, SPEEDS, Heading, key_of
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.kinds import SHAPE, size_named
from elbowroom.formats.creatures.printed_armor import BEST_ENHANCEMENT, protection_named
from elbowroom.formats.creatures.printed_conditions import printed_conditions
from elbowroom.formats.creatures.printed_weapons import printed_attack, rejoined, weapons_of
from elbowroom.formats.creatures.stat_blocks.labels import parts_of
from elbowroom.formats.creatures.stat_blocks.scores import feat_named
from elbowroom.formats.creatures.tables import armors, shields, weapons
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, quoted
from elbowroom.model.lengths import SQUARE_FT, Feet, say
from elbowroom.model.sheet import Breathing
from elbowroom.model.sizes import Shape
from elbowroom.model.weights import pounds

NONE = "none"
UNKNOWN = "unknown"
_YES = ("yes", "y", "true", "x", "1", "✓", "✔")
_NO = ("no", "n", "false", "0", NONE)
_MEASURED = ("height", "shoulders", "head")
ON_THE_GRID = ("space", "reach", "speed in armor", *SPEEDS)
_NUMBERS = ("strength", "dexterity", "constitution", "other ac", "base reflex", *RANKS, *BONUSES)
_BARE_NUMBER = re.compile(r"[\d.,]+")
_BETWEEN_WEAPONS = r"[,;|&\n]|[/+](?! ?[-+x×]?\d)|\b(?:and|or)\b"
_ENHANCEMENTS = range(1, BEST_ENHANCEMENT + 1)
_ROUGHLY = re.compile(r"(?i)^(?:~|≈|about|approx\.?|ca?\.) ?")
_MODIFIER = re.compile(r" ?\([-+−–]? ?\d{1,2}\)$")


def with_cell(creature: Creature, heading: Heading, cell: str, notes: Notes) -> Creature:
    column = heading.column
    if column == "weapons" and not cell.startswith(("{", "[")):
        return _with_weapons(creature, cell, notes)
    value = _value(creature, heading, cell, notes)
    if column in RANKS:
        return read_creature({"skills": values.written(creature.sheet.skills) | {RANKS[column]: value}}, creature)
    if column in BONUSES:
        bonuses = values.written(creature.sheet.skill_bonuses) | {BONUSES[column]: value}
        return read_creature({"skill_bonuses": bonuses}, creature)
    if column == "size":
        shape = found[1] if (found := SHAPE.search(cell)) else creature.sheet.shape
        return _resized(creature, read_creature({"size": value, "shape": shape}, creature))
    return read_creature({key_of(column): value}, creature)


def whole_number(cell: str) -> str:
    """Without the ".0" or ",00" that a spreadsheet may add, or the "(+2)" that a player may."""
    return re.sub(r"[.,]00?$", "", _MODIFIER.sub("", cell)).replace("–", "-")


def _value(creature: Creature, heading: Heading, cell: str, notes: Notes) -> Any:
    column, said = heading.column, cell.casefold()
    if column in FLAGS:
        if said not in (*_YES, *_NO):
            raise InputError(f"expected yes or no, but found {quoted(cell)}")
        return said in _YES
    if column in ("weapons", "armor", "shield", "attack figures") and cell.startswith(("{", "[")):
        return values.parse_json(cell)
    if column in ("feats", "conditions", *SKILL_LISTS):
        return _items(column, [] if said == NONE else parts_of(cell, r"[,;|/+&\n]|\b(?:and|or)\b"), notes)
    if column == "breathes":
        return {UNKNOWN: None, NONE: Breathing.NOTHING}.get(said, cell)
    if column == "legs":
        return {UNKNOWN: None, NONE: 0}.get(said, whole_number(cell))
    if column in ("weight", "gear weight"):
        return _weight(getattr(creature.sheet, key_of(column)), heading, _ROUGHLY.sub("", said), notes)
    if column in ("armor", "shield"):
        return None if said in (*_NO, "no armor") else _protection(column, "shield" if said in _YES else cell, notes)
    if said == NONE and column in (*_MEASURED, *ON_THE_GRID, "fits as"):
        return None
    if column in _MEASURED:
        return _measured(creature, heading, _ROUGHLY.sub("", cell))
    if column in ON_THE_GRID:
        feet = on_the_grid(heading, cell)
        return int(feet) if feet.denominator == 1 else feet
    if column in ("size", "fits as"):
        return size_named(cell) or cell
    return whole_number(cell) if column in _NUMBERS else cell


def _weight(known: float | None, heading: Heading, said: str, notes: Notes) -> float | None:
    """A column of that name may hold something else, such as "slim", which is no reason to refuse the table."""
    if said in (NONE, UNKNOWN):
        return None
    try:
        return pounds(f"{said} {heading.unit}" if said[-1:].isdigit() else said)
    except InputError:
        notes.not_understood.append(f"weight: {said}")
        return known


def _with_weapons(creature: Creature, cell: str, notes: Notes) -> Creature:
    """One that the creature already has keeps its reach, and its attack bonus unless another is given."""
    items = [] if cell.casefold() == NONE else parts_of(cell.replace("–", "-").replace("−", "-"), _BETWEEN_WEAPONS)
    own = {weapon.name: weapon for weapon in creature.sheet.weapons}
    if all(item.casefold() in own or item in weapons().things for item in items):
        # Names alone, as we write them: two of one sort stay two.
        carried = [own.get(item.casefold()) or weapons().things[item] for item in items]
    else:
        attacks = list(map(printed_attack, rejoined(items)))
        notes.estimated += [
            f"{attack.name} {attack.bonus:+}: taken as its whole attack bonus, and not as magic"
            for attack in attacks
            if attack.bonus in _ENHANCEMENTS and attack.damage is None and attack.ranged is None
        ]
        carried = list(weapons_of(attacks, creature.sheet.size, notes))
        for index, weapon in enumerate(carried):
            if kept := own.get(weapon.name):
                bonus = kept.attack_bonus if weapon.attack_bonus is None else weapon.attack_bonus
                carried[index] = replace(kept, attack_bonus=bonus)
    return read_creature({"weapons": [values.written(weapon) for weapon in carried]}, creature)


def _items(column: str, items: list[str], notes: Notes) -> list[str]:
    if column == "feats":
        notes.not_understood += [f"feat: {item}" for item in items if not feat_named(item)]
        return list(filter(None, map(feat_named, items)))
    return list(printed_conditions(items, notes)) if column == "conditions" else items


def _protection(column: str, said: str, notes: Notes) -> Any:
    if piece := protection_named(said, armors() if column == "armor" else shields()):
        return values.written(piece)
    notes.not_understood.append(f"{column}: {said}")
    return None


def _length(heading: Heading, cell: str) -> Feet:
    if not _BARE_NUMBER.fullmatch(cell):
        return values.length(cell)
    return values.length(cell) * SQUARE_FT if heading.unit == "squares" else values.length(f"{cell} {heading.unit}")


def _measured(creature: Creature, heading: Heading, cell: str) -> Feet:
    length = _length(heading, cell)
    if (
        not heading.unit
        and _BARE_NUMBER.fullmatch(cell)
        and length > 4 * creature.sheet.size.estimated_height(Shape.TALL)
    ):
        problem = f"{say(length)} is too much for a {creature.sheet.size.title()} creature"
        raise InputError(f'{problem}: give the unit, as in "{cell} in" or a column headed "{heading.written} (cm)"')
    return length


def on_the_grid(heading: Heading, cell: str) -> Feet:
    cell = re.sub(r"(?i)\(\d{1,3} squares?\)", "", cell).strip()
    if squares := re.fullmatch(r"(?i)(\d{1,3}) ?(?:squares?|sq\.?)", cell):
        return Feet(int(squares[1]) * SQUARE_FT)
    if not _BARE_NUMBER.fullmatch(cell):
        return values.length_on_the_grid(cell)
    return values.length_on_the_grid(f"{cell} m") if heading.unit == "m" else _length(heading, cell)


def _resized(before: Creature, after: Creature) -> Creature:
    """A listed height is not true of another size."""
    return after if after.sheet.size is before.sheet.size else after.with_sheet(height=None)
