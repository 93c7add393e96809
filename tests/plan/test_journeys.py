from dataclasses import replace
from importlib.resources import files
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from elbowroom import access, chase, journey, read_scene, refuges
from elbowroom.explain.plans import facing_words, journey_words, outcome_words
from elbowroom.geometry.poses import pose_of
from elbowroom.model.squares import Square
from elbowroom.model.work import finished
from elbowroom.plan import journeys
from elbowroom.plan.access import Passing, access_of, accesses, causes
from elbowroom.plan.chase import Pursuit
from elbowroom.plan.survey import Survey
from elbowroom.rules.body import span_of
from elbowroom.search.course import Course
from elbowroom.search.ranges import Range
from tests.plan.replaying import replayed
from tests.plan.test_access import surveyed
from tests.scenes import scenes, sketch

WARREN = read_scene(files("elbowroom").joinpath("data/warren.txt").read_text("utf-8"))


def words(scene, to, who="F"):
    return journey_words(finished(journeys.journey(surveyed(scene, who), Square.named(to))))


def outcome(scene, flees, follows, safety):
    found = Pursuit(scene, scene.creature(flees), scene.creature(follows), Square.named(safety))
    finished(found.play())
    return " ".join(outcome_words(found))


def test_a_check_that_cannot_be_made_is_no_way_through():
    rogue, far = surveyed(WARREN, "Rogue"), Square.named("S15")
    assert rogue.passing(far) is Passing.IMPOSSIBLE_CHECK
    assert facing_words(rogue.passing(far), rogue.check_beyond_it(far)).startswith("cannot pass Escape Artist DC 30")
    assert journey(WARREN, "Rogue", "S15") is None
    assert refuges(WARREN, "foes", "party")


def test_access_counts_any_check_unless_it_must_be_possible():
    scene = sketch("F.t.")
    assert access(scene, "F")["D1"] == "check"
    assert list(access(scene, "F", possible=True)) == ["A1", "B1"]


@pytest.mark.parametrize(
    ("row", "legend", "said"),
    [
        ("F" + "~" * 11, {}, "must swim: 220 ft, 4 rounds. Swim DC 10 (55% chance) 4 times."),
        ("F" + "~" * 11, {"F": "medium, named F, swim 30"}, "must swim: 55 ft, 1 round."),
        ("F" + "." * 30, {"F": "eagle, named F"}, "gets there freely: 150 ft, 1 round if it flies."),
        ("FL", {"L": "ledge 20 ft, climb DC 15"}, "must climb: 85 ft, 2 rounds. Climb DC 15 (30% chance) 3 times."),
        ("F.....pp.", {"p": "pit 50 ft deep"}, "must jump: 40 ft, 1 round. Jump DC 10 (55% chance)."),
        ("Fb.", {"b": "balance DC 15"}, "must pass a check: 15 ft, 1 round. Balance DC 15 (30% chance)."),
    ],
)
def test_a_journey_takes_each_mode_at_its_pace(row, legend, said):
    assert words(sketch(row, **legend), str(Square(len(row) - 1, 0))) == said


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("F" + "." * 12, "gets there freely: 60 ft, 2 rounds."),
        ("F.~~~~~~.", "must swim: 130 ft, 3 rounds, plus the time to shed its gear. Swim DC 10 (55% chance) 3 times."),
        ("F.+.+.", "gets there freely: 25 ft, 3 rounds, opening 2 doors."),
    ],
)
def test_armor_stays_on_unless_it_must_come_off_and_doors_take_time(row, said):
    assert words(sketch(row, F="human, named F, full plate"), str(Square(len(row) - 1, 0))) == said


def test_a_big_creature_keeps_to_where_it_can_stop():
    scene = sketch("O." + "." * 14 + "..", ".." + "4" * 14 + "..")
    assert journey(scene, "O", "R1").worst == "crawl"


def test_a_turn_does_not_end_in_a_run_up():
    assert "Jump DC 15" in words(sketch("F" + "." * 11 + "ppp.", p="pit 50 ft deep, climb DC 30"), "P1")


def test_one_whose_breath_runs_out_does_not_arrive():
    scene = sketch("F" + "f" * 200 + ".", F="medium, named F, con 3", f="ceiling 6 ft, flooded")
    assert journey(scene, "F", "GT1") is None
    assert words(scene, "GT1").endswith("F begins to drown.")


def test_the_one_on_a_ledge_is_named_as_the_cause():
    scene = sketch("F....a", a="medium, named Archer, ledge 10 ft", F="medium, named F")
    survey = Survey(scene)
    found = causes(survey, finished(accesses(survey, scene.creatures)))
    assert [(one.name, count) for one, count in found[Passing.CLIMB_OR_SWIM]] == [("Archer", 5), ("F", 1)]


def test_nobody_flees_through_a_check_that_it_cannot_pass():
    assert "the best that it can roll" in outcome(WARREN, "Kobold 2", "Ogre", "S15")
    assert len(chase(WARREN, "Kobold 2", "Ogre", "S15").log) == 0


def test_a_flier_on_a_ledge_gives_chase():
    scene = sketch("e" + "." * 5 + "F" + "." * 30, e="eagle, named foe, foes, ledge 30 ft")
    assert chase(scene, "F", "foe", "AK1").outcome == "caught"


def test_a_quarry_that_is_blocked_is_told_by_whom():
    scene = sketch("Fe.", e="medium, named foe, foes, greatsword, width 3 ft")
    assert outcome(scene, "F", "foe", "C1") == "F cannot get there from A1. foe blocks the way at B1."


@given(scenes(any_mode=True), st.integers(0, 999))
def test_a_journey_replays_through_the_commands_to_the_square_in_its_rounds(scene, seed):
    survey = Survey(scene)
    assume(walker := survey.walker(scene.creatures[0]))
    found = finished(access_of(survey, walker))
    squares = survey.squares(survey.window.open)
    for square in Random(seed).sample(squares, min(3, len(squares))):
        trek = finished(journeys.journey(found, square))
        assert (trek is None) == (not survey.holds(found.reached, square))
        if trek is None:
            continue
        # A flier may have no room to turn, and a big creature nowhere to stop. The journey then says so.
        assert trek.arrived or walker.sheet.speed.fly or span_of(walker) > 1
        if trek.arrived and trek.legs and trek.legs[-1].command:
            start = replace(scene, creatures=(trek.legs[0].command.creature,), log=())
            end = replayed(start, trek.legs, 1)
            assert square in pose_of(end.grid, end.creatures[0]).squares
            assert trek.rounds == end.round + end.creatures[0].timers.busy


@given(scenes(any_mode=True))
def test_whatever_one_turn_reaches_on_the_map_access_reaches(scene):
    survey = Survey(scene)
    assume(walker := survey.walker(scene.creatures[0]))
    found = finished(access_of(survey, walker))
    in_range = Range(Course(replace(survey.scene, creatures=(walker,)), walker)).areas
    assert set(in_range) <= set(survey.squares(found.reached))
