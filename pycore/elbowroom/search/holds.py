"""What keeps a climber up where it is."""

from dataclasses import replace

from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Action, Manner
from elbowroom.rules.body import body_of
from elbowroom.rules.climbing import CEILING_DC, is_at_the_ceiling
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.search.course import Course


class Holds:
    """The faces and the ceiling of the place where a creature is. Heights are in inches above its floor."""

    def __init__(self, scene: Scene, creature: Creature) -> None:
        course = Course(replace(scene, creatures=(creature,)), creature, Manner(Action.STEP), judging=True)
        self._spot, self._strides = course.spots.at(course.start.place.node), course.strides
        self._creature = creature

    def dc_at(self, height: int) -> int | None:
        """Of its easiest hold. None if it has none there."""
        site = self._spot.site
        dcs = [face.dc for face in self._spot.faces_at(site.level + height)]
        if is_at_the_ceiling(body_of(self._creature), height, site.headroom):
            dcs.append(CEILING_DC)
        return min(dcs, default=None)

    def highest_up_to(self, height: int) -> int:
        """Where it can stay, flying or holding on."""
        site = self._spot.site
        tops = [int(face.top) - site.level for face in self._spot.faces]
        for each in sorted({height, *range(0, height, STEP_INCHES), *tops}, reverse=True):
            is_held = self._creature.flying or self.dc_at(each) is not None
            if each <= height and is_held and self._strides.has_room(site, each):
                return each
        return 0
