import json

from playwright.sync_api import expect

from e2e.site import FILES


def colour(table, square):
    """The board's colour a little way in from a square's corner."""
    (x, y), scale = table.point(square), table.camera()["k"]
    script = """([x, y]) => {
        const board = document.querySelector("#board"), box = board.getBoundingClientRect();
        return [...board.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data];
    }"""
    return table.page.evaluate(script, [x - scale * 0.3, y - scale * 0.3])


def test_the_range_is_painted_and_a_refusal_offers_its_remedy(shared):
    shared.open_text("F" + "." * 13 + "\n+\n.\n.\n\nF: human")
    bare = colour(shared, "G1")
    shared.tap("A1")
    one_move, two_moves = colour(shared, "G1"), colour(shared, "H1")
    assert len({tuple(each) for each in (bare, one_move, two_moves)}) == 3
    assert (colour(shared, "M1"), colour(shared, "N1")) == (two_moves, bare)
    shared.tap("A4")
    expect(shared.verdict).to_have_text("Cannot reach A4. The closed door at A2 is in the way.")
    shared.press("Open door")
    expect(shared.verdict).to_contain_text("15 of 30 ft")


def test_a_saved_scene_opens_again_and_a_bad_file_changes_nothing(shared, tmp_path):
    shared.tap("M9", "N9", "N9")
    with shared.page.expect_download() as download:
        shared.press("Save")
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    assert json.loads(saved.read_text())["version"] == 2
    cut = tmp_path / "cut.json"
    cut.write_text(saved.read_text()[:200])
    shared.open_file(cut)
    expect(shared.dialog).to_contain_text("Could not open cut.json: the JSON is cut off")
    shared.press("Close")
    expect(shared.panel.get_by_role("heading")).to_have_text("Fighter at N9")
    shared.press("Undo")
    shared.open_file(saved)
    shared.press("Fighter", shared.panel)
    expect(shared.panel.get_by_role("heading")).to_have_text("Fighter at N9")


def test_a_map_can_be_dropped_or_pasted(shared):
    script = """([kind, text]) => {
        const data = new DataTransfer();
        if (kind === "drop") data.items.add(new File([text], "map.txt"));
        else data.setData("text/plain", text);
        const options = { bubbles: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
    }"""
    shared.page.evaluate(script, ["drop", (FILES / "rat-run.txt").read_text()])
    expect(shared.panel.get_by_role("heading")).to_have_text("Rat Run")
    shared.page.evaluate(script, ["paste", "<b>Pasted</b>\n\n#..#"])
    expect(shared.panel.get_by_role("heading")).to_have_text("<b>Pasted</b>")


def test_enter_uses_a_typed_roll_or_the_first_match_and_a_citation_scrolls_to_its_rule(shared):
    shared.open_text("Rw..\n\nR: elf, named Rogue, dex 16, escape artist 4 ranks\nw: width 20 in")
    shared.tap("A1", "B1")
    shared.panel.get_by_role("textbox", name="Your d20").press_sequentially("8\n")
    expect(shared.panel.get_by_role("heading")).to_have_text("Rogue at B1")
    shared.press("Add")
    shared.dialog.get_by_role("searchbox").press_sequentially("kobold\n")
    shared.tap("D1", "C1", "C1")
    shared.press("5-ft step")
    shared.panel.get_by_role("link", name="The 5-foot step").tap()
    expect(shared.page.locator(".addressed")).to_be_in_viewport()
    expect(shared.page.locator(".addressed")).to_contain_text("One square for free")
