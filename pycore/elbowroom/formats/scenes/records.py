"""A scene as the browser stores it: the text of its file, under a small head that the library can list."""

import json
from dataclasses import dataclass
from math import ceil

from elbowroom.formats import values
from elbowroom.formats.scenes.migrations import VERSION, NewerVersionError, version_of
from elbowroom.model.errors import InputError
from elbowroom.model.grid import ROCK
from elbowroom.model.scene import Scene

THUMBNAIL_SQUARES = 40
MOST_INCLUDED = 6
DAMAGED, NEWER = "damaged", "from a newer Elbowroom"
_NUMBER = values.whole(0, 10**15)
_READERS: dict[str, values.Reader[object]] = {
    "title": values.text,
    "picture": values.text,
    **dict.fromkeys(("saved", "clock", "round", "creatures"), _NUMBER),
    "thumbnail": values.listed(values.text, THUMBNAIL_SQUARES),
    "includes": values.listed(values.text, MOST_INCLUDED),
}
_REQUIRED = _READERS.keys() - {"picture", "includes", "clock"}


@dataclass(frozen=True, slots=True)
class Head:
    """The summary of a stored version of a scene, which the library lists without reading the scene.

    `saved` is in milliseconds since 1970. The thumbnail has `.` for floor, `P` for the party and `F` for others.

    `saved` orders the versions, so it never goes back. If the clock has, `clock` is what it really read.
    `includes` names the latest saves of other versions that this one was built on.
    """

    title: str = "Unreadable scene"
    saved: int = 0
    round: int = 1
    creatures: int = 0
    thumbnail: tuple[str, ...] = ()
    picture: str = ""
    includes: tuple[str, ...] = ()
    clock: int = 0
    problem: str = ""

    @property
    def when(self) -> int:
        return self.clock or self.saved


def head_of(scene: Scene, saved: int) -> Head:
    grid = scene.grid
    step = ceil(max(grid.column_count, grid.row_count) / THUMBNAIL_SQUARES)
    floors = str.maketrans(dict.fromkeys(grid.legend, ROCK) | dict.fromkeys(grid.open_legend, "."))
    rows = [row[::step].translate(floors) for row in grid.rows[::step]]
    for creature in scene.creatures:
        if creature.at:
            x, y = (at // step for at in creature.at)
            rows[y] = rows[y][:x] + ("P" if creature.side == "party" else "F") + rows[y][x + 1 :]
    return Head(
        title=scene.title,
        saved=saved,
        round=scene.round,
        creatures=len(scene.creatures),
        thumbnail=tuple(rows),
        picture=grid.backdrop.id if grid.backdrop else "",
    )


def write_head(head: Head) -> str:
    return json.dumps({"version": VERSION} | {key: getattr(head, key) for key in _READERS})


def read_head(text: str) -> Head:
    """Never fails: a head that cannot be used says why, with as much of itself as can be read."""
    try:
        document = values.parse_json(text)
        version_of(document)
        return Head(**values.record(document, _READERS, required=_REQUIRED, lenient=True))
    except NewerVersionError:
        kinds = {"title": str, "saved": int}
        readable = {key: document[key] for key, kind in kinds.items() if type(document.get(key)) is kind}
        return Head(**readable, problem=NEWER)
    except InputError:
        return Head(problem=DAMAGED)
