"""Tokens on a printed map, as the board draws them. In black and white, their shapes and marks tell them apart."""

from collections.abc import Iterator, Sequence

from elbowroom.draw.map_lettering import SMALL, UNIT
from elbowroom.draw.markup import Content, tag
from elbowroom.draw.pictures import INK, PAPER, text_width
from elbowroom.draw.silhouettes import SIDE
from elbowroom.draw.tokens import Side, TokenFace, TokenLayout, drawn_silhouette, layouts_of
from elbowroom.model.colours import Colour
from elbowroom.model.squares import Box, Square

INKS: dict[str, str] = {
    "foes": "#9c2f22",
    "other": "#6a4a8c",
    "party": "#28577a",
    Colour.BLUE: "#1f5fae",
    Colour.GREEN: "#3c7a1e",
    Colour.PURPLE: "#7436b0",
    Colour.GOLD: "#8f6c00",
    Colour.TEAL: "#00787d",
    Colour.PINK: "#c22d85",
    Colour.BLACK: "#33363d",
    Colour.ORANGE: "#c4530a",
}
"""Those of the light stylesheet."""


def token(face: TokenFace, body: Sequence[Square], layout: TokenLayout, least_letter: float = SMALL) -> Content:
    x, y = (along * UNIT for along in layout.heart)
    to_x, to_y = x + layout.shift[0] * UNIT, y + layout.shift[1] * UNIT
    placed = f"translate({to_x:g} {to_y:g}) scale({layout.size:g})"
    across, letter = layout.room * UNIT * layout.size, max(least_letter, min(layout.room * 2.6, 5))
    outline = "".join(_rounded(box, face.side) for box in _blocks(body))
    shape = tag("path", d=outline, fill=INKS[face.colour], transform=f"{placed} translate({-x:g} {-y:g})")
    # At the smallest scales the mark is as big as the token, which has no room for more.
    if least_letter > 0.6 * layout.room * UNIT:
        return shape, tag(
            "text", face.mark, x=to_x, y=to_y + letter * 0.35, font_size=letter, font_weight=700, fill=PAPER
        )
    scale = layout.room * UNIT * (0.68 if face.side == "party" else 0.78) / SIDE
    figure = f"{placed} scale({scale:.3f}) translate({-SIDE * 0.53:g} {-SIDE * 0.56:g})"
    width, right, bottom = text_width(face.mark, letter) + 0.8, to_x + across / 2 + 1, to_y + across / 2 + 1
    plate = {"x": right - width, "y": bottom - letter, "width": width, "height": letter, "rx": letter / 2.5}
    return (
        shape,
        tag("g", drawn_silhouette(face.silhouette, PAPER), transform=figure),
        tag("rect", **plate, fill=PAPER, stroke=INKS[face.colour], stroke_width=0.25),
        tag(
            "text",
            face.mark,
            x=right - width / 2,
            y=bottom - letter * 0.15,
            font_size=letter,
            font_weight=700,
            fill=INK,
        ),
    )


def token_swatch(face: TokenFace) -> Content:
    body = [Square(0, 0)]
    return token(face, body, layouts_of({0: body})[0], least_letter=4.6)


def _blocks(body: Sequence[Square]) -> Iterator[Box]:
    """Overlapping rectangles that make up a body."""
    whole, squares = Box.around(body), set(body)
    if len(whole.squares()) == len(body):
        yield whole
        return
    for x, y in body:
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1)):
            if squares.issuperset((block := Box(x, y, x + dx, y + dy)).squares()):
                yield block


def _rounded(box: Box, side: Side) -> str:
    width, height = (length * UNIT - 2 for length in box.size)
    half = min(width, height) / 2
    top, bottom = {"party": (half, half), "foes": (0.8, 0.8), "other": (0.4, half)}[side]
    upper, lower, wall = f"a{top:g} {top:g} 0 0 1", f"a{bottom:g} {bottom:g} 0 0 1", height - top - bottom
    return (
        f"M{box.left * UNIT + 1 + top:g} {box.top * UNIT + 1}h{width - 2 * top:g}{upper} {top:g} {top:g}v{wall:g}"
        f"{lower} {-bottom:g} {bottom:g}h{2 * bottom - width:g}{lower} {-bottom:g} {-bottom:g}v{-wall:g}"
        f"{upper} {top:g} {-top:g}z"
    )
