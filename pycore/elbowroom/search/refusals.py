"""Why an action cannot take a creature to a square."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from elbowroom.geometry.poses import pose_of, poses_over
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.options import SWITCHES, Cramped
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import Spent
from elbowroom.rules.bulk import bulk_worn, with_bulk_off
from elbowroom.rules.fit import Fit
from elbowroom.rules.occupancy import can_pass, can_share, level_with
from elbowroom.rules.pace import Gait
from elbowroom.rules.ruling import rule_on
from elbowroom.search.course import Course
from elbowroom.search.distance import DETOUR_SQUARES, Way, way_over
from elbowroom.search.ranges import Range

_LIMITS = {
    Action.STEP: ("A 5-foot step goes one square, and not past a corner.", Rule.FIVE_FOOT_STEP),
    Action.CHARGE: ("A charge goes at a foe: tap one.", Rule.CHARGE),
    Action.JUMP: ("No jump within its move, and under this ceiling, leads there.", Rule.JUMP_HEADROOM),
}
_OFF_LAND = {
    Mode.CLIMB: ("It cannot climb that far this turn.", Rule.CLIMB),
    Mode.SWIM: ("It cannot swim that far this turn.", Rule.SWIM),
    Mode.FLY: ("No flight this turn leads there, at its speed and with the turns that it can make.", Rule.FLY),
    Mode.BURROW: ("It cannot burrow that far this turn.", Rule.BURROWING),
}


@dataclass(frozen=True, slots=True)
class Refusal:
    """`way` gets there over several turns. `shed_gear` and `door` are remedies that would open one."""

    reasons: tuple[Reason, ...]
    way: Way | None = None
    shed_gear: bool = False
    door: Door | None = None


def why_not(within: Range, square: Square) -> Refusal:
    """Explain a square that is not in the range."""
    if within.barred:
        return Refusal((within.barred,))
    course = within.course
    refusal = about_the_square(course, square) or _about_the_action(within, square) or _about_the_way(course, square)
    return replace(refusal, reasons=(*refusal.reasons, *_options_that_lift(course, square)))


def _refused(text: str, rule: Rule) -> Refusal:
    return Refusal((Reason(text, rule),))


def about_the_square(course: Course, square: Square) -> Refusal | None:
    scene, mover, grid = course.scene, course.mover, course.ground.window.grid
    if grid.terrain(square) is None:
        if grid.symbol(square) in grid.legend:
            return _refused(
                f"{square} is loose earth, which only a creature that is burrowing can enter.", Rule.BURROWING
            )
        return _refused(f"{square} is solid rock.", Rule.BURROWING if mover.burrowing else Rule.BARRIERS)
    if not (poses := poses_over(grid, span_of(mover), square)):
        return _refused("There is no room for its body there, even squeezed.", Rule.BIG_CREATURES)
    occupants = _others(course)
    if not (free := [pose for pose in poses if not any(at in occupants for at in pose.squares)]):
        other = next(occupants[at] for at in (square, *poses[0].squares) if at in occupants)
        return _refused(f"{other.name} is in the way: a move cannot end on it.", Rule.OCCUPIED)
    if mover.burrowing:
        return None
    rulings = [rule_on(mover, pose.passage(grid), scene.options) for pose in free]
    if not (possible := [ruling for ruling in rulings if ruling.fit is not Fit.IMPASSABLE]):
        return Refusal((Reason("It does not fit there.", Rule.IMPASSABLE), *rulings[0].reasons))
    if all(ruling.must_come_off for ruling in possible):
        return _too_bulky(mover, "The ceiling there is under half its height")
    return None


def _about_the_action(within: Range, square: Square) -> Refusal | None:
    course, action = within.course, within.course.action
    if action is Action.RUN:
        return Refusal(tuple(way for way in within.runs_over(square) if isinstance(way, Reason))[:1])
    if action is Action.STEP:
        for stride in course.strides.leaving(course.start.place):
            covers = square in course.strides.pose(stride.to.node).squares
            if covers and isinstance(reason := course.advance(course.start, stride), Reason):
                return Refusal((reason,))
    if action in _LIMITS:
        return _refused(*_LIMITS[action])
    if within.via:
        return _refused("It has too little movement left after the waypoint.", Rule.TWO_MOVES)
    mode = course.standing.situation.mode
    return None if mode is Mode.LAND else _refused(*_OFF_LAND[mode])


def _about_the_way(course: Course, square: Square) -> Refusal:
    scene, mover, grid = course.scene, course.mover, course.scene.grid
    if way := way_over(scene, mover, square):
        return Refusal((_too_far(course, way),), way)
    # Lift one hindrance more at a time: the one that opens a way is the one to name.
    scene = replace(scene, grid=replace(grid, doors=()))
    if grid.doors and (way := way_over(scene, mover, square)):
        passed = {at for pose in way.poses for at in pose.squares}
        for door in grid.doors:
            if not door.open and any(passed.issuperset(edge.between) for edge in door.edges):
                state = "secret" if door.secret else "locked" if door.locked else "closed"
                text = f"The {state} {door.kind} at {door.edges[0].square} is in the way."
                return Refusal((Reason(text, Rule.BARRIERS),), door=door)
    blockers = {at: one for at, one in _others(course).items() if not can_pass(mover, one, scene.options)}
    scene = replace(scene, creatures=())
    if blockers and (way := way_over(scene, mover, square)):
        for at in (at for pose in way.poses for at in pose.squares if at in blockers):
            return _refused(f"{blockers[at].name} blocks the way at {at}.", Rule.OCCUPIED)
    if bulk_worn(mover) and way_over(scene, with_bulk_off(mover), square):
        return _too_bulky(mover, "The way leads under a ceiling less than half its height")
    scene = replace(scene, grid=scene.grid.levelled)
    if scene.grid.legend != grid.legend and way_over(scene, with_bulk_off(mover), square):
        return _refused("The way there takes more climbing or swimming than it can do this turn.", Rule.HEIGHT)
    return _refused(f"No way that it fits through leads there, within {DETOUR_SQUARES * SQUARE_FT} ft.", Rule.BARRIERS)


def _too_bulky(mover: Creature, cause: str) -> Refusal:
    gear = " and ".join(bulk.name for bulk in bulk_worn(mover))
    return Refusal((Reason(f"{cause}, so its {gear} must come off first.", Rule.BULKY_GEAR),), shed_gear=True)


def _too_far(course: Course, way: Way) -> Reason:
    slow = [price for price in way.prices if price.gait is not Gait.STRIDE]
    if course.action is Action.CRAWL:
        return Reason("Too far: a crawl is one square for each move action.", Rule.CRAWLING)
    if slow and course.action is Action.WITHDRAW:
        return Reason("It would have to crawl or squeeze, and a withdrawal is upright.", Rule.WITHDRAW)
    if any(price.gait is Gait.MINUTE_A_SQUARE for price in slow):
        return Reason(
            "The way leads through a tight squeeze. Each square of it takes a minute, begun from beside it.",
            Rule.TIGHT_PACE,
        )
    if slow:
        squares = "1 square that takes" if len(slow) == 1 else f"{len(slow)} squares that each take"
        return Reason(f"Too far for this turn: {way.feet} ft, with {squares} a whole move action.", Rule.TWO_MOVES)
    prone = course.standing.situation.prone
    spent = Spent.in_turn(course.mover.turn)
    has = course.budget.feet_left(spent.after_a_whole_action() if prone else spent, Mode.LAND)
    text = f"Too far for this turn: {way.feet} ft, and it has {has} ft{' after standing up' if prone else ''}."
    return Reason(text, Rule.TWO_MOVES)


def _others(course: Course) -> dict[Square, Creature]:
    """The squares that the mover cannot stop in at its present height, and who holds each."""
    mover = course.mover
    return {
        square: other
        for other in course.scene.creatures
        if other.at is not None and other.id != mover.id
        if not can_share(mover, other) and level_with(mover, mover.placement.height_inches, other)
        for square in pose_of(course.scene.grid, other).squares
    }


def _options_that_lift(course: Course, square: Square) -> Iterator[Reason]:
    options = course.scene.options
    if course.standing.situation.mode is not Mode.LAND or course.action in (Action.CHARGE, Action.JUMP, Action.RUN):
        return
    rival = next(system for system in Cramped if system is not options.cramped)
    changes = [(replace(options, cramped=rival), f"Under the {rival} rules", Rule.SQUEEZING)]
    if options.difficult_when_leaving:
        changed = replace(options, difficult_when_leaving=False)
        changes.append((changed, f"Without “{SWITCHES['difficult_when_leaving']}”", Rule.DIFFICULT))
    if not options.pass_foes_by_size_or_tumble:
        changed = replace(options, pass_foes_by_size_or_tumble=True)
        changes.append((changed, f"With “{SWITCHES['pass_foes_by_size_or_tumble']}”", Rule.OCCUPIED))
    for changed, words, rule in changes:
        if square in Range(Course(replace(course.scene, options=changed), course.mover, course.manner)).areas:
            yield Reason(f"{words} it could.", rule)
