"""The Ask screen."""

from page.ruling.views import regions
from page.shell.screens import ScreenDefinition

SCREEN = ScreenDefinition(regions)
