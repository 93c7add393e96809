"""Trying the passage under the finger at another size."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.model.lengths import Feet, say_short
from elbowroom.model.squares import Square
from elbowroom.plan.what_if import width_at
from page.map.actions.scene import try_size
from page.ruling.actions import Dimension
from page.shell.page import Page
from page.ui.controls import disclosure, toggle

_LENGTHS_FT: dict[Dimension, tuple[int, ...]] = {"width": (2, 3, 5, 10, 15, 20), "ceiling": (2, 3, 5, 8, 12, 20)}


def what_if(page: Page, square: Square) -> Content:
    grid = page.scene.grid
    if not (terrain := grid.terrain(square)):
        return None
    rows = _sizes(square, "width", width_at(grid, square)), _sizes(square, "ceiling", terrain.ceiling)
    return disclosure("Try another size here", rows, key="what-if")


def _sizes(square: Square, dimension: Dimension, present: Feet | float | None) -> Content:
    name, does = capitalized(dimension), try_size.awaiting(square, dimension)
    buttons = (
        toggle(say_short(length), does.call(length), length == present, "", aria_label=f"{name} {length} ft")
        for length in map(Feet, _LENGTHS_FT[dimension])
    )
    return tag("div", tag("span", name), buttons, class_="sizes")
