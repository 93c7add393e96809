"""Tap to paint for an area moved one square, in runs of the baseline. It is moved through a crowd, and in a cave."""

from e2e.bench.moves import SCENES, opened, stopwatch
from e2e.bench.report import longer

GOAL = 0.05
SQUARES = 9
AREAS = (("Spread", "20 ft"), ("Burst", "20 ft"), ("Spread", "40 ft"), ("Cone", "60 ft"), ("Line", "120 ft"))


def run(browser, url):
    with stopwatch(browser, url) as watch:
        for name in ("monk-orcs42", "adult-cave60"):
            _, mover = opened(watch, (SCENES / f"{name}.txt").read_text(encoding="utf-8"))
            watch.select(mover)
            watch.table.press("Area")
            for shape, size in AREAS:
                watch.table.press(shape)
                watch.table.press(size)
                unit, times = watch.baseline(), []
                for step in range(SQUARES):
                    times.append(watch.timed(list(mover.at.moved(5, step - SQUARES // 2))))
                    assert "Catches" in watch.table.panel.inner_text()
                yield longer(f"{name}, a {shape.lower()} of {size} moved", [(ours, unit) for ours in times], GOAL)
