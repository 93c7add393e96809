"""Open any file that Elbowroom reads. The content decides the format, never the name."""

import re
from pathlib import Path
from typing import Any

from elbowroom.formats.creatures import cast_table, stat_blocks
from elbowroom.formats.creatures.findings import Finding
from elbowroom.formats.foreign import refuse_foreign_bytes, refuse_foreign_json, refuse_foreign_text
from elbowroom.formats.maps import donjon
from elbowroom.formats.maps.foundry import looks_like_foundry
from elbowroom.formats.maps.foundry_packs import foundry_import, looks_like_pack, pack_import
from elbowroom.formats.maps.imports import Choices, Import, at_its_scale
from elbowroom.formats.maps.uvtt import embedded_picture, read_uvtt
from elbowroom.formats.maps.watabou import read_watabou
from elbowroom.formats.scenes.links import read_scene_link
from elbowroom.formats.scenes.scene_file import FORMAT, ahead_of_the_image, read_scene_document
from elbowroom.formats.scenes.sketch import read_sketch
from elbowroom.formats.values import parse_json
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene

LARGEST_FILE_MB = 100
Contents = Scene | Import | list[Finding]
_LOOKS_LIKE_JSON = re.compile(r"""\s*(//.*\s*)?(\{\s*(["'}]|$)|\[\s*([\[{"\]\d]|$))""")


def read_contents(content: str | bytes) -> Contents:
    """A scene of our own, a map to import, or creatures."""
    check_file_size(len(content))
    if isinstance(content, bytes):
        refuse_foreign_bytes(content)
    source = decoded(content) if isinstance(content, bytes) else content.removeprefix("\N{BYTE ORDER MARK}")
    if (bare := source.strip()).startswith("```") and bare.endswith("```"):
        source = bare[:-3].partition("\n")[2]
    if not source or source.isspace():
        raise InputError("the file is empty")
    if re.match(r"(https?://\S*?)?#/scene/", bare[:2_000]):
        return read_scene_link(bare)
    if _LOOKS_LIKE_JSON.match(source.lstrip()[:10_000]):
        return pack_import(source) if looks_like_pack(source) else _from_json(_document(source))
    refuse_foreign_text(source)
    if donjon.looks_like_donjon_tsv(source):
        return Import("A donjon map", at_its_scale(donjon.read_donjon_tsv, source), 5)
    if stat_blocks.looks_like_stat_block(source):
        return stat_blocks.read_stat_blocks(source)
    return cast_table.read_cast_table(source) if cast_table.looks_like_cast_table(source) else read_sketch(source)


def _document(source: str) -> Any:
    try:
        return parse_json(source)
    except InputError:
        if rest := ahead_of_the_image(source):
            return rest
        raise


def _from_json(document: Any) -> Contents:
    keys = {key.casefold(): value for key, value in document.items()} if isinstance(document, dict) else {}
    if keys.get("format") == FORMAT:
        return read_scene_document(document)
    if "rects" in keys:
        return Import("A Watabou dungeon", at_its_scale(read_watabou, document), 5)
    if "cells" in keys:
        return Import("A donjon map", at_its_scale(donjon.read_donjon, document), 10)
    if "resolution" in keys:
        return Import("A Universal VTT map", at_its_scale(read_uvtt, document), 5, embedded_picture(keys.get("image")))
    if looks_like_foundry(keys):
        return foundry_import([document])
    refuse_foreign_json(keys)
    raise InputError("this JSON is not an Elbowroom scene, nor a Universal VTT, Foundry, Watabou or donjon map")


def read_scene(content: str | bytes) -> Scene:
    """Read a scene file, a sketch or any map that can be imported. Raises `InputError` for anything else."""
    contents = read_contents(content)
    if isinstance(contents, list):
        raise InputError("this describes creatures, and has no map")
    return contents if isinstance(contents, Scene) else contents.finished(Choices())[0]


def open_scene(path: str | Path) -> Scene:
    return read_scene(read_file(path))


def read_file(path: str | Path) -> bytes:
    try:
        check_file_size(Path(path).stat().st_size)
        with Path(path).open("rb") as file:
            return file.read(LARGEST_FILE_MB * 1_000_000 + 1)
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None


def check_file_size(size: int) -> None:
    if size > LARGEST_FILE_MB * 1_000_000:
        raise InputError(f"the file is over the limit of {LARGEST_FILE_MB} MB")


def decoded(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("this is not UTF-8 text: if it is text, save it again as UTF-8") from None
