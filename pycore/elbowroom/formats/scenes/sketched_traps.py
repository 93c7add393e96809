"""Covered pits and traps in a sketch's legend: `covered pit 20 ft deep, note "Spikes", known to foes`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from elbowroom.formats import values
from elbowroom.formats.creatures.kinds import SIDES
from elbowroom.formats.scenes.traps import side_named
from elbowroom.model.errors import InputError, in_field
from elbowroom.model.lengths import say_exactly
from elbowroom.model.squares import Direction, Square
from elbowroom.model.traps import USUAL_DEPTH, Trap, TrapKind, check_traps

_START, _END = r"(?:^|(?<=[,;])|(?<= with)|(?<= and))\s*", r"\s*(?=[;]|,(?!\d)|\.?$| with | and )"
_AMOUNT = r"(\d(?:[^,;]|,(?=\d))*?)"
_PIT = r"(?:(?:covered|concealed|hidden|camouflaged) pit(?: trap)?|pit trap)"
_PIT_PHRASE = re.compile(
    rf"(?i){_START}(?:{_AMOUNT}[ -](?:deep )?{_PIT}|{_PIT}(?:[ :=(]+{_AMOUNT}(?: deep)?\)?|, *{_AMOUNT} deep)?){_END}"
)
_TRAP_PHRASE = re.compile(
    rf"(?i){_START}((?!(?:named?|sided?|wields|wielding|weapon) )[a-z][a-z -]* )?trap(?: *: *([^,;]+?))?{_END}"
)
_NOTE = re.compile(r"""(?i)\b(?:note|(trap))[ :=]*["“]((?:[^"“”]|""|“[^"“”]*”)*)["”]""")
_KNOWN = re.compile(r"(?i)\bknown (?:to|by) ([^,;]+)")
_NOBODY = ("nobody", "no one", "none")
_LONGEST_NOTE_WRITTEN = 300


class SketchedTrap(NamedTuple):
    """A trap with no squares yet. Unless its sides `are_named`, the lair's own side knows of it."""

    trap: Trap
    are_named: bool


def take_trap(description: str) -> tuple[str, SketchedTrap | None]:
    """The line without what it says of a trap, and that trap."""
    noted = _NOTE.search(description)
    note = noted[2].replace('""', '"') if noted else ""
    rest = _NOTE.sub(lambda found: found[1] or "", description, count=1)
    said = [side for found in _KNOWN.findall(rest) for side in re.split(r"(?i) and | & ", found.strip(" ."))]
    rest = _KNOWN.sub("", rest)
    if found := _PIT_PHRASE.search(rest):
        with in_field("covered pit"):
            amount = next(filter(None, found.groups()), None)
            trap = Trap(TrapKind.COVERED_PIT, frozenset(), values.length(amount) if amount else USUAL_DEPTH, note)
    elif found := _TRAP_PHRASE.search(rest):
        named = f"{found[1]}trap".capitalize() if found[1] else ""
        trap = Trap(TrapKind.TRAP, frozenset(), note=note or found[2] or named)
    else:
        return description, None
    rest = f"{rest[: found.start()]},{rest[found.end() :]}"
    if _PIT_PHRASE.search(rest) or _TRAP_PHRASE.search(rest):
        raise InputError("a square can have only one trap")
    sides = frozenset(side_named(re.sub(r"(?i)^\s*the ", "", side)) for side in said).difference(_NOBODY)
    sides = frozenset(SIDES.get(side, side) for side in sides)
    return re.sub(r" (?:with|and),", ",", rest), SketchedTrap(replace(trap, known_to=sides), bool(said))


def traps_on(squares: Mapping[Square, SketchedTrap], lairs: frozenset[str]) -> tuple[Trap, ...]:
    """Those alike that lie edge to edge make one."""
    check_traps(traps := tuple(_joined(dict(squares), lairs)))
    return traps


def _joined(left: dict[Square, SketchedTrap], lairs: frozenset[str]) -> Iterator[Trap]:
    for first in sorted(left):
        if sort := left.pop(first, None):
            squares = [first]
            for square in squares:
                for beside in (square.moved(*side.offset) for side in Direction):
                    if left.get(beside) == sort:
                        del left[beside]
                        squares.append(beside)
            known_to = sort.trap.known_to if sort.are_named else lairs
            yield replace(sort.trap, squares=frozenset(squares), known_to=known_to)


def trap_phrases(trap: Trap) -> list[str]:
    phrases = [f"covered pit {say_exactly(trap.depth)} deep" if trap.is_a_pit else "trap"]
    if note := " ".join(re.sub("[“”]", '"', trap.note).split())[:_LONGEST_NOTE_WRITTEN]:
        phrases.append('note "{}"'.format(note.replace('"', '""')))
    sides = sorted(side for side in trap.known_to if not re.search('[,;"]', side))
    return [*phrases, f"known to {' and '.join(sides) or 'nobody'}"]
