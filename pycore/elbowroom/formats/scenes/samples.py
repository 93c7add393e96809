"""The scenes that ship with Elbowroom."""

import json

from elbowroom.formats.data import data_text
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
    try:
        sketch = data_text(f"{name}.txt")
    except OSError:
        return read_scene_document(json.loads(data_text(f"{name}.json")))
    return read_sketch(sketch)
