"""The Tactics screen's questions. `who` names a creature, a side, or all of one name, such as "kobold"."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from elbowroom.edit.cast import unused_names
from elbowroom.explain import plans
from elbowroom.explain.digs import dig_words
from elbowroom.formats import values
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.scenes.scene_file import read_options
from elbowroom.geometry.poses import pose_of
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, in_field
from elbowroom.model.lengths import Feet
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.work import finished
from elbowroom.plan import chase as chases
from elbowroom.plan import edge as edges
from elbowroom.plan import handout as handouts
from elbowroom.plan import journeys
from elbowroom.plan import refuges as hiding
from elbowroom.plan.access import Passing, access_of, accesses, positions
from elbowroom.plan.sides import members
from elbowroom.plan.sizing import Chart, Dig
from elbowroom.plan.survey import Survey

Cast = Creature | str | Iterable[Creature | str]


@dataclass(frozen=True, slots=True)
class Journey:
    """One creature's way to a square: the `worst` that it faces, each square entered, and how long it takes."""

    worst: str
    path: tuple[str, ...]
    feet: int
    rounds: int


@dataclass(frozen=True, slots=True)
class Refuge:
    """A place that one side can get to and the other cannot. Those of its squares in melee reach are `struck`."""

    squares: tuple[str, ...]
    struck: tuple[str, ...]
    shot_into: bool


@dataclass(frozen=True, slots=True)
class Stand:
    """A good place to fight: the points by which it favours a side, and each creature's best weapon there."""

    at: str
    edge: int
    weapons: Mapping[str, str | None]


@dataclass(frozen=True, slots=True)
class PassageSize:
    """A size of passage to dig: its least width and ceiling in feet, and the points that it gives the residents."""

    width: Feet
    ceiling: Feet
    edge: int
    text: str


@dataclass(frozen=True, slots=True)
class Sizes:
    """The sizes of passage to dig and, by each intruder's name, those that ground it and keep it out."""

    advised: tuple[PassageSize, ...]
    ground: Mapping[str, tuple[PassageSize, ...]]
    keep_out: Mapping[str, tuple[PassageSize, ...]]


@dataclass(frozen=True, slots=True)
class Chase:
    """How a chase ended, after how many rounds and in which square, with a sentence for each move."""

    outcome: str
    rounds: int
    at: str
    log: tuple[str, ...]


def access(scene: Scene, who: str, *, possible: bool = False) -> dict[str, str]:
    """For each position that all of them can get to on land in any time: `free`, `slowed`, `crawl` or `check`.

    With `possible`, a check that a natural 20 would fail is no way through.
    """
    survey = Survey(scene)
    walkers = dict.fromkeys(filter(None, map(survey.walker, _placed(scene, who))))
    first, *rest = (finished(positions(survey, walker, possible)) for walker in walkers)
    shared = sorted(square for square in first if all(square in other for other in rest))
    return {str(square): _word(max(each[square] for each in (first, *rest))) for square in shared}


def journey(scene: Scene, who: str, to: str) -> Journey | None:
    """The quickest of one creature's mildest ways to a square. None if it has none."""
    survey, square = Survey(scene), _square(to, "to")
    walker = survey.walker(_one(scene, who, "who"))
    found = walker and finished(journeys.journey(finished(access_of(survey, walker)), square))
    if not (found and found.arrived):
        return None
    return Journey(_word(found.worst), tuple(str(pose.at) for pose in found.poses[1:]), found.feet, found.rounds)


def refuges(scene: Scene, who: str, against: str) -> list[Refuge]:
    """The largest places that one of `who` can get to, and none of `against`."""
    survey = Survey(scene)
    ours, theirs = (finished(accesses(survey, side)) for side in _sides(scene, who, against))
    return [
        Refuge(tuple(map(str, sorted(each.squares))), tuple(map(str, sorted(each.struck))), bool(each.shooter))
        for each in finished(hiding.refuges(survey, ours, theirs))
    ]


def edge(scene: Scene, who: str, against: str) -> dict[str, int]:
    """How much each square favours `who`. Those that nobody fits are left out."""
    survey = Survey(scene)
    by_edge = edges.edges(*(list(edges.fighters(survey, side)) for side in _sides(scene, who, against)))
    found = {square: points for points, mask in by_edge.items() for square in survey.squares(mask)}
    return {str(square): found[square] for square in sorted(found)}


def stands(scene: Scene, who: str, against: str) -> list[Stand]:
    """The best places for `who` to fight."""
    survey, sides = Survey(scene), _sides(scene, who, against)
    team, rivals = (list(edges.fighters(survey, side)) for side in sides)
    ours, theirs = (finished(accesses(survey, side)) for side in sides)
    found = edges.stands(survey, edges.edges(team, rivals), team, side=ours, other=theirs)
    return [Stand(str(each.at), each.edge, each.weapons) for each in found]


def sizes(residents: Cast, intruders: Cast, *, rules: Mapping[str, object] | None = None) -> Sizes:
    """How big to dig. Each side is a creature or a name from the list, or several."""

    def sized(digs: list[Dig]) -> tuple[PassageSize, ...]:
        return tuple(PassageSize(dig.width.least, dig.ceiling.least, dig.edge, dig_words(dig)) for dig in digs)

    with in_field("rules"):
        options = read_options(rules or {})
    chart = Chart(_cast(residents, "residents"), _cast(intruders, "intruders"), options)
    return Sizes(
        sized(chart.advised()),
        {one.name: sized(chart.to_ground(one)) for one in chart.intruders},
        {one.name: sized(chart.to_keep_out(one)) for one in chart.intruders},
    )


def chase(scene: Scene, flees: str, follows: str, safety: str) -> Chase:
    """Play out a flight to the square `safety`."""
    found = chases.Pursuit(
        scene, _one(scene, flees, "flees"), _one(scene, follows, "follows"), _square(safety, "safety")
    )
    finished(found.play())
    log = (f"Round {leg.round}: {plans.leg_words(leg)}" for leg in found.legs)
    return Chase(found.outcome, found.rounds, str(found.at), tuple(log))


def handout(scene: Scene, who: str = "party") -> list[tuple[str, ...]]:
    """The table of each of them against each kind of passage, with its heading first."""
    with in_field("who"):
        return list(map(tuple, plans.handout_rows(handouts.handout(scene, members(scene, who)))))


def _word(passing: Passing) -> str:
    return passing.name.lower().replace("_", " ")


def _square(name: str, field: str) -> Square:
    with in_field(field):
        return values.square(name)


def _placed(scene: Scene, who: str, field: str = "who") -> list[Creature]:
    with in_field(field):
        everyone = members(scene, who)
    placed = [one for one in everyone if one.at] or everyone[:1]
    for one in placed:
        pose_of(scene.grid, one)
    survey = Survey(scene)
    if not (above_ground := [one for one in placed if survey.walker(one)]):
        raise InputError(f"{placed[0].name} is inside the ground, with no floor near it to start from", field)
    return above_ground


def _one(scene: Scene, who: str, field: str) -> Creature:
    first, *rest = _placed(scene, who, field)
    if rest:
        raise InputError(f"name one creature, such as {first.name}", field)
    return first


def _sides(scene: Scene, who: str, against: str) -> tuple[list[Creature], list[Creature]]:
    return _placed(scene, who), _placed(scene, against, "against")


def _cast(given: Cast, field: str) -> list[Creature]:
    with in_field(field):
        each = [given] if isinstance(given, Creature | str) else list(given)
        if not each:
            raise InputError("name at least one creature")
        cast = [read_creature(one) if isinstance(one, str) else one for one in each]
    # The answers are keyed by name.
    names = unused_names([one.name for one in cast], ())
    return [replace(one, name=name) for one, name in zip(cast, names, strict=True)]
