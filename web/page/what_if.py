"""Trying the passage under the finger at another size."""

from elbowroom.draw.markup import Content, tag
from elbowroom.model.lengths import Feet, say, say_short
from elbowroom.model.squares import Square
from elbowroom.plan.what_if import width_at, with_ceiling, with_width
from page.actions import action
from page.controls import disclosure, toggle
from page.state import Notice, State

_LENGTHS = {"width": (2, 3, 5, 10, 15, 20), "ceiling": (2, 3, 5, 8, 12, 20)}


@action
def try_size(state: State, argument: str, _: str) -> None:
    dimension, feet, square = argument.split()
    change = with_width if dimension == "width" else with_ceiling
    words = f"The {dimension} at {square} is now {say(Feet(feet))}."
    state.change(change(state.scene, Square.named(square), Feet(feet)), words)
    state.notice = Notice(f"{words} Undo puts it back.")


def what_if(state: State, square: Square) -> Content:
    grid = state.scene.grid
    if not (terrain := grid.terrain(square)):
        return None
    now = {"width": width_at(grid, square), "ceiling": terrain.ceiling}
    rows = (
        tag(
            "div",
            tag("span", dimension.capitalize()),
            [
                toggle(
                    say_short(Feet(feet)),
                    try_size,
                    f"{dimension} {feet} {square}",
                    now[dimension] == feet,
                    "",
                    aria_label=f"{dimension.capitalize()} {feet} ft",
                )
                for feet in lengths
            ],
            class_="sizes",
        )
        for dimension, lengths in _LENGTHS.items()
    )
    return disclosure("Try another size here", rows, key="what-if")
