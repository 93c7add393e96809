"""What must hold of every range and route, on scenes that have every feature in them."""

import heapq
from dataclasses import replace
from functools import partial
from itertools import count, repeat
from random import Random

from hypothesis import assume, given
from hypothesis import strategies as st

from elbowroom import creature
from elbowroom.explain.routes import checks_words, price_words, provocation, remarks, route_figures
from elbowroom.geometry.poses import pose_of, square_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.sheet import Mode, Speeds
from elbowroom.model.squares import Box
from elbowroom.model.turn import Action, Goal
from elbowroom.play.dice import Dice, Roll
from elbowroom.play.rounds import next_round
from elbowroom.rules.checks import Skill
from elbowroom.rules.pace import Gait
from elbowroom.search.judge import judge
from elbowroom.search.progress import Progress
from elbowroom.search.rings import has_ended
from elbowroom.search.routes import Route, actions_used
from elbowroom.search.walking_range import WalkingRange
from tests.scenes import SMALL, mirror_square, mirrored, one_of, range_of, take, why_not, with_a_partner
from tests.scenes import scenes as any_scenes

scenes_of_one = partial(any_scenes, with_areas=True)
ACTIONS = one_of(Action.MOVE, Action.MOVE, *Action)
SEEDS = st.integers(0, 99)


def scenes(*sizes, **details):
    """The mover is alone, or one of a pair."""
    alone = scenes_of_one(*sizes, **details)
    return alone | with_a_partner(alone)


def some_squares(within, seed, count=4):
    """As many in the range as anywhere."""
    grid, dice = within.course.scene.grid, Random(seed)
    anywhere = dice.sample(Box(0, 0, grid.column_count - 1, grid.row_count - 1).squares(), count)
    inside = dice.sample(sorted(within.areas), min(count, len(within.areas)))
    return [square for square in (*inside, *anywhere) if square not in within.course.standing.pose.squares]


def some_routes(within, seed):
    return [route for square in some_squares(within, seed, 3) for route in within.routes_to(Goal(square))]


def every_way(course, in_full=False):
    """The plain search that the masks stand for: each step from each place, dropping only exact repeats.

    `in_full`, ways that differ in their feet or their foes are not repeats.
    """
    tickets, seen = count(), set()
    queue = [(course.start.spent, next(tickets), course.start)]
    while queue:
        now = heapq.heappop(queue)[-1]
        run_up = (min(now.run_up_ft, 20), now.heading) if now.run_up_ft and course.table.has_jumps else None
        if (
            key := (now.place, now.stance, now.spent, run_up, in_full and (now.feet, now.provoked))
        ) in seen or not now.stance.risk.odds:
            continue
        seen.add(key)
        yield now
        exits = [*course.table.exits(now.place), *course.table.jumps(now.place)]
        onward = [course.advance(now, each) for each in exits if each.motion.facts.change or not has_ended(now.stance)]
        onward += [course.stand(now)] if now.stance.prone and course.rules.allows_standing_up else []
        for after in onward:
            if isinstance(after, Progress):
                heapq.heappush(queue, (after.spent, next(tickets), after))


def actions_taken(course, now):
    return course.budget.speeds if course.rules.is_full_round else now.spent.actions


def slowed(scene):
    """So that the plain search is quick."""
    mover = scene.creatures[0]
    speeds = {mode.value: min(mover.sheet.speed.of(mode), 15) for mode in mover.sheet.speed.modes}
    return scene.replacing(mover, mover.with_sheet(speed=Speeds(**speeds)))


@given(
    scenes((*SMALL, "large"), any_mode=True).map(slowed), one_of(Action.MOVE, Action.CLIMB, Action.JUMP), st.booleans()
)
def test_the_masks_agree_with_a_plain_search(scene, action, tumbling):
    within, fewest = range_of(scene, action, tumbling=tumbling), {}
    course = within.course
    for now in () if within.barred else every_way(course):
        if not course.cannot_end(now.place) and (now.stance.jumped or action is not Action.JUMP):
            for square in set(course.pose(now.place.node).squares) - set(course.standing.pose.squares):
                fewest.setdefault(square, 1 if course.rules.is_full_round else now.spent.actions)
    assert {square: actions for square, (actions, _) in within.areas.items()} == fewest


@given(scenes(any_mode=True), ACTIONS, st.booleans(), SEEDS)
def test_the_range_is_the_squares_with_a_route_and_judge_accepts_each_at_its_price(scene, action, tumbling, seed):
    within = range_of(scene, action, tumbling=tumbling)
    for square in some_squares(within, seed):
        routes = within.routes_to(Goal(square))
        assert bool(routes) == (square in within.areas)
        assert routes or why_not(within, square).reasons
        for route in routes:
            assert square in route.end.squares
            assert all(check.chance for check in route.checks if check.skill is not Skill.TUMBLE)
            judged = judge(within.course, route.path, route.target)
            assert isinstance(judged, Route), judged
            if route is not routes[0] and judged.chance > route.chance:
                # A path names no modes, and `judge` takes the likeliest along it.
                continue
            assert (judged.feet, judged.actions, judged.end.at) == (route.feet, route.actions, route.end.at)
            assert [(each.skill, each.dc) for each in judged.checks] == [(each.skill, each.dc) for each in route.checks]
            assert {foe.id for foe in judged.attackers} == {foe.id for foe in route.attackers}


@given(scenes(any_mode=True), ACTIONS, SEEDS)
def test_playing_a_route_ends_where_the_preview_said_and_the_log_tells_that(scene, action, seed):
    for _ in range(3):
        if not (routes := some_routes(range_of(scene, action), seed)):
            scene = next_round(scene, repeat(Roll(20)))
            continue
        route = routes[0]
        assert price_words(route)
        assert route_figures(route)[0].value == f"{route.feet} ft"
        assert bool(checks_words(route)) == bool(route.checks)
        assert all(remarks(route))
        assert bool(provocation(route)) == bool(route.attackers)
        after = take(route, Dice(repeat(Roll(20))))
        told, mover = " ".join(after.logged_since(scene)), after.creatures[0]
        if "lands prone" not in told and " drops " not in told:
            assert mover == route.arrived
            assert pose_of(after.grid, mover).squares == route.end.squares
            assert f" {square_of(after.grid, mover)}" in told
            assert f"{route.feet}" in told
        assert told.count("provokes") == len(route.attackers) or "lands prone" in told
        scene, action = after, Action.MOVE


@given(scenes(any_mode=True), ACTIONS, SEEDS, st.lists(st.integers(1, 20), min_size=12, max_size=12))
def test_any_rolls_leave_it_where_it_can_be_and_the_log_names_the_square(scene, action, seed, rolls):
    for route in some_routes(range_of(scene, action), seed):
        after = take(route, Dice([*map(Roll, rolls), *[Roll(10)] * 30]))
        mover = after.creatures[0]
        standing = standing_of(after, mover)
        assert -standing.site.depth <= mover.placement.height_inches
        assert str(square_of(after.grid, mover)) in " ".join(after.logged_since(scene))
        assert not (standing.situation.prone and standing.situation.mode is Mode.CLIMB)
        assert range_of(after).areas is not None


@given(scenes(any_mode=True), ACTIONS, SEEDS)
def test_no_way_crosses_a_pit_or_deep_water_on_foot(scene, action, seed):
    for route in some_routes(range_of(scene, action), seed):
        altitude = route.course.standing.altitude
        for step in route.steps:
            before, altitude = altitude, step.site.level + step.after.placement.height_inches
            if step.mode is Mode.LAND and not step.leap:
                assert not step.site.footing.deep_water
                assert altitude == step.site.level
                assert abs(altitude - before) <= 60


@given(scenes(any_mode=True), ACTIONS, SEEDS, one_of("foes", "party"))
def test_a_creature_far_above_changes_nothing(scene, action, seed, side):
    open_sky = [
        at for at in some_squares(range_of(scene), seed) if (kind := scene.grid.terrain(at)) and not kind.ceiling
    ]
    assume(open_sky and action is not Action.CHARGE)
    eagle = creature("eagle", side=side, at=str(open_sky[0]), flying=True, above_floor=400)
    alone, watched = (range_of(each, action) for each in (scene, replace(scene, creatures=(*scene.creatures, eagle))))
    assert watched.areas == alone.areas
    assert list(map(worth, some_routes(watched, seed))) == list(map(worth, some_routes(alone, seed)))


def worth(route):
    return route.chance, route.actions, len(route.attackers), route.feet


@given(scenes(any_mode=True), ACTIONS, SEEDS)
def test_a_mirrored_scene_gives_the_same_answers(scene, action, seed):
    within, mirror = range_of(scene, action), range_of(mirrored(scene), action)
    assert {mirror_square(scene.grid, at): kind for at, kind in mirror.areas.items()} == within.areas
    assert {mirror_square(scene.grid, at) for at in mirror.threatened} == set(within.threatened)
    for square in some_squares(within, seed, 2):
        ours, theirs = within.routes_to(Goal(square)), mirror.routes_to(Goal(mirror_square(scene.grid, square)))
        assert list(map(worth, ours[:1])) == list(map(worth, theirs[:1]))


@given(scenes(), SEEDS)
def test_on_level_dry_ground_the_range_is_the_walking_range_all_through_a_turn(scene, seed):
    scene = replace(scene, grid=scene.grid.levelled)
    scene = replace(
        scene,
        grid=replace(
            scene.grid, legend={key: replace(kind, balance_dc=None) for key, kind in scene.grid.legend.items()}
        ),
    )
    mover = scene.creatures[0]
    scene = scene.replacing(mover, mover.with_sheet(skills=replace(mover.sheet.skills, escape_artist=99)))
    for _ in range(2):
        within, walked = range_of(scene), {}
        for now in () if within.barred else every_way(within.course, in_full=True):
            at, price = within.course.pose(now.place.node).at, (actions_taken(within.course, now), now.feet)
            is_slow = now.motion and now.motion.price.gait is Gait.MINUTE_A_SQUARE
            if now.feet and not is_slow and at != scene.creatures[0].at and not within.course.cannot_end(now.place):
                walked[at] = min(price, walked.get(at, price))
        assert WalkingRange(within.course).positions() == walked
        if routes := some_routes(within, seed):
            scene = take(routes[0], Dice(repeat(Roll(20))))


@given(scenes((*SMALL, "large"), any_mode=True).map(slowed), one_of(Action.MOVE, Action.WITHDRAW), st.booleans(), SEEDS)
def test_the_route_offered_is_the_best_of_every_way(scene, action, tumbling, seed):
    within = range_of(scene, action, tumbling=tumbling)
    course = within.course
    ways = [] if within.barred else [now for now in every_way(course, in_full=True) if not course.cannot_end(now.place)]

    def merit(now):
        return now.stance.risk.rank, actions_used(course, now.spent.actions), now.provoked.bit_count(), now.feet

    for square in some_squares(within, seed):
        there = [now for now in ways if now.place.height == 0 and square in course.pose(now.place.node).squares]
        offered = [merit(route.last) for route in within.routes_to(Goal(square, 0))]
        assert offered[:1] == sorted(map(merit, there))[:1]
