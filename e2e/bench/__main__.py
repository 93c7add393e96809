"""`python -m e2e.bench [NAME...]` runs those benchmarks, or all, and fails if a goal is missed."""

import sys

from playwright.sync_api import sync_playwright

from e2e.bench import (
    areas,
    backup,
    blocks,
    drags,
    fight,
    in_pyodide,
    memory,
    moves,
    pairs,
    sight,
    start,
    taps,
    targets,
    visits,
)
from e2e.site import LAUNCH, served

with served() as url, sync_playwright() as playwright:
    browser = playwright.chromium.launch(**LAUNCH, args=["--enable-precise-memory-info"])
    benchmarks = {
        "start": lambda: [*start.run(browser), *visits.run(browser)],
        "searches": lambda: [in_pyodide.run(browser, url, "e2e.bench.searches")],
        "import": lambda: [in_pyodide.run(browser, url, "e2e.bench.import_walls")],
        "size": lambda: taps.by_size(browser, url),
        "movers": lambda: taps.by_mover(browser, url),
        "foes": lambda: taps.by_foes(browser, url),
        "moves": lambda: moves.run(browser, url),
        "targets": lambda: targets.run(browser, url),
        "areas": lambda: areas.run(browser, url),
        "pairs": lambda: pairs.run(browser, url),
        "sight": lambda: sight.run(browser, url),
        "drags": lambda: drags.run(browser, url),
        "fight": lambda: fight.run(browser, url),
        "strokes": lambda: taps.strokes(browser, url),
        "blocks": lambda: blocks.run(browser, url),
        "backup": lambda: [backup.run(browser, url)],
        "memory": lambda: [memory.run(browser, url)],
    }
    print(f"Chromium {browser.version}. Each figure is a median of paired ratios, with its quartiles.")
    met = [each for name in sys.argv[1:] or benchmarks for each in benchmarks[name]()]
sys.exit(not all(met))
