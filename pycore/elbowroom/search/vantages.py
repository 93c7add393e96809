"""The places in a range from which a target can be struck."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from elbowroom.geometry.poses import grid_for
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.geometry.targeting import Targeting
from elbowroom.geometry.vantage import Vantage, Vantages
from elbowroom.model.gear import Weapon
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Box
from elbowroom.model.turn import Goal
from elbowroom.model.work import Working
from elbowroom.rules.body import span_of
from elbowroom.rules.speed import move_actions
from elbowroom.rules.targets import longest_range_ft
from elbowroom.rules.threats import reach_of
from elbowroom.search.course import Course
from elbowroom.search.ranges import Range
from elbowroom.search.routes import actions_used


def vantages(within: Range, targeting: Targeting, weapon: Weapon) -> Working[Vantages]:
    """On the floor of each place or, for a flier, at the height that it has now. The best is as it would arrive."""
    yield 0
    candidates, places = list(_candidates(within, targeting, weapon)), []
    for done, (standing, in_time) in enumerate(candidates):
        if (ruling := targeting.ruling(weapon, standing, at_best=True)).possible:
            places.append((Vantage(standing.pose, in_time, ruling), standing))
        yield done / len(candidates)
    # Cover only ever makes a place worse, so it is traced only for those that might be the best without it.
    best = None
    for hope, standing in sorted(places, key=lambda place: _merit(place[0], within), reverse=True):
        if best and _merit(best, within) >= _merit(hope, within):
            break
        place = hope._replace(ruling=targeting.ruling(weapon, standing))
        if _beats(place, best, within):
            arrival = place if standing is within.course.standing else _on_arrival(place, within, targeting, weapon)
            best = arrival if arrival and _beats(arrival, best, within) else best
        yield 1
    return Vantages(
        squares={square for place, _ in places for square in place.pose.squares},
        flanking={square for place, _ in places if place.ruling.flanks_with for square in place.pose.squares},
        best=best,
    )


def _on_arrival(place: Vantage, within: Range, targeting: Targeting, weapon: Weapon) -> Vantage | None:
    """As the route that is offered would leave it, which may be prone, in the air or a square short."""
    course = within.course
    # A route stops as soon as a big body covers its goal.
    goal = Goal(max(place.pose.squares, key=lambda square: dist(square, course.standing.pose.at)))
    if not (routes := within.routes_to(goal)):
        return None
    standing, in_time = standing_of(course.scene, routes[0].arrived), _is_in_time(course, routes[0].last.spent.actions)
    return Vantage(standing.pose, in_time, targeting.ruling(weapon, standing), goal)


def _is_in_time(course: Course, actions: int) -> bool:
    return course.rules.has_a_target or actions_used(course, actions) < move_actions(course.mover)


def _beats(place: Vantage, best: Vantage | None, within: Range) -> bool:
    return place.ruling.possible and (not best or _merit(place, within) > _merit(best, within))


def _merit(place: Vantage, within: Range) -> tuple[bool, int, int, bool, float]:
    """Leaving an action to attack with comes first. Then the likeliest to hit, a blow before a throw, the nearest."""
    course, ruling = within.course, place.ruling
    edge = (ruling.modifiers.total or 0) - (ruling.armor_class.total or 0)
    distance = dist(place.pose.centre, course.standing.pose.centre)
    return place.in_time, -ruling.miss_chance, edge, not ruling.weapon.ranged, -distance


def _candidates(within: Range, targeting: Targeting, weapon: Weapon) -> Iterator[tuple[Standing, bool]]:
    """How it would stand in each place that is near enough to be worth ruling on, and whether it is in time."""
    course = within.course
    mover, grid = course.mover, grid_for(course.scene.grid, course.mover)
    farthest_ft = max(longest_range_ft(weapon), reach_of(mover, weapon).reach_ft)
    near = Box.around(targeting.target.pose.squares).widened(farthest_ft // SQUARE_FT + span_of(mover))
    yield course.standing, True
    arrived = mover if mover.flying else mover.with_placement(height_inches=0)
    if not course.rules.stays_prone:
        arrived = arrived.with_condition(Condition.PRONE, False)
    alike: dict[object, Standing] = {}
    for pose, actions in within.ends():
        if near.holds(pose.at) and pose.squares != course.standing.pose.squares:
            ground = frozenset(map(grid.symbol, pose.squares)), pose.squeezed_to
            if ground not in alike:
                alike[ground] = standing_of(course.scene, arrived, pose)
            yield replace(alike[ground], pose=pose), _is_in_time(course, actions)
