"""The background picture, as the players get it."""

import base64
import json

from playwright.sync_api import expect

from e2e.test_import import exported, shows_red

PAINTED = """([columns, colour]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: columns * 40, height: 120 });
    Object.assign(canvas.getContext("2d"), { fillStyle: colour }).fillRect(0, 0, columns * 40, 120);
    Object.assign(canvas.getContext("2d"), { fillStyle: "red" }).fillRect(0, 0, 160, 120);
    return canvas.toDataURL("image/png").split(",")[1];
}"""

COLOURS = """async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height), found = new Set();
    for (let at = 0; at < data.length; at += 4)
        for (const [name, own, other] of [["red", 0, 1], ["green", 1, 0]])
            if (data[at + own] - data[at + other] > 100) found.add(name);
    return [...found].sort();
}"""


def open_a_crypt(table, path, columns, vault_colour):
    """A red hall of four columns, and beyond a secret door a vault of another colour."""
    document = {
        "format": "elbowroom-scene",
        "version": 2,
        "title": "Crypt",
        "map": ["." * columns] * 3,
        "walls": ["E1 west", "E3 west"],
        "doors": [{"edges": ["E2 west"], "secret": True}],
        "creatures": [{"kind": "human", "name": "Fighter", "at": "A1"}],
        "log": [],
        "picture": {"id": "crypt", "left": 0, "top": 0, "width": columns, "height": 3},
        "image": table.page.evaluate(PAINTED, [columns, vault_colour]),
    }
    path.write_text(json.dumps(document))
    table.open_file(path)
    expect(table.toast).to_contain_text(f"{columns * 3} open squares")


def files(table):
    table.press("Export")
    return [exported(table, button) for button in ("PNG", "Scene file", "Universal VTT")]


def colours(table, png, *documents):
    images = [base64.b64encode(png).decode(), *(json.loads(each)["image"] for each in documents)]
    return [table.page.evaluate(COLOURS, image) for image in images]


def test_the_players_get_no_pixel_of_what_they_do_not_know(table, tmp_path):
    table.go("Map")
    open_a_crypt(table, tmp_path / "green.json", 8, "lime")
    table.press("Share")
    assert colours(table, *files(table)) == [["green", "red"]] * 3
    table.dialog.get_by_label("For players").tap()
    first = files(table)
    assert colours(table, *first) == [["red"]] * 3

    table.press("Close")
    open_a_crypt(table, tmp_path / "blue.json", 11, "blue")
    table.reload()
    table.press("Share")
    expect(table.dialog.get_by_label("For players")).to_be_checked()
    assert files(table) == first

    table.press("Close")
    (path := tmp_path / "players.json").write_bytes(first[1])
    table.open_file(path)
    expect(table.toast).to_contain_text("12 open squares")
    shows_red(table, "C2")


def test_the_players_view_and_the_second_window_show_only_their_part_of_it(table, url, tmp_path):
    table.go("Map")
    open_a_crypt(table, tmp_path / "green.json", 8, "lime")
    window = table.page.context.new_page()
    window.goto(f"{url}second-window/")
    table.page.bring_to_front()
    table.press("Players")
    board = f"async () => ({COLOURS})(document.querySelector('#board').toDataURL().split(',')[1])"
    for page in (table.page, window):
        page.bring_to_front()
        looks = (page.wait_for_timeout(100) or page.evaluate(board) for _ in range(100))
        assert next(filter(None, looks), None) == ["red"]
