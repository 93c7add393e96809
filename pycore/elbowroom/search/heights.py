"""The other heights that are worth offering over a square."""

from elbowroom.geometry.standing import Standing
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.search.ranges import Range

_RISES = (STEP_INCHES, 4 * STEP_INCHES)


def other_heights(within: Range, square: Square, standing: Standing) -> list[int]:
    """In inches, from the lowest: the nearest and the farthest below where it would be `standing`, and so above.

    A field follows a flier no higher than is of any use, so past that it is offered a short rise and a long one.
    """
    course, present = within.course, standing.creature.placement.height_inches
    if within.barred or course.rules.has_a_target:
        return []
    heights, site = within.heights_at(square), standing.site
    if course.rules.is_a_rush:
        heights = [max(0, present - STEP_INCHES)] if standing.creature.flying else []
    elif Mode.FLY in course.modes and site.level + max([present, *heights]) + STEP_INCHES > within.highest:
        beyond = (present + rise for rise in _RISES if standing.altitude + rise > within.highest)
        heights = sorted({*heights, *(height for height in beyond if course.strides.can_fly(site, height))})
    lower, higher = [each for each in heights if each < present], [each for each in heights if each > present]
    return sorted({*lower[:1], *lower[-1:], *higher[:1], *higher[-1:]})
