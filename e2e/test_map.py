import json

import pytest
from playwright.sync_api import expect

from e2e.site import FILES, PHONE

pytestmark = pytest.mark.usefixtures("on_the_map")


def colour(table, square):
    """The board's colour a little way in from a square's corner."""
    (x, y), scale = table.point(square), table.camera()["k"]
    script = """([x, y]) => {
        const board = document.querySelector("#board"), box = board.getBoundingClientRect();
        return [...board.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data];
    }"""
    return table.page.evaluate(script, [x - scale * 0.3, y - scale * 0.3])


def test_three_creatures_in_an_imported_dungeon_with_and_without_a_ceiling(table):
    table.open_file(FILES / "cellar.json")
    expect(table.verdict).to_contain_text("82 open squares, 2 doors.")
    table.press("Open it")
    table.press("Play")
    table.add("human", "A8")
    table.press("Change")
    table.panel.get_by_role("textbox", name="Height").fill("6'")
    table.panel.get_by_label("Armor", exact=True).select_option("full plate")
    table.panel.get_by_label("Weapon", exact=True).select_option("greatsword")
    table.press("Done")
    expect(table.verdict).to_contain_text("20 ft a move")
    table.add("kobold", "A9")
    expect(table.verdict).to_contain_text("30 ft a move")
    table.add("ogre", "D2")
    expect(table.panel).to_contain_text("Large, 9 ft 6 in tall, hide armor")
    expect(table.verdict).to_contain_text("30 ft a move")
    table.tap("H3")
    expect(table.verdict).to_contain_text("30 of 30 ft for 3 squares, one move. Narrow passage")
    table.press("Move to G3")
    expect(table.verdict).to_contain_text("Narrow passage: 15 ft a move")
    table.press("Undo")
    expect(table.panel.get_by_role("heading")).to_have_text("Ogre at D2")

    table.press("Ceiling", table.page.get_by_role("toolbar"))
    table.press("4 ft", table.dialog)
    table.tap("A9", "G9")
    expect(table.verdict).to_contain_text("30 of 30 ft, one move. Room enough")
    table.tap("A8")
    expect(table.verdict).to_have_text("Low ceiling: 10 ft a move, no Dex to AC, greatsword unusable.")
    table.tap("C8")
    expect(table.verdict).to_contain_text("20 of 20 ft for 2 squares, one move")
    table.tap("D2")
    expect(table.verdict).to_contain_text("prone, stuck until its hide armor comes off")
    table.press("Take off hide armor")
    expect(table.verdict).to_contain_text("prone, 5 ft a move")
    table.tap("C2", "C2")
    expect(table.panel.get_by_role("heading")).to_have_text("Ogre at C2")


def test_the_range_is_painted_and_a_refusal_offers_its_remedy(table):
    table.open_text("F" + "." * 13 + "\n+\n.\n.\n\nF: human")
    bare = colour(table, "G1")
    table.tap("A1")
    one_move, two_moves = colour(table, "G1"), colour(table, "H1")
    assert len({tuple(each) for each in (bare, one_move, two_moves)}) == 3
    assert (colour(table, "M1"), colour(table, "N1")) == (two_moves, bare)
    table.tap("A4")
    expect(table.verdict).to_have_text("Cannot reach A4. The closed door at A2 is in the way.")
    table.press("Open door")
    expect(table.verdict).to_contain_text("15 of 30 ft")


def test_sides_and_the_rule_set_change_the_verdict(table):
    table.open_text("F.4.\n\nF: human")
    table.press("Add")
    table.pick("goblin")
    table.press("Party", table.panel)
    table.tap("B1", "A1", "C1")
    expect(table.verdict).to_contain_text("15 of 30 ft for 2 squares, one move. Low ceiling")
    table.press("Rule set")
    table.press("Squeezing")
    table.press("Close", table.dialog)
    expect(table.verdict).to_contain_text("10 of 30 ft, one move. Room enough")


def test_a_saved_scene_opens_again_and_a_bad_file_changes_nothing(table, tmp_path):
    table.tap("M9", "N9", "N9")
    with table.page.expect_download() as download:
        table.press("Save")
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    assert json.loads(saved.read_text())["version"] == 2
    cut = tmp_path / "cut.json"
    cut.write_text(saved.read_text()[:200])
    table.open_file(cut)
    expect(table.dialog).to_contain_text("Could not open cut.json: the JSON is cut off")
    table.press("Close")
    expect(table.panel.get_by_role("heading")).to_have_text("Fighter at N9")
    table.press("Undo")
    table.open_file(saved)
    table.press("Fighter", table.panel)
    expect(table.panel.get_by_role("heading")).to_have_text("Fighter at N9")


def test_a_map_can_be_dropped_or_pasted(table):
    script = """([kind, text]) => {
        const data = new DataTransfer();
        if (kind === "drop") data.items.add(new File([text], "map.txt"));
        else data.setData("text/plain", text);
        const options = { bubbles: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
    }"""
    table.page.evaluate(script, ["drop", (FILES / "rat-run.txt").read_text()])
    expect(table.panel.get_by_role("heading")).to_have_text("Rat Run")
    table.page.evaluate(script, ["paste", "<b>Pasted</b>\n\n#..#"])
    expect(table.panel.get_by_role("heading")).to_have_text("<b>Pasted</b>")


@pytest.mark.browser_context_args(**PHONE)
def test_pan_and_pinch_move_the_view_and_never_call_python(table):
    before = table.camera()
    table.watch()
    table.drag(((170, 300), (100, 300)), ((220, 300), (290, 300)))
    pinched = table.camera()
    table.drag(((200, 300), (120, 260)))
    assert pinched["k"] > 2 * before["k"]
    assert table.camera()["x"] == pytest.approx(pinched["x"] - 80, abs=1)
    assert table.durations("paint")
    assert table.durations("python") == []
    table.page.touchscreen.tap(200, 300)
    assert len(table.durations("python")) == 1
