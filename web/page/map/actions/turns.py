"""Ending a turn of a fight, putting one off, and following the turn with the selection."""

from functools import partial

from elbowroom.model.errors import InputError
from elbowroom.model.order import Postponement
from elbowroom.model.scene import Scene
from elbowroom.plan.players.deeds import Changed, Commanded, RoundEnded, turn_ended
from elbowroom.play import turns
from elbowroom.play.commands import Move
from elbowroom.play.dice import Dice
from page.map.state import MapState
from page.map.state.fight import Fight, whose_turn
from page.map.state.intent import refresh_intent
from page.map.state.modes import Playing
from page.map.state.rolls import HALF_ROLLED
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page
from page.shell.routing import Screen
from page.shell.update import Notice


@action("map.end_turn", scripted=True)
def end_turn(page: Page) -> None:
    """A key sends it too, whatever is showing."""
    if not (
        page.scene.in_a_fight and page.screen is Screen.MAP and isinstance(MapState.of(page).lasting_mode, Playing)
    ):
        raise OutOfDateError
    _refuse_if_half_rolled(page)
    creature = whose_turn(page)
    if not _asks_first(page, creature.id if creature else None):
        after = turns.end_turn(page.scene, creature.id if creature else None)
        page.deeds.append(turn_ended(creature.id) if creature else RoundEnded())
        _go_on(page, after, f"End the turn of {creature.name}." if creature else "")


@action("map.move_and_end_turn")
def move_and_end_turn(page: Page) -> None:
    """One Undo takes back both. If the move leaves a check to make, the turn waits for it."""
    intent, before = refresh_intent(page), page.scene
    if not (
        intent and intent.preview and intent.preview.option and before.order and intent.mover.id in before.order.up
    ):
        raise OutOfDateError
    dice, mover = Dice(intent.preview.rolls), intent.mover
    move = Move.along(intent.preview.option.route)
    moved = move.apply(before, dice)
    page.deeds.append(Commanded(move, dice, moved))
    if next(turns.checks_due(moved, mover.id), None):
        MapState.of(page).act(page, moved)
        _asks_first(page, mover.id)
    else:
        is_plain = len(dice.told) == 1
        after = turns.end_turn(moved, mover.id)
        page.deeds.append(turn_ended(mover.id))
        _go_on(page, after, told_since=moved if is_plain else before)


@action("map.postpone")
def postpone(page: Page, how: Postponement) -> None:
    if not (creature := whose_turn(page)):
        raise OutOfDateError
    _refuse_if_half_rolled(page)
    if not _asks_first(page, creature.id):
        _go_on(page, turns.postpone(page.scene, creature, how))
        page.deeds.append(Changed(creature.id, partial(turns.postpone, how=how)))


@action("map.act_now")
def act_now(page: Page, creature_id: int) -> None:
    if not (creature := page.scene.by_id(creature_id)):
        raise OutOfDateError
    _refuse_if_half_rolled(page)
    _go_on(page, turns.act_now(page.scene, creature))
    page.deeds.append(Changed(creature.id, turns.act_now))


def follow_the_turn(page: Page) -> None:
    """When it has become another's turn, by whatever means, select that one and ask for what is due."""
    scene, fight, state = page.scene, Fight.of(page), MapState.of(page)
    turn = (scene.round, scene.order.acting) if scene.order else None
    if turn == fight.shown or not isinstance(state.mode, Playing):
        return
    fight.shown = turn
    if not (creature := scene.by_id(turn[1] if turn else None)) or state.mode.asking:
        return
    state.select(page, creature.id)
    page.spoken = f"Round {scene.round}. It is the turn of {creature.name}."
    due = next(turns.checks_due(scene, creature.id), None)
    if due and due.creature.id in turns.with_its_mount_or_rider(scene, creature.id):
        state.select(page, due.creature.id)
        state.mode = Playing(asking=due.key)


def _refuse_if_half_rolled(page: Page) -> None:
    intent = MapState.of(page).intent
    if intent and intent.preview and intent.preview.rolls:
        raise InputError(HALF_ROLLED)


def _asks_first(page: Page, creature_id: int | None) -> bool:
    """Ask for a check that the turn cannot end without, if there is one."""
    if not (due := next(turns.checks_due(page.scene, creature_id), None)):
        return False
    state = MapState.of(page)
    state.select(page, due.creature.id)
    state.mode, page.dialog = Playing(asking=due.key), None
    page.notice = Notice(f"Before the turn ends, {due.creature.name} must {due.label.lower()}.")
    return True


def _go_on(page: Page, scene: Scene, what: str = "", told_since: Scene | None = None) -> None:
    told = scene.logged_since(told_since or page.scene)
    page.play(scene, what)
    page.dialog, Fight.of(page).shown = None, None
    MapState.of(page).select(page, None)
    # The strip says that much.
    if news := [sentence for sentence in told if sentence != f"Round {scene.round}."]:
        page.notice = Notice(" ".join(news), lingers=True)
