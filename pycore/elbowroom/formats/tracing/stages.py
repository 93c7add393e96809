"""The stages of a tracing, in order, each reporting how far it has come."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Generator, Iterator
from time import perf_counter
from typing import TypeVar

from elbowroom.formats.tracing.areas import Area, Ground, gather, open_ground
from elbowroom.formats.tracing.clearance import NARROWEST, WIDE, Cell, Clearance, around, on_grid
from elbowroom.formats.tracing.doorways import Doorways, Link, edge_of, edges_along, edges_due
from elbowroom.formats.tracing.gauge import SLACK, Gauge
from elbowroom.formats.tracing.guessing import guess_floor, rim_share
from elbowroom.formats.tracing.masks import STEPS
from elbowroom.formats.tracing.pieces import Piece, link_onward, ordered, split
from elbowroom.formats.tracing.result import Region, Tracing
from elbowroom.formats.tracing.thinning import HALF, carries_way, carries_width, has_bypass, is_spare
from elbowroom.formats.wall_plan import Portal, WallPlan, length_of
from elbowroom.model.grid import Door, DoorKind
from elbowroom.model.squares import Edge, Square

Item = TypeVar("Item")
Progress = Iterator[float]
_PAUSE_SECONDS = 0.02
_ORDINARY_DOOR = 0.7
"""Squares: 3.5 ft."""


def trace(plan: WallPlan, with_furniture: bool) -> Generator[float, None, Tracing]:
    """Yields how much is done, from 0 to 1, often enough for a page to stay alive."""
    work = _Work(plan, with_furniture)
    stages: list[tuple[Callable[[], Progress], int]] = [
        (work.index_lines, 2),
        (work.surround_lines, 1),
        (work.split_squares, 6),
        (work.link_pieces, 2),
        (work.find_open_ground, 1),
        (work.guess_floor, 2),
        (work.drop_slivers, 55),
        (work.settle_shared_squares, 2),
        (work.hang_doors, 2),
        (work.find_gaps, 20),
        (work.narrow_gaps, 3),
        (work.divide_at_doors, 2),
        (work.name_regions, 2),
    ]
    done, total, paused = 0, sum(weight for _, weight in stages), perf_counter()
    for stage, weight in stages:
        for share in stage():
            if perf_counter() - paused > _PAUSE_SECONDS:
                yield (done + weight * share) / total
                paused = perf_counter()
        done += weight
    yield 1.0
    return work.tracing()


def _each(items: Collection[Item], do: Callable[[Item], object]) -> Progress:
    for count, item in enumerate(items):
        yield count / len(items)
        do(item)


class _Work:
    def __init__(self, plan: WallPlan, with_furniture: bool) -> None:
        self.plan = plan
        self.lines = plan.walls + plan.furniture if with_furniture else plan.walls
        self.walls = Clearance(plan.columns, plan.rows)
        self.doorways = Doorways(plan.columns, plan.rows)
        self.gauge = Gauge(self.walls)
        self.near_lines: set[Cell] = set()
        self.pieces: dict[Cell, list[Piece]] = {}
        self.ground: Ground = {}
        self.on_floor: set[Piece] = set()
        self.ousted: list[tuple[Cell, list[Piece]]] = []
        self.needed: set[Piece] = set()
        self.cut: dict[Link, Portal] = {}
        self.widths: dict[Piece, int] = {}
        self.gaps: list[Link] = []
        self.areas: list[Area] = []
        self.regions: dict[Area, Region] = {}

    def kept(self) -> list[Piece]:
        return [piece for pieces in self.pieces.values() for piece in pieces if piece.kept]

    def rivals(self, piece: Piece) -> list[Piece]:
        """Floor gives way only to floor, so that a thin fin of rock takes no square from a passage."""
        others = (other for other in self.pieces[piece.cell] if other.kept and other is not piece)
        return [other for other in others if (other in self.on_floor) == (piece in self.on_floor)]

    def index_lines(self) -> Progress:
        yield from _each(self.lines, self.walls.add)
        for _ in _each(self.plan.portals, self.doorways.add):
            yield 1

    def surround_lines(self) -> Progress:
        touched = [*self.walls.touched, *self.doorways.lines.touched]
        return _each(touched, lambda cell: self.near_lines.update(around(cell, 2 if cell in self.walls.rough else 1)))

    def split_squares(self) -> Progress:
        def divide(cell: Cell) -> None:
            if self.walls.holds(cell):
                self.pieces[cell] = split(cell, self.walls.centres(cell, NARROWEST))

        return _each(sorted(self.near_lines), divide)

    def link_pieces(self) -> Progress:
        return _each(self.kept(), lambda piece: link_onward(piece, self.pieces))

    def find_open_ground(self) -> Progress:
        self.ground = yield from open_ground(self.pieces, self.plan.columns, self.plan.rows)

    def guess_floor(self) -> Progress:
        areas = yield from gather(self.kept(), self.ground, ())
        at_doors = {
            max(self.pieces[cell], key=self.doorways.overlap)
            for cell in self.doorways.lines.touched
            if any(map(self.doorways.overlap, self.pieces.get(cell, ())))
        }
        floor = guess_floor(areas, self.walls, at_doors, outdoors=not self.plan.walls)
        self.on_floor = {piece for area in floor for piece in area.pieces}

    def drop_slivers(self) -> Progress:
        def consider(piece: Piece) -> None:
            if piece.kept and (piece.area < HALF or self.rivals(piece)) and is_spare(piece, self.gauge):
                piece.drop()

        cut = (piece for piece in self.kept() if piece.area < HALF or self.rivals(piece))
        smallest_first = sorted(cut, key=lambda piece: piece.area)
        # A piece may be needed only to reach a sliver that goes later.
        return _each(smallest_first * 2, consider)

    def settle_shared_squares(self) -> Progress:
        def settle(pieces: list[Piece]) -> None:
            by_area = sorted(pieces, key=lambda piece: piece.area)
            for is_needed in (lambda piece: carries_width(piece, self.gauge), carries_way):
                for piece in by_area:
                    if piece.kept and self.rivals(piece) and not is_needed(piece):
                        piece.drop()
            for piece in by_area:
                if piece.kept and self.rivals(piece):
                    self.ousted.append((piece.cell, list(piece.links)))
                    piece.drop()
            if len(left := [piece for piece in pieces if piece.kept]) > 1:
                self.needed.update(filter(carries_way, left))

        return _each([pieces for pieces in self.pieces.values() if len(pieces) > 1], settle)

    def hang_doors(self) -> Progress:
        pieces = [piece for cell in self.doorways.lines.touched for piece in self.pieces.get(cell, ())]
        return _each(pieces, lambda piece: self.cut.update(self.doorways.cuts(piece)))

    def find_gaps(self) -> Progress:
        """Mark each narrow piece, and note the links that are narrower than both their ends."""

        def measure(piece: Piece) -> None:
            if (width := self.gauge.piece(piece)) < WIDE - SLACK:
                self.widths[piece] = width
            for other in piece.links:
                narrowest = min(width, self.gauge.piece(other))
                first_visit = other.cell > piece.cell or other.cell not in self.walls.rough
                if first_visit and self.gauge.link(piece, other) < narrowest - SLACK:
                    self.gaps.append(ordered(piece, other))

        return _each([piece for piece in self.kept() if piece.cell in self.walls.rough], measure)

    def narrow_gaps(self) -> Progress:
        """A gap keeps one crossing, so that the squares make big creatures squeeze, and a mark if it is under 5 ft."""
        crossings = Counter(self.cut.values())

        def narrow(link: Link) -> None:
            portal, width = self.cut.get(link), self.gauge.link(*link)
            if (portal is None or crossings[portal] > edges_due(portal)) and has_bypass(*link, self.gauge):
                link[0].unlink(link[1])
                if portal:
                    crossings[self.cut.pop(link)] -= 1
            elif width < min(STEPS, *(self.widths.get(end, WIDE) for end in link)) - SLACK and not _is_ordinary(portal):
                end = min(
                    link, key=lambda end: (carries_width(end, self.gauge, width + SLACK), len(end.links), end.area)
                )
                self.widths[end] = width

        yield from _each(sorted(self.gaps, key=lambda link: self.gauge.link(*link)), narrow)
        for link, portal in self.cut.items():
            for end in link if _is_ordinary(portal) else ():
                if abs(self.widths.get(end, WIDE) - length_of(portal.line) * STEPS) <= 3 * SLACK:
                    self.widths.pop(end, None)
        self.widths = {piece: STEPS if width == STEPS - SLACK else width for piece, width in self.widths.items()}

    def divide_at_doors(self) -> Progress:
        self.areas = yield from gather(self.kept(), self.ground, self.cut)

    def name_regions(self) -> Progress:
        entered = {end for link, portal in self.cut.items() if portal.kind is not DoorKind.WINDOW for end in link}
        overlooked = {end for link in self.cut for end in link} - entered

        def is_floor(area: Area) -> bool:
            if self.plan.floor is not None:
                sample = area.pieces[0].cell if area.pieces else (area.runs[0].columns[0], area.runs[0].row)
                return sample in self.plan.floor
            outside = rim_share(area, self.plan.columns, self.plan.rows) > 0.5 and bool(self.plan.walls)
            if outside and entered.isdisjoint(area.pieces) and not overlooked.isdisjoint(area.pieces):
                return False
            return not area.pieces or area.pieces[0] in self.on_floor

        proposed = {area: is_floor(area) for area in self.areas}
        taken: set[Cell] = set()
        for count, area in enumerate(sorted(self.areas, key=lambda area: (not proposed[area], -area.size))):
            squares = {Square(*piece.cell) for piece in area.pieces if piece.cell not in taken}
            taken |= squares
            for run in area.runs:
                yield count / len(self.areas)
                squares.update([Square(x, run.row) for x in run.columns])
            yield count / len(self.areas)
            if squares:
                self.regions[area] = Region(frozenset(squares), proposed[area])

    def doors(self) -> Iterator[Door]:
        """A door that cuts no link, such as one in the map's edge, goes on the edges nearest its line."""
        cut: defaultdict[Portal, set[Edge]] = defaultdict(set)
        for link, portal in self.cut.items():
            cut[portal].add(edge_of(link))
        taken: set[Edge] = set().union(*cut.values())
        for portal in dict.fromkeys(self.plan.portals):
            edges = cut[portal]
            if not edges or all(map(on_grid, portal.lines)):
                edges |= {edge for line in portal.lines for edge in edges_along(line) if edge not in taken}
                taken |= edges
            if edges:
                yield Door(tuple(sorted(edges)), portal.kind, locked=portal.locked, secret=portal.secret)

    def tracing(self) -> Tracing:
        area_of = {piece: area for area in self.areas for piece in area.pieces} if self.ousted else {}
        ousted = tuple((cell, frozenset(area_of[end] for end in ends if end.kept)) for cell, ends in self.ousted)
        regions, size = tuple(self.regions.values()), (self.plan.columns, self.plan.rows)
        return Tracing(regions, size, tuple(self.regions), self.widths, tuple(self.doors()), self.needed, ousted)


def _is_ordinary(portal: Portal | None) -> bool:
    return portal is not None and length_of(portal.line) >= _ORDINARY_DOOR
