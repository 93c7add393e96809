"""The dialogs that list the library, and tend one scene of it."""

from time import localtime, strftime

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.draw.thumbnail import thumbnail
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.formats.scenes.samples import SAMPLES
from page.library.actions.backups import back_up, end_transfer
from page.library.actions.parties import pick_party
from page.library.actions.scenes import (
    download_kept,
    download_scene,
    duplicate_scene,
    empty_trash,
    inspect,
    new_scene,
    open_kept,
    open_sample,
    put_back,
    restore_version,
    trash_scene,
    type_title,
)
from page.library.state.browsing import Browsing
from page.library.state.versions import BACKUP, DAY, MINUTE, Library, Version, is_party, now
from page.library.views.parties import members
from page.library.words import scenes_and_parties
from page.shell.actions import open_dialog
from page.shell.page import Page
from page.shell.routing import Dialog
from page.ui.controls import button, disclosure, file_button, icon, icon_button, row, text_field, working

_SAFARI = (
    "Safari deletes what a site has stored after seven days of use without a visit. A Home Screen app is spared, "
    "but starts empty: back up first, and restore there."
)
_NONE_YET = "None yet. A scene is kept here from its first change."
_UNREADABLE = "This page cannot read the browser's storage, so it cannot list them."


def scenes(page: Page) -> Content:
    library = Library.of(page)
    kept, trashed = library.scenes(), library.trash()
    parties = [_party(library, version) for version in library.parties()]
    samples = [
        button((tag("b", title), " ", tag("small", lesson)), open_sample.call(name))
        for name, (title, lesson) in SAMPLES.items()
    ]
    trash = (
        tag("ul", [_trashed(library, version) for version in trashed], class_="shelf"),
        row(button((icon("trash"), "Empty the trash"), open_dialog.call(Dialog.EMPTY_TRASH), "danger")),
    )
    return (
        row(
            button((icon("plus"), "New scene"), new_scene.call(), "primary"),
            button((icon("folder-open"), "Open a file"), open_dialog.call(Dialog.OPEN)),
            button((icon("download"), "Download this scene"), download_scene.call()),
        ),
        tag("h3", "Your scenes"),
        tag("ul", [_entry(library, version) for version in kept], class_="shelf")
        if kept
        else tag("p", _NONE_YET if library.readable else _UNREADABLE, class_="hint"),
        bool(parties) and (tag("h3", "Your parties"), tag("ul", parties, class_="shelf")),
        bool(trashed) and disclosure(f"Trash ({len(trashed)})", trash, key="scenes/trash"),
        tag("h3", "Samples"),
        tag("div", samples, class_="choices wide"),
        tag("h3", "Backup"),
        tag("p", tag("b", _last_backup(library)), " ", _safety(library)),
        row(button((icon("archive"), "Back up everything"), back_up.call()), file_button("Restore from a backup")),
        tag("p", _SAFARI, class_="hint"),
    )


def _entry(library: Library, version: Version) -> Markup:
    is_open = version.scene_id == library.scene_id
    label = _label(library, version, version.head.title, "open now" if is_open else ago(version.head.when))
    return tag(
        "li",
        button(label, open_kept.call(version.scene_id), "entry", aria_current="true" if is_open else None),
        icon_button("more", f"More for {version.head.title}", inspect.call(version.scene_id)),
    )


def _party(library: Library, version: Version) -> Markup:
    label = _label(library, version, version.head.title, ago(version.head.when))
    return tag(
        "li",
        button(label, pick_party.call(version.scene_id), "entry"),
        icon_button("more", f"More for {version.head.title}", inspect.call(version.scene_id)),
    )


def _trashed(library: Library, version: Version) -> Markup:
    label = _label(library, version, version.head.title, ago(version.head.when))
    return tag("li", tag("div", label, class_="entry"), button("Put back", put_back.call(version.scene_id)))


def _label(library: Library, version: Version, title: str, when: str) -> Content:
    head = version.head
    if is_party(version.scene_id):
        picture, facts = None, f"{counted(head.creatures, 'member')}, {when}"
    else:
        picture, facts = thumbnail(head.thumbnail), f"{counted(head.creatures, 'creature')}, round {head.round}, {when}"
    about = tag("small", f"{capitalized(head.problem)}: kept untouched", class_="danger") if head.problem else None
    if library.is_unsaved(version):
        about = tag("small", "Not saved: download it before you leave", class_="danger")
    return picture, tag("span", tag("b", title), " ", about or tag("small", facts))


def _last_backup(library: Library) -> str:
    if not (made := library.time_of(BACKUP)):
        return "No backup has been made here." if library.readable else ""
    changed = scenes_and_parties(
        each.scene_id for each in (*library.scenes(), *library.parties()) if each.head.when > made
    )
    since = f"{changed} changed since" if changed else "nothing has changed since"
    return f"Last backup {ago(made)}: {since}."


def _safety(library: Library) -> str:
    if library.persistent:
        return "Scenes live only in this browser, which has agreed not to clear them to make room."
    return "Scenes live only in this browser, which has not promised to keep them."


def ago(then: int) -> str:
    passed = now() - then
    for unit, length in (("day", DAY), ("hour", 60 * MINUTE), ("minute", MINUTE)):
        if passed >= length:
            return f"{counted(passed // length, unit)} ago"
    return "just now"


def one_scene(page: Page) -> Content:
    if not (looked_at := Browsing.of(page).inspected):
        return None
    scene, scene_id = looked_at.scene, looked_at.scene_id
    when_kept = "each time it is replaced" if is_party(scene_id) else "for each visit, and each ten minutes of work"
    earlier = [
        tag(
            "li",
            tag(
                "div",
                _label(Library.of(page), version, _clock(version.head.when), ago(version.head.when)),
                class_="entry",
            ),
            button("Restore", restore_version.call(version.key)),
        )
        for version in Library.of(page).versions(scene_id)[1:]
    ]
    return (
        text_field(page, "Name", type_title.awaiting(), key="scene/title", value=scene.title, restores=True)
        if scene
        else tag("p", f"{capitalized(looked_at.problem)}.", class_="danger"),
        scene is not None and is_party(scene_id) and members(scene.creatures),
        row(
            scene is not None and _uses(scene_id),
            button((icon("download"), "Download"), download_kept.call()),
            button((icon("trash"), "Move to the trash"), trash_scene.call(scene_id), "danger"),
        ),
        tag("h3", "Earlier versions"),
        tag("ul", earlier, class_="shelf")
        if earlier
        else tag("p", f"None yet. One is kept {when_kept}.", class_="hint"),
        row(button("All scenes", open_dialog.call(Dialog.SCENES))),
    )


def _uses(scene_id: str) -> Content:
    if is_party(scene_id):
        return button("Add to the map", pick_party.call(scene_id), "primary")
    return (
        button("Open", open_kept.call(scene_id), "primary"),
        button((icon("copy"), "Duplicate"), duplicate_scene.call()),
    )


def _clock(then: int) -> str:
    return strftime("%d %b %Y, %H:%M", localtime(min(then, now()) / 1000)).lstrip("0")


def confirm_emptying(page: Page) -> Content:
    count = scenes_and_parties(version.scene_id for version in Library.of(page).trash())
    return (
        tag("p", f"This deletes {count} and all earlier versions, for good."),
        row(button("Delete for good", empty_trash.call(), "danger"), button("Keep", open_dialog.call(Dialog.SCENES))),
    )


def transfer_form(page: Page) -> Content:
    transfer = Browsing.of(page).transfer
    return working(transfer.words, transfer.progress, end_transfer.call()) if transfer else None
