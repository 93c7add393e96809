"""The Map screen as the players have it. It is only ever given their page, whose scene is the projection."""

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.model.creature import Creature
from elbowroom.model.fog import PARTY
from elbowroom.model.squares import Grip, Square
from elbowroom.plan.players.deeds import why_not_theirs
from elbowroom.plan.players.truth import is_the_players
from page.map.state import MapState
from page.map.state.aiming import Aiming
from page.map.state.modes import Marching, Playing
from page.players.actions import lift_as_a_player, tap_as_a_player
from page.players.permits import with_only_their_buttons
from page.players.views import party_panel, players_toolbar, stranger_panel, why_unknown
from page.shell.page import Page
from page.shell.payload import Glimpse
from page.shell.routing import Screen
from page.shell.screens import BoardView, DragDefinition, Regions, ScreenDefinition, Tap, definition_of
from page.shell.update import Notice

_MAP = definition_of(Screen.MAP)
assert _MAP.prepare
assert _MAP.board
assert _MAP.board.drag
_BOARD, _PREPARE, _DRAG = _MAP.board, _MAP.prepare, _MAP.board.drag


def _stranger(page: Page) -> Creature | None:
    """The selected creature, if it is not theirs."""
    selected = page.scene.by_id(MapState.of(page).selected)
    return selected if selected and not is_the_players(page.scene, selected) else None


def _prepare(page: Page) -> None:
    state = MapState.of(page)
    Aiming.of(page).drop()
    if isinstance(state.mode, Marching):
        state.mode.draft.side = PARTY
    _PREPARE(page)


def _regions(page: Page) -> Regions:
    regions, mode = _MAP.regions(page), MapState.of(page).mode
    panel: Content = regions["panel"]
    if stranger := _stranger(page):
        panel = stranger_panel(page, stranger)
    elif isinstance(mode, Playing) and not page.scene.by_id(MapState.of(page).selected):
        panel = party_panel(page, mode)
    theirs = {"tools": players_toolbar(page), "strip": regions["strip"], "panel": panel}
    return {name: with_only_their_buttons(content) for name, content in theirs.items()}


def _view(page: Page) -> BoardView:
    view, scene = _BOARD.view(page), page.scene
    view.overlay["fits_floor"] = view.overlay["shows_newcomers"] = True
    if "draggable" in view.overlay:
        view.overlay["draggable"] = [one.id for one in scene.creatures if not why_not_theirs(scene, one)]
    return view


def _tap(page: Page, tap: Tap) -> None:
    if unknown := why_unknown(page.scene, tap.square):
        page.notice = Notice(unknown)
    elif isinstance(MapState.of(page).mode, Playing):
        tap_as_a_player(page, tap.square)
    else:
        _BOARD.tap(page, tap)


def _point(page: Page, square: Square) -> None:
    _BOARD.point(page, square)
    page.spoken = why_unknown(page.scene, square) or page.spoken


def _drag(page: Page) -> DragDefinition | None:
    if not (drag := _DRAG(page)):
        return None

    def glimpse(page: Page, grip: Grip) -> Glimpse:
        if unknown := why_unknown(page.scene, grip.end):
            return {"route": None, "target": None, "html": joined(tag("p", unknown))}
        return drag.glimpse(page, grip)

    def drop(page: Page, grip: Grip) -> None:
        if unknown := why_unknown(page.scene, grip.end):
            page.notice = Notice(unknown)
        else:
            drag.drop(page, grip)

    return DragDefinition(lift_as_a_player if isinstance(MapState.of(page).mode, Playing) else drag.lift, glimpse, drop)


SCREEN = ScreenDefinition(_regions, _prepare, _BOARD._replace(view=_view, tap=_tap, point=_point, drag=_drag))
