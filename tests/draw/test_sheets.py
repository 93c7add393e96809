from dataclasses import replace
from xml.etree import ElementTree

import pytest

from elbowroom.draw.map_picture import map_picture
from elbowroom.draw.map_sheets import map_sheets, sheet_layout
from elbowroom.draw.pictures import text_width
from elbowroom.model.grid import Label
from elbowroom.model.squares import Square
from elbowroom.model.work import finished
from tests.scenes import sketch

SVG = "{http://www.w3.org/2000/svg}"


def lettering(element, size=0):
    size = float(element.get("font-size", size))
    if element.tag == f"{SVG}text":
        yield element, size
    for child in element:
        yield from lettering(child, size)


@pytest.mark.parametrize("side", [8, 22, 45, 70, 130])
def test_sheets_cover_the_map_fit_the_page_and_are_lettered_whole_at_seven_points(side):
    scene = sketch("F" + "4" * (side - 1), *["." * side] * (side - 1))
    corners = Label(Square(0, side - 1), "The Old Guardroom"), Label(Square(side - 1, 0), "West Wing Well")
    scene = replace(scene, grid=replace(scene.grid, labels=corners))
    pixels, boxes = sheet_layout(scene)
    assert sum(len(box.squares()) for box in boxes) == side * side
    written = set()
    for sheet, box in zip(finished(map_sheets(scene)), boxes, strict=True):
        picture = ElementTree.fromstring(sheet.picture)
        assert int(picture.get("width")) <= 7.25 * 96
        assert int(picture.get("height")) <= 9.5 * 96
        for text, size in lettering(picture.find(f"{SVG}g/{SVG}svg")):
            written.add(text.text)
            half = text_width(text.text, size) / 2 - 0.1
            assert size * pixels / 10 * 72 / 96 >= 7
            assert box.left * 10 + half <= float(text.get("x")) <= (box.right + 1) * 10 - half
    assert {"The Old Guardroom", "West Wing Well", "4′"} <= written


def test_a_long_name_is_whole_in_the_legend():
    name = "Bartholomew Featherstonehaugh"
    assert f"{name}, A1" in map_picture(sketch("F.", F=f"human, named {name}"))
