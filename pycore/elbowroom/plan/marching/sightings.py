"""In the fog of war, the party's march stops when a foe comes into sight."""

from collections.abc import Sequence
from dataclasses import replace

from elbowroom.geometry.poses import square_of
from elbowroom.geometry.sight import creatures_seen, is_seen_in
from elbowroom.model.creature import Creature
from elbowroom.model.fog import PARTY
from elbowroom.model.scene import Scene
from elbowroom.model.square_sets import NO_SQUARES
from elbowroom.model.work import Working
from elbowroom.plan.marching.halts import SIGHTING, Halt
from elbowroom.plan.marching.march import March


def until_a_foe_is_seen(march: March) -> Working[March]:
    """It goes on from that step only until everybody has a place to stand, so going on always gets farther."""
    scene = march.scene
    if not scene.fog or march.side != PARTY:
        return march
    known = {one.id for one in creatures_seen(scene)}
    unseen = [one for one in scene.creatures if one.side != PARTY and one.id not in known]
    looked_at, sighted = NO_SQUARES, list[Creature]()
    for steps, sight in enumerate(march.sights(), 1):
        yield 1
        if new := sight.without(looked_at):
            looked_at = looked_at.union(new)
            sighted += [one for one in unseen if is_seen_in(scene, one, new) and one not in sighted]
        if sighted:
            halt = Halt(march.tramps[0].marcher, SIGHTING, sighted=tuple(sighted))
            if steps == march.length:
                return replace(march, halt=replace(march.halt or halt, sighted=halt.sighted))
            if (shorter := march.cut_short(steps, halt)).length == steps:
                return shorter
    return march


def come_into_sight(before: Scene, after: Scene, side: str) -> list[Creature]:
    """The foes that would stop that side's march, after something that is done at a halt."""
    if not after.fog or side != PARTY:
        return []
    known = {one.id for one in creatures_seen(before)}
    return [one for one in creatures_seen(after) if one.id not in known]


def sighting_words(scene: Scene, sighted: Sequence[Creature]) -> str:
    """Such as "Kobold 1 at J7 comes into sight."."""
    first, *others = sighted
    named = f"{first.name} at {square_of(scene.grid, first)}"
    if not others:
        return f"{named} comes into sight."
    return f"{named} and {others[0].name if len(others) == 1 else f'{len(others)} others'} come into sight."
