"""Cost fields: Dijkstra's search with a bucket for each cost, and a whole bucket moved by each shift."""

from collections.abc import Callable
from math import inf

from elbowroom.geometry.window import Mask, bits_of, union
from elbowroom.rules.pace import Gait
from elbowroom.rules.steps import Price
from elbowroom.search.ground import Ground

Rings = list[Mask]
"""The states first reached at each cost, in half squares.

One cost a state is enough. The odd half is the diagonal count, and arriving half a square sooner is never
worse for any step that follows.
"""
Weigh = Callable[[Price], int | None]
"""The half squares to charge for a step, or None to leave it out."""
_RINGS_A_CROP = 24


def striding(price: Price) -> int | None:
    return price.halves if price.gait is Gait.STRIDE else None


def flood(ground: Ground, start: Mask, most: int | None = None, goal: Mask = 0, weigh: Weigh = striding) -> Rings:
    """Spread from `start` until the cost `most`, a state of `goal`, or the end of the ground."""
    by_shift: dict[int, dict[int, Mask]] = {}
    for shift, sources, price in ground.walks:
        if (halves := weigh(price)) is not None:
            costs = by_shift.setdefault(shift, {})
            costs[halves] = costs.get(halves, 0) | sources
    dearest = max((halves for costs in by_shift.values() for halves in costs), default=1)
    cheapest = min((halves for costs in by_shift.values() for halves in costs), default=1)
    drift = (_RINGS_A_CROP // cheapest + 1) * max(map(abs, by_shift), default=0)

    ring = ground.with_free_steps(start)
    rings = [0] * dearest + [ring]
    unseen = ground.where(lambda _: True) ^ ring
    idle, last = 0, inf if most is None else most + dearest
    while idle < dearest and not ring & goal and len(rings) <= last:
        # An integer drops its high zeros by itself. The low ones, which the next few rings cannot get to, are cut here.
        live = union(rings[-dearest:])
        cut = 0 if ground.free else max(0, (live & -live).bit_length() - 1 - drift)
        recent, left, ends = [each >> cut for each in rings[-dearest:]], unseen >> cut, goal >> cut
        shifts = [(by, [(-halves, mask >> cut) for halves, mask in costs.items()]) for by, costs in by_shift.items()]
        for _ in range(int(min(_RINGS_A_CROP, last + 1 - len(rings)))):
            ring = 0
            for shift, costs_back in shifts:
                movers = 0
                for back, sources in costs_back:
                    if some := recent[back] & sources:
                        movers = movers | some if movers else some
                if movers:
                    ring |= movers << shift if shift > 0 else movers >> -shift
            if ring := ring & left:
                ring = ground.with_free_steps(ring) if ground.free else ring
                left ^= ring
            idle = 0 if ring else idle + 1
            recent.append(ring)
            if idle == dearest or ring & ends:
                break
        rings += [each << cut for each in recent[dearest:]]
        ring, unseen = rings[-1], unseen ^ (unseen >> cut ^ left) << cut
    return rings[dearest : len(rings) - idle]


def trace(ground: Ground, rings: Rings, state: int, weigh: Weigh = striding) -> list[tuple[int, Price]]:
    """Each state entered, with its price, on a cheapest way to a state of the last ring.

    Among equal ways it keeps nearest the straight line from the mover.
    """
    window = ground.window
    first_row, first_column = divmod(window.bit(ground.origin.at), window.width)
    last_row, last_column = divmod(state % window.size, window.width)

    def stray(step: tuple[int, int, Price]) -> int:
        row, column = divmod(step[0] % window.size, window.width)
        return abs((column - first_column) * (last_row - first_row) - (row - first_row) * (last_column - first_column))

    moves = [(*walk, halves) for walk in ground.walks if (halves := weigh(walk.price)) is not None]
    costs = {halves for *_, halves in moves}
    longest = max((abs(shift) for shift, *_ in moves), default=0)
    steps, cost = [], len(rings) - 1
    while cost:
        same_body = list(bits_of(ground.with_free_steps(1 << state))) if ground.free else [state]
        # Testing a bit copies all those above it, so each ring is first cut down to the states a step away.
        lowest = max(0, same_body[0] - longest)
        near = (2 << same_body[-1] + longest - lowest) - 1
        earlier = {halves: rings[cost - halves] >> lowest & near if halves <= cost else 0 for halves in costs}
        ways = [
            (source, halves, price)
            for shift, sources, price, halves in moves
            if (ring := earlier[halves])
            for end in same_body
            if (source := end - shift) >= 0 and ring >> source - lowest & 1 and sources >> source & 1
        ]
        source, halves, price = ways[0] if len(ways) == 1 else min(ways, key=stray)
        steps.append((state, price))
        state, cost = source, cost - halves
    return steps[::-1]
