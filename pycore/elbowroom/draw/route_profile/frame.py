"""Where each square and each altitude falls in the picture."""

from bisect import bisect_right
from itertools import accumulate, pairwise
from math import ceil, sqrt

from elbowroom.draw.route_profile.likenesses import Likeness
from elbowroom.draw.route_profile.stretches import Section
from elbowroom.draw.route_profile.way import Carriage, Profile

WIDTH = 320
_ROCK_ABOVE, _ROCK_BELOW = 8, 17
_TALLEST_VIEW = 112
_TALLEST_FIGURE, _LONGEST_FIGURE, _SHORTEST_FIGURE = 42, 64, 30
_SHORTEST_CUT = 18
_SMALL_SHARE = 0.7

Span = tuple[float, float]


class Viewport:
    """Long stretches are drawn closer together, and tall gaps with nothing in them are cut short.

    `scale` is in picture units to the inch, and holds wherever the creature is. `cuts` are the altitudes where it
    does not. The rock ends at `bottom`.
    """

    def __init__(
        self, way: Profile, stretches: list[Section], likenesses: list[Likeness], height_inches: float
    ) -> None:
        self.edges = _edges(way, stretches)
        kept = _merged(_worth_keeping(way, likenesses, height_inches))
        longest = max(likeness.length for likeness in likenesses)
        largest = min(_TALLEST_FIGURE / height_inches, _LONGEST_FIGURE / longest)
        whole = _TALLEST_VIEW / (kept[-1][1] - kept[0][0])
        self.scale = min(largest, max(whole, _SHORTEST_FIGURE / height_inches))

        gaps = [(below[1], above[0]) for below, above in pairwise(kept)]
        kept_inches = sum(high - low for low, high in kept)
        least_for_gaps = min(_SHORTEST_CUT * len(gaps), _TALLEST_VIEW / 2)
        self.scale = min(self.scale, max(whole, (_TALLEST_VIEW - least_for_gaps) / kept_inches))
        tallest_gap = _cap([(high - low) * self.scale for low, high in gaps], _TALLEST_VIEW - kept_inches * self.scale)
        self.cuts = [(low, high) for low, high in gaps if (high - low) * self.scale > 1.5 * tallest_gap]

        self._altitudes = [altitude for span in kept for altitude in span]
        rises = [
            min((high - low) * self.scale, tallest_gap) if (low, high) in gaps else (high - low) * self.scale
            for low, high in pairwise(self._altitudes)
        ]
        self._heights = list(accumulate(rises, initial=0.0))
        self.bottom = ceil(_ROCK_ABOVE + self._heights[-1] + _ROCK_BELOW)

    def y(self, altitude: float) -> float:
        """What is above the view is at its top edge."""
        if altitude > self._altitudes[-1]:
            return max(0, _ROCK_ABOVE - (altitude - self._altitudes[-1]) * self.scale)
        index = min(max(bisect_right(self._altitudes, altitude), 1), len(self._altitudes) - 1)
        (low, high), (start, stop) = self._altitudes[index - 1 : index + 1], self._heights[index - 1 : index + 1]
        share = max(0, (altitude - low) / (high - low))
        return _ROCK_ABOVE + self._heights[-1] - start - share * (stop - start)

    def span(self, columns: range) -> Span:
        return self.edges[columns.start], self.edges[columns.stop]

    def middle(self, column: int) -> float:
        return (self.edges[column] + self.edges[column + 1]) / 2


def _edges(way: Profile, stretches: list[Section]) -> list[float]:
    """A stretch's width grows as the root of its length, and walking and climbing need less of it."""
    shares = [0.0] * len(way.columns)
    for stretch in stretches:
        share = (_SMALL_SHARE if stretch.going in (Carriage.WALK, Carriage.CLIMB) else 1) / sqrt(len(stretch.columns))
        for index in stretch.columns:
            shares[index] = max(shares[index], share)
    shares = [share or _SMALL_SHARE for share in shares]
    total = sum(shares)
    return [min(WIDTH, WIDTH * so_far / total) for so_far in accumulate(shares, initial=0.0)]


def _worth_keeping(way: Profile, likenesses: list[Likeness], height_inches: float) -> list[Span]:
    """The altitudes that are drawn to scale: each figure, each floor, and each ceiling that is near the creature."""
    margin = height_inches / 8
    spans = [(likeness.bottom, likeness.top + margin) for likeness in likenesses]
    for column in way.columns:
        spans.append((column.floor, column.floor + margin))
        if column.surface is not None:
            spans.append((column.surface - margin, column.surface))
    for waypoint in way.waypoints:
        roof = way.columns[waypoint.column].site.roof
        if roof - waypoint.altitude <= max(2 * height_inches, height_inches + 60):
            spans.append((roof - margin, roof))
    highest = max(waypoint.altitude for waypoint in way.waypoints)
    return [*spans, (highest, highest + height_inches / 2)]


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for low, high in sorted(spans):
        if merged and low <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return merged


def _cap(lengths: list[float], room: float) -> float:
    """The most that any of these may keep, if together they are to fit the room."""
    for done, length in enumerate(sorted(lengths)):
        fair = room / (len(lengths) - done)
        if length > fair:
            return fair
        room -= length
    return max(lengths, default=0)
