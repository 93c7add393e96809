"""A map's sheets and its legend, as they are printed."""

from collections.abc import Sequence

from elbowroom.draw.map_picture import legend_notes, legend_symbols
from elbowroom.draw.map_sheets import MapSheet
from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.model.scene import Scene
from elbowroom.model.work import Working


def printed_sheets(sheets: Sequence[MapSheet]) -> Content:
    def caption(number: int, sheet: MapSheet) -> Content:
        return len(sheets) > 1 and tag("figcaption", f"Sheet {number} of {len(sheets)}: {sheet.corners}")

    return [tag("figure", caption(n, sheet), sheet.picture, class_="map-sheet") for n, sheet in enumerate(sheets, 1)]


def printed_legend(scene: Scene) -> Working[Markup]:
    """It is text, which wraps and runs on to another page, so nothing in it is cut short."""
    entries = []
    for swatch, words in legend_symbols(scene):
        symbol = tag("svg", swatch, viewBox="-1 -1 12 12", text_anchor="middle", aria_hidden="true")
        entries.append(tag("li", symbol, tag("span", words)))
        yield 1
    return tag("div", tag("ul", entries), (tag("p", note) for note in legend_notes(scene)), class_="map-legend")
