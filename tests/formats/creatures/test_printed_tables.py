"""Tables as character sheets print them, and gear that reads alike wherever it is written."""

import pytest

from elbowroom import InputError
from elbowroom.formats.creatures.printed_skills import total_of
from elbowroom.formats.opening import read_contents
from elbowroom.formats.scenes.legend import read_entry
from elbowroom.model.sheet import Mode
from elbowroom.model.sizes import Size
from elbowroom.rules.checks import Skill
from elbowroom.rules.defense import open_ac
from elbowroom.rules.speed import open_speed


def creatures(text):
    return [finding.creature for finding in read_contents(text)]


def test_a_party_as_its_sheets_print_it():
    aldith, berrin, corwen = party = creatures(
        "Name,Race,Speed,Armor,Dex,Jump\nAldith,Human,30,Mithral breastplate,14,+7\n"
        "Berrin,Dwarf,20,+2 full plate,10,-2\nCorwen,Human,20,Full plate,10,\n"
    )
    assert [open_speed(one, Mode.LAND).total for one in party] == [30, 20, 20]
    assert (aldith.sheet.armor.category, berrin.sheet.armor.ac_bonus, corwen.sheet.speed.land) == ("light", 10, 30)
    assert (total_of(aldith, Skill.JUMP), total_of(berrin, Skill.JUMP)) == (7, -2)


@pytest.mark.parametrize(
    ("headings", "cells", "moves"),
    [
        ("Speed", "30", 30),
        ("Speed", "20 ft (30 ft base)", 20),
        ("Speed", "30 (20 in armor)", 20),
        ("Speed", "3.0E+01", 30),
        ("Base speed", "30", 20),
        ("Speed before armor (m)", "12", 30),
        ("Base speed;Speed", "50;40", 40),
        ("Speed;Speed in armor", "30;", 20),
        ("Speed;Speed in armor", "30;25", 25),
    ],
)
def test_a_heading_says_which_speed_it_is(headings, cells, moves):
    [one] = creatures(f"Name;Race;Armor;{headings}\nCorwen;human;full plate;{cells}")
    assert open_speed(one, Mode.LAND).total == moves


@pytest.mark.parametrize(
    ("headings", "cells", "total"),
    [
        ("Climb", "4", 4),
        ("Climb", "+5", 5),
        ("Climb;Jump", "5;0", 5),
        ("Skills", "Hide +2, Climb –1", -1),
        ("Climb ranks", "4", 7),
    ],
)
def test_a_skill_is_a_total_unless_it_is_headed_ranks(headings, cells, total):
    [one] = creatures(f"Name;Race;Str;{headings}\nPim;halfling;12;{cells}")
    assert total_of(one, Skill.CLIMB) == total


def test_a_sheets_tumble_does_not_make_it_trained():
    assert [one.sheet.skills.tumble for one in creatures("Name,Race,Dex,Tumble\nA,elf,14,+2\nB,elf,14,+6")] == [0, 4]


def test_a_character_with_no_race_is_taken_to_be_medium():
    [finding] = read_contents("Name,Class,Level,Strength,Dexterity\nTobren,Fighter,3,16,12")
    assert finding.creature.sheet.size is Size.MEDIUM
    assert "Medium, as no size or listed race is given" in finding.estimated


def test_a_variety_of_a_race_has_its_height():
    assert [
        one.sheet.height
        for one in creatures("Name,Race\nIlse,Wood elf\nPim,Lightfoot \N{FULLWIDTH LATIN SMALL LETTER H}alfling")
    ] == [5, 3]


def test_listed_monsters_are_foes_unless_a_side_is_given():
    assert [one.side for one in creatures("Name,Race,Side\nAldith,human,\nOgre,,\nMeepo,kobold,party")] == [
        "party",
        "foes",
        "party",
    ]


def test_attacks_and_their_reach():
    [one] = creatures("Name;Size;Reach;Attack\nIx;Large;10 ft. (20 ft. with tail);Sword, short +9/+4 (1d8), tail +4")
    assert [(weapon.name, weapon.attack_bonus, weapon.reach_ft) for weapon in one.sheet.weapons[::2]] == [
        ("short sword", 9, None),
        ("tail", None, 20),
    ]


def test_a_shield_in_the_armor_column_is_kept():
    [one] = creatures("Name;Race;Armor;Attack bonus;Weapon\nIx;human;+1 chainmail and heavy shield;+6/+1;rapier")
    assert (open_ac(one).total, one.sheet.weapons[0].attack_bonus) == (18, 6)


def test_numbers_with_exponents():
    [one] = creatures("Name;Size;Height;Weight;Str;Count\n1E3;M;5.5E+00;1,50e+02;1.4E+01;1E+00")
    assert (one.name, one.sheet.height, one.sheet.weight_lb, one.sheet.strength) == ("1E3", 5.5, 150, 14)
    assert read_entry("human, height 5.5E+00, weight 1.50e+02").creature.sheet.weight_lb == 150


@pytest.mark.parametrize(
    ("said", "figures"),
    [
        ("mithral breastplate", ("light", 5, -1)),
        ("+2 full plate", ("heavy", 10, -5)),
        ("Chain shirt +1", ("light", 5, -1)),
        ("masterwork chainmail", ("medium", 5, -4)),
        ("elven chain", ("light", 5, -2)),
    ],
)
def test_gear_reads_alike_in_a_block_a_table_and_a_sketch(said, figures):
    block = f"Ix\nMedium Humanoid\nSpeed: 30 ft.\nAC 15\nMelee mwk longsword +7\nGear {said}"
    table = f"Name,Size,Armor,Weapon\nIx,Medium,{said},mwk longsword +7"
    sheets = [
        one.sheet
        for one in (*creatures(block), *creatures(table), read_entry(f"medium, {said}, mwk longsword +7").creature)
    ]
    assert len({(sheet.armor, sheet.weapons) for sheet in sheets}) == 1
    assert (sheets[0].armor.category, sheets[0].armor.ac_bonus, sheets[0].armor.check_penalty) == figures


def test_a_sketch_takes_printed_figures():
    one = read_entry("large, wields katana +5, reach 20 with tail, fly 60 (good), jump -2, AC 17, 6 legs").creature
    assert [(weapon.name, weapon.reach_ft) for weapon in one.sheet.weapons] == [("katana", None), ("tail", 20)]
    assert (one.sheet.maneuverability, total_of(one, Skill.JUMP), open_ac(one).total, one.sheet.legs) == (
        "good",
        -2,
        17,
        6,
    )
    with pytest.raises(InputError, match="goblin spear"):
        read_entry("human, goblin spear")
