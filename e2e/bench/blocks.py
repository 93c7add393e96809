"""The longest that the page is deaf to a tap, in each piece of long work on the biggest map."""

from e2e.bench.scenes import cave
from e2e.site import TABLET, Table

GOAL_MS = 200
WATCH = """() => {
    window.print = () => {};
    window.blocks = [];
    new PerformanceObserver((list) => blocks.push(...list.getEntries().map((task) => task.duration)))
        .observe({ type: "longtask" });
}"""


def run(browser, url, sides=(512, 200)):
    """The handout draws no map bigger than 200 x 200, so that size is measured too."""
    print("\nLongest block of the page's thread, in ms. The browser reports none under 50.")
    met = [each for side in sides for each in _on_cave(browser, url, side, 20)]
    print("The same with 500 creatures, which has no goal.")
    _on_cave(browser, url, 512, 500)
    return met


def _lair(side, creatures):
    """The cave, with thousands of low places: each piece of rubble, and one row in ten."""
    rows, legend = cave(side, creatures)[0].split("\n\n")
    low = [row.replace("^", "4").replace(".", "." if y % 10 else "3") for y, row in enumerate(rows.split())]
    return "\n".join([*low, "", legend])


def _on_cave(browser, url, side, creatures):
    context = browser.new_context(**TABLET)
    table = Table(context.new_page(), url)
    page = table.page
    page.set_default_timeout(120_000)
    table.go("Map")
    table.open_text(_lair(side, creatures))
    page.wait_for_timeout(3_000)
    page.evaluate(WATCH)

    def longest(words, button):
        page.evaluate("blocks.length = 0")
        table.press(button)
        page.locator("#panel progress, dialog[open] progress").wait_for(state="detached")
        page.wait_for_timeout(700)
        block = page.evaluate("Math.max(0, ...blocks)")
        print(f"  {side} x {side}  {words:<20}{block:>6.0f}", flush=True)
        return block <= GOAL_MS

    met = [longest(name, name) for name in ("Share", "Picture", "SVG", "Embed", "Export", "Print")]
    table.press("Close")
    met.append(longest("Share again", "Share"))
    table.press("Close")
    table.go("Tactics")
    met += [longest(tab, tab) for tab in ("Dig", "Handout", "Edge", "Access")]
    context.close()
    return met
