import re
import shutil
from html import escape
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from e2e.site import START_MS, TABLET, NoHeaders, Table, hosting
from web.serve import DIST

HOSTILE = "<img src=x onerror=alert(1)> a|b ]]"
DOCS = Path(__file__).parent.parent / "docs"


def box(table, label):
    return table.dialog.get_by_role("textbox", name=label).input_value()


def downloaded(table, button):
    with table.page.expect_download() as download:
        table.press(button)
    return download.value.path().read_bytes()


def pages(table):
    return len(re.findall(rb"/Type /Page\b", table.page.pdf()))


def test_a_link_opens_in_a_clean_profile_beside_the_readers_own_scenes(shared, browser, url):
    shared.tap("M9", "N9", "N9", "C3", "C3")
    shared.press("Hide", shared.panel)
    scene = shared.scene()
    shared.press("Share")
    shared.press("Link")
    link = box(shared, "Link")
    expect(shared.dialog.locator("qr-code svg")).to_be_visible()
    shared.dialog.get_by_label("For players").tap()
    players = box(shared, "Link")
    shared.dialog.get_by_label("For players").tap()
    with browser.new_context(**TABLET) as profile:
        reader = Table(profile.new_page(), link)
        assert reader.scene() == scene
        reader.open_text("Mine\n\n..")
        reader.page.goto(link[:-40])
        expect(reader.toast).to_contain_text("this link is cut short")
        expect(reader.panel.get_by_role("heading")).to_have_text("Mine")
        reader.page.goto(players)
        expect(reader.panel).to_contain_text("Fighter")
        expect(reader.panel).not_to_contain_text("Ogre")
        reader.page.goto(f"{url}#/ruling?who=Dwarf&width=16in&cramped=squeezing")
        expect(reader.card("Dwarf")).to_contain_text("Tight squeeze")
        reader.go("Map")
        reader.press("Scenes")
        reader.press("Mine")
        expect(
            reader.page.get_by_role("button", name="Rule set: 3.5 with house rules, low ceilings count")
        ).to_be_visible()


def test_a_hostile_name_stays_text_and_a_ruling_or_a_map_prints(table):
    table.page.evaluate("window.print = () => {}")
    card = table.card("Human")
    card.get_by_text("Change height, gear or speed").tap()
    card.get_by_role("textbox", name="Name").fill(HOSTILE)
    expect(table.card(HOSTILE).get_by_role("heading").first).to_have_text(HOSTILE)
    for name in ("Share", "Embed", "No frames"):
        table.press(name)
    assert not [
        label for label in ("Markdown table", "Wikitext table") if re.search(r"<img|a\|b|]]", box(table, label))
    ]
    assert HOSTILE in [text.text for text in ElementTree.fromstring(downloaded(table, "SVG")).iter()]
    assert downloaded(table, "PNG").startswith(b"\x89PNG")
    table.press("Print")
    table.press("Print the ruling")
    assert pages(table) == 1
    assert table.page.locator("img[src=x]").count() == 0
    table.press("Close")
    table.go("Map")
    table.press("Share")
    table.press("Print")
    table.press("Print the map")
    table.page.locator("#paper .map-sheet").wait_for(state="attached")
    assert pages(table) == 1
    table.press("Print at one inch a square")
    table.page.locator("#paper .inch").first.wait_for(state="attached")
    assert table.page.locator("#paper .page > svg").first.get_attribute("width") == str(7 * 96)
    assert pages(table) == table.page.locator("#paper .page").count() == 9
    table.page.emulate_media(media="print")
    for tile in table.page.locator("#paper .page:not(.whole)").all():
        expect(tile).to_contain_text("should measure one inch. If not")
        assert tile.locator(".inch path").bounding_box()["width"] == 96
        # Letter has ten inches between its margins, even where a browser prints 90 pixels to the inch.
        assert tile.bounding_box()["height"] <= 10 * 90


@pytest.fixture(scope="module")
def snippets(browser, url):
    """What the Embed dialog gives."""
    with browser.new_context(**TABLET) as profile:
        table = Table(profile.new_page(), f"{url}#/ruling?who=dwarf&width=16in")
        for name in ("Share", "Embed"):
            table.press(name)
        expect(table.dialog.frame_locator("iframe").locator("img")).to_be_visible()
        found = {"ruling": box(table, "HTML")}
        table.press("Close")
        table.go("Map")
        table.open_text("Den\n\nF.44.k\n\nF: human, longsword\nk: kobold, foes")
        table.press("Share")
        table.press("Embed")
        found["scene"] = box(table, "HTML")
        table.press("Editable sketch")
        return found | {
            "element": box(table, "HTML"),
            "root": f'<iframe src="{url}" width="900" height="600"></iframe>',
        }


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_each_embed_works_on_a_page_of_another_origin(page, snippets, sandbox, tmp_path):
    frames = [snippets[kind].replace("<iframe", f"<iframe {sandbox} id={kind}") for kind in ("scene", "ruling", "root")]
    frames[2] = frames[2].replace("src=", "data-src=")
    (tmp_path / "element.html").write_text(
        f"<!doctype html><meta charset=utf-8>{snippets['element']}", encoding="utf-8"
    )
    frames.append(f'<iframe {sandbox} id=element src="element.html" width=400 height=440></iframe>')
    (tmp_path / "index.html").write_text(f"<!doctype html><meta charset=utf-8>{'<br>'.join(frames)}", encoding="utf-8")
    (tmp_path / "alone.html").write_text(frames[-1], encoding="utf-8")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    with hosting(tmp_path, NoHeaders) as wiki:
        page.goto(wiki.replace("127.0.0.1", "localhost"))
        scene, ruling, root, element = (
            page.frame_locator(f"#{kind}") for kind in ("scene", "ruling", "root", "element")
        )
        expect(scene.locator("canvas#board")).to_be_visible()
        expect(element.locator("elbowroom-map")).to_contain_text("kobold")
        assert not [request for request in requests if "assets" in request]

        scene.get_by_role("link").click()
        scene.get_by_role("button", name="Human").click(timeout=START_MS)
        scene.get_by_text("More", exact=True).last.click()
        scene.get_by_role("button", name="Drop prone").click()
        expect(scene.locator(".verdict")).to_contain_text("prone")
        scene.get_by_role("button", name="Reset").click()
        scene.get_by_role("button", name="Human").click()
        expect(scene.locator(".verdict")).to_contain_text("no penalties")
        expect(scene.locator("#alarm")).to_be_hidden()
        if sandbox:
            scene.get_by_role("button", name="Open in full").click()
            expect(scene.get_by_role("textbox", name="Link")).to_have_value(re.compile("#/scene/1/"))
            page.locator("#root").evaluate("(frame) => { frame.src = frame.dataset.src; }")
            expect(root.get_by_role("article", name="Kobold")).to_be_visible(timeout=START_MS)
        else:
            scene.locator("#board").hover()
            page.mouse.wheel(0, 200)
            page.wait_for_function("() => scrollY > 0")

        ruling.get_by_role("link").click()
        expect(ruling.get_by_role("article", name="Dwarf")).to_contain_text("Escape Artist", timeout=START_MS)
        # Alone on its page, since a fourth Python would only slow the test.
        page.goto(page.url + "alone.html")
        with page.expect_event("framenavigated", lambda frame: "#/sketch/" in frame.url) as started:
            element.get_by_role("button").click()
        expect(started.value.get_by_role("button", name="Kobold")).to_be_visible(timeout=START_MS)


def test_a_frame_with_a_bad_link_says_why_and_never_shows_the_sample(page, url, tmp_path):
    sketch = f"{HOSTILE}\n\nF..k\n\nF: human\nk: kobbold"
    (tmp_path / "index.html").write_text(
        f'<!doctype html><script src="{url}embed.js" defer></script><elbowroom-map>{escape(sketch)}</elbowroom-map>',
        encoding="utf-8",
    )
    with hosting(tmp_path, NoHeaders) as wiki:
        page.goto(wiki)
        with page.expect_event("framenavigated", lambda frame: "#/sketch/" in frame.url) as started:
            page.get_by_role("button").tap()
    frame = started.value
    problem, board = frame.locator("#broken").get_by_role("alert"), frame.locator("#board")
    expect(problem).to_contain_text("kobbold", timeout=START_MS)
    problem.tap()
    expect(problem).to_contain_text("Line 6")
    assert frame.get_by_role("list", name="Sketch").locator("li").all_text_contents() == sketch.splitlines()
    expect(board).to_be_hidden()
    expect(frame.get_by_role("button")).to_have_count(0)

    frame.goto(f"{url}embed/#eJzLSM3JyQcA")
    frame.get_by_role("link").tap()
    expect(problem).to_contain_text("cut short", timeout=START_MS)
    for cut in ("#/sketch", "#/ske", "#/scene/1/eJ", "#/ruling?v=1&who=dwa"):
        frame.evaluate("location.hash = '#/sketch/k.%0A%0Ak: kobold'")
        expect(frame.get_by_role("button", name="Kobold")).to_be_visible()
        expect(problem).to_be_hidden()
        frame.evaluate("(cut) => { location.hash = cut; }", cut)
        expect(problem).to_contain_text("cut short")
        expect(board).to_be_hidden()


def test_the_manuals_own_page_installs_the_wheel_with_micropip(page, tmp_path):
    (example,) = re.findall(
        r"```html\n(<!doctype.*?)```", (DOCS / "scripting.md").read_text(encoding="utf-8"), re.DOTALL
    )
    (tmp_path / "index.html").write_text(example, encoding="utf-8")
    shutil.copytree(next(DIST.glob("assets/*/pyodide")), tmp_path / "pyodide")
    shutil.copy(next(DIST.glob("wheel/*.whl")), tmp_path)
    with hosting(tmp_path, NoHeaders) as address:
        page.goto(address)
        expect(page.locator("output")).to_contain_text("Tight squeeze", timeout=START_MS)
