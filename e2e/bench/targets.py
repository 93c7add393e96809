"""Tap to paint for a target, and for a range with its flanking squares, among 30 foes. In runs of the baseline."""

import json

from e2e.bench.moves import opened, stopwatch
from e2e.bench.report import longer
from elbowroom.model.squares import Square

TARGET_GOAL, RANGE_GOAL = 0.1, 0.2
ROUNDS = 9
SIDE = 30
TARGET = Square(15, 15)
MOVE = "#panel button[data-do='map.choose_action'][data-args='[\"move\"]']"
MARKING = "Marking the squares"


def hall(weapon):
    """Pillars, 30 foes, and a friend beside the nearest of them."""
    rows = ["".join("#" if x % 6 == 2 and y % 6 == 2 else "." for x in range(SIDE)) for y in range(SIDE)]
    squares = [Square(15 + 3 * (n % 5), 9 + 3 * (n // 5)) for n in range(30)]
    foes = [{"kind": "orc", "name": f"Orc {n}", "side": "foes", "at": str(at)} for n, at in enumerate(squares, 1)]
    party = [
        {"size": "medium", "name": "M", "weapon": weapon, "at": str(TARGET.moved(-4, 0))},
        {"size": "medium", "name": "Friend", "weapon": "longsword", "at": str(TARGET.moved(1, 0))},
    ]
    return json.dumps({"format": "elbowroom-scene", "version": 2, "map": rows, "creatures": party + foes})


def until_marked(watch):
    """Milliseconds more, for a range whose marks follow the answer."""
    return watch.page.evaluate(
        """async (words) => {
            const start = performance.now();
            while (document.querySelector("#panel").textContent.includes(words))
                await new Promise(requestAnimationFrame);
            return performance.now() - start;
        }""",
        MARKING,
    )


def run(browser, url):
    with stopwatch(browser, url) as watch:
        for weapon in ("short sword", "longbow"):
            _, mover = opened(watch, hall(weapon))
            answers, ranges = [], []
            for _ in range(ROUNDS):
                unit = watch.baseline()
                watch.select(mover)
                answers.append((watch.tap(TARGET), unit))
                until_marked(watch)
                # Choosing the action again searches the range afresh.
                ranges.append((watch.press(MOVE) + until_marked(watch), unit))
            assert "Can strike" in watch.page.locator("#legend").inner_text()
            yield longer(f"A target, with a {weapon}", answers, TARGET_GOAL)
            yield longer(f"The range and all its marks among 30 foes, with a {weapon}", ranges, RANGE_GOAL)
