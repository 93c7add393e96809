"""The fog of war as the board draws it."""

from elbowroom.geometry.sight import creatures_seen, squares_in_sight
from elbowroom.model.fog import PARTY
from elbowroom.model.scene import Scene
from elbowroom.model.square_sets import SquareSet
from page.shell import payload


def drawn_fog(scene: Scene) -> payload.DrawnFog | None:
    if not scene.fog:
        return None
    seen = {one.id for one in creatures_seen(scene)}
    others = (one for one in scene.creatures if one.side != PARTY and one.at)
    return {
        "in_sight": _rows(squares_in_sight(scene)),
        "remembered": _rows(scene.fog.remembered),
        "unseen": [one.id for one in others if one.id not in seen],
    }


def _rows(squares: SquareSet) -> dict[str, str]:
    return {str(row): f"{mask:x}" for row, mask in squares.rows.items()}
