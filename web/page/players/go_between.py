"""The one thing that holds both the game master's page and the players'."""

from dataclasses import replace

from elbowroom.model.errors import InputError
from elbowroom.model.fog import PARTY
from elbowroom.model.scene import Scene
from elbowroom.plan.players.deeds import carried_out
from elbowroom.plan.players.truth import Surprise
from elbowroom.play.history import Entry, History
from elbowroom.play.secrets import Projection, projection
from page.map.state import MapState
from page.map.state.fight import Fight
from page.map.state.modes import Marching, Playing
from page.players.permits import BACKSTAGE, BRING_SOMETHING_IN, is_permitted
from page.players.state import Summons, Tablet
from page.shell.calls import Call
from page.shell.dispatch import perform
from page.shell.effects import Effect, Fetch
from page.shell.page import Page
from page.shell.routing import Screen
from page.shell.screens import definition_of
from page.shell.update import Notice
from page.ui.words import as_sentence

NOT_NOW = "Links and files cannot be opened in the players' view."


class GoBetween:
    """The players have a `page` of their own, whose scene is the projection and which has no way to the true one.

    Their actions run on it as the game master's do, and leave deeds. Those are carried out in the true scene, which
    is then projected afresh. Their history has an entry for each of the last of the true history that they made.
    """

    def __init__(self, true: Page) -> None:
        self._true, self._source = true, true.scene
        self._shown = projection(true.scene, PARTY)
        self._history = History(self._shown.scene)
        self._scenes_opened = true.camera_resets
        self._held_back = true.notice
        self.page = page = Page()
        page.history, page.screen, page.for_players = self._history, Screen.MAP, True
        # The camera starts afresh, since where the game master was looking would tell of something.
        page.camera_resets = -2
        # A reload has yet to read the true scene.
        page.effects = _fetches(true)
        Tablet.of(page).faces_the_players = True
        Summons.of(page).is_called = bool(Tablet.of(true).unheard)

    def perform(self, call: Call) -> None:
        """Raises `InputError` only with what was worked out on the projection."""
        page, true = self.page, self._true
        if call.action in BACKSTAGE:
            self._perform_backstage(call)
        elif call.action.startswith(BRING_SOMETHING_IN):
            raise InputError(NOT_NOW)
        elif is_permitted(call):
            perform(page, call)
            if call.action in ("map.undo", "map.redo") and page.history is not self._history:
                true.move_history(true.history.undone() if call.action == "map.undo" else true.history.redone())
                self._project(page.history)

    def catch_up(self) -> None:
        """Carry out what has been done, and prepare the screen, which may finish a march and so do more."""
        self._follow_the_true_scene()
        prepare = definition_of(Screen.MAP, for_players=True).prepare
        assert prepare
        self._carry_out_deeds()
        prepare(self.page)
        if self.page.deeds:
            self._carry_out_deeds()
            prepare(self.page)

    def hand_back(self) -> None:
        """Tell the game master what the players met."""
        true, tablet = self._true, Tablet.of(self._true)
        true.begin_action()
        MapState.of(true).select(true, None)
        MapState.of(true).start(true, Playing())
        Fight.of(true).shown = None
        true.notice = Notice(tablet.unheard, lingers=True) if tablet.unheard else self._held_back
        tablet.faces_the_players, tablet.unheard = False, ""

    def _perform_backstage(self, call: Call) -> None:
        true = self._true
        true.begin_action()
        try:
            perform(true, call)
        except InputError as error:
            true.notice = Notice(as_sentence(str(error)), bad=True)
        self._held_back = true.notice or self._held_back
        self.page.effects += _fetches(true)

    def _follow_the_true_scene(self) -> None:
        """What changed elsewhere is not the players' to undo."""
        if self._true.camera_resets != self._scenes_opened:
            self._scenes_opened = self._true.camera_resets
            self.page.camera_resets -= 1
        if self._true.scene is not self._source:
            self._project(History(self._shown.scene))

    def _carry_out_deeds(self) -> None:
        page, true, before = self.page, self._true, self._history
        deeds, page.deeds = page.deeds, []
        if not deeds:
            page.history = before
            return
        foreseen, told = page.history, page.scene.logged_since(before.scene)
        what = foreseen.past[-1].change if foreseen.past else ""
        try:
            scene, surprise = carried_out(true.scene, self._shown, deeds)
        except InputError as error:
            page.move_history(before)
            page.notice, page.spoken = Notice(str(error), bad=True), ""
            return
        true.play(scene, "" if scene.logged_since(true.scene) else what)
        if surprise:
            # It cannot be unmet, so neither it nor anything before it is theirs to undo.
            self._project(History(before.scene))
            self._call_the_game_master(surprise)
        elif true.scene is self._source:
            self._project(before)
        else:
            seen = set(self._shown.true_ids.values())
            self._project(History(before.scene, (*before.past, Entry(before.scene, what))[-len(true.history.past) :]))
            if not seen.issuperset(self._shown.true_ids.values()):
                # Otherwise a look behind each door would cost nothing, and leave no trace.
                page.history = self._history = History(page.scene)
            page.spoken = page.spoken or " ".join(told)

    def _call_the_game_master(self, surprise: Surprise) -> None:
        page, tablet = self.page, Tablet.of(self._true)
        if not tablet.unheard.endswith(surprise.explained):
            tablet.unheard = f"{tablet.unheard} {surprise.explained}".strip()
        Summons.of(page).is_called = True
        page.notice = Notice(f"{surprise.noticed} Call the game master.", lingers=True)
        page.spoken, page.effects = "", []
        if isinstance(mode := MapState.of(page).mode, Marching):
            mode.draft.aim(page.scene, None)

    def _project(self, history: History) -> None:
        """Show the true scene as it now is, with that past and future."""
        page, before = self.page, self._shown
        self._source, self._shown = self._true.scene, _keeping(before.scene, projection(self._true.scene, PARTY))
        page.history = self._history = replace(history, scene=self._shown.scene)
        state = MapState.of(page)
        if before.true_ids != self._shown.true_ids:
            selected, acting = (self._shown.shown_id(before.true_ids.get(each or 0)) for each in _held_by(state))
            if not isinstance(state.mode, Marching):
                state.select(page, selected)
            state.acting = acting
        if isinstance(state.mode, Marching) and (draft := state.mode.draft).scene is not page.scene:
            goes_on = draft.goes_on
            draft.aim(page.scene, draft.goal)
            draft.goes_on = goes_on


def _fetches(true: Page) -> list[Effect]:
    return [effect for effect in true.effects if isinstance(effect, Fetch)]


def _held_by(state: MapState) -> tuple[int | None, int | None]:
    return state.selected, state.acting


def _keeping(before: Scene, now: Projection) -> Projection:
    """What has not changed stays the same object, so that it is neither searched nor sent again."""
    if now.scene == before:
        return replace(now, scene=before)
    return replace(now, scene=replace(now.scene, grid=before.grid)) if now.scene.grid == before.grid else now
