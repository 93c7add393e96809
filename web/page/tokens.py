"""The creatures as the board draws them."""

from functools import partial

from elbowroom.explain.verdict import initials
from elbowroom.model.creature import Condition, Creature, Mode
from elbowroom.model.lengths import say_short
from elbowroom.model.scene import Scene
from elbowroom.search.standing import standing_of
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
