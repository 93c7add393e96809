"""How many inches would change the fit."""

from dataclasses import dataclass

from elbowroom.model.lengths import INCH, Feet
from elbowroom.model.options import Cramped
from elbowroom.model.passage import Passage
from elbowroom.rules.body import Body
from elbowroom.rules.fit import Fit, Limit, ceiling_limits, clearance_in, width_limits


@dataclass(frozen=True, slots=True)
class Margin:
    """A change of width or ceiling, in whole inches, that gives another `passage` with another `fit`."""

    width_inches: int
    ceiling_inches: int
    passage: Passage
    fit: Fit


def margins(passage: Passage, body: Body, cramped: Cramped) -> tuple[Margin, ...]:
    """The least widening, raising, narrowing and lowering that each change the fit, where one does."""
    fit = clearance_in(passage, body, cramped).fit

    def first_change(changes: list[tuple[int, int]]) -> list[Margin]:
        for width, ceiling in changes:
            changed = Passage(_plus(passage.width, width), _plus(passage.ceiling, ceiling))
            if (new_fit := clearance_in(changed, body, cramped).fit) is not fit:
                return [Margin(width, ceiling, changed, new_fit)]
        return []

    wider, narrower = _crossings(passage.width, width_limits(body, cramped))
    higher, lower = _crossings(passage.ceiling, ceiling_limits(body, cramped))
    better = first_change([(inches, 0) for inches in wider]) + first_change([(0, inches) for inches in higher])
    return (
        *(better or first_change([(across, up) for across in wider for up in higher])),
        *first_change([(inches, 0) for inches in narrower]),
        *first_change([(0, inches) for inches in lower]),
    )


def _crossings(length: Feet | None, limits: tuple[Limit, ...]) -> tuple[list[int], list[int]]:
    """The whole inches up, and down, that take `length` across each limit, nearest first."""
    if length is None:
        return [], []
    up, down = [], []
    for limit in limits:
        least_passing = limit.inches_from(length)
        if least_passing > 0:
            up.append(least_passing)
        elif length + (least_passing - 1) * INCH >= 0:
            down.append(least_passing - 1)
    return sorted(up), sorted(down, reverse=True)


def _plus(length: Feet | None, inches: int) -> Feet | None:
    return None if length is None else length + inches * INCH
