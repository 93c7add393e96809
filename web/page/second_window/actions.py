"""Opening the second window."""

from page.shell.dispatch import action
from page.shell.effects import OpenSecondWindow
from page.shell.page import Page


@action("second_window.open")
def open_second_window(page: Page) -> None:
    page.effects.append(OpenSecondWindow())
