"""The scenes that ship with Elbowroom."""

from elbowroom.formats.creatures.tables import DATA
from elbowroom.formats.scenes.sketch import read_sketch
from elbowroom.model.scene import Scene

SAMPLES = {
    "warren": ("Tallowtooth Warren", "A little of everything"),
    "goblins": ("Goblin Tunnels", "Low ceilings decide a fight"),
    "flooded-cave": ("The Drowned Stair", "Swimming, climbing and flight"),
    "mine": ("The Old Silver Mine", "Lure a dragon where it cannot fly"),
}
"""Each one's title, and what it teaches."""


def sample_scene(name: str = "warren") -> Scene:
    return read_sketch((DATA / f"{name}.txt").read_text(encoding="utf-8"))
