import base64
import json
import struct
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from e2e.site import TABLET, Table
from elbowroom import open_scene, read_scene
from elbowroom.model.squares import Square

RED_PICTURE = """async (type) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 200 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "red" }).fillRect(0, 0, 400, 200);
    return canvas.toDataURL(type).split(",")[1];
}"""

DROP = """(base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "dropped"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def shows_red(table, square):
    (x, y), scale = table.point(square), table.camera()["k"]
    script = """([x, y]) => {
        const board = document.querySelector("#board"), box = board.getBoundingClientRect();
        const [red, green] = board.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data;
        return red - green > 100;
    }"""
    table.page.wait_for_function(script, arg=[x + scale * 0.3, y + scale * 0.3])


def exported(table, button):
    with table.page.expect_download() as download:
        table.press(button)
    return download.value.path().read_bytes()


def test_a_universal_vtt_map_is_previewed_measured_kept_with_its_picture_and_exported(shared, tmp_path):
    lines = [[(0, 0), (8, 0), (8, 4), (0, 4), (0, 0)], [(3, 0), (3, 1.2)], [(3, 1.8), (3, 4)], [(6, 0), (6, 4)]]
    image = shared.page.evaluate(RED_PICTURE, "image/png")
    document = {
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 8, "y": 4}, "pixels_per_grid": 50},
        "line_of_sight": [[{"x": x, "y": y} for x, y in line] for line in lines],
        "image": image,
    }
    (path := tmp_path / "split-hall.dd2vtt").write_text(
        json.dumps(document).replace("/", "\\/").replace("+", "\\u002B")
    )
    shared.open_file(path)
    expect(shared.verdict).to_contain_text("8 x 4, with 24 open squares")
    shared.press("Cancel")
    expect(shared.panel.get_by_role("heading")).to_have_text("Tallowtooth Warren")
    shared.open_file(path)
    expect(shared.verdict).to_contain_text("24 open squares")
    shared.tap("H2")
    expect(shared.verdict).to_contain_text("32 open squares")
    shared.panel.get_by_role("textbox", name="Ceiling of rooms").fill("8'")
    shared.press("Open it")
    shared.reload()
    shows_red(shared, "H4")
    scene = shared.scene()
    assert (scene.title, scene.grid.backdrop.image, scene.grid.terrain(Square(0, 0)).ceiling) == (
        "Split hall",
        image,
        8,
    )
    assert min(kind.width or 5 for kind in scene.grid.legend.values()) == pytest.approx(3, abs=0.5)

    shared.press("Share")
    expect(shared.dialog).to_contain_text("everything but the background picture")
    shared.press("Export")
    expect(shared.dialog).to_contain_text("A sketch leaves out: walls")
    shared.dialog.get_by_role("textbox", name="Pixels to a square").fill("30")
    assert struct.unpack(">II", exported(shared, "PNG")[16:24]) == (240, 120)
    again = read_scene(exported(shared, "Universal VTT")).grid
    assert (again.walls, base64.b64decode(again.backdrop.image)[:4]) == (scene.grid.walls, b"\x89PNG")


def test_a_picture_is_lined_up_painted_over_and_travels_in_files(shared, browser, url, tmp_path):
    (path := tmp_path / "cave").write_bytes(base64.b64decode(shared.page.evaluate(RED_PICTURE, "image/webp")))
    shared.open_file(path)
    expect(shared.verdict).to_contain_text("Line up the grid")
    shared.tap("B2", "K11")
    shared.press("Paint a new scene")
    shared.stroke("B2", "D4")
    with shared.page.expect_download() as download:
        shared.press("Save")
    grid = open_scene(download.value.path()).grid
    assert (grid.open_count, grid.backdrop.width) == (9, pytest.approx(10, abs=0.1))
    shared.open_text("..")
    shared.open_file(download.value.path())
    expect(shared.toast).to_contain_text("9 open squares")
    shows_red(shared, "C3")
    shared.press("Scenes")
    (backup := tmp_path / "all.backup").write_bytes(exported(shared, "Back up everything"))
    with browser.new_context(**TABLET) as profile:
        clean = Table(profile.new_page(), f"{url}#/map")
        clean.open_file(backup)
        expect(clean.dialog).to_contain_text("Restored")
        clean.press("Cave", clean.dialog)
        shows_red(clean, "C3")


def test_a_dropped_file_that_is_cut_off_or_cancelled_changes_nothing(shared):
    def drop(content):
        shared.page.evaluate(DROP, base64.b64encode(content).decode())

    before = shared.scene()
    picture = base64.b64decode(shared.page.evaluate(RED_PICTURE, "image/png"))
    drop(picture[: len(picture) // 2])
    expect(shared.toast).to_contain_text("the picture is damaged or cut off")
    drop(b'{"resolution": {}, "image": "QUJD')
    expect(shared.toast).to_contain_text("the JSON is cut off")
    slanting = [[{"x": x, "y": 0}, {"x": x + 7, "y": 300}] for x in range(0, 290, 3)]
    drop(json.dumps({"resolution": {"map_size": {"x": 300, "y": 300}}, "line_of_sight": slanting}).encode())
    expect(shared.panel.get_by_role("progressbar")).to_be_visible()
    shared.press("Cancel")
    expect(shared.panel.get_by_role("heading")).to_have_text(before.title)
    assert shared.scene() == before


def test_a_workbook_is_not_taken_for_a_backup(shared, tmp_path):
    with ZipFile(workbook := tmp_path / "party.xlsx", "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    shared.open_file(workbook)
    expect(shared.dialog).to_contain_text("this is an Excel workbook: save the sheet as CSV")
