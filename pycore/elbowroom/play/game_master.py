"""What the game master does to a creature, outside the rules of movement. Nothing bars these but the map itself."""

from dataclasses import replace

from elbowroom.geometry.poses import pose_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action
from elbowroom.play.placing import placed
from elbowroom.play.travel import felled
from elbowroom.rules.action_table import ACTIONS
from elbowroom.rules.body import span_of
from elbowroom.rules.budget import with_turn_spent


def place(scene: Scene, creature: Creature, square: Square) -> Scene:
    """Put it anywhere, at no cost to its turn."""
    moved = placed(scene, creature, square)
    return scene.replacing(creature, moved).logging(f"The game master places {creature.name} at {moved.at}.")


def move_anyway(scene: Scene, creature: Creature, square: Square, action: Action) -> Scene:
    """Overrule a refusal. It counts as the action, and takes the rest of the turn unless it is a 5-foot step."""
    moved = placed(scene, creature, square).with_turn(action=action)
    if not ACTIONS[action].is_free:
        moved = with_turn_spent(moved)
    sentence = f"{creature.name} moves anyway from {creature.at} to {moved.at}, by the game master's ruling."
    return scene.replacing(creature, moved).logging(sentence)


def change_creature(scene: Scene, old: Creature, new: Creature) -> Scene:
    """Swap one for the other. A creature that has grown or shrunk is put down again where it was."""
    if old.at is not None and (span_of(new) != span_of(old) or new.sheet.burrows_rock != old.sheet.burrows_rock):
        corner = pose_of(scene.grid, old).squares[0]
        new = new.with_placement(at=placed(scene, replace(new, id=old.id), corner).at)
    return scene.replacing(old, new)


def set_hidden(scene: Scene, creature: Creature, hidden: bool) -> Scene:
    """Hidden from the players. It still blocks and threatens."""
    sentence = f"{creature.name} is {'hidden' if hidden else 'revealed'}."
    return scene.replacing(creature, creature.with_placement(hidden=hidden)).logging(sentence)


def set_down(scene: Scene, creature: Creature, down: bool) -> Scene:
    """Mark it helpless, which also fells it, or able again."""
    told = [f"{creature.name} is {'down' if down else 'no longer helpless'}."]
    changed = felled(scene, creature, told) if down else creature.with_condition(Condition.HELPLESS, False)
    return scene.replacing(creature, changed).logging(*told)
