"""The actions that belong to no one screen."""

from contextlib import suppress

from elbowroom.model.errors import InputError
from elbowroom.model.squares import Grip, Square
from page.shell.calls import Awaiting, Call
from page.shell.dispatch import OutOfDateError, action, perform
from page.shell.page import Draft, Page
from page.shell.routing import Dialog, Screen
from page.shell.screens import BoardDefinition, DragDefinition, Tap, definition_of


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


@action("shell.type_over")
def type_over(page: Page, key: str, does: Call, value: str, text: str) -> None:
    """The same, but refused text restores the old `value`, and not some half-typed one on the way to it."""
    earlier = page.drafts[key].before if key in page.drafts else None
    before = value if earlier is None else earlier
    type_in(page, key, does, text)
    draft = page.drafts[key]
    if draft.problem and value != before:
        with suppress(InputError):
            perform(page, Awaiting[str](does).call(before))
    page.drafts[key] = draft._replace(before=before)


@action("shell.begin_typing", quiet=True, scripted=True)
def begin_typing(page: Page) -> None:
    """The user has come to a field afresh, and is about to change it."""
    page.end_typing()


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


@action("shell.lift", scripted=True)
def lift_token(page: Page, square: Square) -> None:
    _dragging(page).lift(page, square)


@action("shell.drag", scripted=True)
def drag_token(page: Page, grip: Grip) -> None:
    page.glimpse = _dragging(page).glimpse(page, grip)


@action("shell.drop", scripted=True)
def drop_token(page: Page, grip: Grip) -> None:
    if grip.start != grip.end:
        _dragging(page).drop(page, grip)


def _dragging(page: Page) -> DragDefinition:
    drag = _board(page).drag
    if not (drag and (definition := drag(page))):
        raise OutOfDateError
    return definition


def _board(page: Page) -> BoardDefinition:
    if not (board := definition_of(page.screen, for_players=page.for_players).board):
        raise OutOfDateError
    return board
