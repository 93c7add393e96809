"""Each marcher's way: the leader's to the goal, and the others' along the leader's trail."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias, TypeVar

from elbowroom.geometry.poses import Pose, pose_of
from elbowroom.geometry.window import Mask
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.squares import Box, Square
from elbowroom.model.turn import Action, Goal
from elbowroom.plan.marching.halts import Halt, halt_before
from elbowroom.plan.marching.march import readied
from elbowroom.plan.survey import Survey
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.bulk import bulk_worn, with_bulk_off
from elbowroom.rules.checks import Skill
from elbowroom.rules.occupancy import can_pass
from elbowroom.search.following import farthest
from elbowroom.search.motions import Motion
from elbowroom.search.pacing import Footfall, is_safe, paced
from elbowroom.search.refusals import about_the_square
from elbowroom.search.roaming import Allows, Roaming, States, Stop, is_possible
from elbowroom.search.step_table import RUN_UP_STEPS

Found = TypeVar("Found")
Searching: TypeAlias = Generator[None, None, Found]

NEARBY_SQUARES = 12
"""A way is first looked for within this much more than the distance, which spares laying out a big map."""
STRAYING_SQUARES = 3
"""How far from the trail a follower goes, to get round what it cannot cross."""


@dataclass(frozen=True, slots=True)
class Track:
    """A marcher's way. `stops` begin with where it is. Its `footfalls` go along them as far as any `halt`.

    What halts it is the step from the stop numbered `brink`. It waits short of that if it needs a run-up.
    """

    marcher: Creature
    stops: Sequence[Stop]
    footfalls: Sequence[Footfall] = ()
    halt: Halt | None = None
    brink: int = 0


class Lifted(NamedTuple):
    """The hindrances that a search takes no notice of. The way that it finds then halts at the first of them."""

    gear: bool = False
    locks: bool = False
    foes: bool = False


class Country:
    """The scene as a file meets it: doors that are not locked are open, and only `bystanders` are in the way."""

    def __init__(self, scene: Scene, file: Sequence[Creature]) -> None:
        ids = {one.id for one in file} | {one.pairing.partner_id for one in file if one.pairing}
        self.scene, self.survey = scene, Survey(scene, with_traps=True)
        self.bystanders = [one for one in scene.creatures if one.at and one.id not in ids]
        upright = (one for one in self.bystanders if not (one.has(Condition.HELPLESS) or one.placement.height_inches))
        self.taken = {square for one in upright for square in pose_of(scene.grid, one).squares}
        known = (trap for trap in scene.grid.traps if trap.is_armed and file[0].side in trap.known_to)
        self.taken.update(*(trap.squares for trap in known))
        self.whole_map = max(scene.grid.column_count, scene.grid.row_count)

    @cached_property
    def unlocked(self) -> Survey:
        doors = tuple(replace(door, locked=False) for door in self.scene.grid.doors)
        return Survey(replace(self.scene, grid=replace(self.scene.grid, doors=doors)), with_traps=True)


class Scout:
    """Searches for one marcher, within `radius` squares of it."""

    def __init__(self, country: Country, marcher: Creature, radius: int) -> None:
        self.country, self.marcher, self.radius = country, marcher, min(radius, country.whole_map)
        self._roamings: dict[Lifted, Roaming] = {}

    @classmethod
    def near(cls, country: Country, marcher: Creature, squares: Iterable[Square]) -> "Scout":
        column, row = marcher.at or (0, 0)
        distance = max(max(abs(at.column - column), abs(at.row - row)) for at in squares)
        return cls(country, marcher, distance + NEARBY_SQUARES + 2 * span_of(marcher))

    def everywhere(self) -> "Scout":
        whole_map = self.country.whole_map
        return self if self.radius == whole_map else Scout(self.country, self.marcher, whole_map)

    def roaming(self, lifted: Lifted) -> Searching[Roaming]:
        if lifted not in self._roamings:
            country = self.country
            survey = country.unlocked if lifted.locks else country.survey
            mover = with_bulk_off(self.marcher) if lifted.gear else self.marcher
            others = () if lifted.foes else country.bystanders
            self._roamings[lifted] = yield from survey.roaming(mover, *others, radius=self.radius)
        return self._roamings[lifted]

    def tries(self) -> Iterator[tuple[Lifted, Allows]]:
        """From the mildest. Each lifts one more hindrance, of those that there are."""
        scene, marcher, lifted = self.country.scene, self.marcher, Lifted()
        there_are = {
            "gear": bool(bulk_worn(marcher)),
            "locks": any(door.locked and not door.secret for door in scene.grid.doors),
            "foes": any(not can_pass(marcher, other, scene.options) for other in self.country.bystanders),
        }
        yield lifted, is_safe
        yield lifted, is_possible
        for hindrance in (name for name, is_there in there_are.items() if is_there):
            lifted = lifted._replace(**{hindrance: True})
            yield lifted, is_safe
            yield lifted, is_possible
        yield lifted, lambda _: True

    def track(self, way: Sequence[Stop]) -> Searching[Track]:
        """That way, as the marcher would really fare on it.

        It waits for a jump where its run-up begins, unless it is too slow to run up and land in one round.
        """
        course = (yield from self.roaming(Lifted())).course
        stops = [Stop(course.standing.pose, course.start.place.height, course.standing.altitude, True), *way]
        footfalls, cause = yield from paced(course, way)
        if (done := len(footfalls)) == len(way):
            return Track(self.marcher, stops, footfalls)
        halt = halt_before(self.country.scene, self.marcher, stops[done].pose, stops[done + 1], cause)
        if isinstance(cause, Motion) and (leap := cause.facts.leap) and leap.run_up:
            done = max(done - RUN_UP_STEPS[(cause.facts.heading or 0) % 2], 0)
        while halt.is_a_risk and stops[done].in_a_run_up:
            done -= 1
        track = Track(self.marcher, stops, footfalls[:done], halt, brink=len(footfalls))
        if halt.is_a_risk and done < track.brink and not _clears_it_in_a_round(course.scene, track):
            return replace(track, footfalls=footfalls)
        return track

    def quickest(
        self, roaming: Roaming, ends: States, allows: Allows, within: Mask | None = None
    ) -> Searching[Track | None]:
        """It goes back for a run-up, if that makes the jump that halts it likelier."""
        start = roaming.course.start.place
        if (way := (yield from roaming.quickest(start, ends, allows, within=within))) is None:
            return None
        track = yield from self.track(way)
        if (chance := _chance_to_jump(track)) is None or track.brink > len(track.footfalls):
            return track
        way = yield from roaming.quickest(
            start, ends, lambda each: allows(each) and not _is_a_risky_standing_jump(each)
        )
        running = track if way is None else (yield from self.track(way))
        is_likelier = running.brink > len(running.footfalls) and (_chance_to_jump(running) or 0) > chance
        return running if is_likelier and running.stops[running.brink].pose == track.stops[track.brink].pose else track

    def safely_to(self, squares: Iterable[Square] | None, taken: Iterable[Square]) -> Searching[Track | None]:
        """To the nearest place that has one of those squares, or any, and none that is taken."""
        roaming = yield from self.roaming(Lifted())
        nodes = (-1 if squares is None else _touching(roaming, squares)) & ~_touching(roaming, taken)
        if not nodes & roaming.course.ground.settled:
            return None
        way = yield from roaming.quickest(roaming.course.start.place, roaming.among(nodes, 0), is_safe)
        track = None if way is None else (yield from self.track(way))
        return None if track is None or track.halt else track


def leading(scout: Scout, goal: Square, only_nearby: bool = False) -> Searching[Track | Reason]:
    """The quickest of its mildest ways. One that can walk there does not fly where the others could not follow."""
    course = (yield from scout.roaming(Lifted())).course
    if (refusal := about_the_square(course, Goal(goal, 0))) and not refusal.shed_gear:
        return refusal.reasons[0]
    tries = [(scout, Lifted(), _is_safe_afoot)] if Mode.FLY in course.modes else []
    everywhere = scout if only_nearby else scout.everywhere()
    if everywhere is not scout:
        tries.append((scout, Lifted(), is_safe))
    for searcher, lifted, allows in (*tries, *((everywhere, *each) for each in scout.tries())):
        roaming = yield from searcher.roaming(lifted)
        ends = _touching(roaming, [goal])
        ends = ends & ~_touching(roaming, scout.country.taken) or ends
        if track := (yield from searcher.quickest(roaming, roaming.among(ends, 0), allows)):
            return track
    return Reason(f"No way that {scout.marcher.name} can take leads there.", Rule.BARRIERS)


def following(scout: Scout, leader: Track) -> Searching[Track]:
    """It joins the trail where that is nearest, and keeps to it. One that cannot join it has no stop but its first."""
    trail = [stop.pose for stop in leader.stops]
    squares = {square for pose in trail for square in pose.squares}
    joining = yield from _joining(scout, squares)
    if joining is None and (everywhere := scout.everywhere()) is not scout:
        scout, joining = everywhere, (yield from _joining(everywhere, squares))
    if joining is None:
        halt = Halt(scout.marcher, Reason(f"No way that it can take leads to {leader.marcher.name}.", Rule.BARRIERS))
        return replace((yield from scout.track([])), halt=halt)
    joined = yield from scout.track(joining)
    in_its_footsteps = yield from scout.track([*joining, *leader.stops[_poses_passed(trail, joined.stops[-1].pose) :]])
    is_alike = span_of(scout.marcher) == span_of(leader.marcher) and joined.stops[-1].pose in trail
    if is_alike and not in_its_footsteps.halt and not any(stop.height for stop in leader.stops):
        return in_its_footsteps
    squares.update(square for stop in joined.stops for square in stop.pose.squares)
    around = {near for square in squares for near in Box.around([square]).widened(STRAYING_SQUARES).squares()}
    for lifted, allows in scout.tries():
        roaming = yield from scout.roaming(lifted)
        end = roaming.among(_touching(roaming, trail[-1].squares), 0)
        for bounds in (squares, around):
            if track := (yield from scout.quickest(roaming, end, allows, _touching(roaming, bounds))):
                return track
    return (yield from _as_far_as_it_fits(scout, leader, squares)) or in_its_footsteps


def _joining(scout: Scout, trail: Iterable[Square]) -> Searching[list[Stop] | None]:
    for lifted, allows in scout.tries():
        roaming = yield from scout.roaming(lifted)
        ends = roaming.among(_touching(roaming, trail), 0)
        if (way := (yield from roaming.quickest(roaming.course.start.place, ends, allows))) is not None:
            return way
    return None


def _as_far_as_it_fits(scout: Scout, leader: Track, squares: Iterable[Square]) -> Searching[Track | None]:
    """The rest of its stops are the leader's, the first of which it is refused."""
    lifted, allows = list(scout.tries())[-1]
    roaming, trail = (yield from scout.roaming(lifted)), [stop.pose for stop in leader.stops]
    start, within, ground = roaming.course.start.place, _touching(roaming, squares), roaming.course.ground
    reached = 0
    for wave in roaming.waves(start, allows, within=within):
        reached |= roaming.nodes({wave.mode: wave.states}) if wave else 0
        yield
    covered = set(ground.window.squares(ground.covered(reached & ground.settled)))
    if not (last := next((pose for pose in reversed(trail) if covered.intersection(pose.squares)), None)):
        return None
    way = yield from roaming.quickest(start, roaming.among(_touching(roaming, last.squares), 0), allows, within=within)
    return None if way is None else (yield from scout.track([*way, *leader.stops[trail.index(last) + 1 :]]))


def _poses_passed(trail: Sequence[Pose], pose: Pose) -> int:
    """How many of the trail's poses one in that pose has behind it."""
    same = [count for count, each in enumerate(trail, 1) if each == pose]
    overlapping = (count for count, each in enumerate(trail, 1) if not set(each.squares).isdisjoint(pose.squares))
    return max(same or overlapping, default=0)


def _touching(roaming: Roaming, squares: Iterable[Square]) -> Mask:
    ground = roaming.course.ground
    return ground.touching(ground.window.mask(squares))


def _clears_it_in_a_round(scene: Scene, track: Track) -> bool:
    done = len(track.footfalls)
    waiting = readied(track.footfalls[-1].step.after) if done else track.marcher
    stage = farthest(scene.replacing(track.marcher, waiting), waiting, Action.MOVE, track.stops[done + 1 :])
    return stage is not None and done + stage.stops > track.brink


def _chance_to_jump(track: Track) -> int | None:
    check = track.halt.check if track.halt else None
    return check.chance if check and check.skill is Skill.JUMP else None


def _is_a_risky_standing_jump(motion: Motion) -> bool:
    leap = motion.facts.leap
    return leap is not None and not leap.run_up and not is_safe(motion)


def _is_safe_afoot(motion: Motion) -> bool:
    return is_safe(motion) and (motion.facts.step.mode is not Mode.FLY or motion.facts.change is not None)
