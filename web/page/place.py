"""Where the user was, so that a reload returns there: the scene, the turn being planned, and the Ruling screen."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.creatures.document import read_creature, write_creature
from elbowroom.formats.scenes.ruling_links import MOST_COMPARED
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.passage import Passage
from elbowroom.model.turn import Action, Goal, Manner
from page.state import FIRST_PASSAGE, State, first_cards


def _card(value: object) -> Creature | str:
    return value if isinstance(value, str) else read_creature(value)


_READERS: dict[str, values.Reader[Any]] = {
    **dict.fromkeys(("scene", "sample", "selected", "acting"), values.optional(values.text)),
    "action": values.choice(Action),
    "target": values.optional(values.square),
    "passage": lambda value: Passage(**values.record(value, dict.fromkeys(("width", "ceiling"), values.limit))),
    "cards": values.listed(_card, MOST_COMPARED),
}


def mark_of(state: State) -> tuple[object, ...]:
    """Changes when the place does, and is cheap to compare."""
    cards = tuple(state.cards.values())
    return state.library.scene_id, state.selected, state.acting, state.manner, state.target, state.passage, cards


def _ruling_screen(state: State) -> tuple[Passage, Iterable[Creature | str]]:
    """What a wary start left unrestored is kept for the next one, unless the user has begun afresh."""
    if state.set_aside and (state.passage, state.cards) == (FIRST_PASSAGE, first_cards()):
        return state.set_aside["passage"], state.set_aside["cards"]
    return state.passage, state.cards.values()


def write_place(state: State) -> str:
    on_the_map = state.target and state.scene.grid.holds(state.target.square)
    passage, cards = _ruling_screen(state)
    place = {
        "scene": state.library.scene_id,
        "sample": state.sample,
        "selected": state.selected,
        "acting": state.acting,
        "action": state.manner.action,
        "target": str(state.target.square) if state.target and on_the_map else None,
        "passage": values.written(passage),
        "cards": [held if isinstance(held, str) else write_creature(held) for held in cards],
    }
    return json.dumps(place)


def read_place(text: str) -> dict[str, Any]:
    """Empty if it cannot be read: the scenes do not depend on it."""
    with suppress(InputError):
        return values.record(values.parse_json(text), _READERS, required=_READERS, lenient=True)
    return {}


def return_to_cards(state: State, place: dict[str, Any]) -> None:
    if place:
        state.passage = place["passage"]
        state.cards = {str(number): held for number, held in enumerate(place["cards"], 1)}


def return_to_turn(state: State, place: dict[str, Any]) -> None:
    if place and state.named(place["selected"]):
        state.select(place["selected"])
        state.set_manner(Manner(place["action"]))
        state.acting, state.target = place["acting"], place["target"] and Goal(place["target"])
