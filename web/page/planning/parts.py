"""Pieces that several of the views share."""

from collections.abc import Iterable, Mapping
from itertools import chain

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import counted
from elbowroom.geometry.window import Mask
from elbowroom.model.squares import Square
from elbowroom.plan.survey import Survey
from elbowroom.rules.book import Rule
from page import verdicts
from page.actions import action
from page.controls import button, disclosure
from page.remade import Json
from page.state import State

Shades = Mapping[str, tuple[str, Mask]]
"""Each shade's words, with its name in `web/src/board/shading.ts` and its squares."""


@action
def go_to(state: State, square: str, _: str) -> None:
    state.planner.target = Square.named(square)


def shading(survey: Survey, shades: Shades, tags: Iterable[Json] = (), trails: Iterable[Json] = ()) -> Json:
    layers = [
        {"words": words, "style": style, "runs": list(chain.from_iterable(survey.runs(mask)))}
        for words, (style, mask) in shades.items()
    ]
    return {"layers": layers, "tags": list(tags), "trails": list(trails)}


def mark(at: Square | tuple[float, float], text: str, words: str, colour: str = "ink") -> Json:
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
        tag("li", button((tag("b", heading), tag("span", words)), go_to, str(at), "quiet"))
        for at, heading, words in entries
    ]
    return bool(items or none) and (
        tag("h3", title),
        tag("ul", items, class_="places") if items else tag("p", none, class_="hint"),
    )


def assumed(rule: Rule) -> Markup:
    summary = "What is assumed", verdicts.badges(["Reading"])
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
