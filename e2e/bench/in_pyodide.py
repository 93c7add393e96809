"""Runs a benchmark's module on the site's own Python, in the browser."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pathfinding

from e2e.site import TABLET, Table

INTERPRETER = """(await (await import(
    document.querySelector("script[src$='app.js']").src.replace("app.js", "pyscript/core.js")
)).whenDefined("py")).interpreter"""
RUN = f"""async ([archive, module]) => {{
    const python = {INTERPRETER};
    python.unpackArchive(Uint8Array.from(atob(archive), (byte) => byte.charCodeAt(0)), "zip");
    return python.runPython(`
        import contextlib, io, json, runpy
        with contextlib.redirect_stdout(io.StringIO()) as said:
            try:
                runpy.run_module("${{module}}", run_name="__main__")
            except SystemExit as stop:
                missed = stop.code
        said.getvalue() + "!" * missed
    `);
}}"""


def run(browser, url, module):
    archive = BytesIO()
    with ZipFile(archive, "w") as files:
        for folder, name in ((Path(__file__).parent, "e2e/bench"), (Path(pathfinding.__file__).parent, "pathfinding")):
            for path in (*folder.rglob("*.py"), *folder.glob("*.txt")):
                files.write(path, f"{name}/{path.relative_to(folder)}")
    with browser.new_context(**TABLET) as context:
        said = Table(context.new_page(), url).page.evaluate(RUN, [b64encode(archive.getvalue()).decode(), module])
    print(said.rstrip("!"), end="", flush=True)
    return not said.endswith("!")
