from elbowroom.draw.map_picture import map_picture
from page.sharing.actions.offering import download_picture, go_on_working, tick_players
from page.shell import slices

BIG = "\n".join(["F" + ".4#" * 20, *["." * 61] * 60, "", "F: human"])


def test_a_big_picture_is_drawn_only_when_asked_for_and_in_slices(table, monkeypatch):
    table.open_text(BIG)
    table.press("Share", "Picture")
    assert "only its outline" in table.dialog.text
    monkeypatch.setattr(slices, "SLICE_SECONDS", -1)
    table.do(download_picture.call("svg"))
    assert table.dialog.all("progress")
    table.press("Cancel")
    table.do(go_on_working.call())
    assert not table.update["effects"]
    monkeypatch.undo()
    assert table.downloaded("SVG") == map_picture(table.scene)


def test_the_exports_are_checked_in_slices_and_a_cancelled_check_does_not_leave_the_last(table, monkeypatch):
    table.open_text("F.k\n\nF: human\nk: kobold, foes, hidden")
    table.press("Share", "Export")
    assert "2 creatures" in table.dialog.text
    monkeypatch.setattr(slices, "SLICE_SECONDS", -1)
    table.do(tick_players.call(True))
    assert table.dialog.all("progress")
    table.press("Cancel")
    assert "It leaves out" not in table.dialog.text
    table.press("Check each format")
    assert "1 creature. It leaves out" in table.dialog.text


def test_the_dialog_opens_on_its_first_tab(table):
    table.press("Share", "Picture", "Close", "Share")
    assert "Copy link" in table.dialog.text
