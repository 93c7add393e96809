"""What the board is handed. Lengths are in squares. `web/src/wire.ts` is generated from these."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from elbowroom.model.areas import AreaKind
from elbowroom.model.grid import DoorKind
from elbowroom.rules.water import Depth

Point: TypeAlias = tuple[float, float]
DrawnEdge: TypeAlias = tuple[int, int, bool]
"""A column, a row, and whether it is that square's west side rather than its north."""
Side: TypeAlias = Literal["party", "foes", "other"]
Colour: TypeAlias = Literal["ink", "bad", "near"] | Side
PenKind: TypeAlias = Literal["box", "path", "edges", "point"]


class Look(TypedDict):
    """How one kind of square is drawn. `ceiling` tells one height of it from another.

    `gloom` runs from 0 under the open sky to 1 under no headroom, and `dashes` are the rows of them on a low floor.
    `gap` is the share of the square that is open. `current` runs from 0 for calm water to 2 for stormy.
    `earth` is solid to all but burrowers.
    """

    ceiling: float | None
    dashes: int
    balance: bool
    level: float
    gloom: float
    gap: float
    rubble: bool
    water: Depth | None
    current: int
    earth: bool
    fog: bool
    stairs: Point | None


class DrawnDoor(TypedDict):
    """A door, portcullis, window or arrow slit, on one edge or several."""

    edges: list[DrawnEdge]
    kind: DoorKind
    open: bool
    secret: bool
    locked: bool


class DrawnBackdrop(TypedDict):
    """Where the picture that the browser holds under `id` lies."""

    id: str
    left: float
    top: float
    width: float
    height: float


class DrawnLastingArea(TypedDict):
    """An area that lasts. Its `label` is written over the square `at`."""

    kind: AreaKind
    squares: Sequence[Point]
    edges: list[DrawnEdge]
    at: Point
    label: str


class DrawnTrap(TypedDict):
    """A covered pit or a trap. See `TrapSign` in `draw/traps.py`."""

    outline: str
    marks: str
    is_unknown: bool
    words: str
    squares: Sequence[Point]


class DrawnArea(TypedDict):
    """The area being placed, with the ids of those in it. A `ruler` is its two squares and its label."""

    squares: Sequence[Point]
    edges: list[DrawnEdge]
    origin: Point | None
    caught: list[int]
    covered: list[int]
    ruler: tuple[Point, Point, str] | None


class DrawnLabel(TypedDict):
    """A passage's measures, each after its sign, and the spots where they may go. See `draw/passage_labels.py`."""

    lines: Sequence[tuple[str, str]]
    spots: Sequence[tuple[int, int, int, int]]


class DrawnLabels(TypedDict):
    """`breadths` has an "n" for each narrow square. `signs` has the SVG path of each kind of measure."""

    passages: list[DrawnLabel]
    breadths: list[str]
    signs: dict[str, str]


class DrawnMap(TypedDict):
    """The map. `origin` is where A1 has gone as it grew, and `lines` are the walls that it was measured from."""

    rows: Sequence[str]
    legend: dict[str, Look]
    walls: list[DrawnEdge]
    obstacles: list[DrawnEdge]
    doors: list[DrawnDoor]
    notes: list[tuple[int, int, str]]
    origin: Point
    lines: Sequence[tuple[float, float, float, float]]
    backdrop: DrawnBackdrop | None
    areas: NotRequired[list[DrawnLastingArea]]
    labels: NotRequired[DrawnLabels]
    traps: NotRequired[list[DrawnTrap]]
    trap_key: NotRequired[list[DrawnTrap]]
    open_ends: NotRequired[list[DrawnEdge]]


class Token(TypedDict):
    """A creature on the map. `height` is the tag under one that is off the floor. See `draw/tokens.py` for the rest."""

    id: int
    mark: str
    silhouette: str
    colour: str
    heart: Point
    room: float
    size: float
    shift: Point
    side: Side
    squares: Sequence[Point]
    prone: bool
    down: bool
    hidden: bool
    conditions: Sequence[str]
    acted: bool
    on_the_ceiling: bool
    height: str


class DrawnFog(TypedDict):
    """The party's squares, as a bit mask in hexadecimal for each row that has any, and the ids that it does not see."""

    in_sight: dict[str, str]
    remembered: dict[str, str]
    unseen: list[int]


class DrawnRange(TypedDict):
    """Where a move can end. A cell is a column, a row, whether it takes a second move, and a `Going`."""

    cells: list[tuple[int, int, bool, int]]
    threatened: Sequence[Point]


class DrawnRoute(TypedDict):
    """A line from the mover. `end` is its body there, or None for a way that is too long for this turn."""

    points: list[Point]
    end: Sequence[Point] | None
    label: str
    provokes: list[Point]
    checks: list[Point]


class DrawnMarcher(TypedDict):
    """The way of the creature with that id in a march, and its body at the `end`."""

    id: int
    points: list[Point]
    end: Sequence[Point]


class Sightline(TypedDict):
    """From one corner of the grid to another. `cover` is what it meets: "none", "soft", or more."""

    start: Point
    end: Point
    cover: str


class DrawnAim(TypedDict):
    """A chosen foe's squares, the lines that decided its cover, and the squares to strike it from."""

    foe: Sequence[Point]
    lines: list[Sightline]
    strikes: Sequence[Point]
    flanks: Sequence[Point]
    best: Sequence[Point]


class Pen(TypedDict):
    """What a drag draws. With no kind, it moves the view. It has `marks` while a picture's grid is being lined up."""

    kind: PenKind | None
    across: int
    anchor: Point | None
    selection: tuple[int, int, int, int] | None
    marks: NotRequired[list[Point]]


class Shade(TypedDict):
    """Squares of one style. `runs` are each a column, a row and a length."""

    words: str
    style: str
    runs: list[int]


class Tag(TypedDict):
    """A lettered mark."""

    at: Point
    text: str
    words: str
    colour: Colour


class Trail(TypedDict):
    """The line of a journey."""

    points: list[Point]
    words: str
    colour: Colour
    dashed: bool


class Shading(TypedDict):
    """The Tactics screen's overlay. Each part has its `words` for the legend."""

    layers: list[Shade]
    tags: list[Tag]
    trails: list[Trail]


class DrawnGroup(TypedDict):
    """The ids of several that are selected, and the first corner of a box. With it, a drag draws a box."""

    ids: list[int]
    anchor: Point | None


class Overlay(TypedDict, total=False):
    """All that is drawn over the map but the tokens. `selected` is a creature's id. A `pen` makes drags draw.

    `draggable` is the ids of the tokens that a drag carries together, or "any" for whichever one it begins on.
    With `frames_range`, the view shows the whole first move of a creature that is selected from off the map.
    With `fits_floor`, fitting the view leaves out the rock around the map's floor.
    With `shows_newcomers`, the view moves if it must to show one that appears and is not of the party.
    """

    selected: int | None
    range: DrawnRange | None
    frames_range: bool
    fits_floor: bool
    shows_newcomers: bool
    route: DrawnRoute | None
    file: list[DrawnMarcher]
    aim: DrawnAim | None
    target: Point | None
    pen: Pen | None
    shading: Shading | None
    area: DrawnArea
    group: DrawnGroup
    draggable: Literal["any"] | list[int]


class Glimpse(TypedDict):
    """What dropping a dragged token would do. It is drawn in place of the overlay's, and `html` by the finger."""

    route: DrawnRoute | None
    target: Point | None
    html: str


class BoardChanges(TypedDict):
    """The terrain and tokens are left out while they stay the same. When `camera_resets` changes, the view refits."""

    camera_resets: int
    overlay: Overlay
    terrain: NotRequired[DrawnMap]
    tokens: NotRequired[list[Token]]
    fog: NotRequired[DrawnFog | None]
    silhouettes: NotRequired[dict[str, tuple[str, str]]]


class ShownTurn(TypedDict):
    """Whose turn it is in a fight. There is no `id` if nobody can act."""

    round: int
    id: int | None
    name: str


class Showing(TypedDict):
    """A message to the second window. It is `paused` while the game master prepares, and may then have no board."""

    board: NotRequired[BoardChanges]
    turn: ShownTurn | None
    paused: bool
