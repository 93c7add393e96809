"""Memory after a thousand moves and undos, against after the first fifty."""

from e2e.bench.in_pyodide import INTERPRETER
from e2e.bench.report import report
from e2e.bench.taps import FINISH_PAINT
from e2e.site import TABLET, Table

RUNS = 2
IN_PYTHON = f"""async () => {{
    const python = {INTERPRETER};
    return [python._module.HEAP8.length, python.runPython("import gc; gc.collect(); len(gc.get_objects())")];
}}"""
# The same events as a finger's, without a round trip to the test for each.
PLAY = f"""async ([count, squares]) => {{
    const [board, press] = [document.querySelector("#board"), (id) => document.getElementById(id).click()];
    const tap = ([clientX, clientY]) => ["pointerdown", "pointerup"].forEach((kind) =>
        board.dispatchEvent(new PointerEvent(kind, {{ clientX, clientY, isPrimary: true }})));
    const heading = () => document.querySelector("#panel h2").textContent;
    for (let done = 0; done < count; done += 5) {{
        // Three moves that stand, and one that is undone.
        for (const undone of [false, false, true, false]) {{
            const before = heading();
            const to = squares[before.endsWith("M9") ? 1 : 0];
            tap(to);
            tap(to);
            if (heading() === before) throw new Error("The move was not made.");
            press(undone ? "tool-undo" : "tool-round");
        }}
        await ({FINISH_PAINT})();
    }}
}}"""


def used(table):
    """Bytes of the JavaScript heap and of WebAssembly's memory, and Python's count of objects."""
    session = table.page.context.new_cdp_session(table.page)
    wasm, objects = table.page.evaluate(IN_PYTHON)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    return heap["usedSize"] + heap["embedderHeapUsedSize"] + wasm, objects


def run(browser, url):
    runs = []
    for _ in range(RUNS):
        with browser.new_context(**TABLET) as context:
            table = Table(context.new_page(), f"{url}#/map")
            table.tap("M9")
            squares, figures = [table.point("M9"), table.point("L9")], []
            for count in (50, 950):
                table.page.evaluate(PLAY, [count, squares])
                figures.append(used(table))
            runs.append(figures)
    (early, _), (late, _) = runs[0]
    report("Python's objects after 1,000 moves and undos", [b[1] / a[1] for a, b in runs], None, lambda _: True)
    title = f"Memory after 1,000 moves and undos, against 50 ({late / 1e6:.1f} MB and {early / 1e6:.1f} MB)"
    return report(title, [b[0] / a[0] for a, b in runs], "at most 1.1", lambda ratio: ratio <= 1.1)
