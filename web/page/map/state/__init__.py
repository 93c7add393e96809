"""What the Map screen remembers."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, TypeVar

from elbowroom.edit import set_up
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import Feet
from elbowroom.model.scene import Scene
from page.map.state.modes import Building, Grouping, Importing, MapMode, Marching, Placing, Playing, Uncovering
from page.shell.dispatch import OutOfDateError
from page.shell.page import Page, ScreenState
from page.shell.routing import Screen
from page.shell.update import Notice

if TYPE_CHECKING:
    from page.imports.state.arrivals import Arrival
    from page.map.state.intent import Intent

Wanted = TypeVar("Wanted", bound=MapMode)


class MapForm(StrEnum):
    """The map's two creature forms. Each value begins the ids of that form's fields."""

    SELECTED = "selected"
    PLACING = "placing"


class MapState(ScreenState):
    """The mode, and the selection, which outlasts it. Creatures are held by their ids."""

    def __init__(self) -> None:
        self.mode: MapMode = Playing()
        self.selected: int | None = None
        self.acting: int | None = None
        """Whose turn it is: the last creature to have acted, or to have been told to go on."""
        self.intent: Intent | None = None
        """What has been searched for the selected creature. `refresh_intent` keeps it up to date."""
        self.keep_lower_ceilings = False

    @property
    def lasting_mode(self) -> Playing | Building:
        """The mode that Play and Edit choose. The others interrupt it, and then go back to it."""
        return self.mode if isinstance(self.mode, Playing | Building) else self.mode.interrupts

    def select(self, page: Page, creature_id: int | None) -> None:
        """Select a creature or nobody. It ends any placing, and whatever was being planned."""
        if creature_id not in (None, self.acting):
            self.acting = None
        self.selected, self.intent = creature_id, None
        page.forget_drafts(MapForm.SELECTED)
        if not isinstance(self.mode, Importing):
            self.mode = self.lasting_mode.with_nothing_aimed_at()

    def start(self, page: Page, mode: Playing | Building) -> None:
        """Go to the map, to play or to build."""
        self.stop_importing(page)
        self.mode, page.screen = mode, Screen.MAP
        self.select(page, self.selected)

    def act(self, page: Page, scene: Scene, takes_a_turn: bool = True) -> None:
        """Make a change that is the selected creature's doing. What only befalls it needs no turn."""
        order, actor = page.scene.order, page.scene.by_id(self.selected)
        if takes_a_turn and order and actor and actor.id not in order.up and (acting := page.scene.by_id(order.acting)):
            sentence = f"{actor.name} acts out of turn: it is the turn of {acting.name}."
            scene, page.notice = scene.logging(sentence), Notice(sentence)
        page.play(scene)
        self.select(page, self.selected)
        self.acting = self.selected

    def bring_in(self, page: Page, creatures: Sequence[Creature], race_height: Feet | None = None) -> None:
        """Pick up new creatures, for the next tap to put down."""
        self._interrupt(page)
        if creatures:
            are_alike = all(one == creatures[0] for one in creatures)
            self.mode = Placing(self.lasting_mode, tuple(creatures), race_height, one_each=are_alike)
        page.forget_drafts(MapForm.PLACING)

    def start_importing(self, page: Page, arrival: "Arrival") -> None:
        self._interrupt(page)
        self.mode = Importing(self.lasting_mode, arrival)
        page.camera_resets += 1

    def stop_importing(self, page: Page) -> None:
        if isinstance(self.mode, Importing):
            self.mode = self.mode.interrupts
            page.camera_resets += 1

    def _interrupt(self, page: Page) -> None:
        self.stop_importing(page)
        self.select(page, None)
        page.screen, page.dialog = Screen.MAP, None

    def scene_closing(self, page: Page) -> None:
        self.mode, self.acting = Playing(), None
        self.select(page, None)

    def scene_changing(self, page: Page, scene: Scene, is_play: bool) -> Scene:
        if is_play:
            scene = set_up.played(page.scene, scene)
        else:
            scene = set_up.edited(page.scene, scene, is_building=isinstance(self.lasting_mode, Building))
        if scene.fog and isinstance(self.lasting_mode, Playing):
            # The first screen starts without sight.
            from elbowroom.play.uncovering import uncovered

            scene = uncovered(page.scene, scene)
        if not scene.in_a_fight:
            return scene
        # It brings the searches with it, and the first screen starts without them.
        from elbowroom.play.fights import kept_in_step

        return kept_in_step(scene)

    def history_moved(self, page: Page) -> None:
        if isinstance(self.mode, Marching):
            self.mode.draft.aim(page.scene, None)
            return
        if isinstance(building := self.lasting_mode, Building):
            building.let_go()
        mode = self.mode
        self.select(page, self.selected)
        self.acting = self.selected
        if isinstance(mode, Grouping):
            self.mode = Grouping(self.lasting_mode, mode.ids)
        elif isinstance(mode, Uncovering):
            self.mode = mode
        elif isinstance(mode, Placing) and mode.posted and not page.scene.by_id(mode.posted[-1][0]):
            # The last one to be put down is in hand again.
            self.mode = replace(mode, creatures=(mode.posted[-1][1], *mode.creatures), posted=mode.posted[:-1])

    def creatures_added(self, ids: set[int]) -> None:
        if self.selected in ids:
            self.selected = None
        if self.acting in ids:
            self.acting = None

    def screen_chosen(self, page: Page) -> None:
        if page.screen is Screen.PLAN:
            self.stop_importing(page)

    def recover(self, page: Page, failed_action: str) -> None:
        self.stop_importing(page)
        self.select(page, None)


def mode_of(page: Page, kind: type[Wanted]) -> Wanted:
    """The map's mode, for an action that means something only in that one."""
    if not isinstance(mode := MapState.of(page).mode, kind):
        raise OutOfDateError
    return mode


def selected_creature(page: Page) -> Creature:
    """The selected creature, for an action that needs one."""
    if not (creature := page.scene.by_id(MapState.of(page).selected)):
        raise OutOfDateError
    return creature
