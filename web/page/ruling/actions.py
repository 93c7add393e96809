"""What the Ask screen's controls do."""

from dataclasses import replace
from typing import Literal, TypeAlias

from elbowroom.formats import values
from elbowroom.formats.scenes.ruling_links import MOST_COMPARED
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.passage import Passage
from page.ruling.state import RulingState
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.update import Notice
from page.ui.controls import nudged

Dimension: TypeAlias = Literal["width", "ceiling"]


def passage_key(dimension: Dimension) -> str:
    return f"passage/{dimension}"


@action("ruling.type_passage")
def type_passage(page: Page, dimension: Dimension, text: str) -> None:
    _set_length(page, dimension, values.limit(text))


@action("ruling.nudge_passage")
def nudge_passage(page: Page, dimension: Dimension, inches: int) -> None:
    length = getattr(RulingState.of(page).passage, dimension)
    _set_length(page, dimension, Feet(SQUARE_FT) if length is None else nudged(length, inches))


@action("ruling.toggle_limit")
def toggle_limit(page: Page, dimension: Dimension) -> None:
    length = getattr(RulingState.of(page).passage, dimension)
    _set_length(page, dimension, Feet(SQUARE_FT) if length is None else None)


@action("ruling.try_passage")
def try_passage(page: Page, passage: Passage) -> None:
    RulingState.of(page).given_passage = passage
    page.forget_drafts("passage")


@action("ruling.remove_card")
def remove_card(page: Page, card: int) -> None:
    state = RulingState.of(page)
    if card in state.cards:
        state.removed[card] = state.cards.pop(card)
    page.forget_drafts(str(card))


@action("ruling.put_back")
def put_back(page: Page, card: int) -> None:
    """A removed card returns to its place among the others."""
    state = RulingState.of(page)
    if card in state.removed and len(state.cards) < MOST_COMPARED:
        state.cards[card] = state.removed.pop(card)
        state.cards = {number: state.cards[number] for number in sorted(state.cards)}


@action("ruling.leave_link")
def leave_link(page: Page) -> None:
    state = RulingState.of(page)
    if state.own:
        state.lay_out(state.own)
    state.own, state.link_options, page.drafts = None, None, {}


@action("ruling.keep_link")
def keep_link(page: Page) -> None:
    """The link's cards become the user's own, and its rule set the scene's."""
    state = RulingState.of(page)
    if state.link_options:
        page.change(replace(page.scene, options=state.link_options), "Change the rules.")
        page.notice = Notice(f"{page.scene.title} now has this rule set too.")
    state.own, state.link_options = None, None


@action("ruling.choose_topic")
def choose_topic(page: Page, topic: str) -> None:
    RulingState.of(page).question.topic = topic
    page.forget_drafts("passage")


@action("ruling.set_field")
def set_field(page: Page, name: str, text: str) -> None:
    RulingState.of(page).question.set(name, text)


@action("ruling.tick_field")
def tick_field(page: Page, name: str, is_on: bool) -> None:
    set_field(page, name, "on" if is_on else "")


def _set_length(page: Page, dimension: Dimension, length: Feet | None) -> None:
    state = RulingState.of(page)
    state.given_passage = replace(state.passage, **{dimension: length})
    page.drafts.pop(passage_key(dimension), None)
