"""The cells that a character sheet prints with everything counted: speeds, AC, Reflex, skills and attack bonuses."""

import re
from dataclasses import replace

from elbowroom.formats import values
from elbowroom.formats.creatures.cast_table.cells import NONE, on_the_grid, whole_number
from elbowroom.formats.creatures.cast_table.columns import SPEEDS, TOTALS, Heading
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.printed_armor import LARGEST_BONUS, with_total_ac, with_total_reflex
from elbowroom.formats.creatures.printed_skills import with_skill_line
from elbowroom.formats.creatures.printed_speeds import (
    PrintedSpeed,
    printed_maneuverability,
    printed_speeds,
    with_printed_speeds,
)
from elbowroom.formats.creatures.stat_blocks.labels import LONGEST_FIELD, in_feet, plain
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, quoted
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Mode, Speeds
from elbowroom.rules.speed import burden_on

SPEED_COLUMNS = ("base speed", *SPEEDS)
TOTAL_COLUMNS = ("ac", "reflex", "skills", "acrobatics", *TOTALS, "attack bonus", "ranged bonus")
_A_LIST_OF_SPEEDS = re.compile(r"(?i)climb|swim|fly|burrow|base|armou?r|\bin [a-z]|\d\D*[/(] ?\d+ ?(?:ft|feet|\)|$)")
_A_PAIR = re.compile(r"(\d{1,2}[05]) ?(?:ft\.?|')? ?[/(] ?(\d{1,2}[05]) ?(?:ft\.?|')?\)?")
"""With and without armor, in either order: "30/20"."""


def with_speed(creature: Creature, heading: Heading, cell: str, notes: Notes, *, before_armor: bool) -> Creature:
    mode, usual = SPEEDS.get(heading.column, Mode.LAND), creature.sheet.speed
    if grade := printed_maneuverability(cell):
        creature = creature.with_sheet(maneuverability=grade)
        notes.read.append(f"{grade} maneuverability")
    if cell.casefold() == NONE:
        return read_creature({"speed": values.written(replace(usual, **{mode.value: None}))}, creature)
    pair = _A_PAIR.fullmatch(cell) if heading.unit in ("", "ft") else None
    if pair and burden_on(creature):
        printed = {mode: PrintedSpeed(*sorted(map(int, pair.groups())))}
    elif mode is Mode.LAND and _A_LIST_OF_SPEEDS.search(cell):
        if not (printed := printed_speeds(in_feet(cell[:LONGEST_FIELD]), notes)):
            raise InputError(f'{quoted(cell)} is not a list of speeds, such as "30 ft, fly 60 ft (good)"')
        if printed.keys() != {Mode.LAND}:
            creature = creature.with_sheet(speed=Speeds())
    else:
        feet = on_the_grid(heading, re.sub(rf"(?i) ?\(?{grade}\)?", "", cell) if grade else cell)
        if not heading.unit and cell.isdigit() and feet % SQUARE_FT:
            notes.estimated.append(f'{heading.written} {cell}: taken as feet, and not "{cell} squares" or "{cell} m"')
        printed = {mode: PrintedSpeed(read_creature({"speed": feet}, creature).sheet.speed.land)}
    if before_armor:
        printed = {mode: speed if speed.base else PrintedSpeed(base=speed.equipped) for mode, speed in printed.items()}
    return with_printed_speeds(creature, printed, usual, notes)


def with_total(creature: Creature, heading: Heading, cell: str, notes: Notes) -> Creature:
    column = heading.column
    if column == "skills":
        return with_skill_line(creature, plain(cell[:LONGEST_FIELD]), notes, only_trained=False)
    first = re.sub(r"(?<=\d)(?:/[-+]?\d+)+$", "", cell) if column.endswith("bonus") else cell
    total = values.whole(-LARGEST_BONUS, LARGEST_BONUS)(whole_number(first))
    if column == "ac":
        notes.read.append(f"AC {total}")
        return with_total_ac(creature, total, notes)
    if column == "reflex":
        notes.read.append(f"Reflex {total:+}")
        return with_total_reflex(creature, total)
    if column.endswith("bonus"):
        return _with_attack_bonus(creature, heading, total, notes)
    return with_skill_line(creature, f"{column.removesuffix(' total')} {total:+}", notes, only_trained=False)


def _with_attack_bonus(creature: Creature, heading: Heading, bonus: int, notes: Notes) -> Creature:
    """It is that of the first weapon, or of the first ranged one."""
    carried = list(creature.sheet.weapons)
    for index, weapon in enumerate(carried):
        if weapon.ranged or heading.column != "ranged bonus":
            carried[index] = replace(weapon, attack_bonus=bonus)
            notes.read.append(f"{weapon.name} {bonus:+}")
            return creature.with_sheet(weapons=tuple(carried))
    notes.not_understood.append(f"{heading.written} {bonus:+}: it has no such weapon")
    return creature
