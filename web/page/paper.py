"""What is printed."""

from dataclasses import replace

from elbowroom.draw.cross_section import common_scale, cross_section
from elbowroom.draw.map_picture import bare_map, map_picture, tiles
from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.explain import verdict
from elbowroom.model.squares import Box, Square
from elbowroom.rules.ruling import Ruling
from page.question_forms import TOPICS, answer, asked
from page.rules_screen import rules_name
from page.sharing import Shared
from page.state import State

_PIXELS_AN_INCH = 96
_CHECK = "The bar should measure one inch. If not, divide the print scale by its length in inches, and print again."


def one_page(state: State, shared: Shared) -> Markup:
    if not shared.rulings:
        return tag("div", shared.picture, class_="page whole")
    scale, given = common_scale(shared.rulings), [f"{key}: {value}" for key, value in asked(state).items()]
    about = [verdict.capitalized(verdict.passage_words(state.passage)), *given, rules_name(state.scene.options)]
    cards = (_card(state, ruling, scale) for ruling in shared.rulings)
    crowded = len(shared.rulings) > 4
    return joined((tag("h2", ". ".join(about)), tag("div", cards, class_="rulings" + " crowded" * crowded)))


def _card(state: State, ruling: Ruling, scale: float) -> Content:
    creature, words, figures = ruling.situation.creature, verdict.sentence(ruling), list(verdict.figures(ruling))
    if state.topic in TOPICS:
        lead, rest, others, _ = answer(state, ruling)
        words, figures = f"{lead} {rest}", list(others)
    lines = (
        tag("tr", tag("th", each.label, " (Reading)" * each.reading), tag("td", each.value), tag("td", each.remark))
        for each in figures
    )
    return tag(
        "div",
        tag("p", tag("b", creature.name), f" ({verdict.creature_words(creature)})"),
        tag("p", words, " This rests on an estimate." * ruling.estimated),
        state.topic not in TOPICS and cross_section(ruling, scale),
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
