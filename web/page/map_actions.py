"""What taps on the map and its panel do."""

from dataclasses import replace

from elbowroom.model.creature import Creature
from elbowroom.model.squares import Square
from elbowroom.play import edits, moves
from page.actions import action
from page.state import SELECTED, Notice, State


@action
def tap(state: State, square: str, _: str) -> None:
    at, reach = Square(*map(int, square.split())), state.reach
    if state.placing:
        _put_down(state, state.placing, at)
    elif not state.scene.grid.holds(at):
        state.select(None)
    elif reach and at == state.target and reach.route_over(at):
        move(state, "", "")
    elif reach and at in reach.ground.origin.squares:
        # A second tap on a shared square goes on to the next creature in it.
        names = [creature.name for creature in edits.occupants(state.scene, at)]
        state.select(state.selected if state.target else names[names.index(reach.mover.name) - 1])
    elif (there := edits.occupants(state.scene, at)) and not (reach and reach.route_over(at)):
        state.select(there[-1].name)
    else:
        state.target, state.editing = at, False


@action
def select(state: State, name: str, _: str) -> None:
    state.select(name or None)


@action
def cancel(state: State, _: str, __: str) -> None:
    state.select(state.selected if state.target or state.placing or state.editing else None)


@action
def move(state: State, _: str, __: str) -> None:
    if (reach := state.reach) and state.target and (route := reach.route_over(state.target)):
        state.change(moves.move(state.scene, reach.mover, route), f"move {reach.mover.name} to {route.end.at}")
        state.target = None


@action
def set_posture(state: State, posture: str, _: str) -> None:
    if creature := state.creature(SELECTED):
        state.change(moves.set_prone(state.scene, creature, posture == "prone"), f"{creature.name} {posture}")


@action
def toggle_door(state: State, index: str, _: str) -> None:
    door = state.scene.grid.doors[int(index)]
    state.change(moves.toggle_door(state.scene, door), f"{'close' if door.open else 'open'} the {door.kind}")


@action
def toggle_editing(state: State, _: str, __: str) -> None:
    state.editing, state.target = not state.editing, None


@action
def pick_up(state: State, _: str, __: str) -> None:
    state.placing, state.target, state.editing = state.creature(SELECTED), None, False


@action
def choose_side(state: State, side: str, _: str) -> None:
    if state.placing:
        state.placing = replace(state.placing, side=side)
    elif creature := state.creature(SELECTED):
        state.change(state.scene.replacing(creature, replace(creature, side=side)), f"change {creature.name}")


@action
def remove(state: State, _: str, __: str) -> None:
    if creature := state.creature(SELECTED):
        state.change(edits.remove_creature(state.scene, creature), f"remove {creature.name}")
        state.select(None)
        state.notice = Notice(f"Removed {creature.name}. Undo brings it back.")


def _put_down(state: State, creature: Creature, at: Square) -> None:
    editing = state.editing
    if lifted := state.creature(SELECTED):
        creature = edits.placed(state.scene, creature, at)
        state.change(state.scene.replacing(lifted, creature), f"place {creature.name} at {creature.at}")
    else:
        cards = [owner for owner, held in state.cards.items() if held is creature]
        state.change(edits.add_creature(state.scene, creature, at), f"add {creature.name}")
        creature = state.scene.creatures[-1]
        state.cards |= dict.fromkeys(cards, creature.name)
    state.select(creature.name)
    state.editing = editing
