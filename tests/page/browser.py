"""The page's Python with no browser: a store that does what `web/src/store.ts` does, and tabs that use it."""

import json
from collections import deque

from elbowroom import read_scene
from page.app import App
from page.imports.actions.opening import open_text
from page.library.actions.following import hear_news, try_saving
from page.library.actions.reading import Catalog
from page.library.actions.resuming import Visit, resume
from page.library.state.versions import BOOKMARK, Library
from page.map.state import MapState
from page.shell.calls import Call
from page.shell.routing import Screen
from page.shell.screens import definition_of


class Store:
    def __init__(self):
        self.heads, self.texts = {}, {}

    def commit(self, put, deletes):
        if put:
            self.heads[put["key"]] = put["head"]
            if put["text"] is not None:
                self.texts[put["key"]] = put["text"]
        for key, head in deletes:
            if self.heads.get(key) == head:
                del self.heads[key]
                self.texts.pop(key, None)

    def versions(self, scene_id):
        """The time and scene of each, oldest first."""
        keys = [key for key in self.texts if key.startswith(f"scene/{scene_id}/")]
        found = [(json.loads(self.heads[key])["saved"], read_scene(self.texts[key])) for key in keys]
        return sorted(found, key=lambda version: version[0])


class Tab:
    """Its transactions wait in `pending` while it is `slow`, and fail while the store is `full` to it."""

    def __init__(self, store, screen="map", wary=False, slow=False, embedded=False):
        self.store, self.app, self.slow, self.full = store, App(), slow, False
        self.page, self.library, self.map = self.app.page, Library.of(self.app.page), MapState.of(self.app.page)
        self.pending, self.regions, self.tokens = deque(), {}, []
        visit = Visit(Screen(screen), "https://example.org/", embedded, wary)
        self.do(resume.call(visit, self._catalog(), store.heads.get(BOOKMARK, "")))

    @property
    def scene(self):
        return self.page.scene

    @property
    def selected(self):
        return self.scene.by_id(self.map.selected)

    @property
    def notice(self):
        return self.update["notice"] and self.update["notice"]["text"]

    @property
    def overlay(self):
        return self.update["board"]["overlay"]

    @property
    def showing(self):
        """The HTML of the dialog if one is open, and else of the masthead and the screen."""
        if self.update["dialog"]:
            return self.regions["dialog-body"]
        page = self.app.showing
        names = definition_of(page.screen, for_players=page.for_players).regions(page).keys() - {"paper"}
        return "".join(html for name, html in self.regions.items() if name in ("rule-set", *names))

    def effects(self, kind):
        return [effect for effect in self.update["effects"] if effect["type"] == kind]

    def do(self, call, attachment=None, faults=False):
        """Make a call, store what it writes and read what it fetches. Returns the last update."""
        self.update = json.loads(self.app.handle(json.dumps(call), attachment))
        assert self.update["fault"] is faults, call
        self.regions |= self.update["regions"]
        self.tokens = (self.update["board"] or {}).get("tokens", self.tokens)
        self.pending += self.update["transactions"]
        while self.pending and not self.slow:
            self.finish(not self.full)
        for fetch in self.effects("Fetch"):
            action, arguments = fetch["reader"]
            self.do(Call(action, [*arguments, self.store.texts.get(fetch["key"], "")]))
        return self.update

    def finish(self, committed):
        """End the oldest transaction, and return it."""
        transaction = self.pending.popleft()
        if committed:
            self.store.commit(transaction["put"], transaction["deletes"])
        settled = json.loads(self.app.settle(transaction["ticket"], committed))
        self.pending += settled["transactions"]
        self.behind = settled["behind"]
        return transaction

    def hear_news(self):
        self.do(hear_news.call(self._catalog()))

    def change(self, sentence):
        self.page.change(self.scene.logging(sentence))
        self.do(try_saving.call())

    def open(self, text):
        self.do(open_text.call(text))
        assert self.notice.startswith("Opened"), self.notice
        return self.library.scene_id

    def _catalog(self):
        return Catalog(self.store.heads, persistent=False, readable=True)
