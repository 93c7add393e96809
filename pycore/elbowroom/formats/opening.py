"""Open any map or scene. The content decides the format, never the name."""

import re
from pathlib import Path

from elbowroom.formats.links import read_scene_link
from elbowroom.formats.scene_file import FORMAT, read_scene_document
from elbowroom.formats.sketch import read_sketch
from elbowroom.formats.values import parse_json
from elbowroom.formats.watabou import read_watabou
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene

LARGEST_FILE_MB = 20
_CODE_FENCE = re.compile(r"```\w*\r?\n(.*)```", re.DOTALL)
_LOOKS_LIKE_JSON = re.compile(r"""\s*(//.*\s*)?(\{\s*(["'}]|$)|\[\s*([\[{"\]\d]|$))""")


def read_scene(content: str | bytes) -> Scene:
    """Read a scene file, a sketch or a Watabou dungeon. Raises `InputError` for anything else."""
    check_file_size(len(content))
    source = decoded(content) if isinstance(content, bytes) else content.removeprefix("\N{BYTE ORDER MARK}")
    if fenced := _CODE_FENCE.fullmatch(source.strip()):
        source = fenced[1]
    if not source.strip():
        raise InputError("the file is empty")
    if re.match(r"\s*(https?://\S*?)?#/scene/", source):
        return read_scene_link(source.strip())
    if not _LOOKS_LIKE_JSON.match(source):
        return read_sketch(source)
    document = parse_json(source)
    if isinstance(document, dict):
        keys = {key.casefold(): value for key, value in document.items()}
        if keys.get("format") == FORMAT:
            return read_scene_document(document)
        if "rects" in keys:
            return read_watabou(document)
    raise InputError("this JSON is neither an Elbowroom scene nor a Watabou dungeon")


def open_scene(path: str | Path) -> Scene:
    try:
        with Path(path).open("rb") as file:
            content = file.read(LARGEST_FILE_MB * 1_000_000 + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    return read_scene(content)


def check_file_size(size: int) -> None:
    if size > LARGEST_FILE_MB * 1_000_000:
        raise InputError(f"the file is over the limit of {LARGEST_FILE_MB} MB")


def decoded(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("this is not UTF-8 text: if it is text, save it again as UTF-8") from None
