"""The frame round whichever dialog is open."""

from collections.abc import Callable
from importlib import import_module

from elbowroom.draw.markup import Content, tag
from page.shell.actions import close_dialog
from page.shell.page import Page
from page.ui.controls import icon_button


def dialog_body(page: Page) -> Content:
    if not (dialog := page.dialog):
        return None
    view: Callable[[Page], Content] = getattr(import_module(dialog.module), dialog.view)
    heading = tag("h2", dialog.title, id="dialog-title"), icon_button("x", "Close", close_dialog.call())
    return tag("div", heading, class_="heading"), view(page)
