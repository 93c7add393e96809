"""The limits past which a range is not worked out. They are above what any listed creature has."""

from elbowroom.model.lengths import SQUARE_FT
from elbowroom.rules.book import Reason, Rule
from elbowroom.search.course import Course

FASTEST_FT = 300
LONGEST_REACH_FT = 75
LONG_REACH_FT, MOST_SQUARES_REACHED = 15, 8_000
"""Cover is traced from each foe to each square that it reaches. This allows ten krakens."""


def past_a_limit(course: Course) -> Reason | None:
    for mode in course.modes:
        if (speed := course.budget.squares_a_move[mode] * SQUARE_FT) > FASTEST_FT:
            text = f"Its {mode} speed, {speed:,} ft, is past the limit of {FASTEST_FT} ft for a range."
            return Reason(f"{text} Lower it, or use Place.", Rule.SHEET)
    for index, strike in course.threat_map.strikes.items():
        if strike.reach_ft > LONGEST_REACH_FT:
            foe = course.threat_map.foes[index].name
            text = f"{foe} reaches {strike.reach_ft} ft, which is past the limit of {LONGEST_REACH_FT} ft for a range."
            return Reason(f"{text} Shorten its reach, or use Place.", Rule.SHEET)
    far_reaching = [index for index, strike in course.threat_map.strikes.items() if strike.reach_ft > LONG_REACH_FT]
    if (squares := sum(len(course.threat_map.squares_near[index]) for index in far_reaching)) > MOST_SQUARES_REACHED:
        text = (
            f"{course.threat_map.foes[far_reaching[0]].name} and {len(far_reaching) - 1} other foes reach over "
            f"{LONG_REACH_FT} ft, and {squares:,} squares in all. The limit for a range is {MOST_SQUARES_REACHED:,}."
        )
        return Reason(f"{text} Remove some of them, or use Place.", Rule.SHEET)
    return None
