"""Backing up a library of 200 scenes with pictures, against one of 20."""

from e2e.bench.report import longer
from e2e.site import TABLET, Table

RUNS = 3
PICTURE_BYTES = 750_000
FILL = """([count, bytes]) => new Promise((done) => {
    const noise = () => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(30000))));
    indexedDB.open("elbowroom").onsuccess = ({ target: { result: database } }) => {
        const both = database.transaction(["heads", "texts"], "readwrite");
        const [heads, texts] = [both.objectStore("heads"), both.objectStore("texts")];
        const put = (key, head, text) => [heads.put(head, key), texts.put(text, key)];
        const scene = JSON.stringify({ format: "elbowroom-scene", version: 1, map: [".."] });
        for (let id = 0; id < count; id++) {
            const head = { version: 1, title: `Cave ${id}`, picture: `p${id}`, saved: id + 1, round: 1, creatures: 0 };
            put(`scene/${id}/1`, JSON.stringify({ ...head, thumbnail: [".."] }), scene);
            put(`picture/p${id}`, "", "/9j/" + Array.from({ length: bytes / 30000 }, noise).join(""));
        }
        both.oncomplete = () => done(database.close());
    };
})"""
# The longest that a timer was kept waiting, and the most that the heap held, while the progress bar showed.
WATCH = """() => {
    window.worst = { wait: 0, heap: 0 };
    let last;
    setInterval(() => {
        const [now, isWorking] = [performance.now(), document.querySelector("dialog progress")];
        if (isWorking && last) worst.wait = Math.max(worst.wait, now - last);
        if (isWorking) worst.heap = Math.max(worst.heap, performance.memory.usedJSHeapSize);
        last = isWorking && now;
    }, 4);
}"""


def _backed_up(browser, url, count):
    with browser.new_context(**TABLET) as context:
        table = Table(context.new_page(), f"{url}#/map")
        table.page.evaluate(FILL, [count, PICTURE_BYTES])
        table.reload()
        table.press("Scenes")
        table.page.evaluate(WATCH)
        with table.page.expect_download(timeout=120_000) as download:
            table.press("Back up everything")
        assert download.value.path().stat().st_size > count * PICTURE_BYTES
        return table.page.evaluate("worst")


def run(browser, url):
    runs = [[_backed_up(browser, url, count) for count in (200, 20)] for _ in range(RUNS)]
    waits = [(large["wait"], small["wait"]) for large, small in runs]
    met = longer("The longest pause in backing up 200 scenes with pictures, against 20", waits, 3)
    print(f"The most JavaScript memory in use meanwhile: {max(large['heap'] for large, _ in runs) / 1e6:.0f} MB")
    return met
