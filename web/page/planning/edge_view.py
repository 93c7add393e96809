"""Who has the edge."""

from collections.abc import Sequence
from functools import partial

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.explain import plans
from elbowroom.explain.verdict import capitalized, counted, signed
from elbowroom.geometry.window import union
from elbowroom.model.errors import InputError
from elbowroom.model.squares import Square
from elbowroom.plan.edge import Fighter, Stand, edges, mean_points, stands
from elbowroom.rules.book import Rule
from page import verdicts
from page.planner import Sheet, Work
from page.planning import parts
from page.planning.roles import Cast, cast
from page.planning.study import Study
from page.state import State
from page.what_if import what_if

GREAT_EDGE = 8


def view(state: State, study: Study) -> Work:
    survey, target, us, them = study.survey, state.planner.target, cast(state, "ours"), cast(state, "theirs")
    team = yield from study.fighters(us.creatures)
    rivals = yield from study.fighters(them.creatures)
    if not (team and rivals):
        raise InputError("the edge is between two creatures or two sides: add another to the map")
    ours = yield from study.accesses(us.creatures)
    theirs = yield from study.accesses(them.creatures)
    by_edge = edges(team, rivals)
    best = stands(survey, by_edge, team, ours, theirs)
    bands = {
        "great_edge": f"{us.name} by {GREAT_EDGE}+",
        "edge": f"{us.name} by less",
        "even": "Even",
        "setback": f"{them.name}, by less",
        "great_setback": f"{them.name}, by {GREAT_EDGE}+",
    }
    shades = {
        words: (style, union(mask for edge, mask in by_edge.items() if shade_of(edge) == style))
        for style, words in bands.items()
    }
    if target:
        edge = next((edge for edge, mask in by_edge.items() if survey.holds(mask, target)), None)
        lead: Content = _terms(target, edge, (us, team), (them, rivals)), what_if(state, target)
    else:
        advice = f"at {best[0].at}, by {best[0].edge}." if best else f"nowhere that {them.name} can follow."
        lead = (
            verdicts.statement(f"{us.name} should stand", f"{advice} Tap a square for the terms.", "plain"),
            tag("p", parts.census(shades), class_="hint"),
        )
    listed = ((one.at, f"{number}: {one.at}, by {one.edge}", _stand_words(one)) for number, one in enumerate(best, 1))
    panel = lead, parts.places("Where to make a stand", listed), parts.assumed(Rule.EDGE)
    tags = (parts.mark(one.at, str(number), "A stand") for number, one in enumerate(best, 1))
    return Sheet(joined(panel), parts.shading(survey, shades, tags), shade_at=partial(parts.shade_at, survey, shades))


def shade_of(edge: int) -> str:
    return "great_" * (abs(edge) >= GREAT_EDGE) + ("edge" if edge > 0 else "setback") if edge else "even"


def _stand_words(stand: Stand) -> str:
    weapons = (f"{name}: {weapon or 'no weapon'}" for name, weapon in stand.weapons.items())
    return f"{counted(stand.squares, 'square')}. {'; '.join(weapons)}."


def _terms(at: Square, edge: int | None, *sides: tuple[Cast, Sequence[Fighter]]) -> Content:
    if edge is None:
        return verdicts.statement(f"{at}:", "none of them fits here.", "bad")
    favoured = sides[edge < 0][0].name
    words = plans.going_words([one.at(at) for _, team in sides for one in team])
    columns = (
        tag(
            "div",
            tag("h3", f"{side.name}: {mean_points(team, at):.3g}".replace("-", "−")),
            [_column(one, at) for one in team],
        )
        for side, team in sides
    )
    return (
        verdicts.statement(
            f"{at} favours {favoured} by {abs(edge)}." if edge else f"{at} is even.", f"{words}.", "plain"
        ),
        tag("div", columns, class_="abreast"),
    )


def _column(fighter: Fighter, at: Square) -> Content:
    handicap = fighter.at(at)
    terms = (tag("li", capitalized(term.text), tag("b", signed(term.value))) for term in handicap.tally.terms)
    name = fighter.sort.name + f" ×{fighter.count}" * (fighter.count > 1)
    return tag("ul", tag("li", tag("b", name), tag("b", signed(handicap.points))), terms, class_="points")
