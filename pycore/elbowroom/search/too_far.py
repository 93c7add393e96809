"""Why a way that exists does not get a creature there this turn: its length, a web, or a check beyond its best."""

from collections.abc import Iterator
from itertools import pairwise

from elbowroom.geometry.standing import can_fly, standing_of
from elbowroom.model.lengths import INCH, SQUARE_FT, minus, say
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.checks import Check
from elbowroom.rules.climbing import climb_check
from elbowroom.rules.effects import in_effect
from elbowroom.rules.escape import escape_check
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.water import swim_check
from elbowroom.rules.webs import web_check
from elbowroom.search.course import Course
from elbowroom.search.distance import Way
from elbowroom.search.jumps import why_no_jump
from elbowroom.search.spots import face_dc


def too_far(course: Course, way: Way) -> Reason:
    slow = [price for price in way.prices if price.gait is not Gait.STRIDE]
    if course.action is Action.CRAWL:
        return Reason("Too far: a crawl is one square for each move action.", Rule.CRAWLING)
    if slow and all(price.hindrances[0].rule is Rule.SOLID_FOG for price in slow):
        return Reason("Too far for this turn: each step in or out of solid fog takes a move action.", Rule.SOLID_FOG)
    if slow and course.action is Action.WITHDRAW:
        return Reason("It would have to crawl or squeeze, and a withdrawal is upright.", Rule.WITHDRAW)
    if any(price.gait is Gait.MINUTE_A_SQUARE for price in slow):
        text = "The way leads through a tight squeeze. Each square of it takes a minute, begun from beside it."
        return Reason(text, Rule.TIGHT_PACE)
    if slow:
        squares = "1 square that takes" if len(slow) == 1 else f"{len(slow)} squares that each take"
        return Reason(f"Too far for this turn: {way.feet} ft, with {squares} a whole move action.", Rule.TWO_MOVES)
    prone, spent = course.standing.situation.prone, course.start.spent
    has = course.budget.feet_left(spent.after_a_whole_action() if prone else spent, course.start.place.mode)
    text = f"Too far for this turn: {way.feet} ft, and it has {has} ft{' after standing up' if prone else ''}."
    return Reason(text, Rule.TWO_MOVES)


def too_far_off_land(course: Course, way: Way) -> Iterator[Reason]:
    """`way` is on the map with its ledges and water taken out."""
    scene, mover = course.scene, course.mover
    places = [standing_of(scene, mover.grounded(), pose) for pose in way.poses]
    distance = f"it is {way.distance_ft} ft away"
    if Mode.FLY in course.modes:
        has = course.budget.feet_left(course.start.spent, Mode.FLY)
        if cramped := next((place for place in places[1:] if not can_fly(place.situation)), None):
            then = "so it must go on afoot" if in_effect(mover).speed.land else "and it has no land speed"
            yield Reason(f"Too far for this turn: {distance}.", Rule.TWO_MOVES)
            yield Reason(f"It cannot fly at {cramped.pose.named} ({cramped.situation.fit_name}), {then}.", Rule.FLYING)
        elif way.distance_ft > has:
            yield Reason(f"Too far for this turn: {distance}, and it has {has} ft of flight.", Rule.TWO_MOVES)
        else:
            handling = f"with {in_effect(mover).maneuverability} maneuverability"
            text = (
                f"Too far for this turn: {distance}, but {handling} the turns or the height on the way cost too much."
            )
            yield Reason(text, Rule.FLY)
        return
    if not in_effect(mover).speed.land and (dry := next((each for each in places if not each.site.depth), None)):
        yield Reason(f"It has no land speed, and the way leaves deep water at {dry.pose.named}.", Rule.SHEET)
        return
    if way.feet > way.distance_ft:
        distance += f" and would cost {way.feet} on the level"
    levels = [course.standing.altitude, *(place.site.level for place in places[1:])]
    climbed = sum(rise for low, high in pairwise(levels) if (rise := abs(high - low)) > STEP_INCHES)
    swum = sum(SQUARE_FT for place in places[1:] if place.site.footing.deep_water)
    parts = [f"{say(climbed * INCH)} to climb"] if climbed else []
    parts += [f"{swum} ft to swim"] if swum else []
    unsuited = [
        mode
        for mode, far in ((Mode.CLIMB, climbed), (Mode.SWIM, swum))
        if far and mode not in in_effect(mover).speed.modes
    ]
    if unsuited and course.rules.needs_its_own_speeds:
        yield Reason(f"It would have to {unsuited[0]}, and has no {unsuited[0]} speed.", course.rules.rule)
    elif parts:
        yield Reason(f"Too far for this turn: {distance}, with {' and '.join(parts)}.", Rule.HEIGHT)
        yield from why_no_jump(mover, places)
    else:
        yield Reason(f"Too far for this turn: {distance}.", Rule.TWO_MOVES)


def stopped_by_a_web(course: Course, way: Way) -> Reason | None:
    if course.is_held_by_a_web:
        text = f"Too far for this turn: {way.distance_ft} ft, and from a web it gains only what its check allows."
        return Reason(text, Rule.WEB)
    # Where it is to end does not count: it may step into a web, and stop.
    caught_at = (pose.named for pose, price in zip(way.poses[1:-1], way.prices, strict=False) if price.into_a_web)
    if at := next(caught_at, None):
        return Reason(f"The web at {at} is in the way: a move ends on entering it.", Rule.WEB)
    return None


def hopeless_on(course: Course, way: Way) -> Reason | None:
    """The first squeeze, climb or swim on that way whose check it cannot pass."""
    mover, here = course.mover, course.standing
    for pose in way.poses[1:]:
        there = standing_of(course.scene, mover.grounded(), pose)
        checks = [escape_check(there.situation), web_check(mover, SQUARE_FT) if course.is_held_by_a_web else None]
        if Mode.FLY not in course.modes:
            lower, upper = sorted((here, there), key=lambda place: place.site.level)
            if upper.site.level - lower.site.level > STEP_INCHES and not in_effect(mover).walks_ceilings:
                checks.append(climb_check(lower.situation, face_dc(lower.site, upper.site)))
            if there.site.depth and in_effect(mover).speed.swim is None:
                checks.append(swim_check(mover, there.site.current))
        for check in checks:
            if check and not check.chance:
                return beyond_its_best(check, pose.named)
        here = there
    return None


def beyond_its_best(check: Check, at: Square) -> Reason:
    best = minus(check.best_roll)
    return Reason(f"It needs {check.skill} DC {check.dc} at {at}, and the best that it can roll is {best}.", check.rule)
