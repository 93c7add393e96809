import re
from dataclasses import replace
from math import dist

import pytest

from elbowroom.draw.passage_labels import labelling
from elbowroom.draw.silhouettes import silhouette_of
from elbowroom.draw.tokens import faces_of, layouts_of, mark_of
from elbowroom.edit.cast import rested
from elbowroom.formats.creatures.document import read_creature, write_creature
from elbowroom.formats.scenes.sketch import read_sketch
from elbowroom.model.colours import Colour
from elbowroom.model.squares import Box, Square
from elbowroom.model.work import finished


@pytest.mark.parametrize(
    ("name", "mark"),
    [("Kobold 10", "10"), ("K1", "1"), ("Orc (2)", "2"), ("Hill giant", "HG"), ("Ogre", "Og"), ("?", "?")],
)
def test_no_mark_reads_as_a_square(name, mark):
    assert mark_of(name) == mark
    assert not re.search(r"[A-Za-z]\d", mark_of(name, in_full=True))


@pytest.mark.parametrize(
    ("document", "silhouette"),
    [
        ("kobold", "kobold"),
        ({"kind": "kobold", "name": "Grik", "side": "foes"}, "kobold"),
        ({"size": "huge", "name": "Old red dragon", "side": "foes"}, "dragon"),
        ({"kind": "human", "name": "Wolf", "side": "party"}, "person"),
        ({"kind": "wolf", "name": "Wolf skeleton"}, "skull"),
        ({"size": "large", "shape": "long", "name": "Thing"}, "beast"),
    ],
)
def test_a_silhouette_follows_the_name_or_else_the_sheet(document, silhouette):
    assert silhouette_of(read_creature(document)) == silhouette


def test_kinds_with_one_silhouette_say_which_they_are():
    cast = [read_creature({"kind": kind, "name": f"{kind} 1", "id": n}) for n, kind in enumerate(("orc", "bugbear"), 1)]
    assert [face.mark for face in faces_of(cast).values()] == ["orc·1", "bug·1"]


def test_the_party_is_dealt_distinct_colours_around_those_chosen():
    scene = read_sketch("FFFFFk\n\nF: human\nk: kobold, foes")
    first, second, *rest = scene.creatures
    scene = replace(scene, creatures=(first, replace(second, colour=first.dealt_colour), *rest))
    colours = [face.colour for face in faces_of(scene.creatures).values()]
    assert len(set(colours)) == 6
    assert (colours[1], colours[5]) == (first.dealt_colour, "foes")


def test_only_a_chosen_colour_is_stored():
    assert "colour" not in write_creature(read_sketch("F\n\nF: human").creatures[0])
    chosen = read_creature({"kind": "human", "colour": "Teal"})
    assert read_creature(write_creature(rested(chosen))).colour is Colour.TEAL


@pytest.mark.parametrize("count", [2, 3, 4, 9])
def test_none_in_a_shared_square_covers_the_middle_of_another(count):
    layouts = list(layouts_of({number: [Square(0, 0)] for number in range(count)}).values())
    gaps = [dist(one.shift, other.shift) for index, one in enumerate(layouts) for other in layouts[:index]]
    assert min(gaps) > layouts[0].size * 0.8


def test_a_big_creature_shows_its_face_where_nobody_stands_on_it():
    ogre, halfling = layouts_of({1: Box(0, 0, 1, 1).squares(), 2: [Square(0, 0)]}).values()
    assert dist(ogre.heart, halfling.heart) >= 1
    assert halfling.size < 1


def test_a_passage_has_one_label_and_a_tunnels_is_beside_it():
    grid = read_sketch("44######\n44#33333\n44#####3").grid
    breadths, (tunnel, room) = finished(labelling(grid, Box(0, 0, 7, 2), most=10))
    assert breadths == ["..######", "..#nnnnn", "..#####n"]
    assert (tunnel.lines, room.lines) == ((("ceiling", "3′"),), (("ceiling", "4′"),))
    assert {breadths[row + dy][column + dx] for column, row, dx, dy in tunnel.spots[:4]} == {"#"}
    assert room.spots[0][2:] == (0, 0)
