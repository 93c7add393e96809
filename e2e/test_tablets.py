import json
import re

import pytest
from playwright.sync_api import expect

from e2e.site import Table
from web.serve import DIST

BROWSERS = json.loads((DIST.parent / "web/browsers.json").read_text(encoding="utf-8"))
FLOOR = "at least {} {}, {} {} or {} {}".format(*(word for pair in BROWSERS.items() for word in pair))
# iPadOS passes for a Mac, but for its touch points.
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Safari/605.1.15"
)
AS_AN_IPAD = (
    """Object.defineProperties(navigator, { platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } });"""
)
# Pyodide's two wasm-GC modules are known by what they export.
NOTE_WASM_EXPORTS = """
window.exported = [];
const note = (module) => {
    exported.push(...WebAssembly.Module.exports(module).map(({ name }) => name));
    return module;
};
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(bytes).then(note);
WebAssembly.Module = new Proxy(Module, { construct: (_, given) => note(new Module(...given)) });
"""
WASM_GC = {"trampoline_call", "JsvError_Check"}
# Headless Chromium has no screen, and refuses every lock.
WAKE_LOCKS = """
window.locks = [];
navigator.wakeLock.request = async () => {
    if (window.refusing) throw new DOMException("The battery is low.", "NotAllowedError");
    const lock = { released: false, release: async () => { lock.released = true; } };
    locks.push(lock);
    return lock;
};
"""
TOO_OLD = {
    "Chrome 116": "CSS.supports = (...test) => !/subgrid/.test(test)",
    "Firefox 120": "CSS.supports = (...test) => !/:has/.test(test)",
    "Safari 16.3": """window.RegExp = new Proxy(RegExp, {
        construct: (plain, [source, flags]) => new plain(/^\\(\\?<=/.test(source) ? "(" : source, flags),
    })""",
    "no CSS.supports": "delete CSS.supports",
}


@pytest.mark.parametrize("name", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_the_runtime_ships_with_its_guard_for_ipads(name):
    source = next(DIST.glob(f"assets/*/pyodide/{name}")).read_text(encoding="utf-8")
    assert re.search(r'iPad.{0,80}platform==="MacIntel".{0,80}maxTouchPoints>1', source)


@pytest.mark.browser_context_args(user_agent=IPAD, service_workers="allow")
def test_an_ipad_starts_without_wasm_gc_and_stays_awake_on_the_map(page, url):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script(AS_AN_IPAD + NOTE_WASM_EXPORTS + WAKE_LOCKS)
    table = Table(page, url)
    expect(table.card("Kobold")).to_contain_text("Room enough")
    assert not WASM_GC & set(page.evaluate("exported"))

    def released():
        table.painted()
        return page.evaluate("locks.map((lock) => lock.released)")

    assert released() == []
    table.go("Map")
    table.tap("M9", "N9", "N9")
    expect(table.panel.get_by_role("heading")).to_have_text("Fighter at N9")
    assert released() == [False]
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert released() == [True, False]
    table.go("Ask")
    assert released() == [True, True]
    page.evaluate("window.refusing = true")
    table.go("Map")
    assert released() == [True, True]
    expect(table.alarm).to_be_hidden()
    page.evaluate("window.refusing = false")
    table.tap("N9")
    assert released() == [True, True, False]
    assert not errors


@pytest.mark.parametrize("browser_of_the_past", TOO_OLD)
def test_an_old_browser_is_told_at_once_and_downloads_no_python(page, url, browser_of_the_past):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.add_init_script(TOO_OLD[browser_of_the_past])
    for address in ("", "?embed#/sketch/...", "embed/#/sketch/..."):
        page.goto(url + address)
        assert FLOOR in page.locator("#too-old").inner_text()
        expect(page.locator("#too-old")).to_be_in_viewport(ratio=1)
        expect(page.locator("#loading")).to_be_hidden()
        assert page.evaluate("typeof elbowroomConnect") == "undefined"
    assert not [request for request in requests if re.search("pyodide|pyscript", request)]


def test_the_readme_names_the_browsers_that_the_site_is_built_for():
    assert FLOOR in (DIST.parent / "README.md").read_text(encoding="utf-8")
