"""The screen that a frame shows for a link that it cannot open."""

from page.sharing.views.frame import broken_link
from page.shell.screens import ScreenDefinition

SCREEN = ScreenDefinition(broken_link)
