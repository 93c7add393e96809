"""What the page shows as a frame in a wiki."""

from urllib.parse import unquote

from elbowroom.draw.markup import Content, tag
from elbowroom.formats.scenes.links import CUT_SHORT
from page.sharing.actions.links import open_in_full, reset
from page.sharing.state import FrameState
from page.shell.page import Page
from page.shell.routing import Screen
from page.shell.screens import Regions
from page.ui.controls import button, copyable, icon, masthead_button
from page.ui.words import as_sentence

_MOST_LINES = 2_000


def frame_buttons(page: Page) -> Content:
    if page.screen is Screen.RULES:
        return tag("a", "Back", href="#/ruling" if "#/ruling" in FrameState.of(page).link else "#/map")
    return (
        page.screen is Screen.MAP and _playing_buttons(page),
        button((icon("reset"), "Reset"), reset.call(), "quiet"),
        button((icon("external"), "Open in full"), open_in_full.call(), "quiet"),
    )


def _playing_buttons(page: Page) -> Content:
    # A frame that holds a ruling does without the searches.
    from page.map.actions.rounds import next_round
    from page.map.actions.scene import undo

    return (
        masthead_button("undo", "Undo", undo.call(), enabled=bool(page.history.past)),
        masthead_button("round", "Next round", next_round.call()),
    )


def full_link_form(page: Page) -> Content:
    advice = tag("p", "This wiki lets no frame open a tab. Paste the link into one.")
    return advice, copyable("Link", FrameState.of(page).full_link)


def broken_link(page: Page) -> Regions:
    """With no problem on record, the address was not even the start of a link."""
    frame = FrameState.of(page)
    is_sketch = bool(frame.problem) and frame.link.startswith("#/sketch/")
    lines = unquote(frame.link.removeprefix("#/sketch/")).rstrip().splitlines() if is_sketch else []
    content = (
        tag("h2", "This sketch cannot be read" if is_sketch else "This link cannot be opened"),
        tag("p", as_sentence(frame.problem or CUT_SHORT), role="alert"),
        # Numbered, because the problem names a line.
        bool(lines) and tag("ol", (tag("li", line) for line in lines[:_MOST_LINES]), aria_label="Sketch", tabindex=0),
    )
    return {"broken": content, "rule-set": None, "paper": None}
