"""A plain best-first search over `Course.advance`, for what needs more state than a bit a square."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from itertools import count
from math import ceil

from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Maneuverability, Mode
from elbowroom.model.squares import HEADINGS
from elbowroom.model.turn import TICKS_A_MOVE, Goal, actions_in
from elbowroom.rules.flying import HANDLING
from elbowroom.rules.jumping import RUN_UP_FT
from elbowroom.search.course import Course, Progress
from elbowroom.search.flight import LevelFlight
from elbowroom.search.strides import Place, Stride

Rank = Callable[[Progress], tuple[float, ...] | None]
"""Orders moves so far. A longer move never ranks before a shorter one, and None gives up on it."""


class Preference(Enum):
    """`USUAL` is the fewest actions, then the easiest checks, fewest foes provoked, cheapest and straightest."""

    USUAL = auto()
    CHEAPEST = auto()
    SAFEST = auto()


def explore(course: Course, start: Progress, flight: LevelFlight | None = None) -> Iterator[Progress]:
    """Every way that the move can end, the quickest first, apart from those that `flight` has found."""

    def rank(now: Progress) -> tuple[int, ...] | None:
        if flight and now.stride and flight.covers(now):
            return None
        return now.spent.actions, now.risk, now.feet, now.spent.odd

    for now in _search(course, flight.edges() if flight else [start], rank, False, None):
        if now is not start and now.stride and not course.cannot_end(now.place):
            yield now


def find(course: Course, start: Progress, goal: Goal, preference: Preference = Preference.USUAL) -> Progress | None:
    strides, (column, row) = course.strides, goal.square
    first = strides.pose(start.place.node).centre
    across, down = column + 0.5 - first[0], row + 0.5 - first[1]
    quickest = 0 if course.rules.is_free else TICKS_A_MOVE // max(*course.squares_a_move.values(), 1)
    span = course.ground.planes.span
    strays: dict[int, float] = {id(start): 0}

    def rank(now: Progress) -> tuple[float, ...] | None:
        pose = strides.pose(now.place.node)
        gap = min(max(abs(x - column), abs(y - row)) for x, y in pose.squares)
        steps = ceil(gap / (span - 1 or 1))
        if (ticks := now.spent.ticks + steps * quickest) > course.budget.most_ticks and now is not start:
            return None
        x, y = pose.centre
        stray = strays[id(now)] = strays.get(id(now.before), 0) + abs((x - first[0]) * down - (y - first[1]) * across)
        moves, feet, foes = actions_in(ticks), now.feet + steps * SQUARE_FT, now.provoked.bit_count()
        if preference is Preference.CHEAPEST:
            return moves, now.risk, feet, foes, now.spent.odd, stray
        if preference is Preference.SAFEST:
            return foes, moves, now.risk, feet, now.spent.odd, stray
        # A jumper would rather spend a second action on a run-up than double the DC.
        return (
            *((now.risk, moves) if course.rules.allows_jumps else (moves, now.risk)),
            foes,
            feet,
            now.spent.odd,
            stray,
        )

    hanging: Progress | None = None
    for now in _search(course, [start], rank, True, goal.lift):
        node, lift, mode = now.place
        if (
            now is start
            or not now.stride
            or goal.square not in strides.pose(node).squares
            or course.cannot_end(now.place)
        ):
            continue
        if lift == goal.lift or (goal.lift is None and mode is not Mode.CLIMB):
            return now
        if goal.lift is None and (hanging is None or lift < hanging.place.lift):
            hanging = now
    return hanging


def _search(
    course: Course, starts: Iterable[Progress], rank: Rank, minding_foes: bool, lift: int | None
) -> Iterator[Progress]:
    square_ticks = TICKS_A_MOVE // max(*course.squares_a_move.values(), 1)
    steers = course.mover.sheet.maneuverability is not Maneuverability.PERFECT
    turn_every = HANDLING[course.mover.sheet.maneuverability].turn_every_ft
    kept: dict[object, list[tuple[int, int, int, int]]] = {}

    def beaten(now: Progress, keep: bool) -> bool:
        """Whether an earlier arrival here was at least as good in every way. An odd diagonal is half a square."""
        bearing = (now.heading, now.straight_ft < turn_every) if steers and now.place.mode is Mode.FLY else None
        rivals = kept.setdefault((now.place, now.prone, bearing), [])
        ticks, feet = 2 * now.spent.ticks + now.spent.odd * square_ticks, 2 * now.feet + now.spent.odd * SQUARE_FT
        foes = now.provoked if minding_foes else 0
        for their_ticks, their_feet, their_risk, their_foes in rivals:
            if their_ticks <= ticks and their_feet <= feet and their_risk <= now.risk and not their_foes & ~foes:
                return True
        if keep:
            rivals.append((ticks, feet, now.risk, foes))
        return False

    order = count()
    queue = sorted((rank(start) or (), next(order), start) for start in starts)
    while queue:
        now = heapq.heappop(queue)[2]
        if beaten(now, keep=True):
            continue
        yield now
        for after in _following(course, now, lift):
            if isinstance(after, Progress) and not beaten(after, keep=False) and (ranked := rank(after)) is not None:
                heapq.heappush(queue, (ranked, next(order), after))


def _following(course: Course, now: Progress, lift: int | None) -> Iterator[object]:
    if now.spent.ticks >= course.budget.most_ticks and not course.rules.is_free:
        return
    if now.prone and course.rules.allows_standing_up:
        yield course.stand(now)
    for stride in course.strides.leaving(now.place):
        if not stride.optional or (lift is not None and abs(stride.to.lift - lift) < abs(now.place.lift - lift)):
            yield course.advance(now, stride)
    if course.rules.allows_jumps and now.place.mode is Mode.LAND and not now.prone:
        for heading in range(len(HEADINGS)):
            yield from _jumps(course, now, heading)


def _jumps(course: Course, now: Progress, heading: int) -> Iterator[object]:
    """From here, and from each square of a straight run-up that starts here, which a search alone would not keep."""
    strides, place, run = course.strides, now.place, list[Stride]()
    for _ in range(RUN_UP_FT // SQUARE_FT + 1):
        for leap in strides.leaps(place, heading):
            after: object = now
            for stride in (*run, leap):
                after = course.advance(after, stride) if isinstance(after, Progress) else after
            yield after
        onward = [one for one in strides.leaving(place) if one.heading == heading and not one.price.hampered]
        if not onward or onward[0].to != Place(onward[0].to.node):
            return
        run.append(onward[0])
        place = onward[0].to
