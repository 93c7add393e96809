"""What affects movement is read, or listed as not understood, however it is written."""

import re

import pytest

from elbowroom.formats.opening import read_contents
from elbowroom.model.errors import InputError
from elbowroom.model.sheet import Flight, Mode
from elbowroom.rules.speed import open_speed
from tests.formats.creatures.test_printed_blocks import block, read


def row(headings, cells):
    [finding] = read_contents(f"Name;Race;{headings}\nAldith;human;{cells}")
    return finding


def weapon_names(finding):
    return [weapon.name for weapon in finding.creature.sheet.weapons]


@pytest.mark.parametrize(
    ("reach", "longer"),
    [
        ("5 ft. (bite), 20 ft. (tentacles)", {"tentacles": 20}),
        ("5 ft. (10 ft. with bite) (20 ft. with tentacles)", {"bite": 10, "tentacles": 20}),
        ("5 ft. (10 ft. with bite), 20 ft. with tentacles", {"bite": 10, "tentacles": 20}),
    ],
)
def test_a_reach_after_a_bracket_is_read(reach, longer):
    attacks = "Melee bite +7 (1d8), 2 tentacles +5 (1d6)"
    finding = read(kind="N Large aberration", attacks=attacks, more=f"Space 10 ft.; Reach {reach}")
    assert {one.name: one.reach_ft for one in finding.creature.sheet.weapons if one.reach_ft} == longer
    assert not finding.not_understood


def test_each_of_several_melee_lines_is_read_but_not_one_of_another_state():
    attacks = "Melee longsword +7 (1d8+3) or\nMelee glaive +6 (1d10+4) or\nMelee dagger +6 (1d4+3)"
    finding = read(attacks=attacks, more="When not raging:\nMelee club +2 (1d6)\nMelee sap +2 (1d6)")
    assert weapon_names(finding) == ["longsword", "glaive", "dagger"]


def test_a_race_after_the_name_of_a_one_paragraph_block():
    [finding] = read_contents(
        "Ushka, female dwarf Ftr3: CR 3; Medium humanoid; HD 3d10; hp 15; Init +0; Spd 20 ft.; AC 18;"
        " Atk +4 melee (1d4, dagger)\nPossessions: full plate"
    )
    sheet = finding.creature.sheet
    assert (finding.creature.name, sheet.dwarf, sheet.speed.land) == ("Ushka", True, 20)
    assert 4 < sheet.height < 4.5


@pytest.mark.parametrize(
    ("changes", "load"),
    [
        ({"speed": "20 ft. (medium load)"}, "medium"),
        ({"speed": "20 ft. with heavy load; base 30 ft."}, "heavy"),
        ({"speed": "20 ft.", "more": "Encumbrance: Heavy (140 lb.)"}, "heavy"),
    ],
)
def test_a_load_explains_a_printed_speed(changes, load):
    creature = read(**changes).creature
    assert (creature.sheet.load, creature.sheet.speed.land, open_speed(creature, Mode.LAND).total) == (load, 30, 20)


def test_limits_of_load_are_not_a_load():
    assert read(more="Load: light 76 lb., medium 153 lb.").not_understood == ("load: light 76 lb., medium 153 lb.",)


@pytest.mark.parametrize(
    ("more", "conditions"),
    [
        ("Conditions: fatigued, haste", {"fatigued", "hasted"}),
        ("SQ trackless step, woodland stride", {"sure-footed"}),
        ("Defensive Abilities evasion\nSQ single actions only", {"staggered"}),
        ("Gear ring of freedom of movement, slippers of spider climbing", {"freedom of movement", "spider climb"}),
        ("Gear potion of spider climb, scroll of freedom of movement", set()),
    ],
)
def test_conditions_and_lasting_effects(more, conditions):
    assert read(more=more).creature.sheet.conditions == conditions


def test_a_backpack_is_bulky_gear():
    assert read(more="Gear longsword, backpack").creature.sheet.bulky_gear


def test_speeds_in_other_words():
    sheet = read(speed="30 ft., swims 15', fly 60 ft. (good) with winged boots").creature.sheet
    assert (sheet.speed.swim, sheet.speed.fly, sheet.flight) == (15, 60, Flight.MAGIC)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"speed": "30 ft. (can't run)"}, "speed: can't run"),
        ({"speed": "60 ft. (hasted)"}, "speed: hasted"),
        ({"more": "SQ compression"}, "compression: it moves as if without this"),
        ({"kind": "LE Medium undead (incorporeal)"}, "incorporeal: walls and cramped spaces still stop it"),
        ({"more": "Gear +1 longsword, 3 javelins"}, "javelin: among its gear, but not its attacks"),
        ({"more": "Conditions: shaken"}, "condition: shaken"),
    ],
)
def test_what_is_not_kept_is_listed(changes, said):
    assert read(**changes).not_understood == (said,)


@pytest.mark.parametrize("layout", ["{0}\n{1}", "{1}\n\n{0}"])
def test_a_creature_with_only_a_page_reference_is_counted(layout):
    [finding] = read_contents(layout.format(block(), "Guards (4): hp 6, 7, 5, 9; see Monster Manual page 153."))
    assert finding.not_understood == ("Guards (4): no stat block here, so add it from the list",)


@pytest.mark.parametrize("cell", ["30/20", "20/30", "20 (30)", "4 sq", "4 squares"])
def test_a_speed_cell_beside_heavy_armor(cell):
    finding = row("Armor;Speed", f"full plate;{cell}")
    assert (finding.creature.sheet.speed.land, open_speed(finding.creature, Mode.LAND).total) == (30, 20)
    assert not finding.not_understood


def test_a_speed_that_can_hardly_be_feet_is_pointed_out():
    assert 'Speed 6: taken as feet, and not "6 squares" or "6 m"' in row("Speed", "6").estimated


@pytest.mark.parametrize(
    ("headings", "cells"), [("Speed (squares);Fly", "6;12"), ("Speed (m);Fly", "9;18"), ("Speed (m);Fly (ft)", "9;60")]
)
def test_other_speeds_share_the_unit_of_the_land_speed(headings, cells):
    assert row(headings, cells).creature.sheet.speed.fly == 60


@pytest.mark.parametrize(
    ("headings", "cells", "side"),
    [("Team", "Enemy", "foes"), ("Side", "ally", "party"), ("Side;Speed in armor", "allies;", "allies")],
)
def test_other_words_for_a_side_except_in_our_own_tables(headings, cells, side):
    assert row(headings, cells).creature.sheet.side == side


def test_a_count_is_no_part_of_a_weapons_name():
    assert weapon_names(row("Weapons", "javelin x3, 2x dagger, dart ×5")) == ["javelin", "dagger", "dart"]


def test_an_off_hand_holds_a_weapon_or_a_shield():
    assert weapon_names(row("Main hand;Off hand", "rapier;dagger")) == ["rapier", "dagger"]
    assert row("Main hand;Off hand", "rapier;buckler").creature.sheet.shield.name == "buckler"


def test_a_condition_or_a_second_reach_that_no_rule_uses_does_not_refuse_a_table():
    finding = row("Conditions;Reach", "shaken, enlarge person;5/10")
    assert finding.creature.sheet.conditions == {"enlarged"}
    assert finding.not_understood == ("condition: shaken", "reach: 10")


def test_weights_of_gear_and_load_may_be_abbreviated():
    sheet = row("Off hand;Load", "hvy wooden shield;Med").creature.sheet
    assert (sheet.shield.name, sheet.load) == ("heavy wooden shield", "medium")


def test_a_terminals_colours_change_nothing():
    coloured = re.sub(r"\d+|Speed", "\x1b[1;32m\\g<0>\x1b[0m", block())
    assert read_contents(coloured) == read_contents(block())


@pytest.mark.parametrize("table", ["Name,Mira\nRace,human\nAC,15", "Name,Mira,Berrin\nRace,human,dwarf\nAC,15,18"])
def test_a_table_with_a_creature_to_a_column_is_refused_as_that(table):
    with pytest.raises(InputError, match="headings run down the side"):
        read_contents(table)
