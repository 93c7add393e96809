"""The game master's plan for a party character, made again in the scene that the party knows."""

from dataclasses import replace

from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Grip, Square
from elbowroom.model.turn import Goal, Manner
from elbowroom.play.secrets import Projection, projection
from page.map.state import MapState
from page.map.state.fight import whose_turn
from page.map.state.intent import Intent
from page.map.state.marching import MarchDraft
from page.map.state.modes import Marching, Playing
from page.shell.page import Page
from page.shell.routing import Screen

SIDE = "party"


class Mirror:
    """It takes only choices from the page: who, which action, which squares. Whatever follows is searched anew.

    `selected` and `acting` are creatures of the projected `scene`. At most one of `intent` and `march` is set.
    """

    def __init__(self, scene: Scene) -> None:
        self._source, self._projection = scene, projection(scene, SIDE)
        self._waypoints: list[Goal] = []
        self.selected: Creature | None = None
        self.acting: Creature | None = None
        self.intent: Intent | None = None
        self.march: MarchDraft | None = None

    @property
    def scene(self) -> Scene:
        return self._projection.scene

    def follow(self, page: Page, grip: Grip | None) -> None:
        """`grip` is that of a token being dragged. A march may be left with `work` to do, for the next call."""
        if page.scene is not self._source:
            self._source, self._projection = page.scene, self._projected(page.scene)
        state, order, acting = MapState.of(page), self.scene.order, whose_turn(page)
        self.acting = self._shown(acting.id if acting else None) or self.scene.by_id(order.acting if order else None)
        mode = state.mode if page.screen is Screen.MAP else None
        intent, march = None, None
        self.selected = None
        if isinstance(mode, Marching) and mode.draft.side == SIDE:
            march = self._march_like(mode.draft)
        elif isinstance(mode, Playing) and (selected := self._shown(state.selected)):
            self.selected = selected
            intent = self._move_like(selected, mode, state.intent, grip)
        elif isinstance(mode, Playing) and self.acting:
            # While somebody unseen acts, it must look as it would if the turn had passed.
            self.selected = self.acting
            intent = self._move_like(self.acting, Playing(), None, None)
        self.intent, self.march = intent, march

    def _projected(self, scene: Scene) -> Projection:
        """What has not changed stays the same object, so that what was worked out for it is kept."""
        before, now = self.scene, projection(scene, SIDE)
        if now.scene == before:
            return replace(now, scene=before)
        return replace(now, scene=replace(now.scene, grid=before.grid)) if now.scene.grid == before.grid else now

    def _shown(self, true_id: int | None) -> Creature | None:
        return self.scene.by_id(self._projection.shown_id(true_id))

    def _move_like(self, mover: Creature, playing: Playing, true: Intent | None, grip: Grip | None) -> Intent | None:
        if mover.side != SIDE or playing.shoving:
            return None
        waypoints = list(true.waypoints) if true else []
        intent = self._intent_for(mover, playing.manner, waypoints)
        if len(intent.waypoints) < len(waypoints):
            # It goes by a way that the party does not know.
            intent.aim(None)
        elif grip:
            is_held = grip.start in intent.standing.pose.squares and self.knows(grip.end)
            intent.aim(intent.goal_of(grip) if is_held else None)
        else:
            intent.aim(playing.target if playing.target and self.knows(playing.target.square) else None)
            if intent.preview and intent.preview.options and true and true.preview:
                intent.preview.choice = min(true.preview.choice, len(intent.preview.options) - 1)
        return intent

    def _intent_for(self, mover: Creature, manner: Manner, waypoints: list[Goal]) -> Intent:
        old, wanted = self.intent, (mover.id, manner, waypoints)
        if old and old.scene is self.scene and (old.mover.id, old.manner, self._waypoints) == wanted:
            return old
        intent, self._waypoints = Intent(self.scene, mover, manner), waypoints
        intent.go_by(waypoints)
        return intent

    def _march_like(self, true: MarchDraft) -> MarchDraft:
        draft = self.march or MarchDraft(SIDE)
        leader = self._shown(true.leader.id) if true.leader else None
        goal = true.goal if true.goal and self.knows(true.goal) else None
        if draft.scene is not self.scene or (draft.goal, draft.leader) != (goal, leader):
            draft.aim(self.scene, goal, leader)
        draft.search()
        return draft

    def knows(self, square: Square) -> bool:
        """A mark on what the party takes for rock would tell that something is there."""
        return self.scene.grid.terrain(square) is not None
