"""Doors, gaps and narrow squares, among the pieces that are left."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from elbowroom.formats.maps.tracing.detours import carries_width, has_bypass
from elbowroom.formats.maps.tracing.dissection import Dissection, Stage, each
from elbowroom.formats.maps.tracing.doorways import Link, edge_of, edges_along, edges_due
from elbowroom.formats.maps.tracing.free_space import WIDE
from elbowroom.formats.maps.tracing.gauge import SLACK
from elbowroom.formats.maps.tracing.lines import on_grid
from elbowroom.formats.maps.tracing.masks import STEPS
from elbowroom.formats.maps.tracing.pieces import Piece, ordered
from elbowroom.formats.maps.wall_plan import Portal, length_of
from elbowroom.model.grid import Door
from elbowroom.model.squares import Edge

_ORDINARY_DOOR = 14
"""3.5 ft."""
_DOUBLE_DOOR = 35
_JAMBS = 3
"""How far a door's length may differ from the width of its doorway."""


class Openings:
    """The stage that hangs the doors and finds the narrow places.

    `cut` holds the links that doors stand on, and `widths` the pieces to mark.
    """

    def __init__(self, dissection: Dissection) -> None:
        self._dissection, self._gauge = dissection, dissection.gauge
        self.cut: dict[Link, Portal] = {}
        self.widths: dict[Piece, int] = {}
        self._gaps: list[Link] = []
        self._crossings: Counter[Portal] = Counter()

    def hang_doors(self) -> Stage:
        doorways = self._dissection.doorways
        pieces = [piece for cell in doorways.lines.touched for piece in self._dissection.pieces.get(cell, ())]
        yield from each(pieces, lambda piece: self.cut.update(doorways.cuts(piece)))
        self._crossings.update(self.cut.values())

    def measure(self) -> Stage:
        return each(
            [piece for piece in self._dissection.kept() if piece.cell in self._dissection.walls.rough], self._measure
        )

    def narrow_gaps(self) -> Stage:
        """Narrowest first. A single door is a gap too, and the crossing that lies along its line goes last."""
        single = [link for link, portal in self.cut.items() if length_of(portal.line) * STEPS < _DOUBLE_DOOR]

        def order(link: Link) -> tuple[bool, int]:
            return link in self.cut and edge_of(link) in edges_along(self.cut[link].line), self._gauge.link(*link)

        return each(sorted(dict.fromkeys(self._gaps + single), key=order), self._narrow)

    def clear_nooks(self) -> Stage:
        """A corner or a recess that leads nowhere is no passage. It is as wide as the ground that it opens on."""
        measured = dict(self.widths)

        def clear(piece: Piece) -> None:
            around = min((measured.get(other, WIDE) for other in piece.links), default=0)
            is_narrow_alone = around == WIDE or measured[piece] < STEPS <= around
            if not is_narrow_alone or carries_width(piece, self._gauge):
                return
            if around == WIDE:
                del self.widths[piece]
            else:
                self.widths[piece] = around

        return each(measured, clear)

    def doors(self) -> Iterator[Door]:
        """A door that cuts no link, such as one in the map's edge, goes on the edges nearest its line."""
        cut: defaultdict[Portal, set[Edge]] = defaultdict(set)
        for link, portal in self.cut.items():
            cut[portal].add(edge_of(link))
        taken: set[Edge] = set().union(*cut.values())
        for portal in dict.fromkeys(self._dissection.plan.portals):
            edges = cut[portal]
            if not edges or all(map(on_grid, portal.lines)):
                edges |= {edge for line in portal.lines for edge in edges_along(line) if edge not in taken}
                taken |= edges
            if edges:
                yield Door(tuple(sorted(edges)), portal.kind, locked=portal.locked, secret=portal.secret)

    def _measure(self, piece: Piece) -> None:
        """Mark a narrow piece, and note as gaps the links that are narrower than both their ends."""
        width = self._gauge.piece(piece)
        if width < WIDE - SLACK and not self._is_doorway(width, piece):
            # A 5-ft corridor drawn by hand must not cramp a Medium creature.
            self.widths[piece] = STEPS if width == STEPS - SLACK else width
        for other in piece.links:
            first_visit = other.cell > piece.cell or other.cell not in self._dissection.walls.rough
            if first_visit and self._gauge.link(piece, other) < min(width, self._gauge.piece(other)) - SLACK:
                self._gaps.append(ordered(piece, other))

    def _narrow(self, link: Link) -> None:
        """A gap keeps one crossing, which makes big creatures squeeze, and gets a mark if it is under 5 ft."""
        portal, width = self.cut.get(link), self._gauge.link(*link)
        doorway = self._is_doorway(width, *link)
        if doorway and width >= _DOUBLE_DOOR:
            return
        if (portal is None or self._crossings[portal] > edges_due(portal)) and has_bypass(*link, self._gauge):
            link[0].unlink(link[1])
            if portal:
                self._crossings[self.cut.pop(link)] -= 1
        elif not doorway and width < min(STEPS, *(self.widths.get(end, WIDE) for end in link)) - SLACK:
            end = min(link, key=lambda end: (carries_width(end, self._gauge, width + SLACK), len(end.links), end.area))
            self.widths[end] = width

    def _is_doorway(self, width: int, *pieces: Piece) -> bool:
        """Whether this is only the width of an ordinary door close by."""
        near = (portal for piece in pieces for portal in self._dissection.doorways.beside(piece.cell))
        spans = (round(length_of(portal.line) * STEPS, 1) for portal in near)
        return any(span >= _ORDINARY_DOOR and abs(span - width) <= _JAMBS for span in spans)
