"""A passage and the creature in it, to scale: end on, and from the side."""

from collections.abc import Sequence
from typing import NamedTuple

from elbowroom.draw.figures import Build, front_view, side_view
from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.draw.section_parts import BODY, INK, PAPER, STUCK, figure, rock, text
from elbowroom.explain.verdict import passage_words
from elbowroom.model.lengths import Feet, say_short
from elbowroom.model.sizes import Shape
from elbowroom.rules.fit import Fit
from elbowroom.rules.ruling import Ruling

WIDTH, HEIGHT, _FLOOR, _TOP = 400, 196, 160, 20
_ROCK = 12
_LENGTHS = {Shape.TALL: 1.15, Shape.LONG: 1.9}
_MOST_SHRINKING = 4
"""Beside a far bigger creature, a small one keeps a scale of its own, or it would be a speck."""
_IN_VIEW = 2
"""A wall or ceiling more than this many times the creature's need is left out, or it would be a speck."""


class _Panel(NamedTuple):
    """One of the picture's two views. Its sides are in picture units."""

    left: float
    right: float
    caption: str

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


_END_ON, _SIDE_ON = _Panel(0, 176, "end on"), _Panel(190, WIDTH, "from the side")


def common_scale(rulings: Sequence[Ruling]) -> float:
    """Picture units to the foot, such that each of these fits its picture."""
    passage = rulings[0].passage
    tallest = max(ruling.body.height for ruling in rulings)
    widest = max(max(ruling.body.space, ruling.body.shoulders) for ruling in rulings)
    longest = max(float(each.body.height) * _LENGTHS[each.situation.creature.sheet.shape] for each in rulings)

    def in_view(length: Feet | None, need: Feet) -> float:
        return float(max(length, need) if length is not None and length <= _IN_VIEW * need else need)

    return min(
        (_FLOOR - _TOP) / in_view(passage.ceiling, tallest),
        (_END_ON.right - _END_ON.left - 2 * _ROCK) / in_view(passage.width, widest),
        (_SIDE_ON.right - _SIDE_ON.left - 44) / longest,
    )


def cross_section(ruling: Ruling, scale: float | None = None) -> Markup:
    own = common_scale([ruling])
    scale = scale if scale and scale * _MOST_SHRINKING >= own else own
    passage, body = ruling.passage, ruling.body
    height = float(body.height) * scale
    roof = _FLOOR - float(passage.ceiling) * scale if passage.ceiling is not None else 0
    roof = roof if roof >= _TOP - 1 else 0
    half = float(passage.width) * scale / 2 if passage.width is not None else WIDTH
    stuck = ruling.fit is Fit.IMPASSABLE
    build = Build(
        ruling.situation.creature.sheet.shape,
        head=float(body.head / body.height),
        breadth=min(float(body.shoulders) * scale, WIDTH if stuck else 2 * half) / height,
        headroom=1 if stuck or not roof else min(1, (_FLOOR - roof) / height),
        prone=ruling.prone and not stuck,
    )
    colour = STUCK if stuck else BODY
    posture = "unable to enter" if stuck else _posture_words(build)
    about = "≈" if body.height_estimated else ""
    return tag(
        "svg",
        _passage(_END_ON, roof, half),
        _passage(_SIDE_ON, roof, WIDTH),
        figure(front_view(build), _END_ON.middle, _FLOOR, height, colour),
        figure(side_view(build), _SIDE_ON.middle + 14, _FLOOR, height, colour),
        _level(_FLOOR - height, f"{about}{say_short(body.height)} tall") if build.headroom < 1 or build.prone else None,
        _ceiling_mark(passage.ceiling, roof),
        _width_mark(passage.width, half),
        text(f"{_SIDE_ON.caption}, {posture}", _SIDE_ON.middle, HEIGHT - 6, opacity=0.75),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=f"{ruling.situation.creature.name}, {posture}: {passage_words(passage)}",
        font_size=13,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _posture_words(build: Build) -> str:
    if build.prone:
        return "crawling"
    return "stooping" if build.headroom < 1 else "standing"


def _passage(panel: _Panel, roof: float, half: float) -> Content:
    walled = half < (panel.right - panel.left) / 2 - 2
    left, right = (panel.middle - half, panel.middle + half) if walled else (panel.left, panel.right)
    bottom = _FLOOR + _ROCK
    outline = f"M{left:.1f} {_FLOOR}H{right:.1f}"
    if walled:
        outline += f"V{roof:.1f}M{left:.1f} {_FLOOR}V{roof:.1f}"
    if roof:
        outline += f"M{left:.1f} {roof:.1f}H{right:.1f}"
    return (
        rock(panel.left, panel.right, bottom),
        tag("rect", x=left, y=float(roof), width=right - left, height=float(_FLOOR - roof), fill=PAPER),
        tag("path", d=outline, fill="none", stroke=INK, stroke_width=1.8, stroke_linecap="butt"),
    )


def _level(y: float, label: str) -> Content:
    """How high it would stand."""
    line = f"M{_SIDE_ON.middle - 30:g} {y:.1f}H{_SIDE_ON.right - 6}"
    return (
        tag("path", d=line, stroke=BODY, stroke_width=1.4, stroke_dasharray="2 5"),
        text(label, _SIDE_ON.right - 6, y - 5, text_anchor="end"),
    )


def _ceiling_mark(ceiling: Feet | None, roof: float) -> Content:
    x = _SIDE_ON.left + 10
    if ceiling is None or not roof:
        words = "no ceiling" if ceiling is None else f"ceiling {say_short(ceiling)}, out of view"
        return text(words, x, 14, text_anchor="start", opacity=0.75)
    y = (roof + _FLOOR) / 2 + 4 if _FLOOR - roof > 40 else roof - 6
    return (
        tag("path", d=f"M{x} {roof:.1f}V{_FLOOR}m-4 -2h8M{x - 4} {roof + 2:.1f}h8", stroke=INK),
        text(say_short(ceiling), x + 5, y, text_anchor="start", font_weight=700),
    )


def _width_mark(width: Feet | None, half: float) -> Content:
    words = "no walls" if width is None else f"{say_short(width)} wide"
    middle, y = _END_ON.middle, _FLOOR + _ROCK / 2
    line = f"M{middle - half:.1f} {y - 3}v6v-3H{middle + half:.1f}v3v-6"
    return (
        half < middle and tag("path", d=line, fill="none", stroke=INK),
        text(f"{_END_ON.caption}, {words}", middle, HEIGHT - 6, opacity=0.75),
    )
