"""How big to dig."""

from collections.abc import Iterator

from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.explain import plans
from elbowroom.explain.verdict import capitalized, signed, tally_figure
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import say_short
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
    advised = chart.advised()
    chosen = PlanState.of(page).size
    shown = next((dig for dig in chart.digs if _size_of(dig) == chosen), next(iter(advised), None))
    crowded = any(len(sorts_of(side.creatures)) > MOST_SORTS for side in (home, away))
    panel = (
        _verdict(shown)
        if shown
        else verdicts.statement(
            f"No size favours {home.name}", f"over {away.name}. Swap them, or tap a size.", "plain"
        ),
        bool(advised)
        and (
            tag("h3", "Best sizes"),
            tag("ul", [_advice(n, dig) for n, dig in enumerate(advised, 1)], class_="places"),
        ),
        list(_stopping(chart)),
        crowded and tag("p", f"Only the {MOST_SORTS} commonest sorts of each side are counted.", class_="hint"),
        parts.assumed(Rule.EDGE),
    )
    return Report(joined(panel), desk=_chart(chart, advised, shown, home.name, away.name))


def _size_of(dig: Dig) -> DigSize:
    return DigSize(dig.width.least, dig.ceiling.least)


def _verdict(dig: Dig) -> Content:
    everyone = (*dig.residents, *dig.intruders)
    figures = (tally_figure(each.situation.creature.name, each.tally, signed(each.points)) for each in everyone)
    return (
        verdicts.statement(f"{plans.size_words(dig)}:", f"{plans.going_words(everyone)}.", "plain"),
        row(button((icon("tunnel"), f"Dig {_size_of(dig)}"), dig_with.call(_size_of(dig)), "primary")),
        verdicts.figure_list(figures, "dig"),
    )


def _entry(dig: Dig, heading: str, words: str) -> Markup:
    brush = button(
        icon("tunnel"), dig_with.call(_size_of(dig)), "square", aria_label=f"Dig {_size_of(dig)}", title="Dig this size"
    )
    return tag("li", button((tag("b", heading), tag("span", words)), choose_size.call(_size_of(dig)), "quiet"), brush)


def _advice(number: int, dig: Dig) -> Markup:
    words = f"Costs residents {dig.residents_cost:.0f} and intruders {dig.intruders_cost:.0f}."
    return _entry(dig, f"★{number}: {plans.size_words(dig)}", words)


def _stopping(chart: Chart) -> Iterator[Content]:
    for one in chart.intruders:
        for title, digs in (("ground", chart.to_ground(one)), ("keep out", chart.to_keep_out(one))):
            entries = [
                _entry(dig, capitalized(plans.bound_words(dig)), f"{plans.going_words(dig.residents)}.") for dig in digs
            ]
            if entries:
                yield tag("h3", f"To {title} {one.name}"), tag("ul", entries, class_="places")
            elif title == "keep out":
                yield tag("p", f"Nothing keeps {one.name} out and lets a resident in.", class_="hint")


def _chart(chart: Chart, advised: list[Dig], shown: Dig | None, home: str, away: str) -> Markup:
    def heading(span: Span, pinched: str, scope: str) -> Markup:
        return tag(
            "th",
            tag("b", say_short(span.least)),
            [tag("small", line) for line in plans.thresholds(span, pinched)],
            scope=scope,
        )

    def cell(dig: Dig) -> Markup:
        size, star = _size_of(dig), f"★{advised.index(dig) + 1} " if dig in advised else ""
        label = (star and tag("small", star), signed(dig.edge) if dig.livable else f"({signed(dig.edge)})")
        return tag(
            "td",
            button(
                label,
                choose_size.call(size),
                shade_of(dig.edge) if dig.livable else "unlivable",
                aria_current="true" if dig is shown else None,
                title=str(size),
            ),
        )

    count = len(chart.ceilings)
    rows = (
        tag("tr", heading(chart.ceilings[y], "low", "row"), map(cell, reversed(chart.digs[y::count])))
        for y in reversed(range(count))
    )
    head = tag(
        "tr",
        tag("th", tag("small", "Width →"), tag("small", "Ceiling ↓"), scope="col"),
        (heading(span, "narrow", "col") for span in reversed(chart.widths)),
    )
    legend = (
        f"Each number is the edge in a passage from that size up to the next: + favours {home}, − favours {away}, "
        "★ is advised, and in (brackets) a resident needs a check or is shut out. By each length are the fits that "
        "begin there."
    )
    return joined(
        (
            tag("p", legend, class_="hint"),
            tag("div", tag("table", tag("thead", head), tag("tbody", rows)), class_="chart"),
        )
    )
