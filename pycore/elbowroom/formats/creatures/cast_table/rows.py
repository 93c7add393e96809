"""One row of a cast table, read into a creature."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from elbowroom.formats import values
from elbowroom.formats.creatures.cast_table.cells import NONE, ON_THE_GRID, whole_number, with_cell
from elbowroom.formats.creatures.cast_table.columns import EITHER_SPEED_OR_SKILL, SPEEDS, WRITTEN, Heading
from elbowroom.formats.creatures.cast_table.totals import SPEED_COLUMNS, TOTAL_COLUMNS, with_speed, with_total
from elbowroom.formats.creatures.findings import Finding, Notes
from elbowroom.formats.creatures.kinds import SIDES, kinds_in, size_named, usual_side
from elbowroom.formats.creatures.printed_armor import protection_named, protection_words
from elbowroom.formats.creatures.printed_reach import with_longer_reaches
from elbowroom.formats.creatures.printed_weapons import weapon_words
from elbowroom.formats.creatures.stat_blocks.labels import LONGEST_FIELD, parts_of
from elbowroom.formats.creatures.tables import creature_rows, find_creature, shields
from elbowroom.formats.spreadsheets import from_text
from elbowroom.model.creature import Creature, plain_creature, stem_of
from elbowroom.model.errors import InputError, nearest, quoted
from elbowroom.model.lengths import say
from elbowroom.model.numerals import without_exponents
from elbowroom.model.scene import MOST_CREATURES
from elbowroom.model.sizes import Size

BLANK = ("", "-", "–", "—", "n/a")
_LABELS = {"other ac": "other AC", "strength": "Str", "dexterity": "Dex", "constitution": "Con"}
_A_SHIELD = re.compile(r"(?i)shield|buckler")
_AFTER_ARMOR = (*SPEED_COLUMNS, "speed in armor", "maneuverability")
_ORDER = (*(column for column in WRITTEN if column not in (*_AFTER_ARMOR, "kind")), *_AFTER_ARMOR, *TOTAL_COLUMNS)
"""Later cells build on earlier ones: a printed speed needs the armor, and a new size forgets the old reach."""

Cells = dict[str, tuple[Heading, str]]


def read_row(number: int, headings: list[Heading], row: list[str]) -> list[Finding]:
    notes = Notes()
    cells = _cells(headings, row, notes)
    creature, listed = _starting_point(number, cells, notes)
    # A table with a column for the speed in armor, as ours have, gives every other speed before it.
    has_both = any(heading.column == "speed in armor" for heading in headings)
    for heading, cell in (cells[column] for column in _ORDER if column in cells):
        with _in_cell(number, heading):
            if heading.column in SPEED_COLUMNS:
                before_armor = has_both or heading.column not in SPEEDS
                creature = with_speed(creature, heading, cell, notes, before_armor=before_armor)
            elif heading.column in TOTAL_COLUMNS:
                creature = with_total(creature, heading, cell, notes)
            else:
                creature = with_cell(creature, heading, cell, notes)
                notes.read += _phrases(creature, heading, cell)
    # Our own tables name each side exactly.
    if not has_both:
        creature = creature.with_sheet(side=SIDES.get(creature.sheet.side, creature.sheet.side))
    if "longer reach" in cells:
        creature = with_longer_reaches(creature, cells["longer reach"][1][:LONGEST_FIELD], (), notes)
    if listed:
        height = f"height {say(creature.sheet.height)} and " if creature.sheet.height and "height" not in cells else ""
        notes.estimated.append(f"{height}all else, as the listed {listed.name}")
        if "side" not in cells:
            creature = creature.with_sheet(side=usual_side(listed))
    elif not cells.keys() & {"speed", "base speed"}:
        notes.estimated.append(f"speed {creature.sheet.speed.land} ft, the usual")
    count = 1
    if "count" in cells:
        with _in_cell(number, cells["count"][0]):
            count = values.whole(0, MOST_CREATURES)(whole_number(cells["count"][1]))
    return [notes.about(creature)] * count


def _cells(headings: list[Heading], row: list[str], notes: Notes) -> Cells:
    cells: Cells = {}
    for heading, written in zip(headings, row, strict=False):
        cell, column = from_text(written), heading.column
        is_text = column in ("name", "side")
        if not cell or (cell.casefold() in BLANK and not is_text):
            continue
        if column in EITHER_SPEED_OR_SKILL:
            notes.not_understood.append(f'{column} {cell}: head the column "{column} speed" or "{column} total"')
        elif not column:
            notes.not_understood.append(f"{heading.written or 'a column with no heading'}: {' '.join(cell.split())}")
        else:
            is_as_typed = is_text or cell.startswith(("{", "["))
            for part, said in _parts(column, cell if is_as_typed else without_exponents(cell)).items():
                if part == "shield" and part in cells and said.casefold() == NONE:
                    continue
                joined = f"{cells[part][1]}, {said}" if part == "weapons" and part in cells else said
                cells[part] = heading._replace(column=part), joined
    return cells


def _parts(column: str, cell: str) -> dict[str, str]:
    """By column, for a cell that holds what belongs in several."""
    if column == "space reach":
        space, *reach = re.split(r"/(?!2 ?(?:ft|/))", cell, maxsplit=1)
        return {"space": space.partition("(")[0].strip()} | (_parts("reach", reach[0]) if reach else {})
    if column == "off hand":
        return {} if cell.casefold() == NONE else {"shield" if _A_SHIELD.search(cell) else "weapons": cell}
    if column == "reach" and re.fullmatch(r"\d*[05] ?(?:ft\.?|')? ?/ ?\d*[05] ?(?:ft\.?|')?", cell):
        usual, _, longer = cell.partition("/")
        return {"reach": usual.strip(), "longer reach": longer}
    if column == "reach" and (found := re.fullmatch(r"([^(;]+)[(;](?! ?\d+ sq)(.*)", cell)):
        return {"reach": found[1].strip(), "longer reach": found[2]}
    if column == "armor" and not cell.startswith("{"):
        pieces = parts_of(cell[:LONGEST_FIELD], r"[,;&/]|\b(?:and|with)\b|\+(?! ?\d)")
        if held := [piece for piece in pieces if protection_named(piece, shields())]:
            return {"armor": " ".join(piece for piece in pieces if piece not in held) or NONE, "shield": held[0]}
    return {column: cell.strip()}


def _starting_point(number: int, cells: Cells, notes: Notes) -> tuple[Creature, Creature | None]:
    """The creature that the cells change, and the listed one that it is, if any."""
    name, kind = (cells[column][1] if column in cells else "" for column in ("name", "kind"))
    size = size_named(cells["size"][1]) if "size" in cells else None
    if kind.casefold() == NONE:
        kind = ""
    elif creature_rows().get(said := kind or (name if creature_rows().get(name) else stem_of(name))):
        listed = find_creature(said)
        # A Medium character called Raven is no bird.
        if kind or "size" not in cells or size is listed.sheet.size:
            return listed, listed
    if kind and not name:
        cells["name"] = cells["kind"][0]._replace(column="name"), kind
    for race in kinds_in(kind):
        if size in (None, race.sheet.size):
            notes.estimated.append(f"{kind}: taken for the listed {race.name}")
            return race, race
    if "size" not in cells:
        if size_alone := size_named(kind) if len(kind) > 3 else None:
            return plain_creature(size_alone), None
        _check_it_is_a_character(number, cells, notes, name=name, kind=kind)
        notes.estimated.append("Medium, as no size or listed race is given")
    if kind:
        notes.not_understood.append(f"{kind}: not a creature in the list")
    return plain_creature(Size.MEDIUM), None


def _check_it_is_a_character(number: int, cells: Cells, notes: Notes, *, name: str, kind: str) -> None:
    """A monster that is misspelt or not listed may be of any size, so none is guessed for it."""
    if not name and not kind:
        raise InputError("give a size, or a kind from the list", f"row {number}")
    said = kind or stem_of(name)
    near = nearest(said, creature_rows().things, closeness=0.75)
    is_described = bool(cells.keys() - {"name", "kind", "count", "side"} or notes.not_understood)
    if not name or (near and (kind or not is_described)):
        with _in_cell(number, cells["kind" if kind else "name"][0]):
            such_as = "".join(f", such as {each}" for each in near)
            raise InputError(f"{quoted(said)} is not in the list: give its size, or a kind that is{such_as}")


def _phrases(creature: Creature, heading: Heading, cell: str) -> list[str]:
    """What the cell has become, where that may differ from what it says."""
    column = heading.column
    if column == "name":
        return []
    if column == "size":
        return [creature.sheet.size.title()]
    if column == "weapons":
        return list(map(weapon_words, creature.sheet.weapons))
    if column == "feats":
        return [feat.title() for feat in sorted(creature.sheet.feats)]
    if column in ("armor", "shield"):
        return [protection_words(piece) if (piece := getattr(creature.sheet, column)) else f"no {column}"]
    if column in ("height", "shoulders", "head") and (length := getattr(creature.sheet, column)):
        return [f"{column} {say(length)}"]
    usual_unit = "ft" if column in ON_THE_GRID else ""
    unit = (heading.unit or usual_unit) if cell[-1:].isdigit() else ""
    return [" ".join(f"{_LABELS.get(column, column)} {cell} {unit}".split())]


@contextmanager
def _in_cell(number: int, heading: Heading) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.problem, f"row {number}, column {quoted(heading.written)}") from None
