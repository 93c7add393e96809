"""The dialogs that list the library, and tend one scene of it."""

from time import localtime, strftime

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.draw.thumbnail import thumbnail
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.formats.scenes.samples import SAMPLES
from page import keeping as does
from page.actions import open_dialog
from page.backups import back_up, scenes_and_parties
from page.controls import button, disclosure, file_button, icon, icon_button, row, text_field
from page.downloads import save
from page.library import BACKUP, DAY, MINUTE, Library, Version, is_party, now
from page.parties import members, pick_party
from page.state import State

_SAFARI = (
    "Safari deletes what a site has stored after seven days of use without a visit. A Home Screen app is spared, "
    "but starts empty: back up first, and restore there."
)
_NONE_YET = "None yet. A scene is kept here from its first change."
_UNREADABLE = "This page cannot read the browser's storage, so it cannot list them."


def scenes(state: State) -> Content:
    library = state.library
    kept, trashed = library.scenes(), library.trash()
    parties = [_party(library, version) for version in library.parties()]
    samples = [
        button((tag("b", title), " ", tag("small", lesson)), does.open_sample, name)
        for name, (title, lesson) in SAMPLES.items()
    ]
    bin_ = (
        tag("ul", [_trashed(library, version) for version in trashed], class_="shelf"),
        row(button((icon("trash"), "Empty the trash"), open_dialog, "trash", "danger")),
    )
    return (
        row(
            button((icon("plus"), "New scene"), does.new_scene, style="primary"),
            button((icon("folder-open"), "Open a file"), open_dialog, "open"),
            button((icon("download"), "Download this scene"), save),
        ),
        tag("h3", "Your scenes"),
        tag("ul", [_entry(library, version) for version in kept], class_="shelf")
        if kept
        else tag("p", _NONE_YET if library.readable else _UNREADABLE, class_="hint"),
        bool(parties) and (tag("h3", "Your parties"), tag("ul", parties, class_="shelf")),
        bool(trashed) and disclosure(f"Trash ({len(trashed)})", bin_, key="scenes/trash"),
        tag("h3", "Samples"),
        tag("div", samples, class_="choices wide"),
        tag("h3", "Backup"),
        tag("p", tag("b", _last_backup(library)), " ", _safety(library)),
        row(button((icon("archive"), "Back up everything"), back_up), file_button("Restore from a backup")),
        tag("p", _SAFARI, class_="hint"),
    )


def _entry(library: Library, version: Version) -> Markup:
    is_open = version.scene_id == library.scene_id
    label = _label(library, version, version.head.title, "open now" if is_open else ago(version.head.when))
    return tag(
        "li",
        button(label, does.open_kept, version.scene_id, "entry", aria_current="true" if is_open else None),
        icon_button("more", f"More for {version.head.title}", does.inspect, version.scene_id),
    )


def _party(library: Library, version: Version) -> Markup:
    label = _label(library, version, version.head.title, ago(version.head.when))
    return tag(
        "li",
        button(label, pick_party, version.scene_id, "entry"),
        icon_button("more", f"More for {version.head.title}", does.inspect, version.scene_id),
    )


def _trashed(library: Library, version: Version) -> Markup:
    label = _label(library, version, version.head.title, ago(version.head.when))
    return tag("li", tag("div", label, class_="entry"), button("Put back", does.put_back, version.scene_id))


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
    scenes, parties = (sum(each.head.when > made for each in kept) for kept in (library.scenes(), library.parties()))
    changed = scenes_and_parties(scenes, parties)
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


def one_scene(state: State) -> Content:
    if not (looked_at := state.inspected):
        return None
    scene, scene_id = looked_at.scene, looked_at.scene_id
    when_kept = "each time it is replaced" if is_party(scene_id) else "for each visit, and each ten minutes of work"
    earlier = [
        tag(
            "li",
            tag(
                "div", _label(state.library, version, _clock(version.head.when), ago(version.head.when)), class_="entry"
            ),
            button("Restore", does.restore_version, version.key),
        )
        for version in state.library.versions(scene_id)[1:]
    ]
    return (
        text_field(state, "Name", "scene/title", scene.title, does.type_title)
        if scene
        else tag("p", f"{capitalized(looked_at.problem)}.", class_="danger"),
        scene is not None and is_party(scene_id) and members(scene.creatures),
        row(
            scene is not None and _uses(scene_id),
            button((icon("download"), "Download"), does.download_kept),
            button((icon("trash"), "Move to the trash"), does.trash_scene, scene_id, "danger"),
        ),
        tag("h3", "Earlier versions"),
        tag("ul", earlier, class_="shelf")
        if earlier
        else tag("p", f"None yet. One is kept {when_kept}.", class_="hint"),
        row(button("All scenes", open_dialog, "scenes")),
    )


def _uses(scene_id: str) -> Content:
    if is_party(scene_id):
        return button("Add to the map", pick_party, scene_id, "primary")
    return (
        button("Open", does.open_kept, scene_id, "primary"),
        button((icon("copy"), "Duplicate"), does.duplicate_scene),
    )


def _clock(then: int) -> str:
    return strftime("%d %b %Y, %H:%M", localtime(min(then, now()) / 1000)).lstrip("0")


def confirm_emptying(state: State) -> Content:
    parties = sum(is_party(version.scene_id) for version in state.library.trash())
    count = scenes_and_parties(len(state.library.trash()) - parties, parties)
    return (
        tag("p", f"This deletes {count} and all earlier versions, for good."),
        row(button("Delete for good", does.empty_trash, style="danger"), button("Keep", open_dialog, "scenes")),
    )
