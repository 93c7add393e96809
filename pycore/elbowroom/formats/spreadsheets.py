"""Rows of cells, as spreadsheets save them or put them on the clipboard."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from elbowroom.model.errors import InputError

SEPARATORS = "\t,;"
UTF8_MARK = "\N{BYTE ORDER MARK}"
"""Unless a file starts with it, Excel takes UTF-8 for something else."""
_FORMULA = re.compile(r"'*[=+\-@]")


def rows_of(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    """Cells come trimmed. With tabs, quotes are never checked: the clipboard leaves stray ones as they are."""
    lines = StringIO(text.replace("\r\r\n", "\n"), newline=None)
    number = 1
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict and separator != "\t"):
            yield [cell.strip() for cell in row]
            number += 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise InputError("a cell is far too long, or its quotation mark is never closed", f"row {number}") from None
        raise InputError("a quotation mark is out of place, or the file is cut off", f"row {number}") from None


def as_text(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def from_text(cell: str) -> str:
    """The reverse of `as_text`."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
