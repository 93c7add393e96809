"""A stroke or a tap does what it was meant to."""

import pytest

from elbowroom import creature
from elbowroom.edit import digging, fittings
from elbowroom.edit.brushes import PASSAGES
from elbowroom.edit.cast import add_creatures
from elbowroom.geometry.poses import pose_of
from elbowroom.model.squares import Direction, Square
from tests.scenes import sketch

at = Square.named


def drawn(rows, start, end, width=None):
    """The rows after a tunnel with a 7-ft ceiling."""
    path = digging.elbow(at(start), at(end))
    return digging.tunnel(sketch(*rows.split()), path, {"width": width, "ceiling": 7}).grid.rows


@pytest.mark.parametrize(
    ("before", "start", "end", "width", "after"),
    [
        ("...###... ...444... ...###...", "B2", "H2", None, "...###... ...777... ...###..."),
        ("..#.. ..4..", "A2", "E2", None, "..#.. ..7.."),
        ("...44# ...#4# ...#4# ###... ###... ###...", "A1", "E5", None, "...77# ...#7# ...#7# ###... ###... ###..."),
        ("...4444... ...4444... ...####...", "A1", "I1", 10, "...7777... ...7777... ...####..."),
        ("...#### ...44## ...####", "B2", "G2", None, "...#### ...7777 ...####"),
        ("##.## ##.## ##.##", "A2", "E2", None, "##.## 77.77 ##.##"),
        ("... ... ...", "A2", "C2", None, "... 777 ..."),
        ("...###... ...222... ...###...", "B2", "H2", 10, "...###... ...777... ...777..."),
        ("##### 2222# #####", "A1", "D1", 10, "77777 77777 #####"),
        ("##2## ##2## ##2##", "A1", "D1", 10, "77777 77777 ##2##"),
    ],
)
def test_a_tunnel_changes_tunnels_and_spares_rooms(before, start, end, width, after):
    assert drawn(before, start, end, width) == tuple(after.split())


def test_a_wide_hall_over_a_kobold_run_is_all_hall():
    path = digging.elbow(at("B2"), at("G2"))
    run = digging.tunnel(digging.blank_scene(9, 5), path, PASSAGES["Kobold run"])
    hall = digging.tunnel(run, path, PASSAGES["Wide hall"]).grid
    assert ({kind.ceiling for kind in hall.legend.values()}, hall.open_count) == ({10}, 14)


@pytest.mark.parametrize(
    ("square", "side", "edge"),
    [
        ("C2", "north", "C2 north"),
        ("B3", "west", "B3 west"),
        ("D2", "east", "E2 west"),
        ("C1", "south", "C2 north"),
        ("C1", "west", "C2 north"),
        ("F3", "north", "G3 west"),
        ("G3", "east", "H3 west"),
    ],
)
def test_a_door_goes_in_the_outer_wall_that_was_tapped(square, side, edge):
    grid = sketch("########", "#...####", "#......#", "########").grid
    assert str(fittings.edge_meant(grid, at(square), Direction(side))) == edge


@pytest.mark.parametrize(
    "hazard", ["pit 10 ft", "ledge 10 ft", "water", "grease", "ceiling 2 ft", "width 1 ft", "rubble"]
)
def test_a_party_is_put_down_on_plain_floor(hazard):
    scene = sketch("#p#....", "p......", "#p#....", p=hazard)
    scene = add_creatures(scene, [creature("human")] * 4 + [creature("ogre")], at("B2"))
    assert {scene.grid.symbol(at) for one in scene.creatures for at in pose_of(scene.grid, one).squares} == {"."}


def test_bad_ground_is_used_if_it_was_tapped_or_there_is_no_other():
    scene = sketch("..ppp", p="pit 10 ft")
    assert [str(one.at) for one in add_creatures(scene, [creature("orc")] * 3, at("C1")).creatures] == [
        "C1",
        "D1",
        "E1",
    ]
    assert [str(one.at) for one in add_creatures(scene, [creature("orc")] * 3, at("B1")).creatures] == [
        "B1",
        "A1",
        "C1",
    ]
