import gzip
import shutil
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from e2e.site import START_MS, NoHeaders, Table, first_visit, hosting
from elbowroom.formats.scenes.samples import SAMPLES
from web.serve import DIST

pytestmark = pytest.mark.browser_context_args(service_workers="allow")
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state))
        await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
    return worker?.state;
}"""


def installed(page, url):
    table = Table(page, f"{url}#/map")
    expect(page.get_by_text("Works offline")).to_be_visible(timeout=START_MS)
    return table


def publish_another_version(site):
    (old,) = (site / "assets").iterdir()
    old.rename(old.with_name("f" * 12))
    for name in ("index.html", "sw.js"):
        text = (site / name).read_text(encoding="utf-8").replace(old.name, "f" * 12)
        (site / name).write_text(text.replace("<title>Elbowroom", "<title>Second"), encoding="utf-8")


def test_after_one_visit_everything_works_with_no_server_and_no_http_cache(page):
    with hosting(DIST, NoHeaders) as url:
        table = installed(page, url)
        session = page.context.new_cdp_session(page)
        assert not session.send("Page.getAppManifest")["errors"]
    session.send("Network.clearBrowserCache")
    table.reload()
    table.tap("M9", "N9", "N9")
    expect(table.panel.get_by_role("heading")).to_have_text("Fighter at N9")
    for title, _ in list(SAMPLES.values())[1:]:
        table.press("Scenes")
        table.press(title)
        expect(table.panel.get_by_role("heading")).to_have_text(title)
    with page.context.expect_page() as opened:
        table.press("Second window")
    expect(opened.value.locator("#legend")).to_contain_text("Rock")
    opened.value.close()
    table.go("Rules")
    expect(page.get_by_role("table").first).to_be_visible()
    table.go("Ask")
    expect(table.card("Kobold")).to_contain_text("Room enough")
    table.go("Rules")
    page.get_by_role("link", name="Notices and licenses").tap()
    page.locator("summary", has_text="CPython 3").tap()
    expect(page.get_by_text("PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2")).to_be_visible()


def test_an_interrupted_update_changes_nothing_and_a_whole_one_waits_to_be_accepted(page, tmp_path):
    site = shutil.copytree(DIST, tmp_path / "site")
    with hosting(site) as url:
        table = installed(page, url)
        table.tap("M9", "N9", "N9")
        publish_another_version(site)
        wasm = next(site.glob("**/*.wasm"))
        whole = wasm.read_bytes()
        wasm.write_bytes(whole[: len(whole) // 2])
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        table.reload()
        expect(page).to_have_title("Elbowroom")
        expect(page.locator("#update")).to_be_hidden()

        wasm.write_bytes(whole)
        page.evaluate(LOOK_FOR_UPDATE)
        expect(page.locator("#update")).to_be_visible(timeout=START_MS)
        page.goto("about:blank")
        table = Table(page, f"{url}#/map")
        expect(page).to_have_title("Elbowroom")
    table.press("Update")
    expect(page).to_have_title("Second")
    table.wait_until_ready()
    expect(table.panel.get_by_role("heading")).to_have_text("Fighter at N9")
    expect(page.locator("#update")).to_be_hidden()


def test_a_first_visit_is_under_8_mb_compressed_and_only_hashed_files_are_cached_for_long():
    files = first_visit()
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 8_000_000
    wasm = next(path for path in files if path.suffix == ".wasm").relative_to(DIST).as_posix()
    with hosting(DIST) as url:
        page, worker, runtime = (urlopen(url + path).headers for path in ("", "sw.js", wasm))
    assert (page["Cache-Control"], worker["Cache-Control"]) == ("no-cache", "no-cache")
    assert "immutable" in runtime["Cache-Control"]
    assert runtime.get_all("Content-Type") == ["application/wasm"]
    assert "'unsafe-eval'" not in page["Content-Security-Policy"]
