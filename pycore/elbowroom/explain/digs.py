"""Sizes to dig, in words."""

from elbowroom.explain.plans import going_words
from elbowroom.model.lengths import say
from elbowroom.plan.handicap import Handicap
from elbowroom.plan.sizing import Dig, Span
from elbowroom.rules.fit import Band, Fit

_BANDS = {Band.CLEAR: "clear", Band.CRAWL: "crawl", Band.AWKWARD: "awkward", Band.TIGHT: "tight"}
_POSTURES = {
    Fit.OPEN: "walks",
    Fit.NARROW: "sidles",
    Fit.LOW: "stoops",
    Fit.NARROW_AND_LOW: "stoops and sidles",
    Fit.SQUEEZING: "squeezes",
    Fit.CRAWL: "crawls",
    Fit.AWKWARD: "needs checks",
    Fit.TIGHT: "barely fits",
    Fit.IMPASSABLE: "cannot get in",
}


def round_words(dig: Dig) -> str:
    """Such as "5 ft wide, 2 ft 6 in high"."""
    return f"{say(dig.width.roundest)} wide, {say(dig.ceiling.roundest)} high"


def leeway_words(dig: Dig) -> str:
    """The sizes that come to the same, in whole inches."""

    def between(span: Span, adjective: str) -> str:
        if span.most is None:
            return f"{say(span.least)} {adjective} or more"
        return f"{' to '.join(map(say, dict.fromkeys((span.least, span.most))))} {adjective}"

    return f"The same goes for {between(dig.width, 'wide')}, and {between(dig.ceiling, 'high')}."


def bound_words(dig: Dig) -> str:
    """For a size that has only one limit: such as "under 15 ft wide", or "at most 2 ft 9 in high"."""
    span, adjective = (dig.width, "wide") if dig.width.until else (dig.ceiling, "high")
    if not span.until or span.most is None:
        return "any size"
    if not span.until.exclusive and (2 * span.until.length).denominator == 1:
        return f"under {say(span.until.length)} {adjective}"
    return f"at most {say(span.most)} {adjective}"


def cost_words(dig: Dig) -> str:
    """Such as "an edge of 14, at no cost to those who live here"."""
    cost = round(dig.residents_cost)
    return f"an edge of {dig.edge}, at {f'a cost of {cost}' if cost else 'no cost'} to those who live here."


def posture_words(each: Handicap) -> str:
    return _POSTURES[each.situation.fit]


def span_words(span: Span, adjective: str) -> str:
    """Such as "2 ft 3 in to just under 3 ft high"."""
    if span.until is None:
        return f"{say(span.least)} {adjective} or more"
    if span.until.length == span.least:
        return f"{say(span.least)} {adjective}"
    most = say(span.until.length) if span.until.exclusive else f"just under {say(span.until.length)}"
    return f"{say(span.least)} to {most} {adjective}"


def size_words(dig: Dig) -> str:
    return f"{span_words(dig.width, 'wide')}, {span_words(dig.ceiling, 'high')}"


def dig_words(dig: Dig) -> str:
    return f"{size_words(dig)}: {going_words((*dig.residents, *dig.intruders))}."


def thresholds(span: Span, pinched: str) -> list[str]:
    """Such as "Kobold, Goblin: low", for the creatures whose fit begins there."""
    names: dict[Band, list[str]] = {}
    for creature, limit in span.opens:
        names.setdefault(limit.band, []).append(creature.name)
    return [f"{', '.join(who)}: {_BANDS.get(band, pinched)}" for band, who in sorted(names.items())]
