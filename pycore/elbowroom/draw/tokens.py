"""What a token shows and where it lies, decided once for the board, the printed map and the panel's badges."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import ceil, dist, sqrt
from typing import Literal, NamedTuple, TypeAlias

from elbowroom.draw.markup import Markup, tag
from elbowroom.draw.silhouettes import LINE_WIDTH, SIDE, SILHOUETTES, silhouette_of
from elbowroom.model.creature import Creature, stem_of
from elbowroom.model.squares import Box, Square

Side: TypeAlias = Literal["party", "foes", "other"]
"""The party is round, foes are square, and any other side is a shield."""
Point: TypeAlias = tuple[float, float]

_SIZE_OF_TWO, _SIZE_OVER_ANOTHER = 0.66, 0.75
_BODY_WIDTH = 0.8


class TokenFace(NamedTuple):
    """`mark` is its lettering. `colour` is a `Colour`, or else its side."""

    silhouette: str
    mark: str
    side: Side
    colour: str


class TokenLayout(NamedTuple):
    """The body is scaled by `size` about its `heart`, and then moved by `shift`. Lengths are in squares.

    The silhouette is drawn at the heart, in a box of side `room`.
    """

    heart: Point
    room: float
    size: float = 1
    shift: Point = (0, 0)


def side_style(side: str) -> Side:
    if side == "party":
        return "party"
    return "foes" if side == "foes" else "other"


def face_of(creature: Creature, among_lookalikes: bool = False) -> TokenFace:
    side = side_style(creature.side)
    colour = creature.colour or creature.dealt_colour or side
    return TokenFace(silhouette_of(creature), mark_of(creature.name, among_lookalikes), side, colour)


def faces_of(creatures: Iterable[Creature]) -> dict[int, TokenFace]:
    """By id. Where an orc and a hobgoblin would have the same token, each says which it is."""
    faces = {one.id: (one, face_of(one)) for one in creatures}
    counts = Counter(face for _, face in faces.values())
    unclear = {stem_of(one.name) for one, face in faces.values() if counts[face] > 1}
    return {key: face_of(one, True) if stem_of(one.name) in unclear else face for key, (one, face) in faces.items()}


def mark_of(name: str, in_full: bool = False) -> str:
    """Such as "2" for "Kobold 2", "HG" for "Hill giant" and "Og" for "Ogre". It never reads as a square's name."""
    words: list[str] = re.findall(r"[^\W\d_]+", name)
    start = words[0][:3].capitalize() if words else ""
    if number := re.search(r"(\d+)\W*$", name):
        return f"{start.lower()}·{number[1][-3:]}" if in_full and start else number[1][-3:]
    if len(words) > 1:
        return (start[:2] if in_full else start[0]) + words[-1][0].upper()
    return (start if in_full else start[:2]) or name.strip()[:1]


def layouts_of(bodies: Mapping[int, Sequence[Square]]) -> dict[int, TokenLayout]:
    """By id. Those in one space share it out, and one that lies on a bigger one shrinks, so that all are seen."""
    spaces: defaultdict[tuple[Square, ...], list[int]] = defaultdict(list)
    for creature_id, body in sorted(bodies.items()):
        spaces[tuple(body)].append(creature_id)
    over: defaultdict[Square, list[tuple[Square, ...]]] = defaultdict(list)
    for space in spaces:
        for square in space:
            over[square].append(space)
    layouts = {}
    for space, sharing in spaces.items():
        others = {other for square in space for other in over[square]} - {space}
        covered = {square for other in others if len(other) <= len(space) for square in other}
        heart, room = _heart(space, covered)
        size = _SIZE_OVER_ANOTHER if any(len(other) > len(space) for other in others) else 1
        across, down = Box.around(space).size
        for creature_id, (share, x, y) in zip(sharing, _shares(len(sharing)), strict=True):
            layouts[creature_id] = TokenLayout(heart, room, size * share, (x * across * size, y * down * size))
    return layouts


def _shares(count: int) -> list[tuple[float, float, float]]:
    """The size of each of that many in one space, and how far it is from the middle, as parts of the space."""
    if count == 2:
        return [(_SIZE_OF_TWO, -0.22, -0.22), (_SIZE_OF_TWO, 0.22, 0.22)]
    abreast = ceil(sqrt(count))
    middles = [(place + 0.5) / abreast - 0.5 for place in range(abreast)]
    return [(min(1, 1.15 / abreast), x, y) for y in middles for x in middles][:count]


def _heart(body: Sequence[Square], covered: set[Square]) -> tuple[Point, float]:
    """The middle of a whole body. In a ragged or partly covered one, it is the clear square that is nearest that."""
    box = Box.around(body)
    across, down = box.size
    middle = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    if across * down == len(body) and covered.isdisjoint(body):
        return (middle[0] + 0.5, middle[1] + 0.5), min(across, down) - 1 + _BODY_WIDTH
    column, row = min(body, key=lambda square: (square in covered, dist(square, middle)))
    return (column + 0.5, row + 0.5), _BODY_WIDTH


def drawn_silhouette(name: str, paint: str) -> tuple[Markup, Markup | None]:
    solid, lines = SILHOUETTES[name]
    pen: dict[str, str | float] = {"stroke_width": LINE_WIDTH, "stroke_linecap": "round", "stroke_linejoin": "round"}
    return (
        tag("path", d=solid, fill=paint, fill_rule="evenodd"),
        tag("path", d=lines, fill="none", stroke=paint, **pen) if lines else None,
    )


def badge(face: TokenFace) -> Markup:
    """A creature's token, for the page. The stylesheet writes its mark, which so stays out of a button's words."""
    picture = tag("svg", drawn_silhouette(face.silhouette, "currentColor"), viewBox=f"0 0 {SIDE} {SIDE}")
    return tag("span", picture, class_=f"token {face.side} tint-{face.colour}", data_mark=face.mark, aria_hidden="true")
