"""Reading a cast table: its header, and a creature from each row."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice

from elbowroom.formats import values
from elbowroom.formats.creatures.cast_table.cells import NONE, ON_THE_GRID, size_named, whole_number, with_cell
from elbowroom.formats.creatures.cast_table.columns import EITHER_SPEED_OR_RANKS, WRITTEN, Heading, headings_of
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.creatures.findings import Finding, Notes
from elbowroom.formats.creatures.tables import creature_rows, find_creature
from elbowroom.formats.spreadsheets import SEPARATORS, from_text, rows_of
from elbowroom.model.creature import Creature, plain_creature, stem_of
from elbowroom.model.errors import InputError, nearest, quoted
from elbowroom.model.lengths import say
from elbowroom.model.scene import MOST_CREATURES, check_cast_size
from elbowroom.model.sizes import Size

LONGEST_TABLE = 1_000_000
MOST_COLUMNS = 200
_GLANCE = 10_000
_MOST_TITLE_ROWS = 20
_BLANK = ("", "-", "–", "—", "n/a")
_LABELS = {"ac": "AC", "other ac": "other AC", "strength": "Str", "dexterity": "Dex", "constitution": "Con"}
_TOTAL = re.compile(r"(?i)(?:grand |sub)?(?:totals?|sum|average):?")
_ORDER = (*WRITTEN, "ac", "reflex")
"""Later cells build on earlier ones: a total AC needs the armor, and a new size forgets the old reach."""

Cells = dict[str, tuple[Heading, str]]


def looks_like_cast_table(text: str) -> bool:
    header = _header(text)
    if header is None:
        return False
    _, number, headings = header
    known = sum(1 for heading in headings if heading.column)
    return known > 1 or (headings[0].column in ("name", "kind") and (number == 1 or len(headings) > 1))


def read_cast_table(text: str) -> list[Finding]:
    if len(text) > LONGEST_TABLE:
        raise InputError(f"a table of creatures is at most {LONGEST_TABLE:,} characters")
    if not text.strip():
        raise InputError("the table is empty")
    if not (header := _header(values.text(text, LONGEST_TABLE))):
        raise InputError('the table has no header: put a row with "name" or "kind", and the other columns, above it')
    separator, header_number, headings = header
    _check_header(headings)
    written = [heading.written for heading in headings]
    below = islice(enumerate(rows_of(text, separator), 1), header_number, None)
    rows = list(islice(((number, row) for number, row in below if _is_data(row, written)), MOST_CREATURES + 1))
    if len(rows) > MOST_CREATURES:
        raise InputError(f"the table has too many rows: the limit is {MOST_CREATURES} creatures")
    if not rows:
        raise InputError("the table has a header, but no creatures under it")
    findings: list[Finding] = []
    for number, row in rows:
        if any(row[len(headings) :]):
            problem = f"there are more cells than headings: put quotation marks around a cell that holds {separator!r}"
            raise InputError(problem, f"row {number}")
        findings += _row(number, headings, row)
        check_cast_size(len(findings))
    return list(_named_apart(findings))


def _is_data(row: list[str], header: list[str]) -> bool:
    """Not an empty row, the header again, or a row of sums."""
    filled = [cell for cell in row if cell.casefold() not in _BLANK]
    sums = bool(filled) and _TOTAL.fullmatch(filled[0]) and not any(map(str.isalpha, "".join(filled[1:])))
    return bool(filled) and row != header and not sums


def _header(text: str) -> tuple[str, int, list[Heading]] | None:
    """The separator, the row's number and its headings, for the row near the top that names the most columns."""
    best, most = None, 0
    for separator in sorted(SEPARATORS, key=text[:_GLANCE].count, reverse=True):
        with suppress(InputError):
            rows = enumerate(rows_of(text[:_GLANCE], separator, strict=False), 1)
            for number, row in islice(((number, row) for number, row in rows if any(row)), _MOST_TITLE_ROWS):
                headings = headings_of(row[: MOST_COLUMNS + 1])
                known = {heading.column for heading in headings} - {""}
                if len(known) > most and known & {"name", "kind"}:
                    best, most = (separator, number, headings), len(known)
    return best


def _check_header(headings: list[Heading]) -> None:
    if len(headings) > MOST_COLUMNS:
        raise InputError(f"the table has too many columns: the limit is {MOST_COLUMNS}")
    seen: dict[str, str] = {}
    for written, column, _ in headings:
        if column in seen and column not in ("", "weapons"):
            raise InputError(
                f"the columns {quoted(seen[column])} and {quoted(written)} both give the {column}: keep one"
            )
        seen[column] = written


def _row(number: int, headings: list[Heading], row: list[str]) -> list[Finding]:
    notes = Notes()
    cells = _cells(headings, row, notes)
    creature, listed = _starting_point(number, cells, notes)
    for heading, cell in (cells[column] for column in _ORDER if column in cells and column != "kind"):
        with _in_cell(number, heading):
            creature = with_cell(creature, heading, cell, notes)
        if heading.column != "name":
            notes.read += _phrases(creature, heading, cell)
    if listed:
        height = f"height {say(creature.sheet.height)} and " if creature.sheet.height and "height" not in cells else ""
        notes.estimated.append(f"{height}all else, as the listed {listed.name}")
    elif "speed" not in cells:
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
        if not cell or (cell.casefold() in _BLANK and column not in ("name", "side")):
            continue
        if column in EITHER_SPEED_OR_RANKS and (heading.unit or cell.rstrip(".").endswith(("ft", "feet", "'", "m"))):
            column = f"{column} speed"
        if column in EITHER_SPEED_OR_RANKS:
            notes.not_understood.append(f'{column} {cell}: head the column "{column} speed" or "{column} ranks"')
        elif column == "space reach":
            for part, said in zip(("space", "reach"), re.split(r"/(?!2 ?(?:ft|/))", cell, maxsplit=1), strict=False):
                cells[part] = heading._replace(column=part), said.partition("(")[0].strip()
        elif not column:
            notes.not_understood.append(f"{heading.written or 'a column with no heading'}: {' '.join(cell.split())}")
        else:
            joined = f"{cells[column][1]}, {cell}" if column == "weapons" and column in cells else cell
            cells[column] = heading._replace(column=column), joined
    return cells


def _starting_point(number: int, cells: Cells, notes: Notes) -> tuple[Creature, Creature | None]:
    """The creature that the cells change, and the listed one that it is, if any."""
    name, kind = (cells[column][1] if column in cells else "" for column in ("name", "kind"))
    plain = kind.casefold() == NONE
    said = kind or (name if creature_rows().get(name) else stem_of(name))
    if not plain and creature_rows().get(said):
        listed = find_creature(said)
        # A Medium character called Raven is no bird.
        if kind or "size" not in cells or size_named(cells["size"][1]) is listed.sheet.size:
            return listed, listed
    if "size" in cells:
        if kind and not plain:
            notes.not_understood.append(f"{kind}: not a creature in the list")
            if not name:
                cells["name"] = cells["kind"][0]._replace(column="name"), kind
        return plain_creature(Size.MEDIUM), None
    if not said or plain:
        raise InputError("give a size, or a kind from the list", f"row {number}")
    with _in_cell(number, cells["kind" if kind else "name"][0]):
        try:
            return read_creature(said), None
        except InputError:
            near = "".join(f", such as {name}" for name in nearest(said, creature_rows().things, closeness=0.75))
            raise InputError(f"{quoted(said)} is not in the list: give its size, or a kind that is{near}") from None


def _phrases(creature: Creature, heading: Heading, cell: str) -> list[str]:
    """What the cell has become, where that may differ from what it says."""
    column = heading.column
    if column == "size":
        return [creature.sheet.size.title()]
    if column == "weapons":
        return [weapon.name for weapon in creature.sheet.weapons]
    if column == "feats":
        return [feat.title() for feat in sorted(creature.sheet.feats)]
    if column in ("armor", "shield"):
        return [piece.name if (piece := getattr(creature.sheet, column)) else f"no {column}"]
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


def _named_apart(findings: list[Finding]) -> Iterator[Finding]:
    """Namesakes are numbered, because a scene tells creatures apart by name."""
    counts = Counter(finding.creature.name for finding in findings)
    taken, last = set(counts), Counter[str]()
    for finding in findings:
        name = finding.creature.name
        stem = name[: values.LONGEST_NAME - 5].rstrip()
        while counts[finding.creature.name] > 1 and name in taken:
            last[stem] += 1
            name = f"{stem} {last[stem]}"
        taken.add(name)
        yield replace(finding, creature=replace(finding.creature, name=name))
