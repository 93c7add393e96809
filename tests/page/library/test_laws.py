"""Two tabs over a store that fails at random, with news that comes late and pages that close at any moment."""

import json
from collections import defaultdict
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from elbowroom import read_scene
from page.library.actions.following import try_saving
from page.library.actions.scenes import (
    empty_trash,
    inspect,
    open_kept,
    put_back,
    trash_scene,
    type_title,
)
from page.library.state.versions import scene_id_of
from page.ruling.state import RulingState
from page.shell.actions import show
from page.shell.routing import Screen
from tests.page.browser import Store, Tab

TABS = st.integers(0, 1)


class Library(RuleBasedStateMachine):
    def __init__(self, clock):
        super().__init__()
        self.clock, self.store, self.numbers = clock, Store(), count()
        first = Tab(self.store, "ruling")
        RulingState.of(first.page).cards.clear()  # ruling on them at every step would take most of the time
        self.scene_ids = [first.open(f"{title}\n\n..") for title in ("Cave", "Mine")]
        first.do(show.call(Screen.RULING))
        self.reported, self.given_up = defaultdict(int), defaultdict(int)
        self.tabs = [Tab(self.store, "ruling", slow=True) for _ in range(2)]

    @rule(tab=TABS)
    def change(self, tab):
        self.tabs[tab].change(f"Change {next(self.numbers)}.")

    @rule(tab=TABS, changes=st.integers(1, 15), minutes=st.sampled_from([0, 10, 700]), committed=st.booleans())
    def work(self, tab, changes, minutes, committed):
        for _ in range(changes):
            self.clock.wait(minutes)
            self.change(tab)
            self.finish(tab, [committed] * len(self.tabs[tab].pending))

    @rule(tab=TABS, outcomes=st.lists(st.booleans(), max_size=4))
    def finish(self, tab, outcomes):
        for committed in outcomes:
            if self.tabs[tab].pending:
                self._finish(self.tabs[tab], committed)

    @rule(minutes=st.sampled_from([-60, 1, 11]))
    def wait(self, minutes):
        self.clock.wait(minutes)

    @rule(tab=TABS)
    def hear_news(self, tab):
        self.tabs[tab].hear_news()

    @rule(tab=TABS)
    def reload(self, tab):
        self.tabs[tab] = Tab(self.store, "ruling", slow=True)

    @rule(tab=TABS, scene=st.integers(0, 1), deed=st.sampled_from([open_kept, trash_scene, put_back]))
    def tend(self, tab, scene, deed):
        self.tabs[tab].do(deed.call(self.scene_ids[scene]))
        self.tabs[tab].do(show.call(Screen.RULING))

    @rule(tab=TABS, scene=st.integers(0, 1))
    def rename(self, tab, scene):
        self.tabs[tab].do(inspect.call(self.scene_ids[scene]))
        self.tabs[tab].do(type_title.call(f"Name {next(self.numbers)}"))
        self.tabs[tab].do(show.call(Screen.RULING))

    @rule(tab=TABS)
    def empty_the_trash(self, tab):
        """The user gives up the saves that this tab has seen in the trash, and no later ones."""
        for version in self.tabs[tab].library.trash():
            self.given_up[version.scene_id] = max(self.given_up[version.scene_id], version.head.saved)
        self.tabs[tab].do(empty_trash.call())

    def _finish(self, tab, committed):
        before = dict(self.store.texts)
        put = tab.finish(committed)["put"]
        if committed and put and put["text"]:
            scene_id = scene_id_of(put["key"])
            self.reported[scene_id] = max(self.reported[scene_id], json.loads(put["head"])["saved"])
            overwritten = json.loads(before.get(put["key"], '{"log": []}'))["log"]
            assert set(overwritten) <= set(json.loads(put["text"])["log"]), "a version lost some of its own work"

    @invariant()
    def what_was_reported_saved_or_a_later_version_opens(self):
        for scene_id, saved in self.reported.items():
            if saved > self.given_up[scene_id]:
                heads = {key: head for key, head in self.store.heads.items() if key.startswith(f"scene/{scene_id}/")}
                later = [key for key, head in heads.items() if json.loads(head)["saved"] >= saved]
                assert later
                assert read_scene(self.store.texts[later[0]]).title == json.loads(heads[later[0]])["title"]

    def teardown(self):
        """Once the store works again, every tab catches up."""
        for tab in self.tabs:
            tab.do(try_saving.call())
            while tab.pending:
                self._finish(tab, True)
            assert not tab.library.records.unwritten


def test_whatever_was_reported_saved_can_be_opened(clock):
    run_state_machine_as_test(lambda: Library(clock), settings=settings(stateful_step_count=20))
