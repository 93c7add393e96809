"""Why an action cannot take a creature to a square."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import inf

from elbowroom.geometry.occupants import in_the_way
from elbowroom.geometry.poses import poses_over
from elbowroom.geometry.sites import site_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door
from elbowroom.model.lengths import SQUARE_FT, height_words
from elbowroom.model.options import SWITCHES, Cramped, Options
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode, Speeds
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.bulk import bulk_worn, with_bulk_off
from elbowroom.rules.effects import in_effect, without_flight
from elbowroom.rules.fit import Fit
from elbowroom.rules.occupancy import can_pass, held_by
from elbowroom.rules.pairs import Snag, alone, snag_reason, snags_in
from elbowroom.rules.ruling import rule_on
from elbowroom.rules.threats import squares_apart
from elbowroom.search.course import Course
from elbowroom.search.distance import DETOUR_SQUARES, Walks, Way
from elbowroom.search.ranges import Range
from elbowroom.search.too_far import beyond_its_best, hopeless_on, stopped_by_a_web, too_far, too_far_off_land

_LIMITS = {
    Action.STEP: Reason("A 5-foot step goes one square, and not past a corner.", Rule.FIVE_FOOT_STEP),
    Action.CHARGE: Reason("A charge goes at a foe: tap one.", Rule.CHARGE),
    Action.JUMP: Reason(
        "No jump within its move lands there: it goes along a row, column or diagonal, over nothing higher than its "
        "take-off, and needs headroom and width.",
        Rule.JUMP_HEADROOM,
    ),
}


@dataclass(frozen=True, slots=True)
class Refusal:
    """`way` gets there over several turns, and `partway` is as far along it as this turn goes.

    `shed_gear` and `door` are remedies that would open a way, and `snags` are what its partner runs into.
    """

    reasons: tuple[Reason, ...]
    way: Way | None = None
    partway: Goal | None = None
    shed_gear: bool = False
    door: Door | None = None
    snags: tuple[Snag, ...] = ()


def _refused(text: str, rule: Rule) -> Refusal:
    return Refusal((Reason(text, rule),))


class Refusals:
    """Explains the squares that are not in a range. What it works out for one is kept for the next."""

    def __init__(self, within: Range) -> None:
        self._within, self._course = within, within.course
        self._walks: dict[str, Walks] = {}
        self._under_option: dict[Options, Range] = {}

    def why_not(self, goal: Goal) -> Refusal:
        if self._within.barred:
            return Refusal((self._within.barred,))
        own = about_the_square(self._course, goal)
        refusal = self._about_its_partner(goal.square, own) or own or self._about_getting_there(goal)
        partway = self._partway(refusal.way) if refusal.way else refusal.partway
        return replace(refusal, reasons=(*refusal.reasons, *self._options_that_lift(goal.square)), partway=partway)

    @cached_property
    def _hopeful(self) -> Range:
        return Range(self._course, self._within.via, hopeful=True)

    def _about_its_partner(self, square: Square, own: Refusal | None) -> Refusal | None:
        """If the only way there is one that it could take alone. `own` is what the square has against the mover."""
        course, mover = self._course, self._course.mover
        if not mover.pairing or (own and not own.shed_gear):
            return None
        scene = replace(course.scene, grid=course.scene.grid.levelled, creatures=())
        walker = with_bulk_off(_as_a_walker(mover))
        if self._way("together", scene, walker, square):
            return None
        # A grappler may have a bigger space than its own, and then has no way of its own from there.
        if span_of(alone(mover)) != span_of(mover) or not (way := self._way("apart", scene, alone(walker), square)):
            return None
        grid, cramped = course.scene.grid, scene.options.cramped
        for steps, (last, pose) in enumerate(pairwise(way.poses)):
            if snags := snags_in(pose.passage(grid), body_of(mover), cramped):
                reason = snag_reason(mover, snags, _place_words(snags, last.named if steps else None))
                partway = self._partway(Way(way.poses[: steps + 2], way.prices[: steps + 1])) if steps else None
                reasons = (reason, *(own.reasons if own else ()))
                return Refusal(reasons, partway=partway, shed_gear=own is not None, snags=snags)
        return None

    def _about_getting_there(self, goal: Goal) -> Refusal:
        turn = self._course.mover.turn
        if turn.swim_failed or turn.balance_failed:
            skill, rule = ("Swim", Rule.SWIM) if turn.swim_failed else ("Balance", Rule.BALANCE)
            afresh = self._course.mover.with_turn(swim_failed=False, balance_failed=False)
            scene = self._course.scene.replacing(self._course.mover, afresh)
            if Range(Course(scene, afresh, self._course.manner)).covers(goal.square):
                return _refused(f"It has failed this round's {skill} check, and makes no progress.", rule)
        check = self._hopeless_this_turn(goal)
        refusal = self._about_the_action(goal) or self._about_the_height(goal) or self._about_the_way(goal.square)
        if not refusal.way:
            return Refusal((check,)) if check else refusal
        if later := hopeless_on(self._course, refusal.way):
            return Refusal(tuple(dict.fromkeys(filter(None, (check, later)))))
        return replace(refusal, reasons=(*refusal.reasons, check)) if check else refusal

    def _hopeless_this_turn(self, goal: Goal) -> Reason | None:
        """The check that is all that keeps it from there."""
        if self._course.rules.is_a_rush or not self._within.field.met_hopeless_checks or not self._is_near(goal.square):
            return None
        if self._is_a_jump_into_water(goal):
            return None
        route = self._hopeful.quickest_to(goal)
        met = ((check, step.pose.named) for step in (route.steps if route else ()) for check in step.checks)
        return next((beyond_its_best(check, at) for check, at in met if not check.chance), None)

    def _is_a_jump_into_water(self, goal: Goal) -> bool:
        course = self._course
        return course.rules.ends_with_a_jump and course.spots.site_of_a_square(goal.square).footing.deep_water

    def _about_the_action(self, goal: Goal) -> Refusal | None:
        within, course, action = self._within, self._course, self._course.action
        if action is Action.RUN and isinstance(stopped := within.run_over(goal), Reason):
            return Refusal((stopped,))
        for leaving in course.table.exits(course.start.place) if action is Action.STEP else ():
            covers = goal.square in course.pose(leaving.to.node).squares and not leaving.motion.facts.change
            if covers and isinstance(reason := course.advance(course.start, leaving), Reason):
                return Refusal((reason,))
        if self._is_a_jump_into_water(goal):
            return _refused("A jump lands in deep water only from a ledge beside it. Use Move, and swim.", Rule.JUMP)
        if action in _LIMITS:
            return Refusal((_LIMITS[action],))
        if within.via:
            return _refused("It has too little movement left after the waypoint.", Rule.TWO_MOVES)
        return None

    def _about_the_height(self, goal: Goal) -> Refusal | None:
        if goal.height_inches is None or not (heights := self._within.heights_at(goal.square)):
            if goal.square in self._course.standing.pose.squares:
                return _refused("It is there already, and can get no higher or lower.", Rule.HEIGHT)
            return None
        wanted = goal.height_inches
        nearest = min(heights, key=lambda height: abs(height - wanted))
        text = f"It cannot end {height_words(wanted)} there this turn. The nearest is {height_words(nearest)}."
        return Refusal((Reason(text, Rule.HEIGHT),), partway=Goal(goal.square, nearest))

    def _about_the_way(self, square: Square) -> Refusal:
        """Lift one hindrance more at a time: the one that opens a way is the one to name."""
        course = self._course
        scene, mover, grid = course.scene, course.mover, course.scene.grid
        is_afoot = course.standing.situation.mode in (Mode.LAND, Mode.BURROW) and Mode.FLY not in course.modes
        if is_afoot and (way := self._way("as it is", scene, mover, square)):
            return Refusal((stopped_by_a_web(course, way) or too_far(course, way),), way)
        scene, mover = replace(scene, grid=grid.levelled), _as_a_walker(mover)
        if Mode.FLY in course.modes:
            scene = replace(scene, creatures=())
        if way := self._way("levelled", scene, mover, square):
            web = stopped_by_a_web(course, way)
            return Refusal((web,) if web else tuple(too_far_off_land(course, way)), way)
        if trapped := self._about_traps(scene, mover, square):
            return trapped
        scene = replace(scene, grid=replace(scene.grid, traps=())) if grid.traps else scene
        if walled_off := self._about_lasting_walls(scene, mover, square):
            return walled_off
        scene = replace(scene, grid=replace(scene.grid, doors=()))
        if grid.doors and (way := self._way("with no doors", scene, mover, square)):
            passed = {at for pose in way.poses for at in pose.squares}
            for door in grid.doors:
                if not door.open and any(passed.issuperset(edge.between) for edge in door.edges):
                    if not door.opens:
                        return Refusal(
                            (Reason(f"The arrow slit at {door.edges[0].square} is a wall.", Rule.ARROW_SLIT),)
                        )
                    state = "secret" if door.secret else "locked" if door.locked else "closed"
                    text = f"The {state} {door.kind} at {door.edges[0].square} is in the way."
                    return Refusal((Reason(text, Rule.BARRIERS),), door=door)
        blockers = [other for other in scene.creatures if other.at and not can_pass(mover, other, scene.options)]
        scene = replace(scene, creatures=())
        if blockers and (way := self._way("alone", scene, mover, square)):
            held = {at: other for other in blockers for at in standing_of(course.scene, other).pose.squares}
            for at in (at for pose in way.poses for at in pose.squares if at in held):
                return _refused(f"{held[at].name} blocks the way at {at}.", Rule.OCCUPIED)
        if bulk_worn(mover) and self._way("unburdened", scene, with_bulk_off(mover), square):
            return _too_bulky(mover, "The way leads under a ceiling less than half its height")
        text = f"No way that it fits through leads there, within {DETOUR_SQUARES * SQUARE_FT} ft."
        return _refused(text, Rule.BARRIERS)

    def _about_traps(self, scene: Scene, mover: Creature, square: Square) -> Refusal | None:
        safe = replace(scene, grid=replace(scene.grid, traps=()))
        if not (scene.grid.traps and (way := self._way("with no traps", safe, mover, square))):
            return None
        if Mode.FLY in self._course.modes:
            return Refusal(tuple(too_far_off_land(self._course, way)), way)
        for steps, pose in enumerate(way.poses[1:], 1):
            for trap in filter(None, map(scene.grid.trap_at, pose.squares)):
                if mover.side in trap.known_to:
                    text = f"The way is over {trap.words}: it must jump that, or step on it and stop."
                    partway = self._partway(Way(way.poses[: steps + 1], way.prices[:steps]))
                    return Refusal((Reason(text, Rule.KNOWN_TRAPS),), partway=partway)
        return None

    def _about_lasting_walls(self, scene: Scene, mover: Creature, square: Square) -> Refusal | None:
        walls = [area for area in scene.grid.areas if area.edges]
        unwalled = replace(scene, grid=replace(scene.grid, areas=()))
        if walls and (way := self._way("with no lasting walls", unwalled, mover, square)):
            passed = {at for pose in way.poses for at in pose.squares}
            for edge in (edge for wall in walls for edge in sorted(wall.edges) if passed.issuperset(edge.between)):
                return _refused(f"The wall at {edge.square} is in the way, while it lasts.", Rule.LASTING_AREAS)
        return None

    def _way(self, variant: str, scene: Scene, mover: Creature, square: Square) -> Way | None:
        if variant not in self._walks:
            self._walks[variant] = Walks(scene, mover)
        return self._walks[variant].over(square)

    def _partway(self, way: Way) -> Goal | None:
        """The last place on the way that is in range, as high or as low as will help with the next."""
        within, course = self._within, self._course
        grid, body = course.ground.window.grid, body_of(course.mover)
        own = course.standing.pose.squares
        for pose, following in reversed(list(pairwise(way.poses))):
            square = next((at for at in pose.squares if at not in own), pose.squares[0])
            if (square in within.areas or square in own) and (heights := within.heights_at(square)):
                here, there = (site_of(each, grid, body, course.scene.options).level for each in (pose, following))
                wanted = max(there - here, course.mover.placement.height_inches if course.mover.flying else 0)
                height = min(heights, key=lambda height: abs(height - wanted))
                is_gained = square not in own or abs(height - wanted) < abs(course.start.place.height - wanted)
                return Goal(square, height) if is_gained else None
        return None

    def _is_near(self, square: Square) -> bool:
        """Whether it could get there if nothing were in the way."""
        course, budget = self._course, self._course.budget
        gap = min(squares_apart(square.column - x, square.row - y) for x, y in course.standing.pose.squares)
        fastest = max(budget.squares_a_move.values()) * (2 if course.mover.flying else 1)
        return gap <= budget.speeds * fastest + span_of(course.mover)

    def _options_that_lift(self, square: Square) -> Iterator[Reason]:
        course = self._course
        if course.rules.is_a_rush or self._within.via or not self._is_near(square) or square in self._within.areas:
            return
        # A second search of the air for each option would take longer than a tap may, so a flier is tried afoot.
        mover = without_flight(course.mover)
        for options, words, rule in _options_that_matter(course) if not mover.flying else ():
            if options not in self._under_option:
                scene = replace(course.scene, options=options)
                self._under_option[options] = Range(Course(scene, mover, course.manner))
            if self._under_option[options].covers(square):
                yield Reason(f"{words} it could.", rule)


def about_the_square(course: Course, goal: Goal) -> Refusal | None:
    """What is wrong with ending there, however it came."""
    scene, grid, square = course.scene, course.ground.window.grid, goal.square
    if grid.terrain(square) is None:
        if grid.symbol(square) in grid.legend:
            text = f"{square} is loose earth, which only a creature that is burrowing can enter."
            return _refused(text, Rule.BURROWING)
        return _refused(f"{square} is solid rock.", Rule.BURROWING if course.mover.burrowing else Rule.BARRIERS)
    if not (poses := poses_over(grid, span_of(course.mover), square)):
        return _refused("There is no room for its body there, even squeezed.", Rule.BIG_CREATURES)
    height = course.mover.placement.height_inches if course.mover.flying else 0
    mover = course.mover.with_placement(height_inches=height if goal.height_inches is None else goal.height_inches)
    holders = {pose: in_the_way(scene, mover, pose) for pose in poses}
    if not (free := [pose for pose, other in holders.items() if not other]):
        return Refusal((held_by(next(filter(None, holders.values()))),))
    if mover.burrowing:
        return None
    rulings = [rule_on(mover, passage, scene.options) for passage in dict.fromkeys(pose.passage(grid) for pose in free)]
    if not (possible := [ruling for ruling in rulings if ruling.fit is not Fit.IMPASSABLE]):
        return Refusal((Reason("It does not fit there.", Rule.IMPASSABLE), *rulings[0].reasons))
    if all(ruling.must_come_off for ruling in possible):
        return _too_bulky(mover, "The ceiling there is under half its height")
    return None


def _place_words(snags: tuple[Snag, ...], last: Square | None) -> str:
    """Of the last square that a pair can get to, which is None if it is there already."""
    if Snag.MUST_BE_DRAGGED in snags or Snag.NO_FIT in snags:
        return f"from {last or 'here'}"
    return f"at {last}" if last else "here"


def _as_a_walker(mover: Creature) -> Creature:
    """For finding which way it would go, and how far that is, whatever its modes."""
    speed = in_effect(mover).speed
    return without_flight(mover.grounded()).with_sheet(speed=Speeds(land=speed.land or 30, burrow=speed.burrow))


def _too_bulky(mover: Creature, cause: str) -> Refusal:
    gear = " and ".join(bulk.name for bulk in bulk_worn(mover))
    return Refusal((Reason(f"{cause}, so its {gear} must come off first.", Rule.BULKY_GEAR),), shed_gear=True)


def _options_that_matter(course: Course) -> Iterator[tuple[Options, str, Rule]]:
    """Each change of one option that could let it go farther here, in words, with its rule."""
    options, sites, mover = course.scene.options, course.spots.sites, course.mover
    if any(site.footing.width or site.roof < inf for site in sites):
        rival = next(system for system in Cramped if system is not options.cramped)
        yield replace(options, cramped=rival), f"Under the {rival} rules", Rule.SQUEEZING
    if options.difficult_when_leaving and any(site.footing.difficult or site.stairs_up for site in sites):
        changed = replace(options, difficult_when_leaving=False)
        yield changed, f"Without “{SWITCHES['difficult_when_leaving']}”", Rule.DIFFICULT
    changed = replace(options, pass_foes_by_size_or_tumble=True)
    barring = [other.creature for other in course.others if not can_pass(mover, other.creature, options)]
    if changed != options and any(course.tumbling or can_pass(mover, other, changed) for other in barring):
        yield changed, f"With “{SWITCHES['pass_foes_by_size_or_tumble']}”", Rule.OCCUPIED
