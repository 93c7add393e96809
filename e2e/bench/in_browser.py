"""Tap to painted range on the cave against a 20 x 20 piece of it, and Python calls while the view moves."""

import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from e2e.bench.report import report
from e2e.site import LAUNCH, TABLET, Table, served
from elbowroom import reach, read_scene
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


def with_two_humans(rows, corner):
    """The sketch, and the squares of two humans on the floor nearest the middle of the piece."""
    floors = [Square(x, y) for y in range(20) for x in range(20) if CAVE[CORNER + y][CORNER + x] == "."]
    nearest = sorted(floors, key=lambda at: abs(at.column - 10) + abs(at.row - 10))[:2]
    squares, cells = [at.moved(corner, corner) for at in nearest], [list(row) for row in rows]
    for (column, row), symbol in zip(squares, "AB", strict=True):
        cells[row][column] = symbol
    legend = [f"{name}: human, height 6 ft, named {name}" for name in "AB"]
    return "\n".join([*map("".join, cells), "", *legend]), [str(square) for square in squares]


def open_table(browser, url, sketch):
    table = Table(browser.new_context(**TABLET).new_page(), f"{url}#/map")
    table.open_text(sketch)
    table.panel.locator(".chip").last.tap()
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
    assert table.panel.get_by_role("heading").inner_text().endswith(f"at {square}")
    return python + sum(paints) + finishing


def main():
    piece = [row[CORNER : CORNER + 20] for row in CAVE[CORNER : CORNER + 20]]
    (cave, in_cave), (small, in_small) = with_two_humans(CAVE, CORNER), with_two_humans(piece, 0)
    sizes = [len(reach(read_scene(sketch), "A")) for sketch in (cave, small)]
    with served() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        big, little = open_table(browser, url, cave), open_table(browser, url, small)
        pairs = [(tap_ms(big, in_cave[n % 2]), tap_ms(little, in_small[n % 2])) for n in range(WARM_UP + PAIRS)][
            WARM_UP:
        ]
        big.watch()
        big.drag(((300, 400), (150, 250)), steps=30)
        big.drag(((200, 400), (300, 400)), ((450, 400), (350, 400)), steps=30)
        calls, frames = len(big.durations("python")), len(big.durations("paint"))
    cave_ms, small_ms = map(median, zip(*pairs, strict=True))
    print(f"Tap to painted range: cave {cave_ms:.1f} ms ({sizes[0]} squares), 20 x 20 {small_ms:.1f} ms ({sizes[1]})")
    quick = report("Cave against 20 x 20", [a / b for a, b in pairs], "at most 2", lambda ratio: ratio <= 2)
    print(f"Python calls in {frames} frames of pan and pinch: {calls}; goal none")
    return quick and frames and not calls


if __name__ == "__main__":
    sys.exit(not main())
