"""The scene file: versioned JSON that holds everything. `docs/formats.md` describes it."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.creatures.cast import read_cast, with_cast, write_cast
from elbowroom.formats.scenes.areas import read_areas
from elbowroom.formats.scenes.fog import check_remembered, read_fog, read_remembered, write_fog, write_remembered
from elbowroom.formats.scenes.marching import read_marching, with_marching, write_marching
from elbowroom.formats.scenes.migrations import VERSION, migrated
from elbowroom.formats.scenes.order import order_of, read_order, write_order
from elbowroom.formats.scenes.traps import read_traps, write_traps
from elbowroom.formats.values import Reader, choice, flag, listed, optional, record, whole, written
from elbowroom.geometry.poses import pose_of
from elbowroom.model.errors import InputError, in_field, quoted
from elbowroom.model.grid import (
    BUILT_IN,
    LONGEST_SIDE,
    MOST_DOORS_OR_LABELS,
    MOST_TERRAINS,
    ROCK,
    Backdrop,
    Current,
    Door,
    DoorKind,
    Grid,
    Label,
    Segment,
    Terrain,
    check_extent,
)
from elbowroom.model.options import DEFAULT_OPTIONS, SWITCHES, Base, Cramped, Options
from elbowroom.model.scene import LONGEST_LOG, Scene
from elbowroom.model.set_up import SetUp
from elbowroom.model.square_sets import NO_SQUARES
from elbowroom.model.squares import Direction, Square

FORMAT = "elbowroom-scene"
_FARTHEST = 100_000
_MOST_EDGES = 2 * (LONGEST_SIDE + 1) ** 2


def write_scene(scene: Scene) -> str:
    """The text of a scene file, which `read_scene` reads back equal."""
    return json.dumps(scene_document(scene), indent=1, ensure_ascii=False) + "\n"


def scene_document(scene: Scene) -> dict[str, Any]:
    grid, picture = scene.grid, scene.grid.backdrop
    return {
        "format": FORMAT,
        "version": VERSION,
        "title": scene.title,
        "notes": scene.notes,
        "rules": {"cramped": str(scene.options.cramped)} | written(scene.options),
        "map": grid.rows,
        "legend": {symbol: written(terrain) for symbol, terrain in grid.legend.items()},
        **{key: written(getattr(grid, key)) for key in ("walls", "obstacles", "doors", "labels")},
        **({"open_ends": written(grid.open_ends)} if grid.open_ends else {}),
        **({"areas": written(grid.areas)} if grid.areas else {}),
        **({"traps": write_traps(grid.traps)} if grid.traps else {}),
        "creatures": write_cast(scene.creatures),
        **({"marching": write_marching(scene)} if scene.marching else {}),
        **({"fog": write_fog(scene.fog)} if scene.fog else {}),
        "round": scene.round,
        **({"order": write_order(scene)} if scene.order else {}),
        **({"set_up": _set_up_document(scene.set_up)} if scene.set_up else {}),
        "log": scene.log,
        **({"true_walls": [" ".join(map(repr, line)) for line in grid.true_walls]} if grid.true_walls else {}),
        **({"picture": {key: getattr(picture, key) for key in _PICTURE_READERS}} if picture else {}),
        **({"image": picture.image} if picture and picture.image else {}),
    }


def read_scene_document(document: Mapping[str, Any]) -> Scene:
    found = record(migrated(document), _SCENE_READERS, required=["map"])
    grid = grid_from(found["map"], found.get("legend", {}))
    parts = (*EDGE_READERS, "open_ends", "labels", "true_walls", "traps")
    grid = replace(grid, **{key: found[key] for key in parts if key in found})
    if "picture" in found:
        grid = replace(grid, backdrop=Backdrop(**found["picture"], image=found.get("image", "")))
    check_on_map(grid)
    scene = Scene(
        grid,
        options=found.get("rules", DEFAULT_OPTIONS),
        **{key: found[key] for key in ("title", "notes", "round", "log", "fog") if key in found},
    )
    with in_field("fog"):
        check_remembered(scene.fog.remembered if scene.fog else NO_SQUARES, grid)
    scene = with_cast(scene, found.get("creatures", ()))
    scene = with_marching(scene, found.get("marching", {}))
    check_positions(scene)
    with in_field("set_up"):
        set_up = _set_up_of(grid, found["set_up"]) if "set_up" in found else None
    with in_field("order"):
        return replace(scene, order=order_of(scene, found.get("order", ())), set_up=set_up)


def _set_up_document(set_up: SetUp) -> dict[str, Any]:
    return {
        "creatures": write_cast(set_up.creatures),
        "doors": written(set_up.doors),
        "areas": written(set_up.areas),
        **({"remembered": write_remembered(set_up.remembered)} if set_up.remembered else {}),
    }


def _set_up_of(grid: Grid, found: Mapping[str, Any]) -> SetUp:
    grid = replace(grid, doors=found.get("doors", ()), areas=found.get("areas", ()))
    check_on_map(grid)
    check_remembered(remembered := found.get("remembered", NO_SQUARES), grid)
    return SetUp(with_cast(Scene(grid), found.get("creatures", ())).creatures, grid.doors, grid.areas, remembered)


def ahead_of_the_image(source: str) -> dict[str, Any] | None:
    """All the rest of a scene file that is broken or cut off in its `image`, which is written last."""
    with suppress(InputError):
        if image := re.search(r',\s*"image"\s*:', source):
            document = values.mapping(values.parse_json(source[: image.start()] + "}"))
            if document.get("format") == FORMAT and list(document)[-1] == "picture" and "log" in document:
                return dict(document)
    return None


def lacks_its_picture(scene: Scene) -> bool:
    """Of a scene just read from a file: whether it has a place for a picture, and no image that can be used."""
    return scene.grid.backdrop is not None and not scene.grid.backdrop.image


def read_options(value: object, options: Options = DEFAULT_OPTIONS) -> Options:
    """`base` sets every switch, and then any that is named overrides it."""
    found = record(value, _OPTION_READERS)
    if "base" in found:
        options = options.with_base(found.pop("base"))
    return replace(options, **found)


def read_rows(value: object) -> tuple[str, ...]:
    rows = listed(values.text, LONGEST_SIDE)(value)
    check_extent(max(map(len, rows), default=0), len(rows))
    return rows


def read_legend(value: object) -> dict[str, Terrain]:
    entries = values.mapping(value)
    if len(entries) > MOST_TERRAINS:
        raise InputError(f"the limit is {MOST_TERRAINS:,} kinds of square")
    legend = {}
    for symbol, entry in entries.items():
        if len(values.text(symbol)) != 1 or symbol in (ROCK, " "):
            raise InputError(f"{quoted(symbol)} cannot be a symbol: use one character, not # or a space")
        with in_field(symbol):
            legend[symbol] = Terrain(**record(entry, TERRAIN_READERS))
    return legend


def grid_from(rows: tuple[str, ...], legend: Mapping[str, Terrain]) -> Grid:
    """Spaces and the ends of short rows are rock, and built-in symbols need no entry in the legend."""
    width = max(map(len, rows))
    rows = tuple(row.replace(" ", ROCK).ljust(width, ROCK) for row in rows)
    used = set().union(*rows)
    legend = {symbol: kind for symbol, kind in BUILT_IN.items() if symbol in used} | dict(legend)
    if strangers := used - legend.keys() - {ROCK}:
        at = next(Square(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each in strangers)
        symbol = rows[at.row][at.column]
        shown = quoted(symbol) if symbol.isprintable() else ascii(symbol)
        raise InputError(f"{shown} at {at} is not in the legend", "map")
    return Grid(rows, legend)


def check_positions(scene: Scene) -> None:
    for number, creature in enumerate(scene.creatures, 1):
        if creature.at is not None:
            with in_field(f"creatures.{number}"):
                pose_of(scene.grid, creature)


def check_on_map(grid: Grid) -> None:
    door_edges = [edge for door in grid.doors for edge in door.edges]
    area_edges = [edge for area in grid.areas for edge in area.edges]
    for key, edges in (
        ("walls", grid.walls),
        ("obstacles", grid.obstacles),
        ("open_ends", grid.open_ends),
        ("doors", door_edges),
        ("areas", area_edges),
    ):
        for edge in edges:
            if not any(map(grid.holds, edge.between)):
                raise InputError(f"{edge} is off the map", key)
    for square in (square for area in grid.areas for square in area.squares if not grid.holds(square)):
        raise InputError(f"{square} is off the map", "areas")
    for square in (square for trap in grid.traps for square in trap.squares if not grid.terrain(square)):
        raise InputError(f"{square} is not open floor", "traps")
    for label in grid.labels:
        if not grid.holds(label.at):
            raise InputError(f"{label.at} is off the map", "labels")


def _door(value: object) -> Door:
    readers = {"edges": listed(values.edge, LONGEST_SIDE), "kind": choice(DoorKind)}
    door = Door(**record(value, readers | dict.fromkeys(("open", "locked", "secret"), flag), required=["edges"]))
    if not door.edges:
        raise InputError("a door needs at least one", "edges")
    return door


def _label(value: object) -> Label:
    return Label(**record(value, {"at": values.square, "text": values.text}, required=["at", "text"]))


def _coordinate(value: object) -> float:
    with suppress(TypeError, ValueError, OverflowError):
        if isinstance(value, int | float | str) and abs(number := float(value)) <= _FARTHEST:
            return number
    raise InputError(f"expected a number of squares, up to {_FARTHEST:,}")


def _segment(value: object) -> Segment:
    if len(ends := values.text(value).split()) != 4:
        raise InputError('a true wall is four numbers, such as "0 0 2.5 1"')
    x0, y0, x1, y1 = map(_coordinate, ends)
    return x0, y0, x1, y1


def _token(pattern: str, what: str) -> Reader[str]:
    def read(value: object) -> str:
        if isinstance(value, str) and re.fullmatch(pattern, value):
            return value
        raise InputError(f"expected {what}")

    return read


def _image(value: object) -> str:
    """Empty if it is damaged: that must not cost the scene."""
    return value if isinstance(value, str) and re.fullmatch(r"[A-Za-z0-9+/=]*", value) else ""


_PICTURE_READERS: dict[str, Reader[Any]] = {
    "id": _token(r"[\w-]{1,60}", "a short name"),
    **dict.fromkeys(("left", "top", "width", "height"), _coordinate),
}
_OPTION_READERS: dict[str, Reader[Any]] = {
    "cramped": choice(Cramped),
    "base": choice(Base),
    **dict.fromkeys(SWITCHES, flag),
    "first_run_dc": whole(0, 99),
}
TERRAIN_READERS: dict[str, Reader[Any]] = {
    "ceiling": values.limit,
    "width": values.limit,
    "difficult": flag,
    "poor_visibility": flag,
    "elevation": lambda value: values.length(value, signed=True),
    "water": values.length,
    "current": choice(Current),
    "stairs_up": optional(choice(Direction)),
    "climb_dc": optional(whole(0, 99)),
    "balance_dc": optional(whole(1, 99)),
    "earthen": flag,
    "filled": flag,
}
EDGE_READERS: dict[str, Reader[Any]] = {
    **dict.fromkeys(("walls", "obstacles"), lambda value: frozenset(listed(values.edge, _MOST_EDGES)(value))),
    "doors": listed(_door, MOST_DOORS_OR_LABELS),
    "areas": read_areas,
}
_SCENE_READERS: dict[str, Reader[Any]] = {
    "format": values.text,
    "version": lambda version: version,
    "title": values.text,
    "notes": values.text,
    "round": whole(1, 100_000_000),
    "log": listed(values.text, LONGEST_LOG),
    "rules": read_options,
    "map": read_rows,
    "legend": read_legend,
    **EDGE_READERS,
    "open_ends": EDGE_READERS["walls"],
    "traps": read_traps,
    "labels": listed(_label, MOST_DOORS_OR_LABELS),
    "true_walls": listed(_segment, _MOST_EDGES),
    "picture": lambda value: record(value, _PICTURE_READERS, required=_PICTURE_READERS),
    "image": _image,
    "creatures": read_cast,
    "order": read_order,
    "set_up": lambda value: record(
        value,
        {"creatures": read_cast, "doors": EDGE_READERS["doors"], "areas": read_areas, "remembered": read_remembered},
    ),
    "marching": read_marching,
    "fog": read_fog,
}
