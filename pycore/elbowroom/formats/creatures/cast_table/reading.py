"""Reading a cast table: its header, and a creature from each row."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from elbowroom.formats import values
from elbowroom.formats.creatures.cast_table.columns import (
    Heading,
    headings_of,
    with_climb_and_swim_settled,
    with_speeds_in_one_unit,
)
from elbowroom.formats.creatures.cast_table.rows import BLANK, read_row
from elbowroom.formats.creatures.findings import Finding
from elbowroom.formats.spreadsheets import SEPARATORS, rows_of
from elbowroom.model.errors import InputError, quoted
from elbowroom.model.scene import MOST_CREATURES, check_cast_size
from elbowroom.model.work import Working, finished

LONGEST_TABLE = 1_000_000
MOST_COLUMNS = 200
_GLANCE = 10_000
_MOST_TITLE_ROWS = 20
_TOTAL = re.compile(r"(?i)(?:grand |sub)?(?:totals?|sum|average):?")


def looks_like_cast_table(text: str) -> bool:
    header = _header(text)
    if header is None:
        return False
    _, number, headings = header
    known = sum(1 for heading in headings if heading.column)
    return known > 1 or (headings[0].column in ("name", "kind") and (number == 1 or len(headings) > 1))


def read_cast_table(text: str) -> list[Finding]:
    return finished(reading_cast_table(text))


def reading_cast_table(text: str) -> Working[list[Finding]]:
    if len(text) > LONGEST_TABLE:
        raise InputError(f"a table of creatures is at most {LONGEST_TABLE:,} characters")
    if not text.strip():
        raise InputError("the table is empty")
    if not (header := _header(values.text(text, LONGEST_TABLE))):
        raise InputError('the table has no header: put a row with "name" or "kind", and the other columns, above it')
    separator, header_number, headings = header
    written = [heading.written for heading in headings]
    below = islice(enumerate(rows_of(text, separator), 1), header_number, None)
    rows = list(islice(((number, row) for number, row in below if _is_data(row, written)), MOST_CREATURES + 1))
    if len(rows) > MOST_CREATURES:
        raise InputError(f"the table has too many rows: the limit is {MOST_CREATURES} creatures")
    if not rows:
        raise InputError("the table has a header, but no creatures under it")
    _check_not_turned(headings, [row[0] for row in islice(rows_of(text, separator), _MOST_TITLE_ROWS) if row])
    headings = with_speeds_in_one_unit(with_climb_and_swim_settled(headings, [row for _, row in rows]))
    _check_header(headings)
    findings: list[Finding] = []
    for done, (number, row) in enumerate(rows):
        yield done / len(rows)
        if any(row[len(headings) :]):
            problem = f"there are more cells than headings: put quotation marks around a cell that holds {separator!r}"
            raise InputError(problem, f"row {number}")
        findings += read_row(number, headings, row)
        check_cast_size(len(findings))
    return list(_named_apart(findings))


def _is_data(row: list[str], header: list[str]) -> bool:
    """Not an empty row, the header again, or a row of sums."""
    filled = [cell for cell in row if cell.casefold() not in BLANK]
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


def _check_not_turned(headings: list[Heading], first_cells: list[str]) -> None:
    across, down = ({each.column for each in line} - {""} for line in (headings, headings_of(first_cells)))
    if len(down) > max(2, len(across)):
        raise InputError("the headings run down the side: transpose the table, so that each creature has a row")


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
