"""One turn of the page's loop: an action changes the state, the screen prepares, and its views are drawn."""

import json
import traceback
from copy import copy
from importlib import import_module
from typing import TYPE_CHECKING

from elbowroom.draw.markup import joined
from elbowroom.model.errors import InputError
from page.library.state.basis import basis_of
from page.library.state.bookmark import bookmark_of, is_lost_by_a_reload, return_to_turn, write_bookmark
from page.library.state.versions import BOOKMARK, Library
from page.map.state import MapState
from page.masthead import masthead
from page.players.state import Tablet
from page.shell import payload
from page.shell.calls import Call
from page.shell.codec import from_json, to_json
from page.shell.dispatch import OutOfDateError, find_action, perform
from page.shell.page import Page
from page.shell.routing import Screen, modules_in_order_of_need
from page.shell.screens import ScreenDefinition, definition_of
from page.shell.update import BroadcastRequest, Notice, Reopened, Settled, Update
from page.ui.dialogs import dialog_body
from page.ui.words import as_sentence

if TYPE_CHECKING:
    from page.players.go_between import GoBetween
    from page.second_window.feed import SecondWindowFeed
    from page.ui.board import BoardFeed


class App:
    """The page, and what the browser has been sent of it, so that only changes need be sent."""

    def __init__(self) -> None:
        self.page = Page()
        self._library = Library.of(self.page)
        self._library.stored = self.page.scene
        self._regions_sent: dict[str, str] = {}
        self._stale_regions: set[str] = set()
        self._board: BoardFeed | None = None
        self._go_between: GoBetween | None = None
        self._second_window: SecondWindowFeed | None = None
        self._bookmark = bookmark_of(self.page)
        self._bookmark_written = ""
        self._unimported = modules_in_order_of_need()

    @property
    def showing(self) -> Page:
        """The page that is drawn: the game master's, or the players'."""
        return self._go_between.page if self._go_between else self.page

    def import_next(self) -> bool:
        """Import one more module, and say whether there was one. The browser calls this while it is idle."""
        if not self._unimported:
            return False
        import_module(self._unimported.pop(0))
        return True

    def handle(self, call_json: str, attachment: bytes | None = None) -> str:
        """Perform a `Call`, and return the JSON of an `Update`. A file's bytes come apart, as the last argument."""
        page, library, call = self.page, self._library, Call(*json.loads(call_json))
        before = page.history, page.camera_resets, library.scene_id, library.stored
        try:
            self._perform(call if attachment is None else Call(call.action, [*call.arguments, attachment]))
            update = self._update()
            update["quiet"] = find_action(call.action).quiet
        except Exception:
            # A fault of ours must cost no more than the action that met it.
            traceback.print_exc()
            history, page.camera_resets, library.scene_id, library.stored = before
            page.recover(history, call.action)
            self._go_between = None
            self._start_afresh()
            self._face_the_right_way()
            update = self._update()
            update["fault"] = True
        self._save()
        update["transactions"] = library.transactions()
        return json.dumps(update, default=to_json)

    def settle(self, ticket: int, committed: bool) -> str:
        """Hear how a transaction ended, and return the JSON of `Settled`."""
        records = self._library.records
        records.settle(ticket, committed)
        settled = Settled(transactions=self._library.transactions(), behind=records.is_behind)
        return json.dumps(settled, default=to_json)

    def basis(self) -> str:
        """The JSON of the `Basis` of what is showing, or null if the next visit would not come back to it."""
        basis = basis_of(self.page, self._bookmark_written)
        if basis and (reopened := self._reopened()):
            basis["reopened"] = reopened
        return json.dumps(basis, default=to_json)

    def _reopened(self) -> Reopened | None:
        """A kept view with a tool in hand would offer taps that the next visit could not carry out."""
        is_on_the_map = self.page.screen is Screen.MAP and not self._go_between
        if not (is_on_the_map and is_lost_by_a_reload(MapState.of(self.page))):
            return None
        page, screen = self.page.as_if_just_opened(self._library), definition_of(Screen.MAP, for_players=False)
        if not (screen.prepare and screen.board and self._board):
            return None
        screen.prepare(page)
        return_to_turn(page, self._bookmark)
        screen.prepare(page)
        regions: dict[str, str] = {name: joined(content) for name, content in screen.regions(page).items()}
        return Reopened(regions=regions, board=copy(self._board).changes(screen.board.view(page), page.camera_resets))

    def broadcast(self, request_json: str) -> str:
        """Answer a `BroadcastRequest` with the JSON of a `Broadcast`. Only an open second window brings one."""
        from page.second_window.feed import SecondWindowFeed

        request: BroadcastRequest = from_json(BroadcastRequest, json.loads(request_json))
        if request.anew or not self._second_window:
            self._second_window = SecondWindowFeed()
        return json.dumps(self._second_window.next(self.showing, request.grip, whole=request.whole), default=to_json)

    def _perform(self, call: Call) -> None:
        page = self.showing
        page.begin_action()
        try:
            if self._go_between:
                self._go_between.perform(call)
            else:
                perform(page, call)
        except OutOfDateError:
            pass
        except InputError as error:
            page.notice = Notice(as_sentence(str(error)), bad=True)
        self._face_the_right_way()

    def _face_the_right_way(self) -> None:
        faces_the_players = Tablet.of(self.showing).faces_the_players
        if self._go_between and not faces_the_players:
            self._go_between.hand_back()
            self._go_between = None
            self._start_afresh()
        elif faces_the_players and not self._go_between:
            from page.players.go_between import GoBetween  # The first screen has no map.

            self._go_between = GoBetween(self.page)
            self._start_afresh()

    def _start_afresh(self) -> None:
        """Every region is sent again, and emptied if the screen has nothing for it."""
        self._stale_regions |= self._regions_sent.keys()
        self._regions_sent, self._board = {}, None

    def _update(self) -> Update:
        page = self.showing
        screen = definition_of(page.screen, for_players=page.for_players)
        if self._go_between and not page.glimpse:
            self._go_between.catch_up()
        elif screen.prepare and not page.glimpse:
            screen.prepare(page)
        update = Update(
            screen=page.screen,
            for_players=page.for_players,
            regions={} if page.glimpse else self._changed_regions(screen),
            board=None if page.glimpse else self._changed_board(screen),
            dialog=page.dialog is not None,
            notice=page.notice,
            spoken=page.spoken,
            effects=page.effects,
            transactions=[],
            quiet=False,
            fault=False,
        )
        if page.glimpse:
            update["glimpse"] = page.glimpse
        return update

    def _changed_regions(self, screen: ScreenDefinition) -> dict[str, str]:
        page = self.showing
        regions = {"rule-set": masthead(page), "dialog-body": dialog_body(page), "paper": page.paper}
        html: dict[str, str] = {name: joined(content) for name, content in (regions | screen.regions(page)).items()}
        html = dict.fromkeys(sorted(self._stale_regions), "") | html
        self._stale_regions = set()
        # After a refusal a control may show what was refused, so everything is put right.
        if not (page.notice and page.notice.bad):
            html = {name: text for name, text in html.items() if self._regions_sent.get(name) != text}
        self._regions_sent |= html
        return html

    def _changed_board(self, screen: ScreenDefinition) -> payload.BoardChanges | None:
        if not screen.board:
            return None
        from page.ui.board import BoardFeed  # The first screen has no board.

        self._board = self._board or BoardFeed()
        return self._board.changes(screen.board.view(self.showing), self.showing.camera_resets)

    def _save(self) -> None:
        library = self._library
        library.autosave(self.page.scene)
        if library.loaded and self._bookmark != (bookmark := bookmark_of(self.page)):
            self._bookmark, self._bookmark_written = bookmark, write_bookmark(bookmark)
            library.note(BOOKMARK, self._bookmark_written)
