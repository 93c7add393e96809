"""What only the browser can do. An action appends one to `Page.effects`, and `web/src/effects.ts` carries it out."""

from dataclasses import dataclass
from typing import TypeAlias

from page.shell.calls import Call


@dataclass(frozen=True, slots=True)
class Record:
    """An entry of the browser's store. Heads are small and are all read together.

    `picture` is the id of one that must be stored along with the text.
    """

    key: str
    head: str
    text: str | None = None
    picture: str = ""


@dataclass(frozen=True, slots=True)
class Transaction:
    """A write to the store, of which all happens or none.

    A delete is a key and a head, and spares a record that has another head by then.
    """

    ticket: int
    put: Record | None
    deletes: tuple[tuple[str, str], ...]


@dataclass
class Download:
    """Hand the user a file. If its name ends in `.png`, the text is SVG for the browser to rasterise."""

    name: str
    text: str


@dataclass
class Fetch:
    """Read a record's text from the store, and give it to `reader` as the last argument."""

    key: str
    reader: Call


@dataclass
class Continue:
    """Paint, hear any taps, and make this call, which does the next slice of some long work."""

    call: Call


@dataclass
class Print:
    """Open the browser's print dialog on what is in the `paper` region."""


@dataclass
class OpenTab:
    """Open an address in a new tab, or make the call if that is not allowed."""

    address: str
    if_blocked: Call


@dataclass
class OpenSecondWindow:
    """Open the window for a television, or take over one that follows another tab."""


@dataclass
class BackUp:
    """Make a backup of the store, and of these records that it has not taken."""

    unwritten: list[Record]


@dataclass
class StopTransfer:
    """Stop making or restoring a backup."""


Effect: TypeAlias = Download | Fetch | Continue | Print | OpenTab | OpenSecondWindow | BackUp | StopTransfer
