"""What the store must hold for the next visit to come back to this view. `web/src/opening/` keeps the view."""

from elbowroom.formats.scenes.samples import SAMPLES
from page.library.state.versions import Library
from page.map.state import MapState
from page.map.state.modes import Importing
from page.shell.effects import Fetch
from page.shell.page import Page
from page.shell.update import Basis


def basis_of(page: Page, bookmark: str) -> Basis | None:
    """`bookmark` is the last that this visit wrote, if any. None if the next visit would open something else."""
    library = Library.of(page)
    is_about_to_change = any(isinstance(effect, Fetch) for effect in page.effects)
    if not library.loaded or is_about_to_change or isinstance(MapState.of(page).mode, Importing):
        return None
    if not bookmark:
        # With no bookmark, a visit opens whichever scene is newest.
        return Basis(bookmark="", prefixes=["scene/"], heads={})
    newest = library.newest(library.scene_id)
    is_reopened = not library.is_trashed(newest) if newest else library.sample in SAMPLES
    if not is_reopened:
        return None
    folder, trash = f"scene/{library.scene_id}", f"trash/{library.scene_id}"
    keys = [*library.records.folders.get(folder, ()), trash]
    heads = {key: head for key in keys if (head := library.records.head(key)) is not None}
    return Basis(bookmark=bookmark, prefixes=[f"{folder}/", trash], heads=heads)
