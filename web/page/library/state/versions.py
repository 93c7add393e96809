"""The scenes and parties kept in this browser, each as a series of versions.

A tab writes only to versions that it began itself. So it can overwrite neither another tab's work nor a record that it
cannot read. Nor need it read before writing, for which a closing page has no time.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import getrandbits
from time import time
from typing import NamedTuple

from elbowroom.formats import values
from elbowroom.formats.scenes.records import MOST_INCLUDED, Head, head_of, read_head, write_head
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.formats.scenes.scene_file import scene_document
from elbowroom.model.errors import InputError
from elbowroom.model.options import Options
from elbowroom.model.scene import Scene
from page.library.state.records import Records
from page.shell.effects import Record, Transaction
from page.shell.page import Page, ScreenState

PARTY = "party"
"""A party is stored as a scene whose id begins so."""
BOOKMARK, BACKUP = "place/1", "backup"
MINUTE, DAY = 60_000, 86_400_000
VERSION_SPAN = 10 * MINUTE
RECENT_VERSIONS, DAILY_VERSIONS = 12, 20


def now() -> int:
    return int(time() * 1000)


def new_id() -> str:
    return f"{now()}-{getrandbits(32):08x}"


def scene_id_of(key: str) -> str:
    return key.split("/")[1]


def is_party(scene_id: str) -> bool:
    return scene_id.startswith(PARTY)


def _stamp(key: str, saved: int) -> str:
    """Names one save of one version."""
    return f"{saved}/{key.rpartition('/')[2]}"


class Version(NamedTuple):
    """One stored state of a scene: its record's key, and its head."""

    key: str
    head: Head

    @property
    def scene_id(self) -> str:
        return scene_id_of(self.key)


@dataclass(slots=True)
class _Work:
    """This tab's work on one scene: the version that it is writing, and the stamps of the saves that it builds on."""

    key: str = ""
    begun: int = 0
    saved: int = 0
    includes: tuple[str, ...] = ()


@dataclass
class Library(ScreenState):
    """The versions of every scene. `scene_id` is the open one, and `stored` what it was when last saved or read.

    `sample` names the sample that it began as. Nothing is saved until the last visit's scene has been `loaded`.
    """

    scene_id: str = field(default_factory=new_id)
    stored: Scene | None = None
    sample: str | None = "warren"
    opened_at: int = 0
    persistent: bool = False
    loaded: bool = False
    readable: bool = True
    records: Records = field(default_factory=Records)
    _work: dict[str, _Work] = field(default_factory=dict)
    _parsed: dict[str, tuple[str, Head]] = field(default_factory=dict)

    def head(self, key: str) -> Head | None:
        if (text := self.records.head(key)) is None:
            return None
        if key not in self._parsed or self._parsed[key][0] != text:
            head = read_head(text)
            if not head.saved and (begun := re.match(r"\d{1,15}", key.rpartition("/")[2])):
                head = replace(head, saved=int(begun[0]))
            self._parsed[key] = text, head
        return self._parsed[key][1]

    def versions(self, scene_id: str) -> list[Version]:
        """Newest first."""
        keys = self.records.folders.get(f"scene/{scene_id}", ())
        found = [Version(key, head) for key in keys if (head := self.head(key))]
        return sorted(found, key=lambda version: (version.head.saved, version.key), reverse=True)

    def newest(self, scene_id: str) -> Version | None:
        return next(iter(self.versions(scene_id)), None)

    def scenes(self) -> list[Version]:
        """The newest version of each, latest first. So too for parties and the trash."""
        return [each for each in self._newest_of_each() if not self.is_trashed(each) and not is_party(each.scene_id)]

    def parties(self) -> list[Version]:
        return [each for each in self._newest_of_each() if not self.is_trashed(each) and is_party(each.scene_id)]

    def trash(self) -> list[Version]:
        return [each for each in self._newest_of_each() if self.is_trashed(each)]

    def is_trashed(self, newest: Version) -> bool:
        """A scene that another tab goes on changing comes out of the trash."""
        return self.time_of(f"trash/{newest.scene_id}") > newest.head.saved

    def is_unsaved(self, version: Version) -> bool:
        """Whether the store has refused it, so that it lasts only as long as this page."""
        return self.records.is_refused(version.key)

    def has_picture(self, picture_id: str) -> bool:
        return f"picture/{picture_id}" in self.records.stored

    def time_of(self, key: str) -> int:
        with suppress(InputError):
            return values.whole(0, 10**15)(values.parse_json(self.records.head(key) or "0"))
        return 0

    def switch_to(self, scene_id: str, scene: Scene, read_from: str = "") -> None:
        """Make it the open scene. `read_from` is the key of its version, if it came from one."""
        self.scene_id, self.stored = scene_id, scene
        if read_from:
            self.build_on(read_from)
        else:
            self._work.pop(scene_id, None)

    def build_on(self, key: str) -> None:
        """What is next saved of that scene starts from this version.

        This tab's own version is carried on only if this one includes all of it. Otherwise it is kept as it is.
        """
        scene_id, head = scene_id_of(key), self.head(key) or Head()
        own = self._work.get(scene_id, _Work())
        included = {_stamp(key, head.saved), *head.includes}
        work = self._work[scene_id] = own if _stamp(own.key, own.saved) in included else _Work()
        # A few are enough: a tab that has fallen further behind only begins another version.
        work.includes = tuple(sorted(included)[-MOST_INCLUDED:])

    def autosave(self, scene: Scene) -> None:
        if self.loaded and scene is not self.stored:
            self.save(self.scene_id, scene)
            self.stored = scene

    def save(self, scene_id: str, scene: Scene) -> None:
        """Carry on with this tab's version, or begin another once that has had its ten minutes."""
        work = self._work.setdefault(scene_id, _Work())
        if not self._can_carry_on(work):
            work.key, work.begun = f"scene/{scene_id}/{new_id()}", now()
        newest = self.newest(scene_id)
        # Later than all that is known of it, even if the clock has been put back.
        work.saved = max(now(), self.time_of(f"trash/{scene_id}"), newest.head.saved + 1 if newest else 0)
        head = replace(head_of(scene, work.saved), includes=work.includes, clock=now())
        document = scene_document(scene)
        text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
        record = Record(work.key, write_head(head), text, head.picture)
        self._parsed[work.key] = record.head, head
        self.records.put(record)

    def save_apart(self, scene_id: str, scene: Scene) -> None:
        """As a version of its own, which replaces nothing and is never carried on."""
        self._work.pop(scene_id, None)
        self.save(scene_id, scene)
        del self._work[scene_id]

    def note(self, key: str, head: str) -> None:
        """Store a record that has no text."""
        self.records.put(Record(key, head))

    def set_trashed(self, scene_id: str, trashed: bool) -> None:
        newest = self.newest(scene_id)
        self.note(f"trash/{scene_id}", str(max(now(), newest.head.saved + 1) if trashed and newest else 0))

    def empty_trash(self, in_use: Iterable[str]) -> None:
        """Pictures go too, unless a version that stays has them or they are `in_use`."""
        trashed = {version.scene_id for version in self.trash()}
        doomed = [f"trash/{scene_id}" for scene_id in trashed]
        doomed += [version.key for scene_id in trashed for version in self.versions(scene_id)]
        staying = [version.head for scene_id in self._scene_ids() - trashed for version in self.versions(scene_id)]
        # A record that cannot be read might use any picture.
        if not any(head.problem for head in staying):
            used = {f"picture/{picture}" for picture in (*in_use, *(head.picture for head in staying))}
            doomed += [key for key in self.records.folders.get("picture", ()) if key not in used]
        self.records.delete(doomed)

    def report(self, key: str, problem: str) -> None:
        """Remember, for this visit, that the text under a sound head cannot be read."""
        if head := self.head(key):
            self._parsed[key] = self._parsed[key][0], replace(head, problem=problem)

    def transactions(self) -> list[Transaction]:
        return self.records.send(self._thinned_by)

    def _can_carry_on(self, work: _Work) -> bool:
        head = self.head(work.key)
        if head is None or head.problem or head.saved != work.saved:
            return False
        # One that has never reached the store is no history yet, so it does not age.
        return work.key not in self.records.stored or 0 <= now() - work.begun < VERSION_SPAN

    def _thinned_by(self, key: str) -> list[str]:
        """What goes when this version is first stored: all but the latest few, and the last of each day."""
        written = self.head(key) if key.startswith("scene/") and key not in self.records.stored else None
        if written is None:
            return []
        earlier = [
            version
            for version in self.versions(scene_id_of(key))
            if version.key in self.records.stored and version.head.saved < written.saved and not version.head.problem
        ]
        days: set[int] = set()
        thinned = []
        for old, head in earlier[RECENT_VERSIONS - 1 :]:
            if head.when // DAY not in days and len(days) < DAILY_VERSIONS:
                days.add(head.when // DAY)
            else:
                thinned.append(old)
        return thinned

    def _scene_ids(self) -> set[str]:
        return {scene_id_of(folder) for folder in self.records.folders if re.fullmatch("scene/[^/]*", folder)}

    def _newest_of_each(self) -> list[Version]:
        newest = (self.versions(scene_id)[0] for scene_id in self._scene_ids())
        return sorted(newest, key=lambda version: (version.head.when, version.key), reverse=True)


def open_scene(page: Page, scene: Scene, scene_id: str, read_from: str = "") -> None:
    """Open it as that scene of the library. `read_from` is the key of its version, if it came from one."""
    library = Library.of(page)
    page.open(scene)
    library.switch_to(scene_id, scene, read_from)
    library.sample, library.opened_at = None, now()


def open_new_scene(page: Page, scene: Scene, scene_id: str = "") -> None:
    """Open it, and have the library keep it at once."""
    library = Library.of(page)
    open_scene(page, scene, scene_id or new_id())
    library.save_apart(library.scene_id, scene)


def open_sample_scene(page: Page, name: str = "warren", options: Options | None = None) -> None:
    """Open a sample, which the library keeps only from its first change."""
    scene = sample_scene(name)
    open_scene(page, replace(scene, options=options) if options else scene, new_id())
    Library.of(page).sample = name
