"""What a scene keeps of how it was before play began."""

from dataclasses import dataclass

from elbowroom.model.areas import LastingArea
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door
from elbowroom.model.square_sets import NO_SQUARES, SquareSet


@dataclass(frozen=True, slots=True)
class SetUp:
    """All that play can change. The map itself is not here, so that what is dug later outlasts a reset."""

    creatures: tuple[Creature, ...] = ()
    doors: tuple[Door, ...] = ()
    areas: tuple[LastingArea, ...] = ()
    remembered: SquareSet = NO_SQUARES
