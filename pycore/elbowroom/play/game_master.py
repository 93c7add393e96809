"""What the game master does to a creature, outside the rules of movement. Nothing bars these but the map itself."""

from elbowroom.geometry.occupants import in_the_way
from elbowroom.geometry.poses import pose_of, square_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, quoted
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.squares import Box, Square
from elbowroom.model.turn import Action
from elbowroom.play.falls import fall, felled
from elbowroom.play.pairs import brought_along, mended, parted
from elbowroom.play.placing import placed, resized
from elbowroom.play.traps import traps_sprung
from elbowroom.rules.action_table import ACTIONS
from elbowroom.rules.budget import with_turn_spent
from elbowroom.rules.pairs import doing_words
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.search.holds import Holds


def place(scene: Scene, creature: Creature, square: Square, falls: bool = False) -> Scene:
    """Put it anywhere, at no cost to its turn. If it `falls`, that is from `hanging_over` the square."""
    scene, creature = _freed(scene, creature)
    moved = placed(scene, creature, square, may_share=True)
    if creature.at and creature.flying:
        moved = at_its_altitude(scene, creature, moved)
    told = [f"The game master places {creature.name} at {square_of(scene.grid, moved)}{_company(moved)}."]
    if falls and (hanging := hanging_over(scene, creature, square)):
        moved = fall(scene, hanging, told)
    return mended(brought_along(scene.replacing(creature, moved), moved).logging(*told))


def _freed(scene: Scene, creature: Creature) -> tuple[Scene, Creature]:
    """One that rides, or is carried or dragged, leaves its pair when it is moved by itself."""
    if not (creature.pairing and creature.is_led):
        return scene, creature
    scene = parted(scene, creature, [], steps_aside=False)
    scene = scene.logging(f"{creature.name} is no longer {doing_words(creature.pairing)}.")
    return scene, scene.by_id(creature.id) or creature


def _company(creature: Creature) -> str:
    return f", with {creature.pairing.partner_name}" if creature.pairing else ""


def at_its_altitude(scene: Scene, flier: Creature, moved: Creature) -> Creature:
    """As nearly as the floor and the ceiling there allow."""
    height = max(0, standing_of(scene, flier).altitude - standing_of(scene, moved).altitude)
    aloft = moved.with_placement(height_inches=Holds(scene, moved).highest_up_to(height))
    return moved if in_the_way(scene, aloft, pose_of(scene.grid, aloft)) else aloft


def hanging_over(scene: Scene, creature: Creature, square: Square) -> Creature | None:
    """The creature in the air there, if placing it could mean a fall: off a brink beside it, or into a pit."""
    if creature.at is None or creature.flying:
        return None
    here, there = standing_of(scene, creature), standing_of(scene, placed(scene, creature, square, may_share=True))
    is_beside = Box.around(here.pose.squares).widened(1).holds(square)
    drop = (here.altitude if is_beside else min(here.altitude, 0)) - there.altitude
    return there.creature.with_placement(height_inches=drop) if drop > STEP_INCHES else None


def move_anyway(scene: Scene, creature: Creature, square: Square, action: Action) -> Scene:
    """Overrule a refusal. It counts as the action, and takes the rest of the turn unless it is a 5-foot step."""
    scene, creature = _freed(scene, creature)
    moved = placed(scene, creature, square).with_turn(action=action)
    if not ACTIONS[action].is_free:
        moved = with_turn_spent(moved)
    sentence = (
        f"{creature.name} moves anyway from {square_of(scene.grid, creature)} to {square_of(scene.grid, moved)}"
        f"{_company(moved)}, by the game master's ruling."
    )
    return mended(traps_sprung(scene, brought_along(scene.replacing(creature, moved), moved).logging(sentence)))


def change_creature(scene: Scene, old: Creature, new: Creature) -> Scene:
    """Swap one for the other. A new name must be nobody else's, in any letter case."""
    if new.name != old.name:
        for other in scene.creatures:
            if other.id != old.id and other.name.casefold() == new.name.casefold():
                raise InputError(f"two creatures are named {quoted(other.name)}")
    return mended(scene.replacing(old, resized(scene, old, new)))


def set_side(scene: Scene, creature: Creature, side: str) -> Scene:
    if creature.side == side:
        return scene
    return scene.replacing(creature, creature.with_sheet(side=side)).logging(f"{creature.name} joins the {side}.")


def set_hidden(scene: Scene, creature: Creature, hidden: bool) -> Scene:
    """Hidden from the players. It still blocks and threatens."""
    sentence = f"{creature.name} is {'hidden' if hidden else 'revealed'}."
    return scene.replacing(creature, creature.with_placement(hidden=hidden)).logging(sentence)


def set_down(scene: Scene, creature: Creature, down: bool) -> Scene:
    """Mark it helpless, which also fells it, or able again."""
    told = [f"{creature.name} is {'down' if down else 'no longer helpless'}."]
    changed = felled(scene, creature, told) if down else creature.with_condition(Condition.HELPLESS, False)
    if creature.at and standing_of(scene, changed).situation.mode is Mode.SWIM:
        changed = changed.with_condition(Condition.PRONE, False)
    return mended(traps_sprung(scene, scene.replacing(creature, changed).logging(*told)))
