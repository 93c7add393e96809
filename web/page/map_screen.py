"""The Map screen."""

from elbowroom.draw.markup import Content
from page.board import pieces_picture as pieces
from page.map_panel import panel
from page.state import State
from page.toolbar import toolbar

__all__ = ["pieces", "regions"]


def regions(state: State) -> dict[str, Content]:
    return {"tools": toolbar(state), "panel": panel(state), "desk": None}
