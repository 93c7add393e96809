"""What the game master does to creatures, outside the rules."""

from elbowroom.edit.cast import add_creatures, add_one_of, fresh, remove_creature
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Square
from elbowroom.play import game_master
from page.map.state import MapForm, MapState, mode_of, selected_creature
from page.map.state.modes import Placing, Playing
from page.ruling.state import RulingState
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.update import Notice


@action("map.toggle_down")
def toggle_down(page: Page) -> None:
    creature = selected_creature(page)
    before = page.scene
    page.change(game_master.set_down(before, creature, not creature.has(Condition.HELPLESS)))
    if len(told := page.scene.logged_since(before)) > 1:
        page.notice = Notice(" ".join(told), lingers=True)


@action("map.toggle_hidden")
def toggle_hidden(page: Page) -> None:
    creature = selected_creature(page)
    page.change(game_master.set_hidden(page.scene, creature, not creature.placement.hidden))


@action("map.toggle_editing")
def toggle_editing(page: Page) -> None:
    playing = mode_of(page, Playing)
    playing.editing, playing.target = not playing.editing, None


@action("map.choose_side")
def choose_side(page: Page, side: str) -> None:
    if isinstance(placing := MapState.of(page).mode, Placing):
        placing.creatures = tuple(one.with_sheet(side=side) for one in placing.creatures)
    else:
        page.change(game_master.set_side(page.scene, selected_creature(page), side))


@action("map.hide_newcomers")
def hide_newcomers(page: Page, hidden: bool) -> None:
    placing = mode_of(page, Placing)
    placing.creatures = tuple(one.with_placement(hidden=hidden) for one in placing.creatures)


@action("map.choose_posting")
def choose_posting(page: Page, one_each: bool) -> None:
    mode_of(page, Placing).one_each = one_each


@action("map.remove")
def remove(page: Page) -> None:
    creature, before = selected_creature(page), page.scene
    page.change(remove_creature(before, creature))
    MapState.of(page).select(page, None)
    _, *to_its_partner = page.scene.logged_since(before)
    words = " ".join([f"Removed {creature.name}. Undo brings it back.", *to_its_partner])
    page.notice = Notice(words, lingers=bool(to_its_partner))


@action("map.duplicate")
def duplicate(page: Page) -> None:
    MapState.of(page).bring_in(page, [fresh(selected_creature(page))])


@action("map.pick_up")
def pick_up(page: Page) -> None:
    state = MapState.of(page)
    state.mode = Placing(state.lasting_mode, (selected_creature(page),))


@action("map.place")
def place(page: Page, at: Square, falls: bool) -> None:
    before, moved = page.scene, selected_creature(page)
    page.change(game_master.place(before, moved, at, falls))
    MapState.of(page).select(page, moved.id)
    if falls:
        page.notice = Notice(" ".join(page.scene.logged_since(before)), lingers=True)


def put_down(page: Page, at: Square) -> None:
    state, placing = MapState.of(page), mode_of(page, Placing)
    if moved := page.scene.by_id(state.selected):
        if isinstance(placing.interrupts, Playing) and game_master.hanging_over(page.scene, moved, at):
            placing.over = at
        else:
            place(page, at, False)
        return
    page.check_fields(MapForm.PLACING)
    in_all = len(placing.posted) + len(placing.creatures)
    if placing.one_each or len(placing.creatures) == 1:
        names = [one.name for one in (*(one for _, one in placing.posted), *placing.creatures)]
        page.change(add_one_of(page.scene, placing.creatures[0], at, names.count(placing.creatures[0].name)))
        first, waiting = page.scene.creatures[-1], placing.creatures[1:]
    else:
        page.change(add_creatures(page.scene, placing.creatures, at))
        first, waiting = page.scene.creatures[-len(placing.creatures)], ()
    # A card that the creature came from follows it from now on.
    ruling = RulingState.of(page)
    ruling.cards |= {card: first.id for card, held in ruling.cards.items() if held is placing.creatures[0]}
    page.spoken = page.scene.log[-1]
    if waiting:
        placing.creatures, placing.posted = waiting, (*placing.posted, (first.id, placing.creatures[0]))
    else:
        state.select(page, first.id if isinstance(placing.interrupts, Playing) and in_all == 1 else None)
