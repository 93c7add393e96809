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


def first_view() -> str:
    """The JSON of the regions that a first visit shows, so that they can be painted before Python starts."""
    from elbowroom.draw.markup import joined, tag
    from page.app import App
    from page.cast.views.form import creature_form
    from page.library.actions.reading import Catalog
    from page.library.actions.resuming import Visit, resume
    from page.ruling.state import RulingState
    from page.shell.routing import Screen

    app = App()
    call = resume.call(Visit(Screen.RULING, "", embedded=False, wary=False), Catalog({}, False, True), "")
    regions = json.loads(app.handle(json.dumps(call)))["regions"]
    # The cards' folded forms would be three quarters of the page, which every visit must parse.
    for card, ruling in RulingState.of(app.page).rulings(app.page.scene).items():
        form = joined(creature_form(app.page, ruling.situation.creature, card))
        assert form in regions["cards"]
        regions["cards"] = regions["cards"].replace(form, tag("p", "Loading the form…", class_="hint"))
    # The standard modules that the other screens use are to be compiled too.
    while app.import_next():
        pass
    return json.dumps({name: html for name, html in regions.items() if html})


def credits() -> str:
    """Ours to the SRD, and the interpreter's own."""
    from page.rulebook.views.book import CREDIT

    return json.dumps({"srd": CREDIT, "python": {"version": sys.version.split()[0], "copyright": sys.copyright}})
