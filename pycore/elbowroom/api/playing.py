"""Creatures, fits and moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from elbowroom.explain.verdict import sentence
from elbowroom.formats import values
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.scenes.scene_file import read_options
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, in_field
from elbowroom.model.lengths import Length, inches
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import Action, Goal, Manner
from elbowroom.rules.book import Reason
from elbowroom.rules.ruling import Ruling, rule_on
from elbowroom.search.course import Course
from elbowroom.search.distance import walking_distance
from elbowroom.search.judge import judge as judge_path
from elbowroom.search.ranges import Range
from elbowroom.search.refusals import Refusals
from elbowroom.search.routes import Route, actions_used
from elbowroom.search.walking_range import WalkingRange


@dataclass(frozen=True, slots=True)
class Judgement:
    """An illegal move has only its `reasons`.

    A legal one has its `feet`, the names of the foes that it `provokes`, the move `actions` that it uses, its `checks`
    as a skill and a DC, and its `path`.
    """

    legal: bool
    reasons: tuple[Reason, ...]
    feet: int | None = None
    provokes: tuple[str, ...] = ()
    actions: int | None = None
    checks: tuple[tuple[str, int], ...] = ()
    path: tuple[str, ...] = ()


def creature(kind: str | None = None, /, **traits: object) -> Creature:
    """A creature from the list, or one of a given `size`, with any of the keys in `docs/formats.md`."""
    return read_creature(traits if kind is None else {"kind": kind, **traits})


def fit(
    who: Creature | str,
    *,
    width: Length | None = None,
    ceiling: Length | None = None,
    mode: str = "land",
    rules: Mapping[str, object] | None = None,
) -> Ruling:
    """Rule on a creature in a passage. A dimension left out is no limit."""
    readers: dict[str, values.Reader[object]] = {
        "width": values.limit,
        "ceiling": values.limit,
        "mode": values.choice(Mode),
        "rules": read_options,
    }
    found = values.record({"width": width, "ceiling": ceiling, "mode": mode, "rules": rules or {}}, readers)
    mover = read_creature(who) if isinstance(who, str) else who
    return rule_on(mover, Passage(found["width"], found["ceiling"]), found["rules"], found["mode"])


def verdict(ruling: Ruling) -> str:
    """The ruling as one sentence."""
    return sentence(ruling)


def distance(scene: Scene, who: str, to: str) -> int | None:
    """Feet of the cheapest walk to a square, however long, with no crawling or checks. None if there is none."""
    with in_field("to"):
        square = values.square(to)
    return walking_distance(scene, _named(scene, who), square)


def reach(scene: Scene, who: str) -> dict[str, tuple[int, int]]:
    """Move actions and feet to each square where this turn's moves on land can end."""
    positions = WalkingRange(Course(scene, _named(scene, who))).positions()
    return {str(square): price for square, price in sorted(positions.items())}


def judge(scene: Scene, who: str, action: str, path: Sequence[str], target: str | None = None) -> Judgement:
    """Rule on a move through each square of `path`. A step up or down is written `C4 at 10 ft`."""
    readers: dict[str, values.Reader[object]] = {"action": values.choice(Action), "path": values.listed(_goal, 1_000)}
    found = values.record({"action": action, "path": path}, readers)
    course = Course(scene, _named(scene, who), Manner(found["action"]))
    ruled = judge_path(course, found["path"], _named(scene, target, "target") if target else None)
    return Judgement(False, (ruled,)) if isinstance(ruled, Reason) else _judgement(ruled)


def route(scene: Scene, who: str, to: str | None = None, action: str = "move", target: str | None = None) -> Judgement:
    """The route that the page offers to a square, on its floor unless written `C4 at 10 ft`, or at a `target`."""
    within = _range(scene, who, action)
    if target and within.course.rules.has_a_target:
        charge = within.charge_at(_named(scene, target, "target"))
        return Judgement(False, (charge,)) if isinstance(charge, Reason) else _judgement(charge)
    with in_field("to"):
        if to is None:
            raise InputError("give a square, such as C4")
        square, height = _goal(to)
    goal = Goal(square, height or 0)
    routes = within.routes_to(goal)
    return _judgement(routes[0]) if routes else Judgement(False, Refusals(within).why_not(goal).reasons)


def move_range(scene: Scene, who: str, action: str = "move") -> dict[str, int]:
    """What the page paints: the move actions to each other square that the body can end on, in any mode."""
    within = _range(scene, who, action)
    if within.past_a_limit:
        raise InputError(within.past_a_limit.text)
    return {str(square): actions_used(within.course, actions) for square, (actions, _) in sorted(within.areas.items())}


def _range(scene: Scene, who: str, action: str) -> Range:
    with in_field("action"):
        manner = Manner(values.choice(Action)(action))
    return Range(Course(scene, _named(scene, who), manner))


def _judgement(legal: Route) -> Judgement:
    return Judgement(
        legal=True,
        reasons=(),
        feet=legal.feet,
        provokes=tuple(sorted(foe.name for foe in legal.attackers)),
        actions=legal.actions,
        checks=tuple((check.skill.lower(), check.dc) for check in legal.checks),
        path=tuple(map(_written, legal.path)),
    )


def _written(goal: Goal) -> str:
    square, height = goal
    if height is None:
        return str(square)
    return f"{square} at {height // 12} ft" if height % 12 == 0 else f"{square} at {height} in"


def _goal(value: object) -> Goal:
    square, _, height = values.text(value).casefold().partition(" at ")
    return Goal(values.square(square), inches(values.length(height, signed=True)) if height else None)


def _named(scene: Scene, who: str, field: str = "who") -> Creature:
    with in_field(field):
        return scene.creature(who)
