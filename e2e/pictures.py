"""Takes the screenshots that the README and the docs show."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.site import LAUNCH, TABLET, Table, served

DOCS = Path(__file__).parent.parent / "docs"

if __name__ == "__main__":
    with served() as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(**LAUNCH).new_context(**TABLET, device_scale_factor=1.5).new_page()
        table = Table(page, url)
        page.screenshot(path=DOCS / "ruling.png")
        table.go("Map")
        table.tap("M9", "J6")
        table.panel.get_by_text("Route", exact=True).tap()
        table.painted()
        page.screenshot(path=DOCS / "map.png")
        for name in ("Scenes", "New scene"):
            table.press(name)
        table.stroke("B3", "H9")
        table.press("Kobold den")
        for corners in (("O2", "U6"), ("Q12", "AA18")):
            table.stroke(*corners)
        table.press("Tunnel")
        for preset, *ends in (("Squeeze", "S6", "S12"), ("Kobold run", "H4", "O4"), ("Kobold run", "E9", "Q16")):
            table.press(preset)
            table.tap(*ends)
        table.painted()
        page.screenshot(path=DOCS / "editor.png")
