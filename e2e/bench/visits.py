"""What a first visit fetches, and how soon a return visit shows the last view, with a profile on disk."""

import tempfile
from pathlib import Path

import brotli

from e2e.bench.report import longer
from e2e.bench.scenes import cave
from e2e.bench.start import NOTE_READY
from e2e.site import LAUNCH, START_MS, TABLET, Table, hosting, view_is_kept
from web.serve import DIST, Handler

ROUNDS = 5
MOST_MB, MOST_OF_THE_WAIT = 6.2, 0.15
# The view is drawn in the frame after `data-early` is set, and reading a pixel back finishes the drawing.
NOTE_PAINT = """window.paintedAt = new Promise((done) => new MutationObserver((_, watcher) => {
    if (!document.querySelector("[data-early] :is(#cards article, #panel h2), [data-ready]")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => {
        document.querySelector("#board").getContext("2d", { alpha: false }).getImageData(0, 0, 1, 1);
        done(performance.now());
    }));
}).observe(document, { subtree: true, attributeFilter: ["data-early", "data-ready"] }));"""


def weigh(sent):
    megabytes = sum(len(brotli.compress(path.read_bytes(), quality=9)) for path in sent) / 1e6
    is_light = megabytes <= MOST_MB
    print(
        f"First visit with Brotli, in {len(sent)} answers to the page and its service worker: {megabytes:.2f} MB;"
        f" goal at most {MOST_MB}: {'met' if is_light else 'MISSED'}"
    )
    return is_light


def returns(page, url):
    """Milliseconds to the last view and to Python's being ready, for each of several visits."""
    times = []
    for _ in range(ROUNDS):
        view_is_kept(page)
        page.goto("about:blank")
        page.goto(url, wait_until="commit")
        times.append(page.evaluate("Promise.all([paintedAt, readyAt])"))
    return times


def run(browser):
    sent = []

    class Counting(Handler):
        """Notes each file that is sent whole, as often as it is."""

        def copyfile(self, source, outputfile):
            sent.append(Path(source.name))
            super().copyfile(source, outputfile)

    options = TABLET | LAUNCH | {"service_workers": "allow"}
    with (
        tempfile.TemporaryDirectory() as folder,
        hosting(DIST, Counting) as url,
        browser.browser_type.launch_persistent_context(folder, **options) as profile,
    ):
        profile.add_init_script(NOTE_READY + NOTE_PAINT)
        table = Table(page := profile.new_page(), url)
        page.get_by_text("Works offline").wait_for(timeout=START_MS)
        first_visit = sent.copy()
        page.get_by_role("textbox", name="Ceiling").fill("2 ft")
        ruling = returns(page, url)
        table.go("Map")
        table.tap("M9")
        sample = returns(page, url)
        table.open_text(cave(512, 500)[0])
        table.panel.get_by_role("button", name="B", exact=True).dispatch_event("click")
        largest = returns(page, url)
        table.watch()
        for _ in range(3):
            view_is_kept(page)
        keeps = table.durations("keep")
    print(f"Keeping the view of 512 x 512, while idle, takes at most {max(keeps):.1f} ms")
    title = "Last view painted on a return visit, against Python ready"
    return [
        longer(f"{title}: two cards", ruling, MOST_OF_THE_WAIT),
        longer(f"{title}: the sample map with a range", sample, MOST_OF_THE_WAIT),
        longer(f"{title}: 512 x 512 with 500 creatures", largest, MOST_OF_THE_WAIT),
        weigh(first_visit),
    ]
