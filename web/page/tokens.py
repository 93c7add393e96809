"""The creatures as the board draws them."""

from functools import partial

from elbowroom.explain.verdict import initials
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import say_short
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from page.remade import Json, Remade


class Tokens:
    """Gives the very same list while the scene stays the same."""

    _scene: Scene | None = None

    def of(self, scene: Scene) -> list[Json]:
        if scene is not (old := self._scene):
            if not old or old.grid is not scene.grid or old.options != scene.options:
                self._remade = Remade(partial(_token, scene))
            self._scene, self._tokens = scene, self._remade.of(one for one in scene.creatures if one.at)
        return self._tokens


TOKENS = Tokens()


def _token(scene: Scene, creature: Creature) -> Json:
    standing = standing_of(scene, creature)
    lift = creature.placement.above_floor - creature.placement.below_surface
    return {
        "name": creature.name,
        "initials": initials(creature.name),
        "side": side_style(creature.side),
        "squares": standing.pose.squares,
        "prone": standing.situation.prone,
        "down": creature.has(Condition.HELPLESS),
        "hidden": creature.placement.hidden,
        "acted": creature.turn.begun,
        "height": f"{'+' * (lift > 0)}{say_short(lift)}" if lift else "fly" * (standing.situation.mode is Mode.FLY),
    }


def side_style(side: str) -> str:
    return side if side in ("party", "foes") else "other"
