"""The actions that belong to no one screen."""

from elbowroom.model.errors import InputError
from elbowroom.model.squares import Square
from page.shell.calls import Awaiting, Call
from page.shell.dispatch import OutOfDateError, action, perform
from page.shell.page import Draft, Page
from page.shell.routing import Dialog, Screen
from page.shell.screens import BoardDefinition, Tap, definition_of


@action("shell.show", scripted=True)
def show(page: Page, screen: Screen) -> None:
    page.choose_screen(screen)


@action("shell.open_dialog")
def open_dialog(page: Page, dialog: Dialog) -> None:
    page.dialog = dialog
    page.forget_drafts("dialog")


@action("shell.close_dialog", scripted=True)
def close_dialog(page: Page) -> None:
    page.dialog = None


@action("shell.type_in")
def type_in(page: Page, key: str, does: Call, text: str) -> None:
    """Give a field's text to its action. Keep the text, and beside it the reason if that refuses it."""
    try:
        perform(page, Awaiting[str](does).call(text))
    except InputError as error:
        page.drafts[key] = Draft(text, error.problem)
    else:
        page.drafts[key] = Draft(text)


@action("shell.tap", scripted=True)
def tap_board(page: Page, tap: Tap) -> None:
    _board(page).tap(page, tap)


@action("shell.point", scripted=True)
def point_at(page: Page, square: Square) -> None:
    """The keyboard's cursor has come to a square."""
    _board(page).point(page, square)


@action("shell.escape", scripted=True)
def press_escape(page: Page) -> None:
    _board(page).escape(page)


def _board(page: Page) -> BoardDefinition:
    if not (board := definition_of(page.screen).board):
        raise OutOfDateError
    return board
