"""The dialogs, by name."""

from collections.abc import Callable

from elbowroom.draw.markup import Content, tag
from page import backups, files, library_dialogs, parties, picker, rules_screen, scene_dialogs
from page.actions import open_dialog
from page.controls import icon_button
from page.creature_import import findings_form
from page.library import is_party
from page.share_dialog import full_link_form, share_form
from page.state import State

_DIALOGS: dict[str, tuple[str, Callable[[State], Content]]] = {
    "picker": ("Pick a creature", picker.picker),
    "open": ("Open a map or creatures", files.open_form),
    "ceiling": ("Ceiling of the whole map", scene_dialogs.ceiling_form),
    "rules": ("Rule set", rules_screen.options_form),
    "log": ("Log, newest first", scene_dialogs.log),
    "findings": ("Creatures found", findings_form),
    "share": ("Share", share_form),
    "full link": ("Open in full", full_link_form),
    "scenes": ("Scenes", library_dialogs.scenes),
    "scene": ("Scene", library_dialogs.one_scene),
    "party": ("Keep this party", parties.party_form),
    "transfer": ("Backup", backups.transfer_form),
    "trash": ("Empty the trash?", library_dialogs.confirm_emptying),
}


def dialog(state: State) -> Content:
    title, form = _DIALOGS[state.dialog]
    if state.dialog == "scene" and state.inspected and is_party(state.inspected.scene_id):
        title = "Party"
    heading = tag("h2", title, id="dialog-title"), icon_button("x", "Close", open_dialog)
    return tag("div", heading, class_="heading"), form(state)
