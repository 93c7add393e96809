"""How big to dig."""

from collections.abc import Iterator

from elbowroom.draw.lineup import lineup
from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.explain import digs, plans
from elbowroom.explain.verdict import capitalized, signed, tally_figure
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import say_short
from elbowroom.model.work import Working
from elbowroom.plan.sides import sorts_of
from elbowroom.plan.sizing import MOST_SORTS, Chart, Dig, Span
from elbowroom.rules.book import Rule
from page.plan.actions import choose_size, dig_with
from page.plan.reports import parts
from page.plan.reports.edge import shade_of
from page.plan.state import DigSize, PlanState, Report, Work
from page.plan.state.roles import Role
from page.plan.state.study import Study
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, icon, row


def report(page: Page, study: Study) -> Work:
    home, away = parts.cast(page, Role.RESIDENTS), parts.cast(page, Role.INTRUDERS)
    if not (home.creatures and away.creatures):
        raise InputError("choose who lives here and who is coming")
    chart = yield from study.chart(home.creatures, away.creatures)
    advised = chart.suggested()
    yield 1
    chosen = PlanState.of(page).size
    shown = (chart.at(*chosen) if chosen else None) or next(iter(advised), None)
    crowded = any(len(sorts_of(side.creatures)) > MOST_SORTS for side in (home, away))
    panel = (
        _verdict(shown)
        if shown
        else verdicts.statement(
            f"No size favours {home.name}", f"over {away.name}. Swap them, or tap a size.", "plain"
        ),
        list(_stopping(chart)),
        crowded and tag("p", f"Only the {MOST_SORTS} commonest sorts of each side are counted.", class_="hint"),
        parts.assumed(Rule.EDGE),
    )
    yield 1
    cards = [_card(number, dig, dig is shown) for number, dig in enumerate(advised, 1)]
    yield 1
    table = yield from _chart(chart, advised, shown, home.name, away.name)
    lead = bool(cards) and (tag("h2", "Best sizes, seen end on"), tag("ol", cards, class_="digs"))
    return Report(joined(panel), desk=joined((lead, table)))


def _size_of(dig: Dig) -> DigSize:
    return DigSize(dig.width.roundest, dig.ceiling.roundest)


def _verdict(dig: Dig) -> Content:
    everyone = (*dig.residents, *dig.intruders)
    figures = (tally_figure(each.situation.creature.name, each.tally, signed(each.points)) for each in everyone)
    return (
        verdicts.statement(f"{digs.round_words(dig)}:", f"{plans.going_words(everyone)}.", "plain"),
        row(button((icon("tunnel"), f"Dig {_size_of(dig)}"), dig_with.call(_size_of(dig)), "primary")),
        tag("p", digs.leeway_words(dig), class_="hint"),
        verdicts.figure_list(figures, "dig"),
    )


def _entry(dig: Dig, heading: str, words: str) -> Markup:
    brush = button(
        icon("tunnel"), dig_with.call(_size_of(dig)), "square", aria_label=f"Dig {_size_of(dig)}", title="Dig this size"
    )
    return tag("li", button((tag("b", heading), tag("span", words)), choose_size.call(_size_of(dig)), "quiet"), brush)


def _card(number: int, dig: Dig, is_shown: bool) -> Markup:
    everyone = (*dig.residents, *dig.intruders)
    pictures = lineup([each.situation for each in everyone], *_size_of(dig))
    figures = [
        tag("span", picture, tag("b", each.situation.creature.name), " ", digs.posture_words(each), " ")
        for each, picture in zip(everyone, pictures, strict=True)
    ]
    sides = figures[: len(dig.residents)], figures[len(dig.residents) :]
    label = (
        tag("span", tag("b", digs.round_words(dig)), f" ★{number}: ", digs.cost_words(dig), " ", class_="about"),
        tag("span", (tag("span", side, class_="lineup") for side in sides), class_="sides"),
    )
    return tag("li", button(label, choose_size.call(_size_of(dig)), aria_current="true" if is_shown else None))


def _stopping(chart: Chart) -> Iterator[Content]:
    for one in chart.intruders:
        for title, sizes in (("ground", chart.to_ground(one)), ("keep out", chart.to_keep_out(one))):
            entries = [
                _entry(dig, capitalized(digs.bound_words(dig)), f"{plans.going_words(dig.residents)}.") for dig in sizes
            ]
            if entries:
                yield tag("h3", f"To {title} {one.name}"), tag("ul", entries, class_="places")
            elif title == "keep out":
                yield tag("p", f"Nothing keeps {one.name} out and lets a resident in.", class_="hint")


def _chart(chart: Chart, advised: list[Dig], shown: Dig | None, home: str, away: str) -> Working[Markup]:
    """Only the sizes that every resident gets through with no check."""

    def heading(span: Span, pinched: str, scope: str) -> Markup:
        return tag(
            "th",
            tag("b", say_short(span.roundest)),
            [tag("small", line) for line in digs.thresholds(span, pinched)],
            scope=scope,
        )

    def cell(dig: Dig) -> Markup:
        size, star = _size_of(dig), next((f"★{n} " for n, best in enumerate(advised, 1) if best is dig), "")
        label = (star and tag("small", star), signed(dig.edge))
        return tag(
            "td",
            button(
                label,
                choose_size.call(size),
                shade_of(dig.edge),
                aria_current="true" if dig is shown else None,
                title=str(size),
            ),
        )

    count, rows = len(chart.ceilings), []
    livable: list[Dig] = []
    for y in reversed(range(count)):
        if cells := [dig for dig in reversed(chart.digs[y::count]) if dig.livable]:
            rows.append(tag("tr", heading(chart.ceilings[y], "low", "row"), map(cell, cells)))
            livable = cells
        yield 1
    head = tag(
        "tr",
        tag("th", tag("small", "Width →"), tag("small", "Ceiling ↓"), scope="col"),
        (heading(dig.width, "narrow", "col") for dig in livable),
    )
    legend = (
        f"Each number is the edge, in points on a d20: + favours {home}, and − favours {away}. "
        "By each length are the fits that change there."
    )
    return joined(
        (
            tag("h2", "Every size that they can live in"),
            tag("p", legend, class_="hint"),
            tag("div", tag("table", tag("thead", head), tag("tbody", rows)), class_="chart"),
        )
    )
