"""Keeping a pair together, and parting it."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from elbowroom.geometry.occupants import in_the_way, is_beside
from elbowroom.geometry.poses import Pose, find_pose, grid_for, pose_of, poses_over, square_of
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.geometry.trapped import traps_under
from elbowroom.model.creature import Creature
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.squares import HEADINGS, Box, Square
from elbowroom.play.falls import fall
from elbowroom.play.placing import placed_near
from elbowroom.rules.body import span_of
from elbowroom.rules.bulk import must_come_off
from elbowroom.rules.fit import Band
from elbowroom.rules.pairs import alone, doing_words, joined, unsuited
from elbowroom.rules.steps import STEP_INCHES


def paired(scene: Scene, bond: Bond, leader: Creature, other: Creature) -> Scene | None:
    """The one that is led goes to its leader, but a holder to the one held. None if a grapple has no room there."""
    first, second = joined(bond, leader, other)
    if bond is Bond.GRAPPLE:
        if not (pose := _grapplers_pose(scene, first, other)):
            return None
        first = first.with_placement(at=pose.at, height_inches=other.placement.height_inches)
        second = second.with_placement(at=pose.at)
    elif bond is not Bond.DRAG:
        second = second.grounded().with_placement(at=leader.at, height_inches=leader.placement.height_inches)
    if bond is Bond.RIDE and not second.has(Condition.HELPLESS):
        second = second.with_condition(Condition.PRONE, False)
    return _with(scene, first, second)


def _grapplers_pose(scene: Scene, holder: Creature, held: Creature) -> Pose | None:
    """That of the one held. A bigger holder keeps its size, around that."""
    theirs = pose_of(scene.grid, held)
    if span_of(holder) == span_of(held):
        return theirs
    poses = poses_over(scene.grid, span_of(holder), theirs.squares[0])
    at_its_height = holder.with_placement(height_inches=held.placement.height_inches)
    free = [pose for pose in poses if not in_the_way(scene, at_its_height, pose)]
    return min(free, key=lambda pose: (-len(pose.squares), dist(pose.at, holder.at or pose.at)), default=None)


def partner_of(scene: Scene, creature: Creature) -> Creature | None:
    return scene.by_id(creature.pairing.partner_id) if creature.pairing else None


def room_beside(scene: Scene, leaving: Creature, staying: Creature) -> Creature | None:
    """The one that leaves a shared space, alone in a free square beside the other: behind it, if that is as roomy."""
    was_in_a_web = standing_of(scene, staying).situation.in_a_web
    leaving, staying = alone(leaving).grounded(), alone(staying)
    rest = replace(scene, creatures=tuple(one for one in scene.creatures if one.id not in (leaving.id, staying.id)))
    home = standing_of(scene, _settled(scene, staying))
    dx, dy = (0, 0) if staying.placement.heading is None else HEADINGS[staying.placement.heading]
    behind = home.pose.centre[0] - dx, home.pose.centre[1] - dy
    found = []
    for square in Box.around(home.pose.squares).widened(1).squares():
        for pose in poses_over(scene.grid, span_of(leaving), square):
            if set(pose.squares).isdisjoint(home.pose.squares) and not in_the_way(rest, leaving, pose):
                there = standing_of(scene, leaving.with_placement(at=pose.at), pose)
                if _is_a_step_from(scene, home, there):
                    found.append(there)

    def drawbacks(there: Standing) -> tuple[object, ...]:
        footing = there.site.footing
        # Parting is no way out of a web, and nobody chooses a way into one or onto a trap.
        crosses_a_web = there.situation.in_a_web != was_in_a_web
        is_trapped = any(leaving.side in trap.known_to for trap in traps_under(scene, there.creature))
        fit = max(footing.width, footing.ceiling)
        return is_trapped, crosses_a_web, footing.deep_water, fit, dist(there.pose.centre, behind)

    return min(found, key=drawbacks).creature if found else None


def _is_a_step_from(scene: Scene, home: Standing, there: Standing) -> bool:
    footing = there.site.footing
    fits = max(footing.width, footing.ceiling) < Band.TIGHT and not must_come_off(there.situation)
    return (
        fits and abs(there.altitude - home.altitude) <= STEP_INCHES and is_beside(scene, home.creature, there.creature)
    )


def parted(scene: Scene, leaving: Creature, told: list[str], steps_aside: bool = True) -> Scene:
    """The one that is `leaving` a shared space goes beside the other if there is room, and else falls where it is."""
    staying = partner_of(scene, leaving)
    if staying is None:
        return _with(scene, _settled(scene, alone(leaving)))
    is_together = leaving.shares_a_space and leaving.at is not None and leaving.at == staying.at
    beside = room_beside(scene, leaving, staying) if is_together and steps_aside else None
    both = [beside or _settled(scene, alone(leaving)), _settled(scene, alone(staying))]
    scene = _with(scene, *both)
    for before, one in zip((leaving, staying), both, strict=True):
        was_held_up = before.is_borne or before.bond is Bond.GRAPPLE
        if one.at and was_held_up and standing_of(scene, one).situation.mode is Mode.CLIMB:
            scene = scene.replacing(one, fall(scene, one, told))
    return scene


def _settled(scene: Scene, creature: Creature) -> Creature:
    """In a space of its own size, where it had the pair's."""
    at = creature.at
    if at is None or find_pose(grid_for(scene.grid, creature), span_of(creature), at):
        return creature
    return placed_near(replace(scene, creatures=()), creature, at) or creature.with_placement(at=None, height_inches=0)


def _with(scene: Scene, *changed: Creature) -> Scene:
    """All at once, so that none is moved by another's change."""
    by_id = {creature.id: creature for creature in changed}
    return replace(scene, creatures=tuple(by_id.get(one.id, one) for one in scene.creatures))


def trailed(scene: Scene, dragger: Creature, poses: Sequence[Pose], told: list[str]) -> Scene:
    """Whoever it drags comes to the square just left, of the poses that it has been through."""
    dragged = partner_of(scene, dragger)
    if dragger.bond is not Bond.DRAG or dragged is None or dragger.is_led or dragger.at is None:
        return scene
    own = pose_of(scene.grid, dragger)
    left = [square for pose in poses for square in pose.squares if square not in own.squares]
    last = next((pose for pose in reversed(poses) if pose.squares != own.squares), None)
    if last is None:
        return scene
    square = min((at for at in last.squares if at in left), key=lambda at: dist(at, own.at), default=last.squares[0])
    if not (moved := _laid_over(scene, dragged, square, own)):
        return scene
    told.append(f"{dragged.name} is dragged to {square_of(scene.grid, moved)}.")
    return _with(scene, moved)


def _laid_over(scene: Scene, dragged: Creature, square: Square, draggers: Pose) -> Creature | None:
    poses = poses_over(scene.grid, span_of(dragged), square)
    pose = min(poses, key=lambda pose: len(set(pose.squares) & set(draggers.squares)), default=None)
    return dragged.grounded().with_placement(at=pose.at) if pose else None


def brought_along(scene: Scene, dragger: Creature) -> Scene:
    """After the game master has put a dragger somewhere: whoever it drags lies beside it, or at its feet."""
    dragged = partner_of(scene, dragger)
    if dragger.bond is not Bond.DRAG or dragged is None or dragger.is_led or dragger.at is None:
        return scene
    own = pose_of(scene.grid, dragger)
    moved = room_beside(scene, dragged, dragger) or _laid_over(scene, dragged, own.squares[0], own)
    return _with(scene, replace(moved, pairing=dragged.pairing)) if moved else scene


def mended(scene: Scene) -> Scene:
    """Part every pair that a change has made impossible, and log that."""
    for led_id in [one.id for one in scene.creatures if one.pairing and not one.pairing.leads]:
        led = scene.by_id(led_id)
        if led and led.pairing and (cause := _undone_by(scene, led)) is not None:
            told = [f"{led.name} is no longer {doing_words(led.pairing)}. {cause}".strip()]
            scene = parted(scene, led, told).logging(*told)
    return scene


def _undone_by(scene: Scene, led: Creature) -> str | None:
    """Why the pair cannot last, which is empty where it goes without saying. None if it can."""
    leader, bond = partner_of(scene, led), led.bond
    if leader is None or bond is None or leader.at is None or led.at is None:
        return ""
    if reason := unsuited(bond, leader, led):
        return reason.text
    if bond is Bond.GRAPPLE and not (leader.has(Condition.GRAPPLING) and led.has(Condition.GRAPPLING)):
        return ""
    if bond is Bond.DRAG:
        return None if is_beside(scene, leader, led) else ""
    is_together = (led.at, led.placement.height_inches) == (leader.at, leader.placement.height_inches)
    return None if is_together else ""
