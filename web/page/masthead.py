"""The buttons at the top right: of the site, or of a frame in a wiki.

Their actions are given by name, so that the first screen need not import them.
"""

from elbowroom.draw.markup import Content, tag
from page.actions import Action, open_dialog
from page.controls import button, icon
from page.rules_screen import rules_name
from page.state import State


def masthead(state: State) -> Content:
    def tool(
        picture: str, words: str, does: Action | str, argument: str = "", name: str = "", on: bool = True
    ) -> Content:
        label = icon(picture), tag("span", words, class_="words")
        return button(label, does, argument, "quiet", aria_label=name or words, title=name or words, disabled=not on)

    if not state.embedded:
        rules = rules_name(state.scene.options)
        return (
            state.screen != "rules" and tool("share", "Share", "share"),
            tool("scale", rules, open_dialog, "rules", f"Rule set: {rules}"),
        )
    if state.screen == "rules":
        return tag("a", "Back", href="#/ruling" if "#/ruling" in state.link else "#/map")
    return (
        state.screen == "map"
        and (
            tool("undo", "Undo", "undo", on=bool(state.history.past)),
            tool("round", "Next round", "next_round"),
        ),
        button((icon("reset"), "Reset"), "reset", style="quiet"),
        button((icon("external"), "Open in full"), "open_in_full", style="quiet"),
    )
