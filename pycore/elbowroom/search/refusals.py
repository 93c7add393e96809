"""Why a creature cannot get to a square this turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.options import SWITCHES, Cramped
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.bulk import bulk_worn, with_bulk_off
from elbowroom.rules.fit import Fit
from elbowroom.rules.occupancy import can_pass, can_share
from elbowroom.rules.pace import Gait
from elbowroom.rules.ruling import rule_on
from elbowroom.rules.steps import Price, footing_on
from elbowroom.search.field import flood, trace
from elbowroom.search.ground import Ground
from elbowroom.search.poses import pose_of, poses_over
from elbowroom.search.reach import Reach, priced_walk
from elbowroom.search.routes import RouteStep
from elbowroom.search.window import bits_of

DETOUR_SQUARES = 60
"""How far past the goal a way round is looked for, so that a refusal is quick on any map."""
_SLOW_STEP_HALVES = {Gait.ACTION_A_SQUARE: 12, Gait.MINUTE_A_SQUARE: 60}


@dataclass(frozen=True, slots=True)
class Refusal:
    """`way` gets there over several turns. `shed_gear` and `door` are remedies that would open one."""

    reasons: tuple[Reason, ...]
    way: tuple[RouteStep, ...] = ()
    shed_gear: bool = False
    door: Door | None = None


def why_not(reach: Reach, square: Square) -> Refusal:
    """Explain a square for which `reach.route_over` has no route."""
    refusal = _about_the_mover(reach) or _about_the_square(reach, square) or _about_the_way(reach, square)
    return replace(refusal, reasons=(*refusal.reasons, *_options_that_lift(reach, square)))


def _refused(text: str, rule: Rule, estimated: bool = False) -> Refusal:
    return Refusal((Reason(text, rule, estimated),))


def _about_the_mover(reach: Reach) -> Refusal | None:
    if not reach.actions:
        conditions = " and ".join(sorted(reach.mover.conditions))
        return _refused(f"It is {conditions}, and cannot move.", Rule.CONDITIONS)
    return _refused("It has no speed on land.", Rule.SHEET) if reach.speed_ft < SQUARE_FT else None


def _about_the_square(reach: Reach, square: Square) -> Refusal | None:
    scene, mover = reach.scene, reach.mover
    if (terrain := scene.grid.terrain(square)) is None:
        return _refused("That is solid rock.", Rule.BARRIERS)
    if not (poses := poses_over(scene.grid, span_of(mover), square)):
        return _refused("There is no room for its body there, even squeezed.", Rule.BIG_CREATURES)
    if footing_on(terrain, body_of(mover), scene.options).deep_water:
        return _refused("The water is too deep to wade, and only moves on land are ruled on.", Rule.HEIGHT)
    occupants = _others(scene, mover)
    free = [pose for pose in poses if not any(at in occupants for at in pose.squares)]
    if not free:
        other = next(occupants[at] for at in (square, *poses[0].squares) if at in occupants)
        return _refused(f"{other.name} is in the way: a move cannot end on it.", Rule.OCCUPIED)
    rulings = [rule_on(mover, pose.passage(scene.grid), scene.options) for pose in free]
    if not (possible := [ruling for ruling in rulings if ruling.fit is not Fit.IMPASSABLE]):
        return Refusal((Reason("It does not fit there.", Rule.IMPASSABLE), *rulings[0].reasons))
    if all(ruling.must_come_off for ruling in possible):
        return _too_bulky(mover, "The ceiling there is under half its height")
    return None


def _about_the_way(reach: Reach, square: Square) -> Refusal:
    scene, mover = reach.scene, reach.mover
    if way := _way(scene, mover, square):
        return Refusal((_too_far(reach, way),), way)
    # Lift one hindrance more at a time: the one that opens a way is the one to name.
    grid = scene.grid
    scene = replace(scene, grid=replace(grid, doors=()))
    if grid.doors and (way := _way(scene, mover, square)):
        passed = {at for step in way for at in step.pose.squares} | set(reach.ground.origin.squares)
        for door in grid.doors:
            if not door.open and any(passed.issuperset(edge.between) for edge in door.edges):
                state = "secret" if door.secret else "locked" if door.locked else "closed"
                text = f"The {state} {door.kind} at {door.edges[0].square} is in the way."
                return Refusal((Reason(text, Rule.BARRIERS),), door=door)
    blockers = {at: one for at, one in _others(scene, mover).items() if not can_pass(mover, one, scene.options)}
    scene = replace(scene, creatures=())
    if blockers and (way := _way(scene, mover, square)):
        for at in (at for step in way for at in step.pose.squares if at in blockers):
            return _refused(f"{blockers[at].name} blocks the way at {at}.", Rule.OCCUPIED)
    if bulk_worn(mover) and _way(scene, with_bulk_off(mover), square):
        return _too_bulky(mover, "The way leads under a ceiling less than half its height")
    drained = {key: replace(kind, elevation=Feet(0), water=Feet(0)) for key, kind in grid.legend.items()}
    scene = replace(scene, grid=replace(scene.grid, legend=drained))
    if drained != grid.legend and _way(scene, with_bulk_off(mover), square):
        return _refused("A ledge or deep water is in the way, and only moves on land are ruled on.", Rule.HEIGHT)
    within = f"within {DETOUR_SQUARES * SQUARE_FT} ft"
    return _refused(f"No way that it fits through leads there, {within}.", Rule.BARRIERS)


def _too_bulky(mover: Creature, cause: str) -> Refusal:
    gear = " and ".join(bulk.name for bulk in bulk_worn(mover))
    return Refusal((Reason(f"{cause}, so its {gear} must come off first.", Rule.BULKY_GEAR),), shed_gear=True)


def _too_far(reach: Reach, way: tuple[RouteStep, ...]) -> Reason:
    feet = sum(step.feet for step in way)
    slow = [step for step in way if step.gait is not Gait.STRIDE]
    if any(step.gait is Gait.MINUTE_A_SQUARE for step in slow):
        return Reason(f"Too far: {feet} ft, through a tight squeeze at a minute a square.", Rule.TWO_MOVES)
    if slow:
        squares = "1 square that takes" if len(slow) == 1 else f"{len(slow)} squares that each take"
        return Reason(f"Too far for this turn: {feet} ft, with {squares} a whole move action.", Rule.TWO_MOVES)
    has = (reach.actions - reach.prone) * reach.speed_ft
    text = f"Too far for this turn: {feet} ft, and it has {has} ft{' after standing up' * reach.prone}."
    return Reason(text, Rule.TWO_MOVES)


def _way(scene: Scene, mover: Creature, square: Square) -> tuple[RouteStep, ...]:
    """A way to cover `square` in any number of turns, avoiding crawls and checks where that is quicker."""
    at = pose_of(scene.grid, mover).at
    ground = Ground(scene, mover, max(abs(at.column - square.column), abs(at.row - square.row)) + DETOUR_SQUARES)
    goal = ground.touching(ground.window.mask([square])) & ground.ends

    def weigh(price: Price) -> int:
        return _SLOW_STEP_HALVES.get(price.gait, price.halves)

    rings = flood(ground, ground.start, goal=goal, weigh=weigh)
    if not rings[-1] & goal:
        return ()
    _, walked = trace(ground, rings, len(rings) - 1, next(bits_of(rings[-1] & goal)), weigh)
    return tuple(priced_walk(ground, walked))


def _others(scene: Scene, mover: Creature) -> dict[Square, Creature]:
    """The squares that the mover cannot stop in, and who holds each."""
    return {
        square: other
        for other in scene.creatures
        if other.at is not None and other.name != mover.name and not can_share(mover, other)
        for square in pose_of(scene.grid, other).squares
    }


def _options_that_lift(reach: Reach, square: Square) -> Iterator[Reason]:
    options = reach.scene.options
    rival = next(system for system in Cramped if system is not options.cramped)
    changes = [(replace(options, cramped=rival), f"Under the {rival} rules", Rule.SQUEEZING)]
    if options.difficult_when_leaving:
        changed = replace(options, difficult_when_leaving=False)
        changes.append((changed, f"Without “{SWITCHES['difficult_when_leaving']}”", Rule.DIFFICULT))
    if not options.pass_foes_by_size_or_tumble:
        changed = replace(options, pass_foes_by_size_or_tumble=True)
        changes.append((changed, f"With “{SWITCHES['pass_foes_by_size_or_tumble']}”", Rule.OCCUPIED))
    for changed, words, rule in changes:
        if Reach(replace(reach.scene, options=changed), reach.mover).route_over(square):
            yield Reason(f"{words} it could.", rule)
