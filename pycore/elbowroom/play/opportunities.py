"""The attacks of opportunity that something other than a move provokes."""

from collections.abc import Collection, Iterable

from elbowroom.geometry.standing import Standing
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Action, Manner
from elbowroom.search.course import Course


def threatening(
    scene: Scene, creature: Creature, places: Iterable[Standing] = (), spared: Collection[int] = ()
) -> list[Creature]:
    """The foes that threaten it in any of those places, or else where it is, but for those with the ids `spared`."""
    foes: dict[int, Creature] = {}
    for place in places or [Course(scene, creature).standing]:
        threat_map = Course(scene, place.creature, Manner(Action.STEP)).threat_map
        for foe in threat_map.members(threat_map.threatening(place.pose.squares, place.altitude)):
            if foe.id not in spared:
                foes[foe.id] = foe.standing.creature
    return list(foes.values())


def provoked(scene: Scene, creature: Creature, foes: Iterable[Creature], told: list[str]) -> Scene:
    """Each spends an attack of opportunity on it."""
    for each in foes:
        foe = scene.by_id(each.id) or each
        told.append(f"{creature.name} provokes {foe.name}.")
        scene = scene.replacing(foe, foe.with_turn(attacks_of_opportunity=foe.turn.attacks_of_opportunity + 1))
    return scene
