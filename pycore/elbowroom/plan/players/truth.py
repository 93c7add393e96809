"""The true scene beside its projection, and what comes of acting in one on the strength of the other."""

from dataclasses import dataclass
from typing import NamedTuple

from elbowroom.geometry.sight import squares_under
from elbowroom.geometry.trapped import trap_entered
from elbowroom.model.creature import Creature
from elbowroom.model.fog import PARTY
from elbowroom.model.lengths import say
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

    def trapped(self, scene: Scene, shown: Creature) -> Outcome | None:
        """If that creature of the projection has sprung a trap on the way to `scene`, even one sprung before."""
        was = self.creature(shown.id)
        now = scene.by_id(was.id) or was
        changed = (one for one in scene.grid.traps if one not in self.scene.grid.traps)
        if not (trap := next(changed, None) or trap_entered(scene, was, now)):
            return None
        deed = f"sets off a {trap.kind}"
        if trap.is_a_pit:
            fell = trap.squares.issuperset(squares_under(scene, now)) and now.placement.height_inches <= 0
            deed = (
                f"falls {say(trap.depth)} into a {trap.kind}" if fell else f"opens a {trap.kind}, but keeps out of it"
            )
        return self.surprised(scene, f"{shown.name} {deed}{f': {trap.note_words}' if trap.note else '.'}")


def is_the_players(scene: Scene, creature: Creature) -> bool:
    """It is of the party, or is the mount of one who is."""
    return creature.side == PARTY or (not creature.is_led and marching_side(scene, creature) == PARTY)
