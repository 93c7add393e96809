"""The steps of the build that run inside Pyodide."""

import json
import sys
from importlib import import_module
from pathlib import Path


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
    from page.shell.actions import show
    from page.shell.routing import Screen

    app = App()
    form: str = json.loads(app.handle(json.dumps(show.call(Screen.RULING))))["regions"]["passage"]
    # The standard modules that the other screens use are to be compiled too.
    while app.import_next():
        pass
    return form


def credits() -> str:
    """Ours to the SRD, and the interpreter's own."""
    from page.rulebook.views.book import CREDIT

    return json.dumps({"srd": CREDIT, "python": {"version": sys.version.split()[0], "copyright": sys.copyright}})
