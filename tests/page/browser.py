"""The page's Python with no browser: a store that does what `web/src/store.ts` does, and tabs that use it."""

import json
from collections import deque

from elbowroom import read_scene
from page.app import App
from page.library import PLACE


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

    def __init__(self, store, screen="map", wary=False, slow=False):
        self.store, self.app, self.slow, self.full = store, App(), slow, False
        self.pending, self.regions, self.notice = deque(), {}, None
        visit = {"screen": screen, "site": "https://example.org/", "embedded": False, "wary": wary}
        self.do("resume", store.heads.get(PLACE, ""), json.dumps(self._catalog() | visit))

    @property
    def state(self):
        return self.app.state

    def do(self, action, argument="", value=""):
        view = json.loads(self.app.handle(action, argument, value))
        assert not view.get("fault"), (action, argument, value)
        self.regions |= view["regions"]
        self.notice = view["notice"] and view["notice"]["text"]
        self.pending += view["transactions"]
        while self.pending and not self.slow:
            self.finish(not self.full)
        for key, then in view["fetch"]:
            view = self.do(then, key, self.store.texts.get(key, ""))
        return view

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
        self.do("catalog", "", json.dumps(self._catalog()))

    def change(self, sentence):
        self.state.change(self.state.scene.logging(sentence))
        self.do("try_saving")

    def open(self, text):
        self.do("open_pasted", "", text)
        assert self.notice.startswith("Opened"), self.notice
        return self.state.library.scene_id

    def _catalog(self):
        return {"heads": self.store.heads, "persistent": False, "readable": True}
