from playwright.sync_api import expect

from e2e.site import TABLET


def test_a_token_follows_a_finger_or_a_mouse_and_only_a_drop_commits(shared):
    page, ghost, glimpse = shared.page, shared.page.locator("#ghost"), shared.page.locator("#glimpse")
    shared.open_text("\n".join(["F" + "." * 9, *["." * 10] * 4]) + "\n\nF: human, named Mira")
    undo, session = page.locator("#tool-undo"), page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        shared.painted()

    home, away, (x, y) = shared.point("A1"), shared.point("E3"), shared.point("A1")
    shared.drag((home, (x + 11, y + 6)))
    expect(shared.panel.get_by_role("heading").first).to_contain_text("Mira")
    camera = shared.camera()
    give_ups = (
        lambda: page.keyboard.press("Escape"),
        lambda: touch("touchMove", home),
        lambda: touch("touchStart", away, shared.point("H3")),
        lambda: touch("touchMove", (TABLET["viewport"]["width"] - 20, y)),
    )
    for give_up in give_ups:
        touch("touchStart", home)
        touch("touchMove", away)
        expect(glimpse).to_contain_text("25 of 30 ft")
        box = glimpse.bounding_box()
        assert box["y"] + box["height"] < away[1] - 44
        give_up()
        touch("touchEnd")
        expect(ghost).to_have_count(0)
        expect(undo).to_be_disabled()
    touch("touchStart", home)
    touch("touchMove", away)
    touch("touchCancel")
    expect(ghost).to_have_count(0)
    expect(undo).to_be_disabled()
    assert shared.camera() == camera

    shared.stroke("A1", "C1")
    page.mouse.move(*shared.point("C1"))
    page.mouse.down()
    page.mouse.move(*shared.point("C3"), steps=4)
    page.mouse.up()
    assert str(shared.scene().creature("Mira").at) == "C3"
    assert shared.camera() == camera
    shared.stroke("F4", "G4")
    assert shared.camera()["x"] > camera["x"]
    session.detach()
