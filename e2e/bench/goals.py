"""Which squares to tap in a scene, chosen from the range that the core finds."""

from math import dist

from elbowroom.geometry.occupants import occupants
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action
from elbowroom.search.course import Course
from elbowroom.search.ranges import Range


def squares_to_tap(scene, mover, manner):
    """In range, the farthest square and a middling one. Out of it, the nearest and the farthest.

    A charge is aimed at the farthest foe and the nearest instead of at squares in range.
    """

    def nearest_first(squares):
        return sorted(squares, key=lambda square: (dist(square, mover.at), square))

    areas = Range(Course(scene, mover, manner)).areas
    grid = scene.grid
    everywhere = (Square(column, row) for row in range(grid.row_count) for column in range(grid.column_count))
    free = nearest_first(square for square in everywhere if grid.terrain(square) and not occupants(scene, square))
    inside, outside = [square for square in free if square in areas], [square for square in free if square not in areas]
    if manner.action is Action.CHARGE:
        foes = nearest_first(one.at for one in scene.creatures if one.side != mover.side)
        inside = [foes[-1], foes[0]]
    elif inside:
        inside = [inside[-1], inside[len(inside) // 2]]
    return {
        "in range": list(dict.fromkeys(inside)),
        "out of range": list(dict.fromkeys(outside[:1] + outside[-1:])),
    }
