"""Searching the rules, and changing the rule set."""

from dataclasses import replace

from elbowroom.explain.rule_search import Query
from elbowroom.formats.scenes.scene_file import read_options
from elbowroom.model.options import Base, Cramped
from page.rulebook.state import RulebookState
from page.ruling.state import RulingState, options_showing, shows_a_links_options
from page.shell.dispatch import action
from page.shell.page import Page


@action("rulebook.type_search")
def type_search(page: Page, text: str) -> None:
    state = RulebookState.of(page)
    state.search, state.found = text, Query(text).rules() if text.strip() else None


@action("rulebook.choose_system")
def choose_system(page: Page, system: Cramped) -> None:
    _set_rules(page, {"cramped": system})


@action("rulebook.choose_base")
def choose_base(page: Page, base: Base) -> None:
    page.forget_drafts("options")
    _set_rules(page, {"base": base})


@action("rulebook.tick_option")
def tick_option(page: Page, switch: str, is_on: bool) -> None:
    _set_rules(page, {switch: is_on})


@action("rulebook.type_run_dc")
def type_run_dc(page: Page, text: str) -> None:
    # The field is both on the screen and in the dialog, and the other one must follow.
    page.forget_drafts("options")
    _set_rules(page, {"first_run_dc": text}, typing_in="first run DC")


def _set_rules(page: Page, changes: dict[str, str | bool], typing_in: str = "") -> None:
    options = read_options(changes, options_showing(page))
    if shows_a_links_options(page):
        RulingState.of(page).link_options = options
    else:
        page.change(replace(page.scene, options=options), "Change the rules.", typing_in)
