"""What taps on the map and its panel do."""

from collections.abc import Callable
from dataclasses import replace
from random import randint

from elbowroom.model.creature import Condition, Creature
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action
from elbowroom.play import edits, moves, rounds
from elbowroom.rules.occupancy import lift_of
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.threats import tumbling_barred
from elbowroom.search.wayfinding import Goal
from page.actions import action
from page.rolling import MOVE, attempt
from page.state import SELECTED, Notice, State

_DEEDS: dict[str, Callable[[Scene, Creature], Scene]] = {
    "drop prone": moves.drop_prone,
    "stand up": moves.stand_up,
    "take off": moves.take_off,
    "land": moves.land,
    "burrow": lambda scene, creature: moves.set_burrowing(scene, creature, True),
    "stop burrowing": lambda scene, creature: moves.set_burrowing(scene, creature, False),
    "shed": lambda scene, creature: moves.start_shedding(scene, creature, randint(1, 4)),
    "finish": moves.finish_now,
}


@action
def tap(state: State, square: str, _: str) -> None:
    at, plan, preview = Square(*map(int, square.split())), state.plan, state.preview
    there = edits.occupants(state.scene, at)
    if state.placing:
        _put_down(state, state.placing, at)
    elif not state.scene.grid.holds(at):
        state.select(None)
    elif preview and preview.route and at == preview.goal.square:
        attempt(state, MOVE)
    elif plan and at in plan.course.standing.pose.squares:
        # A second tap on a shared square goes on to the next creature in it.
        names = [creature.name for creature in there]
        state.select(state.selected if state.target else names[names.index(plan.mover.name) - 1])
    elif there and not (plan and _could_mean_a_move(state, at, there[-1])):
        state.select(there[-1].name)
    else:
        state.target, state.editing, state.asking = Goal(at), False, ""


def _could_mean_a_move(state: State, at: Square, other: Creature) -> bool:
    plan = state.plan
    charging = plan is not None and plan.manner.action is Action.CHARGE and other.side != plan.mover.side
    return charging or (plan is not None and at in plan.within.areas)


@action
def select(state: State, name: str, _: str) -> None:
    state.select(name or None)


@action
def cancel(state: State, _: str, __: str) -> None:
    if state.target or state.asking:
        state.target, state.asking = None, ""
        state.forget_rolls()
    else:
        state.select(state.selected if state.placing or state.editing else None)


@action
def choose_action(state: State, name: str, _: str) -> None:
    state.set_manner(replace(state.manner, action=Action(name)))


@action
def toggle_manner(state: State, key: str, _: str) -> None:
    manner, target = state.manner, state.target
    if key == "tumbling" and state.plan and not manner.tumbling and (barred := tumbling_barred(state.plan.mover)):
        raise InputError(barred.text)
    tumbling, hurried = manner.tumbling ^ (key == "tumbling"), manner.hurried ^ (key == "hurried")
    state.set_manner(replace(manner, tumbling=tumbling, hurried=hurried))
    state.target = target


@action
def choose_route(state: State, index: str, _: str) -> None:
    if preview := state.preview:
        preview.choice, preview.rolls, preview.dropped_at = int(index), [], None


@action
def change_height(state: State, steps: str, _: str) -> None:
    """Aim one step higher or lower, at the square tapped or else where it is."""
    if plan := state.plan:
        route = state.preview.route if state.preview else None
        goal = state.target or Goal(plan.course.standing.pose.squares[0])
        lift = goal.lift if goal.lift is not None else lift_of(route.arrived if route else plan.mover)
        state.target = Goal(goal.square, lift + int(steps) * STEP_INCHES)


@action
def aim(state: State, goal: str, _: str) -> None:
    column, row, lift = map(int, goal.split())
    state.target = Goal(Square(column, row), lift)


@action
def go_via(state: State, _: str, __: str) -> None:
    if state.plan and state.preview and (route := state.preview.route):
        state.plan.go_via(route)
        state.target = None


@action
def move(state: State, dropped_at: str, _: str) -> None:
    if preview := state.preview:
        preview.dropped_at = int(dropped_at) if dropped_at else None
        attempt(state, MOVE)


@action
def move_anyway(state: State, _: str, __: str) -> None:
    if (plan := state.plan) and state.preview and (square := state.preview.overruled_to):
        state.act(edits.move_anyway(state.scene, plan.mover, square, plan.manner.action))


@action
def do(state: State, deed: str, _: str) -> None:
    if creature := state.creature(SELECTED):
        state.act(_DEEDS[deed](state.scene, creature))


@action
def ask_for_roll(state: State, purpose: str, _: str) -> None:
    state.asking, state.target = purpose, None


@action
def use_door(state: State, index: str, _: str) -> None:
    if creature := state.creature(SELECTED):
        state.act(moves.use_door(state.scene, creature, state.scene.grid.doors[int(index)]))


@action
def toggle_door(state: State, index: str, _: str) -> None:
    state.change(edits.toggle_door(state.scene, state.scene.grid.doors[int(index)]))


@action
def go_on(state: State, _: str, __: str) -> None:
    state.acting = state.selected


@action
def next_round(state: State, _: str, __: str) -> None:
    before = state.scene
    state.act(rounds.next_round(before))
    state.notice = Notice(" ".join(state.scene.logged_since(before)))


@action
def toggle_down(state: State, _: str, __: str) -> None:
    if creature := state.creature(SELECTED):
        state.change(moves.set_down(state.scene, creature, Condition.HELPLESS not in creature.conditions))


@action
def toggle_hidden(state: State, _: str, __: str) -> None:
    if creature := state.creature(SELECTED):
        state.change(edits.set_hidden(state.scene, creature, not creature.hidden))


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
        state.change(state.scene.replacing(creature, replace(creature, side=side)), f"Change {creature.name}.")


@action
def remove(state: State, _: str, __: str) -> None:
    if creature := state.creature(SELECTED):
        state.change(edits.remove_creature(state.scene, creature))
        state.select(None)
        state.notice = Notice(f"Removed {creature.name}. Undo brings it back.")


def _put_down(state: State, creature: Creature, at: Square) -> None:
    editing = state.editing
    if state.creature(SELECTED):
        state.change(edits.place(state.scene, creature, at))
    else:
        cards = [owner for owner, held in state.cards.items() if held is creature]
        state.change(edits.add_creature(state.scene, creature, at))
        creature = state.scene.creatures[-1]
        state.cards |= dict.fromkeys(cards, creature.name)
    state.select(creature.name)
    state.editing = editing
