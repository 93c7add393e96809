"""What is printed."""

from dataclasses import replace

from elbowroom.draw.cross_section import common_scale, cross_section
from elbowroom.draw.map_picture import bare_map, tiles
from elbowroom.draw.map_sheets import corners_of, map_sheets
from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.draw.pictures import shortened
from elbowroom.explain import verdict
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box
from elbowroom.model.work import Working, as_part
from elbowroom.rules.ruling import Ruling
from page.ruling.state import RulingState
from page.ruling.state.questions import FIT, RulingQuestion
from page.sharing.state.shared import Shared
from page.shell.page import Page
from page.ui.printed_map import printed_legend, printed_sheets
from page.ui.words import rules_name

_PIXELS_AN_INCH = 96
_CHECK = "The bar should measure one inch. If not, divide the print scale by its length in inches, and print again."


def laid_out(page: Page, shared: Shared) -> Working[Markup]:
    """A ruling or a map, on as many pages as it takes."""
    if shared.rulings:
        return _rulings(page, shared)
    return (yield from _map(shared.scene))


def _map(scene: Scene) -> Working[Markup]:
    sheets = yield from map_sheets(scene)
    legend = yield from printed_legend(scene)
    return tag("div", tag("h2", scene.title), printed_sheets(sheets), legend, class_="page whole")


def _rulings(page: Page, shared: Shared) -> Markup:
    state, scale = RulingState.of(page), common_scale(shared.rulings)
    about = [shared.asked, f"Rule set: {rules_name(state.options(page.scene))}"]
    cards = (_card(state.question, ruling, scale) for ruling in shared.rulings)
    return joined((tag("h2", ". ".join(about)), tag("div", cards, class_="rulings")))


def _card(question: RulingQuestion, ruling: Ruling, scale: float) -> Content:
    creature, words, figures = ruling.situation.creature, verdict.sentence(ruling), list(verdict.figures(ruling))
    if question.topic != FIT:
        lead, rest, others, _ = question.answer(ruling)
        words, figures = f"{lead} {rest}", list(others)
    lines = (
        tag(
            "tr",
            tag("th", each.label, each.reading and f" ({verdict.JUDGEMENT_CALL})"),
            tag("td", each.value),
            tag("td", each.remark),
        )
        for each in figures
    )
    return tag(
        "div",
        tag("p", tag("b", creature.name), f" ({verdict.creature_words(creature)})"),
        tag("p", words, ruling.estimated and " This rests on an estimate."),
        question.topic == FIT and cross_section(ruling, scale),
        tag("table", lines),
    )


def tiled(shared: Shared) -> Working[Markup]:
    """The whole map and its legend, and then each tile under the names of its corners."""
    bare = replace(shared.scene, creatures=())
    boxes, pages = tiles(bare), []
    for index, box in enumerate(boxes):
        squares = yield from as_part(bare_map(bare, box, _PIXELS_AN_INCH), index, len(boxes) + 1)
        pages.append(tag("div", _tile_heading(bare.title, box), squares, class_="page"))
    whole = yield from as_part(_map(shared.scene), len(boxes), len(boxes) + 1)
    return joined((whole, pages))


def _tile_heading(title: str, box: Box) -> Markup:
    """The bar is in the same units as the squares, so whatever a browser or printer does to them, it does to it."""
    mark = tag("path", d=f"M0 0h1v4H{_PIXELS_AN_INCH - 1}V0h1v12h-1V8H1v4H0z")
    bar = tag("svg", mark, width=_PIXELS_AN_INCH, height=12, class_="inch", role="img", aria_label="One inch")
    return tag("header", tag("p", tag("b", f"{shortened(title, 60)}: {corners_of(box)}"), tag("br"), _CHECK), bar)
