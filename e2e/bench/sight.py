"""What the fog of war adds to a move by one of a party of six, from tap to paint, in runs of the baseline.

Two pages make the same moves by turns, one with the fog on and one with it off.
"""

from dataclasses import replace
from itertools import product
from math import dist
from statistics import median

from e2e.bench.moves import opened, stopwatch
from e2e.bench.report import report
from e2e.bench.scenes import CAVE, HUMAN, cave
from elbowroom import reach, read_scene
from elbowroom.formats.scenes.scene_file import write_scene
from elbowroom.model.fog import Fog
from elbowroom.model.square_sets import SquareSet
from elbowroom.model.squares import Square

GOAL = 0.1
ROUNDS = 2
PARTY = "MNOPQR"
MOVE, NEXT_ROUND = "#panel button[data-do='map.move']", "button[data-do='map.next_round']"


def with_a_party(rows, middle):
    cells = [list(row) for row in rows]
    floors = (Square(x, y) for y, row in enumerate(cells) for x, cell in enumerate(row) if cell == ".")
    for name, (x, y) in zip(PARTY, sorted(floors, key=lambda at: dist(at, (middle, middle))), strict=False):
        cells[y][x] = name
    legend = [*(f"{name}: {HUMAN}, named {name}" for name in PARTY), "k: kobold, foes, helpless"]
    return read_scene("\n".join([*map("".join, cells), "", *legend]))


def cave_rows(side, creatures):
    return cave(side, creatures)[0].split("\n\n")[0].replace("A", ".").replace("B", ".").split()


def cases():
    """Each with its fog. Nearly all of the biggest map is remembered, since all that is saved with each move."""
    pillars = [["#" if x % 4 == y % 4 == 1 else "." for x in range(100)] for y in range(100)]
    far_and_wide = SquareSet(Square(x, y) for x, y in product(range(512), repeat=2) if max(x, y) > 140)
    yield "20 x 20 cave", with_a_party(cave_rows(20, 5), 10), Fog()
    yield "200 x 200 cave", with_a_party(CAVE, 100), Fog()
    yield "512 x 512 cave with 500 creatures", with_a_party(cave_rows(512, 496), 100), Fog(remembered=far_and_wide)
    yield "100 x 100 open hall", with_a_party(["." * 100] * 100, 50), Fog()
    yield "100 x 100 hall of pillars", with_a_party(pillars, 50), Fog()


def double_moves(scene):
    """Each in turn goes as far as it can from where anybody has stood, so that little of its sight is known."""
    trodden = [one.at for one in scene.creatures if one.name in PARTY]
    for name in PARTY * ROUNDS:
        mover, taken = scene.creature(name), {one.at for one in scene.creatures}
        ends = [at for at in map(Square.named, reach(scene, name)) if at not in taken]
        trodden.append(max(ends, key=lambda at: min(dist(at, other) for other in trodden)))
        yield mover, trodden[-1]
        scene = scene.replacing(mover, mover.with_placement(at=trodden[-1]))


def move_ms(watch, mover, end):
    watch.select(mover)
    watch.tap(end)
    elapsed = watch.press(MOVE)
    assert f"{mover.name} at {end}" in watch.table.panel.inner_text()
    if mover.name == PARTY[-1]:
        watch.press(NEXT_ROUND)
    return elapsed


def run(browser, url):
    with stopwatch(browser, url) as foggy, stopwatch(browser, url) as clear:
        for name, scene, fog in cases():
            opened(foggy, write_scene(replace(scene, fog=fog)))
            opened(clear, write_scene(scene))
            unit = median(foggy.baseline() for _ in range(3))
            pairs = [(move_ms(foggy, *move), move_ms(clear, *move)) for move in double_moves(scene)]
            on, off = map(median, zip(*pairs, strict=True))
            title = (
                f"{name}: a double move takes {on:.0f} ms against {off:.0f} ms, and the baseline {unit:.0f} ms. Added"
            )
            yield report(title, [(a - b) / unit for a, b in pairs], f"at most {GOAL}", lambda added: added <= GOAL)
