"""The figures that a game master looks for first: AC, the weapon in hand, speed, and what is left of the turn."""

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain import verdict
from elbowroom.rules.ruling import Ruling
from page.ui import verdicts
from page.ui.controls import disclosure, icon

_MOST_TILES = 3


def tiles(ruling: Ruling) -> Markup:
    """Side by side. Each opens its arithmetic under the whole row."""
    return tag("div", map(_tile, _leading(ruling)), class_="vitals")


def _leading(ruling: Ruling) -> list[verdict.Figure]:
    return verdict.vital_figures(ruling)[:_MOST_TILES]


def _tile(figure: verdict.Figure) -> Content:
    face = tag("span", figure.label), " ", tag("b", figure.value, class_="barred" if figure.barred else None)
    # The verdict above has said why a figure is barred, and that Dexterity is lost.
    is_news = figure.remark and not figure.barred and not figure.label.startswith("AC")
    remark = is_news and tag("small", figure.remark)
    return (
        disclosure((face, remark, verdicts.reading_badge(figure.reading)), key=f"map/{figure.label}", style="vital"),
        tag("div", verdicts.arithmetic(figure), class_="unfolded"),
    )


def other_figures(ruling: Ruling, *, with_check: bool = True) -> list[verdict.Figure]:
    leading = _leading(ruling)
    return [figure for figure in verdict.figures(ruling, with_check) if figure not in leading]


def left_line(words: str) -> Markup:
    return tag("p", icon("hourglass"), tag("span", words), class_="left")
