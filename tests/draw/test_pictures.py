from dataclasses import replace
from html import unescape
from xml.etree import ElementTree

import pytest
from hypothesis import given

from elbowroom import creature, fit, read_scene
from elbowroom.cli.main import main
from elbowroom.draw.map_picture import map_picture, tiles
from elbowroom.draw.pictures import ruling_picture
from elbowroom.edit.fittings import set_label
from elbowroom.explain.wiki_tables import markdown, ruling_rows, wikitext
from elbowroom.formats.scenes.links import scene_fragment
from elbowroom.geometry.poses import pose_of
from elbowroom.model.squares import Box, Square
from tests.scenes import scenes, sketch

HOSTILE = ["<img src=x onerror=alert(1)>", "a|b ]]", "{{x}} [y](z) &lt;"]


def texts(svg):
    return [element.text or "" for element in ElementTree.fromstring(svg).iter()]


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_stays_text_in_pictures_and_tables(name):
    ruling = fit(creature("kobold", name=name), ceiling=2)
    assert name in texts(ruling_picture([ruling]))
    assert name in texts(map_picture(replace(set_label(sketch("F."), Square(1, 0), name + "\x01"), title=name)))
    rows = ruling_rows([ruling])
    for line, bar in ((markdown(rows).splitlines()[2], " | "), (wikitext(rows).splitlines()[3], " || ")):
        cells = line.strip("| ").split(bar)
        assert len(cells) == 4
        assert not set(cells[0].replace("\\|", "")) & set("<>[]|")
        assert unescape(cells[0].replace("\\|", "|")).startswith(name)
    assert "{{" not in wikitext(rows)


def test_a_map_has_its_measures_and_a_legend_of_what_is_on_it():
    words = texts(map_picture(sketch("F.44n^+.")))
    assert {"4′", "3′", "Difficult terrain", "Door", "F, A1"} <= set(words)
    assert "Water" not in words


@given(scenes())
def test_any_map_is_well_formed_and_names_its_cast(scene):
    assert f"mover, {pose_of(scene.grid, scene.creatures[0]).named}" in texts(map_picture(scene))


def test_tiles_skip_solid_rock():
    assert tiles(sketch("." + "#" * 13 + "..")) == [Box(0, 0, 6, 0), Box(14, 0, 15, 0)]


def test_the_command_draws_what_the_page_does(capsys):
    scene = sketch("F.4")
    for words, svg in (
        (["dwarf", "--width", "16in"], ruling_picture([fit("dwarf", width="16 in")])),
        (["#/ruling?who=dwarf&width=16in"], ruling_picture([fit("dwarf", width="16 in")])),
        ([scene_fragment(scene)], map_picture(scene)),
    ):
        assert main(["draw", *words]) == 0
        assert capsys.readouterr().out == f"{svg}\n"


def test_a_map_tells_shallows_from_deep_water_and_marks_balance():
    scene = read_scene("sssdddbbb\n\ns: water 1 ft\nd: water 8 ft\nb: balance DC 15")
    words = set(texts(map_picture(scene)))
    assert {"Shallow water", "Deep water", "Needs Balance", "1′", "8′", "DC 15"} <= words
    assert "Flooded to the roof" not in words
