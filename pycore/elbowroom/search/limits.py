"""The limits past which a range is not worked out. They are above what any listed creature has."""

from elbowroom.model.lengths import SQUARE_FT
from elbowroom.rules.book import Reason, Rule
from elbowroom.search.course import Course

FASTEST_FT = 300
LONGEST_REACH_FT = 75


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
    return None
