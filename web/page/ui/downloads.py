"""Files that the page offers."""

import re
from dataclasses import replace

from elbowroom.formats.scenes.scene_file import write_scene
from elbowroom.formats.spreadsheets import UTF8_MARK
from elbowroom.model.scene import Scene
from page.shell.effects import Download
from page.shell.page import Page
from page.ui.pictures import picture_address

PICTURE_MARK = "@picture:"
"""In a download, `web/src/pictures.ts` swaps this and an address for the image itself."""


def offer_scene(page: Page, scene: Scene, title: str = "") -> None:
    if backdrop := scene.grid.backdrop:
        marked = replace(backdrop, image=PICTURE_MARK + picture_address(backdrop))
        scene = replace(scene, grid=replace(scene.grid, backdrop=marked))
    offer_file(page, title or scene.title, "elbowroom.json", write_scene(scene))


def offer_table(page: Page, title: str, text: str) -> None:
    offer_file(page, title, "csv", UTF8_MARK + text)


def offer_file(page: Page, title: str, ending: str, text: str) -> None:
    stem = "-".join(re.findall(r"\w+", title.lower()))[:60]
    page.effects.append(Download(f"{stem or 'scene'}.{ending}", text))
