"""The steps of the build that run inside Pyodide."""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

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
                code = marshal.dumps(compile(content, name, "exec", dont_inherit=True))
                new.writestr(f"{name}c", MAGIC_NUMBER + bytes(12) + code)
            else:
                new.writestr(name, content)
