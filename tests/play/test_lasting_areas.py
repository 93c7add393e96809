"""Each kind of lasting area, in moves, threats and attacks, and from when it is left until it ends."""

import json
from dataclasses import replace
from itertools import repeat

import pytest
from hypothesis import given

from elbowroom import (
    InputError,
    access,
    attack,
    distance,
    journey,
    judge,
    move_range,
    reach,
    read_scene,
    route,
    write_scene,
)
from elbowroom.draw.map_picture import map_picture
from elbowroom.edit.reshaping import grown
from elbowroom.geometry.standing import standing_of
from elbowroom.model.areas import AreaKind, LastingArea
from elbowroom.model.sheet import Condition, Skills, Speeds
from elbowroom.model.squares import Box, Square
from elbowroom.play.areas import leave, remove
from elbowroom.play.dice import Roll
from elbowroom.play.rounds import next_round
from elbowroom.rules.book import Rule
from tests.scenes import edges, moved, range_of, scenes, sketch


def under(scene, kind, first, last=None, **details):
    squares = Box(*Square.named(first), *Square.named(last or first)).squares()
    return leave(scene, LastingArea(AreaKind(kind), frozenset(squares), **details))


def walled(scene, *names, **details):
    return leave(scene, LastingArea(AreaKind.WALL, edges=edges(names), **details))


def with_f(scene, **traits):
    return scene.replacing(scene.creature("F"), scene.creature("F").with_sheet(**traits))


def given_to_f(scene, condition):
    return scene.replacing(scene.creature("F"), scene.creature("F").with_condition(condition))


def test_hampering_ground_is_difficult_terrain():
    scene = under(sketch("F...."), "hampering", "C1")
    assert reach(scene, "F") == reach(sketch("F.^.."), "F")
    assert distance(given_to_f(scene, Condition.SURE_FOOTED), "F", "E1") == 20


def test_grease_needs_balance():
    assert route(under(sketch("F..."), "grease", "C1"), "F", "D1").checks == (("balance", 10),)


def test_a_move_ends_on_entering_a_web():
    scene = under(sketch("F......"), "web", "C1", "E1")
    assert move_range(scene, "F") == {"B1": 1, "C1": 1}
    assert not judge(scene, "F", "move", ["B1", "C1", "D1"]).legal
    assert route(scene, "F", "G1").reasons[0].text == "The web at C1 is in the way: a move ends on entering it."
    assert not route(scene, "F", "C1", "withdraw").reasons
    assert not route(scene, "F", "F1", "jump").legal
    assert distance(scene, "F", "G1") is None
    assert move_range(moved(scene, "C1"), "F") == {}


def test_whoever_is_in_a_web_is_entangled_there_and_not_on_its_sheet():
    scene = under(sketch("Fe"), "web", "A1")
    assert scene.log[-1] == "F is entangled in it."
    assert standing_of(scene, scene.creature("F")).situation.creature.has(Condition.ENTANGLED)
    assert attack(scene, "F", "foe").attack == -2
    assert attack(remove(scene, 0), "F", "foe").attack == 0


def test_pushing_through_a_web_takes_the_round_and_a_check_for_its_length():
    scene = under(sketch("F......"), "web", "A1", "E1")
    pushed = judge(scene, "F", "move", ["B1", "C1"])
    assert (pushed.actions, pushed.checks) == (2, (("strength", 20),))
    assert set(move_range(scene, "F")) == {"B1", "C1"}
    assert "DC 25" in " ".join(reason.text for reason in route(scene, "F", "D1").reasons)
    assert {judge(scene, "F", action, ["B1"]).reasons[0].rule for action in ("step", "run", "withdraw")} == {Rule.WEB}


@pytest.mark.parametrize(("roll", "at"), [(14, "A1"), (15, "B1"), (19, "B1"), (20, "C1")])
def test_a_web_gives_5_ft_for_each_full_5_over_10(roll, at):
    after = moved(under(sketch("F......"), "web", "A1", "E1"), "C1", rolls=[roll])
    assert str(after.creature("F").at) == at
    assert move_range(after, "F") == {}
    assert not after.creature("F").has(Condition.ENTANGLED)
    assert ("the web held it back" in after.log[-1]) == (at != "C1")


def test_a_web_is_pushed_through_by_escape_artist_if_that_is_better():
    scene = under(with_f(sketch("F.."), skills=Skills(escape_artist=8)), "web", "A1")
    assert route(scene, "F", "B1").checks == (("escape artist", 15),)


def test_a_flier_passes_over_a_web():
    scene = with_f(sketch("F...."), speed=Speeds(fly=60))
    scene = scene.replacing(flier := scene.creature("F"), flier.with_placement(height_inches=120))
    scene = under(scene, "web", "B1", "D1", height_ft=10)
    assert route(scene, "F", "E1 at 10 ft").feet == 20


@pytest.mark.parametrize(("last", "cover"), [("B1", "cover"), ("D1", "cover"), ("E1", "total")])
def test_a_web_gives_cover(last, cover):
    ruled = attack(under(sketch("F....e"), "web", "B1", last), "F", "foe", "longbow")
    assert ruled.cover == cover
    assert "web" in ruled.verdict


def test_fog_costs_double_and_conceals():
    assert distance(under(sketch("F..."), "fog", "B1", "C1"), "F", "D1") == 25
    assert attack(under(sketch("Fe"), "fog", "B1"), "F", "foe").miss_chance == 20
    assert attack(under(sketch("F.e"), "fog", "B1"), "F", "foe", "longbow").miss_chance == 50
    assert attack(under(sketch("F.e."), "fog", "D1"), "F", "foe", "longbow").miss_chance == 0
    assert not route(under(sketch("F...e"), "fog", "E1"), "F", action="charge", target="foe").legal


@pytest.mark.parametrize("kind", ["fog", "solid fog", "web"])
def test_no_attack_of_opportunity_reaches_through(kind):
    scene = sketch(".F.e", e="medium, named foe, foes, longspear")
    assert judge(scene, "F", "move", ["A1"]).provokes == ("foe",)
    assert judge(under(scene, kind, "C1"), "F", "move", ["A1"]).provokes == ()


def test_solid_fog_slows_and_stops_shots():
    assert move_range(under(sketch("F...."), "solid fog", "A1", "E1"), "F") == {"B1": 1, "C1": 2}
    assert attack(under(sketch("Fe"), "solid fog", "A1"), "F", "foe").attack == -2
    for square in ("A1", "B1", "C1"):
        assert not attack(under(sketch("F.e"), "solid fog", square), "F", "foe", "longbow").possible


def test_a_lasting_wall_is_a_wall():
    scene = walled(sketch("F..e"), "C1 west")
    assert set(move_range(scene, "F")) == set(access(scene, "F")) - {"A1"} == {"B1"}
    assert route(scene, "F", "C1").reasons[0].text == "The wall at C1 is in the way, while it lasts."
    assert attack(scene, "F", "foe", "longbow").cover == "total"


def test_a_wall_through_a_big_creature_leaves_it_on_one_side():
    scene = walled(sketch("O...", "....", "...."), "B1 west", "B2 west", "B3 west")
    assert len({square.column > 0 for square in standing_of(scene, scene.creature("O")).pose.squares}) == 1


@pytest.mark.parametrize("kind", [kind for kind in AreaKind if kind is not AreaKind.WALL])
def test_freedom_of_movement_ignores_it(kind):
    scene = given_to_f(sketch("F......"), Condition.FREEDOM_OF_MOVEMENT)
    assert reach(under(scene, kind, "A1", "E1"), "F") == reach(scene, "F")


def test_plan_pushes_through_a_web():
    scene = under(sketch("F......"), "web", "C1", "E1")
    assert access(scene, "F") == dict.fromkeys(("A1", "B1", "C1"), "free") | dict.fromkeys(
        ("D1", "E1", "F1", "G1"), "check"
    )
    assert journey(scene, "F", "G1").rounds == 3


def test_an_area_lasts_its_rounds():
    scene = under(sketch("F...."), "web", "C1", rounds=2)
    assert scene.log[-1] == "The web at C1 appears, for 2 rounds."
    assert "D1" not in move_range(scene := next_round(scene), "F")
    assert "D1" in move_range(scene := next_round(scene), "F")
    assert scene.log[-2:] == ("The web at C1 ends.", "Round 3.")


def test_areas_follow_a_growing_map_and_are_pictured():
    scene, _ = grown(walled(under(sketch("F...."), "solid fog", "C1"), "E1 west"), Box(-1, -2, 0, 0))
    assert [str(area.at) for area in scene.grid.areas] == ["D3", "F3"]
    assert "Solid fog" in map_picture(scene)
    assert "Temporary wall" in map_picture(scene)


@pytest.mark.parametrize(
    ("written", "problem"),
    [
        ({"kind": "web"}, "has squares"),
        ({"kind": "wall", "squares": ["A1"]}, "has edges"),
        ({"kind": "lava", "squares": ["A1"]}, "kind"),
        ({"kind": "fog", "squares": ["Z9"]}, "off the map"),
        ({"kind": "fog", "squares": ["A1"], "rounds": 0}, "rounds"),
    ],
)
def test_a_bad_area_in_a_file_is_named(written, problem):
    with pytest.raises(InputError, match=problem):
        read_scene(json.dumps(json.loads(write_scene(sketch("F."))) | {"areas": [written]}))


@given(scenes(with_areas=True))
def test_areas_are_saved_and_leave_the_map_under_them_alone(scene):
    bare = replace(scene.grid, areas=())
    assert range_of(scene).areas is not None
    assert read_scene(write_scene(scene)) == scene
    assert "fillings" not in write_scene(scene)
    assert replace(next_round(scene, repeat(Roll(20))).grid, areas=()) == bare
