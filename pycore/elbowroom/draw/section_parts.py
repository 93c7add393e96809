"""What pictures of a passage in section share: colours, hatched rock, a figure and text."""

from elbowroom.draw.figures import Stroke
from elbowroom.draw.markup import Content, Markup, tag

INK, PAPER, STONE = "var(--ink, #2b2620)", "var(--floor, #fffdf7)", "var(--stone, #cfc5b0)"
BODY, STUCK, WATER = "var(--figure, #28577a)", "var(--bad, #a3301f)", "var(--water, #4c9fd0)"


def rock(left: float, right: float, bottom: float) -> Content:
    """Hatched, from the top of the picture down."""
    return (
        tag("rect", x=left, y=0, width=right - left, height=bottom, fill=STONE),
        tag("path", d=_hatching(left, right, bottom), stroke=INK, stroke_width=0.6, opacity=0.22),
    )


def _hatching(left: float, right: float, bottom: float) -> str:
    lines = []
    for x in range(int(left - bottom), int(right), 9):
        start, stop = max(x, left), min(x + bottom, right)
        lines.append(f"M{start:g} {bottom - (start - x):g}L{stop:g} {bottom - (stop - x):g}")
    return "".join(lines)


def figure(strokes: list[Stroke], middle: float, floor: float, height: float, colour: str) -> Markup:
    """`height` is that of the creature standing upright, in picture units."""
    xs = [x for stroke in strokes for x, _ in stroke.points]
    left = middle - (min(xs) + max(xs)) / 2 * height
    lines = (
        tag(
            "polyline",
            points=" ".join(f"{left + x * height:.2f},{floor - y * height:.2f}" for x, y in stroke.points),
            stroke_width=stroke.thickness * height,
        )
        for stroke in strokes
    )
    return tag("g", lines, fill="none", stroke=colour, class_="figure")


def text(words: str, x: float, y: float, text_anchor: str = "middle", **style: float) -> Markup:
    return tag("text", words, x=float(x), y=float(y), fill=INK, text_anchor=text_anchor, **style)
