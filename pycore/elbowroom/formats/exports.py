"""What each export that can be opened again leaves out of a scene. A sketch's list comes with its text."""

from dataclasses import replace

from elbowroom.formats.creatures.cast_table import reading_cast_table, writing_cast_table
from elbowroom.formats.maps.uvtt import as_reopened
from elbowroom.formats.scenes.losses import cast_losses, losses
from elbowroom.model.errors import InputError
from elbowroom.model.options import DEFAULT_OPTIONS
from elbowroom.model.scene import Scene
from elbowroom.model.work import Working, as_part, finished


def left_out_of_uvtt(scene: Scene, with_picture: bool) -> list[str]:
    back = as_reopened(scene)
    return losses(scene, replace(back, grid=replace(back.grid, backdrop=scene.grid.backdrop if with_picture else None)))


def left_out_of_table(scene: Scene) -> list[str]:
    return finished(finding_left_out_of_table(scene))


def finding_left_out_of_table(scene: Scene) -> Working[list[str]]:
    is_bare = scene.options == DEFAULT_OPTIONS and scene.round == 1 and not (scene.log or scene.notes)
    setting = "the map and its title" if is_bare else "the map, with its title, notes, rule set, round and log"
    if not (cast := scene.creatures):
        return [setting]
    try:
        text = yield from as_part(writing_cast_table(cast), 0, 2)
        findings = yield from as_part(reading_cast_table(text), 1, 2)
    except InputError as error:
        return [setting, f"the creatures, since it will not open here again ({error})"]
    return [setting, *cast_losses(cast, [finding.creature for finding in findings])]


def leaves_out(export: str, left_out: list[str]) -> str:
    """A sentence, or nothing if nothing is lost."""
    return f"{export} leaves out: {'; '.join(left_out)}." if left_out else ""
