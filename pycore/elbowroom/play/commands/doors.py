"""Opening and closing doors."""

from dataclasses import dataclass, replace

from elbowroom.geometry.poses import pose_of
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Door
from elbowroom.model.scene import Scene
from elbowroom.play.commands.command import Command, lacks_a_move_action
from elbowroom.play.dice import Dice
from elbowroom.play.pairs import mended
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import after_a_move_action

_NEVER_OPENS = Reason("An arrow slit does not open.", Rule.ARROW_SLIT)


@dataclass(frozen=True)
class UseDoor(Command):
    """Open or close a door beside it, for a move action."""

    door: Door
    label = "Open or close"

    @property
    def key(self) -> str:
        return f"UseDoor {self.door.edges[0]}"

    def is_offered(self, scene: Scene) -> bool:
        body = pose_of(scene.grid, self.creature).squares
        return any(square in body for edge in self.door.edges for square in edge.between)

    def barred(self, scene: Scene) -> Reason | None:
        door = self.door
        if not self.is_offered(scene):
            return Reason(f"It is not beside that {door.kind}.", Rule.DOORS)
        if not door.opens:
            return _NEVER_OPENS
        if not door.open and (door.locked or door.secret):
            return Reason(f"The {door.kind} is {'still secret' if door.secret else 'locked'}.", Rule.DOORS)
        return lacks_a_move_action(self.creature) or _blocked(scene, door)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        scene = self._becomes(scene, after_a_move_action(self.creature), dice, _deed(self.door))
        return _toggled(scene, self.door)


def doors_beside(scene: Scene, creature: Creature) -> list[UseDoor]:
    body = set(pose_of(scene.grid, creature).squares)
    near = (door for door in scene.grid.doors if any(not body.isdisjoint(edge.between) for edge in door.edges))
    return [UseDoor(creature, door) for door in near if door.opens]


def toggle_door(scene: Scene, door: Door) -> Scene:
    """The game master opens a closed door, unlocking and revealing it, or closes an open one."""
    if reason := _blocked(scene, door) if door.opens else _NEVER_OPENS:
        raise InputError(reason.text)
    return mended(_toggled(scene, door).logging(f"The game master {_deed(door)}."))


def _blocked(scene: Scene, door: Door) -> Reason | None:
    for creature in scene.creatures if door.open else ():
        body = set(pose_of(scene.grid, creature).squares) if creature.at else set()
        if any(body.issuperset(edge.between) for edge in door.edges):
            return Reason(f"{creature.name} is in the doorway.", Rule.DOORS)
    return None


def _toggled(scene: Scene, door: Door) -> Scene:
    changed = replace(door, open=not door.open, locked=False, secret=False)
    doors = tuple(changed if each == door else each for each in scene.grid.doors)
    return replace(scene, grid=replace(scene.grid, doors=doors))


def _deed(door: Door) -> str:
    return f"{'closes' if door.open else 'opens'} the {door.kind} at {door.edges[0].square}"
