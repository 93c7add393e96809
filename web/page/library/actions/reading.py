"""Reading from the store."""

from typing import NamedTuple

from elbowroom.formats import values
from elbowroom.formats.scenes.migrations import NewerVersionError
from elbowroom.formats.scenes.records import DAMAGED, NEWER
from elbowroom.formats.scenes.scene_file import read_scene_document
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from page.library.state.versions import Library
from page.shell.dispatch import PageAction, action
from page.shell.effects import Fetch
from page.shell.page import Page


class Catalog(NamedTuple):
    """The head of every record, and whether the browser has promised to keep them and can read them."""

    heads: dict[str, str]
    persistent: bool
    readable: bool


def take_in(library: Library, catalog: Catalog) -> list[str]:
    """Returns the keys that somebody else has written since last time."""
    library.persistent, library.readable = catalog.persistent, catalog.readable
    return library.records.take_in(catalog.heads)


def fetch(page: Page, key: str, then: PageAction[str, str]) -> None:
    """Give an action a record's key and text: at once if it has yet to be stored, and else when the store answers."""
    if record := Library.of(page).records.unwritten.get(key):
        then(page, key, record.text or "")
    else:
        page.effects.append(Fetch(key, then.awaiting(key).so_far))


@action("library.fetch_failed", scripted=True)
def fetch_failed(page: Page, cause: str) -> None:
    # Even if it was the last scene that could not be read, work from here on must be saved.
    Library.of(page).loaded = True
    raise InputError(f"could not read that scene: {cause}")


def read_version(page: Page, key: str, text: str) -> Scene:
    head = Library.of(page).head(key)
    problem = NEWER if head and head.problem == NEWER else ""
    try:
        if not problem:
            return read_scene_document(values.mapping(values.parse_json(text)))
    except InputError as error:
        problem = NEWER if isinstance(error, NewerVersionError) else DAMAGED
    Library.of(page).report(key, problem)
    name = head.title if head else "that scene"
    raise InputError(f"the stored copy of {name} is {problem}. It is kept untouched, under Scenes")
