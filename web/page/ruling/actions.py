"""What the Ruling screen's controls do."""

from dataclasses import replace
from typing import Literal, TypeAlias

from elbowroom.formats import values
from elbowroom.model.lengths import SQUARE_FT, Feet
from elbowroom.model.passage import Passage
from page.ruling.state import FIRST_PASSAGE, RulingState
from page.ruling.state.questions import FIT
from page.shell.dispatch import action
from page.shell.page import Page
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
    RulingState.of(page).passage = passage
    page.forget_drafts("passage")


@action("ruling.remove_card")
def remove_card(page: Page, card: int) -> None:
    RulingState.of(page).cards.pop(card, None)
    page.forget_drafts(str(card))


@action("ruling.choose_topic")
def choose_topic(page: Page, topic: str) -> None:
    """The other questions start in the open, unless a passage has been given."""
    state = RulingState.of(page)
    was_fit, is_fit = state.question.topic == FIT, topic == FIT
    if was_fit and not is_fit and state.passage == FIRST_PASSAGE:
        state.passage = Passage()
    elif is_fit and not was_fit and state.passage == Passage():
        state.passage = FIRST_PASSAGE
    state.question.topic = topic
    page.forget_drafts("passage")


@action("ruling.set_field")
def set_field(page: Page, name: str, text: str) -> None:
    RulingState.of(page).question.set(name, text)


@action("ruling.tick_field")
def tick_field(page: Page, name: str, is_on: bool) -> None:
    set_field(page, name, "on" if is_on else "")


def _set_length(page: Page, dimension: Dimension, length: Feet | None) -> None:
    state = RulingState.of(page)
    state.passage = replace(state.passage, **{dimension: length})
    page.drafts.pop(passage_key(dimension), None)
