"""What is on screen before Python is ready, and what becomes of a tap made then."""

import pytest
from playwright.sync_api import expect

from e2e.site import view_is_kept
from e2e.test_players_view import CRYPT, WATCH_FOR_SECRETS

# What another tab, a restored backup or an update would leave in the browser.
CHANGE_RECORD = """([name, store, key, change]) => new Promise((done) => {
    indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
        const records = database.transaction(store, "readwrite").objectStore(store);
        records.get(key).onsuccess = ({ target: { result } }) => {
            if (change === null) records.delete(key);
            else records.put(typeof change === "string" ? change : { ...result, ...change }, key);
            records.transaction.oncomplete = () => done(database.close());
        };
    };
})"""
SCENE_ID = "JSON.parse(sessionStorage['place/1']).scene"


class HeldPython:
    """Opens the page with the runtime's download held back."""

    def __init__(self, table):
        self.table, self.page, self.held = table, table.page, []
        self.page.route("**/pyodide.asm.wasm", lambda route: self.held.append(route))

    def visit(self, address):
        """The runtime is asked for only once the page has settled what to show."""
        self.page.goto("about:blank")
        self.held.clear()
        self.page.goto(address)
        while not self.held:
            self.page.wait_for_timeout(20)

    def release(self):
        self.held.pop().continue_()
        self.table.wait_until_ready()

    def shows_a_view(self):
        return self.page.locator("#board:visible, #ruling:visible").count() > 0


@pytest.fixture
def python(table):
    return HeldPython(table)


def test_the_last_map_is_back_at_once_unless_it_is_stale_and_a_tap_on_it_is_kept(table, python, url):
    page, heading = table.page, table.panel.get_by_role("heading")
    table.go("Map")
    table.tap("M9", "N9", "N9")
    scene = page.evaluate(SCENE_ID)
    view_is_kept(page)
    for address in ("#/ruling", "#/plan", "#/sketch/F.", "?embed#/map"):
        python.visit(url + address)
        assert not python.shows_a_view(), address

    python.visit(url)
    expect(heading).to_have_text("Fighter at N9")
    expect(page.locator("#stage")).to_be_visible()
    for key in (f"scene/{scene}/newer", f"trash/{scene}"):
        table.tap("O9")
        expect(page.locator(".tap-kept")).to_be_visible()
        page.evaluate(CHANGE_RECORD, ["elbowroom", "heads", key, "{}"])
        page.evaluate("new BroadcastChannel('elbowroom').postMessage('written')")
        expect(page.locator("#board")).to_be_hidden()
        expect(page.locator(".tap-kept")).to_be_hidden()
        page.evaluate(CHANGE_RECORD, ["elbowroom", "heads", key, None])
        python.visit(url)
        assert python.shows_a_view()

    before = table.camera()
    table.drag((table.point("N9"), table.point("P10")))
    panned = table.camera()
    assert panned["x"] > before["x"]
    # There is nothing to undo after a reload, and the second tap must not confirm a move that was never shown.
    table.press("Undo")
    table.tap("O9", "O9")
    python.release()
    expect(table.panel.get_by_role("button", name="Move to O9")).to_be_visible()
    expect(table.toast).to_contain_text("not carried out")
    assert table.camera() == pytest.approx(panned)

    view_is_kept(page)
    python.visit(url)
    page.evaluate(CHANGE_RECORD, ["elbowroom view", "views", "last", {"version": "another"}])
    python.visit(url)
    assert not python.shows_a_view()


def test_the_players_come_back_to_their_own_view_or_to_none(table, python, url):
    page = table.page
    table.go("Map")
    table.open_file(CRYPT)
    expect(table.panel).to_contain_text("vampire")
    view_is_kept(page)
    # With no room for the players' view, the game master's is still in the store.
    page.evaluate(
        """() => {
            const put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function (...values) {
                if (this.name === "views") throw new DOMException("", "QuotaExceededError");
                return put.apply(this, values);
            };
        }"""
    )
    table.press("Players")
    view_is_kept(page)
    expect(table.alarm).to_be_hidden()
    page.add_init_script(WATCH_FOR_SECRETS)
    python.visit(f"{url}#/map")
    assert not python.shows_a_view()
    python.release()
    view_is_kept(page)
    assert page.evaluate("window.leaked") is False

    python.visit(f"{url}#/plan")
    expect(table.panel).to_contain_text("Crypt")
    expect(page.get_by_role("navigation")).to_be_hidden()
    assert page.evaluate("window.leaked") is False
