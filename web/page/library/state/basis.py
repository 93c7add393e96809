"""What the store must hold for the next visit to come back to this view. `web/src/opening/` keeps the view."""

from elbowroom.formats.scenes.samples import SAMPLES
from elbowroom.model.options import Options
from page.library.state.versions import Library
from page.map.state import MapState
from page.map.state.modes import Importing
from page.players.state import Tablet
from page.shell.effects import Fetch
from page.shell.page import Page
from page.shell.routing import Screen
from page.shell.update import Basis


def basis_of(page: Page, bookmark: str) -> Basis | None:
    """`bookmark` is the last that this visit wrote, if any. None if the next visit would open something else."""
    library = Library.of(page)
    is_about_to_change = any(isinstance(effect, Fetch) for effect in page.effects)
    # Neither a search of the rules nor an import that awaits acceptance outlasts the visit.
    is_on_rules = page.screen is Screen.RULES and not Tablet.of(page).faces_the_players
    is_passing = is_on_rules or isinstance(MapState.of(page).mode, Importing)
    if not library.loaded or is_about_to_change or is_passing:
        return None
    newest = library.newest(library.scene_id)
    # A sample that is not stored is opened afresh, with the usual rules.
    is_a_plain_sample = library.sample in SAMPLES and page.scene.options == Options()
    is_reopened = not library.is_trashed(newest) if newest else is_a_plain_sample
    if not is_reopened:
        return None
    folder, trash = f"scene/{library.scene_id}", f"trash/{library.scene_id}"
    keys = [*library.records.folders.get(folder, ()), trash]
    heads = {key: head for key in keys if (head := library.records.head(key)) is not None}
    # With no bookmark a visit opens the newest scene, so there must be no other.
    return Basis(bookmark=bookmark, prefixes=[f"{folder}/" if bookmark else "scene/", trash], heads=heads)
