"""Files that the page offers."""

import re
from dataclasses import replace

from elbowroom.formats.scenes.scene_file import write_scene
from elbowroom.formats.spreadsheets import UTF8_MARK
from elbowroom.model.scene import Scene
from page.actions import action
from page.state import State

PICTURE_MARK = "@picture:"
"""In a download, `web/src/pictures.ts` swaps this and an id for the image itself."""


@action
def save(state: State, _: str, __: str) -> None:
    offer_scene(state, state.scene)


def offer_scene(state: State, scene: Scene) -> None:
    if backdrop := scene.grid.backdrop:
        scene = replace(scene, grid=replace(scene.grid, backdrop=replace(backdrop, image=PICTURE_MARK + backdrop.id)))
    state.download = file_name(scene.title, "elbowroom.json"), write_scene(scene)


def offer_table(state: State, title: str, text: str) -> None:
    state.download = file_name(title, "csv"), UTF8_MARK + text


def file_name(title: str, ending: str) -> str:
    stem = "-".join(re.findall(r"\w+", title.lower()))[:60]
    return f"{stem or 'scene'}.{ending}"
