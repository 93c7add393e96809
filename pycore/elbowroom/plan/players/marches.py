"""A march that was found on the projection, made in the true scene as far as it goes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from elbowroom.geometry.occupants import in_the_way
from elbowroom.geometry.poses import Pose
from elbowroom.model.areas import LastingArea
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.work import finished
from elbowroom.plan.marching.halts import SIGHTING, Halt, doors_crossed, halt_at_the_start
from elbowroom.plan.marching.march import March, readied
from elbowroom.plan.marching.remedies import risk_taken, risky_move
from elbowroom.plan.marching.sightings import sighting_words, until_a_foe_is_seen
from elbowroom.plan.marching.tramps import Tramp
from elbowroom.plan.marching.trapped import as_far_as_a_trap
from elbowroom.plan.players.truth import Outcome, Truth
from elbowroom.play.dice import Dice, random_rolls
from elbowroom.play.marching_order import led_by
from elbowroom.rules.book import Reason, Rule

_HINDERED = "something is in the way"


class _Snag(NamedTuple):
    """What a marcher would meet after so many `steps` of the file, and what the players notice of it."""

    steps: int
    halt: Halt
    noticed: str


def marched(truth: Truth, planned: March) -> Outcome:
    tramps = tuple(_in_truth(truth, tramp) for tramp in planned.tramps)
    march = March(_with_the_same_leader(truth, planned), planned.side, tramps)
    if snag := min(_snags(truth, march), key=lambda snag: snag.steps, default=None):
        march = march.cut_short(snag.steps, snag.halt)
    march = as_far_as_a_trap(finished(until_a_foe_is_seen(march)))
    scene, halt = march.made(), march.halt
    if halt and halt.trap:
        return _stepping_on_it(truth, scene, halt)
    if halt and halt.reason == SIGHTING:
        told = f"The march stops. {sighting_words(scene, halt.sighted)}"
        return truth.surprised(scene, "The march stops: a foe comes into sight.", told)
    if halt and snag:
        return truth.surprised(scene, f"The march stops: {snag.noticed}.", "The march stops.", halt.reason.text)
    return Outcome(scene)


def _stepping_on_it(truth: Truth, scene: Scene, halt: Halt) -> Outcome:
    move, who = risky_move(scene, halt), truth.shown.scene.by_id(truth.shown.shown_id(halt.who.id))
    if move and who:
        scene = risk_taken(move, Dice(random_rolls()))
    sprung = truth.trapped(scene, who) if who else None
    return sprung or truth.surprised(scene, "The march stops.", f"The march stops as {halt.who.name} comes to a trap.")


def _with_the_same_leader(truth: Truth, planned: March) -> Scene:
    if planned.scene.marching == truth.shown.scene.marching:
        return truth.scene
    return led_by(truth.scene, truth.creature(planned.tramps[0].marcher.id))


def _in_truth(truth: Truth, tramp: Tramp) -> Tramp:
    marcher = truth.creature(tramp.marcher.id)

    def as_placed(shown: Creature) -> Creature:
        return replace(marcher, placement=shown.placement, timers=shown.timers)

    footfalls = (each._replace(step=replace(each.step, after=as_placed(each.step.after))) for each in tramp.footfalls)
    return Tramp(marcher, tramp.start, tuple(footfalls))


def _snags(truth: Truth, march: March) -> Iterator[_Snag]:
    scene = march.scene
    unseen = replace(scene, creatures=tuple(one for one in scene.creatures if truth.is_unseen(one.id)))
    for tramp in march.tramps:
        waits, who = march.length - len(tramp.footfalls), tramp.marcher
        if tramp.footfalls and (halt := halt_at_the_start(scene, readied(who))):
            yield _Snag(0, replace(halt, reason=Reason(f"{who.name}: {halt.reason.text}", halt.reason.rule)), _HINDERED)
        for count, (here, there) in enumerate(pairwise(tramp.poses)):
            for door in doors_crossed(scene.grid, who, here, there):
                if door.locked:
                    reason = Reason(f"The {door.kind} at {door.edges[0].square} is locked.", Rule.DOORS)
                    yield _Snag(waits + count, Halt(who, reason), f"the {door.kind} is locked")
            if area := _unknown_area(truth, here, there):
                reason = Reason(f"{who.name} comes to the {area.kind.noun} at {there.named}.", Rule.MARCHING)
                yield _Snag(waits + count, Halt(who, reason), _HINDERED)
            other = in_the_way(unseen, tramp.footfalls[count].step.after, there)
            if other and (other.side != who.side or there is tramp.end):
                reason = Reason(f"{other.name} is in the way of {who.name} at {there.named}.", Rule.OCCUPIED)
                yield _Snag(waits + count, Halt(who, reason), _HINDERED)


def _unknown_area(truth: Truth, here: Pose, there: Pose) -> LastingArea | None:
    """One that the step enters or crosses, and that was out of sight when the march was planned."""
    passed = {*here.squares, *there.squares}

    def is_met(area: LastingArea) -> bool:
        return not area.squares.isdisjoint(there.squares) or any(passed.issuperset(edge.between) for edge in area.edges)

    known = {area.kind for area in truth.shown.scene.grid.areas if is_met(area)}
    return next((area for area in truth.scene.grid.areas if area.kind not in known and is_met(area)), None)
