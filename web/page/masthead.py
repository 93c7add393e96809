"""The buttons at the top right of every screen."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized
from page.ruling.state import options_showing
from page.sharing.actions.opening import share
from page.shell.actions import open_dialog
from page.shell.page import Page
from page.shell.routing import Dialog, Screen
from page.ui.controls import masthead_button
from page.ui.words import rules_name, rules_name_parts


def masthead(page: Page) -> Content:
    if page.for_players:
        from page.players.views import players_masthead

        return players_masthead(page)
    if page.embedded:
        from page.sharing.views.frame import frame_buttons  # Only a frame needs the map's actions at once.

        return frame_buttons(page)
    options = options_showing(page)
    movement, cramped = rules_name_parts(options)
    rules = capitalized(movement), " ", tag("small", cramped, class_="second-line")
    return (
        page.screen is not Screen.RULES and masthead_button("share", "Share", share.call()),
        masthead_button("scale", rules, open_dialog.call(Dialog.RULE_SET), name=f"Rule set: {rules_name(options)}"),
    )
