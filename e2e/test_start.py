import pytest
from playwright.sync_api import expect

from e2e.site import START_MS


def test_a_first_visit_shows_its_cards_and_real_progress_and_keeps_what_is_typed_meanwhile(page, url):
    held = []
    page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    page.goto(url)
    verdicts = page.locator("#cards .verdict:visible")
    expect(verdicts).to_have_count(2)
    page.get_by_text("Change height, gear or speed").first.tap()
    page.get_by_role("textbox", name="Ceiling").fill("2 ft")
    expect(verdicts).to_have_count(0)
    page.wait_for_function("() => document.querySelector('progress').position > 0.1")
    assert page.evaluate("document.querySelector('progress').position") < 0.5
    assert page.locator("html[data-ready]").count() == 0
    held[0].continue_()
    expect(page.get_by_role("article", name="Human")).to_contain_text("Crawlway", timeout=START_MS)
    expect(page.get_by_role("textbox", name="Height", exact=True)).to_have_value("6 ft")


@pytest.mark.parametrize(
    ("file", "fault", "words"),
    [
        (
            "python_stdlib.zip.zst",
            lambda route: route.fulfill(body="<html>"),
            "python_stdlib.zip.zst arrived damaged",
        ),
        ("*.whl.zst", lambda route: route.fulfill(status=404), "elbowroom-0"),
        ("pyodide.mjs", lambda route: route.abort(), "pyodide.mjs"),
        ("pyscript/core.js", lambda route: route.abort(), "core.js"),
    ],
)
def test_a_failed_start_says_why_and_offers_retry(page, url, file, fault, words):
    page.route(f"**/{file}", fault)
    page.goto(url)
    expect(page.locator("#stage")).to_contain_text("could not start", timeout=START_MS)
    expect(page.locator("#stage")).to_contain_text(words)
    expect(page.get_by_role("link", name="Retry")).to_be_visible()


def test_retry_starts_it_once_the_network_is_back(page, url):
    page.route("**/pyodide.asm.wasm", lambda route: route.abort())
    page.goto(url)
    expect(page.locator("#stage")).to_contain_text("could not start", timeout=START_MS)
    expect(page.locator("#stage")).to_contain_text("The download of pyodide.asm.wasm failed")
    page.unroute_all()
    page.get_by_role("link", name="Retry").tap()
    page.wait_for_selector("html[data-ready]", timeout=START_MS)
    expect(page.get_by_role("article", name="Kobold")).to_be_visible(timeout=START_MS)
