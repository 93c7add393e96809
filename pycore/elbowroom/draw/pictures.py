"""SVG that stands alone, as a file or in an image: no stylesheet, script or outside font."""

import re
from collections.abc import Sequence
from math import sqrt
from textwrap import wrap
from unicodedata import east_asian_width

from elbowroom.draw.cross_section import HEIGHT, WIDTH, common_scale, cross_section
from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.answers import Answer
from elbowroom.explain.verdict import sentence
from elbowroom.rules.ruling import Ruling

INK, PAPER = "#2b2620", "#fff"
_MARGIN, _LINE = 12, 17
_ANSWER_WIDTH, _ANSWER_LETTERS = 600, 72


def picture(width: float, height: float, title: str, *content: Content) -> Markup:
    svg = tag(
        "svg",
        tag("title", title),
        tag("rect", width=width, height=height, fill=PAPER),
        content,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
        role="img",
        font_family="sans-serif",
    )
    # XML allows no control characters, and many programs that draw SVG know nothing of CSS variables.
    plain = re.sub(r'"var\(--[\w-]+, (#\w+)\)"', r'"\1"', svg)
    return Markup(re.sub("[\x00-\x08\x0b-\x1f\ufffe\uffff]", "", plain))


def shrunk(svg: Markup, most_pixels: int) -> Markup:
    """A `picture` that asks to be shown with no more pixels than that."""

    def smaller(found: re.Match[str]) -> str:
        width, height = float(found[1]), float(found[2])
        scale = min(1, sqrt(most_pixels / width / height))
        return f' width="{int(width * scale)}" height="{int(height * scale)}"'

    return Markup(re.sub(r' width="([\d.]+)" height="([\d.]+)"', smaller, svg, count=1))


def text_width(words: str, size: float) -> float:
    """A generous guess, for bold sans-serif: the font is the reader's."""
    return size * sum(map(_letter_width, words))


def _letter_width(letter: str) -> float:
    if letter in "MWmw@%" or east_asian_width(letter) in "WF":
        return 1.1
    if letter in " ijlI.,'′":
        return 0.38
    return 0.82 if letter.isupper() else 0.7


def shortened(words: str, most: int) -> str:
    """Cut after a whole word, unless the first is too long by itself."""
    return words if len(words) <= most else f"{words[:most].rsplit(' ', 1)[0]}…"


def ruling_picture(rulings: Sequence[Ruling]) -> Markup:
    """Each creature's cross-section under its name and verdict, two abreast."""
    scale, verdicts = common_scale(rulings), [wrap(sentence(ruling), 56) for ruling in rulings]
    top = 30 + _LINE * max(map(len, verdicts))
    across, down = WIDTH + _MARGIN, top + HEIGHT + _MARGIN
    cards = (
        tag(
            "g",
            tag("text", shortened(ruling.situation.creature.name, 40), y=18, font_size=17, font_weight=700),
            [tag("text", line, y=20 + _LINE * number, font_size=13) for number, line in enumerate(lines, 1)],
            tag("svg", cross_section(ruling, scale), y=top, width=WIDTH, height=HEIGHT),
            transform=f"translate({_MARGIN + index % 2 * across} {_MARGIN + index // 2 * down})",
            fill=INK,
        )
        for index, (ruling, lines) in enumerate(zip(rulings, verdicts, strict=True))
    )
    title = " ".join(f"{ruling.situation.creature.name}. {sentence(ruling)}" for ruling in rulings)
    return picture(_MARGIN + min(len(rulings), 2) * across, _MARGIN + (len(rulings) + 1) // 2 * down, title, cards)


def answer_picture(rulings: Sequence[Ruling], answers: Sequence[Answer], asked: str) -> Markup:
    """A question other than the fit, and under it each creature's name, verdict and figures."""
    names = [ruling.situation.creature.name for ruling in rulings]
    lines: list[Markup] = []
    down = _MARGIN

    def write(words: str, size: int = 13, weight: int = 400) -> None:
        nonlocal down
        for line in wrap(words, _ANSWER_LETTERS):
            down += size + 5
            lines.append(tag("text", line, x=_MARGIN, y=down, font_size=size, font_weight=weight, fill=INK))

    write(asked)
    for name, answer in zip(names, answers, strict=True):
        down += _MARGIN
        write(name[:40], size=17, weight=700)
        write(answer.sentence, weight=700)
        for figure in answer.figures:
            write(f"{figure.label}: {figure.value_with_notes()}")
    title = " ".join(f"{name}. {answer.sentence}" for name, answer in zip(names, answers, strict=True))
    return picture(_ANSWER_WIDTH, down + 2 * _MARGIN, title, lines)
