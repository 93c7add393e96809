"""The creatures as the board draws them."""

from typing import Any

from elbowroom.explain.verdict import initials
from elbowroom.model.creature import Condition, Creature, Mode
from elbowroom.model.lengths import say_short
from elbowroom.model.scene import Scene
from elbowroom.search.standing import standing_of

Json = dict[str, Any]


class Tokens:
    """The very same list while the scene stays the same. After a move, only the mover's token is made again."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._tokens: list[Json] = []

    def of(self, scene: Scene) -> list[Json]:
        if scene is not (old := self._scene):
            kept = {}
            if old and old.grid is scene.grid and old.options == scene.options:
                kept = dict(zip((id(one) for one in old.creatures if one.at), self._tokens, strict=True))
            self._tokens = [kept.get(id(one)) or _token(scene, one) for one in scene.creatures if one.at]
            self._scene = scene
        return self._tokens


TOKENS = Tokens()


def _token(scene: Scene, creature: Creature) -> Json:
    standing = standing_of(scene, creature)
    lift = creature.above_floor - creature.below_surface
    return {
        "name": creature.name,
        "initials": initials(creature.name),
        "side": side_style(creature.side),
        "squares": standing.pose.squares,
        "prone": standing.situation.prone,
        "down": Condition.HELPLESS in creature.conditions,
        "hidden": creature.hidden,
        "acted": creature.turn.begun,
        "height": f"{'+' * (lift > 0)}{say_short(lift)}" if lift else "fly" * (standing.situation.mode is Mode.FLY),
    }


def side_style(side: str) -> str:
    return side if side in ("party", "foes") else "other"
