"""A map's kinds of passage, each under a letter. Passages that the whole party fits alike are one kind."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace

from elbowroom.geometry.patches import patches_of
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.fog import PARTY
from elbowroom.model.grid import Grid, Label, Terrain
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square, column_name
from elbowroom.model.work import Working, as_part, finished
from elbowroom.plan.handicap import Handicap, handicap
from elbowroom.plan.sides import sorts_of
from elbowroom.plan.survey import Survey
from elbowroom.play.secrets import Projection, projection
from elbowroom.rules.body import body_of, span_of
from elbowroom.rules.fit import Clearance, clearance_in

MOST_KINDS, MOST_MEMBERS, MOST_DRAWN_SQUARES = 14, 20, 40_000


@dataclass(frozen=True, slots=True)
class Kind:
    """Passages that the whole party fits alike, with each member's handicap in them.

    One with no `letter` is not marked: open ground, or a corridor that only big creatures find narrow.
    """

    letter: str
    passages: tuple[Passage, ...]
    handicaps: tuple[Handicap, ...]


@dataclass(frozen=True, slots=True)
class Handout:
    """A sheet for the players: a map's kinds of passage, and how each of the party fits them.

    `scene` is the players' map, empty and lettered. The rarest kinds and the last members may be `left_out`.
    """

    scene: Scene
    party: tuple[Creature, ...]
    kinds: tuple[Kind, ...]
    left_out: tuple[int, int]


def handout(scene: Scene, creatures: Iterable[Creature]) -> Handout:
    return finished(making_handout(scene, creatures))


def is_drawn(grid: Grid) -> bool:
    """A bigger map would take more than 20 sheets."""
    return grid.column_count * grid.row_count <= MOST_DRAWN_SQUARES


def _as_shown(scene: Scene, projected: Projection, creatures: Iterable[Creature]) -> list[Creature]:
    """Those that the players see. They also know their own who are off the map, and whoever is not of the scene."""
    true_ids, others = set(), []
    for one in creatures:
        is_of_the_scene = one in scene.creatures
        if is_of_the_scene and one.at:
            true_ids.add(scene.creature(one.name).id)
        elif not one.placement.hidden and (one.side == PARTY or not is_of_the_scene):
            others.append(one)
    return [*(one for one in projected.scene.creatures if projected.true_ids[one.id] in true_ids), *others]


def making_handout(scene: Scene, creatures: Iterable[Creature]) -> Working[Handout]:
    projected = projection(scene)
    if not (known := _as_shown(scene, projected, creatures)):
        raise InputError("a handout lists only those whom the players know of, so choose one of them")
    return lettering_passages(projected.scene, known)


def lettering_passages(shown: Scene, creatures: Iterable[Creature], taken: Container[Square] = ()) -> Working[Handout]:
    """Of the scene as it is given, with any secrets that it has. Letters keep off the squares `taken`."""
    options, sorts = shown.options, tuple(sorts_of(creatures))
    survey, party = Survey(shown), sorts[:MOST_MEMBERS]
    bodies = [body_of(one) for one in party]
    passages: dict[tuple[Clearance, ...], list[Passage]] = {}

    def rooms_in(passage: Passage) -> tuple[Clearance, ...]:
        return tuple(clearance_in(passage, body, options.cramped) for body in bodies)

    def sorted_in(terrain: Terrain) -> tuple[Clearance, ...]:
        rooms = rooms_in(passage := Passage(terrain.width, terrain.headroom))
        passages.setdefault(rooms, []).append(passage)
        return rooms

    def kind(letter: str, *sizes: Passage) -> Kind:
        pairs = zip(party, rooms_in(sizes[0]), strict=True)
        return Kind(letter, sizes, tuple(handicap(one, room, options) for one, room in pairs))

    yield 0
    squares = survey.window.classify(sorted_in)
    squares.pop(rooms_in(Passage()), None)
    common = sorted(squares, key=lambda rooms: -squares[rooms].bit_count())[:MOST_KINDS]
    costs = {}
    for rooms in common:
        yield 0
        costs[rooms] = -sum(each.points for each in kind("", *passages[rooms]).handicaps)
    common.sort(key=costs.__getitem__)
    keyed = {rooms: kind(column_name(index), *passages[rooms]) for index, rooms in enumerate(common)}
    labels = []
    for index, rooms in enumerate(common if is_drawn(shown.grid) else ()):
        for patch in (yield from as_part(patches_of(survey.window, squares[rooms]), index, len(common))):
            labels.append(Label(patch.middle(taken), keyed[rooms].letter))
            yield (index + 1) / len(common)
    corridors = (Passage(Feet(SQUARE_FT * across)) for across in range(max(map(span_of, party), default=1) - 1, 0, -1))
    return Handout(
        replace(shown, creatures=(), fog=None, grid=replace(shown.grid, labels=tuple(labels))),
        party,
        (kind("", Passage()), *(kind("", passage) for passage in corridors), *keyed.values()),
        (len(squares) - len(common), len(sorts) - len(party)),
    )
