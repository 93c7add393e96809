"""Travel by the minute, the hour and the day."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.turn import ROUNDS_A_MINUTE
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.checks import Check, constitution_check, difficulty
from elbowroom.rules.pace import Gait, pace_of
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import open_speed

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
    """Some hours of overland travel. `forced_march` has a check for each hour past eight."""

    feet_a_minute: Fraction
    hours: int
    reasons: tuple[Reason, ...]
    hustle_damage: int
    forced_march: tuple[Check, ...]

    @property
    def miles_an_hour(self) -> Fraction:
        return self.feet_a_minute / 100

    @property
    def miles(self) -> Fraction:
        return self.miles_an_hour * self.hours


def march(situation: Situation, country: str | None, way: Roadway, *, hours: int, hustle: bool) -> March:
    """With no `country`, the way is a long tunnel of the situation's fit."""
    creature = situation.creature
    speed = open_speed(creature, situation.mode).total or 0
    reasons = [Reason(f"Speed {speed} ft.", Rule.OVERLAND)]
    pace, moves = pace_of(situation), ROUNDS_A_MINUTE * (2 if hustle else 1)
    if country is not None:
        rate = speed * moves * COUNTRY[country][way]
        reasons.append(Reason(f"×{COUNTRY[country][way]} for {country}, {way}.", Rule.OVERLAND))
    else:
        if pace.gait is Gait.STRIDE:
            rate = Fraction(speed * moves, pace.multiplier)
        else:
            squares = {Gait.ACTION_A_SQUARE: moves, Gait.MINUTE_A_SQUARE: 1, Gait.BARRED: 0}[pace.gait]
            rate = Fraction(squares * SQUARE_FT if speed else 0)
        reasons.append(Reason(f"The tunnel's fit is {situation.fit}.", Rule.LONG_TUNNEL, situation.estimated))
    if hustle:
        reasons.append(Reason("Hustling: two moves a round.", Rule.OVERLAND))
    checks = (
        constitution_check(
            creature,
            difficulty(10, "forced march", Rule.OVERLAND, Term(2 * extra, f"hour {DAY_HOURS + extra}", Rule.OVERLAND)),
        )
        for extra in range(1, hours - DAY_HOURS + 1)
    )
    # The second hour of a hustle deals 1, and each after it twice the last: 0 + 1 + 2 + 4 and so on.
    damage = 2 ** (hours - 1) - 1 if hustle else 0
    return March(
        feet_a_minute=rate, hours=hours, reasons=tuple(reasons), hustle_damage=damage, forced_march=tuple(checks)
    )
