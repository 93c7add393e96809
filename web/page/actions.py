"""The register of what a tap or a keystroke can do."""

from collections.abc import Callable

from elbowroom.model.errors import InputError
from page.state import Draft, State

Action = Callable[[State, str, str], None]
"""Takes the state, the control's argument and its value."""
ACTIONS: dict[str, Action] = {}


def action(function: Action) -> Action:
    ACTIONS[function.__name__] = function
    return function


@action
def open_dialog(state: State, name: str, _: str) -> None:
    """An empty name closes it."""
    state.dialog = name
    for key in ("dialog/ceiling", "dialog/party"):
        state.drafts.pop(key, None)


def typed(state: State, key: str, text: str, apply: Callable[[], object]) -> None:
    """Keep what was typed in a field, and beside it the reason if it could not be applied."""
    draft = state.drafts[key] = Draft(text)
    try:
        apply()
    except InputError as error:
        draft.problem = error.problem
