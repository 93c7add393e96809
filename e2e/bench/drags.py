"""The frames of a dragged token, against those of a pan by the same path of the finger."""

from statistics import mean, median

from e2e.bench.report import longer
from e2e.bench.scenes import cave, hall
from e2e.bench.taps import opened

PAIRS, WARM_UP = 9, 2
# A figure of eight in 90 frames. Each is timed from its first callback to its last, with the event that led to it.
FOLLOW = """async ([x, y, scale, isDrag]) => {
    const board = document.querySelector("#board"), STEPS = 90;
    const at = (turn) => ({ clientX: x + 5 * scale * Math.sin(turn), clientY: y + 3 * scale * Math.sin(2 * turn) });
    const point = (kind, where) => board.dispatchEvent(
        new PointerEvent(kind, { ...where, pointerId: 1, isPrimary: true, bubbles: true }));
    const touch = (kind, where) => {
        const touches = [new Touch({ identifier: 0, target: board, ...where })];
        const down = kind === "touchend" ? [] : touches;
        board.dispatchEvent(new TouchEvent(kind, { touches: down, changedTouches: touches, bubbles: true }));
    };
    const [send, kinds] = isDrag
        ? [point, ["pointerdown", "pointermove", "pointercancel"]]
        : [touch, ["touchstart", "touchmove", "touchend"]];
    let began, isOver = false;
    const mark = () => { began = performance.now(); if (!isOver) requestAnimationFrame(mark); };
    requestAnimationFrame(mark);
    send(kinds[0], at(0));
    send(kinds[1], at(0.15));
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const frames = [];
    for (let step = 3; step <= STEPS; step++) {
        await new Promise((done) => setTimeout(done));
        const sent = performance.now();
        send(kinds[1], at(2 * Math.PI * step / STEPS));
        const handling = performance.now() - sent;
        await new Promise(requestAnimationFrame);
        board.getContext("2d").getImageData(0, 0, 1, 1);
        document.body.offsetHeight;
        frames.push(handling + performance.now() - began);
    }
    send(kinds[2], at(0));
    isOver = true;
    return frames;
}"""


def frames_ms(table, is_drag):
    """With the mover selected, so that a pan has the same range to paint."""
    table.watch()
    frames = table.page.evaluate(FOLLOW, [*table.point(table.squares[1]), table.camera()["k"], is_drag])
    asked = len(table.durations("python"))
    assert asked > 2 if is_drag else asked == 0
    return frames, asked


def run(browser, url):
    for name, scene in {"512 x 512 with 500 creatures": cave(512, 500), "among 20 foes": hall(20)}.items():
        with opened(browser, url, scene) as table:
            runs = [(frames_ms(table, True), frames_ms(table, False)) for _ in range(WARM_UP + PAIRS)][WARM_UP:]
        yield longer(
            f"A frame of a drag against a pan, {name}", [(mean(drag), mean(pan)) for (drag, _), (pan, _) in runs], 1.5
        )
        longest, asked = median(max(drag) for (drag, _), _ in runs), median(count - 1 for (_, count), _ in runs)
        print(f"  Its longest frame takes {longest:.0f} ms, and Python is asked about {asked} squares.", flush=True)
