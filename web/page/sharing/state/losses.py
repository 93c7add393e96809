"""What each export would leave out. Each is written and read back to find that, which is slow for a big cast."""

from contextlib import suppress
from typing import NamedTuple

from elbowroom.formats.exports import finding_left_out_of_table, left_out_of_uvtt
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.work import Working


class Losses(NamedTuple):
    """`sketch` is None if the scene cannot be one."""

    sketch: list[str] | None
    table: list[str]
    uvtt: list[str]


def finding_losses(scene: Scene) -> Working[Losses]:
    sketch = None
    with suppress(InputError):
        sketch = write_sketch(scene).left_out
    yield 0
    table = yield from finding_left_out_of_table(scene)
    return Losses(sketch, table, left_out_of_uvtt(scene, with_picture=True))
