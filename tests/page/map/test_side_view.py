def test_a_route_is_shown_from_the_side_unless_it_is_level_and_clear(table):
    table.open_text("F.44\n\nF: human, named Ann")
    table.tap("A1", "B1")
    assert not table.panel.all(".route-profile")
    table.tap("D1")
    picture = table.panel.one(".route-profile")
    assert picture.attributes["aria-label"] == "From the side, A1 to D1: Ann walks, then stoops under 4 ft."
