"""What is printed."""

from dataclasses import replace

from elbowroom.draw.cross_section import common_scale, cross_section
from elbowroom.draw.map_picture import bare_map, map_picture, tiles
from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.explain import verdict
from elbowroom.model.squares import Box, Square
from elbowroom.rules.ruling import Ruling
from page.ruling.state import RulingState
from page.ruling.state.questions import FIT, RulingQuestion
from page.sharing.state.shared import Shared
from page.shell.page import Page
from page.ui.words import rules_name

_PIXELS_AN_INCH = 96
_MOST_UNCROWDED = 4
_CHECK = "The bar should measure one inch. If not, divide the print scale by its length in inches, and print again."


def one_page(page: Page, shared: Shared) -> Markup:
    if not shared.rulings:
        return tag("div", shared.picture, class_="page whole")
    state, scale = RulingState.of(page), common_scale(shared.rulings)
    about = [shared.asked, rules_name(state.options(page.scene))]
    cards = (_card(state.question, ruling, scale) for ruling in shared.rulings)
    style = "rulings crowded" if len(shared.rulings) > _MOST_UNCROWDED else "rulings"
    return joined((tag("h2", ". ".join(about)), tag("div", cards, class_=style)))


def _card(question: RulingQuestion, ruling: Ruling, scale: float) -> Content:
    creature, words, figures = ruling.situation.creature, verdict.sentence(ruling), list(verdict.figures(ruling))
    if question.topic != FIT:
        lead, rest, others, _ = question.answer(ruling)
        words, figures = f"{lead} {rest}", list(others)
    lines = (
        tag("tr", tag("th", each.label, each.reading and " (Reading)"), tag("td", each.value), tag("td", each.remark))
        for each in figures
    )
    return tag(
        "div",
        tag("p", tag("b", creature.name), f" ({verdict.creature_words(creature)})"),
        tag("p", words, ruling.estimated and " This rests on an estimate."),
        question.topic == FIT and cross_section(ruling, scale),
        tag("table", lines),
    )


def tiled(shared: Shared) -> Markup:
    """The whole map and its legend, and then each tile under the names of its corners."""
    bare = replace(shared.scene, creatures=())
    pages = [
        tag(
            "div",
            _tile_heading(bare.title, box),
            bare_map(bare, box, _PIXELS_AN_INCH),
            class_="page",
        )
        for box in tiles(bare)
    ]
    return joined((tag("div", map_picture(shared.scene), class_="page whole"), pages))


def _tile_heading(title: str, box: Box) -> Markup:
    """The bar is in the same units as the squares, so whatever a browser or printer does to them, it does to it."""
    corners = f"{Square(box.left, box.top)} to {Square(box.right, box.bottom)}"
    mark = tag("path", d=f"M0 0h1v4H{_PIXELS_AN_INCH - 1}V0h1v12h-1V8H1v4H0z")
    bar = tag("svg", mark, width=_PIXELS_AN_INCH, height=12, class_="inch", role="img", aria_label="One inch")
    return tag("header", tag("p", tag("b", f"{title[:60]}: {corners}"), tag("br"), _CHECK), bar)
