"""The march being planned."""

from dataclasses import dataclass, field

from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.work import Working
from elbowroom.plan.marching.forming import Lookout, march_to
from elbowroom.plan.marching.march import March
from elbowroom.plan.marching.remedies import risk_taken, risky_move
from elbowroom.play.commands import Move
from elbowroom.play.dice import Dice, Roll, RollNeeded
from elbowroom.play.marching_order import led_by
from elbowroom.rules.book import Reason
from elbowroom.rules.checks import Check
from page.shell.slices import advance


@dataclass
class MarchDraft:
    """What has been `found` of a side's march to `goal` in `scene`, which is None while there is `work` to do.

    One that `goes_on` is made as soon as it is found, and one that was `dropped` is if nothing is in its way.
    A `leader` that was dragged there takes the lead only when something is done: till then that is in `staged`.
    `told` is what the notice has said since the last tap. At a halt that is a risk, `rolls` are for the `move`.
    """

    side: str
    goal: Square | None = None
    scene: Scene | None = None
    leader: Creature | None = None
    staged: Scene | None = None
    work: Working[March | Reason] | None = None
    progress: float = 0
    found: March | Reason | None = None
    goes_on: bool = False
    dropped: bool = False
    told: tuple[str, ...] = ()
    move: Move | None = None
    rolls: list[Roll] = field(default_factory=list)
    check: Check | None = None
    rolled: list[str] = field(default_factory=list)
    lookout: Lookout | None = None

    @property
    def march(self) -> March | None:
        return self.found if isinstance(self.found, March) else None

    def aim(self, scene: Scene, goal: Square | None, leader: Creature | None = None) -> None:
        self.scene, self.goal, self.leader = scene, goal, leader
        self.staged = led_by(scene, leader) if leader else scene
        self.work, self.progress = goal and march_to(self.staged, self.side, goal), 0
        self.goes_on, self.dropped, self.told = False, False, ()
        self.show(None)

    def staging(self, scene: Scene) -> Scene:
        """That scene, with any change of leader that is waiting."""
        return self.staged if self.staged and scene is self.scene else scene

    def shown(self, scene: Scene) -> Scene:
        """A token that is lifted and put back changes no order."""
        return self.staging(scene) if self.goal else scene

    def glance_at(self, scene: Scene, goal: Square) -> March | Reason | None:
        if not (self.lookout and self.lookout.scene is scene):
            self.lookout = Lookout(scene, self.side)
        return self.lookout.glance_at(goal)

    def search(self) -> None:
        """Do a slice of the work."""
        if self.work:
            self.progress, found = advance(self.work)
            if found:
                self.work = None
                self.show(found)

    def show(self, found: March | Reason | None) -> None:
        self.found, self.rolls, self.check, self.rolled = found, [], None, []
        march = self.march
        self.move = risky_move(march.scene, march.halt) if march and march.halt and not march.length else None

    def after_the_risk(self) -> Scene | None:
        """None while the rolls are not enough, and then `check` is the one that it waits on."""
        dice = Dice(self.rolls)
        try:
            return risk_taken(self.move, dice) if self.move else None
        except RollNeeded as needed:
            self.check, self.rolled = needed.check, dice.rolled
            return None
