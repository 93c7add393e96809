"""Pits, water, walls and air, as a game master meets them."""

from tests.page.map.test_turns import log, type_roll

PIT = "p: pit 20 ft deep"


def buttons(table):
    return [button.label.strip() for button in table.panel.all("button")]


def test_a_pit_is_jumped_with_its_check_and_a_short_jump_falls_in(table):
    table.open_text(f"F.p..\n\nF: human\n{PIT}")
    table.tap("A1", "D1")
    assert "Jump, DC 10, at +0: 55% chance" in table.panel.named("Check").text
    type_roll(table, 1)
    assert log(table) == [
        "Human moves from A1 to B1 (5 ft).",
        "Human rolls 1 on Jump, for 1 against DC 10, and fails by 9.",
        "Human comes down short, at C1.",
        "Human falls 20 ft at C1: 2d6 damage.",
    ]


def test_dropped_at_is_offered_only_for_an_attack_that_is_made(table):
    table.open_text("k####\nF....\n\nF: human, tumble 5 ranks\nk: kobold, foes")
    table.tap("A2", "D2")
    assert "Dropped at A2" in buttons(table)
    table.press("Tumble")
    assert "Dropped at A2" not in buttons(table)
    type_roll(table, 20)
    assert table.heading == "Human at D2"
    table.press("Undo")
    table.tap("D2")
    table.press("Tumble")
    type_roll(table, 1)
    assert table.heading == "Human at A2"
    assert "Free attack for Kobold at A2." in table.panel.text
    table.press("Dropped at A2")
    assert log(table)[-2:] == ["Human provokes Kobold at A2.", "Human is dropped at A2."]


def test_an_attack_that_misses_lets_the_move_go_on(table):
    table.open_text("k####\nF....\n\nF: human, tumble 5 ranks\nk: kobold, foes")
    table.tap("A2", "D2")
    table.press("Tumble")
    type_roll(table, 1)
    table.press("It is not dropped")
    assert table.heading == "Human at D2"


def test_an_attack_beyond_a_check_waits_for_the_roll(table):
    table.open_text(f"######k##\nF.p......\n\nF: human\nk: kobold, foes\n{PIT}")
    table.tap("A2", "H2")
    assert not [label for label in buttons(table) if label.startswith("Dropped")]
    type_roll(table, 20)
    assert "Dropped at G2" in buttons(table)


def test_a_waypoint_outlasts_tumble(table):
    table.open_text("..k...\nF.....\n......\n\nF: human, tumble 5 ranks\nk: kobold, foes")
    table.tap("A2", "B2")
    table.press("Go via here", "Tumble")
    assert "Going by B2." in table.panel.text


def test_a_waypoint_that_a_tumbler_cannot_get_to_is_named_and_kept(table):
    table.open_text("#kkkkkkkkkk##\nF............\n\nF: human, tumble 5 ranks\nk: kobold, foes")
    table.tap("A2", "K2")
    table.press("Go via here", "Tumble")
    assert "cannot get to the waypoint at K2" in table.notice
    assert "Going by K2." in table.panel.text


def test_the_round_waits_for_each_swimmer_to_tread_water(table):
    table.open_text("FG\n\nF: human, deep water\nG: elf, deep water")
    table.press("Next round")
    assert "Before round 1 ends, Human must tread water." in table.panel.text
    table.press("Take 10")
    assert "Before round 1 ends, Elf must tread water." in table.panel.text
    type_roll(table, 1)
    assert log(table)[-2:] == ["Elf goes under at B1.", "Round 2."]
    table.press("Next round", "Roll for everybody")
    assert log(table)[-1] == "Round 3."


def test_one_revived_in_deep_water_swims(table):
    table.open_text("F.\n\nF: human, deep water")
    table.tap("A1")
    table.press("Down", "Revive")
    assert "Swimming." in table.panel.text
    assert "Stand up" not in buttons(table)


def test_a_choker_waits_on_the_ceiling_and_drops(table):
    table.open_text("###\nCcc\n\nC: choker, ceiling 15 ft\nc: ceiling 15 ft")
    table.tap("A2")
    table.press("Climb", within=table.panel)
    table.press("Climb to 10 ft")
    table.tap("A2")
    assert "On the ceiling, 10 ft up." in table.panel.text
    table.press("Next round")
    table.press("Fall (1d6 damage)")
    assert table.notice == "Choker falls 10 ft at A2: 1d6 damage."


def test_a_ledge_is_jumped_down_instead_of_climbed(table):
    table.open_text("F..\n\nF: human, ledge 10 ft")
    table.tap("A1", "B1")
    table.press("Jump down instead")
    assert "A jump down of 10 ft deals 1d6 nonlethal" in table.panel.text
    type_roll(table, 20)
    assert table.heading == "Human at B1"


def test_placing_over_a_pit_asks_whether_it_falls(table):
    table.open_text(f"Fp.\n\nF: human\n{PIT}")
    table.tap("A1")
    table.press("Place")
    table.tap("B1")
    assert table.verdict == "Does it fall? It is 20 ft down at B1."
    table.press("It falls (2d6 damage)")
    assert "Human falls 20 ft at B1: 2d6 damage." in table.notice
    table.press("Undo", "Place")
    table.tap("B1")
    table.press("Put it at the bottom")
    assert log(table) == ["The game master places Human at B1."]


def test_a_flier_chooses_its_height_over_the_square_tapped(table):
    table.open_text("E............\n\nE: eagle")
    table.tap("A1")
    table.press("Take off")
    table.tap("K1")
    table.press("Rise to 20 ft")
    assert "Flying, 20 ft up." in table.panel.text
    table.press("Descend to the floor")
    assert "20 ft up" not in table.panel.text


def test_the_quicker_way_is_offered_beside_the_safe_one(table):
    table.open_text(f"F.p..\n.###.\n.###.\n.....\n\nF: human\n{PIT}")
    table.tap("A1", "E1")
    choices = [label for label in buttons(table) if " ft, " in label]
    assert choices == [
        "50 ft, two moves, no check",
        "20 ft, one move, 55%",
    ]


def test_a_move_that_is_half_rolled_is_not_lost_to_a_stray_tap(table):
    table.open_text(f"F.p..\n\nF: human\n{PIT}")
    table.tap("A1", "D1")
    type_roll(table, 8)
    for gesture in (lambda: table.tap("B1"), lambda: table.press("Next round")):
        gesture()
        assert table.notice.startswith("Dice have been rolled for this move.")
        assert "Reflex" in table.panel.named("Check").text
