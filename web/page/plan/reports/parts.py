"""Pieces that several of the reports share."""

from collections.abc import Iterable, Mapping
from itertools import chain, islice

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import counted
from elbowroom.geometry.window import Mask
from elbowroom.model.squares import Square
from elbowroom.model.work import Working
from elbowroom.plan.survey import Survey
from elbowroom.rules.book import Rule
from page.plan.actions import go_to
from page.plan.state import PlanState
from page.plan.state.roles import Casting, Role, casting_of
from page.shell import payload
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, disclosure

Shades = Mapping[str, tuple[str, Mask]]
"""Each shade's words, with its name in `web/src/board/shading.ts` and its squares."""


def cast(page: Page, role: Role) -> Casting:
    return casting_of(page, PlanState.of(page).chosen, role)


def shading(tags: Iterable[payload.Tag] = (), trails: Iterable[payload.Trail] = ()) -> payload.Shading:
    return {"layers": [], "tags": list(tags), "trails": list(trails)}


def shade_in_slices(survey: Survey, words: str, style: str, mask: Mask) -> Working[payload.Shade]:
    """One layer of a `shading`. A big map has tens of thousands of runs."""
    runs: list[int] = []
    found = survey.runs(mask)
    while some := list(islice(found, 1_000)):
        runs += chain.from_iterable(some)
        yield 1
    return payload.Shade(words=words, style=style, runs=runs)


def mark(at: Square | tuple[float, float], text: str, words: str, colour: payload.Colour = "ink") -> payload.Tag:
    """`words` are its line in the legend."""
    return {
        "at": (at[0] + 0.5, at[1] + 0.5) if isinstance(at, Square) else at,
        "text": text,
        "words": words,
        "colour": colour,
    }


def shade_at(survey: Survey, shades: Shades, square: Square) -> str:
    return next((f"{words}." for words, (_, mask) in shades.items() if survey.holds(mask, square)), "")


def census(shades: Shades) -> str:
    counts = ((words, mask.bit_count()) for words, (_, mask) in shades.items())
    return " ".join(f"{words}: {counted(count, 'square')}." for words, count in counts if count)


def places(title: str, entries: Iterable[tuple[Square, str, str]], none: str = "") -> Content:
    """Each entry is a square, a heading for it and its words."""
    items = [
        tag("li", button((tag("b", heading), tag("span", words)), go_to.call(at), "quiet"))
        for at, heading, words in entries
    ]
    return bool(items or none) and (
        tag("h3", title),
        tag("ul", items, class_="places") if items else tag("p", none, class_="hint"),
    )


def assumed(rule: Rule) -> Markup:
    summary = "What is assumed", verdicts.reading_badge(True)
    return disclosure(summary, tag("p", rule.statement, class_="hint"), key=f"assumed/{rule.name}")


def table(rows: Iterable[Iterable[str]], caption: str) -> Markup:
    head, *body = map(list, rows)
    content = (
        tag("thead", tag("tr", (tag("th", words, scope="col") if words else tag("td") for words in head))),
        tag(
            "tbody",
            (
                tag("tr", tag("th", first or "–", scope="row"), (tag("td", cell) for cell in rest))
                for first, *rest in body
            ),
        ),
    )
    return tag("div", tag("table", content), class_="table wrapping", role="group", aria_label=caption, tabindex=0)
