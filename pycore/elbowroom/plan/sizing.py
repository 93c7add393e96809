"""How big to dig: every size of passage that the rules tell apart, and what each costs two sides."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from elbowroom.geometry.standing import can_fly
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import INCH, Feet
from elbowroom.model.options import Options
from elbowroom.plan.handicap import Handicap, handicap
from elbowroom.plan.sides import sorts_of
from elbowroom.rules.body import body_of
from elbowroom.rules.effects import in_effect
from elbowroom.rules.fit import Clearance, Fit, Limit, band_of, ceiling_limits, width_limits

MOST_SORTS, MOST_ADVISED = 6, 3
_ROUND_STEPS = (Feet(5), Feet(1), 6 * INCH, 3 * INCH)
_NO_HOME = (Fit.AWKWARD, Fit.TIGHT, Fit.IMPASSABLE)


class Span(NamedTuple):
    """A range of widths or of ceilings over which nobody's fit changes.

    From `least`, a whole number of inches, up to the threshold `until`, which is None for no end.

    `opens` has each creature's thresholds that are first met here.
    """

    least: Feet
    until: Limit | None
    opens: tuple[tuple[Creature, Limit], ...]

    @property
    def most(self) -> Feet | None:
        """The last whole inch of it."""
        return (self.until.inches_from(Feet(0)) - 1) * INCH if self.until else None

    @property
    def roundest(self) -> Feet:
        """The length in it that a person would say: whole feet if it has any, or else half feet, and so on."""
        return _roundest(self.least, self.until)

    @property
    def is_round(self) -> bool:
        """Whether it has a length in half feet or, under 2 ft, in quarters."""
        return self.roundest % (3 * INCH if self.roundest < 2 else 6 * INCH) == 0


@dataclass(frozen=True, slots=True)
class Dig:
    """A size of passage. The costs are each side's mean handicap in it, as positive points."""

    width: Span
    ceiling: Span
    residents: tuple[Handicap, ...]
    intruders: tuple[Handicap, ...]
    residents_cost: float
    intruders_cost: float

    @property
    def edge(self) -> int:
        return round(self.intruders_cost - self.residents_cost)

    @property
    def livable(self) -> bool:
        """Whether every resident gets through with no check."""
        return not any(each.situation.fit in _NO_HOME for each in self.residents)


@lru_cache(maxsize=200)
def _roundest(least: Feet, until: Limit | None) -> Feet:
    if until is None:
        return Feet(ceil(least))
    most = (until.inches_from(Feet(0)) - 1) * INCH
    for step in _ROUND_STEPS:
        if multiples := range(ceil(least / step), floor(most / step) + 1):
            return multiples[(len(multiples) - 1) // 2] * step
    return least


def _commonest(creatures: Iterable[Creature]) -> dict[Creature, int]:
    return dict(Counter({sort: len(group) for sort, group in sorts_of(creatures).items()}).most_common(MOST_SORTS))


def weighing(residents: Iterable[Creature], intruders: Iterable[Creature], options: Options) -> Iterator[float]:
    """Work out the handicaps that a `Chart` will ask for, a few at a time. They are cached, so it is then quick."""
    sorts, cramped = [*_commonest(residents), *_commonest(intruders)], options.cramped
    for index, one in enumerate(sorts):
        limits = width_limits(body_of(one), cramped), ceiling_limits(body_of(one), cramped)
        for bands in product(*([limit.band for limit in each] for each in limits)):
            handicap(one, Clearance(cramped, *bands), options)
            yield index / len(sorts)


def _spans(limits: Mapping[Creature, Iterable[Limit]]) -> list[Span]:
    starts: dict[Feet, list[tuple[Creature, Limit]]] = {}
    for creature, own in limits.items():
        for limit in own:
            starts.setdefault(limit.inches_from(Feet(0)) * INCH, []).append((creature, limit))
    least = sorted(starts)
    # Of the thresholds that begin at one inch, the lowest is where the span before them truly ends.
    ends = [min((limit for _, limit in starts[end]), key=lambda at: (at.length, at.exclusive)) for end in least[1:]]
    return [Span(start, end, tuple(starts[start])) for start, end in zip(least, [*ends, None], strict=False)]


class Chart:
    """Every size of passage that the rules tell apart for two sides, with what it costs each.

    Sizes that none of the residents can enter are left out. So are all but each side's commonest sorts.
    """

    def __init__(self, residents: Iterable[Creature], intruders: Iterable[Creature], options: Options) -> None:
        self.residents, self.intruders = _commonest(residents), _commonest(intruders)
        bodies, cramped = {one: body_of(one) for one in (*self.residents, *self.intruders)}, options.cramped
        widths = {one: width_limits(body, cramped) for one, body in bodies.items()}
        ceilings = {one: ceiling_limits(body, cramped) for one, body in bodies.items()}
        self.widths, self.ceilings = (
            [span for span in _spans(limits) if any(limits[one][-1].passes(span.least) for one in self.residents)]
            for limits in (widths, ceilings)
        )

        def handicaps(one: Creature) -> list[Handicap]:
            across = [band_of(span.least, widths[one]) for span in self.widths]
            up = [band_of(span.least, ceilings[one]) for span in self.ceilings]
            known = {bands: handicap(one, Clearance(cramped, *bands), options) for bands in product({*across}, {*up})}
            return [known[bands] for bands in product(across, up)]

        ours, theirs = (zip(*map(handicaps, side), strict=True) for side in (self.residents, self.intruders))
        self.digs = [
            Dig(
                width=width,
                ceiling=ceiling,
                residents=home,
                intruders=away,
                residents_cost=_cost(home, self.residents),
                intruders_cost=_cost(away, self.intruders),
            )
            for (width, ceiling), home, away in zip(product(self.widths, self.ceilings), ours, theirs, strict=True)
        ]

    def at(self, width: Feet, ceiling: Feet) -> Dig | None:
        """None if no resident can enter that size."""
        across = sum(1 for span in self.widths if span.least <= width)
        up = sum(1 for span in self.ceilings if span.least <= ceiling)
        return self.digs[(across - 1) * len(self.ceilings) + up - 1] if across and up else None

    def advised(self) -> list[Dig]:
        """Each costs the intruders more than any that is as easy on the residents. The easiest is first."""
        return _frontier(dig for dig in self.digs if dig.livable)[:MOST_ADVISED]

    def suggested(self) -> list[Dig]:
        """Up to three that favour the residents, no two with the same fits.

        The best of the round sizes are taken first, then the best of any size, and then the easiest of the rest.
        """
        good = sorted((dig for dig in self.digs if dig.livable and dig.edge > 0), key=_ease)
        rounded = [dig for dig in good if dig.width.is_round and dig.ceiling.is_round]
        by_fits: dict[tuple[Fit, ...], Dig] = {}
        for dig in (*_frontier(rounded), *_frontier(good), *rounded, *good):
            by_fits.setdefault(tuple(each.situation.fit for each in (*dig.residents, *dig.intruders)), dig)
        return list(by_fits.values())[:MOST_ADVISED]

    def to_ground(self, flier: Creature) -> list[Dig]:
        return self._roomiest(flier, lambda each: not can_fly(each.situation)) if in_effect(flier).speed.fly else []

    def to_keep_out(self, intruder: Creature) -> list[Dig]:
        return self._roomiest(intruder, lambda each: each.situation.fit is Fit.IMPASSABLE)

    def _roomiest(self, intruder: Creature, stopped: Callable[[Handicap], bool]) -> list[Dig]:
        """The widest size that does it under any ceiling, and the highest that does it at any width."""
        index = list(self.intruders).index(intruder)
        digs = [dig for dig in self.digs if stopped(dig.intruders[index])]
        widest = [dig for dig in digs if dig.ceiling.until is None][-1:]
        highest = [dig for dig in digs if dig.width.until is None][-1:]
        return widest if widest == highest else widest + highest


def _ease(dig: Dig) -> tuple[float, float, Feet]:
    return dig.residents_cost, -dig.intruders_cost, dig.width.least


def _frontier(digs: Iterable[Dig]) -> list[Dig]:
    best: list[Dig] = []
    for dig in sorted(digs, key=_ease):
        if dig.edge > (best[-1].edge if best else 0):
            best.append(dig)
    return best


def _cost(handicaps: Sequence[Handicap], counts: dict[Creature, int]) -> float:
    total = sum(each.points * count for each, count in zip(handicaps, counts.values(), strict=True))
    return -total / (sum(counts.values()) or 1)
