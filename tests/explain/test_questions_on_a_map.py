"""Each answer of the Ask screen equals playing that passage on a small map."""

import re
from dataclasses import replace
from fractions import Fraction

from hypothesis import assume, given
from hypothesis import strategies as st

from elbowroom import Scene, creature
from elbowroom.explain import questions, verdict
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Posture
from elbowroom.model.grid import Current, Grid, Terrain
from elbowroom.model.options import Cramped, Options
from elbowroom.model.passage import Passage
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import TICKS_A_MOVE, Action, Goal, Manner
from elbowroom.rules.checks import Skill
from elbowroom.rules.jumping import Jump
from elbowroom.rules.overland import Roadway
from elbowroom.rules.ruling import rule_on
from elbowroom.search.course import Course
from elbowroom.search.judge import judge
from elbowroom.search.routes import Route

LENGTH = 70
WIDTHS = st.sampled_from([None, None, None, Fraction(3), Fraction(2), Fraction(1), Fraction(1, 4)])
CEILINGS = st.sampled_from([None, None, None, Fraction(4), Fraction(2), Fraction(1), Fraction(1, 4)])
PASSAGES = st.builds(Passage, WIDTHS, CEILINGS)
OPTIONS = st.sampled_from([Options(), Options(), Options(cramped=Cramped.SQUEEZING)])
SPEEDS = st.sampled_from([10, 20, 30])
CONDITIONS = ["helpless", "stunned", "staggered", "entangled", "fatigued", "hasted"]


@st.composite
def creatures(draw):
    return creature(
        size="medium",
        height=draw(st.sampled_from([4, 6])),
        speed={"land": draw(st.sampled_from([5, 15, 20, 30, 30]))}
        | draw(st.dictionaries(st.sampled_from(["climb", "swim", "fly"]), SPEEDS)),
        flight=draw(st.sampled_from(["wings", "magic"])),
        armor=draw(st.sampled_from(["none", "none", "leather armor", "full plate"])),
        load=draw(st.sampled_from(["light", "light", "heavy"])),
        weapons=draw(st.sampled_from([["longsword", "javelin"], ["spear"], ["natural attack"]])),
        skills={"escape_artist": draw(st.sampled_from([0, 25])), "jump": draw(st.sampled_from([0, 8]))},
        feats=draw(st.lists(st.sampled_from(["run", "tunnelrunner"]), unique=True)),
        conditions=draw(st.sampled_from([[]] * 12 + [[each] for each in CONDITIONS])),
        no_constitution=draw(st.booleans()),
        walks_ceilings=draw(st.sampled_from([False, False, False, True])),
        moved_last_round=True,
    )


def corridor(who, options, ground, row="a" * LENGTH, **legend):
    grid = Grid(rows=(row,), legend={"a": ground} | legend)
    return Scene(grid=grid, creatures=(replace(who.with_placement(at=Square(0, 0)), id=1),), options=options)


def ground_of(passage, **more):
    return Terrain(width=passage.width, ceiling=passage.ceiling, **more)


def flooded(passage):
    """An open sea has a surface to swim on, and a tunnel is full to its roof."""
    return ground_of(passage, water=passage.ceiling or Fraction(10))


def played(scene, path, action=Action.MOVE, hurried=False):
    """The route of each beginning of the path that one turn allows."""
    course, routes = Course(scene, scene.creatures[0], Manner(action, hurried=hurried), judging=True), []
    while len(routes) < len(path) and isinstance(route := judge(course, path[: len(routes) + 1]), Route):
        routes.append(route)
    return routes


ALONG = [Goal(Square(column, 0)) for column in range(1, LENGTH)]


def pace_played(routes, a_round="full round"):
    if routes[0].steps[0].gait.name == "MINUTE_A_SQUARE":
        return "5 ft a minute"
    in_a_move = sum(1 for route in routes if route.last.spent.ticks <= TICKS_A_MOVE)
    return f"{5 * in_a_move} ft a move" if in_a_move else f"{5 * len(routes)} ft a {a_round}"


def figures(answer):
    return {figure.label: figure for figure in answer.figures}


def assert_same_checks(answer, route, skills):
    shown = [figure for figure in answer.figures if figure.label in skills]
    met = {verdict.check_figure(check) for check in route.checks if check.skill in skills}
    assert {(each.value, each.remark) for each in shown} == {(each.value, each.remark) for each in met}


def assert_same_passing(answer, routes):
    assert ("Pace" in figures(answer)) == bool(routes)
    if routes:
        pace = figures(answer)["Pace"]
        assert pace.value == pace_played(routes)
        assert pace.remark in ("", f"{5 * len(routes)} ft a full round")
        assert_same_checks(answer, routes[0], (Skill.CLIMB, Skill.SWIM, Skill.ESCAPE_ARTIST))
        assert answer.possible == all(check.chance for check in routes[0].checks)


def only(who, *modes):
    """The map would take a quicker way, if it had one."""
    others = dict.fromkeys(set(Mode) - set(modes))
    return who.with_sheet(speed=replace(who.sheet.speed, **others))


@given(creatures(), WIDTHS, OPTIONS, st.booleans())
def test_climbing_a_shaft(who, width, options, hurried):
    who, passage = only(who, Mode.LAND, Mode.CLIMB), Passage(width, Fraction(200))
    answer = questions.climb(rule_on(who, passage, options), "ledges", [], Fraction(20), hurried)
    scene = corridor(who, options, ground_of(passage, climb_dc=10), row="a#")
    upward = [Goal(Square(0, 0), 60 * step) for step in range(1, 30)]
    assert_same_passing(answer, played(scene, upward, Action.CLIMB, hurried))


@given(creatures(), PASSAGES, OPTIONS, st.sampled_from(Current))
def test_swimming(who, passage, options, current):
    who = only(who, Mode.LAND, Mode.SWIM)
    answer = questions.swim(rule_on(who, passage, options), current, 0)
    assert_same_passing(answer, played(corridor(who, options, replace(flooded(passage), current=current)), ALONG))


@given(creatures(), PASSAGES, OPTIONS, st.integers(1, 4), st.booleans())
def test_jumping(who, passage, options, squares, run_up):
    who = only(who, Mode.LAND)
    answer = questions.jump(rule_on(who, passage, options), Jump(Fraction(5 * squares)), run_up)
    pit = Terrain(width=passage.width, ceiling=passage.ceiling and passage.ceiling + 20, elevation=Fraction(-20))
    routes = []
    for before in (4, 0) if run_up else (0,):
        scene = corridor(who, options, ground_of(passage), "a" * (before + 1) + "p" * squares + "a", p=pit)
        path = [*ALONG[:before], ALONG[before + squares]]
        routes.append(judge(Course(scene, scene.creatures[0], Manner(Action.JUMP)), path))
    jumped = [route for route in routes if isinstance(route, Route)]
    assert answer.lead.startswith("Jump DC") == bool(jumped)
    if jumped:
        assert_same_checks(answer, jumped[0], (Skill.JUMP,))


def going(who, passage, options, mode):
    """A corridor in which that is its only way to go."""
    if mode is Mode.SWIM:
        return corridor(only(who, mode), options, flooded(passage))
    who = only(who, mode).with_placement(posture=Posture.FLYING if mode is Mode.FLY else Posture.AFOOT)
    return corridor(who, options, ground_of(passage))


MODES = st.sampled_from([Mode.LAND, Mode.SWIM, Mode.FLY])


def with_a_speed(who, mode):
    return who.with_sheet(speed=replace(who.sheet.speed, **{mode: who.sheet.speed.of(mode) or 20}))


@given(creatures(), PASSAGES, OPTIONS, MODES, st.sampled_from([0, 12]))
def test_running(who, passage, options, mode, rounds_run):
    who = with_a_speed(who, mode).with_timers(running=rounds_run)
    answer = questions.run(rule_on(who, passage, options), rounds_run, True, mode)
    scene = going(who, passage, options, mode)
    squares = int(figures(answer)["Run"].value.removesuffix(" ft")) // 5 if answer.possible else 0
    course = Course(scene, scene.creatures[0], Manner(Action.RUN))
    assert not isinstance(judge(course, ALONG[: squares + 1]), Route)
    if squares:
        dcs = [f"DC {check.dc}" for check in judge(course, ALONG[:squares]).checks]
        assert dcs == [each.value for each in answer.figures if each.label == "Constitution to run on"]


@given(creatures(), PASSAGES, OPTIONS, MODES)
def test_hustling_down_a_tunnel(who, passage, options, mode):
    who = with_a_speed(who, mode)
    answer = questions.travel(rule_on(who, passage, options), None, Roadway.ROAD, 1, True, mode)
    routes = played(going(who, passage, options, mode), ALONG)
    assert answer.possible == bool(routes and all(check.chance for check in routes[0].checks))
    if answer.possible:
        a_minute = 5 if pace_played(routes) == "5 ft a minute" else 50 * len(routes)
        assert figures(answer)["A minute"].value == f"{a_minute:,} ft"
        assert_same_checks(answer, routes[0], (Skill.ESCAPE_ARTIST,))


@given(creatures(), PASSAGES, OPTIONS, MODES)
def test_the_speed_in_a_fit(who, passage, options, mode):
    who = with_a_speed(who, mode)
    ruling = rule_on(who, passage, options, mode)
    routes = played(going(who, passage, options, mode), ALONG)
    said = re.search(r"\d+ ft a \w+", verdict.sentence(ruling))
    assert (said and said[0]) == (pace_played(routes, "round") if routes else None)


@given(creatures(), PASSAGES, OPTIONS, st.booleans())
def test_fighting_under_water(who, passage, options, prone):
    who = who.with_condition(Condition.PRONE, prone)
    answer = questions.under_water(rule_on(who, passage, options), Fraction(5), 0)
    assume(answer.possible)
    scene = corridor(who.with_placement(height_inches=0 if passage.ceiling else -60), options, flooded(passage))
    on_the_map = {each.label: each for each in verdict.figures(standing_of(scene, scene.creatures[0]).ruling)}
    for weapon in who.sheet.weapons:
        label = verdict.capitalized(weapon.name)
        assert figures(answer)[label].value_with_notes() == on_the_map[label].value_with_notes()
