"""What taps on the map and its panel do."""

from dataclasses import replace
from math import floor

from elbowroom.edit import cast
from elbowroom.explain.squares import square_words
from elbowroom.explain.verdict import counted
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal
from elbowroom.play import game_master, rounds
from elbowroom.play.commands.doors import toggle_door as toggled
from elbowroom.play.placing import occupants
from elbowroom.rules.steps import STEP_INCHES
from elbowroom.rules.threats import tumbling_barred
from page import edit_actions, import_actions
from page.actions import action
from page.rolling import MOVE, attempt
from page.state import SELECTED, Notice, State


@action
def tap(state: State, square: str, side: str) -> None:
    """`side` is the edge of the square nearest the finger."""
    x, y = map(float, square.split())
    at = Square(floor(x), floor(y))
    if state.screen == "plan":
        state.planner.target = at if state.scene.grid.terrain(at) else None
    elif state.arrival:
        import_actions.tap(state, x, y)
    elif state.placing:
        _put_down(state, at)
    elif state.building:
        edit_actions.tap(state, at, side)
    else:
        _play(state, at)


@action
def point(state: State, square: str, _: str) -> None:
    """The keyboard's cursor has come to a square."""
    at, intent = Square(*map(int, square.split())), state.intent if state.screen == "map" else None
    sheet = state.planner.sheet if state.screen == "plan" else None
    shade = sheet.shade_at(at) if sheet and sheet.shade_at else ""
    labels = (label.text for label in state.scene.grid.labels if label.at == at)
    within = intent.within.areas.get(at) if intent and not state.placing else None
    threatened = bool(intent and within and at in intent.within.threatened)
    reach = within and f"In {counted(within[0], 'move')}, {within[1].name.lower()}{', threatened' * threatened}."
    state.spoken = " ".join(filter(None, [square_words(state.shown, at), *labels, reach, shade]))


def _play(state: State, at: Square) -> None:
    intent, preview, there = state.intent, state.preview, occupants(state.scene, at)
    if not state.scene.grid.holds(at):
        state.select(None)
    elif preview and preview.route and at == preview.goal.square:
        attempt(state, MOVE)
    elif intent and at in intent.course.standing.pose.squares:
        # A second tap on a shared square goes on to the next creature in it.
        names = [creature.name for creature in there]
        state.select(state.selected if state.target else names[names.index(intent.mover.name) - 1])
    elif there and not (intent and _could_mean_a_move(state, at, there[-1])):
        state.select(there[-1].name)
    else:
        state.target, state.editing, state.asking = Goal(at), False, ""


def _could_mean_a_move(state: State, at: Square, other: Creature) -> bool:
    intent = state.intent
    charging = intent is not None and intent.manner.action is Action.CHARGE and other.side != intent.mover.side
    return charging or (intent is not None and at in intent.within.areas)


@action
def select(state: State, name: str, _: str) -> None:
    state.select(name or None)


@action
def cancel(state: State, _: str, __: str) -> None:
    if state.screen == "plan":
        state.planner.target = None
    elif state.arrival:
        state.drop_arrival()
    elif state.editor.anchor or state.editor.selection:
        state.editor.let_go()
    elif state.target or state.asking:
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
    if key == "tumbling" and state.intent and not manner.tumbling and (barred := tumbling_barred(state.intent.mover)):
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
    if intent := state.intent:
        route = state.preview.route if state.preview else None
        goal = state.target or Goal(intent.course.standing.pose.squares[0])
        lift = (
            goal.lift if goal.lift is not None else (route.arrived if route else intent.mover).placement.height_inches
        )
        state.target = Goal(goal.square, lift + int(steps) * STEP_INCHES)


@action
def aim(state: State, goal: str, _: str) -> None:
    column, row, lift = map(int, goal.split())
    state.target = Goal(Square(column, row), lift)


@action
def go_via(state: State, _: str, __: str) -> None:
    if state.intent and state.preview and (route := state.preview.route):
        state.intent.go_via(route)
        state.target = None


@action
def move(state: State, dropped_at: str, _: str) -> None:
    if preview := state.preview:
        preview.dropped_at = int(dropped_at) if dropped_at else None
        attempt(state, MOVE)


@action
def move_anyway(state: State, _: str, __: str) -> None:
    if (intent := state.intent) and state.preview and (square := state.preview.overruled_to):
        state.act(game_master.move_anyway(state.scene, intent.mover, square, intent.manner.action))


@action
def do(state: State, key: str, _: str) -> None:
    """Carry out one of the selected creature's commands, or ask for the roll that it needs."""
    state.asking, state.target = key, None
    attempt(state, key)


@action
def toggle_door(state: State, index: str, _: str) -> None:
    state.change(toggled(state.scene, state.scene.grid.doors[int(index)]))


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
        state.change(game_master.set_down(state.scene, creature, not creature.has(Condition.HELPLESS)))


@action
def toggle_hidden(state: State, _: str, __: str) -> None:
    if creature := state.creature(SELECTED):
        state.change(game_master.set_hidden(state.scene, creature, not creature.placement.hidden))


@action
def toggle_editing(state: State, _: str, __: str) -> None:
    state.editing, state.target = not state.editing, None


@action
def pick_up(state: State, _: str, __: str) -> None:
    if creature := state.creature(SELECTED):
        state.placing, state.target, state.editing = (creature,), None, False


@action
def choose_side(state: State, side: str, _: str) -> None:
    if state.placing:
        state.placing = tuple(one.with_sheet(side=side) for one in state.placing)
    elif creature := state.creature(SELECTED):
        state.change(state.scene.replacing(creature, creature.with_sheet(side=side)), f"Change {creature.name}.")


@action
def remove(state: State, _: str, __: str) -> None:
    if creature := state.creature(SELECTED):
        state.change(cast.remove_creature(state.scene, creature))
        state.select(None)
        state.notice = Notice(f"Removed {creature.name}. Undo brings it back.")


@action
def duplicate(state: State, _: str, __: str) -> None:
    if creature := state.creature(SELECTED):
        state.pick_up(cast.fresh(creature))


def _put_down(state: State, at: Square) -> None:
    first = state.placing[0]
    if state.creature(SELECTED):
        state.change(game_master.place(state.scene, first, at))
        state.select(first.name)
        return
    count = len(state.placing)
    state.change(cast.add_creatures(state.scene, state.placing, at))
    name = state.scene.creatures[-count].name
    state.cards |= {owner: name for owner, held in state.cards.items() if held is first}
    state.spoken = state.scene.log[-1]
    state.select(name if count == 1 and not state.building else None)
