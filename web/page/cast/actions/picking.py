"""Picking a creature."""

from elbowroom.formats.creatures.kinds import PLAYER_RACES
from elbowroom.formats.creatures.tables import creature_rows, find_creature
from elbowroom.model.creature import Creature, plain_creature
from elbowroom.model.lengths import Feet
from elbowroom.model.scene import check_cast_size
from elbowroom.model.sizes import Size
from page.cast.state import Picker, count_and_name
from page.map.state import MapState
from page.ruling.state import Held, RulingState
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.routing import Dialog

RACES = PLAYER_RACES


@action("cast.pick_for_card")
def pick_for_card(page: Page, card: int) -> None:
    _open_picker(page, card)


@action("cast.pick_for_map")
def pick_for_map(page: Page) -> None:
    _open_picker(page, None)


def _open_picker(page: Page, card: int | None) -> None:
    picker = Picker.of(page)
    picker.card, picker.search, picker.how_many = card, "", 1
    page.dialog = Dialog.PICKER


@action("cast.type_search")
def type_search(page: Page, text: str) -> None:
    picker = Picker.of(page)
    picker.search, picker.how_many = text, count_and_name(text)[0] or picker.how_many


@action("cast.choose_how_many")
def choose_how_many(page: Page, count: int) -> None:
    picker = Picker.of(page)
    picker.search, picker.how_many = picker.wanted, count


@action("cast.pick_first")
def pick_first(page: Page) -> None:
    if (name := Picker.of(page).wanted) and (found := creature_rows().search(name)):
        pick_listed(page, found[0])


@action("cast.pick_listed")
def pick_listed(page: Page, name: str) -> None:
    creature = find_creature(name)
    if name in RACES:
        _picked(page, creature.with_sheet(side="party"), race_height=creature.sheet.height)
    else:
        _picked(page, creature.with_sheet(side="foes"))


@action("cast.pick_blank")
def pick_blank(page: Page) -> None:
    _picked(page, plain_creature(Size.MEDIUM))


@action("cast.pick_from_card")
def pick_from_card(page: Page, card: int) -> None:
    if creature := RulingState.of(page).creature(card, page.scene):
        _picked(page, creature)


@action("cast.pick_from_scene")
def pick_from_scene(page: Page, creature_id: int) -> None:
    if (card := Picker.of(page).card) is not None:
        _give_card(page, card, creature_id)


def _picked(page: Page, creature: Creature, race_height: Feet | None = None) -> None:
    picker = Picker.of(page)
    if picker.card is not None:
        _give_card(page, picker.card, creature)
        return
    check_cast_size(len(page.scene.creatures) + picker.how_many)
    MapState.of(page).bring_in(page, [creature] * picker.how_many, race_height)


def _give_card(page: Page, card: int, held: Held) -> None:
    RulingState.of(page).cards[card] = held
    page.dialog = None
    page.forget_drafts(str(card))
