"""A cost field over the whole cave, against the plain heap search. `make bench` runs this under Pyodide."""

import sys
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter

from e2e.bench import baseline
from e2e.bench.report import report
from elbowroom import creature, read_scene
from elbowroom.model.squares import Square
from elbowroom.search.field import flood
from elbowroom.search.ground import Ground
from elbowroom.search.window import bits_of, union

PAIRS = 9
text = Path(__file__).with_name("cave.txt").read_text(encoding="utf-8")
rows = text.split()
row, column = divmod("".join(rows).index("."), len(rows[0]))
human = creature("human", height=6, at=str(Square(column, row)))
scene = replace(read_scene(text), creatures=(human,))


def masks():
    """From the scene to one mask for each cost in squares, building every mask on the way."""
    ground = Ground(scene, human)
    rings = flood(ground, ground.start)
    return ground.window, [union(rings[halves : halves + 2]) for halves in range(0, len(rings), 2)]


def timed(work):
    began = perf_counter()
    work()
    return perf_counter() - began


window, by_cost = masks()
ours = {window.square(bit): cost for cost, mask in enumerate(by_cost) for bit in bits_of(mask)}
theirs = {Square(*divmod(index, len(rows[0]))[::-1]): cost for index, cost in baseline.field(rows).items()}
if ours != theirs:
    print("The two searches disagree.")
    sys.exit(1)
pairs = [(timed(lambda: baseline.field(rows)), timed(masks)) for _ in range(PAIRS)]
plain_ms, mask_ms = (1000 * median(times) for times in zip(*pairs, strict=True))
print(f"On {sys.platform}, both agree on {len(ours):,} squares: baseline {plain_ms:.0f} ms, masks {mask_ms:.0f} ms")
ratios = [plain / mask for plain, mask in pairs]
sys.exit(not report("Cost field, times faster than the baseline", ratios, "at least 8", lambda ratio: ratio >= 8))
