def type_roll(table, d20):
    table.fill("Your d20", str(d20))
    table.press("Use")


def log(table):
    table.press("Log")
    sentences = [item.text for item in table.dialog.all("li")]
    table.press("Close")
    return sentences[::-1]


def test_eight_kobolds_withdraw_at_four_taps_each_to_where_their_pursuer_must_crawl(table):
    low = "ceiling 2 ft 6 in"
    table.open_text(f"kkk#######\nkFk#######\nkkkeeeeeee\n####eeeeee\n\nF: human, longsword\nk: kobold, foes\ne: {low}")
    starts = ["C3", "C2", "C1", "B3", "B1", "A3", "A2", "A1"]
    ends = ["J3", "J4", "I3", "I4", "H3", "H4", "G3", "G4"]
    table.gestures = 0
    for start, end in zip(starts, ends, strict=True):
        table.tap(start)
        table.press("Withdraw", within=table.panel)
        table.tap(end, end)
        assert f"at {end}" in table.heading
    assert table.gestures == 8 * 4
    told = log(table)
    assert sum("withdraws" in sentence for sentence in told) == 8
    assert sum("provokes Human" in sentence for sentence in told) == 1
    table.tap("B2", "B2", "D3")
    assert "two moves. Crawlway: prone" in table.verdict


def test_a_charge_is_refused_under_a_low_ceiling_and_the_game_master_has_the_last_word(table):
    table.open_text("F.44.k\n\nF: human, longsword\nk: kobold, foes")
    table.tap("A1")
    table.press("Charge", within=table.panel)
    table.tap("F1")
    assert table.verdict == "Cannot charge Kobold. A line of the charge passes through C1, where it would be cramped."
    assert "Select Kobold" in [button.label for button in table.panel.all("button")]
    table.press("Move anyway")
    assert "moves anyway from A1 to E1" in log(table)[-1]
    table.tap("F1")
    table.press("Down", within=table.panel)
    assert "helpless" in table.panel.text


def test_a_rogue_fails_and_then_passes_an_escape_artist_check(table):
    table.open_text("Rw.\n\nR: elf, named Rogue, dex 16, escape artist 4 ranks\nw: width 20 in")
    table.tap("A1", "B1")
    assert "Escape Artist, DC 15, at +7: 65% chance" in table.panel.named("Check").text
    type_roll(table, 7)
    assert "fails by 1. Rogue makes no progress from A1." in table.notice
    table.tap("B1")
    type_roll(table, 8)
    assert table.heading == "Rogue at B1"
    table.press("Undo")
    assert len(log(table)) == 2
    table.press("Redo")
    assert log(table)[2] == "Rogue rolls 8 on Escape Artist, for 15 against DC 15, and passes."


def test_a_climber_goes_up_a_shaft_and_ends_its_turn_part_way(table):
    table.open_text(
        "C..\n\nC: medium, named Climber, climb 10, climb 3 ranks, shaft 30 ft deep, width 3 ft, climb DC 25"
    )
    table.tap("A1", "B1")
    table.press("Climb to 10 ft")
    assert "Climb, DC 15, at +11" in table.panel.named("Check").text
    table.press("Take 10")
    table.press("Take 10")
    assert "Climbing, 10 ft up." in table.panel.text
    table.press("Next round")
    table.press("Takes damage")
    type_roll(table, 1)
    assert "Climber falls 10 ft at A1: 1d6 damage." in table.notice


def test_a_dragon_flies_down_a_low_tunnel_but_must_land_where_it_narrows(table):
    table.open_text("D..88888888###\n...88888888888\n...88888888888\n\nD: adult red dragon")
    table.tap("B2")
    table.press("Take off")
    table.tap("J2")
    assert "35 of 150 ft, one move. Low ceiling" in table.verdict
    table.tap("N2")
    assert "It lands at I1: there is no room to fly at J1." in table.panel.text
    table.tap("N2")
    assert "flies and moves from A1 to L2" in log(table)[-1]


def test_a_swimmer_fails_by_five_and_holds_its_breath(table):
    table.open_text("Fww\n\nF: human\nw: rough water")
    table.tap("A1", "C1")
    type_roll(table, 10)
    assert "fails by 5. Human goes under at B1." in table.notice
    table.press("Next round")
    assert "5 ft under water, holding its breath (1 of 20 rounds)" in table.panel.text


def test_a_route_names_its_attackers_and_a_turn_is_remembered(table):
    table.open_text("..k..\nF....\n.....\n\nF: human\nk: kobold, foes")
    table.tap("A2", "E2")
    table.press("20 ft, provokes 1")
    assert "Provokes from Kobold at B2 (spear)." in table.panel.text
    table.press("Cancel")
    table.tap("A3")
    table.press("Go via here")
    table.tap("B3", "B3", "C1", "C1", "B3", "B3")
    assert "It has already acted in round 1." in table.panel.text
    table.press("5-ft step")
    assert "It has already moved this turn." in table.panel.text
    assert table.panel.one(".barred-why").one("a").text == "The 5-foot step"
