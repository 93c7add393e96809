"""What the players may be shown."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from elbowroom.model.creature import NO_ID, Creature
from elbowroom.model.order import TurnOrder
from elbowroom.model.scene import Scene
from elbowroom.play.pairs import parted


@dataclass(frozen=True, slots=True)
class Projection:
    """`scene` is all that a side may see. Its squares keep their names, but its creatures have ids of their own.

    `true_ids` gives each one's id in the whole scene. It tells of the unseen, so it never goes to the players.
    """

    scene: Scene
    true_ids: Mapping[int, int]

    def shown_id(self, true_id: int | None) -> int | None:
        """None for a creature that the side does not see."""
        return next((shown for shown, true in self.true_ids.items() if true == true_id), None)


def for_players(scene: Scene) -> Scene:
    return projection(scene).scene


def projection(scene: Scene, side: str = "party") -> Projection:
    """No hidden creature, no secret door, no lock, and none of the words that might tell of them."""
    for hidden in [one.id for one in scene.creatures if one.pairing and one.placement.hidden]:
        if (one := scene.by_id(hidden)) and one.pairing:
            scene = parted(scene, one, [], steps_aside=False)
    scene = _past_hidden_turns(scene)
    seen = [creature for creature in scene.creatures if not creature.placement.hidden and creature.at]
    # They are numbered afresh, since a gap would tell of somebody hidden.
    ids, grid = {creature.id: number for number, creature in enumerate(seen, 1)}, scene.grid
    order = _order_among(scene.order, ids) if scene.order else None
    secret = [door for door in grid.doors if door.secret and not door.open]
    grid = replace(
        grid,
        walls=grid.walls.union(*(door.edges for door in secret)),
        doors=tuple(replace(door, locked=False, secret=False) for door in grid.doors if door not in secret),
        labels=(),
        true_walls=() if secret else grid.true_walls,
    )
    cast = (
        _renumbered(one, ids).with_turn(provoked=frozenset(ids[foe] for foe in one.turn.provoked if foe in ids))
        for one in seen
    )
    if any(area.turn_of for area in grid.areas):
        grid = replace(grid, areas=tuple(replace(area, turn_of=ids.get(area.turn_of or NO_ID)) for area in grid.areas))
    shown = replace(
        scene,
        order=order,
        set_up=None,
        marching=scene.marching.renumbered(ids),
        grid=grid,
        creatures=tuple(cast),
        notes="",
        log=(),
    )
    return Projection(shown, {new: old for old, new in ids.items()})


def _past_hidden_turns(scene: Scene) -> Scene:
    """A turn that was nobody's would tell of somebody hidden, so it goes on to the next creature that is seen."""
    if not scene.order:
        return scene
    # It brings the searches with it, and the first screen starts without them.
    from elbowroom.play.fights import leave

    return leave(scene, [one.id for one in scene.creatures if one.placement.hidden or not one.at])


def _order_among(order: TurnOrder, ids: dict[int, int]) -> TurnOrder:
    slots = (replace(slot, members=tuple(replace(one, id=ids[one.id]) for one in slot.members)) for slot in order.slots)
    return TurnOrder(tuple(slots), ids.get(order.acting or NO_ID))


def _renumbered(creature: Creature, ids: dict[int, int]) -> Creature:
    pairing = creature.pairing and replace(creature.pairing, partner_id=ids[creature.pairing.partner_id])
    return replace(creature, id=ids[creature.id], pairing=pairing)
