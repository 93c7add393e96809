"""Parties, kept by name so that they can be dropped into any scene."""

from dataclasses import replace

from elbowroom.edit.cast import rested, unused_names
from elbowroom.edit.digging import blank_scene
from elbowroom.formats import values
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.scene import check_cast_size
from page.library.actions.reading import fetch, read_version
from page.library.actions.scenes import inspected
from page.library.state.versions import PARTY, Library, Version, new_id
from page.map.state import MapState
from page.shell.dispatch import action
from page.shell.page import Draft, Page
from page.shell.update import Notice

PARTY_NAME_FIELD = "dialog/party"


def party_in_scene(page: Page) -> tuple[Creature, ...]:
    return tuple(rested(one) for one in page.scene.creatures if one.side == "party")


def party_name(page: Page) -> str:
    """As typed, or else one that no party has."""
    if draft := page.drafts.get(PARTY_NAME_FIELD):
        return " ".join(draft.text.split())
    return unused_names(["Party"], (version.head.title for version in Library.of(page).parties()))[0]


def namesake_party(page: Page) -> Version | None:
    name = party_name(page).casefold()
    return next((version for version in Library.of(page).parties() if version.head.title.casefold() == name), None)


@action("library.check_party_name")
def check_party_name(page: Page, text: str) -> None:
    values.name(text)


@action("library.choose_party_name")
def choose_party_name(page: Page, name: str) -> None:
    page.drafts[PARTY_NAME_FIELD] = Draft(name)


@action("library.save_party")
def save_party(page: Page) -> None:
    name, namesake = values.name(party_name(page)), namesake_party(page)
    if not (party := party_in_scene(page)):
        raise InputError("nobody in this scene is in the party")
    scene_id = namesake.scene_id if namesake else f"{PARTY}-{new_id()}"
    Library.of(page).save_apart(scene_id, replace(blank_scene(1, 1), creatures=party, title=name))
    is_paired = any(one.pairing for one in page.scene.creatures if one.side == "party")
    apart = " Each comes by itself, neither riding nor carried." if is_paired else ""
    page.dialog, page.notice = None, Notice(f"Add now offers {name} in every scene.{apart}")


@action("library.pick_party")
def pick_party(page: Page, scene_id: str) -> None:
    if newest := Library.of(page).newest(scene_id):
        fetch(page, newest.key, inspected if newest.head.problem else party_arrived)


@action("library.party_arrived")
def party_arrived(page: Page, key: str, text: str) -> None:
    party = read_version(page, key, text).creatures
    check_cast_size(len(page.scene.creatures) + len(party))
    MapState.of(page).bring_in(page, [rested(one) for one in party])
