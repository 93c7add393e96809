"""Files that are not for us: what each is, and what to bring instead."""

import re
from collections.abc import Collection

from elbowroom.model.errors import InputError

_AS_CSV = "save the sheet as CSV, or copy its cells and paste them here"
_AS_TEXT = "copy the stat blocks or the table out of it, and paste them here"
_AS_UVTT = "export it as Universal VTT, or as a PNG"
_AS_PICTURE = "save it as PNG, JPEG or WebP"
_UNPACK = f"unpack it and open the file inside. If a map maker saved it, {_AS_UVTT}"
_AS_STAT_BLOCK = "export a plain-text stat block, and paste that here"
_GLANCE = 4_000
_ZIP_INDEX = 200_000
_ARCHIVES = rb"PK(?:\x03\x04|\x05\x06)|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|.{257}ustar[\0 ]"
_IN_A_ZIP = {
    rb"elbowroom-backup\.json": "an Elbowroom backup: restore it with Open, in the page",
    rb"xl/workbook": f"an Excel workbook: {_AS_CSV}",
    rb"opendocument\.spreadsheet": f"an OpenDocument spreadsheet: {_AS_CSV}",
    rb"Index/Document\.iwa": f"a Numbers or Pages document: {_AS_CSV}",
    rb"word/document|opendocument\.text": f"a word processor's document: {_AS_TEXT}",
    rb"herolab/": f"a Hero Lab portfolio: {_AS_STAT_BLOCK}",
    rb"properties\.xml": "an archive, such as MapTool saves: export the map as a PNG",
}
_BEGINNINGS = {
    _ARCHIVES: f"an archive: {_UNPACK}",
    rb"\xd0\xcf\x11\xe0": f"an older Excel or Word file: {_AS_CSV}",
    rb"%PDF-": f"a PDF: {_AS_TEXT}. For a map, save the page as a PNG",
    rb"\{\\rtf": f"a rich-text document: {_AS_TEXT}",
    rb"GIF8[79]a": f"a GIF picture: {_AS_PICTURE}",
    rb"BM.{4}\0\0\0\0": f"a BMP picture: {_AS_PICTURE}",
    rb"II\*\0|MM\0\*": f"a TIFF picture: {_AS_PICTURE}",
    rb"\0.{3}ftyp(?:avif|hei[cx]|mif1)": f"an AVIF or HEIC picture: {_AS_PICTURE}",
    rb"8BPS\0|gimp xcf": f"a Photoshop or GIMP picture: {_AS_PICTURE}",
    rb"\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP": "a picture: open it in the page, and paint a scene on it",
    rb"GCPF|GDPC": f"a Wonderdraft or Dungeondraft file: {_AS_UVTT}",
    rb"SQLite format 3\0": "a database: export its table as CSV",
}
_TEXTS = {
    r"(?:<\?xml.*?)?<svg\b": f"an SVG drawing: {_AS_PICTURE}",
    r"(?:<\?xml.*?)?<map\b.*?tilewidth": "a Tiled map: export it as a PNG",
    r"<\?xml.*?(?:Hero Lab|<character\b)": f"a character builder's file: {_AS_STAT_BLOCK}",
    r"<\?xml.*?<Workbook\b": f"an Excel workbook: {_AS_CSV}",
    r"<!doctype html|<html\b": f"a web page: open it in a browser, {_AS_TEXT}",
    r"<\?xml": "another program's XML: export a map as Universal VTT or a PNG, and creatures as CSV or stat blocks",
    r"PCGVERSION:": f"a PCGen character: {_AS_STAT_BLOCK}",
}
_JSON_KEYS = {
    ("header", "world"): "a Dungeondraft save: export it as Universal VTT",
    ("tilesets", "layers"): "a Tiled map: export it as a PNG",
    ("items", "system"): f"a Foundry actor or item: {_AS_STAT_BLOCK}",
    ("items", "data", "type"): f"a Foundry actor or item: {_AS_STAT_BLOCK}",
    ("schema_version", "character"): f"a Roll20 character: {_AS_STAT_BLOCK}",
}


def refuse_foreign_bytes(content: bytes) -> None:
    if content.startswith(b"PK\x03\x04"):
        names = content[:_GLANCE] + content[-_ZIP_INDEX:]
        _refuse([what for pattern, what in _IN_A_ZIP.items() if re.search(pattern, names)])
    _refuse([what for pattern, what in _BEGINNINGS.items() if re.match(pattern, content[:_GLANCE], re.DOTALL)])


def refuse_foreign_text(text: str) -> None:
    start = text[:_GLANCE].lstrip()
    _refuse([what for pattern, what in _TEXTS.items() if re.match(pattern, start, re.DOTALL | re.IGNORECASE)])


def refuse_foreign_json(keys: Collection[str]) -> None:
    _refuse([what for telling, what in _JSON_KEYS.items() if all(key in keys for key in telling)])


def _refuse(likeliest_first: list[str]) -> None:
    if likeliest_first:
        raise InputError(f"this is {likeliest_first[0]}")
