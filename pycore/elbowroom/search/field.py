"""Cost fields: Dijkstra's search with a bucket for each cost, and a whole bucket moved by each shift."""

from collections.abc import Callable

from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import Price
from elbowroom.search.ground import Ground
from elbowroom.search.window import Mask, bits_of, shifted

Rings = list[Mask]
"""The states first reached at each cost, in half squares.

One cost a state is enough. The odd half is the diagonal count, and arriving half a square sooner is never
worse for any step that follows.
"""
Weigh = Callable[[Price], int | None]
"""The half squares to charge for a step, or None to leave it out."""


def striding(price: Price) -> int | None:
    return price.halves if price.gait is Gait.STRIDE else None


def flood(ground: Ground, start: Mask, most: int | None = None, goal: Mask = 0, weigh: Weigh = striding) -> Rings:
    """Spread from `start` until the cost `most`, a state of `goal`, or the end of the ground."""
    by_shift: dict[int, dict[int, Mask]] = {}
    for shift, sources, price in ground.moves:
        if (halves := weigh(price)) is not None:
            costs = by_shift.setdefault(shift, {})
            costs[halves] = costs.get(halves, 0) | sources
    dearest = max((halves for costs in by_shift.values() for halves in costs), default=1)
    shifts = [(shift, [(-halves, mask) for halves, mask in costs.items()]) for shift, costs in by_shift.items()]

    ring = ground.with_free_steps(start)
    rings = [0] * dearest + [ring]
    unseen = ground.where(lambda _: True) ^ ring
    idle = 0
    while idle < dearest and not ring & goal and (most is None or len(rings) - dearest <= most):
        ring = 0
        for shift, costs_back in shifts:
            movers = 0
            for back, sources in costs_back:
                if some := rings[back] & sources:
                    movers = movers | some if movers else some
            if movers:
                ring |= movers << shift if shift > 0 else movers >> -shift
        ring &= unseen
        if ring:
            if ground.free:
                ring = ground.with_free_steps(ring)
            unseen ^= ring
        idle = 0 if ring else idle + 1
        rings.append(ring)
    return rings[dearest : len(rings) - idle]


def trace(ground: Ground, rings: Rings, state: int, weigh: Weigh = striding) -> list[tuple[int, Price]]:
    """Each state entered, with its price, on a cheapest way to a state of the last ring.

    Among equal ways it keeps nearest the straight line from the mover.
    """
    window = ground.window
    first, last = ground.origin.at, window.square(state % window.size)

    def stray(step: tuple[int, int, Price]) -> int:
        column, row = window.square(step[0] % window.size)
        return abs((column - first.column) * (last.row - first.row) - (row - first.row) * (last.column - first.column))

    steps, cost = [], len(rings) - 1
    while cost:
        same_body = ground.with_free_steps(1 << state)
        ways = [
            (source, halves, price)
            for shift, sources, price in ground.moves
            if (halves := weigh(price)) is not None and halves <= cost
            for source in bits_of(shifted(same_body, -shift) & sources & rings[cost - halves])
        ]
        source, halves, price = min(ways, key=stray)
        steps.append((state, price))
        state, cost = source, cost - halves
    return steps[::-1]
