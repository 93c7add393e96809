"""Maneuverability."""

from math import ceil
from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Maneuverability, Mode
from elbowroom.rules.body import Body
from elbowroom.rules.speed import moving_speed

ANY = 180


class Handling(NamedTuple):
    """Turns are in degrees. `extra_turn` is bought in place, for 5 ft of movement."""

    hovers: bool
    turn: int
    turn_every_ft: int
    extra_turn: int
    most_turn: int


HANDLING = {
    Maneuverability.PERFECT: Handling(True, ANY, 5, ANY, ANY),
    Maneuverability.GOOD: Handling(True, 90, 5, 90, ANY),
    Maneuverability.AVERAGE: Handling(False, 45, 5, 45, 90),
    Maneuverability.POOR: Handling(False, 45, 5, 0, 45),
    Maneuverability.CLUMSY: Handling(False, 45, 10, 0, 45),
}


def turning_squares(handling: Handling, heading: int | None, to: int, straight_ft: int) -> int | None:
    """What a change of heading adds to a step, or None if it is too sharp. A flier just up faces any way."""
    if heading is None or heading == to:
        return 0
    degrees = 45 * min((heading - to) % 8, (to - heading) % 8)
    if degrees > handling.most_turn or 0 < straight_ft < handling.turn_every_ft:
        return None
    return int(degrees > handling.turn)


def highest_flight(body: Body, headroom: float) -> float:
    """The inches that it can rise before its head meets the ceiling."""
    return max(0, headroom - 12 * float(body.height))


def least_forward_ft(creature: Creature) -> int:
    return (
        0
        if HANDLING[creature.sheet.maneuverability].hovers
        else ceil(moving_speed(creature, Mode.FLY) / 2 / SQUARE_FT) * SQUARE_FT
    )
