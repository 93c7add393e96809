"""A fight with a turn order, and resetting the encounter."""

from elbowroom.formats.scenes.scene_file import write_scene

HALL = """\
F.......k
.........
M...+...k

F: human, named Fighter, longsword
M: human, named Mira, longsword
k: kobold, foes
"""


def start(table, text=HALL, **counts):
    table.open_text(text)
    table.press("Start a fight")
    for name, count in (counts or {"Fighter": 20, "Kobold": 15, "Mira": 10}).items():
        table.fill(f"Initiative of {name}", str(count))
    table.press("Roll and start")


def chips(table):
    return [" ".join(one.one(".who").text.split()) for one in table.region("strip").all("li")]


def test_a_round_keeps_to_its_budget(table):
    start(table)
    assert chips(table) == ["Fighter its turn", "Kobold ×2", "Mira"]
    assert table.overlay["range"]
    table.gestures = 0
    table.tap("C1")
    table.press("Move and end turn")
    assert chips(table) == ["Kobold 1 its turn", "Kobold 2", "Mira", "Fighter acted"]
    table.press("End turn", "End turn", "End turn")
    assert (table.gestures, table.page.scene.round, table.heading) == (5, 2, "Fighter at C1")


def test_one_undo_takes_back_a_move_and_its_end_of_turn(table):
    start(table)
    table.tap("C1")
    table.press("Move and end turn", "Undo")
    assert (table.heading, chips(table)[0]) == ("Fighter at A1", "Fighter its turn")


def test_a_group_is_taken_in_any_order(table):
    start(table)
    table.press("End turn")
    table.tap("I3")
    table.press("End turn")
    assert chips(table)[:2] == ["Kobold 1 its turn", "Kobold 2 acted"]


def test_moving_out_of_turn_is_allowed_and_told(table):
    start(table)
    table.tap("A3")
    assert "It is not its turn." in table.panel.text
    table.tap("B3", "B3")
    assert table.update["notice"]["text"] == "Mira acts out of turn: it is the turn of Fighter."


def test_delay_and_act_now(table):
    start(table)
    table.press("Delay", "End turn", "End turn", "act now")
    assert chips(table) == ["Fighter its turn", "Mira", "Kobold ×2 acted"]


def test_the_turn_of_one_that_is_removed_passes_on_and_a_newcomer_can_join(table):
    start(table)
    table.press("Remove")
    assert table.heading == "Kobold 1 at I1"
    table.add("ogre", "C2")
    table.press("Join the fight")
    table.fill("Initiative of Ogre", "12")
    table.press("Roll and join")
    assert chips(table)[2:] == ["Ogre", "Mira"]


def test_treading_water_is_asked_as_the_turn_begins_and_next_round_waits_for_it(table):
    start(table, "FwM\n\nF: human, named Fighter\nM: human, named Mira\nw: water 10 ft deep", Fighter=9, Mira=3)
    table.press("Place")
    table.tap("B1")
    table.press("End turn")
    assert table.update["notice"]["text"] == "Before the turn ends, Fighter must tread water."
    table.press("Take 10", "Next round")
    assert (table.page.scene.round, table.heading) == (2, "Fighter at B1")
    assert "Swim" in table.panel.one(".roller").text
    table.press("Next round", "Take 10")
    assert table.page.scene.round == 3


def test_reset_takes_back_play_and_keeps_later_building(table):
    start(table)
    table.tap("C1")
    table.press("Move and end turn", "Remove", "Edit")
    table.add("ogre", "F1")
    table.press("Play")
    fought = write_scene(table.page.scene)
    table.open_file("fought.json", fought.encode())
    table.press("Fight", "Reset encounter")
    scene = table.page.scene
    assert {one.name: str(one.at) for one in scene.creatures} == {
        "Fighter": "A1",
        "Kobold 1": "I1",
        "Mira": "A3",
        "Kobold 2": "I3",
        "Ogre": "F1",
    }
    assert not scene.in_a_fight
    assert not any(one.sheet.conditions for one in scene.creatures)
    table.press("Undo")
    assert write_scene(table.page.scene) == fought
