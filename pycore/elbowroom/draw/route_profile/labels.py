"""The writing on the picture, set out so that none of it overlaps or is clipped."""

from typing import NamedTuple

from elbowroom.draw.markup import Content, tag
from elbowroom.draw.route_profile.frame import WIDTH, Viewport
from elbowroom.draw.route_profile.stretches import Section, Sounding, Words
from elbowroom.draw.route_profile.way import Carriage
from elbowroom.draw.section_parts import INK, text
from elbowroom.model.lengths import INCH, say

FONT_SIZE = 12
_LETTER, _BOLD_LETTER, _CAPITAL = 5.8, 7.4, 8.5
"""Ample mean widths, since text cannot be measured here."""
_GAP, _LINE, _LEADER = 6, 13, 10


class Caption(NamedTuple):
    """The words for a stretch, and the left and right of that stretch in the picture."""

    going: Carriage
    words: Words
    left: float
    right: float

    @property
    def width(self) -> float:
        return max(_BOLD_LETTER * len(self.words.verb), _LETTER * len(self.words.detail)) + _GAP

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


def labels_for(stretches: list[Section], words: list[Words], frame: Viewport) -> list[Caption]:
    """As many as fit in a row. Walking has none, and repeats are the first to go."""
    labels = [
        Caption(stretch.going, said, *frame.span(stretch.columns))
        for stretch, said in zip(stretches, words, strict=True)
        if stretch.going is not Carriage.WALK
    ]
    labels = _sharing_squares(labels)
    verbs = [label.words.verb for label in labels]
    by_worth = sorted(range(len(labels)), key=lambda n: (verbs[n] in verbs[:n], labels[n].going.value))
    kept, room = [], float(WIDTH)
    for index in by_worth:
        if labels[index].width <= room:
            kept.append(index)
            room -= labels[index].width
    return [labels[index] for index in sorted(kept)]


def _sharing_squares(labels: list[Caption]) -> list[Caption]:
    """Two stretches over one square, such as down a pit and up again, take half of it each."""
    shared = labels[:1]
    for label in labels[1:]:
        between = (label.left + shared[-1].right) / 2
        if label.left < shared[-1].right:
            between = max(between, (shared[-1].left + shared[-1].right) / 2)
            shared[-1] = shared[-1]._replace(right=between)
            shared.append(label._replace(left=between))
        else:
            shared.append(label)
    return shared


def height_of(labels: list[Caption]) -> int:
    if not labels:
        return 0
    lines = 2 if any(label.words.detail for label in labels) else 1
    return _LEADER + lines * _LINE + 2


def captions(labels: list[Caption], top: float) -> Content:
    """Each under a bracket that spans its stretch."""
    brackets, lines = "", []
    for label, x in zip(labels, _spread(labels), strict=True):
        inset = min(1.5, (label.right - label.left) / 4)
        left, right = label.left + inset, label.right - inset
        brackets += f"M{left:.1f} {top + 2}v3H{right:.1f}v-3"
        brackets += f"M{max(left, min(x, right)):.1f} {top + 5}L{x:.1f} {top + _LEADER}"
        lines.append(text(label.words.verb, x, top + _LEADER + _LINE - 2, font_weight=600))
        if label.words.detail:
            lines.append(text(label.words.detail, x, top + _LEADER + 2 * _LINE - 2, opacity=0.75))
    return brackets and tag("path", d=brackets, fill="none", stroke=INK, stroke_width=0.8, opacity=0.6), lines


def _spread(labels: list[Caption]) -> list[float]:
    """The middle of each, as near its stretch as its neighbours and the picture's sides allow."""
    middles, edge = [], 0.0
    for label in labels:
        middles.append(max(label.middle, edge + label.width / 2))
        edge = middles[-1] + label.width / 2
    edge = WIDTH
    for index in reversed(range(len(labels))):
        middles[index] = min(middles[index], edge - labels[index].width / 2)
        edge = middles[index] - labels[index].width / 2
    return middles


def footnotes(first: str, last: str, depths: list[Sounding], frame: Viewport) -> Content:
    """In the rock along the bottom: the squares at the two ends, and between them how deep each pit is."""
    y = frame.bottom - 3.5
    notes = [text(first, 4, y, "start", font_weight=700), text(last, WIDTH - 4, y, "end", font_weight=700)]
    edge, end = 4 + _CAPITAL * len(first), WIDTH - 4 - _CAPITAL * len(last)
    for depth in depths:
        words, (left, right) = f"{say(depth.inches * INCH)} deep", frame.span(depth.columns)
        half = (_LETTER * len(words) + _GAP) / 2
        x = min(max((left + right) / 2, edge + half), end - half)
        if x - half >= edge - 0.01 and left - half < x < right + half:
            notes.append(text(words, x, y))
            edge = x + half
    return notes
