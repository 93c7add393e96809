"""The last stage: what is left is divided at the doors into regions, each proposed as floor or rock."""

from elbowroom.formats.maps.tracing.areas import Area, gather
from elbowroom.formats.maps.tracing.dissection import Dissection, Stage
from elbowroom.formats.maps.tracing.lines import Cell
from elbowroom.formats.maps.tracing.openings import Openings
from elbowroom.formats.maps.tracing.result import Region
from elbowroom.model.squares import Square


class Regions:
    """The stage that divides the map at its doors, and proposes each region as floor or rock.

    `found` has the floor first, and the largest first.
    """

    def __init__(self, dissection: Dissection, openings: Openings) -> None:
        self._dissection, self._cut = dissection, openings.cut
        self._areas: list[Area] = []
        self.found: dict[Area, Region] = {}

    def divide(self) -> Stage:
        self._areas = yield from gather(self._dissection.kept(), self._dissection.ground, self._cut)

    def share_out_squares(self) -> Stage:
        floor = self._floor()
        taken: set[Cell] = set()
        for count, area in enumerate(sorted(self._areas, key=lambda area: (area not in floor, -area.size))):
            squares = {Square(*piece.cell) for piece in area.pieces if piece.cell not in taken}
            taken |= squares
            for run in area.runs:
                yield count / len(self._areas)
                squares.update([Square(x, run.row) for x in run.columns])
            yield count / len(self._areas)
            if squares:
                self.found[area] = Region(frozenset(squares), area in floor)

    def _floor(self) -> set[Area]:
        """As the file names it, or else as first guessed."""
        plan = self._dissection.plan
        if plan.floor is not None:
            return {area for area in self._areas if area.first_cell in plan.floor}
        return {area for area in self._areas if not area.pieces or area.pieces[0] in self._dissection.on_floor}
