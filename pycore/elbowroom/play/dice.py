"""Dice are inputs, so that real dice, the product's own and a replay all work alike."""

from collections.abc import Callable, Iterable, Iterator
from random import randint
from typing import NamedTuple

from elbowroom.model.errors import InputError
from elbowroom.model.lengths import minus
from elbowroom.rules.checks import Check


class Roll(NamedTuple):
    """What the d20 shows. It is `taken` if the creature takes 10 instead of rolling."""

    d20: int
    taken: bool = False


TAKE_10 = Roll(10, taken=True)


class RollNeeded(Exception):
    """The rolls ran out at this check. Ask for one more, and begin again with it added."""

    def __init__(self, check: Check) -> None:
        self.check = check


def _any_face(sides: int) -> int:
    return randint(1, sides)


def random_rolls() -> Iterator[Roll]:
    while True:
        yield Roll(_any_face(20))


class Dice:
    """Hands out the d20 rolls in order, and keeps a sentence about each. `die` rolls any other, given its sides."""

    def __init__(self, rolls: Iterable[Roll] = (), die: Callable[[int], int] = _any_face) -> None:
        self._rolls, self._die = iter(rolls), die
        self.checked: list[tuple[Check, Roll]] = []
        self.faces: list[tuple[int, int]] = []
        """The sides of each other die that has been rolled, and what it showed."""
        self.told: list[str] = []
        self.rolled: list[str] = []
        """Those sentences of `told` that are about a d20."""

    def die(self, sides: int) -> int:
        face = self._die(sides)
        self.faces.append((sides, face))
        return face

    def _roll_for(self, check: Check) -> Roll | None:
        return next(self._rolls, None)

    def margin(self, who: str, check: Check) -> int:
        """By how much the next roll beats the check."""
        if (roll := self._roll_for(check)) is None:
            raise RollNeeded(check)
        if not 1 <= roll.d20 <= 20:
            raise InputError("a d20 shows 1 to 20")
        if roll.taken and not check.may_take_10:
            raise InputError("it cannot take 10 on this check")
        self.checked.append((check, roll))
        margin = check.margin(roll.d20)
        how = "takes 10" if roll.taken else f"rolls {roll.d20}"
        result = "passes" if margin >= 0 else f"fails by {-margin}"
        total, dc = minus(check.dc + margin), minus(check.dc)
        sentence = f"{who} {how} on {check.skill}, for {total} against DC {dc}, and {result}."
        self.told.append(sentence)
        self.rolled.append(sentence)
        return margin


class ReplayedDice(Dice):
    """They fall as others did, to play the same thing out in another scene. Whatever is new there is rolled afresh."""

    def __init__(self, first: Dice) -> None:
        super().__init__(random_rolls(), self._same_face)
        self._earlier_checks, self._earlier_faces = first.checked.copy(), first.faces.copy()

    def _same_face(self, sides: int) -> int:
        faces = self._earlier_faces
        return faces.pop(0)[1] if faces and faces[0][0] == sides else _any_face(sides)

    def _roll_for(self, check: Check) -> Roll | None:
        checks = self._earlier_checks
        return checks.pop(0)[1] if checks and checks[0][0].skill is check.skill else super()._roll_for(check)
