"""Maneuverability."""

from math import ceil
from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Maneuverability, Mode
from elbowroom.rules.effects import in_effect
from elbowroom.rules.speed import moving_speed

ANY = 180


class Handling(NamedTuple):
    """Turns are in degrees. `extra_turn` is bought in place, for 5 ft of movement."""

    hovers: bool
    turn: int
    steps_a_turn: int
    extra_turn: int
    most_turn: int
    rises_straight: bool = False
    dives_straight: bool = False
    rises_at_full_speed: bool = False

    @property
    def turns_freely(self) -> bool:
        return self.turn == ANY


HANDLING = {
    Maneuverability.PERFECT: Handling(
        hovers=True,
        turn=ANY,
        steps_a_turn=1,
        extra_turn=ANY,
        most_turn=ANY,
        rises_straight=True,
        dives_straight=True,
        rises_at_full_speed=True,
    ),
    Maneuverability.GOOD: Handling(
        hovers=True, turn=90, steps_a_turn=1, extra_turn=90, most_turn=ANY, rises_straight=True, dives_straight=True
    ),
    Maneuverability.AVERAGE: Handling(
        hovers=False, turn=45, steps_a_turn=1, extra_turn=45, most_turn=90, dives_straight=True
    ),
    Maneuverability.POOR: Handling(hovers=False, turn=45, steps_a_turn=1, extra_turn=0, most_turn=45),
    Maneuverability.CLUMSY: Handling(hovers=False, turn=45, steps_a_turn=2, extra_turn=0, most_turn=45),
}


class Bearing(NamedTuple):
    """Which way a flier faces, as an index of `HEADINGS`, and whether it must go straight once more before it turns.

    One that has just taken off, or that can turn as it likes, faces no way.
    """

    heading: int | None = None
    is_turning: bool = False


def steered(handling: Handling, bearing: Bearing, to: int) -> tuple[Bearing, int] | None:
    """Its bearing after a step that way, and the squares that the turn adds. None if it is too sharp."""
    if handling.turns_freely:
        return Bearing(), 0
    if bearing.heading == to:
        return Bearing(to), 0
    after = Bearing(to, is_turning=handling.steps_a_turn > 1)
    if bearing.heading is None:
        return after, 0
    degrees = 45 * min((bearing.heading - to) % 8, (to - bearing.heading) % 8)
    if degrees > handling.most_turn or bearing.is_turning:
        return None
    return after, 1 if degrees > handling.turn else 0


def least_forward_ft(creature: Creature) -> int:
    return (
        0
        if HANDLING[in_effect(creature).maneuverability].hovers
        else ceil(moving_speed(creature, Mode.FLY) / 2 / SQUARE_FT) * SQUARE_FT
    )


def is_too_slow_to_stay_aloft(creature: Creature) -> bool:
    """Were the round to end now."""
    return creature.flying and creature.turn.flown_ft < least_forward_ft(creature)


def would_fall(creature: Creature) -> bool:
    """One that is too slow lands if it is low enough."""
    return is_too_slow_to_stay_aloft(creature) and creature.placement.above_floor > SQUARE_FT
