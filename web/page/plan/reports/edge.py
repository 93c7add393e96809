"""Who has the edge."""

from collections.abc import Sequence
from functools import partial

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.explain import plans
from elbowroom.explain.verdict import capitalized, counted, signed
from elbowroom.geometry.window import union
from elbowroom.model.errors import InputError
from elbowroom.model.squares import Square
from elbowroom.plan.edge import Fighter, StandingPlace, edges, finding_stands, mean_points
from elbowroom.rules.book import Rule
from page.map.views.what_if import what_if
from page.plan.reports import parts
from page.plan.state import PlanState, Report, Work
from page.plan.state.roles import Casting, Role
from page.plan.state.study import Study
from page.shell.page import Page
from page.ui import verdicts

GREAT_EDGE = 8


def report(page: Page, study: Study) -> Work:
    survey, target = study.survey, PlanState.of(page).target
    us, them = parts.cast(page, Role.OURS), parts.cast(page, Role.THEIRS)
    team = yield from study.fighters(us.creatures)
    rivals = yield from study.fighters(them.creatures)
    if not (team and rivals):
        raise InputError("the edge is between two creatures or two sides: add another to the map")
    ours = yield from study.accesses(us.creatures)
    theirs = yield from study.accesses(them.creatures)
    yield 1
    by_edge = edges(team, rivals)
    best = yield from finding_stands(survey, by_edge, team, ours, theirs)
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
        lead: Content = _terms(target, edge, (us, team), (them, rivals)), what_if(page, target)
    else:
        advice = f"at {best[0].at}, by {best[0].edge}." if best else f"nowhere that {them.name} can follow."
        lead = (
            verdicts.statement(f"{us.name} should stand", f"{advice} Tap a square for the terms.", "plain"),
            tag("p", parts.census(shades), class_="hint"),
        )
    listed = ((one.at, f"{number}: {one.at}, by {one.edge}", _stand_words(one)) for number, one in enumerate(best, 1))
    panel = lead, parts.places("Where to make a stand", listed), parts.assumed(Rule.EDGE)
    tags = (parts.mark(one.at, str(number), "A stand") for number, one in enumerate(best, 1))
    shading = parts.shading(tags)
    for words, shade in shades.items():
        shading["layers"].append((yield from parts.shade_in_slices(survey, words, *shade)))
    yield 1
    return Report(joined(panel), shading, shade_at=partial(parts.shade_at, survey, shades))


def shade_of(edge: int) -> str:
    if edge == 0:
        return "even"
    shade = "edge" if edge > 0 else "setback"
    return f"great_{shade}" if abs(edge) >= GREAT_EDGE else shade


def _stand_words(stand: StandingPlace) -> str:
    weapons = (f"{name}: {weapon or 'no weapon'}" for name, weapon in stand.weapons.items())
    return f"{counted(stand.squares, 'square')}. {'; '.join(weapons)}."


def _terms(at: Square, edge: int | None, *sides: tuple[Casting, Sequence[Fighter]]) -> Content:
    if edge is None:
        return verdicts.statement(f"{at}:", "none of them fits here.", "bad")
    (us, _), (them, _) = sides
    favoured = them.name if edge < 0 else us.name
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
    name = f"{fighter.sort.name} ×{fighter.count}" if fighter.count > 1 else fighter.sort.name
    return tag("ul", tag("li", tag("b", name), tag("b", signed(handicap.points))), terms, class_="points")
