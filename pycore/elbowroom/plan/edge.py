"""How much each square favours one side over another."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import fmean

from elbowroom.geometry.patches import patches_of
from elbowroom.geometry.window import Mask, union
from elbowroom.model.creature import Creature
from elbowroom.model.squares import Square
from elbowroom.model.work import Working, finished
from elbowroom.plan.access import Access, Passing, worst_of
from elbowroom.plan.handicap import Handicap, handicap
from elbowroom.plan.sides import sorts_of
from elbowroom.plan.survey import Survey
from elbowroom.rules.fit import Band, Clearance, Fit
from elbowroom.search.ground import Ground

MOST_STANDS = 5


class Fighter:
    """One sort of creature, and its least handicap in each square."""

    def __init__(self, survey: Survey, sort: Creature, walker: Creature, count: int) -> None:
        self.sort, self.count, self._survey, options = sort, count, survey, survey.scene.options
        ground = Ground(survey.scene, walker)
        found = [
            (handicap(sort, footing.clearance(options), options), states) for footing, states in ground.footings.items()
        ]
        self.handicaps: list[tuple[Handicap, Mask]] = []
        left = survey.window.open
        for each, states in sorted(found, key=lambda pair: -pair[0].points):
            if squares := survey.shared(ground.window, ground.covered(states)) & left:
                self.handicaps.append((each, squares))
                left ^= squares
        self.handicaps.append((handicap(sort, Clearance(options.cramped, Band.IMPASSABLE), options), left))

    def at(self, square: Square) -> Handicap:
        return next((each for each, mask in self.handicaps if self._survey.holds(mask, square)), self.handicaps[-1][0])

    @property
    def fits(self) -> Mask:
        return union(mask for each, mask in self.handicaps if each.situation.fit is not Fit.IMPASSABLE)


def fighters(survey: Survey, creatures: Iterable[Creature]) -> Iterator[Fighter]:
    for sort, walkers in sorts_of(filter(None, map(survey.walker, creatures))).items():
        yield Fighter(survey, sort, walkers[0], len(walkers))


def mean_points(team: Sequence[Fighter], square: Square) -> float:
    return round(fmean([one.at(square).points for one in team], [one.count for one in team]), 1)


def edges(side: Sequence[Fighter], other: Sequence[Fighter]) -> dict[int, Mask]:
    """The squares, by the first side's mean handicap less the other's. Those that neither can enter are left out."""
    parts: dict[Fraction, Mask] = {Fraction(0): union(fighter.fits for fighter in (*side, *other))}
    for team, sign in ((side, 1), (other, -1)):
        heads = sum(fighter.count for fighter in team)
        for fighter in team:
            after: dict[Fraction, Mask] = {}
            for each, squares in fighter.handicaps:
                for points, mask in parts.items():
                    if mask & squares:
                        key = points + Fraction(sign * each.points * fighter.count, heads)
                        after[key] = after.get(key, 0) | (mask & squares)
            parts = after
    rounded: dict[int, Mask] = {}
    for points, mask in parts.items():
        rounded[round(points)] = rounded.get(round(points), 0) | mask
    return rounded


@dataclass(frozen=True, slots=True)
class StandingPlace:
    """A good place to fight: an area of so many `squares` around `at`, which favours a side by `edge` points.

    `weapons` has each sort's best weapon there, by its name. It is None where nothing is usable.
    """

    at: Square
    squares: int
    edge: int
    weapons: dict[str, str | None]


def stands(
    survey: Survey, by_edge: dict[int, Mask], team: Sequence[Fighter], side: Sequence[Access], other: Sequence[Access]
) -> list[StandingPlace]:
    """The best places that all of the side can get to without a check, and that the other can follow it into."""
    return finished(finding_stands(survey, by_edge, team, side, other))


def finding_stands(
    survey: Survey, by_edge: dict[int, Mask], team: Sequence[Fighter], side: Sequence[Access], other: Sequence[Access]
) -> Working[list[StandingPlace]]:
    worst = worst_of(survey, side)
    possible = union(worst[passing] for passing in Passing if passing <= Passing.CRAWL)
    possible &= union(one.reached for one in other)
    found: list[StandingPlace] = []
    for edge in sorted((edge for edge in by_edge if edge > 0), reverse=True):
        patches = yield from patches_of(survey.window, by_edge[edge] & possible)
        for patch in sorted(patches, key=lambda patch: -patch.size):
            at = patch.middle()
            found.append(StandingPlace(at, patch.size, edge, {one.sort.name: one.at(at).weapon for one in team}))
            if len(found) == MOST_STANDS:
                return found
            yield len(found) / MOST_STANDS
    return found
