"""Parties, kept by name so that they can be dropped into any scene."""

from collections.abc import Iterable
from dataclasses import replace

from elbowroom.draw.markup import Content, tag
from elbowroom.edit.cast import rested, unused_names
from elbowroom.edit.digging import blank_scene
from elbowroom.explain.verdict import counted
from elbowroom.formats import values
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.scene import check_cast_size
from page.actions import action, open_dialog, typed
from page.controls import button, row, text_field
from page.keeping import fetch, inspected, read
from page.library import PARTY, Version, new_id
from page.state import Notice, State

_NAME = "dialog/party"


def _party(state: State) -> tuple[Creature, ...]:
    return tuple(rested(one) for one in state.scene.creatures if one.side == "party")


def _name(state: State) -> str:
    """As typed, or else one that no party has."""
    if draft := state.drafts.get(_NAME):
        return " ".join(draft.text.split())
    return unused_names(["Party"], (version.head.title for version in state.library.parties()))[0]


def _namesake(state: State) -> Version | None:
    name = _name(state).casefold()
    return next((version for version in state.library.parties() if version.head.title.casefold() == name), None)


@action
def type_party_name(state: State, key: str, text: str) -> None:
    typed(state, key, text, lambda: values.name(text))


@action
def choose_party_name(state: State, name: str, _: str) -> None:
    type_party_name(state, _NAME, name)


@action
def save_party(state: State, _: str, __: str) -> None:
    name, namesake = values.name(_name(state)), _namesake(state)
    if not (party := _party(state)):
        raise InputError("nobody in this scene is in the party")
    scene_id = namesake.scene_id if namesake else f"{PARTY}-{new_id()}"
    state.library.save_apart(scene_id, replace(blank_scene(1, 1), creatures=party, title=name))
    state.dialog, state.notice = "", Notice(f"Add now offers {name} in every scene.")


@action
def pick_party(state: State, scene_id: str, _: str) -> None:
    if newest := state.library.newest(scene_id):
        fetch(state, newest.key, inspected if newest.head.problem else party_arrived)


@action
def party_arrived(state: State, key: str, text: str) -> None:
    party = read(state, key, text).creatures
    check_cast_size(len(state.scene.creatures) + len(party))
    state.pick_up(*map(rested, party))


def members(party: Iterable[Creature]) -> Content:
    return tag("p", tag("b", "Members: "), ", ".join(one.name for one in party))


def party_form(state: State) -> Content:
    namesake = _namesake(state)
    keep = button("Replace" if namesake else "Keep", save_party, style="primary", data_default=True)
    others = [
        button(head.title, choose_party_name, head.title, "chip")
        for _, head in state.library.parties()
        if len(head.title) <= values.LONGEST_NAME and not head.problem
    ]
    return (
        members(_party(state)),
        tag("p", "They are kept fresh: on their feet, with their gear on and no conditions.", class_="hint"),
        text_field(state, "Name of the party", _NAME, _name(state), type_party_name, beside=keep),
        namesake is not None and _warning(namesake),
        bool(others) and (tag("p", "Or update one that you have:", class_="hint"), row(others)),
        row(button("Cancel", open_dialog)),
    )


def _warning(namesake: Version) -> Content:
    head = namesake.head
    words = f"This replaces {head.title} and its {counted(head.creatures, 'member')}."
    return tag("p", tag("b", words), " You can get them back under Scenes, as an earlier version.")
