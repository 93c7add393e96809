from dataclasses import replace
from random import Random

from elbowroom.formats.scenes.sketch import read_sketch
from elbowroom.geometry.rooms import part_at, room_at, rooms_of
from elbowroom.model.grid import FLOOR, Door, Grid
from elbowroom.model.squares import Box, Direction, Square
from elbowroom.model.work import finished


def keyed(grid):
    """Rooms as digits and passages as letters, in their order."""
    rooms = finished(rooms_of(grid))
    digits, letters = iter("123456789"), iter("abcdefgh")
    marks = {}
    for room in rooms:
        marks |= dict.fromkeys(room.squares, next(letters if room.is_a_passage else digits))
    return ["".join(marks.get(Square(x, y), "#") for x in range(grid.column_count)) for y in range(grid.row_count)]


def test_a_room_has_its_alcoves_but_not_a_way_to_another_room_or_a_long_dead_end():
    grid = read_sketch("#.########\n...#...#..\n.......#..\n...#...###\n#####.####\n#####.####\n#####.####").grid
    assert keyed(grid) == [
        "#1########",
        "111#222#33",
        "111a222#33",
        "111#222###",
        "#####b####",
        "#####b####",
        "#####b####",
    ]


def test_a_small_chamber_is_a_part_of_its_own_and_so_is_each_crawlway_from_it():
    grid = read_sketch("###..###\n........\n###..###").grid
    parts = [part_at(grid, Square.named(name)) for name in ("A2", "D1", "H2")]
    assert [(" ".join(sorted(map(str, each.squares))), each.is_a_passage) for each in parts] == [
        ("A2 B2 C2", True),
        ("D1 D2 D3 E1 E2 E3", False),
        ("F2 G2 H2", True),
    ]


def test_a_door_parts_two_rooms_open_or_shut():
    door = Door(tuple(Square(3, row).edge(Direction.WEST) for row in range(3)))
    for each in (door, replace(door, open=True)):
        assert keyed(Grid(("......",) * 3, {".": FLOOR}, doors=(each,))) == ["111222"] * 3


def test_every_open_square_is_in_one_room_and_rock_is_in_none():
    for seed in range(20):
        dice = Random(seed)
        grid = Grid(tuple("".join(dice.choices(".#", (4, 1), k=12)) for _ in range(9)), {".": FLOOR})
        squares = Box(0, 0, 11, 8).squares()
        found = [at for room in finished(rooms_of(grid)) for at in room.squares]
        assert sorted(found) == sorted(filter(grid.terrain, squares))
        room = room_at(grid, at := dice.choice(squares))
        assert at in room.squares if grid.terrain(at) else room is None
