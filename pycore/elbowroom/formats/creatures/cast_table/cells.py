"""One cell of a cast table, read into changes to a creature."""

import re
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.creatures.cast_table.columns import BONUSES, FLAGS, RANKS, SKILL_LISTS, SPEEDS, Heading, key_of
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.stat_blocks.gear import gear_named, weapon_named
from elbowroom.formats.creatures.stat_blocks.labels import parts_of
from elbowroom.formats.creatures.stat_blocks.movement import printed_maneuverability, printed_speeds
from elbowroom.formats.creatures.stat_blocks.scores import with_total_ac, with_total_reflex
from elbowroom.formats.creatures.tables import armors, shields, weapons
from elbowroom.formats.names import choices
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, quoted
from elbowroom.model.lengths import SQUARE_FT, Feet, say
from elbowroom.model.sheet import Breathing, Feat, Mode
from elbowroom.model.sizes import Shape, Size
from elbowroom.model.weights import pounds

NONE = "none"
UNKNOWN = "unknown"
_YES = ("yes", "y", "true", "x", "1", "✓", "✔")
_NO = ("no", "n", "false", "0", NONE)
_MEASURED = ("height", "shoulders", "head")
ON_THE_GRID = ("space", "reach", "speed in armor", *SPEEDS)
_NUMBERS = ("strength", "dexterity", "constitution", "other ac", "base reflex", "ac", "reflex", *RANKS, *BONUSES)
_SHORT_SIZES = {size[:count]: size for size in Size for count in (1, 3)} | {"sm": Size.SMALL, "lg": Size.LARGE}
_SHAPE = re.compile(r"(?i) ?\((tall|long)\)$")
_BARE_NUMBER = re.compile(r"[\d.,]+")
_ROUGHLY = re.compile(r"(?i)^(?:~|≈|about|approx\.?|ca?\.) ?")
_MODIFIER = re.compile(r" ?\([-+−–]? ?\d{1,2}\)$")


def with_cell(creature: Creature, heading: Heading, cell: str, notes: Notes) -> Creature:
    column = heading.column
    if column == "speed" and re.search("(?i)climb|swim|fly|burrow", cell):
        return _with_speed_line(creature, cell, notes)
    value = _value(creature, heading, cell, notes)
    if column in ("ac", "reflex"):
        return (with_total_ac if column == "ac" else with_total_reflex)(creature, values.whole(-99, 99)(value))
    if column in SPEEDS:
        return read_creature({"speed": values.written(creature.sheet.speed) | {SPEEDS[column]: value}}, creature)
    if column in RANKS:
        return read_creature({"skills": values.written(creature.sheet.skills) | {RANKS[column]: value}}, creature)
    if column in BONUSES:
        bonuses = values.written(creature.sheet.skill_bonuses) | {BONUSES[column]: value}
        return read_creature({"skill_bonuses": bonuses}, creature)
    if column == "size":
        shape = found[1] if (found := _SHAPE.search(cell)) else creature.sheet.shape
        return _resized(creature, read_creature({"size": value, "shape": shape}, creature))
    return read_creature({key_of(column): value}, creature)


def size_named(cell: str) -> Size | None:
    said = _SHAPE.sub("", cell).casefold().rstrip(".")
    return _SHORT_SIZES.get(said) or choices(Size).get(said)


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
    if column in ("weapons", "feats", "conditions", *SKILL_LISTS):
        items = [] if said == NONE else parts_of(cell, r"[,;|/+&\n](?!\d)|\b(?:and|or)\b")
        return _weapons(creature, items, notes) if column == "weapons" else _items(column, items, notes)
    if column == "breathes":
        return {UNKNOWN: None, NONE: Breathing.NOTHING}.get(said, cell)
    if column == "legs":
        return {UNKNOWN: None, NONE: 0}.get(said, whole_number(cell))
    if column == "weight":
        return _weight(creature, heading, _ROUGHLY.sub("", said), notes)
    if column in ("armor", "shield"):
        return None if said in (*_NO, "no armor") else _protection(column, "shield" if said in _YES else cell, notes)
    if said == NONE and column in (*_MEASURED, *ON_THE_GRID, "fits as"):
        return None
    if column in _MEASURED:
        return _measured(creature, heading, _ROUGHLY.sub("", cell))
    if column in ON_THE_GRID:
        feet = _on_the_grid(heading, cell)
        return int(feet) if feet.denominator == 1 else feet
    if column in ("size", "fits as"):
        return size_named(cell) or cell
    return whole_number(cell) if column in _NUMBERS else cell


def _weight(creature: Creature, heading: Heading, said: str, notes: Notes) -> float | None:
    """A column of that name may hold something else, such as "slim", which is no reason to refuse the table."""
    if said in (NONE, UNKNOWN):
        return None
    try:
        return pounds(f"{said} {heading.unit}" if said[-1:].isdigit() else said)
    except InputError:
        notes.not_understood.append(f"weight: {said}")
        return creature.sheet.weight_lb


def _weapons(creature: Creature, items: list[str], notes: Notes) -> list[Any]:
    """One that the creature already has keeps its attack bonus and reach."""
    own = {weapon.name: weapon for weapon in creature.sheet.weapons}
    found = [own.get(item.casefold()) or weapons().get(item) or weapon_named(item) for item in items]
    notes.not_understood += [f"weapon: {item}" for item, weapon in zip(items, found, strict=True) if not weapon]
    return [values.written(own.get(weapon.name, weapon)) for weapon in found if weapon]


def _items(column: str, items: list[str], notes: Notes) -> list[str]:
    if column == "feats":
        notes.not_understood += [f"feat: {item}" for item in items if not choices(Feat).get(item)]
        return [item for item in items if choices(Feat).get(item)]
    return items


def _protection(column: str, said: str, notes: Notes) -> str | None:
    table = armors() if column == "armor" else shields()
    if piece := table.get(said) or gear_named(said, table):
        return piece.name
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


def _on_the_grid(heading: Heading, cell: str) -> Feet:
    cell = re.sub(r"(?i)\(\d{1,3} squares?\)", "", cell).strip()
    if not _BARE_NUMBER.fullmatch(cell):
        return values.length_on_the_grid(cell)
    return values.length_on_the_grid(f"{cell} m") if heading.unit == "m" else _length(heading, cell)


def _with_speed_line(creature: Creature, cell: str, notes: Notes) -> Creature:
    speeds: dict[Mode, int] = {mode: max(feet) for mode, feet in printed_speeds(cell[:200], notes).items()}
    if not speeds or re.search(r"\d ?m\b", cell):
        raise InputError(f'{quoted(cell)} is not a list of speeds in feet, such as "30 ft, fly 60 ft (good)"')
    maneuverability = printed_maneuverability(cell) or creature.sheet.maneuverability
    return read_creature({"speed": speeds, "maneuverability": maneuverability}, creature)


def _resized(before: Creature, after: Creature) -> Creature:
    """A listed height is not true of another size."""
    return after if after.sheet.size is before.sheet.size else after.with_sheet(height=None)
