"""Which pieces become squares: not slivers, and one to a square, unless a way through needs them."""

from elbowroom.formats.maps.tracing.detours import carries_blocks, carries_way, carries_width
from elbowroom.formats.maps.tracing.dissection import Dissection, Stage, each
from elbowroom.formats.maps.tracing.masks import STEPS
from elbowroom.formats.maps.tracing.pieces import Piece

_HALF = STEPS * STEPS // 2
_TUNNEL_END = STEPS * STEPS // 6


class Thinning:
    """The stage that drops spare pieces, so that each square is left with one.

    `contested` pieces won their square from a needed one. `needed` ones share theirs across floor and rock.
    """

    def __init__(self, dissection: Dissection) -> None:
        self._dissection, self._gauge = dissection, dissection.gauge
        self.contested: set[Piece] = set()
        self.needed: set[Piece] = set()

    def drop_slivers(self) -> Stage:
        def consider(piece: Piece) -> None:
            if piece.kept and self._is_doubtful(piece) and self._is_spare(piece):
                piece.drop()

        cut = (piece for piece in self._dissection.kept() if piece.cell in self._dissection.walls.rough)
        # Twice, because a piece may be needed only to reach a sliver that goes later.
        return each(sorted(cut, key=lambda piece: piece.area) * 2, consider)

    def settle_shared_squares(self) -> Stage:
        return each([pieces for pieces in self._dissection.pieces.values() if len(pieces) > 1], self._settle)

    def _settle(self, pieces: list[Piece]) -> None:
        by_area = sorted(pieces, key=lambda piece: piece.area)
        for is_needed in (lambda piece: carries_width(piece, self._gauge), carries_way):
            for piece in by_area:
                if piece.kept and self._rivals(piece) and not (self._ends_tunnel(piece) or is_needed(piece)):
                    piece.drop()
        for piece in by_area:
            if piece.kept and (rivals := self._rivals(piece)):
                self.contested.update(rivals)
                piece.drop()
        if len(left := [piece for piece in pieces if piece.kept]) > 1:
            self.needed.update(filter(carries_way, left))

    def _rivals(self, piece: Piece) -> list[Piece]:
        """Floor gives way only to floor, so that a thin fin of rock takes no square from a passage."""
        on_floor = self._dissection.on_floor
        others = (other for other in self._dissection.pieces[piece.cell] if other.kept and other is not piece)
        return [other for other in others if (other in on_floor) == (piece in on_floor)]

    def _is_doubtful(self, piece: Piece) -> bool:
        return piece.area < _HALF or bool(self._rivals(piece))

    def _is_spare(self, piece: Piece) -> bool:
        return not (self._ends_tunnel(piece) or carries_width(piece, self._gauge) or carries_blocks(piece, self._gauge))

    def _ends_tunnel(self, piece: Piece) -> bool:
        return len(piece.links) == 1 and piece.area >= _TUNNEL_END and self._gauge.piece(piece) < STEPS
