import re
from urllib.parse import quote

from playwright.sync_api import expect

from e2e.site import FILES, START_MS, NoHeaders, hosting

RELEASED = FILES.parent / "released" / "files" / "frame-address.txt"
SKETCH = "Den\n\nF.44.k\n......\n\nF: human, greatsword\nk: kobold, foes"


def test_a_map_fills_its_frame_and_using_it_adds_nothing_to_the_history(page, url, tmp_path):
    old = f'<iframe id=old src="{url}{RELEASED.read_text(encoding="utf-8").strip()}"></iframe>'
    new = f'<iframe id=new src="{url}embed/#/sketch/{quote(SKETCH)}" width=700 height=400></iframe>'
    (tmp_path / "index.html").write_text(f"<!doctype html>{new}{old}", encoding="utf-8")
    with hosting(tmp_path, NoHeaders) as wiki:
        page.goto(wiki)
    entries, frame = page.evaluate("history.length"), page.frame_locator("#new")
    expect(page.frame_locator("#old").locator("img")).to_be_visible()
    frame.get_by_role("link").tap()
    expect(frame.get_by_role("button", name="Human")).to_be_visible(timeout=START_MS)
    board = frame.locator("#board")
    assert board.bounding_box()["width"] == 700
    assert board.bounding_box()["height"] > 280
    assert board.evaluate("(canvas) => canvas.__zoom.k") * 6 > 600

    frame.get_by_role("button", name="Human").tap()
    box, camera = (
        board.bounding_box(),
        board.evaluate("(canvas) => new Promise((done) => setTimeout(() => done({ ...canvas.__zoom }), 100))"),
    )
    page.touchscreen.tap(box["x"] + camera["x"] + 2.5 * camera["k"], box["y"] + camera["y"] + 0.5 * camera["k"])
    expect(frame.locator("#panel .verdict")).to_contain_text(re.compile("low", re.IGNORECASE))
    frame.locator("#panel a.cite").first.dispatch_event("click")
    expect(frame.locator(".addressed")).to_be_visible()
    frame.get_by_role("link", name="Back").tap()
    frame.get_by_role("button", name="Reset").tap()
    expect(frame.get_by_role("button", name="Kobold")).to_be_visible()
    assert page.evaluate("history.length") == entries
