"""Places that one side can get to and the other cannot, and whether the other can still strike into them."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product

from elbowroom.geometry.cover import Obstructions
from elbowroom.geometry.engagement import Cube, Engagement
from elbowroom.geometry.patches import Patch, patches_of
from elbowroom.geometry.poses import Pose
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.geometry.window import bits_of, union
from elbowroom.model.gear import Weapon
from elbowroom.model.grid import Grid
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.squares import Square
from elbowroom.model.work import Working, at_progress
from elbowroom.plan.access import Access
from elbowroom.plan.survey import Survey
from elbowroom.rules.attacks import attack_in, ways_to_attack
from elbowroom.rules.threats import Strike, strike_with

MOST_REFUGES = 12
_MOST_STANCES = 80
"""Places tried around one refuge for each foe, so that a long border does not stall the page."""
_SHOT_SQUARES = 3


@dataclass(frozen=True, slots=True)
class Hideout:
    """`struck` are its squares within the other side's melee reach. `shooter` can shoot into it from its mouth."""

    at: Square
    squares: frozenset[Square]
    struck: frozenset[Square]
    striker: str
    shooter: str


def refuges(survey: Survey, side: Sequence[Access], other: Sequence[Access]) -> Working[list[Hideout]]:
    """The largest first."""
    ours, theirs = (union(access.reached for access in each) for each in (side, other))
    patches = yield from at_progress(0, patches_of(survey.window, ours & ~theirs))
    found: list[Hideout] = []
    for patch in sorted(patches, key=lambda patch: -patch.size)[:MOST_REFUGES]:
        found.append((yield from at_progress(len(found) / MOST_REFUGES, _hideout(survey, patch, other))))
    return found


def _hideout(survey: Survey, patch: Patch, other: Sequence[Access]) -> Generator[None, None, Hideout]:
    reached: set[Square] = set()
    striker = shooter = ""
    inside: set[Square] = set()
    for row, start, stop, _ in patch.stretches:
        inside.update(Square(column, row) for column in range(start, stop))
        yield
    for access in other:
        for standing in islice(_stances(access, patch), _MOST_STANCES):
            for weapon in ways_to_attack(access.walker):
                if weapon.ranged and shooter:
                    continue
                hit = squares_struck(survey.scene.grid, standing, weapon, inside)
                if hit and weapon.ranged:
                    shooter = f"{access.walker.name} ({weapon.name})"
                elif hit:
                    striker, reached = striker or f"{access.walker.name} ({weapon.name})", reached | hit
            yield
    return Hideout(patch.middle(), frozenset(inside), frozenset(reached), striker, shooter)


def _stances(access: Access, patch: Patch) -> Iterator[Standing]:
    """Where it can stand near the refuge, the nearest first."""
    ground, width = access.ground, access.ground.window.width
    near = patch.mask(ground.window)
    left = access.nodes & ground.settled
    for _ in range(2 * ground.planes.span):
        near |= near << 1 | near >> 1
        near |= near << width | near >> width
        states = left & ground.touching(near)
        left ^= states
        yield from (standing_of(ground.scene, ground.mover, ground.pose(state)) for state in bits_of(states))


def squares_struck(grid: Grid, standing: Standing, weapon: Weapon, targets: set[Square]) -> set[Square]:
    """Those of the targets that it can attack with the weapon. A shot is tried only at close range."""
    pose, situation = standing.pose, standing.situation

    def with_those_within(squares: int) -> Engagement:
        return Engagement(
            Obstructions(grid), Cube.of(standing), Cube(_around(pose, squares) & targets, standing.altitude)
        )

    if weapon.ranged and not attack_in(situation, weapon).barred:
        engagement = with_those_within(_SHOT_SQUARES)
        return set(filter(engagement.has_line_to, engagement.target.squares))
    if isinstance(strike := strike_with(situation, weapon), Strike):
        return set(with_those_within(strike.reach_ft // SQUARE_FT).struck(strike))
    return set()


def _around(pose: Pose, squares: int) -> set[Square]:
    offsets = list(product(range(-squares, squares + 1), repeat=2))
    return {at.moved(*offset) for at in pose.squares for offset in offsets}
