"""The scenes kept in this browser. `web/src/store.ts` carries out the writes that are queued here.

A tab writes only to records that it made itself, one for each stretch of work on a scene. So it can overwrite neither
another tab's work nor a record that it cannot read. Nor need it read before writing, for which a closing page has
no time.
"""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import getrandbits
from time import time
from typing import NamedTuple

from elbowroom.formats import values
from elbowroom.formats.creatures import write_creature
from elbowroom.formats.records import Head, head_of, read_head, write_head
from elbowroom.formats.scene_file import scene_document
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from page.remade import Remade

PARTY, PLACE, BACKUP = "party", "place/1", "backup"
MINUTE, DAY = 60_000, 86_400_000
VERSION_SPAN = 10 * MINUTE
RECENT_VERSIONS, DAILY_VERSIONS = 12, 20


def now() -> int:
    return int(time() * 1000)


def new_id() -> str:
    return f"{now()}-{getrandbits(32):08x}"


class Version(NamedTuple):
    key: str
    head: Head

    @property
    def scene_id(self) -> str:
        return self.key.split("/")[1]


@dataclass(slots=True)
class Library:
    """`scene_id` is the open scene, and `stored` what it was when last written or read."""

    scene_id: str = field(default_factory=new_id)
    stored: Scene | None = None
    persistent: bool = False
    loaded: bool = False
    heads: dict[str, str] = field(default_factory=dict)
    scenes: dict[str, dict[str, Head]] = field(default_factory=dict)
    puts: list[tuple[str, str, str | None]] = field(default_factory=list)
    deletes: list[str] = field(default_factory=list)
    _written: Remade = field(default_factory=lambda: Remade(write_creature))
    _writing: str = ""
    _writing_since: int = 0

    def take_in(self, heads: Mapping[str, str]) -> list[str]:
        """Learn what the store holds. Returns the keys that somebody else has written since last time."""
        news = [key for key, head in heads.items() if self.heads.get(key) != head]
        for key in self.heads.keys() - heads.keys():
            self._forget(key)
        for key in news:
            self._note(key, heads[key], read_head(heads[key]) if _is_scene(key) else None)
        return news

    def versions(self, scene_id: str) -> list[Version]:
        """Newest first."""
        found = map(Version._make, self.scenes.get(scene_id, {}).items())
        return sorted(found, key=lambda version: (version.head.saved, version.key), reverse=True)

    def newest(self, scene_id: str) -> Version | None:
        return next(iter(self.versions(scene_id)), None)

    def listed(self, trashed: bool = False) -> list[Version]:
        newest = (self.versions(scene_id)[0] for scene_id in self.scenes if scene_id != PARTY)
        chosen = (version for version in newest if self.is_trashed(version) == trashed)
        return sorted(chosen, key=lambda version: -version.head.saved)

    def is_trashed(self, newest: Version) -> bool:
        """A scene that another tab goes on changing comes out of the trash."""
        return self.time_of(f"trash/{newest.scene_id}") > newest.head.saved

    def time_of(self, key: str) -> int:
        with suppress(InputError):
            return values.whole(0, 10**15)(values.parse_json(self.heads.get(key, "0")))
        return 0

    def switch_to(self, scene_id: str, scene: Scene) -> None:
        self.scene_id, self.stored, self._writing = scene_id, scene, ""

    def autosave(self, scene: Scene) -> None:
        if self.loaded and scene is not self.stored:
            if not self._writing or not 0 <= now() - self._writing_since < VERSION_SPAN:
                self._writing, self._writing_since = new_id(), now()
            self.save(self.scene_id, scene, self._writing)
            self.stored = scene

    def save(self, scene_id: str, scene: Scene, version: str = "") -> None:
        """Write a new version, or go on with one of this tab's own."""
        key, versions = f"scene/{scene_id}/{version or new_id()}", self.versions(scene_id)
        # Later than all that is known of it, even if the clock has been put back.
        saved = max(now(), self.time_of(f"trash/{scene_id}"), *(each.head.saved + 1 for each in versions[:1]))
        head = head_of(scene, saved)
        text = json.dumps(
            scene_document(scene, self._written.of(scene.creatures)), ensure_ascii=False, separators=(",", ":")
        )
        is_new = key not in self.heads
        self.put(key, write_head(head), text, head)
        if is_new:
            self._thin_out(versions)

    def put(self, key: str, head: str, text: str | None = None, parsed: Head | None = None) -> None:
        self.puts.append((key, head, text))
        self._note(key, head, parsed)

    def set_trashed(self, scene_id: str, trashed: bool) -> None:
        newest = self.newest(scene_id)
        self.put(f"trash/{scene_id}", str(max(now(), newest.head.saved + 1) if trashed and newest else 0))

    def empty_trash(self, in_use: Iterable[str]) -> None:
        """Pictures go too, unless a version has them or they are `in_use`."""
        for scene_id in [version.scene_id for version in self.listed(trashed=True)]:
            for key in (*self.scenes[scene_id], f"trash/{scene_id}"):
                self._delete(key)
        heads = [head for versions in self.scenes.values() for head in versions.values()]
        # A record that cannot be read might use any picture.
        if not any(head.problem for head in heads):
            used = {f"picture/{picture}" for picture in (*in_use, *(head.picture for head in heads))}
            for key in [key for key in self.heads if key.startswith("picture/") and key not in used]:
                self._delete(key)

    def report(self, key: str, problem: str) -> None:
        """Remember, for this visit, that the text under a sound head cannot be read."""
        if head := self.scenes.get(scene_id := key.split("/")[1], {}).get(key):
            self.scenes[scene_id][key] = replace(head, problem=problem)

    def _thin_out(self, versions: list[Version]) -> None:
        """Keep the latest few, and before them the last of each day."""
        days: set[int] = set()
        for key, head in versions[RECENT_VERSIONS - 1 :]:
            if head.saved // DAY not in days and len(days) < DAILY_VERSIONS:
                days.add(head.saved // DAY)
            elif not head.problem:
                self._delete(key)

    def _note(self, key: str, text: str, head: Head | None) -> None:
        self.heads[key] = text
        if head:
            begun = re.match(r"\d{1,15}", key.split("/")[2])
            head = head if head.saved or not begun else replace(head, saved=int(begun[0]))
            self.scenes.setdefault(key.split("/")[1], {})[key] = head

    def _delete(self, key: str) -> None:
        self.deletes.append(key)
        self._forget(key)

    def _forget(self, key: str) -> None:
        self.heads.pop(key, None)
        if _is_scene(key):
            scene_id = key.split("/")[1]
            del self.scenes[scene_id][key]
            if not self.scenes[scene_id]:
                del self.scenes[scene_id]


def _is_scene(key: str) -> bool:
    return key.startswith("scene/") and key.count("/") == 2
