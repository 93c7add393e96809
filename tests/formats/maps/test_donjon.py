from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom.formats.maps.donjon import LONGEST_TSV, looks_like_donjon_tsv, read_donjon, read_donjon_tsv
from elbowroom.formats.scenes.scene_file import read_scene_document, write_scene
from elbowroom.formats.values import parse_json
from elbowroom.model.errors import InputError
from elbowroom.model.grid import DoorKind

ROOM, HALL, ARCH, DOOR, LOCKED, TRAPPED, SECRET, BARS, DOWN = 2, 4, *(4 | 1 << bit for bit in range(16, 23))
SEVEN = ROOM | ord("7") << 24
CELLS = [
    [0, 0, 0, 0, 0],
    [SEVEN, ROOM, LOCKED, HALL, DOWN],
    [SECRET, 16, 0, ARCH, 0],
    [HALL, BARS, HALL, HALL, 0],
]
TSV = "\t\t\t\n\tF\tF\n\tDT\tDT\n\tF\tF\tDSR\tSU\tSUU\n\tDPB\n\tF\n"


def doors(scene):
    return {tuple(map(str, door.edges)): (door.kind, door.locked, door.secret) for door in scene.grid.doors}


def test_a_cell_is_two_squares_and_its_door_is_one_door():
    scene, left_out = read_donjon({"cells": CELLS, "settings": {"name": "Mould Hall"}})
    assert (scene.title, scene.grid.column_count, scene.grid.row_count) == ("Mould Hall", 10, 8)
    assert scene.grid.open_count == 44
    assert doors(scene) == {
        ("F3 west", "F4 west"): (DoorKind.DOOR, True, False),
        ("A6 north", "B6 north"): (DoorKind.DOOR, False, True),
        ("D7 west", "D8 west"): (DoorKind.PORTCULLIS, False, False),
    }
    assert not any(door.open for door in scene.grid.doors)
    assert [(str(label.at), label.text) for label in scene.grid.labels] == [("A3", "7"), ("I3", "Stairs down")]
    assert [sentence.split()[0] for sentence in left_out] == ["Stairs"]


def test_a_cell_may_be_one_square_and_the_file_names_its_own_bits():
    scene, left_out = read_donjon({"cells": [[8, 8 | 1 << 19, 8, 2]], "cell_bit": {"room": 8}}, 5)
    assert scene.grid.rows == ("...#",)
    assert list(doors(scene)) == [("B1 west",)]
    assert "Trapped" in left_out[0]


def test_a_table_keeps_leading_tabs_and_joins_doors_side_by_side():
    scene, _ = read_donjon_tsv(TSV)
    assert scene.grid.rows == ("######", "#..###", "#..###", "#.....", "#.####", "#.####")
    assert doors(scene) == {
        ("B3 north", "C3 north"): (DoorKind.DOOR, False, False),
        ("E4 west",): (DoorKind.DOOR, False, True),
        ("B6 north",): (DoorKind.PORTCULLIS, False, False),
    }
    assert ("C11 north", "D11 north") in doors(read_donjon_tsv(TSV, 10)[0])


@pytest.mark.parametrize(
    "text",
    [
        TSV.replace("\t", ","),
        TSV.replace("\n", "\t\n") + "\t\t\n",
        TSV.replace("\t", ";").lower(),
        TSV.replace("\n", "\r\n"),
        TSV.replace("\n", "\n\n"),
        "".join(row + "\t" * (5 - row.count("\t")) + "\n" + " \n" * ("DT" in row) for row in TSV.splitlines()),
        f"Crypt, east\n\n{TSV}\n\n",
    ],
)
def test_a_table_saved_again_by_a_spreadsheet(text):
    assert looks_like_donjon_tsv(text)
    assert read_donjon_tsv(text)[0].grid == read_donjon_tsv(TSV)[0].grid


@pytest.mark.parametrize("text", ["", "####\n#F.#\n####\n\nF: human, foes", "F\nF", "name,size\nMite,F\nGnat,F\n"])
def test_other_text_is_not_a_table(text):
    assert not looks_like_donjon_tsv(text)


def test_an_empty_row_that_may_be_rock_is_kept_and_named():
    scene, left_out = read_donjon_tsv("F\tF\nF\n\nF")
    assert scene.grid.rows == ("..", ".#", "##", ".#")
    assert left_out[0].startswith("Row 3 is empty")


def test_a_door_onto_rock_is_left_out():
    scene, left_out = read_donjon_tsv("F\tDR")
    assert not scene.grid.doors
    assert "rock" in left_out[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no floor"),
        ("Crypt\nF\tF\nF\tQ", 'row 3, column B: "Q"'),
        ("F\t" * 600, "limit is 512"),
        ("F\n" * 600, "limit is 512"),
        ("F" * (LONGEST_TSV + 1), "at most"),
        (("DT\t" * 200 + "\n") * 200, "10,000 doors"),
    ],
    ids=range(6),
)
def test_a_bad_table_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_donjon_tsv(text)


@pytest.mark.parametrize(
    ("cells", "message"),
    [([], "no squares"), ([[0]], "no floor"), ([[2] * 257], "limit is 512"), ([[2], ["2"]], "row 2"), (3, "list")],
)
def test_bad_cells_are_refused(cells, message):
    with pytest.raises(InputError, match=message):
        read_donjon({"cells": cells})


ANYTHING = st.recursive(st.none() | st.integers() | st.floats() | st.text(max_size=3), st.lists, max_leaves=5)
MASKS = st.lists(st.lists(st.sampled_from([0, ROOM, SEVEN, DOOR, TRAPPED, BARS, -1]) | st.integers(), max_size=5))


@given(MASKS | ANYTHING, st.dictionaries(st.sampled_from(["room", "label", "name"]), ANYTHING), st.booleans())
def test_any_document_gives_a_sound_scene_or_a_message(cells, other, small):
    with suppress(InputError):
        assert read_donjon({"cells": cells, "cell_bit": other, "settings": other})[0].grid.open_count
    try:
        scene, _ = read_donjon({"cells": cells}, 5 if small else 10)
    except InputError:
        return
    assert read_scene_document(parse_json(write_scene(scene))).grid.doors == scene.grid.doors


@given(st.lists(st.sampled_from(["F\t", "DT\t", "dpl\t", "SD", "\t", "\n", "\r", ",", '"', "\0", "é"])).map("".join))
def test_any_table_gives_a_scene_or_a_message(text):
    looks_like_donjon_tsv(text)
    with suppress(InputError):
        assert read_donjon_tsv(text)[0].grid.open_count
