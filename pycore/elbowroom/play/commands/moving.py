"""Moving along a route."""

from dataclasses import dataclass, replace

from elbowroom.model.scene import Scene
from elbowroom.model.turn import Action, Moment
from elbowroom.play.commands.command import Command
from elbowroom.play.dice import Dice
from elbowroom.play.travel import Interruption, Travel
from elbowroom.rules.book import Reason
from elbowroom.search.beginning import why_barred
from elbowroom.search.routes import Route


@dataclass(frozen=True)
class Move(Command):
    """One of the actions that move it. It can say why it is barred before it has a `route`, which it needs to apply.

    `dropped_at` is when an attack of opportunity fells the mover.
    """

    action: Action
    route: Route | None = None
    dropped_at: Moment | None = None
    interruption: Interruption | None = None
    label = "Move"

    @classmethod
    def along(cls, route: Route, dropped_at: Moment | None = None) -> "Move":
        return cls(route.course.mover, route.course.action, route, dropped_at)

    def cut_short(self, steps: int, reason: Reason) -> "Move":
        """After so many steps of its route, which may be none. The reason is logged. `March.cut_short` is its like."""
        return replace(self, interruption=Interruption(steps, reason))

    @property
    def key(self) -> str:
        return f"Move {self.action}"

    def barred(self, scene: Scene) -> Reason | None:
        return why_barred(scene, self.creature, self.action)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        if self.route is None or self.route.course.scene != scene:
            raise ValueError("a move needs a route that was found in this scene")
        return Travel(self.route, dice, self.dropped_at, self.interruption).played()
