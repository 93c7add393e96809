"""The Rules screen."""

from elbowroom.draw.markup import tag
from page.rulebook.views.book import book, search_form
from page.rulebook.views.options import options_form
from page.shell.page import Page
from page.shell.screens import Regions, ScreenDefinition


def _regions(page: Page) -> Regions:
    return {
        "rule-search": search_form(page),
        "book": book(page),
        "options": (tag("h2", "Your table’s rule set"), options_form(page, "screen")),
    }


SCREEN = ScreenDefinition(_regions)
