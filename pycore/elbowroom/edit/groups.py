"""Choosing several creatures, and doing to each of them what can be done to one."""

from collections.abc import Callable, Collection

from elbowroom.edit.cast import remove_creature
from elbowroom.geometry.poses import pose_of
from elbowroom.model.creature import Creature, stem_of
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Box
from elbowroom.play import conditions, game_master


def by_side(scene: Scene) -> dict[str, list[int]]:
    """The ids on each side."""
    sides: dict[str, list[int]] = {}
    for creature in scene.creatures:
        sides.setdefault(creature.side, []).append(creature.id)
    return sides


def by_name(scene: Scene) -> dict[str, list[int]]:
    """The ids of those that share a name but for its number and letter case, under that name as first written."""
    spellings: dict[str, str] = {}
    names: dict[str, list[int]] = {}
    for creature in scene.creatures:
        stem = stem_of(creature.name)
        names.setdefault(spellings.setdefault(stem.casefold(), stem), []).append(creature.id)
    return {name: ids for name, ids in names.items() if len(ids) > 1}


def in_box(scene: Scene, box: Box) -> list[int]:
    """The ids of those with any of their body in it."""
    return [one.id for one in scene.creatures if one.at and any(map(box.holds, pose_of(scene.grid, one).squares))]


def members(scene: Scene, ids: Collection[int]) -> list[Creature]:
    """In the cast's order. An id that the scene does not have is passed over."""
    return [creature for creature in scene.creatures if creature.id in ids]


def hide_all(scene: Scene, ids: Collection[int], hidden: bool) -> Scene:
    changing = [one for one in members(scene, ids) if one.placement.hidden != hidden]
    return _each(scene, changing, lambda now, one: game_master.set_hidden(now, one, hidden))


def change_side_of_all(scene: Scene, ids: Collection[int], side: str) -> Scene:
    return _each(scene, members(scene, ids), lambda now, one: game_master.set_side(now, one, side))


def give_to_all(scene: Scene, ids: Collection[int], condition: Condition) -> Scene:
    """One that has it already keeps it for as long as it would have."""
    lacking = [one for one in members(scene, ids) if not one.has(condition)]
    return _each(scene, lacking, lambda now, one: conditions.give(now, one, condition))


def time_for_all(scene: Scene, ids: Collection[int], condition: Condition, rounds: int | None) -> Scene:
    return _each(scene, members(scene, ids), lambda now, one: conditions.give(now, one, condition, rounds))


def lift_from_all(scene: Scene, ids: Collection[int], condition: Condition) -> Scene:
    having = [one for one in members(scene, ids) if one.has(condition)]
    return _each(scene, having, lambda now, one: conditions.lift(now, one, condition))


def remove_all(scene: Scene, ids: Collection[int]) -> Scene:
    """Riders go before their mounts, so that none falls on its way out."""
    return _each(scene, sorted(members(scene, ids), key=lambda one: not one.is_led), remove_creature)


def _each(scene: Scene, creatures: list[Creature], change: Callable[[Scene, Creature], Scene]) -> Scene:
    for creature in creatures:
        # What was done to its partner may have changed it.
        scene = change(scene, scene.by_id(creature.id) or creature)
    return scene
