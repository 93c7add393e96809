"""Takes the screenshots that the README and the docs show."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.site import LAUNCH, TABLET, Table, served

DOCS = Path(__file__).parent.parent / "docs"
TURN_ORDER = ("Kobold", "Fighter", "Rogue", "Ogre", "Cleric", "Matriarch", "Dire rat", "Choker", "Stirge", "Badger")


def take(table, name):
    table.painted()
    table.page.screenshot(path=DOCS / f"{name}.png", style="#toast { display: none }")


def playing(table):
    take(table, "ruling")
    table.go("Map")
    table.press("Start a fight")
    for place, name in enumerate(TURN_ORDER):
        table.page.get_by_label(f"Initiative of {name}").fill(str(20 - 2 * place))
    table.press("Roll and start")
    for _ in range(2):
        table.press("End turn")
    table.tap("U10")
    table.panel.get_by_text("Route", exact=True).tap()
    take(table, "map")


def showing(table):
    for name in ("Scenes", "Needle Gate"):
        table.press(name)
    for name in ("Fog of war", "On", "Players"):
        table.press(name)
    table.panel.get_by_role("button").first.tap()
    take(table, "players")
    for name in ("Game master", "Show every secret"):
        table.press(name)


def building(table):
    for name in ("Scenes", "New scene", "Done"):
        table.press(name)
    table.go("Tactics")
    table.press("Dig")
    take(table, "plan-dig")
    table.press("Dig 5 ft by 2 ft 6 in")
    table.press("Room")
    table.stroke("B3", "H9")
    table.press("Kobold den")
    for corners in (("O2", "U6"), ("Q12", "AA18")):
        table.stroke(*corners)
    table.press("Tunnel")
    table.tap("H4", "O4", "E9", "Q16")
    table.press("Squeeze")
    table.tap("S6", "S12")
    take(table, "editor")


def planning(table):
    table.press("Add", table.page.get_by_role("toolbar"))
    table.pick("3 kobolds")
    table.press("All at once")
    table.tap("R4")
    for race, armor, weapon, square in (
        ("Dwarf", "Scale mail", "Longsword", "C7"),
        ("Human", "Chain shirt", "Greatsword", "D5"),
    ):
        for name in ("Add", race, armor, weapon):
            table.press(name)
        table.tap(square)
    table.go("Tactics")
    table.press("Access")
    table.tap("X15")
    take(table, "plan-access")
    table.press("Edge")
    table.press("Swap")
    table.tap("K4")
    take(table, "plan-edge")
    table.press("Chase")
    table.page.get_by_label("Who flees").select_option("Kobold 1")
    table.page.get_by_label("Who follows").select_option("Human")
    table.tap("Z17")
    take(table, "plan-chase")


if __name__ == "__main__":
    with served() as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(**LAUNCH).new_context(**TABLET).new_page()
        table = Table(page, url)
        for scene in (playing, showing, building, planning):
            scene(table)
