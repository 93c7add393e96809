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
        self._used: list[Roll] = []
        self._faces: list[tuple[int, int]] = []
        self.told: list[str] = []
        self.rolled: list[str] = []
        """Those sentences of `told` that are about a d20."""

    def die(self, sides: int) -> int:
        face = self._die(sides)
        self._faces.append((sides, face))
        return face

    def again(self) -> "Dice":
        """Dice that fall as these have, to play the same thing out in another scene."""
        faces = self._faces.copy()

        def die(sides: int) -> int:
            return faces.pop(0)[1] if faces and faces[0][0] == sides else self._die(sides)

        return Dice(self._used, die)

    def margin(self, who: str, check: Check) -> int:
        """By how much the next roll beats the check."""
        if (roll := next(self._rolls, None)) is None:
            raise RollNeeded(check)
        if not 1 <= roll.d20 <= 20:
            raise InputError("a d20 shows 1 to 20")
        if roll.taken and not check.may_take_10:
            raise InputError("it cannot take 10 on this check")
        self._used.append(roll)
        margin = check.margin(roll.d20)
        how = "takes 10" if roll.taken else f"rolls {roll.d20}"
        result = "passes" if margin >= 0 else f"fails by {-margin}"
        total, dc = minus(check.dc + margin), minus(check.dc)
        sentence = f"{who} {how} on {check.skill}, for {total} against DC {dc}, and {result}."
        self.told.append(sentence)
        self.rolled.append(sentence)
        return margin
