"""Skills, breathing, weights and attack figures: in the list, in every format, and on the map."""

from dataclasses import replace

import pytest

from elbowroom import InputError, creature
from elbowroom.formats.creatures.cast_table.reading import read_cast_table
from elbowroom.formats.creatures.cast_table.writing import write_cast_table
from elbowroom.formats.creatures.document import read_creature, write_creature
from elbowroom.formats.creatures.printed_skills import added_by_speed
from elbowroom.formats.creatures.tables import creature_from_row, creature_rows
from elbowroom.formats.scenes.ruling_links import Question, read_ruling_link, ruling_fragment
from elbowroom.model.passage import Passage
from elbowroom.rules.checks import Skill, skill_modifier
from elbowroom.rules.water import holds_its_breath
from tests.scenes import route, sketch

LISTED = ["iron golem", "cat", "halfling", "adult red dragon", "balor", "ogre", "average salamander"]
OWN = {
    "weight_lb": 12.5,
    "breathes": "both",
    "legs": 6,
    "feats": ["precise shot", "improved bull rush"],
    "no_constitution": True,
    "skill_bonuses": {"jump": -3},
    "known_skills": ["escape artist"],
    "dexterity_skills": ["swim"],
    "weapons": ["spear", "natural attack"],
    "attacks": {"spear": {"attack_bonus": 0}, "natural attack": {"reach_ft": 15}},
}
NOTHING_KNOWN = {
    "legs": None,
    "weight_lb": None,
    "breathes": None,
    "no_constitution": False,
    "attacks": {},
    "known_skills": [],
}


def test_every_printed_skill_total_is_the_modifier_that_is_rolled():
    totals = [(row, each.split()) for row in creature_rows().things.values() for each in row["skill_totals"].split("|")]
    totals = [(row, Skill[cell[0].upper()], int(cell[1])) for row, cell in totals if cell]
    assert len(totals) > 300
    for row, skill, total in totals:
        listed = creature_from_row(row)
        assert skill_modifier(listed, skill).total + added_by_speed(listed, skill) == total


@pytest.mark.parametrize("changes", [{}, {"name": "Ug"}, OWN, NOTHING_KNOWN])
@pytest.mark.parametrize("kind", LISTED)
def test_each_format_keeps_them(kind, changes):
    one = read_creature({"kind": kind} | changes)
    assert read_creature(write_creature(one)) == one
    assert read_ruling_link(ruling_fragment(Question((one,), Passage()))).creatures == (one,)
    assert [finding.creature for finding in read_cast_table(write_cast_table([one]))] == [one]


@pytest.mark.parametrize(
    ("said", "pounds"), [("1,200 lbs.", 1200), ("70 kg", 154.32), ("2 tons", 4000), ("1.200,5", 1200.5)]
)
def test_weights_as_people_write_them(said, pounds):
    assert creature("human", weight_lb=said).sheet.weight_lb == pounds


@pytest.mark.parametrize(
    "bad", [{"weight_lb": "heavy"}, {"weight_lb": "1.200"}, {"attacks": {"axe": {}}}, {"breathes": 3}]
)
def test_bad_values_name_their_key(bad):
    with pytest.raises(InputError, match=next(iter(bad))):
        creature("human", **bad)


def test_the_list_has_legs_and_the_feats_of_pushing_and_shooting():
    assert [creature(kind).sheet.legs for kind in ("human", "heavy horse", "giant ant worker", "gray ooze")] == [
        2,
        4,
        6,
        0,
    ]
    assert "improved bull rush" in creature("hill giant").sheet.feats


def test_what_it_breathes_outranks_a_swim_speed():
    assert holds_its_breath(creature("crocodile"))
    assert not holds_its_breath(creature("crocodile", breathes=None))


def test_a_longer_reach_threatens_whatever_is_in_hand():
    passing = sketch("..F.s", s="average salamander, foes")
    assert [foe.name for foe in route(passing, "A1").steps[0].provokes] == ["Average salamander"]
    mover, foe = passing.creatures
    tailless = replace(passing, creatures=(mover, foe.with_sheet(weapons=foe.sheet.weapons[:1])))
    assert not route(tailless, "A1").steps[0].provokes
