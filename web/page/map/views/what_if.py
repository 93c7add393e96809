"""Trying the passage under the finger at another size."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.geometry.patches import stretches_of
from elbowroom.model.lengths import Feet, say, say_short
from elbowroom.model.squares import Square
from elbowroom.plan.what_if import width_at
from page.map.actions.resizing import apply_size, keep_size, try_size
from page.map.state.trial import Trial
from page.ruling.actions import Dimension
from page.shell import payload
from page.shell.page import Page
from page.ui.controls import button, disclosure, row, toggle

_LENGTHS_FT: dict[Dimension, tuple[int, ...]] = {"width": (2, 3, 5, 10, 15, 20), "ceiling": (2, 3, 5, 8, 12, 20)}


def what_if(page: Page, square: Square) -> Content:
    grid = page.scene.grid
    if page.for_players or not (terrain := grid.terrain(square)):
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


def trial_bar(page: Page) -> Content:
    """What the size on offer would change, and the buttons that take or leave it."""
    if not (offer := Trial.of(page).offer):
        return None
    resizing, adjective = offer.resizing, "wide" if offer.dimension == "width" else "high"
    words = [f"The passage is the {counted(resizing.passage.bit_count(), 'square')} marked on the map."]
    if resizing.dug:
        words.append(f"It digs out {counted(resizing.dug.bit_count(), 'square')} of rock.")
    if resizing.short:
        words.append(
            f"At {counted(resizing.short.bit_count(), 'square')} it cannot be so wide without breaking through."
        )
    return tag(
        "div",
        tag("p", tag("b", f"Make it {say(offer.length)} {adjective}? "), " ".join(words), class_="prompt"),
        row(button("Change it", apply_size.call(), "primary"), button("Leave it", keep_size.call())),
        id="trial",
    )


def trial_shading(page: Page) -> payload.Shading | None:
    if not (offer := Trial.of(page).offer):
        return None
    resizing = offer.resizing
    shades = (
        ("This passage", "resized", resizing.passage & ~resizing.short),
        ("Rock to dig out", "dug", resizing.dug),
        ("No room to widen", "never", resizing.short),
    )
    layers = [
        payload.Shade(
            words=words,
            style=style,
            runs=[n for y, start, stop, _ in stretches_of(resizing.window, mask) for n in (start, y, stop - start)],
        )
        for words, style, mask in shades
        if mask
    ]
    return {"layers": layers, "tags": [], "trails": []}
