from playwright.sync_api import expect

from e2e.site import START_MS

# It answers as a game master's tab would, and starts no Python.
OTHER_TAB = """() => {
    window.followed = new Set();
    const channel = new BroadcastChannel(`elbowroom second window ${new URL("./", location).pathname}`);
    channel.onmessage = ({ data }) => {
        if (data.type !== "call") return;
        followed.add(data.follows);
        channel.postMessage({ type: "answer", game: "other", usedAt: Date.now() });
    };
}"""


def test_a_second_window_follows_one_tab_through_reloads(table, url):
    table.go("Map")
    table.open_text("F.......\n......k.\n\nF: human, named Mira\nk: kobold, foes")
    table.watch()
    table.tap("A1")
    table.press("Deselect")
    assert not table.durations("broadcast")
    with table.page.context.expect_page() as opened:
        table.press("Second window")
    window = opened.value
    trouble, legend = window.locator("#trouble"), window.locator("#legend")
    expect(legend).to_contain_text("Rock")
    table.tap("A1")
    expect(legend).to_contain_text("One move")

    window.get_by_role("button", name="One inch a square").click()
    window.get_by_label("corner to corner").fill("32")
    window.get_by_role("button", name="Done").click()
    window.reload()
    expect(legend).to_contain_text("One move")
    inch = window.evaluate("Math.hypot(screen.width, screen.height) / 32")
    assert window.evaluate("document.querySelector('#board').__zoom.k") == inch
    assert not window.evaluate("performance.getEntriesByType('resource').some(({ name }) => /pyodide/.test(name))")

    other = table.page.context.new_page()
    other.goto(f"{url}notices.html")
    other.evaluate(OTHER_TAB)
    table.page.reload(wait_until="commit")
    expect(trouble).to_be_visible()
    expect(trouble).to_be_hidden(timeout=START_MS)
    (followed,) = other.evaluate("[...followed]")
    assert followed not in ("other", None)
    other.close()
    table.page.goto(f"{url}notices.html")
    expect(trouble).to_contain_text("No game is connected")
