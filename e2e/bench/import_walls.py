"""Importing ten caves against importing one, from the file's JSON to the grid."""

import sys
from math import cos, sin, tau
from random import Random
from statistics import median
from time import perf_counter

from e2e.bench.report import report
from elbowroom.formats.maps.tracing import trace
from elbowroom.formats.maps.uvtt import read_uvtt

PAIRS = 5
CORNERS = 40
PLOT = 14


def caves(count):
    """No two are alike, so that nothing worked out for one serves another."""
    dice, outlines = Random(1), []
    for number in range(count):
        reaches = [dice.uniform(4.5, 6) for _ in range(CORNERS)]
        outline = [
            {
                "x": PLOT * (number + 0.5) + reach * cos(tau * i / CORNERS),
                "y": PLOT / 2 + reach * sin(tau * i / CORNERS),
            }
            for i, reach in enumerate(reaches)
        ]
        outlines.append([*outline, outline[0]])
    return {"resolution": {"map_size": {"x": PLOT * count, "y": PLOT}}, "line_of_sight": outlines}


def timed(document):
    began = perf_counter()
    steps = trace(read_uvtt(document), with_furniture=True)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        tracing = end.value
    tracing.grid([index for index, region in enumerate(tracing.regions) if region.is_floor])
    return perf_counter() - began


few, many = caves(1), caves(10)
timed(few)
pairs = [(timed(few), timed(many)) for _ in range(PAIRS)]
few_ms, many_ms = (1000 * median(times) for times in zip(*pairs, strict=True))
print(f"On {sys.platform}, {CORNERS} walls take {few_ms:.0f} ms and {10 * CORNERS} take {many_ms:.0f} ms")
ratios = [slow / quick for quick, slow in pairs]
sys.exit(not report("Ten times the walls, times as long to import", ratios, "at most 15", lambda ratio: ratio <= 15))
