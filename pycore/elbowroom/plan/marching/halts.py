"""What keeps a marcher from its next step."""

from dataclasses import dataclass

from elbowroom.geometry.poses import Pose
from elbowroom.geometry.standing import partner_in_a_web, standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door, Grid
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Box
from elbowroom.model.traps import Trap
from elbowroom.model.turn import Action
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.bulk import Bulk, must_come_off
from elbowroom.rules.checks import Check
from elbowroom.search.beginning import why_barred
from elbowroom.search.motions import Motion
from elbowroom.search.roaming import Stop
from elbowroom.search.too_far import beyond_its_best

SIGHTING = Reason("A march stops when a foe comes into sight.", Rule.FOG_OF_WAR)


@dataclass(frozen=True, slots=True)
class Halt:
    """Why `who` cannot simply go on. It has `gear` to shed, a locked `door`, or a risk, or else there is no remedy.

    A risk is a step that it may take, with any `check`. `ahead` is its way on from where the file stops.
    """

    who: Creature
    reason: Reason
    gear: tuple[Bulk, ...] = ()
    door: Door | None = None
    is_a_risk: bool = False
    check: Check | None = None
    ahead: tuple[Stop, ...] = ()
    trap: Trap | None = None
    """The one that its risk is to step on."""
    sighted: tuple[Creature, ...] = ()
    """The foes that have just come into sight. If that is all that stops the file, the reason is `SIGHTING`."""


def halt_at_the_start(scene: Scene, marcher: Creature) -> Halt | None:
    """If it cannot set off at all."""
    if marcher.bond is Bond.GRAPPLE:
        return Halt(marcher, Reason("It is in a grapple.", Rule.GRAPPLE))
    if (held := partner_in_a_web(scene, marcher)) and not standing_of(scene, marcher).situation.in_a_web:
        return Halt(marcher, Reason(f"{held.name} is in a web, and must be pulled out first.", Rule.WEB))
    reason = why_barred(scene, marcher, Action.MOVE)
    return Halt(marcher, reason) if reason else None


def halt_before(scene: Scene, marcher: Creature, here: Pose, there: Stop, cause: Reason | Motion | None) -> Halt:
    """`cause` is what the search said of that step."""
    if isinstance(cause, Motion):
        return _risk(marcher, there, cause)
    for door in doors_crossed(scene.grid, marcher, here, there.pose):
        if door.locked and not door.secret:
            return Halt(marcher, Reason(f"The {door.kind} is locked.", Rule.DOORS), door=door)
    is_open = all(map(scene.grid.terrain, there.pose.squares))
    if is_open and (gear := must_come_off(standing_of(scene, marcher.grounded(), there.pose).situation)):
        reason = Reason(f"The ceiling at {there.pose.named} is under half its height.", Rule.BULKY_GEAR)
        return Halt(marcher, reason, gear=gear)
    return Halt(marcher, cause or Reason(f"No step that it can take leads to {there.pose.named}.", Rule.BARRIERS))


def _risk(marcher: Creature, there: Stop, motion: Motion) -> Halt:
    at = there.pose.named
    check = min((hazard.check for hazard in motion.hazards), key=lambda check: check.chance, default=None)
    if check and not check.chance:
        return Halt(marcher, beyond_its_best(check, at))
    if check and check.chance < 100:
        reason = Reason("The check can fail, so the march waits.", check.rule)
        return Halt(marcher, reason, is_a_risk=True, check=check)
    if motion.price.into_a_web or motion.price.from_a_web:
        reason = Reason(f"The way leads through the web at {at}.", Rule.WEB)
    elif motion.facts.leap:
        reason = Reason(f"The way leads down a drop to {at}.", Rule.FALLING)
    else:
        reason = Reason(f"The way leads under water at {at}.", Rule.BREATH)
    return Halt(marcher, reason, is_a_risk=True)


def doors_crossed(grid: Grid, marcher: Creature, here: Pose, there: Pose) -> list[Door]:
    """The shut ones that a step or a jump goes through."""
    if not grid.doors or marcher.has(Condition.GASEOUS_FORM):
        return []
    passed = {*here.squares, *there.squares}
    if here.at.column == there.at.column or here.at.row == there.at.row:
        is_a_jump = abs(here.at.column - there.at.column) + abs(here.at.row - there.at.row) > 1
        passed |= set(Box.around([here.at, there.at]).squares() if is_a_jump else ())
    shut = (door for door in grid.doors if door.opens and not door.open)
    return [door for door in shut if any(passed.issuperset(edge.between) for edge in door.edges)]
