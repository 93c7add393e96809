"""One action of one creature, step by step. Finding a route and judging one both go through `advance`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from math import inf
from typing import NamedTuple

from elbowroom.geometry.engagement import Cube
from elbowroom.geometry.occupants import those_near
from elbowroom.geometry.poses import Pose
from elbowroom.geometry.sites import Site
from elbowroom.geometry.standing import Standing, partner_in_a_web, standing_of
from elbowroom.geometry.window import Bits, Mask, lowest_bit, union
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import Action, Manner
from elbowroom.rules.action_table import ACTIONS, Provoking
from elbowroom.rules.body import span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import Budget, Payment, Spent
from elbowroom.rules.effects import in_effect
from elbowroom.rules.flying import HANDLING, Bearing
from elbowroom.rules.jumping import RUN_UP_FT
from elbowroom.rules.occupancy import held_by
from elbowroom.rules.pace import Gait
from elbowroom.rules.situation import Situation
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.threats import farthest_reach_ft, tumbling_barred
from elbowroom.search.beginning import barred_in, why_barred
from elbowroom.search.crowd import Crowd
from elbowroom.search.ground import Ground
from elbowroom.search.jumps import Jumps
from elbowroom.search.motions import Change, Motion, Motions
from elbowroom.search.progress import Progress
from elbowroom.search.risk import Risk
from elbowroom.search.spots import Spots
from elbowroom.search.stances import Bar, Stance, Stances
from elbowroom.search.step_table import Exit, Place, StepTable, Surroundings, builds_a_run_up
from elbowroom.search.strides import Strides
from elbowroom.search.threat_map import Foes, ThreatMap

_PLAIN_MOVE = Manner()


class Occupancy(NamedTuple):
    """What the other creatures make of one place. `entered` are the foes whose own square a Tiny mover is in."""

    threats: Foes = 0
    blocker: Creature | None = None
    holder: Creature | None = None
    tumbled_through: Foes = 0
    entered: Foes = 0


def is_threatened(scene: Scene, creature: Creature) -> bool:
    """Where it is, so that it cannot take 10."""
    course = Course(scene, creature, Manner(Action.STEP))
    return bool(course.threat_map.threatening(course.standing.pose.squares, course.standing.altitude))


class Course:
    """Nothing is searched, or even laid out, until it is asked for.

    One that is `judging` takes any step that the rules allow. Otherwise it takes only those that routes are made of,
    and follows a flier no higher than is of any use, or than `up_to`, an altitude in inches.
    """

    def __init__(
        self, scene: Scene, mover: Creature, manner: Manner = _PLAIN_MOVE, judging: bool = False, up_to: float = -inf
    ) -> None:
        self.scene, self.mover, self.manner, self.action = scene, mover, manner, manner.action
        self.judging, self._up_to = judging, up_to
        self.standing = standing_of(scene, mover)
        self.rules = ACTIONS[manner.action]
        self.is_held_by_a_web = self.standing.situation.in_a_web or partner_in_a_web(scene, mover) is not None
        if self.is_held_by_a_web:
            self.rules = replace(self.rules, is_full_round=True, allows_standing_up=False)
        self.budget = Budget.of(self.standing.situation.creature, manner.action)
        self.tumbling = manner.tumbling and self.rules.allows_tumbling and not tumbling_barred(mover)
        self._near_foe = cache(self._squares_and_nodes_near)
        self.pose = cache(self._pose)
        self.occupancy = cache(self._occupancy)

    def barred(self) -> Reason | None:
        if reason := why_barred(self.scene, self.mover, self.action):
            return reason
        # Another mode would allow it, but there may be no room to change to that one.
        as_it_is = barred_in(self.standing.situation.mode, self.standing, self.action)
        return as_it_is if as_it_is and not self.beginnings else None

    @cached_property
    def for_judging(self) -> "Course":
        return self if self.judging else Course(self.scene, self.mover, self.manner, judging=True)

    @cached_property
    def modes(self) -> list[Mode]:
        """Those that it has a pace in."""
        unused = {Mode.FLY} if self.mover.burrowing else {Mode.BURROW}
        return [mode for mode, squares in self.budget.squares_a_move.items() if squares and mode not in unused]

    @cached_property
    def radius(self) -> int:
        """In squares: it can get no farther from where it is."""
        budget, span = self.budget, span_of(self.mover)
        steps = budget.speeds * max((budget.squares_a_move[mode] for mode in self.modes), default=0)
        if Mode.FLY in self.modes:
            # A dive is twice as quick, and each takes it 5 ft lower.
            floors = (terrain.bed for terrain in self.scene.grid.legend.values())
            steps += min(steps, max(0, self.standing.altitude - int(12 * min(floors))) // STEP_INCHES + 1)
        steps = 1 if self.rules.is_free else steps
        # Each paid step leaves the space on some of the old body, so it gains less than a span.
        return (steps + 1) * max(span - 1, 1) + 2 * span

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.scene, self.mover, self.radius)

    @cached_property
    def others(self) -> list[Standing]:
        """Everybody who could be in its way, be struck by it, or strike it."""
        (column, row), mover = self.standing.pose.at, self.mover
        sheets = {id(one.sheet): one.sheet for one in (mover, *self.scene.creatures)}
        near = self.radius + max(map(farthest_reach_ft, sheets.values())) // SQUARE_FT
        around = those_near(self.scene, self.standing.pose.at, near)
        cast = [(other, other.at) for other in around if other.at and other.id != mover.id]
        return [
            standing_of(self.scene, other)
            for other, at in cast
            if max(abs(at.column - column), abs(at.row - row)) <= near + span_of(other)
        ]

    @cached_property
    def threat_map(self) -> ThreatMap:
        return ThreatMap(self.scene.grid, self.mover, self.others)

    @cached_property
    def crowd(self) -> Crowd:
        return Crowd(self.ground, self.others, self.rules.has_a_target, self.tumbling)

    @cached_property
    def uses_walls(self) -> bool:
        """One that is on a wall or a ceiling already has chosen to climb."""
        if self.judging or self.rules.uses_walls:
            return True
        if self.standing.situation.mode is not Mode.CLIMB:
            return False
        return not Spots(self.ground, with_walls=False).at(self._first_node).faces_at(self.standing.altitude)

    @cached_property
    def spots(self) -> Spots:
        return Spots(self.ground, self.uses_walls)

    @cached_property
    def motions(self) -> Motions:
        return Motions(self.standing.situation.creature, self.scene.options, self.ground.price, self.manner.hurried)

    @cached_property
    def stances(self) -> Stances:
        return Stances(self.mover, self.budget, self.motions, self.is_held_by_a_web)

    @cached_property
    def highest(self) -> float:
        """The altitude that clears every floor, creature, threat, web and fog around."""
        if self.judging or self.rules.is_a_rush or Mode.FLY not in self.modes:
            return inf
        tops = [Cube.of(other).top for other in self.others]
        for index, strike in self.threat_map.strikes.items():
            tops.append(Cube.of(self.threat_map.foes[index].standing).top + 12 * strike.reach_ft)
        tops += [site.level + 12 * filling.height_ft for site in self.spots.sites for filling in site.fillings]
        return max(self.standing.altitude, self._up_to, *self.spots.levels, *tops) + STEP_INCHES - 1

    @cached_property
    def strides(self) -> Strides:
        return Strides(self.mover, self.motions, self.highest, self.uses_walls)

    @cached_property
    def table(self) -> StepTable:
        ground, spots, crowd = self.ground, self.spots, self.crowd
        any_jump = self.judging or self.rules.ends_with_a_jump
        jumps = Jumps(ground, spots, crowd, any_jump) if self.rules.allows_jumps else None
        tumbled_from = cache(self._tumbled_from) if self.tumbling else None
        return StepTable(Surroundings(ground, spots, crowd, self.motions, self.strides, jumps, tumbled_from))

    @cached_property
    def start(self) -> Progress:
        mover, turn, situation = self.mover, self.mover.turn, self.standing.situation
        mode, heading = situation.mode, mover.placement.heading
        handling, bearing = HANDLING[in_effect(mover).maneuverability], Bearing()
        if mode is Mode.FLY and heading is not None and not handling.turns_freely:
            bearing = Bearing(heading, is_turning=0 < turn.straight_ft < handling.steps_a_turn * SQUARE_FT)
        prone = mode is Mode.LAND and (situation.prone or self.rules.stays_prone)
        return Progress(
            place=Place(mode, mover.placement.height_inches, self._first_node),
            stance=Stance(mode, prone, bearing, landed=turn.landed and mode is not Mode.FLY, risk=Risk.in_turn(turn)),
            spent=Spent.in_turn(turn),
            feet=0,
            provoked=self.threat_map.with_ids(turn.provoked),
            heading=heading,
            run_up_ft=turn.straight_ft if mode is Mode.LAND else 0,
        )

    def site(self, place: Place) -> Site:
        return self.spots.at(place.node).site

    def altitude(self, place: Place) -> int:
        return self.site(place).level + place.height

    def cube(self, place: Place) -> Cube:
        return Cube(self.pose(place.node).squares, self.altitude(place), self.ground.planes.span)

    def situation(self, place: Place) -> Situation:
        return self.motions.situation(self.site(place).footing, place.mode)

    def _may_begin_in(self, mode: Mode) -> bool:
        """A step or a rush keeps to the mode that it begins in, so that must be one in which it is not barred."""
        return not (self.rules.is_free or self.rules.is_a_rush) or not barred_in(mode, self.standing, self.action)

    @cached_property
    def beginnings(self) -> list[Progress]:
        """The start, after each free change that the action can begin with. Its present mode is first."""
        return [now for now in self.freely(self.start) if self._may_begin_in(now.place.mode)]

    def freely(self, now: Progress) -> list[Progress]:
        """The move as it is, and after whatever costs nothing."""
        found = {(now.place, now.stance): now}
        todo = [now]
        for each in todo:
            for leaving in self.table.exits(each.place):
                after = self.advance(each, leaving) if leaving.motion.facts.change else None
                if isinstance(after, Progress) and (after.place, after.stance) not in found:
                    found[after.place, after.stance] = after
                    todo.append(after)
        return todo

    def stand(self, now: Progress) -> Progress | Reason:
        if self.situation(now.place).clearance.forces_prone:
            return Reason("The ceiling is under half its height, so it cannot stand.", Rule.PRONE)
        if not self.budget.affords(spent := now.spent.after_a_whole_action()):
            return Reason("It has no move action left to stand up with.", Rule.CRAWLING)
        provokes = self.occupancy(now.place).threats & ~now.provoked
        upright = now._replace(stance=now.stance._replace(prone=False), spent=spent, run_up_ft=0)
        return upright._replace(
            provoked=now.provoked | provokes, before=now, motion=None, payment=Payment(0, spent), provokes=provokes
        )

    def retraced(self, last: Progress) -> Progress:
        """The same move, made in this course. It is from another for the same mover and action."""
        if last.before is None:
            return self.start
        now = self.retraced(last.before)
        motion = last.motion and self.motions.of(last.motion.facts)
        after = self.advance(now, Exit(motion, last.place)) if motion else self.stand(now)
        assert isinstance(after, Progress), "the rules are the same"
        return after

    def advance(self, now: Progress, leaving: Exit) -> Progress | Reason:
        """The move one step longer, or why that step is not allowed."""
        motion, to = leaving
        facts = motion.facts
        if facts.leap and now.run_up_ft >= RUN_UP_FT and now.heading == facts.heading:
            motion = self.motions.with_run_up(motion)
        effect = self.stances.after(now.stance, motion)
        if isinstance(effect, Bar):
            return Reason(f"At {self.pose(to.node).named} it {effect.text}.", effect.rule)
        stance, cost = effect
        if cost is None:
            run_up_ft = now.run_up_ft if facts.change is Change.SHIFT else 0
            return Progress(to, stance, now.spent, now.feet, now.provoked, now.heading, run_up_ft, now, motion)
        there = self.occupancy(to)
        if there.blocker:
            return self._blocked_by(there.blocker, to)
        if isinstance(payment := self.budget.pay(now.spent, cost), Reason):
            return payment
        feet = payment.squares * SQUARE_FT
        provokes = self._provoked_by(now, motion, there, stance.prone) & ~now.provoked
        run_up_ft = 0
        if cost.gait is Gait.STRIDE and builds_a_run_up(motion):
            run_up_ft = now.run_up_ft + feet if facts.heading == now.heading else feet
        return Progress(
            place=to,
            stance=stance,
            spent=payment.spent,
            feet=now.feet + feet,
            provoked=now.provoked | provokes,
            heading=now.heading if facts.heading is None else facts.heading,
            run_up_ft=run_up_ft,
            before=now,
            motion=motion,
            payment=payment,
            provokes=provokes,
        )

    def cannot_end(self, place: Place) -> Reason | None:
        if other := self.occupancy(place).holder:
            return held_by(other)
        if place.node not in self._settled:
            return Reason("It would spread out into the room beside it, so it cannot stop so.", Rule.BIG_CREATURES)
        return None

    def jumped_over(self, take_off: Place, motion: Motion) -> Iterator[Place]:
        """Where it would hang in each square of the gap, level with its take-off."""
        leap, altitude = motion.facts.leap, self.altitude(take_off)
        for squares in range(1, leap.squares + 1) if leap else ():
            node = take_off.node + squares * self.ground.window.shift_of(motion.facts.heading or 0)
            site = self.spots.at(node).site
            height = altitude - site.level
            yield Place(Mode.CLIMB if height else self.strides.resting_mode(site), height, node)

    def _provoked_by(self, now: Progress, motion: Motion, there: Occupancy, crawling: bool) -> Foes:
        here, provoking = self.occupancy(now.place), self.rules.provoking
        foes = there.entered & ~here.entered | there.tumbled_through & ~here.tumbled_through
        if provoking is Provoking.NEVER:
            return foes
        if provoking is Provoking.EVERY_STEP or now.feet:
            foes |= here.threats
        if crawling:
            foes |= there.threats
        for place in self.jumped_over(now.place, motion) if motion.facts.leap else ():
            foes |= self.occupancy(place).threats
        return foes

    def _blocked_by(self, other: Creature, place: Place) -> Reason:
        at = self.pose(place.node).named
        if self.rules.has_a_target:
            return Reason(f"{other.name} is in the way at {at}.", Rule.CHARGE)
        return Reason(f"{other.name} blocks the way at {at}.", Rule.OCCUPIED)

    def _pose(self, node: int) -> Pose:
        return self.ground.pose(node)

    def _occupancy(self, place: Place) -> Occupancy:
        if not self.others:
            return Occupancy()
        cube, crowd, threat_map = self.cube(place), self.crowd, self.threat_map
        threats = threat_map.threatening(cube.squares, cube.altitude)
        if not (occupants := crowd.occupants(cube)):
            return Occupancy(threats)
        return Occupancy(
            threats=threats,
            blocker=next((other for other in occupants if not crowd.lets_pass(other)), None),
            holder=next((other for other in occupants if not crowd.shares(other)), None),
            tumbled_through=threat_map.with_ids([other.id for other in occupants if not crowd.yields(other)]),
            entered=threat_map.with_ids([other.id for other in occupants if crowd.shares(other)]) & threat_map.armed,
        )

    def threatened_nodes(self, foe: int, altitude: int, among: Mask) -> Mask:
        """Those of the nodes where the foe with that index threatens a mover at that altitude."""
        ground, threat_map = self.ground, self.threat_map
        if not threat_map.might_reach(foe, altitude):
            return 0
        near, nodes = self._near_foe(foe)
        if not nodes & among:
            return 0
        squares = ground.window.squares(ground.covered(nodes & among) & near)
        return among & ground.touching(
            ground.window.mask(at for at in squares if threat_map.threatens(foe, at, altitude))
        )

    def _squares_and_nodes_near(self, foe: int) -> tuple[Mask, Mask]:
        near = self.ground.window.mask(self.threat_map.squares_near[foe])
        return near, self.ground.touching(near)

    def _tumbled_from(self, altitude: int) -> Mask:
        on_the_floor = self.spots.levels.get(altitude, 0)
        return union(self.threatened_nodes(foe, altitude, on_the_floor) for foe in self.threat_map.strikes)

    @cached_property
    def _first_node(self) -> int:
        return lowest_bit(self.ground.start)

    @cached_property
    def _settled(self) -> Bits:
        return Bits(self.ground.settled)
