"""Cold start against stock PyScript and stock Pyodide, and first paint."""

import html
import json
import re
import shutil
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from e2e.bench.report import longer
from e2e.site import START_MS, TABLET, hosting
from web.serve import DIST

ROUNDS = 9
ROUNDS_WITH_PYSCRIPT = 3
PYODIDE = DIST.parent / "node_modules" / "pyodide"
EMPTY_PAGE = '<!doctype html><script type="module" src="load.js"></script>'
EMPTY_SCRIPT = """import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.ready = "";"""
NOTE_READY = """window.readyAt = new Promise((done) => new MutationObserver(() => done(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] }));"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


def lay_out_stock_site(site):
    """Our app with none of the build's work: the stock library, sources, and micropip in the page."""
    shutil.copytree(DIST, site)
    (assets,), (wheel,) = site.glob("assets/*"), site.glob("wheel/*")
    runtime, script = assets / "pyodide", (assets / "app.js").read_text("utf-8")
    watched = [runtime / "python_stdlib.zip", runtime / wheel.name, assets / "page.zip"]
    sizes = [Path(f"{path}.zst").stat().st_size for path in watched]
    shutil.copy(PYODIDE / "python_stdlib.zip", runtime)
    shutil.copy(wheel, runtime)
    with ZipFile(assets / "page.zip", "w", ZIP_DEFLATED) as page:
        for path in (DIST.parent / "web" / "page").rglob("*.py"):
            page.write(path, path.relative_to(DIST.parent / "web"))
    for path, size in zip(watched, sizes, strict=True):
        assert f'.zst":{size}' in script, "the rival would load our packed archives"
        script = script.replace(f'.zst":{size}', f'":{path.stat().st_size}')
    (assets / "app.js").write_text(script, "utf-8")
    lock = json.loads((runtime / "pyodide-lock.json").read_text("utf-8"))
    del lock["packages"]["elbowroom"]
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock))
    page = re.sub(r'<link rel="\w*preload"[^>]*>', "", (site / "index.html").read_text("utf-8"))
    config = json.loads(html.unescape(written := re.search(r'config="([^"]*)"', page)[1]))
    config["files"] = dict.fromkeys(config["files"], "./*")
    config |= {"packages": [f"./{(runtime / wheel.name).relative_to(site)}"], "packages_cache": "never"}
    (site / "index.html").write_text(page.replace(written, html.escape(json.dumps(config))), "utf-8")


def cold(browser, url):
    """Milliseconds to the first answer and to the first paint, with nothing cached."""
    with browser.new_context(**TABLET) as context:
        context.add_init_script(NOTE_READY)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        page.wait_for_selector("html[data-ready]", state="attached", timeout=START_MS)
        return page.evaluate("window.readyAt"), page.evaluate(FIRST_PAINT)


def run(browser):
    with tempfile.TemporaryDirectory() as folder, hosting(root := Path(folder)) as url:
        shutil.copytree(DIST, root / "ours")
        lay_out_stock_site(root / "stock")
        shutil.copytree(PYODIDE, root / "empty")
        (root / "empty" / "index.html").write_text(EMPTY_PAGE)
        (root / "empty" / "load.js").write_text(EMPTY_SCRIPT)
        rounds = [[cold(browser, f"{url}{site}/") for site in ("ours", "empty")] for _ in range(ROUNDS)]
        stock = [[cold(browser, f"{url}{site}/")[0] for site in ("ours", "stock")] for _ in range(ROUNDS_WITH_PYSCRIPT)]
    return [
        longer("Cold start, against stock PyScript with micropip", stock, 0.5),
        longer("Cold start, against an empty page of stock Pyodide", [(a[0], b[0]) for a, b in rounds], 0.65),
        longer("First paint of the two cards, against our cold start", [(a[1], a[0]) for a, _ in rounds], 0.1),
    ]
