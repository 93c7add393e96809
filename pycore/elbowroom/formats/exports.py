"""What each export that can be opened again leaves out of a scene. A sketch's list comes with its text."""

from dataclasses import replace
from functools import lru_cache

from elbowroom.formats.creatures.cast_table import read_cast_table, write_cast_table
from elbowroom.formats.maps.uvtt import as_reopened
from elbowroom.formats.scenes.losses import cast_losses, losses
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.options import DEFAULT_OPTIONS
from elbowroom.model.scene import Scene


def left_out_of_uvtt(scene: Scene, with_picture: bool) -> list[str]:
    back = as_reopened(scene)
    return losses(scene, replace(back, grid=replace(back.grid, backdrop=scene.grid.backdrop if with_picture else None)))


def left_out_of_table(scene: Scene) -> list[str]:
    is_bare = scene.options == DEFAULT_OPTIONS and scene.round == 1 and not (scene.log or scene.notes)
    setting = "the map and its title" if is_bare else "the map, with its title, notes, rule set, round and log"
    return [setting, *_lost_from_table(scene.creatures)]


@lru_cache(1)
def _lost_from_table(cast: tuple[Creature, ...]) -> tuple[str, ...]:
    try:
        findings = read_cast_table(write_cast_table(cast)) if cast else []
    except InputError as error:
        return (f"the creatures, since it will not open here again ({error})",)
    return tuple(cast_losses(cast, [finding.creature for finding in findings]))


def leaves_out(export: str, left_out: list[str]) -> str:
    """A sentence, or nothing if nothing is lost."""
    return f"{export} leaves out: {'; '.join(left_out)}." if left_out else ""
