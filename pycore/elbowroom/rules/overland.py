"""Travel by the minute, the hour and the day."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.turn import ROUNDS_A_MINUTE
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.checks import Check, constitution_check, difficulty
from elbowroom.rules.effects import in_effect
from elbowroom.rules.escape import escape_check
from elbowroom.rules.fit import Clearance
from elbowroom.rules.headway import headway
from elbowroom.rules.pace import Gait
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import move_actions, moving_speed

DAY_HOURS = 8


class Roadway(StrEnum):
    """What an overland march follows."""

    HIGHWAY = "highway"
    ROAD = "road or trail"
    TRACKLESS = "trackless"


# Quarters of full speed on a highway, on a road or trail, and with no track.
_QUARTERS = {
    "plains": (4, 4, 3),
    "moor": (4, 4, 3),
    "forest": (4, 4, 2),
    "hills": (4, 3, 2),
    "swamp": (4, 3, 2),
    "jungle": (4, 3, 1),
    "mountains": (3, 3, 2),
    "sandy desert": (4, 2, 2),
    "frozen tundra": (4, 3, 3),
}
COUNTRY = {
    name: {way: Fraction(share, 4) for way, share in zip(Roadway, row, strict=True)} for name, row in _QUARTERS.items()
}


@dataclass(frozen=True, slots=True)
class March:
    """Some hours of overland travel. `forced_march` has a check for each hour past eight.

    `escape` is the check for each square of a tunnel, which the distance takes to be passed.
    """

    mode: Mode
    feet_a_minute: Fraction
    hours: int
    reasons: tuple[Reason, ...]
    escape: Check | None
    hustle_damage: int
    forced_march: tuple[Check, ...]

    @property
    def merit(self) -> tuple[bool, bool, Fraction]:
        """The greater is the better way to go. Nobody climbs or digs all day who has another way."""
        return self.escape is None, self.mode not in (Mode.CLIMB, Mode.BURROW), self.feet_a_minute

    @property
    def miles_an_hour(self) -> Fraction:
        return self.feet_a_minute / 100

    @property
    def miles(self) -> Fraction:
        return self.miles_an_hour * self.hours


def march(situation: Situation, country: str | None, way: Roadway, *, hours: int, hustle: bool) -> March | Reason:
    """In the situation's mode, or why it cannot go. With no `country`, the way is a long tunnel of its fit."""
    creature, mode = situation.creature.with_condition(Condition.PRONE, False), situation.mode
    clearance = situation.clearance if country is None else Clearance(situation.options.cramped)
    situation = replace(situation, creature=creature, clearance=clearance)
    if not in_effect(creature).speed.of(mode):
        return Reason(f"It has no {mode} speed.", Rule.SHEET)
    if isinstance(pace := headway(situation), Reason):
        return pace
    reasons = [Reason(f"{mode.capitalize()} speed {moving_speed(creature, mode)} ft.", Rule.OVERLAND)]
    hustles = hustle and move_actions(creature) > 1
    if hustle:
        text = "Hustling: two moves a round." if hustles else "It cannot hustle, with one action a round."
        reasons.append(Reason(text, Rule.OVERLAND))
    if pace.gait is Gait.MINUTE_A_SQUARE:
        rate = Fraction(SQUARE_FT)
    else:
        rate = Fraction(pace.feet_a_round, move_actions(creature)) * ROUNDS_A_MINUTE * (2 if hustles else 1)
    if country is None:
        reasons.append(Reason(f"The tunnel's fit is {situation.fit}.", Rule.LONG_TUNNEL, situation.estimated))
    elif mode in (Mode.LAND, Mode.CLIMB):
        rate *= COUNTRY[country][way]
        reasons.append(Reason(f"×{COUNTRY[country][way]} for {country}, {way}.", Rule.OVERLAND))
    else:
        reasons.append(Reason("The country does not slow it.", Rule.OFF_THE_GROUND))
    tires = not creature.sheet.no_constitution
    if not tires:
        reasons.append(Reason("It never tires.", Rule.NO_CONSTITUTION))
    return March(
        mode=mode,
        feet_a_minute=rate,
        hours=hours,
        reasons=tuple(reasons),
        escape=escape_check(situation),
        # The second hour of a hustle deals 1, and each after it twice the last: 0 + 1 + 2 + 4 and so on.
        hustle_damage=2 ** (hours - 1) - 1 if hustles and tires else 0,
        forced_march=_forced_march(creature, hours) if tires else (),
    )


def _forced_march(creature: Creature, hours: int) -> tuple[Check, ...]:
    return tuple(
        constitution_check(
            creature,
            difficulty(10, "forced march", Rule.OVERLAND, Term(2 * extra, f"hour {DAY_HOURS + extra}", Rule.OVERLAND)),
        )
        for extra in range(1, hours - DAY_HOURS + 1)
    )
