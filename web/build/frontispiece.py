"""The first screen's picture: a move in the sample fight, with its verdict. Drawn here, it costs start-up nothing."""

import json

from elbowroom.draw.map_lettering import UNIT
from elbowroom.draw.map_picture import PIXELS_A_SQUARE, squares_in
from elbowroom.draw.map_tokens import INKS
from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.draw.pictures import PAPER, picture
from elbowroom.explain.routes import price_words
from elbowroom.explain.squares import ruling_at
from elbowroom.explain.verdict import sentence
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Square
from elbowroom.model.turn import Goal
from elbowroom.model.work import finished
from elbowroom.search.course import Course
from elbowroom.search.ranges import Range
from elbowroom.search.routes import Route

MOVER, GOAL = "Fighter", Square.named("J7")
_SHOWN = Box.around([Square.named("H1"), Square.named("R20")])
_LETTER_SIZE = 3.8
"""Large enough to be read in a column of 300 px."""
_ROUTE_INK = INKS["blue"]


def frontispiece() -> str:
    """The JSON of its `picture`, as SVG, and its `caption`, as HTML."""
    scene = sample_scene()
    mover = scene.creature(MOVER)
    route = Range(Course(scene, mover)).routes_to(Goal(GOAL, 0))[0]
    ruling = ruling_at(scene, mover, GOAL)
    assert ruling
    assert mover.at
    said = f"{price_words(route)}. {sentence(ruling, with_speed=False)}"
    caption = joined((tag("b", f"The {MOVER.lower()}’s move:"), " ", said))
    return json.dumps({"picture": _drawn(scene, route, mover.at), "caption": caption})


def _drawn(scene: Scene, route: Route, start: Square) -> Markup:
    squares = finished(squares_in(scene, _SHOWN, PIXELS_A_SQUARE, least_letter=_LETTER_SIZE))
    in_map_units = f"scale({PIXELS_A_SQUARE / UNIT:g}) translate({-_SHOWN.left * UNIT} {-_SHOWN.top * UNIT})"
    width, height = (side * PIXELS_A_SQUARE for side in _SHOWN.size)
    return picture(width, height, scene.title, squares, tag("g", _line_of(route, start), transform=in_map_units))


def _line_of(route: Route, first: Square) -> Content:
    """From the edge of the token to a ring on the goal."""
    squares = [first, *(goal.square for goal in route.path)]
    start, *rest = (((x + 0.5) * UNIT, (y + 0.5) * UNIT) for x, y in squares)
    edge = (start[0] + rest[0][0]) / 2, (start[1] + rest[0][1]) / 2
    line = "M" + "L".join(f"{x:g} {y:g}" for x, y in (edge, *rest))
    style = {"d": line, "fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
    return (
        tag("path", **style, stroke=PAPER, stroke_width=2.6),
        tag("path", **style, stroke=_ROUTE_INK, stroke_width=1.4),
        tag("circle", cx=rest[-1][0], cy=rest[-1][1], r=2.8, fill=PAPER, stroke=_ROUTE_INK, stroke_width=1.4),
    )
