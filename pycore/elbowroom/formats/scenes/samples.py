"""The scenes that ship with Elbowroom."""

import json

from elbowroom.formats.creatures.tables import DATA
from elbowroom.formats.scenes.scene_file import read_scene_document
from elbowroom.formats.scenes.sketch import read_sketch
from elbowroom.model.scene import Scene

SAMPLES = {
    "warren": ("Tallowtooth Warren", "A little of everything"),
    "toolkit": ("Needle Gate", "Arrow slits, a covered pit and an ambush"),
    "goblins": ("Goblin Tunnels", "Low ceilings decide a fight"),
    "flooded-cave": ("The Drowned Stair", "Swimming, climbing and flight"),
    "mine": ("The Old Silver Mine", "Lure a dragon where it cannot fly"),
}
"""Each one's title, and what it teaches."""


def sample_scene(name: str = "warren") -> Scene:
    if (scene_file := DATA / f"{name}.json").is_file():
        return read_scene_document(json.loads(scene_file.read_text(encoding="utf-8")))
    return read_sketch((DATA / f"{name}.txt").read_text(encoding="utf-8"))
