"""Small cross-sections of one passage, each with a creature in it, all to one scale."""

from collections.abc import Sequence

from elbowroom.draw.figures import Build, front_view
from elbowroom.draw.markup import Markup, tag
from elbowroom.draw.section_parts import BODY, INK, PAPER, STUCK, figure, rock
from elbowroom.model.lengths import Feet
from elbowroom.rules.body import body_of
from elbowroom.rules.fit import Fit
from elbowroom.rules.situation import Situation

_SIDE, _ROCK = 90, 7


def lineup(situations: Sequence[Situation], width: Feet, ceiling: Feet) -> list[Markup]:
    """End on. One that cannot get in stands before the opening, and may be too big for its picture."""
    tallest = max(body_of(each.creature).height for each in situations)
    in_view = max(width, ceiling, min(tallest, 2 * ceiling))
    scale = (_SIDE - 2 * _ROCK) / float(in_view)
    return [_end_on(each, float(width) * scale, float(ceiling) * scale, scale) for each in situations]


def _end_on(situation: Situation, across: float, up: float, scale: float) -> Markup:
    body, stuck, floor = body_of(situation.creature), situation.fit is Fit.IMPASSABLE, _SIDE - _ROCK
    height, shoulders = float(body.height) * scale, float(body.shoulders) * scale
    build = Build(
        situation.creature.sheet.shape,
        head=float(body.head / body.height),
        breadth=(shoulders if stuck else min(shoulders, across)) / height,
        headroom=1 if stuck else min(1, up / height),
        prone=situation.prone and not stuck,
    )
    return tag(
        "svg",
        rock(0, _SIDE, _SIDE),
        tag("rect", x=(_SIDE - across) / 2, y=floor - up, width=across, height=up, fill=PAPER, stroke=INK),
        figure(front_view(build), _SIDE / 2, floor, height, STUCK if stuck else BODY),
        viewBox=f"0 0 {_SIDE} {_SIDE}",
        aria_hidden="true",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
