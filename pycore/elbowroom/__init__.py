"""A referee for movement and cramped spaces in 3.5-edition fantasy tabletop games.

Only the names in `__all__` are public. `docs/scripting.md` describes them.

We take only figures from the 3.5 System Reference Document (SRD), which Wizards of the Coast publishes under the
Open Game License 1.0a.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Creature",
    "InputError",
    "Ruling",
    "Scene",
    "access",
    "area",
    "attack",
    "chase",
    "creature",
    "distance",
    "edge",
    "fit",
    "handout",
    "journey",
    "judge",
    "move_range",
    "open_scene",
    "push",
    "reach",
    "read_scene",
    "refuges",
    "route",
    "seen",
    "sizes",
    "stands",
    "verdict",
    "write_scene",
]

if TYPE_CHECKING:
    from elbowroom.api.areas import area
    from elbowroom.api.fighting import attack
    from elbowroom.api.planning import access, chase, edge, handout, journey, refuges, sizes, stands
    from elbowroom.api.playing import creature, distance, fit, judge, move_range, reach, route, verdict
    from elbowroom.api.pushing import push
    from elbowroom.api.sight import seen
    from elbowroom.formats.opening import open_scene, read_scene
    from elbowroom.formats.scenes.scene_file import write_scene
    from elbowroom.model.creature import Creature
    from elbowroom.model.errors import InputError
    from elbowroom.model.scene import Scene
    from elbowroom.rules.ruling import Ruling
else:
    _HOMES = (
        "api.areas",
        "api.fighting",
        "api.planning",
        "api.playing",
        "api.pushing",
        "api.sight",
        "formats.opening",
        "formats.scenes.scene_file",
        "model.creature",
        "model.errors",
        "model.scene",
        "rules.ruling",
    )

    # The page imports only what its first screen needs, so nothing is imported here until it is asked for.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        homes = (import_module(f"elbowroom.{home}") for home in _HOMES)
        return next(getattr(home, name) for home in homes if hasattr(home, name))

    def __dir__() -> list[str]:
        return __all__
