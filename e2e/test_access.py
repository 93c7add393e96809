from pathlib import Path

AXE = Path(__file__).parent.parent / "node_modules" / "axe-core" / "axe.min.js"
AUDIT = """async (options) => (await axe.run(options)).violations.flatMap(
    ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`))"""


def test_axe_finds_nothing_on_any_screen_light_or_dark(table):
    table.page.context.new_cdp_session(table.page).send("Runtime.evaluate", {"expression": AXE.read_text("utf-8")})
    found = []

    def audit(*buttons):
        for name in buttons:
            table.press(name)
        for scheme, options in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
            table.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found.extend(table.page.evaluate(AUDIT, options))

    table.page.get_by_text("Change height, gear or speed").first.tap()
    audit()
    audit("Climb")
    table.go("Rules")
    audit()
    table.go("Tactics")
    for view in ("Dig", "Handout", "Access", "Edge", "Chase"):
        table.press(view)
        if view not in ("Dig", "Handout"):
            table.tap("T3")
        table.verdict.wait_for()
        audit()
    table.go("Map")
    audit()
    table.tap("M9", "N7")
    audit()
    table.press("Roll")
    audit("Add")
    audit("Dwarf")
    audit("Edit", "Paint")
    audit("Scenes")
    table.press("More for Tallowtooth")
    table.dialog.get_by_role("textbox", name="Name").wait_for()
    audit()
    audit("Close", "Open")
    audit("Close", "Share")
    audit("Picture")
    audit("Export")
    table.press("Close")
    table.open_text("name,size,mood\nIx,small,grim")
    audit()
    table.press("Cancel")
    table.open_text("F\tF\tSU")
    audit()
    assert found == []
