"""Pairs, pushes, pits and webs where they meet, and what the page then says."""

from elbowroom.model.sheet import Condition
from elbowroom.play.marching_order import leave_behind
from page.library.actions.following import try_saving
from tests.play.test_lasting_areas import under

MIRA, KOB = "M: human, str 18, named Mira", "k: kobold, foes, named Kob"
PIT = "P: covered pit 20 ft deep"
RIDER = "h: halfling, named Pip"


def changed(table, scene):
    table.page.play(scene)
    table.do(try_saving.call())


def aloft(table, name, feet):
    flier = table.scene.creature(name)
    changed(table, table.scene.replacing(flier, flier.with_placement(height_inches=12 * feet)))


def test_a_grapple_falls_into_a_covered_pit_once_and_each_is_given_its_dice(table):
    table.open_text(f"MkP.\n\n{MIRA}\n{KOB}\n{PIT}")
    table.tap("A1")
    table.press("Grapple Kob", "Next round")
    table.tap("C1")
    table.fill("Your d20", "2")
    table.press("Use")
    falls = [line for line in table.scene.log if "2d6" in line]
    assert falls == ["Mira falls 20 ft at C1: 2d6 damage.", "Kob comes down with it: 2d6 damage."]


def test_one_that_is_rushed_at_a_covered_pit_and_saves_is_said_to_stop_short(table):
    table.open_text(f"MkP.\n\n{MIRA}\n{KOB}\n{PIT}")
    table.tap("A1")
    table.press("Bull rush Kob")
    table.fill("Kob's Reflex d20", "20")
    table.press("Wins")
    assert table.notice.endswith("Kob stops short at B1. Kob opens the covered pit at C1.")


def test_a_follower_that_misses_its_typed_swim_check_stays_ashore(table):
    table.open_text(f"Mk~~~\n\n{MIRA}\n{KOB}")
    table.tap("A1")
    table.press("Bull rush Kob")
    table.fill("Mira's Swim d20", "5")
    table.press("Wins by 5")
    assert table.notice.endswith(
        "Kob is pushed 5 ft, from B1 to C1. Mira cannot follow any farther. Mira moves into B1."
    )


def test_a_rider_that_is_downed_in_the_air_stays_in_the_saddle(table):
    table.open_text(f"hG.\n...\n\n{RIDER}\nG: giant eagle, party, named Eagle, flying")
    table.tap("A1")
    table.press("Ride Eagle")
    aloft(table, "Eagle", 30)
    table.press("Select Pip", "Down")
    assert table.scene.log[-1] == "Pip is down."
    assert table.selected.is_borne


def test_one_in_a_fliers_grip_hangs_there_until_it_is_let_go(table):
    table.open_text(f"G.k.\n....\n\n{KOB}\nG: giant eagle, party, named Eagle, flying")
    table.tap("A1")
    table.press("Grapple Kob")
    aloft(table, "Eagle", 30)
    table.press("Select Kob")
    assert "It hangs in the air from Eagle." in table.panel.text
    assert not any(words in table.panel.text for words in ("Climbing, 30 ft up", "Jump down"))
    table.press("Down", "Select Eagle", "Let go")
    assert table.scene.log[-1].startswith("Kob falls 30 ft")
    assert table.selected.placement.above_floor == 30


def test_a_mounts_freedom_of_movement_takes_no_rider_through_a_web(table):
    table.open_text(f"hD....\n\n{RIDER}\nD: riding dog, party, named Dog, freedom of movement")
    table.tap("A1")
    table.press("Ride Dog")
    changed(table, under(table.scene, "web", "C1"))
    table.tap("F1")
    assert table.verdict == "Cannot reach F1. The web at C1 is in the way: a move ends on entering it."
    table.tap("C1", "C1")
    assert [line for line in table.scene.log if "entangled" in line] == ["Pip is entangled in the web."]


def test_a_listed_zombie_has_one_action(table):
    table.open_text("Z..\n\nZ: kobold zombie")
    table.tap("A1")
    assert "Left: a standard action." in table.panel.text


def test_a_fight_with_everybody_down_waits_in_its_first_round(table):
    table.open_text(f"M.\n\n{MIRA}, helpless")
    table.press("Fight")
    table.fill("Initiative of Mira", "15")
    table.press("Roll and start")
    assert table.scene.log[-2:] == ("Mira: initiative 15.", "Round 1.")
    table.tap("A1")
    table.press("Revive")
    assert (table.scene.round, table.scene.order.acting) == (1, table.selected.id)
    assert not table.selected.has(Condition.FLAT_FOOTED)


def test_a_march_asks_for_no_roll_where_the_landing_is_blocked(table):
    table.open_text(f"M....p{'z' * 13}..\n\nM: human, named Mira\nz: human, party\np: pit 20 ft deep, climb DC 40")
    for other in table.scene.creatures[1:]:
        changed(table, leave_behind(table.scene, other))
    table.press("March")
    table.tap("U1", "U1")
    assert table.verdict == (
        "Mira cannot go on from E1. The way on takes a Jump check, and it has no free square to end that round in."
    )


def test_plan_and_a_kept_party_say_that_a_pair_goes_apart(table):
    table.open_text(f"hD.k\n\n{RIDER}\nD: riding dog, party, named Dog\n{KOB}")
    table.tap("A1")
    table.press("Ride Dog", "Deselect", "Keep this party")
    table.press("Keep")
    assert table.notice.endswith("Each comes by itself, neither riding nor carried.")
    table.go("Plan")
    table.press("Edge")
    assert "Pip is riding Dog, but here each goes by itself." in table.panel.text


def test_the_handout_says_how_it_counts_a_covered_pit_only_if_the_party_knows_of_it(table):
    for known_to, is_said in (("party", True), ("foes", False)):
        table.go("Map")
        table.open_text(f"M.P\n\n{MIRA}\n{PIT}, known to {known_to}")
        table.go("Plan")
        table.press("Handout")
        assert ("counted as open" in table.region("desk").text) is is_said
