"""The built site in a browser, driven as a game master's finger would."""

import shutil
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

from elbowroom import open_scene
from elbowroom.model.squares import Square
from web.serve import DIST, Handler, server

FILES = Path(__file__).parent.parent / "tests" / "files"
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "service_workers": "block"}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "service_workers": "block"}
LAUNCH = {"executable_path": shutil.which("chromium")}
START_MS = 60_000


@contextmanager
def hosting(root, handler=Handler):
    with server(Path(root), handler=handler) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{running.server_port}/"
        finally:
            running.shutdown()


def first_visit():
    """Every file that the page and its service worker fetch."""
    return [path for path in DIST.rglob("*") if path.is_file() and path.suffix not in (".whl", ".zip")]


def view_is_kept(page):
    """Wait for the page to keep its view, as it does at the next pause after a touch."""
    page.evaluate(
        """() => new Promise((done) => {
            const watcher = new PerformanceObserver((list) => list.getEntriesByName("keep").length && done());
            watcher.observe({ type: "measure" });
            dispatchEvent(new Event("pointerup"));
        })"""
    )


class NoHeaders(Handler):
    def configured(self):
        return {}


@contextmanager
def served():
    """The site's URL, under a sub-path, as on a shared host."""
    with tempfile.TemporaryDirectory() as root:
        shutil.copytree(DIST, Path(root, "games", "elbowroom"))
        with hosting(root) as address:
            yield f"{address}games/elbowroom/"


class Table:
    def __init__(self, page, url):
        self.page = page
        self.panel = page.locator("#panel")
        self.verdict = self.panel.locator(".verdict")
        self.dialog = page.get_by_role("dialog")
        self.alarm = page.locator("#alarm")
        self.toast = page.locator("#toast")
        page.goto(url)
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector("html[data-ready], #loading[data-state=failed]", timeout=START_MS)
        assert self.page.locator("html[data-ready]").count(), self.page.inner_text("#stage")

    def press(self, name, within=None):
        """The button of that very name, or else the first whose name has those words."""
        within = within or (self.dialog if self.dialog.is_visible() else self.page)
        exact, loose = (within.get_by_role("button", name=name, exact=way) for way in (True, False))
        if not exact.count():
            self._open_menu_with(name, within)
        (exact if exact.count() else loose).first.tap()

    def _open_menu_with(self, name, within):
        entry = self.page.get_by_role("button", name=name, exact=True, include_hidden=True)
        folded = within.locator(".more-menu:visible:not([open]) + .unfolded").filter(has=entry)
        if folded.count():
            folded.first.locator("xpath=preceding-sibling::details[1]/summary").tap()

    def go(self, screen):
        self.page.get_by_role("link", name=screen, exact=True).tap()
        self.page.get_by_role("region", name=screen, exact=True).wait_for()

    def card(self, name):
        return self.page.get_by_role("article", name=name, exact=True)

    def camera(self):
        return self.page.evaluate("({ ...document.querySelector('#board').__zoom })")

    def point(self, square):
        self.painted()
        column, row = Square.named(square)
        camera, box = self.camera(), self.page.locator("#board").bounding_box()
        x, y = camera["x"] + (column + 0.5) * camera["k"], camera["y"] + (row + 0.5) * camera["k"]
        assert 0 < x < box["width"], f"{square} is out of view"
        assert 0 < y < box["height"], f"{square} is out of view"
        return box["x"] + x, box["y"] + y

    def tap(self, *squares):
        for square in squares:
            self.page.touchscreen.tap(*self.point(square))

    def stroke(self, start, end):
        self.drag((self.point(start), self.point(end)))

    def scene(self):
        """The open scene, by way of its file."""
        with self.page.expect_download() as download:
            self.page.locator("#tool-download").dispatch_event("click")
        return open_scene(download.value.path())

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def painted(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def drag(self, *fingers, steps=8):
        """Each finger is where it lands and where it lifts."""
        session = self.page.context.new_cdp_session(self.page)
        for step in range(steps + 1):
            points = [
                {"id": finger, "x": x0 + (x1 - x0) * step / steps, "y": y0 + (y1 - y0) * step / steps}
                for finger, ((x0, y0), (x1, y1)) in enumerate(fingers)
            ]
            session.send(
                "Input.dispatchTouchEvent",
                {"type": "touchMove" if step else "touchStart", "touchPoints": points},
            )
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()
        self.painted()

    def watch(self):
        """Start noting each call into Python, and each paint of the board."""
        self.page.evaluate(
            """() => {
                window.watcher?.disconnect();
                window.measures = [];
                window.watcher = new PerformanceObserver((list) => measures.push(...list.getEntries()));
                watcher.observe({ type: "measure" });
            }"""
        )

    def durations(self, name):
        """The milliseconds of each "python" or "paint" since `watch`."""
        self.painted()
        script = """(name) => {
            measures.push(...watcher.takeRecords());
            return measures.filter((measure) => measure.name === name).map((measure) => measure.duration);
        }"""
        return self.page.evaluate(script, name)

    def open_file(self, path):
        self.press("Open", self.page.get_by_role("toolbar"))
        with self.page.expect_file_chooser() as chooser:
            self.dialog.get_by_text("Choose a file").tap()
        chooser.value.set_files(path)

    def open_text(self, text):
        self.press("Open", self.page.get_by_role("toolbar"))
        self.dialog.get_by_role("textbox").fill(text)
        self.press("Open this text")

    def pick(self, name):
        self.dialog.get_by_role("searchbox").fill(name)
        self.dialog.locator(".choices button").first.tap()

    def add(self, name, square):
        self.press("Add", self.page.get_by_role("toolbar"))
        self.pick(name)
        self.tap(square)
