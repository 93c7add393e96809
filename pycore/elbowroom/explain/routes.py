"""A route's price in words, and its arithmetic."""

from itertools import groupby

from elbowroom.explain.verdict import Figure
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.pace import Gait
from elbowroom.search.reach import Reach
from elbowroom.search.routes import Route, RouteStep


def price_words(reach: Reach, route: Route) -> str:
    """Such as "20 of 30 ft, one move"."""
    slow = [step for step in route.steps if step.gait is not Gait.STRIDE]
    if route.actions > reach.actions:
        return f"{route.feet} ft, a full minute"
    if route.minimum_move:
        return f"{route.feet} ft, the whole turn for one square"
    moves = "one move" if route.actions == 1 else "two moves"
    if not slow:
        has = (route.actions - route.stands_first) * reach.speed_ft
        return f"{route.feet} of {has} ft, {'after standing up' if route.stands_first else moves}"
    return f"{route.feet} ft, {moves}"


def checks_on_the_way(route: Route) -> str:
    """The checks before the last square, whose own is part of the verdict there."""
    squares = [str(step.pose.at) for step in route.steps[:-1] if step.price.needs_check]
    return f"Escape Artist on the way, at {' and '.join(squares)}." if squares else ""


def route_figure(route: Route) -> Figure:
    terms: list[Term | Reason] = []
    if route.stands_first:
        terms.append(Reason("standing up takes a move action", Rule.TWO_MOVES))
    for (words, rule), run in groupby(route.steps, _step_words):
        steps = list(run)
        first, last = steps[0].pose.at, steps[-1].pose.at
        place = f"{first}" if len(steps) == 1 else f"{first} to {last}"
        terms.append(Term(sum(step.feet for step in steps), f"{place}: {len(steps)} {words}", rule))
    if route.minimum_move:
        terms.append(Reason("more than it can afford, so it takes the whole turn", Rule.MINIMUM_MOVE))
    if any(step.pose.squeezed_to for step in route.steps):
        terms.append(Reason("the map's own shape squeezes it", Rule.BIG_CREATURES))
    return Figure("Route", f"{route.feet} ft", tuple(terms))


def _step_words(step: RouteStep) -> tuple[str, Rule]:
    price = step.price
    if step.gait is not price.gait:
        return "crawled while prone, a move action each", Rule.PRONE
    if step.gait is not Gait.STRIDE:
        time = "a move action" if step.gait is Gait.ACTION_A_SQUARE else "a minute"
        return f"in the {price.hindrances[0].text}, {time} each", price.hindrances[0].rule
    words = ", ".join(["diagonal" if price.diagonal else "straight", *(each.text for each in price.hindrances)])
    if price.diagonal and price.hampered:
        return words, Rule.HAMPERED_DIAGONAL
    rules = [hindrance.rule for hindrance in price.hindrances] or [Rule.STEP]
    return words, max(rules, key=lambda rule: rule.reading)
