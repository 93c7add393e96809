"""Covered pits and other traps. They lie beside the map, whose squares are the floor that hides them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from elbowroom.model.errors import InputError
from elbowroom.model.lengths import Feet
from elbowroom.model.squares import Square

USUAL_DEPTH = Feet(10)
DEEPEST_PIT_FT = 500
LAIRS_SIDE = "foes"
MOST_TRAPS = 1_000
MOST_TRAP_SQUARES = 10_000
LONGEST_NOTE = 1_000


class TrapKind(StrEnum):
    COVERED_PIT = "covered pit"
    TRAP = "trap"


@dataclass(frozen=True, slots=True)
class Trap:
    """`known_to` are sides. Only a covered pit has a use for its `depth`.

    The rest is what play has done, which a reset undoes: `found_by` are those of the sides that have learned of it.
    A covered pit that is `sprung` has been dug into the map, and is kept only so that it can be covered again.
    """

    kind: TrapKind
    squares: frozenset[Square]
    depth: Feet = USUAL_DEPTH
    note: str = ""
    known_to: frozenset[str] = frozenset([LAIRS_SIDE])
    found_by: frozenset[str] = frozenset()
    sprung: bool = False
    disarmed: bool = False

    def __post_init__(self) -> None:
        if not 0 < self.depth <= DEEPEST_PIT_FT:
            raise InputError(f"a covered pit is more than 0 and at most {DEEPEST_PIT_FT} ft deep", "depth")
        if len(self.note) > LONGEST_NOTE:
            raise InputError(f"the limit is {LONGEST_NOTE:,} characters", "note")

    @property
    def at(self) -> Square:
        """The square that names it."""
        return min(self.squares)

    @property
    def is_a_pit(self) -> bool:
        return self.kind is TrapKind.COVERED_PIT

    @property
    def is_armed(self) -> bool:
        """A pit opens once. Any other trap works until it is disarmed."""
        return not (self.disarmed or (self.is_a_pit and self.sprung))

    @property
    def words(self) -> str:
        return f"the {self.kind} at {self.at}"

    @property
    def note_words(self) -> str:
        """Its note, as a sentence."""
        return self.note if self.note.endswith((".", "!", "?")) else f"{self.note}."

    def found(self, sides: Iterable[str]) -> "Trap":
        new = frozenset(sides) - self.known_to
        return replace(self, known_to=self.known_to | new, found_by=self.found_by | new)

    def known(self, side: str, is_known: bool) -> "Trap":
        """From the start."""
        known_to = self.known_to | {side} if is_known else self.known_to - {side}
        return replace(self, known_to=known_to, found_by=self.found_by - {side})

    def moved(self, columns: int, rows: int) -> "Trap":
        return replace(self, squares=frozenset(square.moved(columns, rows) for square in self.squares))


def lairs_sides(sides: Iterable[str]) -> frozenset[str]:
    """Who knows of a new trap, of the sides in a scene: the foes or, if there are none, all but the party."""
    others = frozenset(sides) - {"party"}
    return others if others and LAIRS_SIDE not in others else frozenset([LAIRS_SIDE])


def without_squares(traps: Iterable[Trap], squares: Iterable[Square]) -> tuple[Trap, ...]:
    gone = frozenset(squares)
    return tuple(replace(trap, squares=left) for trap in traps if (left := trap.squares - gone))


def check_traps(traps: tuple[Trap, ...]) -> None:
    """Refuse more than the limits allow, and two on one square."""
    if len(traps) > MOST_TRAPS or sum(len(trap.squares) for trap in traps) > MOST_TRAP_SQUARES:
        raise InputError(f"the limit is {MOST_TRAPS:,} traps a scene, on {MOST_TRAP_SQUARES:,} squares")
    taken: set[Square] = set()
    for trap in traps:
        if shared := taken & trap.squares:
            raise InputError(f"there are two traps at {min(shared)}")
        taken |= trap.squares
