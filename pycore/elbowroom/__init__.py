"""A referee for movement and cramped spaces in 3.5-edition fantasy tabletop games.

Only the names in `__all__` are public. `docs/scripting.md` describes them.
"""

from elbowroom.api.planning import access, chase, edge, handout, journey, refuges, sizes, stands
from elbowroom.api.playing import creature, distance, fit, judge, reach
from elbowroom.explain.verdict import sentence as verdict
from elbowroom.formats.opening import open_scene, read_scene
from elbowroom.formats.scene_file import write_scene
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.rules.ruling import Ruling

__all__ = [
    "Creature",
    "InputError",
    "Ruling",
    "Scene",
    "access",
    "chase",
    "creature",
    "distance",
    "edge",
    "fit",
    "handout",
    "journey",
    "judge",
    "open_scene",
    "reach",
    "read_scene",
    "refuges",
    "sizes",
    "stands",
    "verdict",
    "write_scene",
]
