"""How a body fits a passage, under either system."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from math import ceil, floor
from typing import NamedTuple

from elbowroom.model.lengths import INCH, Feet, say
from elbowroom.model.options import Cramped
from elbowroom.model.passage import Passage
from elbowroom.rules.body import Body
from elbowroom.rules.book import Reason, Rule


class Fit(StrEnum):
    OPEN = "open"
    NARROW = "narrow"
    LOW = "low"
    NARROW_AND_LOW = "narrow-and-low"
    SQUEEZING = "squeezing"
    CRAWL = "crawl"
    AWKWARD = "awkward"
    TIGHT = "tight"
    IMPASSABLE = "impassable"


class Band(IntEnum):
    """How one dimension measures up, from best to worst. A pinched width is narrow, a pinched ceiling low."""

    CLEAR = 0
    PINCHED = 1
    CRAWL = 2
    AWKWARD = 3
    TIGHT = 4
    IMPASSABLE = 5


class Limit(NamedTuple):
    """A row of the fit table: the band holds from `length` up or, if `exclusive`, above it."""

    band: Band
    length: Feet
    name: str
    estimated: bool = False
    exclusive: bool = False

    def passes(self, length: Feet) -> bool:
        return length > self.length if self.exclusive else length >= self.length

    def inches_from(self, length: Feet) -> int:
        """The least whole inches to add to `length` for it to pass. Negative if it has inches to spare."""
        gap = (self.length - length) / INCH
        return floor(gap) + 1 if self.exclusive else ceil(gap)


@dataclass(frozen=True, slots=True)
class Clearance:
    """The bands of a passage for one body: all that the other rules need to know about it."""

    cramped: Cramped
    width: Band = Band.CLEAR
    ceiling: Band = Band.CLEAR

    @property
    def fit(self) -> Fit:
        worst = max(self.width, self.ceiling)
        if worst is not Band.PINCHED:
            return Fit.OPEN if worst is Band.CLEAR else Fit[worst.name]
        if self.cramped is Cramped.SQUEEZING:
            return Fit.SQUEEZING
        if self.width is self.ceiling:
            return Fit.NARROW_AND_LOW
        return Fit.NARROW if self.width else Fit.LOW

    @property
    def forces_prone(self) -> bool:
        return self.cramped is Cramped.TUNNELS and self.ceiling >= Band.CRAWL

    @property
    def rule(self) -> Rule:
        if self.cramped is Cramped.SQUEEZING and self.fit is Fit.TIGHT:
            return Rule.SQUEEZING_TIGHT
        return Rule.NARROW_OR_LOW if self.fit in (Fit.NARROW, Fit.LOW) else Rule[self.fit.name]


_ANY_GAP = (Limit(Band.CLEAR, Feet(0), "what a gas needs"),)


def width_limits(body: Body, cramped: Cramped) -> tuple[Limit, ...]:
    if body.gaseous:
        return _ANY_GAP
    shoulders = Limit(Band.AWKWARD, body.shoulders, "its shoulders", body.shoulders_estimated)
    return (
        Limit(Band.CLEAR, body.space, "its space"),
        Limit(Band.PINCHED, body.space / 2, "half its space"),
        *([shoulders] if cramped is Cramped.TUNNELS else []),
        _head(body, Band.TIGHT),
    )


def ceiling_limits(body: Body, cramped: Cramped) -> tuple[Limit, ...]:
    if body.gaseous:
        return _ANY_GAP
    if cramped is Cramped.SQUEEZING:
        return (_head(body, Band.CLEAR),)
    if body.seat is not None:
        upright = body.seat + body.height / 2
        return (
            Limit(Band.CLEAR, upright, "its mount's height and half its own", body.height_estimated),
            _head(body, Band.PINCHED),
        )
    return (
        Limit(Band.CLEAR, body.height, "its height", body.height_estimated),
        Limit(Band.PINCHED, body.height / 2, "half its height", body.height_estimated),
        Limit(Band.CRAWL, body.height / 4, "a quarter of its height", body.height_estimated),
        _head(body, Band.AWKWARD),
    )


def _head(body: Body, band: Band) -> Limit:
    return Limit(band, body.head, "its head", body.head_estimated, exclusive=True)


def band_of(length: Feet | None, limits: tuple[Limit, ...]) -> Band:
    if length is None:
        return Band.CLEAR
    return next((limit.band for limit in limits if limit.passes(length)), Band.IMPASSABLE)


def clearance_in(passage: Passage, body: Body, cramped: Cramped) -> Clearance:
    return Clearance(
        cramped,
        band_of(passage.width, width_limits(body, cramped)),
        band_of(passage.ceiling, ceiling_limits(body, cramped)),
    )


def fit_reasons(passage: Passage, body: Body, cramped: Cramped) -> tuple[Reason, ...]:
    """How each limited dimension compares with the body."""
    clearance = clearance_in(passage, body, cramped)
    reasons = []
    if passage.width is not None:
        rule = Clearance(cramped, width=clearance.width).rule
        reasons.append(_compare("width", passage.width, width_limits(body, cramped), rule))
    if passage.ceiling is not None:
        rule = Clearance(cramped, ceiling=clearance.ceiling).rule
        if cramped is Cramped.SQUEEZING:
            rule = Rule.SQUEEZING_READING
        reasons.append(_compare("ceiling", passage.ceiling, ceiling_limits(body, cramped), rule))
    if clearance.fit is Fit.NARROW_AND_LOW:
        reasons.append(Reason("It is narrow and low at once.", Rule.NARROW_AND_LOW))
    if clearance.fit is Fit.CRAWL and clearance.width:
        reasons.append(Reason("Though narrow too, it is still a crawl.", Rule.NARROW_CRAWL))
    return tuple(reasons)


def _compare(dimension: str, length: Feet, limits: tuple[Limit, ...], rule: Rule) -> Reason:
    met = next((index for index, limit in enumerate(limits) if limit.passes(length)), len(limits))
    either_side = limits[max(met - 1, 0) : met + 1]
    clauses = " but ".join(
        f"{_relation(limit, length)} {limit.name} ({'about ' * limit.estimated}{say(limit.length)})"
        for limit in either_side
    )
    estimated = any(limit.estimated for limit in either_side)
    return Reason(f"The {dimension}, {say(length)}, is {clauses}.", rule, estimated)


def _relation(limit: Limit, length: Feet) -> str:
    if limit.exclusive:
        return "more than" if limit.passes(length) else "no more than"
    return "at least" if limit.passes(length) else "under"
