"""The Rules screen."""

from page.rulebook.views import regions
from page.shell.screens import ScreenDefinition

SCREEN = ScreenDefinition(regions)
