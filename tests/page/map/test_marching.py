import pytest

from elbowroom.model.squares import Square

CAST = """
A: human, named Ada, party
B: human, named Berrin, party, full plate
C: human, named Cato, party
k: kobold, foes
L: ledge 10 ft, climb DC 10
"""


def places(table):
    return " ".join(f"{one.name[0]}:{one.at}" for one in sorted(table.scene.creatures, key=lambda one: one.name))


def marching(table, rows):
    table.open_text(f"{rows}\n{CAST}")
    table.gestures = 0
    table.press("March")


def test_a_leg_is_two_gestures_and_one_undo(table):
    marching(table, "CAB............")
    table.tap("K1")
    assert table.verdict == "40 ft, 6 seconds. Berrin sets the pace."
    assert [each["end"] for each in table.overlay["file"]] == [[[10, 0]], [[9, 0]], [[8, 0]]]
    table.tap("K1")
    assert (places(table), table.gestures) == ("A:J1 B:K1 C:I1", 3)
    table.tap("O1", "O1")
    table.press("Undo")
    assert (places(table), table.heading) == ("A:J1 B:K1 C:I1", "March")


def test_the_order_is_changed_by_taps(table):
    marching(table, "CAB.....")
    table.press("Cato leads", "Move Ada up", "Berrin stays behind")
    table.tap("H1", "H1")
    assert places(table) == "A:G1 B:C1 C:H1"
    table.press("Berrin rejoins")
    table.tap("H1", "H1")
    assert places(table) == "A:G1 B:F1 C:H1"


def test_it_sheds_and_goes_on(table):
    marching(table, "BA..22....")
    table.press("Ada leads")
    table.tap("J1", "J1")
    assert table.verdict.startswith("Berrin must shed full plate at D1.")
    table.press("Shed it and go on (1d4+1 minutes)")
    assert places(table) == "A:J1 B:I1"
    assert table.scene.creature("Berrin").sheet.armor_off
    table.press("Undo")
    assert not table.scene.creature("Berrin").sheet.armor_off
    assert places(table) == "A:F1 B:D1"


def test_it_goes_on_without_one_who_cannot_follow(table):
    marching(table, "BA..22....")
    table.press("Ada leads")
    table.tap("J1", "J1")
    table.press("Go on without Berrin")
    assert places(table) == "A:J1 B:D1"


def test_a_check_is_rolled_where_it_stops(table):
    marching(table, "A.LLL")
    table.tap("E1", "E1")
    assert table.verdict.startswith("Ada must roll Climb at B1.")
    table.fill("Your d20", "8")
    table.press("Use")
    assert places(table) == "A:B1"
    while table.overlay["target"]:
        table.press("Take 10")
    assert places(table) == "A:E1"


def test_dragging_the_leader_marches_unless_something_is_in_the_way(table):
    marching(table, "AB......k.")
    assert "March 20 ft." in table.drag("B1", "F1")["html"]
    assert places(table) == "A:E1 B:F1 K:I1"
    table.drag("F1", "J1")
    assert places(table) == "A:E1 B:F1 K:I1"
    assert "Berrin cannot go on from H1" in table.verdict


def test_a_locked_door_is_unlocked_where_it_stops(table):
    marching(table, "A..d..\n\nd: locked door west")
    table.tap("F1", "F1")
    assert table.verdict.startswith("Ada is stopped by a locked door")
    table.press("Unlock it and go on")
    assert places(table) == "A:F1"


def test_whichever_of_the_file_is_dragged_leads_once_it_is_dropped(table):
    marching(table, "BAC............#k")
    before = table.scene
    assert "March 40 ft." in table.carry("C1", "K1")["html"]
    assert table.scene == before
    table.drag("C1", "K1")
    assert places(table) == "A:J1 B:I1 C:K1 K:Q1"
    assert table.notice.startswith("Cato takes the lead.")
    table.carry("Q1")
    assert table.notice.startswith("Kobold is not in the file.")


def test_another_side_marches(table):
    marching(table, "A#kk....")
    table.press("Foes")
    table.tap("H1", "H1")
    assert {str(one.at) for one in table.scene.creatures} == {"A1", "G1", "H1"}


@pytest.mark.parametrize("first_drop", ["K1", "M1"], ids=["a halt", "rock"])
def test_a_drop_that_waits_changes_no_leader_until_the_leg_is_made(table, first_drop):
    marching(table, "ABC..22.....#.")
    before = table.scene
    table.drag("C1", first_drop)
    assert table.scene == before
    table.press("Cancel")
    assert table.verdict == "Tap a square for Berrin to lead to."
    table.drag("C1", first_drop)
    table.tap("E1", "E1")
    assert table.notice.startswith("Cato takes the lead. Cato leads the march")
    table.press("Undo")
    assert table.scene == before


def test_a_dragged_leader_that_must_roll_at_once_keeps_the_lead(table):
    marching(table, "BALLL")
    before = table.scene
    table.drag("B1", "E1")
    table.tap("E1")
    assert table.verdict.startswith("Ada must roll Climb at B1.")
    table.press("Take 10")
    while table.scene == before:
        table.press("Take 10")
    assert table.notice.startswith("Ada takes the lead.")
    table.press("Undo")
    assert table.scene == before


@pytest.mark.parametrize("row", ["..WXYZ..p.....", "WXYZ.p.....", "..WXYZ.p...."])
def test_each_who_jumps_is_offered_its_roll_with_a_run_up(table, row):
    cast = "W: halfling\nX: elf\nY: dwarf, str 16\nZ: human, str 18, dex 16\np: pit 10 ft deep"
    table.open_text(f"{row}\n\n{cast}")
    table.press("March")
    goal = str(Square(len(row) - 1, 0))
    table.tap(goal, goal)
    for _ in range(3):
        assert "Jump, DC 5," in table.panel.text
        table.fill("Your d20", "20")
        table.press("Use")
    assert all(one.at.column > row.index("p") for one in table.scene.creatures)


def test_one_that_has_made_way_for_the_leader_is_offered_its_roll(table):
    table.open_text("XZY~~....\n\nX: elf\nY: dwarf, named Bo, str 16\nZ: human, str 18, dex 16")
    table.press("March")
    table.tap("I1", "I1")
    for _ in range(8):
        if table.overlay["target"]:
            table.press("Take 10")
    assert all(one.at.column > 4 for one in table.scene.creatures)


def test_one_too_slow_to_run_up_and_land_in_a_round_jumps_from_the_brink(table):
    table.open_text(".....Gpp..\n\nG: gnome, str 40, scale mail\np: pit 20 ft deep")
    table.press("March")
    table.tap("J1", "J1")
    assert table.verdict.startswith("Gnome must roll Jump at F1.")
    assert "Jump, DC 20," in table.panel.text


def test_whoever_stands_where_a_jumper_would_land_goes_on_first(table):
    cast = "W: halfling\nZ: human, str 18, dex 16\nq: pit 15 ft deep, climb DC 10"
    table.open_text(f"W....qqZqq....\n\n{cast}")
    table.press("March")
    table.tap("N1", "N1")
    assert table.verdict.startswith("Human must roll")
    assert "Your d20" in table.panel.text
