"""What one marcher does in a march."""

from dataclasses import dataclass, replace

from elbowroom.geometry.poses import Pose, find_pose, grid_for, pose_of, poses_over
from elbowroom.model.creature import Creature
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.play.pairs import partner_of
from elbowroom.rules.body import span_of
from elbowroom.search.pacing import Footfall
from elbowroom.search.routes import distance_ft


@dataclass(frozen=True, slots=True)
class Tramp:
    """A marcher's steps, from `start`."""

    marcher: Creature
    start: Pose
    footfalls: tuple[Footfall, ...] = ()

    @property
    def poses(self) -> list[Pose]:
        return [self.start, *(each.step.pose for each in self.footfalls)]

    @property
    def end(self) -> Pose:
        return self.footfalls[-1].step.pose if self.footfalls else self.start

    @property
    def feet(self) -> int:
        """The ground covered, whatever it costs."""
        return distance_ft([each.step for each in self.footfalls], self.marcher)

    @property
    def ticks(self) -> int:
        return self.footfalls[-1].ticks if self.footfalls else 0

    def first(self, count: int) -> "Tramp":
        return replace(self, footfalls=self.footfalls[:count])

    def squares_held(self, scene: Scene) -> set[Square]:
        """At its end, with those of anybody that it drags."""
        held = set(self.end.squares)
        if self.marcher.bond is Bond.DRAG and (dragged := partner_of(scene, self.marcher)):
            held.update(self.poses[-2].squares if self.footfalls else pose_of(scene.grid, dragged).squares)
        return held

    def can_end(self, scene: Scene) -> bool:
        """It is on the floor, on no bystander, and not halfway into a squeeze. The scene has its doors open."""
        if not self.footfalls:
            return True
        step, grid, span = self.footfalls[-1].step, grid_for(scene.grid, self.marcher), span_of(self.marcher)
        if step.after.placement.height_inches or not step.can_end:
            return False
        named, squares = find_pose(grid, span, step.pose.at), step.pose.squares
        is_settled = any(pose.squares == squares for pose in poses_over(grid, span, squares[0]))
        return is_settled and named is not None and named.squares == squares
