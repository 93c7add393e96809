"""A way from here to there, with the price of each step."""

from dataclasses import dataclass

from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.rules.body import body_of
from elbowroom.rules.fit import room_in
from elbowroom.rules.pace import Gait
from elbowroom.rules.ruling import Ruling, rule_on
from elbowroom.rules.situation import Situation
from elbowroom.rules.steps import Price, feet_of
from elbowroom.search.field import flood
from elbowroom.search.ground import Ground
from elbowroom.search.poses import Pose, pose_of


@dataclass(frozen=True, slots=True)
class RouteStep:
    """`gait` is how the step is really taken: a prone creature crawls where `price` would allow a stride."""

    pose: Pose
    feet: int
    price: Price
    gait: Gait = Gait.STRIDE


@dataclass(frozen=True, slots=True)
class Route:
    steps: tuple[RouteStep, ...]
    actions: int
    stands_first: bool = False
    ends_prone: bool = False
    minimum_move: bool = False

    @property
    def feet(self) -> int:
        return sum(step.feet for step in self.steps)

    @property
    def end(self) -> Pose:
        return self.steps[-1].pose


def ruling_in_place(scene: Scene, creature: Creature) -> Ruling:
    """The ruling on a creature where it stands."""
    return rule_on(creature, pose_of(scene.grid, creature).passage(scene.grid), scene.options)


def is_prone(scene: Scene, creature: Creature) -> bool:
    """The same as `ruling_in_place(...).prone`, without working out the rest of the ruling."""
    passage = pose_of(scene.grid, creature).passage(scene.grid)
    return Situation(creature, room_in(passage, body_of(creature), scene.options.cramped), scene.options).prone


def walking_distance(scene: Scene, mover: Creature, to: Square) -> int | None:
    """Feet of the cheapest walk, however long, with no crawling or checks. None if no walk ends there."""
    ground = Ground(scene, mover)
    if to == mover.at:
        return 0
    if not mover.speed.land or ruling_in_place(scene, mover).situation.room.forces_prone:
        return None
    goal = ground.anchored(ground.window.mask([to])) & ground.ends
    rings = flood(ground, ground.start, goal=goal) if goal else [0]
    return feet_of(len(rings) - 1) if rings[-1] & goal else None
