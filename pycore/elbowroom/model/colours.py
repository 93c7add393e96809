"""The colours that tell characters apart."""

from collections.abc import Mapping
from enum import StrEnum


class Colour(StrEnum):
    """Of a creature's token. Red is left to the foes."""

    BLUE = "blue"
    GREEN = "green"
    PURPLE = "purple"
    GOLD = "gold"
    TEAL = "teal"
    PINK = "pink"
    BLACK = "black"
    ORANGE = "orange"


def dealt(chosen: Mapping[int, Colour | None]) -> dict[int, Colour]:
    """A colour for each id that has chosen none, which no other has until they run out.

    Each begins looking at the colour of its own id, so that it seldom changes as others come and go.
    """
    colours, found = list(Colour), {}
    taken = set(filter(None, chosen.values()))
    for creature_id in sorted(one for one, colour in chosen.items() if colour is None):
        if len(taken) == len(colours):
            taken = set()
        first = (creature_id - 1) % len(colours)
        found[creature_id] = next(colour for colour in colours[first:] + colours[:first] if colour not in taken)
        taken.add(found[creature_id])
    return found
