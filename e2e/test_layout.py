"""What holds on every screen: it fits a small phone, messages keep off the map, and the focus is somewhere."""

from playwright.sync_api import expect

from e2e.site import PHONE, TABLET

LONG = "Wolfeschlegelsteinhausenbergerdorff" * 2
SKETCH = f"F.4k\n.H..\n\nF: human, named {LONG[:40]}, longsword, longbow\nH: dwarf, helpless\nk: kobold, foes"
SMALLEST_PHONE = {"width": 320, "height": 568}
# Only tables, the turn order and the legend, which scroll, and what is cut off with an ellipsis, may be too wide.
MISFITS = """() => {
    const exempt = ".table *, .chart *, #strip ol *, #legend *, .unseen, svg *, .masthead .words, .masthead h1";
    const said = (one, fault) => `${fault}: ${one.outerHTML.slice(0, 150)}`;
    return [...document.querySelectorAll("body *")].flatMap((one) => {
        const { left, right, width, height } = one.getBoundingClientRect();
        if (!width || !one.checkVisibility({ visibilityProperty: true }) || one.closest(exempt)) return [];
        if (left < -0.5 || right > innerWidth + 0.5) return said(one, "off the screen");
        const isCutShort = getComputedStyle(one).textOverflow === "ellipsis" || one.matches("input, select, textarea");
        const holdsText = one.matches("button, summary, dialog, main, #panel, #tools");
        if (holdsText && !isCutShort && one.scrollWidth > one.clientWidth + 1) return said(one, "overflows");
        const isATarget = one.matches("button, summary, nav a");
        return isATarget && Math.min(width, height) < 43.5 ? said(one, "too small") : [];
    });
}"""


def test_nothing_overflows_the_smallest_phone_and_every_target_is_44_px(shared):
    page, found = shared.page, []

    def look(*buttons):
        for name in buttons:
            shared.press(name)
        found.extend(page.evaluate(MISFITS))

    shared.open_text(SKETCH)
    page.set_viewport_size(SMALLEST_PHONE)
    try:
        look("Name and notes")
        shared.dialog.get_by_role("textbox", name="Name").fill(LONG)
        page.keyboard.press("Escape")
        for name in ("Next round", "Scenes"):
            expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
        shared.tap("A1")
        shared.panel.get_by_text("More", exact=True).tap()
        look()
        for square in ("D1", "C1"):
            shared.tap(square)
            look()
        look("Cancel", "Deselect", "Area")
        look("Area", "March")
        look("Stop marching", "Select several", "Party")
        look("Done", "Start a fight")
        look("Roll and start")
        look("turn order")
        look("End the fight", "Add")
        look("Dwarf")
        look("Edit", "Paint")
        look("Play", "Scenes")
        look("More for Wolfe")
        for name in ("Log", "Ceiling", "Open", "Rule set", "Share"):
            look("Close", name)
        for name in ("Picture", "Export", "Close"):
            look(name)
        shared.go("Tactics")
        for name in ("Dig", "Handout", "Edge", "Chase", "Access"):
            look(name)
        for screen in ("Rules", "Ask"):
            shared.go(screen)
            look()
        page.evaluate("for (const id of ['alarm', 'update', 'unsaved']) document.getElementById(id).hidden = false")
        look()
    finally:
        page.evaluate("for (const id of ['alarm', 'update', 'unsaved']) document.getElementById(id).hidden = true")
        page.set_viewport_size(TABLET["viewport"])
    assert not found, "\n".join(dict.fromkeys(found))


def test_the_toolbar_fits_at_each_width_where_it_gains_buttons(shared):
    page = shared.page
    try:
        for mode in ("Edit", "Play"):
            shared.press(mode)
            for width in (360, 380, 600, 675, 740):
                page.set_viewport_size({"width": width, "height": 1000})
                assert page.evaluate("tools.scrollWidth") == width, mode
    finally:
        page.set_viewport_size(TABLET["viewport"])


def test_the_figures_are_in_view_messages_keep_off_the_map_and_the_focus_is_kept(shared):
    page, focused = shared.page, shared.page.locator(":focus")
    shared.tap("M9", "N7")
    d20 = shared.panel.get_by_role("textbox", name="Your d20")
    d20.fill("99")
    d20.press("Enter")
    expect(d20).to_be_focused()
    shared.press("Cancel")
    expect(focused).to_have_id("board")

    try:
        for size in (PHONE["viewport"], {"width": 768, "height": 1024}, TABLET["viewport"]):
            page.set_viewport_size(size)
            shared.panel.get_by_text("More", exact=True).press("Enter")
            shared.panel.get_by_role("button", name="Drop prone").press("Enter")
            expect(focused).to_have_text("More")
            page.get_by_role("button", name="Undo").press("Enter")
            expect(focused).to_have_id("tools")
            expect(shared.toast).to_contain_text("Undone")
            for part in (".verdict", ".vitals", ".left", ".actions", ".more-menu"):
                expect(shared.panel.locator(part)).to_be_in_viewport(ratio=0.99)
            toast, board = shared.toast.bounding_box(), page.locator("#board").bounding_box()
            assert toast["y"] >= board["y"] + board["height"] - 1 or toast["x"] >= board["x"] + board["width"] - 1
            assert page.get_by_role("button", name="Zoom in").evaluate(
                """(button) => {
                    const { x, y, width, height } = button.getBoundingClientRect();
                    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
                }"""
            )
    finally:
        page.set_viewport_size(TABLET["viewport"])
