"""The marching order in a scene file, which names its creatures."""

from dataclasses import replace

from elbowroom.formats import values
from elbowroom.model.errors import in_field
from elbowroom.model.marching import MarchingOrder
from elbowroom.model.scene import MOST_CREATURES, Scene

Names = dict[str, tuple[str, ...]]


def write_marching(scene: Scene) -> dict[str, list[str]]:
    names, marching = {one.id: one.name for one in scene.creatures}, scene.marching
    return {
        "order": [names[each] for each in marching.ranks],
        "left_behind": sorted(names[each] for each in marching.left_behind),
    }


def read_marching(value: object) -> Names:
    return values.record(value, dict.fromkeys(("order", "left_behind"), values.listed(values.name, MOST_CREATURES)))


def with_marching(scene: Scene, names: Names) -> Scene:
    def ids(key: str) -> tuple[int, ...]:
        with in_field(f"marching.{key}"):
            return tuple(dict.fromkeys(scene.creature(name).id for name in names.get(key, ())))

    return replace(scene, marching=MarchingOrder(ids("order"), frozenset(ids("left_behind"))))
