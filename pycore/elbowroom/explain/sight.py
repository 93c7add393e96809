"""What the party sees, in words."""

from elbowroom.formats.names import some_of
from elbowroom.geometry.sight import creatures_seen, squares_in_sight
from elbowroom.model.fog import PARTY
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square


def sight_words(scene: Scene) -> str:
    """Such as "The party sees Kobold 1 and Kobold 2."."""
    if not any(one.side == PARTY and one.at for one in scene.creatures):
        return "Nobody of the party is on the map."
    names = [one.name for one in creatures_seen(scene)]
    return f"The party sees {some_of(names) if names else 'no foe'}."


def square_sight_words(scene: Scene, square: Square) -> str:
    """Nothing for rock, or with the fog of war off."""
    if not (scene.fog and scene.grid.terrain(square)):
        return ""
    if square in squares_in_sight(scene):
        return "In the party's sight."
    return "Remembered by the party." if square in scene.fog.remembered else "Never seen by the party."
