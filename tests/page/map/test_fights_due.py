"""What is due as a turn of a fight begins, who may take a turn that was put off, and who is where after a reset."""

import json

import pytest

from elbowroom.model.sheet import Condition
from tests.page.map.test_fights import HALL, chips, start

FLOODED = {"water": "10 ft", "ceiling": "10 ft"}


def duel(table, ground=None, others=(), **ann):
    """It is the turn of Bo, who goes before Ann."""
    cast = [{"name": "Ann", "at": "A1", **ann}, {"name": "Bo", "at": "Z2", "side": "foes"}, *others]
    scene = {
        "format": "elbowroom-scene",
        "version": 2,
        "map": [("w" if ground else ".") + "." * 25, "." * 26],
        "legend": {"w": ground} if ground else {},
        "creatures": [{"size": "medium", **one} for one in cast],
    }
    start(table, json.dumps(scene), Bo=20, Ann=10)


def roll(table, d20):
    table.fill("Your d20", str(d20))
    table.press("Use")


def places(table):
    return {one.name: str(one.at) for one in table.page.scene.creatures}


def test_breath_is_asked_as_each_turn_begins_one_harder_each_time(table):
    duel(table, FLOODED, lasting={"breath_held": 20})
    table.press("End turn", "End turn")
    assert table.notice == "Before the turn ends, Ann must hold its breath."
    assert "Constitution, DC 10" in table.panel.text
    roll(table, 10)
    table.press("End turn", "End turn")
    assert "Constitution, DC 11" in table.panel.text
    roll(table, 10)
    assert table.notice.endswith("Ann begins to drown.")
    assert chips(table)[0] == "Ann down"


def test_one_that_is_helpless_under_water_is_said_once_to_be_out_of_breath(table):
    duel(table, FLOODED, lasting={"breath_held": 19}, conditions=["helpless"])
    table.press("End turn", "End turn")
    news = "Ann is helpless under water, and out of breath."
    assert table.notice == news
    table.press("End turn", "End turn")
    assert table.page.scene.log.count(news) == 1


@pytest.mark.parametrize("conditions", [[], ["stunned"]])
def test_a_swimmer_treads_water_before_its_turn_ends(table, conditions):
    duel(table, {"water": "20 ft"}, conditions=conditions)
    table.press("End turn", "End turn")
    assert table.notice == "Before the turn ends, Ann must tread water."
    roll(table, 1)
    assert table.notice.endswith("Ann goes under at A1.")
    table.press("End turn")
    assert chips(table)[0] == "Bo its turn"


def test_running_on_is_told_as_the_turn_begins_and_asked_if_it_runs(table):
    duel(table, moved_last_round=True, lasting={"running": 9})
    table.press("End turn", "Run")
    table.tap("T1")
    table.press("Move and end turn", "End turn")
    assert table.notice == "Ann must make a Constitution check, DC 10, to run on."
    table.press("Run")
    table.tap("A1")
    roll(table, 9)
    assert "Ann is winded" in table.notice
    assert places(table)["Ann"] == "T1"


def test_an_effect_ends_as_the_turn_begins_and_a_delay_does_not_shorten_it(table):
    duel(table)
    table.press("Hasted")
    table.choose("Hasted lasts", "2 rounds")
    table.press("Delay", "Bo act now", "End turn", "End turn", "End turn")
    assert table.page.scene.creature("Bo").has(Condition.HASTED)
    table.press("End turn")
    assert (table.page.scene.round, table.notice) == (3, "Bo is no longer hasted.")


@pytest.mark.parametrize(("how", "condition"), [("Delay", "Helpless"), ("Ready", "Stunned")])
def test_one_that_cannot_act_is_not_offered_its_postponed_turn(table, how, condition):
    start(table)
    table.press(how, "Deselect")
    table.tap("A1")
    assert "Fighter act now" in chips(table)
    table.press(condition)
    assert "act now" not in table.in_reach.text.lower()


def test_a_rider_that_has_readied_can_act_from_the_strip(table):
    duel(table, others=[{"name": "Horse", "size": "large", "at": "A1"}], rides="Horse")
    table.press("End turn", "Delay")
    assert [chip for chip in chips(table) if "act now" in chip] == ["Horse act now"]
    table.press("Undo")
    table.press("Ann", within=table.region("strip"))
    table.press("Ready")
    assert "Ann act now" in chips(table)


def test_taking_the_last_one_out_says_that_the_fight_is_over(table):
    duel(table)
    table.press("Round 1", "Take Ann out", "Take Bo out")
    assert table.notice == "The fight ends, in round 1."


@pytest.mark.parametrize("mode", ["Play", "Edit"])
@pytest.mark.parametrize("name", ["Goblin", "Ogre"])
def test_one_added_where_another_began_is_beside_it_after_a_reset(table, mode, name):
    table.open_text(HALL)
    table.drag("A1", "D1")
    table.press(mode)
    table.add(name.lower(), "A1")
    assert places(table)[name] == "A1"
    table.press("Play", "Fight", "Reset encounter")
    assert (places(table)["Fighter"], places(table)[name]) == ("A1", "B1")
