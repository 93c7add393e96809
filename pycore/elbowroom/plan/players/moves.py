"""A route that was found on the projection, taken in the true scene as far as it goes."""

from elbowroom.geometry.poses import square_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import Moment
from elbowroom.plan.players.truth import Outcome, Truth
from elbowroom.play.commands import Move
from elbowroom.play.dice import Dice
from elbowroom.rules.book import Reason
from elbowroom.search.course import Course
from elbowroom.search.judge import onward
from elbowroom.search.progress import Progress
from elbowroom.search.routes import Route, route_of


def moved(truth: Truth, planned: Route, dice: Dice, dropped_at: Moment | None) -> Outcome:
    """It stops in the last free square before anything unseen that is in its way, or that it would provoke."""
    mover = truth.creature(planned.course.mover.id)
    course = Course(truth.scene, mover, planned.course.manner, judging=True)
    last, hindrance = _followed(course, planned)
    provoking = next((now for now in last.steps if _unseen_attackers(truth, course, now)), None)
    if not (hindrance or provoking):
        route = route_of(course, last, truth.creature(planned.target.id) if planned.target else None)
        return Outcome(Move.along(route, dropped_at).apply(truth.scene, dice))

    stop = _last_free(course, provoking.before if provoking else last)
    move = Move.along(route_of(course, stop), dropped_at) if stop else None
    if move and move.route and hindrance and not provoking:
        move = move.cut_short(len(move.route.steps), hindrance)
    scene = move.apply(truth.scene, dice) if move else truth.scene
    now = scene.by_id(mover.id) or mover
    if scene.grid.traps != truth.scene.grid.traps or (stop and now.at != course.pose(stop.place.node).at):
        # A failed check, a blow or a trap ended the move before it got that far.
        return Outcome(scene)
    name, at = planned.course.mover.name, square_of(scene.grid, now)
    if provoking and provoking.before:
        foes, left = _unseen_attackers(truth, course, provoking), course.pose(provoking.before.place.node).named
        told = [f"{mover.name} provokes {foe.name} at {left}." for foe in foes]
        return truth.surprised(_provoked(scene, now, foes), f"{name} stops at {at}: something happens.", *told)
    told = [f"{mover.name} cannot leave {at}.", hindrance.text] if hindrance and not move else []
    return truth.surprised(scene, f"{name} stops at {at}: something is in the way.", *told)


def _followed(course: Course, planned: Route) -> tuple[Progress, Reason | None]:
    """The same steps in the true course, and what keeps it from going farther or from ending there."""
    ways = list(course.beginnings)
    steps = [step for step in planned.steps if step.motion]
    for goal, step in zip(planned.path, steps, strict=True):
        if isinstance(ahead := onward(course, ways, goal), Reason):
            return ways[0], ahead
        ways = [now for now in ahead if _mode_paid_in(now) is step.mode] or ahead
    like_the_plan = (now for now in ways if _ends_alike(now, planned.last))
    last = next(like_the_plan, ways[0])
    return last, course.cannot_end(last.place)


def _mode_paid_in(now: Progress) -> Mode | None:
    paid = next(each for each in reversed(now.steps) if each.payment)
    return paid.motion.facts.step.mode if paid.motion else None


def _ends_alike(now: Progress, planned: Progress) -> bool:
    return (now.place.mode, now.stance.prone, now.spent) == (planned.place.mode, planned.stance.prone, planned.spent)


def _unseen_attackers(truth: Truth, course: Course, now: Progress) -> list[Creature]:
    return [foe.standing.creature for foe in course.threat_map.members(now.provokes) if truth.is_unseen(foe.id)]


def _last_free(course: Course, now: Progress | None) -> Progress | None:
    """None if that is where it began."""
    while now and not (now.payment and not course.cannot_end(now.place)):
        now = now.before
    return now


def _provoked(scene: Scene, mover: Creature, foes: list[Creature]) -> Scene:
    """Each has had its attack, so the mover can go on past it."""
    scene = scene.replacing(mover, mover.with_turn(provoked=mover.turn.provoked | {foe.id for foe in foes}))
    for foe in foes:
        scene = scene.replacing(foe, foe.with_turn(attacks_of_opportunity=foe.turn.attacks_of_opportunity + 1))
    return scene
