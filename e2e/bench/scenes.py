"""Sketches to measure on. Those made by `sketch` have two movers, A and B, and come with their squares."""

from itertools import product
from pathlib import Path
from random import Random

from elbowroom.model.squares import Square

CAVE = Path(__file__).with_name("cave.txt").read_text(encoding="utf-8").split()
CORNER = 90
HUMAN = "human, height 6 ft"


def sketch(cells, squares, mover):
    for (column, row), symbol in zip(squares, "AB", strict=True):
        cells[row][column] = symbol
    legend = [*(f"{name}: {mover}, named {name}" for name in "AB"), "k: kobold, foes", "s: orc, longspear, foes"]
    return "\n".join([*map("".join, cells), "", *legend]), [str(square) for square in squares]


def cave(side, creatures=2):
    """The cave, cut down or repeated to that side. The same 20 x 20 piece, with up to three foes, is in every one."""
    corner = CORNER if side > 20 else 0
    first = CORNER - corner
    cells = [[CAVE[(first + y) % 200][(first + x) % 200] for x in range(side)] for y in range(side)]
    floors = [Square(x, y) for y, x in product(range(side), repeat=2) if cells[y][x] == "."]
    piece = [at for at in floors if corner <= min(at) and max(at) < corner + 20]
    near = sorted(piece, key=lambda at: abs(at.column - corner - 10) + abs(at.row - corner - 10))
    elsewhere = Random(1).sample(sorted(set(floors) - set(piece)), max(0, creatures - 5))
    for column, row in [*near[30:90:20], *elsewhere][: creatures - 2]:
        cells[row][column] = "k"
    return sketch(cells, near[:2], HUMAN)


def with_movers(mover):
    """The big cave with its 500 creatures, and a clearing in which any mover can stand."""
    text, _ = cave(512, 500)
    cells = [list(row.replace("A", ".").replace("B", ".")) for row in text.split("\n\n")[0].split()]
    for y, x in product(range(99, 103), range(96, 104)):
        cells[y][x] = "."
    return sketch(cells, [Square(97, 100), Square(100, 100)], mover)


def hall(foes):
    """An open hall, with that many armed foes within a move."""
    cells = [["."] * 25 for _ in range(25)]
    for index, (x, y) in enumerate(list(product((7, 10, 15, 18), (6, 9, 12, 15, 18)))[:foes]):
        cells[y][x] = "ks"[index % 4 == 0]
    return sketch(cells, [Square(12, 12), Square(13, 12)], HUMAN)


def among_foes(crowd, count):
    """The crowd's sketch with only that many of its foes, `s`: those nearest the mover's row."""
    title, drawing, legend = crowd.split("\n\n")
    cells = [list(row) for row in drawing.split()]
    middle = next(y for y, row in enumerate(cells) if "M" in row)
    foes = sorted((abs(y - middle), x, y) for y, row in enumerate(cells) for x, cell in enumerate(row) if cell == "s")
    for _, x, y in foes[count:]:
        cells[y][x] = "."
    return "\n\n".join([title, "\n".join(map("".join, cells)), legend])
