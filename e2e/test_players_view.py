"""What only a browser has of the players' view: the DOM, the address, the keyboard and a reload."""

import json
from pathlib import Path

from playwright.sync_api import expect

CRYPT = Path(__file__).parents[1] / "tests/page/players/crypt.json"
WATCH_FOR_SECRETS = """
new MutationObserver(() => {
  window.leaked ||= /vampire|Assassin|Traitor/.test(document.documentElement.outerHTML);
}).observe(document, { childList: true, subtree: true });
"""


def test_nothing_but_the_way_back_leaves_the_players_view(table):
    page, root = table.page, table.page.locator("html")
    table.go("Map")
    table.open_file(CRYPT)
    table.go("Tactics")
    table.go("Map")
    table.press("Players")
    expect(page.get_by_role("link", name="Tactics")).to_be_hidden()
    page.go_back()
    page.wait_for_url("**/#/map")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    for secret in ("vampire", "Assassin", "Traitor", "Gold under"):
        expect(root).not_to_contain_text(secret)

    page.add_init_script(WATCH_FOR_SECRETS)
    table.reload()
    expect(page.locator("#panel")).to_contain_text("Crypt")
    assert page.evaluate("window.leaked") is False

    page.locator("#turn-back").press("Enter")
    page.get_by_role("button", name="Show every secret").press("Enter")
    expect(page.locator("#panel")).to_contain_text("vampire")


def test_the_view_starts_on_what_is_known_and_moves_only_to_show_a_foe(table):
    fighter = {"kind": "human", "name": "Fighter", "at": "T61"}
    rows = ["#" * 40] * 60 + ["." * 40] + ["#" * 40]
    scene = {"format": "elbowroom-scene", "version": 2, "map": rows, "creatures": [fighter], "fog": {"sight": 15}}
    table.go("Map")
    table.open_text(json.dumps(scene))
    expect(table.dialog).to_be_hidden()
    table.press("Players")
    table.painted()
    camera = table.camera()
    assert camera["k"] > 44
    table.tap("T61", "W61", "W61", "Y61", "Y61")
    expect(table.panel.get_by_role("heading")).to_have_text("Fighter at Y61")
    assert table.camera() == camera

    foe = {"kind": "orc", "side": "foes", "at": "AF61"}
    table.press("Game master")
    table.press("Show every secret")
    table.open_text(json.dumps(scene | {"creatures": [fighter, foe], "fog": {"sight": 30}}))
    expect(table.dialog).to_be_hidden()
    table.press("Players")
    table.stroke("T61", "Z61")
    expect(table.panel.get_by_role("heading")).to_have_text("Fighter at Z61")
    table.tap("AF61")
    expect(table.panel.get_by_role("heading")).to_have_text("Orc at AF61")
