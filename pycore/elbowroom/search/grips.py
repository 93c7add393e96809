"""Which goal is meant when a body is taken by one of its squares and put down elsewhere."""

from elbowroom.model.squares import Grip, Square
from elbowroom.model.turn import Goal
from elbowroom.search.ranges import Range


def goal_of(grip: Grip, within: Range) -> Goal:
    """The square whose route leaves the body most nearly where it was put.

    A route ends as soon as the body covers its goal, so the goal of a big body is at its leading edge.
    """
    body, (across, down) = within.course.standing.pose.squares, grip.offset
    if len(body) == 1 or within.course.rules.has_a_target:
        return Goal(grip.end)
    put = [square.moved(across, down) for square in body]
    farthest = max(across * column + down * row for column, row in put)
    edge = [square for square in put if across * square.column + down * square.row == farthest]
    corners = list(dict.fromkeys((edge[0], edge[-1])))
    held = [] if grip.end in body else [grip.end]
    overlaps: dict[Square, int] = {}
    for square in dict.fromkeys((*corners, *held)):
        routes = within.routes_to(Goal(square))
        if routes and grip.end in routes[0].end.squares:
            overlaps[square] = len(set(put).intersection(routes[0].end.squares))
            if overlaps[square] == len(put):
                break
    return Goal(max(overlaps, key=overlaps.__getitem__, default=(held or corners)[0]))
