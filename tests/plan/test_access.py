from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import elbowroom
from elbowroom import InputError, access, journey, refuges
from elbowroom.edit.digging import paint
from elbowroom.formats.creatures.document import with_traits
from elbowroom.model.grid import Door
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square
from elbowroom.model.work import finished
from elbowroom.plan.access import access_of, accesses, worst_of
from elbowroom.plan.survey import Survey
from tests.scenes import edges, scenes, sketch

KOBOLD = "kobold, named K, foes, height 2 ft 3 in, escape artist 12 ranks"


def surveyed(scene, who="F"):
    survey = Survey(scene)
    return finished(access_of(survey, survey.walker(scene.creature(who))))


def named(found, mask):
    return [str(square) for square in found.survey.squares(mask)]


def test_each_square_has_the_worst_on_the_mildest_way():
    assert list(access(sketch("F4.2.t.x."), "F").values()) == [
        *("free", "slowed", "slowed", "crawl", "crawl", "check", "check"),
    ]
    assert access(sketch("F2.", ".#.", "..."), "F")["C1"] == "free"


def test_the_square_that_it_starts_in_counts():
    assert set(access(sketch("F..", F="medium, named F, ceiling 4 ft"), "F").values()) == {"slowed"}


@pytest.mark.parametrize(("door", "passes"), [({}, True), ({"locked": True}, False), ({"secret": True}, False)])
def test_doors_open_unless_locked_or_secret(door, passes):
    scene = sketch("Fe.")
    scene = replace(scene, grid=replace(scene.grid, doors=(Door(tuple(edges(["B1 east"])), **door),)))
    assert ("C1" in access(scene, "F")) is passes


def test_a_side_faces_the_worst_of_its_members():
    scene = sketch("FK4.1.", K="kobold, named K, party, height 2 ft 3 in")
    assert (access(scene, "K")["D1"], access(scene, "Party")["D1"]) == ("free", "slowed")
    assert (access(scene, "K")["F1"], access(scene, "party")["F1"]) == ("crawl", "check")


def test_ledges_and_deep_water_are_climbed_or_swum_and_never_on_land():
    scene = sketch("F.~.L#.", L="ledge 10 ft")
    assert list(access(scene, "F")) == ["A1", "B1"]
    assert journey(scene, "F", "E1").worst == "climb or swim"
    assert journey(scene, "F", "G1") is None


def test_bottlenecks_and_where_armor_comes_off():
    found = surveyed(sketch("F.222..x.", F="medium, height 6 ft, full plate, named F"))
    assert named(found, found.bottlenecks) == ["C1", "H1"]
    assert named(found, found.shedding) == ["C1", "E1"]
    assert not surveyed(sketch("F.222..")).shedding


@pytest.mark.parametrize(
    ("row", "feet", "rounds"),
    [
        ("F" + "." * 12, 60, 1),
        ("F" + "." * 13, 65, 2),
        ("F" + "4" * 7, 70, 2),
        # A walk, two crawls in, one out, standing up, and a walk: six actions.
        ("F.22...", 30, 3),
        ("F2.", 10, 1),
        ("F2.2", 15, 2),
        ("Ft", 5, 10),
    ],
)
def test_the_time_of_a_journey(row, feet, rounds):
    found = journey(
        sketch(row, F="medium, height 6 ft, named F, escape artist 10 ranks"), "F", str(Square(len(row) - 1, 0))
    )
    assert (found.feet, found.rounds, len(found.path)) == (feet, rounds, len(row) - 1)


@pytest.mark.parametrize(
    ("mouth", "weapon", "struck", "shot"),
    [(".", "longsword", ("C1",), False), ("t", "longsword", (), False), (".", "light crossbow", (), True)],
)
def test_a_refuge_and_who_can_strike_into_it(mouth, weapon, struck, shot):
    scene = sketch(f"F{mouth}x.K", F=f"medium, named F, {weapon}, escape artist 10 ranks", K=KOBOLD, x="width 6 in")
    (refuge,) = refuges(scene, "K", "F")
    assert (refuge.squares, refuge.struck, refuge.shot_into) == (("C1", "D1", "E1"), struck, shot)
    assert refuges(scene, "F", "K") == []


def test_long_reach_strikes_deeper_into_a_refuge():
    scene = sketch("O.####", "..xx.K", K=KOBOLD, x="width 6 in")
    assert refuges(scene, "K", "O")[0].struck == ("C2", "D2")


def test_an_unknown_side_is_named_with_the_choices():
    with pytest.raises(InputError, match=r"against: .*did you mean foes"):
        elbowroom.edge(sketch("Fe"), "F", "fos")


@given(scenes(), st.integers(0, 2**32), st.sampled_from(["ceiling", "width"]))
def test_raising_a_ceiling_or_a_marked_width_never_shrinks_access(scene, seed, dimension):
    # With one action it may afford a tight squeeze, at a minute a square, but not a wider square's full round.
    assume(not scene.creature("mover").has(Condition.STAGGERED))
    dice, grid = Random(seed), scene.grid
    squares = [Square(x, y) for x in range(grid.column_count) for y in range(grid.row_count)]
    limited = [at for at in squares if grid.terrain(at) and getattr(grid.terrain(at), dimension) is not None]
    raised = scene
    for at in dice.sample(limited, min(len(limited), 3)):
        raised = paint(raised, [at], {dimension: getattr(grid.terrain(at), dimension) + dice.choice([1, 2, 6])})
    before, after = surveyed(scene, "mover"), surveyed(raised, "mover")
    assert set(access(scene, "mover")) <= set(access(raised, "mover"))
    assert not any(old & ~new for old, new in zip(before.covers, after.covers, strict=True))


@given(scenes())
def test_twins_left_out_change_nothing(scene):
    survey, mover = Survey(scene), scene.creatures[0]
    twins = [with_traits(mover, name=f"mover {n}", at=other.at) for n, other in enumerate(scene.creatures)]
    each = [finished(access_of(survey, walker)) for walker in filter(None, map(survey.walker, twins))]
    assert worst_of(survey, finished(accesses(survey, twins))) == worst_of(survey, each)


def test_what_is_left_of_a_round_is_not_carried_into_the_next():
    scene = sketch("Fqqq", F="medium, height 6 ft, speed 15, named F", q="width 3 ft, ceiling 4 ft")
    assert journey(scene, "F", "D1").rounds == 3


def test_a_creature_that_only_swims_gets_through_the_water_and_no_farther():
    scene = sketch("S~~.~F", S="medium shark, named S, foes, water 10 ft")
    assert (journey(scene, "S", "C1").worst, journey(scene, "S", "E1")) == ("climb or swim", None)
    assert [refuge.squares for refuge in refuges(scene, "F", "S")] == [("D1", "E1", "F1")]


def test_a_burrower_far_from_any_floor_is_refused_in_words():
    scene = sketch("F#####B", B="badger, named B, foes, burrowing, loose earth")
    with pytest.raises(InputError, match="who: B is inside the ground"):
        access(scene, "B")


def test_one_in_the_water_does_not_answer_for_its_twin_on_the_bank():
    scene = sketch(".W.G", W="medium, named Guard 1, water 10 ft", G="medium, named Guard 2")
    assert list(access(scene, "party")) == ["C1", "D1"]
