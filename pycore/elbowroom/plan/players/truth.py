"""The true scene beside its projection, and what comes of acting in one on the strength of the other."""

from dataclasses import dataclass
from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.fog import PARTY
from elbowroom.model.scene import Scene
from elbowroom.play.marching_order import marching_side
from elbowroom.play.secrets import Projection


class Surprise(NamedTuple):
    """Something that the projection did not know. `noticed` is all that the players may be told of it."""

    noticed: str
    explained: str


class Outcome(NamedTuple):
    """The true scene afterwards. Its log has any surprise."""

    scene: Scene
    surprise: Surprise | None = None


@dataclass(frozen=True, slots=True)
class Truth:
    """A true `scene`, and the projection on which something was planned."""

    scene: Scene
    shown: Projection

    def creature(self, shown_id: int) -> Creature:
        creature = self.scene.by_id(self.shown.true_ids[shown_id])
        assert creature, "a projection invents nobody"
        return creature

    def is_unseen(self, true_id: int) -> bool:
        return self.shown.shown_id(true_id) is None

    def surprised(self, scene: Scene, noticed: str, *explained: str) -> Outcome:
        """`scene` is as far as things got. The game master is told all that has happened since this one."""
        if scene is self.scene and explained and scene.log[-len(explained) :] == explained:
            # Trying the same thing again adds nothing to the log.
            return Outcome(scene, Surprise(noticed, " ".join(explained)))
        scene = scene.logging(*explained)
        return Outcome(scene, Surprise(noticed, " ".join(scene.logged_since(self.scene))))

    def trapped(self, scene: Scene, name: str) -> Outcome | None:
        """If a trap has been sprung on the way to `scene`, by the creature that the players call so."""
        if not (trap := next((one for one in scene.grid.traps if one not in self.scene.grid.traps), None)):
            return None
        deed = "opens" if trap.is_a_pit else "sets off"
        return self.surprised(scene, f"{name} {deed} a {trap.kind}{f': {trap.note_words}' if trap.note else '.'}")


def is_the_players(scene: Scene, creature: Creature) -> bool:
    """It is of the party, or is the mount of one who is."""
    return creature.side == PARTY or (not creature.is_led and marching_side(scene, creature) == PARTY)
