"""Tap to paint for a pair's range and for a bull rush's odds, among 30 foes. In runs of the baseline."""

import json

from e2e.bench.moves import opened, stopwatch
from e2e.bench.report import longer
from e2e.bench.targets import hall, until_marked
from elbowroom.model.squares import Square

ROUNDS = 9
BULL_RUSH = "#panel button[aria-label='Bull rush Goblin']"


def ridden():
    scene = json.loads(hall("bite"))
    scene["creatures"][0] |= {"kind": "riding dog"}
    scene["creatures"] += [
        {"kind": "halfling", "rides": "M"},
        {"kind": "goblin", "name": "Goblin", "side": "foes", "at": "K16"},
    ]
    return json.dumps(scene)


def run(browser, url):
    with stopwatch(browser, url) as watch:
        _, mover = opened(watch, ridden())
        ranges, contests = [], []
        for _ in range(ROUNDS):
            unit = watch.baseline()
            ranges.append((watch.select(mover), unit))
            watch.tap(Square.named("K16"))
            until_marked(watch)
            contests.append((watch.press(BULL_RUSH), unit))
        yield longer("A ridden dog's range among 30 foes", ranges)
        yield longer("A bull rush, with every outcome", contests)
