"""Leaving an area on the map, and ending it."""

from collections.abc import Collection
from dataclasses import replace

from elbowroom.geometry.catching import standing_on
from elbowroom.geometry.poses import find_pose, grid_for, square_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.areas import AreaKind, LastingArea, check_areas
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.play.pairs import mended
from elbowroom.play.placing import placed_near
from elbowroom.rules.body import span_of


def area_name(area: LastingArea) -> str:
    """Such as "web at C4"."""
    return f"{area.kind.noun} at {area.at}"


def leave(scene: Scene, area: LastingArea) -> Scene:
    if not (area.squares or area.edges):
        raise InputError("that area covers nothing")
    if scene.order and area.rounds:
        area = replace(area, turn_of=scene.order.acting)
    check_areas(areas := (*scene.grid.areas, area))
    rounds = "1 round" if area.rounds == 1 else f"{area.rounds} rounds"
    lasting = "until it is removed" if area.rounds is None else f"for {rounds}"
    after = _with(scene, areas).logging(f"The {area_name(area)} appears, {lasting}.")
    if area.kind is AreaKind.WEB:
        held = [
            each.creature.name
            for each in standing_on(after, area.squares)
            if _is_entangled_in_a_web(after, each.creature)
        ]
        return after.logging(*(f"{name} is entangled in it." for name in held))
    return mended(_clear_of_walls(after)) if area.edges else after


def entangling_told(before: Scene, after: Scene) -> Scene:
    """`after`, with a line in its log for each that has come into a web since `before`."""
    if not any(area.kind is AreaKind.WEB for area in after.grid.areas):
        return after
    moved = ((was, now) for was in before.creatures if (now := after.by_id(was.id)) and now.placement != was.placement)
    caught = (
        now for was, now in moved if _is_entangled_in_a_web(after, now) and not _is_entangled_in_a_web(before, was)
    )
    return after.logging(*(f"{one.name} is entangled in the web." for one in caught))


def _is_entangled_in_a_web(scene: Scene, creature: Creature) -> bool:
    is_free = creature.at is None or creature.has(Condition.FREEDOM_OF_MOVEMENT)
    return not is_free and standing_of(scene, creature).situation.in_a_web


def remove(scene: Scene, index: int) -> Scene:
    areas = scene.grid.areas
    return _with(scene, (*areas[:index], *areas[index + 1 :])).logging(f"The {area_name(areas[index])} is removed.")


def count_off_areas(scene: Scene, turns_of: Collection[int | None] = (None,)) -> Scene:
    """Take a round off each that appeared in the turn of one of those creatures. None stands for out of a fight."""
    areas = scene.grid.areas
    if not any(area.rounds and area.turn_of in turns_of for area in areas):
        return scene
    kept, told = [], []
    for area in areas:
        if not (area.rounds and area.turn_of in turns_of):
            kept.append(area)
        elif area.rounds > 1:
            kept.append(replace(area, rounds=area.rounds - 1))
        else:
            told.append(f"The {area_name(area)} ends.")
    return _with(scene, tuple(kept)).logging(*told)


def _with(scene: Scene, areas: tuple[LastingArea, ...]) -> Scene:
    return replace(scene, grid=replace(scene.grid, areas=areas))


def _clear_of_walls(scene: Scene) -> Scene:
    """Whoever a new wall cuts through goes to the nearest room."""
    cut = [
        (one, one.at)
        for one in scene.creatures
        if one.at and not one.is_taken_along and not find_pose(grid_for(scene.grid, one), span_of(one), one.at)
    ]
    for creature, _ in cut:
        scene = scene.replacing(creature, creature.with_placement(at=None, height_inches=0))
    for creature, at in cut:
        if not (moved := placed_near(scene, creature.with_placement(at=None), at)):
            raise InputError(f"that wall would leave {creature.name} no room")
        way = f"from {square_of(replace(scene.grid, areas=()), creature)} to {square_of(scene.grid, moved)}"
        scene = scene.replacing(creature, moved).logging(f"The wall moves {creature.name} {way}.")
    return scene
