"""Whole-map searches on the cave against their rivals. This runs inside Pyodide."""

import sys
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from e2e.bench import baseline
from e2e.bench.report import faster, longer
from elbowroom import creature, distance, read_scene
from elbowroom.geometry.window import bits_of, union
from elbowroom.model.squares import Square
from elbowroom.model.work import finished
from elbowroom.plan.access import accesses, worst_of
from elbowroom.plan.survey import Survey
from elbowroom.search.cost_field import flood
from elbowroom.search.distance import Walks
from elbowroom.search.ground import Ground

PAIRS = 11
TEXT = Path(__file__).with_name("cave.txt").read_text(encoding="utf-8")
ROWS, CAVE = TEXT.split(), read_scene(TEXT)
FIRST = Square(*divmod("".join(ROWS).index("."), len(ROWS[0]))[::-1])


def ms(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - began)


def cost_field():
    human = creature("human", height=6, at=str(FIRST))

    def masks():
        ground = Ground(replace(CAVE, creatures=(human,)), human)
        rings = flood(ground, ground.start)
        return ground.window, [union(rings[halves : halves + 2]) for halves in range(0, len(rings), 2)]

    window, by_cost = masks()
    ours = {window.square(bit): cost for cost, mask in enumerate(by_cost) for bit in bits_of(mask)}
    assert ours == {Square(*divmod(index, len(ROWS[0]))[::-1]): cost for index, cost in baseline.field(ROWS).items()}
    return faster("Cost field, against the baseline", [(ms(masks), ms(baseline.field, ROWS)) for _ in range(PAIRS)], 15)


def route():
    human, goal = creature("human", height=6, at="AC2"), Square.named("FZ198")
    scene = replace(CAVE, creatures=(human,))
    grid = Grid(matrix=[[{"#": 0, ".": 1}.get(symbol, 2) for symbol in row] for row in ROWS])
    finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)

    def theirs():
        grid.cleanup()
        grid.dirty = False
        began = perf_counter()
        assert finder.find_path(grid.node(*human.at), grid.node(*goal), grid)[0]
        return 1000 * (perf_counter() - began)

    def ours():
        return Walks(scene, human).over(goal)

    assert ours().feet == distance(scene, human.name, str(goal))
    pairs = [(ms(ours), theirs()) for _ in range(PAIRS)]
    return faster("The route from AC2 to FZ198, against A*", pairs, 6)


def who_gets_where():
    races = ("human", "dwarf", "elf", "gnome", "halfling", "half-orc")
    party = [creature(race, at=str(FIRST), armor="chainmail" if n % 2 else "none") for n, race in enumerate(races)]

    def shades():
        survey = Survey(CAVE)
        side = finished(accesses(survey, party))
        return worst_of(survey, side), [(one.bottlenecks, one.shedding) for one in side]

    pairs = [(ms(shades), ms(baseline.field, ROWS)) for _ in range(PAIRS)]
    return longer("Who gets where for a party of six, against the baseline", pairs, 1)


if __name__ == "__main__":
    sys.exit(not all([cost_field(), route(), who_gets_where()]))
