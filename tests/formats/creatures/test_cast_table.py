import csv
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom import creature
from elbowroom.formats.creatures.cast_table import looks_like_cast_table, read_cast_table, template, write_cast_table
from elbowroom.formats.creatures.cast_table.columns import WRITTEN
from elbowroom.formats.creatures.document import read_creature, with_traits, write_creature
from elbowroom.formats.creatures.tables import armors, creature_rows, find_creature, weapons
from elbowroom.model.errors import InputError
from elbowroom.model.gear import Weapon, WeaponClass
from elbowroom.model.sheet import Condition, Feat, Skills, Speeds
from elbowroom.model.sizes import Size
from elbowroom.rules.defense import open_ac

PARTY = "Name,Race,Size,Height,Speed,Armor,Str\nÉowa,human,,5.5,30,chain shirt,14\n石丸,,Large,9,40,,20\n"


def creatures(text):
    return [finding.creature for finding in read_cast_table(text)]


def test_a_kind_fills_in_the_rest():
    first, second = creatures(PARTY)
    expected = {"name": "Éowa", "height": Fraction(11, 2), "armor": armors().find("chain shirt"), "strength": 14}
    assert first == with_traits(find_creature("human"), **expected)
    assert second == creature(name="石丸", size=Size.LARGE, height=Fraction(9), speed=40, strength=20)


@pytest.mark.parametrize(
    "text",
    [
        PARTY.replace(",", "\t"),
        PARTY.replace(",", ";").replace("5.5", "5,5"),
        PARTY.replace("\n", "\r\n,,,\r\n\r\n"),
        "Our party, spring\n\n" + PARTY,
        PARTY.replace("Name,Race", "CHARACTER NAME, species ").replace("Armor,Str", "armour,STRENGTH"),
        PARTY.replace("Height", "Height (in)").replace("5.5", "66").replace(",9,", ",108,"),
        PARTY.replace("Speed", "Speed (m)").replace("30", "9").replace("40", "12").replace("Large", "L"),
        PARTY.replace("Str\n", "Str\n,,,-,-,,-\n") + "Total,,,14.5,70,,34\n",
        PARTY.replace("5.5", "about 5.5").replace("14", "14 (+2)").replace("Large", "Lg. (tall)"),
    ],
    ids=["tabs", "semicolons", "empty rows", "title", "spellings", "inches", "metres", "sums", "asides"],
)
def test_as_spreadsheets_save_it(text):
    assert looks_like_cast_table(text)
    assert creatures(text) == creatures(PARTY)


def test_a_listed_name_and_a_count():
    found = creatures("Monster,Qty\nKobold,2\nOgre,\nKobold,1")
    assert [creature.name for creature in found] == ["Kobold 1", "Kobold 2", "Ogre", "Kobold 3"]
    assert found[2] == find_creature("ogre").with_sheet(side="foes")


def test_a_namesake_of_another_size_is_not_the_listed_creature():
    assert creatures("name,size\nRaven,medium") == [creature(name="Raven", size=Size.MEDIUM)]


def test_totals_and_lists():
    [one] = creatures('name;size;AC;Dex;Ref;speed;weapon\nIx;S;16;14;+5;"20 ft, fly 40 ft";+1 rapier, sling')
    assert (open_ac(one).total, one.sheet.base_reflex, one.sheet.speed) == (16, 3, Speeds(land=20, fly=40))
    assert [weapon.name for weapon in one.sheet.weapons] == ["rapier", "sling"]


def test_a_bestiary_in_a_stat_blocks_terms():
    big, tiny = creatures("name;size;Space/Reach;attack\nIx;Large (long);15 ft./10 ft.;2 claws\nOx;S;2-1/2 ft./0 ft.")
    assert (big.sheet.shape, big.sheet.space, big.sheet.reach_ft, big.sheet.weapons[0].name) == (
        "long",
        15,
        10,
        "natural attack",
    )
    assert (tiny.sheet.space, tiny.sheet.reach_ft) == (2.5, 0)


def test_unknown_gear_is_listed_and_does_not_stop_the_table():
    [finding] = read_cast_table("name;size;weapons;armor\nIx;small;katana, Dagger;robes")
    assert (finding.read, finding.not_understood) == (("Small", "katana", "dagger", "no armor"), ("armor: robes",))
    assert "katana: a one-handed melee weapon" in finding.estimated


def test_what_is_not_understood_is_listed():
    [finding] = read_cast_table("name,size,Player,Climb,feats\nIx,small,Sam,10,Dodge; Run")
    assert finding.creature.sheet.feats == {Feat.RUN}
    assert finding.not_understood == (
        "Player: Sam",
        'climb 10: head the column "climb speed" or "climb total"',
        "feat: Dodge",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("Ix,small", "no header"),
        ("name,size\n", "no creatures"),
        ("Title\nname,size,Str\n\nIx,small,lots", 'row 4, column "Str"'),
        ("name,size,height\nIx,medium,70", "give the unit"),
        ("name,size,height\nIx,medium,5,5", "more cells than headings"),
        ("name,str,strength\nOgre,1,2", "both give the strength"),
        ("name\nKobald", "give its size.* such as Kobold"),
        ('name,size\n"Ix,small', "cut off"),
        ("name\n" + "Ogre\n" * 501, "limit is 500"),
        ("name,count\nOgre,300\nTroll,300", "limit is 500"),
        ("name\n" + "x" * 1_000_000, "at most"),
    ],
    ids=range(12),
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        read_cast_table(text)


def test_sketches_are_not_tables():
    assert not any(
        looks_like_cast_table(path.read_text(encoding="utf-8")) for path in (files("elbowroom") / "data").glob("*.txt")
    )


def test_the_template_reads_back_whole():
    findings = read_cast_table(template())
    assert len(findings) == 3
    assert not any(finding.not_understood for finding in findings)


@pytest.mark.parametrize("name", ["=1+1", "+x", "-", "@home", "'=quoted", "'Tis"])
def test_no_cell_is_a_formula(name):
    cast = [creature(name=name, size=Size.SMALL, other_ac=-1)]
    text = write_cast_table(cast)
    assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(text.splitlines()) for cell in row)
    assert creatures(text) == cast


LISTED = st.sampled_from(list(creature_rows().things))
NAMES = st.text(min_size=1, max_size=12).map(lambda name: " ".join(name.replace("\0", "").split())).filter(bool)
WEAPONS = st.sampled_from([*weapons().things.values(), Weapon("pry bar, bent", WeaponClass.ONE_HANDED)])
CHANGES = st.fixed_dictionaries(
    {},
    optional={
        "name": NAMES | LISTED,
        "side": st.sampled_from(["foes", "none", "-"]),
        "size": st.sampled_from(Size),
        "height": st.none() | st.fractions(Fraction(1, 10), 90, max_denominator=50),
        "space": st.sampled_from([None, Fraction(5, 2), Fraction(10)]),
        "speed": st.builds(Speeds, land=st.none() | st.integers(0, 90), swim=st.none() | st.integers(0, 90)),
        "weapons": st.lists(WEAPONS, max_size=3).map(tuple),
        "armor": st.sampled_from([None, replace(armors().find("hide"), ac_bonus=5), *armors().things.values()]),
        "skills": st.builds(Skills, jump=st.integers(0, 20)),
        "conditions": st.frozensets(st.sampled_from(Condition), max_size=2),
        "dwarf": st.booleans(),
    },
)


@given(LISTED, CHANGES)
def test_any_creature_reads_back_equal(kind, changes):
    cast = [with_traits(find_creature(kind), **changes)]
    assert creatures(write_cast_table(cast)) == cast


CELLS = st.sampled_from(["", "none", "ogre", "small", "3", "1,5", "-1", "9 m", "fly 5", "[", "[1]", "{}", '"', "1/0"])


@given(st.lists(st.tuples(st.sampled_from([*WRITTEN, "ac", "count"]), CELLS | st.text(max_size=5)), max_size=3))
def test_any_cells_give_creatures_that_can_be_saved_or_a_message(columns):
    text = "\n".join(map(";".join, zip(("monster", "troll"), *columns, strict=True)))
    looks_like_cast_table(text)
    found = []
    with suppress(InputError):
        found = creatures(text)
    assert [read_creature(write_creature(creature)) for creature in found] == found
