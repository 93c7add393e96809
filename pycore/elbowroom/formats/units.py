"""Lengths typed with no unit that can hardly be feet."""

import re

from elbowroom.model.lengths import Feet, feet
from elbowroom.model.sheet import Sheet
from elbowroom.model.sizes import Shape

_LEAST_DOUBTED_FT = 20
_TIMES_THE_USUAL = {"height": 4, "shoulders": 2, "head": 1}
"""How many times the usual height for its size each measure of a body may be, and still be believed."""


def doubtful_readings(sheet: Sheet, trait: str, typed: str) -> tuple[str, ...]:
    """What a bare number may mean, if as feet it is far too much for such a creature. Otherwise nothing."""
    number = typed.strip()
    if trait not in _TIMES_THE_USUAL or not re.fullmatch(r"\d{1,4}([.,]\d{1,2})?", number):
        return ()
    most = max(Feet(_LEAST_DOUBTED_FT), _TIMES_THE_USUAL[trait] * sheet.size.estimated_height(Shape.TALL))
    return tuple(f"{number} {unit}" for unit in ("cm", "in", "ft")) if feet(number) > most else ()
