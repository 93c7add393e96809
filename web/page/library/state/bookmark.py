"""Where the user was, so that a reload returns there: the scene, the turn being planned, Ask and Tactics."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from elbowroom.formats import values
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal, Manner
from page.library.state.saved_ruling import SavedRuling, read_ruling, restore_ruling, saved_ruling, write_ruling
from page.library.state.versions import Library
from page.map.state import MapState
from page.map.state.modes import Playing
from page.players.state import Tablet
from page.ruling.state import RulingState, first_spread
from page.sharing.state import Sharing
from page.shell.page import Page, ScreenState


class Bookmark(NamedTuple):
    """The record `place/1`. It names creatures, as the first release did, where the page holds their ids."""

    scene: str | None
    sample: str | None
    selected: str | None
    acting: str | None
    action: Action
    target: Square | None
    ruling: SavedRuling
    plan: str = ""
    faces_the_players: bool = False
    unheard: str = ""
    shares_for_players: bool = False


class Resuming(ScreenState):
    """The last visit's bookmark: `pending` while it is being restored, or `set_aside` if this start is not to."""

    def __init__(self) -> None:
        self.pending: Bookmark | None = None
        self.set_aside: Bookmark | None = None


class KeptPlan(ScreenState):
    """The Tactics screen's view, which that screen writes and reads. It `is_waiting` until the screen takes it up."""

    def __init__(self) -> None:
        self.text = ""
        self.is_waiting = False

    def scene_closing(self, page: Page) -> None:
        self.text, self.is_waiting = "", False


_READERS: dict[str, values.Reader[Any]] = {
    **dict.fromkeys(("scene", "sample", "selected", "acting"), values.optional(values.text)),
    "action": values.choice(Action),
    "target": values.optional(values.square),
}
_OPTIONAL: dict[str, values.Reader[Any]] = {
    "plan": str,
    "faces_the_players": bool,
    "unheard": str,
    "shares_for_players": bool,
}


def bookmark_of(page: Page) -> Bookmark:
    library, state, scene = Library.of(page), MapState.of(page), page.scene
    playing = state.mode if isinstance(state.mode, Playing) else Playing()
    return Bookmark(
        scene=library.scene_id,
        sample=library.sample,
        selected=_name_of(scene, state.selected),
        acting=_name_of(scene, state.acting),
        action=playing.manner.action,
        target=playing.target.square if playing.target and scene.grid.holds(playing.target.square) else None,
        ruling=_ruling_screen(page),
        plan=KeptPlan.of(page).text,
        faces_the_players=Tablet.of(page).faces_the_players,
        unheard=Tablet.of(page).unheard,
        shares_for_players=Sharing.of(page).for_players,
    )


def write_bookmark(bookmark: Bookmark) -> str:
    written = bookmark._asdict() | {"target": str(bookmark.target) if bookmark.target else None}
    del written["ruling"]
    return json.dumps(written | write_ruling(bookmark.ruling))


def read_bookmark(text: str) -> Bookmark | None:
    """None if it cannot be read: the scenes do not depend on it."""
    with suppress(InputError):
        document = values.mapping(values.parse_json(text))
        found = values.record(document, _READERS | _OPTIONAL, required=_READERS, lenient=True)
        return Bookmark(**found, ruling=read_ruling(document))
    return None


def return_to_the_players(page: Page, bookmark: Bookmark) -> None:
    tablet = Tablet.of(page)
    tablet.faces_the_players, tablet.unheard = bookmark.faces_the_players, bookmark.unheard
    Sharing.of(page).for_players = bookmark.shares_for_players


def return_to_cards(page: Page, bookmark: Bookmark) -> None:
    restore_ruling(RulingState.of(page), bookmark.ruling, page.scene)


def return_to_plan(page: Page, bookmark: Bookmark) -> None:
    if bookmark.plan and bookmark.scene == Library.of(page).scene_id:
        kept = KeptPlan.of(page)
        kept.text, kept.is_waiting = bookmark.plan, True


def is_lost_by_a_reload(state: MapState) -> bool:
    """Whether the map holds more than a bookmark does, as a tool, a waypoint or a roll that is awaited."""
    mode = state.mode
    if not isinstance(mode, Playing) or (state.intent and state.intent.waypoints):
        return True
    return mode != Playing(Manner(mode.manner.action), Goal(mode.target.square) if mode.target else None)


def return_to_turn(page: Page, bookmark: Bookmark) -> None:
    if (selected := _id_of(page.scene, bookmark.selected)) is None:
        return
    state = MapState.of(page)
    asking = state.mode.asking if isinstance(state.mode, Playing) and state.selected == selected else None
    state.select(page, selected)
    state.mode = Playing(
        Manner(bookmark.action), target=Goal(bookmark.target) if bookmark.target else None, asking=asking
    )
    state.acting = _id_of(page.scene, bookmark.acting)


def _ruling_screen(page: Page) -> SavedRuling:
    """What a wary start left unrestored is kept for the next one, unless the user has begun afresh."""
    ruling, set_aside = RulingState.of(page), Resuming.of(page).set_aside
    if set_aside and ruling.spread == first_spread():
        return set_aside.ruling
    return saved_ruling(ruling, page.scene)


def _name_of(scene: Scene, creature_id: int | None) -> str | None:
    creature = None if creature_id is None else scene.by_id(creature_id)
    return creature.name if creature else None


def _id_of(scene: Scene, name: str | None) -> int | None:
    return next((creature.id for creature in scene.creatures if creature.name == name), None)
