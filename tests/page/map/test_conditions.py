from tests.page.map.test_turns import log


def test_a_condition_is_set_timed_shown_and_counted_off(table):
    table.open_text("k..\n\nk: kobold, foes")
    table.tap("A1")
    table.press("Entangled")
    assert table.verdict.startswith("Room enough: 15 ft a move, −2 AC, spear at −2")
    table.choose("Entangled lasts", "2 rounds")
    assert "entangled for 2 rounds" in table.panel.one("header").text
    table.press("Deselect")
    assert table.panel.all(".chip")[0].label.endswith("entangled")
    table.press("Next round", "Next round")
    assert log(table)[-2:] == ["Kobold is no longer entangled.", "Round 3."]
    table.press("Undo")
    assert table.panel.all(".chip")[0].label.endswith("entangled")


def test_enlarging_somebody_in_a_tunnel_says_what_the_tunnel_now_does(table):
    table.open_text("8F8\n\nF: human, longsword, ceiling 8 ft")
    table.tap("B1")
    table.press("Enlarged")
    assert table.notice.startswith("Human is enlarged. Narrow and low: 5 ft a move, no Dex to AC")
    table.press("Reduced")
    assert "enlarged" not in table.panel.one("header").text


def test_a_climber_that_is_tripped_falls(table):
    table.open_text("FL\n\nF: monkey\nL: ledge 30 ft")
    table.tap("A1")
    table.press("Climb to 30 ft", "Take 10", "Prone")
    assert "Monkey falls 30 ft at A1: 3d6 damage." in table.notice
