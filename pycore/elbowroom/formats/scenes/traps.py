"""Covered pits and traps, as a scene file has them."""

from collections.abc import Iterable
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.values import Reader, choice, flag, listed, record, written
from elbowroom.model.errors import InputError
from elbowroom.model.scene import MOST_CREATURES
from elbowroom.model.traps import MOST_TRAP_SQUARES, MOST_TRAPS, Trap, TrapKind, check_traps


def write_traps(traps: Iterable[Trap]) -> list[Any]:
    return [written(trap) | {"known_to": sorted(trap.known_to)} for trap in traps]


def read_traps(value: object) -> tuple[Trap, ...]:
    check_traps(traps := listed(_trap, MOST_TRAPS)(value))
    return traps


def side_named(value: object) -> str:
    return values.name(value).casefold()


def _trap(value: object) -> Trap:
    trap = Trap(**record(value, _READERS, required=["kind", "squares"]))
    if not trap.squares:
        raise InputError("a trap needs at least one, such as C4", "squares")
    return trap


_READERS: dict[str, Reader[Any]] = {
    "kind": choice(TrapKind),
    "squares": lambda value: frozenset(listed(values.square, MOST_TRAP_SQUARES)(value)),
    "depth": values.length,
    "note": values.text,
    **dict.fromkeys(("known_to", "found_by"), lambda value: frozenset(listed(side_named, MOST_CREATURES)(value))),
    **dict.fromkeys(("sprung", "disarmed"), flag),
}
