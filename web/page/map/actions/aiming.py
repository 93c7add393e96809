"""Sizing up a foe, and attacking it."""

from elbowroom.play import game_master
from elbowroom.play.commands import Attack
from page.map.actions.rolling import carry_out
from page.map.state.aiming import Aiming, refresh_aim
from page.map.state.intent import refresh_intent
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page
from page.shell.update import Notice


@action("map.choose_weapon")
def choose_weapon(page: Page, name: str) -> None:
    Aiming.of(page).weapon = name


@action("map.attack")
def attack(page: Page, full: bool) -> None:
    if not (refresh_intent(page) and (aim := refresh_aim(page))):
        raise OutOfDateError
    before = page.scene
    carry_out(page, Attack(aim.intent.mover, aim.foe, aim.weapon, full), [])
    page.notice = Notice(" ".join(page.scene.logged_since(before)), lingers=True)


@action("map.fell_the_foe")
def fell_the_foe(page: Page) -> None:
    if not (refresh_intent(page) and (aim := refresh_aim(page))):
        raise OutOfDateError
    before = page.scene
    page.change(game_master.set_down(before, aim.foe, True))
    Aiming.of(page).foe = None
    page.notice = Notice(" ".join(page.scene.logged_since(before)), lingers=True)


@action("map.go_on_marking", quiet=True)
def go_on_marking(page: Page) -> None:
    """Preparing the screen does the next slice."""
