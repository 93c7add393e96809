"""A scene as a keyed lair: its rooms under numbers, each with what is in it, and who fits where."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from elbowroom.geometry.patches import Stretch
from elbowroom.geometry.poses import pose_of
from elbowroom.geometry.rooms import Room, rooms_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door, Label, RoomNumber
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.traps import Trap
from elbowroom.model.work import Working, as_part
from elbowroom.plan.handout import Handout, lettering_passages

MOST_ROOMS = 500


@dataclass
class RoomContents:
    """Each creature is given with the square that names its place.

    Of the `doors`, only the secret, the locked and the arrow slits are kept.
    """

    labels: list[Label] = field(default_factory=list)
    creatures: list[tuple[Creature, Square]] = field(default_factory=list)
    traps: list[Trap] = field(default_factory=list)
    doors: list[Door] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.labels or self.creatures or self.traps or self.doors)


@dataclass(frozen=True)
class KeyedRoom:
    """Its number is drawn `at` that square."""

    number: int
    at: Square
    room: Room
    contents: RoomContents


@dataclass(frozen=True)
class Lair:
    """`scene` has the rooms' numbers and the passages' letters in place of its labels.

    What lies in rock, or in one of the rooms `left_out`, is `elsewhere`.
    """

    scene: Scene
    rooms: tuple[KeyedRoom, ...]
    elsewhere: RoomContents
    fits: Handout
    left_out: int


def keying(scene: Scene, compared: Iterable[Creature]) -> Working[Lair]:
    """Every room has a number, and so has a passage with anything in it. `compared` are fitted to the passages."""
    covered = {square for one in scene.creatures if one.at for square in pose_of(scene.grid, one).squares}
    covered |= {square for trap in scene.grid.traps for square in trap.squares}
    fits = yield from as_part(lettering_passages(scene, compared, covered), 0, 3)
    rooms = yield from as_part(rooms_of(scene.grid), 1, 3)
    contents, elsewhere = yield from as_part(_contents(scene, rooms), 2, 3)
    wanted = [(room, inside) for room, inside in zip(rooms, contents, strict=True) if inside or not room.is_a_passage]
    wanted.sort(key=lambda each: not each[1])
    for _, inside in wanted[MOST_ROOMS:]:
        _add(elsewhere, inside)
    kept = sorted(wanted[:MOST_ROOMS], key=lambda each: each[0].patch.stretches[0][:2])
    taken = covered | {label.at for label in fits.scene.grid.labels}
    keyed = []
    for number, (room, inside) in zip(_numbers([inside for _, inside in kept]), kept, strict=True):
        inside.labels = [label for label in inside.labels if _number_in(label) != number]
        keyed.append(KeyedRoom(number, _place_of_number(room, inside, taken), room, inside))
        yield 1
    keyed.sort(key=lambda each: each.number)
    labels = (*(RoomNumber(each.at, str(each.number)) for each in keyed), *fits.scene.grid.labels)
    marked = replace(scene, grid=replace(scene.grid, labels=labels))
    return Lair(marked, tuple(keyed), elsewhere, fits, left_out=len(wanted) - len(kept))


def _place_of_number(room: Room, inside: RoomContents, taken: set[Square]) -> Square:
    """A passage may ramble far from the part that it is named for, so its number goes where a label was."""
    labelled = (label.at for label in inside.labels if room.is_a_passage and label.at not in taken)
    return next(labelled, None) or room.patch.middle(taken)


def _contents(scene: Scene, rooms: Sequence[Room]) -> Working[tuple[list[RoomContents], RoomContents]]:
    """Those of each room, and what is in none."""
    grid, contents, elsewhere = scene.grid, [RoomContents() for _ in rooms], RoomContents()
    by_row: defaultdict[int, list[tuple[Stretch, RoomContents]]] = defaultdict(list)
    for room, inside in zip(rooms, contents, strict=True):
        for stretch in room.patch.stretches:
            by_row[stretch.row].append((stretch, inside))
        yield 0

    def around(at: Square) -> RoomContents:
        return next((inside for each, inside in by_row[at.row] if each.start <= at.column < each.stop), elsewhere)

    for label in grid.labels:
        around(label.at).labels.append(label)
        yield 0.25
    for creature in scene.creatures:
        if creature.at:
            named = pose_of(grid, creature).named
            around(named).creatures.append((creature, named))
            yield 0.5
    for trap in grid.traps:
        if not trap.disarmed:
            around(trap.at).traps.append(trap)
    for door in grid.doors:
        if door.secret or door.locked or not door.opens:
            sides = {id(inside): inside for inside in map(around, door.edges[0].between) if inside is not elsewhere}
            for inside in sides.values():
                inside.doors.append(door)
        yield 0.75
    return contents, elsewhere


def _add(to: RoomContents, more: RoomContents) -> None:
    to.labels += more.labels
    to.creatures += more.creatures
    to.traps += more.traps
    to.doors += more.doors


def _numbers(contents: Sequence[RoomContents]) -> list[int]:
    """A room that is labelled with a number keeps it, so that the page agrees with an imported map's own key."""
    own: dict[int, int] = {}
    for index, inside in enumerate(contents):
        if number := next((each for each in map(_number_in, inside.labels) if each and each not in own), None):
            own[number] = index
    by_index = {index: number for number, index in own.items()}
    spare = (number for number in count(1) if number not in own)
    return [by_index.get(index) or next(spare) for index in range(len(contents))]


def _number_in(label: Label) -> int | None:
    text = label.text.strip().removesuffix(".")
    return int(text) if text.isdecimal() and len(text) <= 3 else None
