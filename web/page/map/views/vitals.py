"""The figures that a game master looks for first: AC, the weapon in hand, speed, and what is left of the turn."""

from collections.abc import Iterable

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain import verdict
from elbowroom.rules.ruling import Ruling
from page.ui import verdicts
from page.ui.controls import element_id, icon

MOST_TILES = 3


def tiles(figures: Iterable[verdict.Figure], owner: str) -> Markup:
    """Side by side. Each opens its arithmetic under the whole row."""
    return tag("div", (_tile(figure, owner) for figure in figures), class_="vitals")


def _tile(figure: verdict.Figure, owner: str) -> Content:
    summary = tag(
        "summary",
        tag("span", figure.label),
        " ",
        tag("b", figure.value, class_="barred" if figure.barred else None),
        # Why it is barred is too long for a tile.
        not figure.barred and figure.remark and tag("small", figure.remark),
        verdicts.reading_badge(figure.reading),
    )
    return (
        tag("details", summary, id=element_id(f"{owner}/vital/{figure.label}"), name=owner, class_="vital"),
        tag("div", verdicts.arithmetic(figure), class_="unfolded"),
    )


def leading_figures(ruling: Ruling) -> list[verdict.Figure]:
    return verdict.vital_figures(ruling)[:MOST_TILES]


def other_figures(ruling: Ruling, *, with_check: bool = True) -> list[verdict.Figure]:
    leading = leading_figures(ruling)
    return [figure for figure in verdict.figures(ruling, with_check) if figure not in leading]


def left_line(words: str) -> Markup:
    return tag("p", icon("hourglass"), tag("span", words), class_="left")
