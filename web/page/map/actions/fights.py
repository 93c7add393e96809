"""Starting a fight, changing its order, ending it, and resetting the encounter."""

from elbowroom.edit import set_up
from elbowroom.formats.scenes.order import read_initiative
from elbowroom.play import fights
from elbowroom.play.dice import random_rolls
from page.map.state import MapState
from page.map.state.fight import FORM, Fight, count_field
from page.map.state.modes import Playing
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page
from page.shell.routing import Dialog
from page.shell.update import Notice


@action("map.open_fight")
def open_fight(page: Page) -> None:
    page.dialog = Dialog.TURN_ORDER if page.scene.in_a_fight else Dialog.START_FIGHT


@action("map.tick_grouped")
def tick_grouped(page: Page, is_on: bool) -> None:
    Fight.of(page).grouped = is_on


@action("map.tick_entrant")
def tick_entrant(page: Page, entrant_id: int, is_in: bool) -> None:
    fight = Fight.of(page)
    fight.left_out = fight.left_out - {entrant_id} if is_in else fight.left_out | {entrant_id}


@action("map.check_initiative")
def check_initiative(page: Page, text: str) -> None:
    if text.strip():
        read_initiative(text)


@action("map.join_fight")
def join_fight(page: Page) -> None:
    """Those who are ticked start a fight, or join the one in hand. Whoever has no count typed rolls."""
    fight, before = Fight.of(page), page.scene
    joining = [entrant for entrant in fight.entrants(page) if entrant.id not in fight.left_out]
    page.check_fields(FORM)
    texts = {entrant.id: page.typed(count_field(entrant)).strip() for entrant in joining}
    typed = {entrant_id: read_initiative(text) for entrant_id, text in texts.items() if text}
    page.play(
        fights.join(before, joining, typed, random_rolls()), "Join the fight." if before.order else "Start a fight."
    )
    page.forget_drafts(FORM)
    page.dialog, fight.left_out = None, set()
    if before.order:
        page.notice = Notice(" ".join(page.scene.logged_since(before)), lingers=True)
    else:
        MapState.of(page).start(page, Playing())


@action("map.reorder")
def reorder(page: Page, creature_id: int, places: int) -> None:
    """Move its slot that many places later."""
    order = page.scene.order
    if not order or (index := order.index_of(creature_id)) is None:
        raise OutOfDateError
    if 0 <= index + places < len(order.slots):
        page.play(fights.reorder(page.scene, index, index + places))
        page.spoken = page.scene.log[-1]


@action("map.leave_fight")
def leave_fight(page: Page, ids: list[int]) -> None:
    page.play(fights.leave(page.scene, ids))
    if not page.scene.in_a_fight:
        _start_afresh(page, page.scene.log[-1])


@action("map.end_fight")
def end_fight(page: Page) -> None:
    page.play(fights.end_fight(page.scene))
    _start_afresh(page, page.scene.log[-1])


@action("map.reset_encounter")
def reset_encounter(page: Page) -> None:
    if not page.scene.set_up:
        raise OutOfDateError
    page.change(set_up.reset(page.scene))
    _start_afresh(page, "The scene is as it was set up. Undo takes that back.")


@action("map.keep_as_set_up")
def keep_as_set_up(page: Page) -> None:
    page.change(set_up.set_up_as_it_stands(page.scene))
    _start_afresh(page, "From now on, Reset encounter comes back to this.")


def _start_afresh(page: Page, words: str) -> None:
    state = MapState.of(page)
    state.select(page, None)
    state.start(page, Playing())
    page.dialog, page.notice = None, Notice(words)
