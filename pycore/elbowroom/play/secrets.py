"""The scene that a side may see. Everything for players starts from it, and what it leaves out is absent from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from elbowroom.geometry.secret_ways import beyond_secret_doors
from elbowroom.geometry.sight import is_seen_in, squares_in_sight, squares_remembered, squares_under
from elbowroom.model.creature import NO_ID, Creature
from elbowroom.model.fog import PARTY, Fog
from elbowroom.model.grid import Grid
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.play.known_cast import in_their_order, renumbered_cast, renumbered_order
from elbowroom.play.known_map import Knowledge, areas_over, known_map, squares_of, with_earth_faces
from elbowroom.play.pairs import parted


@dataclass(frozen=True, slots=True)
class Projection:
    """`scene` is all that a side may see. Its squares keep their names, but its creatures have ids of their own.

    `true_ids` gives each one's id in the whole scene. It tells of the unseen, so it never goes to the players.
    """

    scene: Scene
    true_ids: Mapping[int, int]

    def shown_id(self, true_id: int | None) -> int | None:
        """None for a creature that the side does not see."""
        return next((shown for shown, true in self.true_ids.items() if true == true_id), None)


def for_players(scene: Scene) -> Scene:
    return projection(scene).scene


def for_players_looking_back(earlier: Scene, scene: Scene) -> Scene:
    """An `earlier` state of the scene, with no creature or square that the party does not have now.

    The game master may have hidden, added or covered them since, so it may never have seen them.
    """
    now = projection(scene)
    unseen = {one.id for one in scene.creatures if one.side != PARTY or one.placement.hidden}
    unseen -= set(now.true_ids.values())
    # A scene with no set-up is its own earlier state, and its turn order would tell that it has none.
    earlier = _with_only(replace(earlier, round=1, order=None), lambda one: one.id not in unseen)
    return projection(earlier, only=now.scene.fog.remembered if now.scene.fog else None).scene


def projection(scene: Scene, side: str = PARTY, only: SquareSet | None = None) -> Projection:
    """An ordinary scene. It is built up from what the side knows, so whatever scenes gain later starts as a secret.

    With fog on it has fog too, which remembers all that it shows: what is out of sight there is only remembered.
    Sight and memory can then be held to `only` some squares.
    Its `Grid` is the same object for as long as it is equal.
    """
    scene = _with_only(scene, lambda one: _could_be_seen(one, side))
    if scene.fog:
        in_view, remembered = squares_in_sight(scene, side), squares_remembered(scene, side)
        if only is not None:
            in_view, remembered = in_view.shared_with(only), remembered.shared_with(only)
        knowledge = with_earth_faces(scene.grid, remembered)
        if side == PARTY:
            knowledge = knowledge._replace(doors=scene.fog.seeing_doors_by(in_view).doors)
    else:
        own = (square for one in scene.creatures if one.side == side for square in squares_under(scene, one))
        withheld = beyond_secret_doors(scene.grid, own)
        in_view = squares_of(scene.grid, scene.grid.legend, range(scene.grid.row_count)).without(withheld.squares)
        knowledge = Knowledge(in_view, withheld.in_earth)
    seen = {one.id for one in scene.creatures if one.side == side or is_seen_in(scene, one, in_view)}
    scene = _with_only(scene, lambda one: one.id in seen)
    # A big creature that is partly in sight is shown whole.
    known = knowledge.squares.union(SquareSet(at for one in scene.creatures for at in squares_under(scene, one)))
    knowledge = knowledge._replace(
        squares=known, inferred=known.without(knowledge.squares) if scene.fog else NO_SQUARES
    )
    cast = in_their_order(scene.creatures, side)
    ids = {one.id: number for number, one in enumerate(cast, 1)}
    areas = (replace(area, turn_of=ids.get(area.turn_of or NO_ID)) for area in areas_over(scene.grid.areas, in_view))
    shown = Scene(
        replace(_MAPS.known(scene.grid, side, knowledge), areas=tuple(areas)),
        renumbered_cast(cast, ids),
        scene.options,
        scene.title,
        round=scene.round,
        order=scene.order and renumbered_order(scene.order, cast, ids),
        marching=scene.marching.renumbered({one.id: ids[one.id] for one in cast if one.side == side}),
        fog=scene.fog and Fog(scene.fog.sight_ft, known if side == PARTY else NO_SQUARES),
    )
    shown = _past_unseen_turns(_with_room_for_all(shown))
    return Projection(replace(shown, grid=_MAPS.first_like(shown.grid)), {new: old for old, new in ids.items()})


def _could_be_seen(creature: Creature, side: str) -> bool:
    """A side knows where its own invisible members are, but not one that the game master has hidden."""
    if creature.at is None or creature.placement.hidden:
        return False
    return creature.side == side or not creature.has(Condition.INVISIBLE)


def _with_only(scene: Scene, is_kept: Callable[[Creature], bool]) -> Scene:
    """Whoever loses a partner is alone, and on the floor if that partner held it up."""
    kept = {one.id: one for one in scene.creatures if is_kept(one)}
    if len(kept) == len(scene.creatures):
        return scene
    scene = replace(scene, creatures=tuple(kept.values()))
    for one in kept.values():
        if one.pairing and one.pairing.partner_id not in kept:
            scene = parted(scene, one.grounded() if one.is_borne else one, [])
    return replace(scene, creatures=tuple(one for one in scene.creatures if one.at))


def _with_room_for_all(shown: Scene) -> Scene:
    """A big gaseous creature can be astride a secret door, which is a wall here."""
    for one in shown.creatures:
        if one.has(Condition.GASEOUS_FORM) and not squares_under(shown, one):
            shown = parted(shown, one, [], steps_aside=False)
    return shown


def _past_unseen_turns(shown: Scene) -> Scene:
    """A turn that was nobody's would tell of somebody unseen, so it goes on to the next creature that is seen."""
    if not shown.order or shown.order.acting is not None:
        return shown
    # It brings the searches with it, and the first screen starts without them.
    from elbowroom.play.fights import kept_in_step

    return replace(kept_in_step(shown), log=())


class _RecentMaps:
    """Most moves teach a side nothing of the map. The board and the searches keep their work on a `Grid` they know."""

    _KEPT = 4

    def __init__(self) -> None:
        self._last: tuple[Grid, str, Knowledge, Grid] | None = None
        self._given: list[Grid] = []

    def known(self, grid: Grid, side: str, knowledge: Knowledge) -> Grid:
        if not (self._last and self._last[0] is grid and self._last[1:3] == (side, knowledge)):
            self._last = grid, side, knowledge, known_map(grid.as_known_to(side), knowledge)
        return self._last[3]

    def first_like(self, grid: Grid) -> Grid:
        first = next((each for each in self._given if each.origin == grid.origin and each == grid), grid)
        self._given = [first, *(each for each in self._given if each is not first)][: self._KEPT]
        return first


_MAPS = _RecentMaps()
