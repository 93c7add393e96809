"""What only a browser has of areas: dragging one by touch."""


def test_an_area_is_dragged_and_a_wall_drawn_and_both_outlast_a_reload(table):
    table.go("Map")
    table.open_text("F.........k\n...........\n\nF: human\nk: kobold, foes")
    table.press("Area")
    table.press("Web")
    camera = table.camera()
    table.stroke("B1", "J2")
    assert "Catches Kobold." in table.panel.inner_text()
    assert table.camera() == camera
    table.press("Leave the web")
    table.press("Area")
    table.press("Wall")
    (x, y), (_, below) = table.point("C1"), table.point("C2")
    side = below - y
    table.drag(((x - side / 2, y - side / 2), (x - side / 2, below + side / 2)))
    table.press("Leave the wall")
    table.page.wait_for_timeout(300)
    table.reload()
    web, wall = table.scene().grid.areas
    assert (web.kind, sorted(map(str, wall.edges))) == ("web", ["C1 west", "C2 west"])
