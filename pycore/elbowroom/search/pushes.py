"""Where a push ends. The one pushed goes by the links of its `Ground`, and a follower by its `Course`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from elbowroom.geometry.engagement import Cube
from elbowroom.geometry.occupants import is_beside, occupants
from elbowroom.geometry.poses import Pose
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.geometry.trapped import trap_entered
from elbowroom.geometry.window import lowest_bit, shifted
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import INCH, SQUARE_FT, Feet
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import HEADINGS, Box
from elbowroom.model.turn import TICKS_A_MOVE
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.checks import Check, Skill
from elbowroom.rules.fit import Band
from elbowroom.rules.pace import Gait
from elbowroom.rules.shoving import pushed_ft, too_big
from elbowroom.rules.steps import PLAIN_HALVES, STEP_INCHES, feet_of
from elbowroom.rules.webs import HELD_BY_THE_WEB
from elbowroom.search.course import Course
from elbowroom.search.ground import Ground
from elbowroom.search.progress import Progress
from elbowroom.search.routes import route_of

_FOLLOWING_SKILLS = (Skill.BALANCE, Skill.SWIM)


@dataclass(frozen=True, slots=True)
class Shove:
    """The one pushed, where it starts and after each square. Over a brink, the last of them hangs in the air.

    `followed` is the pusher's move, if it makes one, and `stop` is what cut the push short. A bull rush of more than
    one square keeps the `shorter` one that a narrower win would make.
    """

    path: tuple[Standing, ...]
    feet: int = 0
    stop: Reason | None = None
    followed: tuple[Course, Progress] | None = None
    shorter: "Shove | None" = None

    @property
    def fall(self) -> Feet:
        last = self.path[-1]
        is_unheld = len(self.path) > 1 and last.situation.mode is not Mode.FLY
        return last.creature.placement.height_inches * INCH if is_unheld and last.altitude > last.site.level else Feet()

    @property
    def pushers_end(self) -> Pose | None:
        if self.followed is None:
            return None
        course, last = self.followed
        return course.pose(last.place.node)

    @property
    def checks(self) -> list[tuple[int, Check]]:
        """Those that following calls for, on grease or in water, each after the index of its step."""
        steps = enumerate(route_of(*self.followed).steps if self.followed else ())
        return [(index, check) for index, step in steps for check in step.checks if check.skill in _FOLLOWING_SKILLS]


def heading_away(scene: Scene, pusher: Creature, target: Creature) -> int | None:
    """Straight back from the pusher: diagonal only corner to corner. None if neither is to any side of the other."""
    own, theirs = (Box.around(standing_of(scene, each).pose.squares) for each in (pusher, target))
    dx = 1 if theirs.left > own.right else -1 if theirs.right < own.left else 0
    dy = 1 if theirs.top > own.bottom else -1 if theirs.bottom < own.top else 0
    return HEADINGS.index((dx, dy)) if dx or dy else None


def cannot_shove(scene: Scene, pusher: Creature, target: Creature, rule: Rule) -> Reason | None:
    """What their sizes and places have against a bull rush or an overrun."""
    if target.is_borne and target.pairing:
        return Reason(f"{target.name} goes where {target.pairing.partner_name} does: try that one.", rule)
    if reason := too_big(pusher, target, rule):
        return reason
    if standing_of(scene, pusher).situation.in_a_web:
        return Reason(HELD_BY_THE_WEB, Rule.WEB)
    if not is_beside(scene, pusher, target):
        return Reason(f"It is not beside {target.name}: move or charge there first.", rule)
    if heading_away(scene, pusher, target) is None:
        return Reason(f"It is in {target.name}'s square, or straight above or below it.", rule)
    return None


def pushed(scene: Scene, target: Creature, heading: int, feet: int) -> Shove:
    """With nobody following."""
    *_, last = _shoves(scene, target, heading, feet)
    return last


def bull_rushed(scene: Scene, pusher: Creature, target: Creature, margin: int, follows: bool) -> Shove:
    shove = Shove((standing_of(scene, target),))
    heading = heading_away(scene, pusher, target)
    if (reason := cannot_shove(scene, pusher, target, Rule.BULL_RUSH)) or heading is None:
        return replace(shove, stop=reason)
    # It has a whole move to follow with, but a round's checks are made only once.
    rested = pusher.with_turn(action=None, ticks=0, feet=0, odd_diagonal=False, standard_taken=False, overran_at=None)
    cast = (rested if one.id == pusher.id else one for one in scene.creatures if not _goes_with(target, one))
    course = Course(replace(scene, creatures=tuple(cast)), rested, judging=True)
    now = course.start
    for farther in _shoves(scene, target, heading, pushed_ft(margin, follows), pusher):
        if len(farther.path) == len(shove.path):
            shove = replace(shove, stop=farther.stop)
            continue
        after, is_first = _step(course, now, heading), len(shove.path) == 1
        if after is None or (after.spent.ticks > TICKS_A_MOVE and not is_first):
            stop = Reason(f"{pusher.name} cannot follow{'' if is_first else ' any farther'}.", Rule.PUSHES)
            return replace(farther if is_first else shove, stop=stop)
        now, shove = after, replace(farther, followed=(course, after), shorter=None if is_first else shove)
    return shove


def _goes_with(target: Creature, other: Creature) -> bool:
    return other.id == target.id or (target.is_paired_with(other) and target.shares_a_space)


def _step(course: Course, now: Progress, heading: int) -> Progress | None:
    """One paid stride that way, on the level."""
    for before in course.freely(now):
        for leaving in course.table.exits(before.place) if before.place.mode is now.place.mode else ():
            facts = leaving.motion.facts
            if facts.change or facts.leap or facts.heading != heading or facts.rise or facts.step.mode is Mode.CLIMB:
                continue
            after = course.advance(before, leaving)
            is_a_stride = leaving.motion.price.gait is Gait.STRIDE and not before.stance.prone
            if isinstance(after, Progress) and is_a_stride and not course.cannot_end(after.place):
                return after
    return None


def _shoves(scene: Scene, target: Creature, heading: int, feet: int, pusher: Creature | None = None) -> Iterator[Shove]:
    """The push before it begins, after each square, and last with whatever stops it."""
    shove = Shove((standing_of(scene, target),))
    yield shove
    (dx, dy), halves = HEADINGS[heading], 0
    ground = Ground(scene, target, feet // SQUARE_FT + 2 * span_of(target))
    links, state = [link for link in ground.links if (link.dx, link.dy) == (dx, dy)], ground.start
    while not shove.fall and feet_of(halves := halves + PLAIN_HALVES[bool(dx and dy), False]) <= feet:
        ahead = [
            moved for link in links if (moved := shifted(ground.with_free_steps(state) & link.sources, link.shift))
        ]
        if not ahead:
            stop = Reason(f"{_barrier(scene, shove.path[-1].pose, dx, dy)} stops the push.", Rule.PUSHES)
            yield replace(shove, stop=stop)
            return
        node = min(map(lowest_bit, ahead))
        there = _thrown(scene, shove.path[-1], ground.pose(node), pusher)
        if isinstance(there, Reason):
            yield replace(shove, stop=there)
            return
        state, shove = 1 << node, Shove((*shove.path, there), feet_of(halves))
        yield shove
        if trap := trap_entered(scene, target, there.creature):
            rule = Rule.COVERED_PIT if trap.is_a_pit else Rule.TRAPS
            yield replace(shove, stop=Reason(f"The push ends at {trap.words}.", rule))
            return


def _barrier(scene: Scene, pose: Pose, dx: int, dy: int) -> str:
    """What is in the way of the next square. A secret door passes for a wall."""
    crossings = [{square, square.moved(dx, dy)} for square in pose.squares]
    if not all(scene.grid.holds(square.moved(dx, dy)) for square in pose.squares):
        return "The edge of the map"
    for door in scene.grid.doors:
        is_shut = door.opens and not (door.open or door.secret)
        if is_shut and any(set(edge.between) in crossings for edge in door.edges):
            return f"A closed {door.kind}"
    return "A wall or a corner" if dx and dy else "A wall"


def _thrown(scene: Scene, here: Standing, pose: Pose, pusher: Creature | None) -> Standing | Reason:
    """The one pushed, in the next pose."""
    target = here.creature
    below = standing_of(scene, target.with_placement(at=pose.at, height_inches=0), pose)
    footing, height = below.site.footing, here.altitude - below.site.level
    if pose.squeezed_to is not None:
        return Reason(f"{target.name} is not pushed into a squeeze.", Rule.PUSHES)
    is_flying, was_off_the_floor = here.situation.mode is Mode.FLY, target.placement.height_inches != 0
    stays_under = height < 0 and was_off_the_floor and footing.deep_water
    if height + (below.site.depth if stays_under else 0) < -STEP_INCHES:
        return Reason(f"The higher floor at {pose.named} stops the push.", Rule.PUSHES)
    if max(footing.width, footing.ceiling) >= Band.CRAWL or footing.stops_its_partner:
        return Reason(f"{pose.named} is too cramped to push {target.name} into.", Rule.PUSHES)
    if stays_under:
        height = max(height, -below.site.depth)
    elif height < 0 or (height <= STEP_INCHES and not (is_flying and was_off_the_floor)):
        height = 0
    if is_flying and height > 0 and height + 12 * body_of(target).height > below.site.headroom:
        return Reason(f"The ceiling at {pose.named} stops the push.", Rule.PUSHES)
    there = standing_of(scene, below.creature.with_placement(height_inches=height), pose)
    cubes = [Cube.of(there)] if is_flying or height < 0 else [Cube.of(there), Cube.of(below)]
    for other in occupants(scene, *pose.squares):
        is_the_pusher = pusher is not None and _goes_with(pusher, other)
        if not (_goes_with(target, other) or is_the_pusher):
            theirs = Cube.of(standing_of(scene, other))
            if any(cube.is_level_with(theirs) for cube in cubes):
                return Reason(f"{other.name} stops the push.", Rule.PUSHES)
    return there
