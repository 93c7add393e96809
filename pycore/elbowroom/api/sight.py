"""What a side can see."""

from dataclasses import dataclass, replace

from elbowroom.formats.scenes.fog import sight_feet
from elbowroom.geometry.sight import creatures_seen, squares_in_sight
from elbowroom.model.errors import in_field
from elbowroom.model.fog import PARTY, Fog
from elbowroom.model.lengths import Length
from elbowroom.model.scene import Scene


@dataclass(frozen=True, slots=True)
class SeenAnswer:
    """`squares` go by row and then column. `creatures` are the names of those of other sides, sorted."""

    squares: tuple[str, ...]
    creatures: tuple[str, ...]


def seen(scene: Scene, side: str = PARTY, sight: Length | None = None) -> SeenAnswer:
    """What is in a side's sight now. `sight` is how far it sees, if not the scene's own distance."""
    if sight is not None:
        with in_field("sight"):
            scene = replace(scene, fog=Fog(sight_feet(sight)))
    side = side.casefold()
    # A creature that is hidden from the players still sees.
    cast = (one.with_placement(hidden=False) if one.side == side else one for one in scene.creatures)
    scene = replace(scene, creatures=tuple(cast))
    names = sorted(creature.name for creature in creatures_seen(scene, side))
    return SeenAnswer(tuple(map(str, squares_in_sight(scene, side))), tuple(names))
