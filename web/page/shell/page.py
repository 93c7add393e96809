"""What all screens share, and the way to each one's own state."""

from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, Self, cast

from elbowroom.draw.markup import Markup
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.model.errors import InputError, quoted
from elbowroom.model.scene import Scene
from elbowroom.play.history import History
from page.shell.effects import Effect
from page.shell.payload import Glimpse
from page.shell.routing import Dialog, Screen
from page.shell.update import Notice

if TYPE_CHECKING:
    from elbowroom.plan.players.deeds import Deed


class Draft(NamedTuple):
    """A field as typed, kept so that it is neither rewritten under the cursor nor lost when it is wrong.

    `before` is what it held when this typing began, if that is to be restored.
    """

    text: str
    problem: str = ""
    before: str | None = None


class ScreenState:
    """State that one folder owns, made when first asked for. It overrides the events that concern it."""

    @classmethod
    def of(cls, page: "Page") -> Self:
        if cls not in page.states:
            page.states[cls] = cls()
        return cast(Self, page.states[cls])

    def scene_closing(self, page: "Page") -> None:
        """Another scene is about to be opened."""

    def scene_changing(self, page: "Page", scene: Scene, is_play: bool) -> Scene:
        """The scene that is about to replace the open one, with whatever must follow from the change."""
        return scene

    def history_moved(self, page: "Page") -> None:
        """The scene has changed by undo, redo or another tab's doing."""

    def creatures_added(self, ids: set[int]) -> None:
        """These may be the ids of creatures that have gone, so whatever still holds one must let go."""

    def screen_chosen(self, page: "Page") -> None:
        """The user has gone to `page.screen`."""

    def recover(self, page: "Page", failed_action: str) -> None:
        """Drop whatever might meet a fault of ours again."""


class Page:
    """The open scene, what is showing, and the outcome of the action in hand."""

    def __init__(self) -> None:
        self.history = History(sample_scene())
        self.screen = Screen.RULING
        self.dialog: Dialog | None = None
        self.drafts: dict[str, Draft] = {}
        """By the id of the field, which is `form/name`."""
        self.camera_resets = 0
        self.site = ""
        self.embedded = False
        self.for_players = False
        """Whether this is the players' page, whose scene is only a projection."""
        self.states: dict[type[ScreenState], ScreenState] = {}
        self._typing_in = ""

        # These last for one action.
        self.notice: Notice | None = None
        self.spoken = ""
        self.paper: Markup | None = None
        self.effects: list[Effect] = []
        self.glimpse: Glimpse | None = None
        self.deeds: list[Deed] = []
        """What a change was. On the players' page only this counts, once it is carried out in the true scene."""

    def begin_action(self) -> None:
        self.notice, self.spoken, self.paper, self.glimpse = None, "", None, None
        self.effects, self.deeds = [], []

    @property
    def scene(self) -> Scene:
        return self.history.scene

    def change(self, scene: Scene, what: str = "", typing_in: str = "", *, is_play: bool = False) -> None:
        """Make an undoable change, called `what` or else by its log. A run of keystrokes in a field is one change."""
        before = self.scene
        if scene == before:
            return
        for state in self._states():
            scene = state.scene_changing(self, scene, is_play)
        if typing_in and typing_in == self._typing_in and self.history.past:
            *earlier, last = self.history.past
            is_as_it_was = scene == last.scene
            self.history = History(scene, tuple(earlier)) if is_as_it_was else replace(self.history, scene=scene)
            typing_in = "" if is_as_it_was else typing_in
        else:
            self.history = self.history.then(scene, what or " ".join(scene.logged_since(before)))
        self._typing_in = typing_in
        if added := {one.id for one in scene.creatures} - {one.id for one in before.creatures}:
            for state in self._states():
                state.creatures_added(added)

    def play(self, scene: Scene, what: str = "") -> None:
        """Make a change that happens in the game, and that resetting the encounter takes back."""
        self.change(scene, what, is_play=True)

    def end_typing(self) -> None:
        """What is typed next is another change, even in the same field."""
        self._typing_in = ""
        self.drafts = {key: draft._replace(before=None) for key, draft in self.drafts.items()}

    def move_history(self, history: History) -> None:
        self.history = history
        self.end_typing()
        for state in self._states():
            state.history_moved(self)

    def open(self, scene: Scene) -> None:
        """Begin a new history. `open_scene` in the library also says where it is to be saved."""
        for state in self._states():
            state.scene_closing(self)
        self.history, self._typing_in, self.dialog = History(scene), "", None
        self.camera_resets += 1

    def as_if_just_opened(self, *kept: ScreenState) -> "Page":
        """Another page on this scene and screen, with no state but that which is `kept`."""
        page = copy(self)
        page.history, page.dialog, page.drafts = History(self.scene), None, {}
        page.states = {type(state): state for state in kept}
        page.begin_action()
        return page

    def choose_screen(self, screen: Screen) -> None:
        self.screen, self.dialog = screen, None
        for state in self._states():
            state.screen_chosen(self)

    def recover(self, history: History, failed_action: str) -> None:
        """Go back to a sound history after a fault of ours."""
        self.move_history(history)
        self.dialog, self.effects, self.glimpse = None, [], None
        for state in self._states():
            state.recover(self, failed_action)

    def typed(self, key: str) -> str:
        """What has been typed in that field."""
        return self.drafts[key].text if key in self.drafts else ""

    def check_fields(self, form: str) -> None:
        """Refuse to act on a form while one of its fields shows an error."""
        for key, draft in self.drafts.items():
            if key.startswith(f"{form}/") and draft.problem:
                raise InputError(f"nothing was done: first correct the field that says {quoted(draft.text)}")

    def forget_drafts(self, form: str) -> None:
        self.drafts = {key: draft for key, draft in self.drafts.items() if not key.startswith(f"{form}/")}

    def _states(self) -> list[ScreenState]:
        # A copy, since one may ask for another.
        return list(self.states.values())
