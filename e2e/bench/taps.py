"""Taps, frames and brush strokes: Python, the page's update, drawing and rasterising."""

from contextlib import contextmanager
from itertools import cycle

from e2e.bench.report import longer
from e2e.bench.scenes import HUMAN, cave, hall, with_movers
from e2e.site import TABLET, Table

PAIRS, WARM_UP = 24, 6
MOVERS = {
    "a Huge walker": ("huge, long, height 4 ft, speed 30", 3),
    "a Medium flier": ("medium, height 6 ft, speed 30, fly 30, flying", 3),
    "a flying dragon": ("adult red dragon, party, flying", None),
}
# Each frame is rasterised as it is drawn, and timed from the touch that caused it.
PAN_AND_PINCH = """async () => {
    const board = document.querySelector("#board");
    const send = (kind, points) => {
        const touches = points.map(([clientX, clientY], identifier) =>
            new Touch({ identifier, target: board, clientX, clientY }));
        const down = kind === "touchend" ? [] : touches;
        board.dispatchEvent(new TouchEvent(kind, { touches: down, changedTouches: touches, bubbles: true }));
    };
    const gestures = [(t) => [[340 + 120 * Math.sin(t), 400 + 90 * Math.sin(2 * t)]],
        (t) => [-1, 1].map((way) => [340 + way * 100 * 1.3 ** Math.sin(t), 400])];
    const frames = [];
    for (const fingers of gestures) {
        send("touchstart", fingers(0));
        for (let step = 1; step <= 20; step++) {
            let start;
            requestAnimationFrame(() => { start = performance.now(); });
            send("touchmove", fingers(step * Math.PI / 10));
            await new Promise(requestAnimationFrame);
            board.getContext("2d").getImageData(0, 0, 1, 1);
            frames.push(performance.now() - start);
        }
        send("touchend", fingers(0));
    }
    return frames.reduce((sum, time) => sum + time) / frames.length;
}"""
# Reading a pixel back makes the browser finish the drawing that it had only queued.
FINISH_PAINT = """() => new Promise((done) => requestAnimationFrame(() => {
    const start = performance.now();
    document.querySelector("#board").getContext("2d").getImageData(0, 0, 1, 1);
    done(performance.now() - start);
}))"""
# The store tells other tabs when a write is complete.
FINISH_STROKE = f"""async () => {{
    const [start, tabs] = [performance.now(), new BroadcastChannel("elbowroom")];
    const saved = new Promise((done) => tabs.addEventListener("message", done));
    await new Promise((done) => setTimeout(done));
    await Promise.all([saved, ({FINISH_PAINT})()]);
    tabs.close();
    return performance.now() - start;
}}"""


@contextmanager
def opened(browser, url, scene):
    with browser.new_context(**TABLET) as context:
        table = Table(context.new_page(), f"{url}#/map")
        table.open_text(scene[0])
        table.panel.get_by_role("button", name="B", exact=True).dispatch_event("click")
        table.squares = scene[1]
        yield table


def by_turns(measure, *tables, count=PAIRS):
    return [[measure(table, n) for table in tables] for n in range(WARM_UP + count)][WARM_UP:]


def tap_ms(table, n):
    square = table.squares[n % 2]
    x, y = table.point(square)
    table.watch()
    table.page.evaluate(
        f"addEventListener('pointerup', () => {{ window.finished = ({FINISH_PAINT})(); }}, {{ once: true }})"
    )
    table.page.touchscreen.tap(x, y)
    finishing = table.page.evaluate("window.finished")
    (python,), paints = table.durations("python"), table.durations("paint")
    assert paints
    assert table.panel.get_by_role("heading").first.inner_text().endswith(f"at {square}")
    return python + sum(paints) + finishing


def select_ms(table, n):
    """With nobody selected first, since a flier could take a tap on an ally as a place to fly to."""
    table.press("Deselect", table.panel)
    return tap_ms(table, n)


def stroke_ms(table, n):
    """Python, the autosave until the store has it, and the paint."""
    table.press(("Kobold run", "Goblin tunnel")[n % 2], table.panel)
    (x, y), scale = table.point(table.squares[0]), table.camera()["k"]
    table.watch()
    table.page.evaluate(
        f"addEventListener('pointerup', () => {{ window.finished = ({FINISH_STROKE})(); }}, "
        "{ once: true, capture: true })"
    )
    # It ends at the mover, since one that began there would drag the token.
    table.drag(((x + 3 * scale, y + 2 * scale), (x, y)))
    elapsed = table.page.evaluate("window.finished")
    assert table.page.locator("#spoken").text_content() == "Paint."
    return elapsed


def frame_ms(table, _):
    table.watch()
    elapsed = table.page.evaluate(PAN_AND_PINCH)
    assert len(table.durations("paint")) >= 40
    assert not table.durations("python")
    return elapsed


def collection_ms(table):
    table.watch()
    squares = cycle(table.squares)
    while not (collections := table.durations("collect")):
        table.press("Deselect", table.panel)
        table.tap(next(squares))
    return collections[0]


def by_size(browser, url):
    with opened(browser, url, cave(512, 500)) as big, opened(browser, url, cave(20, 5)) as small:
        title = "Tap to painted range, 512 x 512 with 500 creatures against 20 x 20 with five"
        yield longer(title, by_turns(tap_ms, big, small), 1.5)
        yield longer(
            "A full collection, on the same two", [[collection_ms(each) for each in (big, small)] for _ in range(5)]
        )
        yield longer("Frame time in pan and pinch, on the same two", by_turns(frame_ms, big, small, count=9), 1.2)
        for table in (big, small):
            table.page.context.new_cdp_session(table.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        yield longer("Tap to painted range with the CPU slowed four times", by_turns(tap_ms, big, small, count=10))


def by_mover(browser, url):
    with opened(browser, url, with_movers(HUMAN)) as walker:
        for name, (words, most) in MOVERS.items():
            with opened(browser, url, with_movers(words)) as other:
                yield longer(
                    f"Tap to painted range, {name} against a Medium walker", by_turns(select_ms, other, walker), most
                )


def by_foes(browser, url):
    with opened(browser, url, hall(20)) as crowded, opened(browser, url, hall(0)) as empty:
        yield longer("Tap to painted range, 20 foes against none", by_turns(tap_ms, crowded, empty), 3)


def strokes(browser, url):
    with opened(browser, url, cave(200)) as big, opened(browser, url, cave(20)) as small:
        for table in (big, small):
            table.press("Edit")
            table.press("Paint")
        yield longer("A brush stroke with its autosave, 200 x 200 against 20 x 20", by_turns(stroke_ms, big, small), 2)
