"""The steps of the build that run inside Pyodide."""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_IMPORTED_BY_PYSCRIPT = ("asyncio", "base64", "html", "inspect", "warnings")


async def frozen_lock(wheel: str) -> str:
    """The lock file with our wheel in it, so that the page loads it without importing micropip."""
    micropip = import_module("micropip")
    await micropip.install(f"emfs:{wheel}")
    lock = json.loads(micropip.freeze())
    for package in lock["packages"].values():
        package["file_name"] = Path(package["file_name"]).name
    return json.dumps(lock, indent=1)


def first_form() -> str:
    """The passage form as the page first shows it, so that it can be painted before Python starts."""
    from page.app import App

    form: str = json.loads(App().handle("show", "ruling", ""))["regions"]["passage"]
    return form


def add_bytecode(archive: str) -> None:
    """Put each module's bytecode beside its source, so that the page need not compile it."""
    with ZipFile(archive, "a", ZIP_DEFLATED, compresslevel=9) as zipped:
        for name in zipped.namelist():
            if name.endswith(".py"):
                zipped.writestr(_dated(cache_from_source(name)), _bytecode(name, zipped.read(name)), ZIP_DEFLATED)


def _dated(name: str) -> ZipInfo:
    """With no time of its own, so that the same sources give the same bytes."""
    member = ZipInfo(name)
    member.external_attr = 0o644 << 16
    return member


def _bytecode(name: str, source: bytes) -> bytes:
    unchecked = (1).to_bytes(4, "little") + bytes(8)
    return MAGIC_NUMBER + unchecked + marshal.dumps(compile(source, name, "exec", dont_inherit=True))


def compile_stdlib(archive: str) -> None:
    """Swap each standard module imported so far for its bytecode. Compiling them is half of start-up."""
    for name in _IMPORTED_BY_PYSCRIPT:
        import_module(name)
    files = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
    used = {file.partition(".zip/")[2] for file in files}
    with ZipFile(archive) as old:
        members = {name: old.read(name) for name in old.namelist()}
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=9) as new:
        for name, content in members.items():
            if name in used:
                new.writestr(_dated(f"{name}c"), _bytecode(name, content), ZIP_DEFLATED, 9)
            else:
                new.writestr(_dated(name), content, ZIP_DEFLATED, 9)
