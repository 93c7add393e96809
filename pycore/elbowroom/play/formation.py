"""The game master moves several creatures at once, at no cost, and they keep their formation."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from elbowroom.geometry.occupants import in_the_way, is_beside
from elbowroom.geometry.poses import find_pose, grid_for, pose_of, square_of
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Grip
from elbowroom.play.game_master import at_its_altitude, hanging_over
from elbowroom.play.pairs import brought_along, mended, partner_of
from elbowroom.play.placing import placed, vacancies
from elbowroom.rules.body import span_of


def shifted(scene: Scene, creatures: Sequence[Creature], grip: Grip) -> Scene:
    """Each goes as far as the grip has, and a pair goes whole.

    One whose place would be solid or taken gets the nearest room to the grip's end, and the log says so.
    """
    movers, end = _movers(scene, creatures), grip.end
    if grip.start == end or not movers:
        return scene
    if not any(grid_for(scene.grid, one).terrain(end) for one in movers):
        raise InputError(f"{end} is solid" if scene.grid.holds(end) else "that is off the map")
    lifted = {one.id for one in movers} | {one.pairing.partner_id for one in movers if one.pairing}
    cast = tuple(one.with_placement(at=None) if one.id in lifted else one for one in scene.creatures)
    after, crowded_out = replace(scene, creatures=cast), []
    for mover in movers:
        if moved := _in_its_place(scene, after, mover, grip.offset):
            after = after.replacing(mover, moved)
        else:
            crowded_out.append(mover)
    for mover in crowded_out:
        if not (moved := next(vacancies(after, [mover], end), None)):
            raise InputError(f"there is no room for {mover.name} around {end}")
        after = after.replacing(mover, at_its_altitude(after, mover, moved) if mover.flying else moved)
    now = [after.by_id(mover.id) or mover for mover in movers]
    for moved in now:
        after = _with_its_burden(scene, after, moved, grip.offset)
    told = [f"The game master places {', '.join(_whereabouts(scene, one) for one in now)}."]
    if crowded_out and len(movers) > 1:
        told.append(f"There was no room in the formation for {', '.join(one.name for one in crowded_out)}.")
    pairs = zip(movers, now, strict=True)
    if lowered := [old.name for old, new in pairs if hanging_over(scene, old, pose_of(scene.grid, new).squares[0])]:
        told.append(f"Put at the bottom of a drop, with no fall: {', '.join(lowered)}.")
    return mended(after.logging(*told))


def _movers(scene: Scene, creatures: Sequence[Creature]) -> list[Creature]:
    """Those on the map. Of a pair, it is the one that leads."""
    movers = {}
    for creature in creatures:
        is_second = creature.pairing is not None and not creature.pairing.leads
        mover = (is_second and partner_of(scene, creature)) or creature
        if mover.at:
            movers[mover.id] = mover
    return list(movers.values())


def _in_its_place(before: Scene, scene: Scene, creature: Creature, offset: tuple[int, int]) -> Creature | None:
    """It keeps its whole space where that is open, and else squeezes in over any square that it would have had."""
    pose = pose_of(before.grid, creature)
    exact = find_pose(grid_for(scene.grid, creature), span_of(creature), pose.at.moved(*offset))
    moved = None
    if exact and exact.squeezed_to is None:
        moved = creature.with_placement(at=exact.at, height_inches=0)
    for square in pose.squares:
        with suppress(InputError):
            moved = moved or placed(scene, creature, square.moved(*offset))
    if moved and creature.flying:
        moved = at_its_altitude(scene, creature, moved)
    return None if moved is None or in_the_way(scene, moved, pose_of(scene.grid, moved)) else moved


def _with_its_burden(before: Scene, scene: Scene, mover: Creature, offset: tuple[int, int]) -> Scene:
    """One that it drags keeps its place too, if that is still beside it."""
    dragged = partner_of(before, mover)
    if dragged is None or mover.shares_a_space:
        return scene
    moved = _in_its_place(before, scene, dragged, offset)
    if moved and is_beside(scene, mover, moved):
        return scene.replacing(dragged, moved)
    return brought_along(scene, mover)


def _whereabouts(scene: Scene, creature: Creature) -> str:
    company = f" with {creature.pairing.partner_name}" if creature.pairing else ""
    return f"{creature.name}{company} at {square_of(scene.grid, creature)}"
