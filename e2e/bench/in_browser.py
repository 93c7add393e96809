"""Tap to painted range by map size and by foes, a brush stroke by map size, and Python calls while the view moves."""

import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from e2e.bench.report import report
from e2e.site import LAUNCH, TABLET, Table, served
from elbowroom.model.squares import Square

PAIRS, WARM_UP = 40, 6
CAVE = Path(__file__).with_name("cave.txt").read_text(encoding="utf-8").split()
CORNER = 90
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


def with_two_humans(rows, corner):
    """The sketch, and the squares of two humans on the floor nearest the middle of the piece."""
    floors = [Square(x, y) for y in range(20) for x in range(20) if CAVE[CORNER + y][CORNER + x] == "."]
    nearest = sorted(floors, key=lambda at: abs(at.column - 10) + abs(at.row - 10))[:2]
    squares, cells = [at.moved(corner, corner) for at in nearest], [list(row) for row in rows]
    for (column, row), symbol in zip(squares, "AB", strict=True):
        cells[row][column] = symbol
    legend = [f"{name}: human, height 6 ft, named {name}" for name in "AB"]
    return "\n".join([*map("".join, cells), "", *legend]), [str(square) for square in squares]


def hall(foes):
    """Two humans in an open hall, and that many armed foes within a move of them."""
    cells = [["."] * 25 for _ in range(25)]
    cells[12][12], cells[12][13] = "A", "B"
    spots = [(x, y) for x in (7, 10, 15, 18) for y in (6, 9, 12, 15, 18)]
    for index, (x, y) in enumerate(spots[:foes]):
        cells[y][x] = "ks"[index % 4 == 0]
    legend = ["A: human, named A", "B: human, named B", "k: kobold, foes", "s: orc, longspear, foes"]
    return "\n".join([*map("".join, cells), "", *legend]), ["M13", "N13"]


def paired(browser, url, one, other):
    """The two tables, and the times of the same taps on each by turns."""
    tables = [open_table(browser, url, sketch) for sketch, _ in (one, other)]
    pairs = [
        [tap_ms(table, squares[n % 2]) for table, (_, squares) in zip(tables, (one, other), strict=True)]
        for n in range(WARM_UP + PAIRS)
    ]
    return tables, pairs[WARM_UP:]


def compare(title, pairs, most):
    one, other = map(median, zip(*pairs, strict=True))
    title = f"{title} ({one:.1f} ms against {other:.1f} ms)"
    return report(title, [a / b for a, b in pairs], f"at most {most}", lambda ratio: ratio <= most)


def open_table(browser, url, sketch):
    table = Table(browser.new_context(**TABLET).new_page(), f"{url}#/map")
    table.open_text(sketch)
    table.panel.get_by_role("button", name="B", exact=True).tap()
    return table


def tap_ms(table, square):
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


def stroke_ms(table, square, brush):
    """Python, the autosave until the store has it, and the paint."""
    table.press(brush, table.panel)
    (x, y), scale = table.point(square), table.camera()["k"]
    table.watch()
    table.page.evaluate(
        f"addEventListener('pointerup', () => {{ window.finished = ({FINISH_STROKE})(); }}, "
        "{ once: true, capture: true })"
    )
    table.drag(((x, y), (x + 3 * scale, y + 2 * scale)))
    elapsed = table.page.evaluate("window.finished")
    assert table.page.locator("#spoken").text_content() == "Paint."
    return elapsed


def strokes(tables, squares):
    for table in tables:
        table.press("Edit")
        table.press("Paint")
    brushes = ("Kobold run", "Goblin tunnel")
    pairs = [
        [stroke_ms(table, square, brushes[n % 2]) for table, square in zip(tables, squares, strict=True)]
        for n in range(WARM_UP + PAIRS // 2)
    ]
    for table in tables:
        table.press("Play")
    return pairs[WARM_UP:]


def main():
    piece = [row[CORNER : CORNER + 20] for row in CAVE[CORNER : CORNER + 20]]
    with served() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        maps = with_two_humans(CAVE, CORNER), with_two_humans(piece, 0)
        tables, by_size = paired(browser, url, *maps)
        by_stroke, cave = strokes(tables, [squares[0] for _, squares in maps]), tables[0]
        cave.watch()
        cave.drag(((300, 400), (150, 250)), steps=30)
        cave.drag(((200, 400), (300, 400)), ((450, 400), (350, 400)), steps=30)
        calls, frames = len(cave.durations("python")), len(cave.durations("paint"))
        _, by_foes = paired(browser, url, hall(20), hall(0))
    met = [
        compare("Tap to painted range, the cave against 20 x 20", by_size, 2),
        compare("Tap to painted range, 20 foes against none", by_foes, 3),
        compare("A brush stroke with its autosave, the cave against 20 x 20", by_stroke, 2),
    ]
    print(f"Python calls in {frames} frames of pan and pinch: {calls}; goal none")
    return all(met) and frames and not calls


if __name__ == "__main__":
    sys.exit(not main())
