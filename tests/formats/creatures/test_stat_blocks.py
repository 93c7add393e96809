import textwrap
from contextlib import suppress
from fractions import Fraction
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom.formats.creatures.document import read_creature, write_creature
from elbowroom.formats.creatures.stat_blocks import LONGEST_PASTE, looks_like_stat_block, read_stat_blocks
from elbowroom.model.errors import InputError
from elbowroom.model.sheet import Feat, Maneuverability, Skills, Speeds
from elbowroom.model.sizes import Shape, Size
from elbowroom.rules.defense import open_ac

SPEED = "30 ft. in scale mail (6 squares); base speed 40 ft., climb 20 ft."
SRD = f"""Slag Warden
\tLarge Monstrous Humanoid (Earth)
Hit Dice:\t5d8+10 (32 hp)
Initiative:\t+1
Speed:\t{SPEED}
Armor Class:\t19 (–1 size, +1 Dex, +3 natural, +4 scale mail, +2 heavy steel shield), touch 10, flat-footed 18
Attack:\t+1 battleaxe +9 melee (2d6+5/x3) or cinder lob +5 ranged (1d6)
Full Attack:\t+1 battleaxe +9/+4 melee (2d6+5/x3) and 2 horns +3 melee (1d4)
Space/Reach:\t10 ft./15 ft.
Saves:\tFort +3, Ref +5, Will +4
Abilities:\tStr 18, Dex 12, Con 14, Int 7, Wis 10, Cha 8
Skills:\tClimb +9, Escape Artist −3, Jump +4, Spot +4
Feats:\tPower Attack, Combat ReflexesB, Run^B
"""
LATER = """Brenna Cinderfoot CR 3
Female dwarf fighter 3
LN Medium humanoid (dwarf)
Init +0; Senses darkvision 60 ft.; Listen +1
AC 18, touch 10, flat-footed 18
(+8 armor)
hp 28 (3 HD)
Fort +6, Ref +1, Will +2
Speed 20 ft. (4 squares)
Melee mwk dwarven waraxe +7 (1d10+2)
Abilities Str 15, Dex 10, Con 16, Int 10, Wis 12, Cha 8
Possessions full plate, rope
"""
PATHFINDER = """FLUE MOTH CR 1/2
XP 200
N Tiny magical beast
Init +3; Senses low-light vision; Perception +4
DEFENSE
AC 15, touch 15, flat-footed 12 (+3 Dex, +2 size)
hp 5 (1d10)
Fort +2, Ref +5, Will +0
OFFENSE
Speed fly 50 ft. (good)
Melee bite +6 (1d3−3)
Space 2-1/2 ft.; Reach 0 ft.
STATISTICS
Str 4, Dex 17, Con —, Int 2, Wis 11, Cha 6
Feats Mobility
Skills Acrobatics +7, Fly +12
"""
SIDE_BY_SIDE = """Gnasher
\tGnasher Pup\tElder Gnasher
\tSmall Animal\tHuge Animal
Hit Dice:\t1d8 (4 hp)\t9d8 (40 hp)
Speed:\t20 ft.\t50 ft., swim 30 ft.
Armor Class:\t11 (+1 size)\t14 (-2 size, +6 natural)
Space/Reach:\t5 ft./5 ft.\t15ft./10ft.
Feats:\tRun
"""


def creatures(text):
    return [finding.creature for finding in read_stat_blocks(text)]


def test_the_srd_layout():
    [finding] = read_stat_blocks(SRD)
    warden = finding.creature
    assert (warden.name, warden.sheet.size, warden.sheet.reach_ft, warden.side) == (
        "Slag Warden",
        Size.LARGE,
        15,
        "foes",
    )
    assert warden.sheet.speed == Speeds(land=40, climb=20)
    assert (warden.sheet.armor.name, warden.sheet.shield.name, warden.sheet.other_ac) == (
        "scale mail",
        "heavy steel shield",
        3,
    )
    assert [weapon.name for weapon in warden.sheet.weapons] == ["battleaxe", "natural attack", "cinder lob"]
    assert (warden.sheet.strength, warden.sheet.dexterity, warden.sheet.constitution, warden.sheet.base_reflex) == (
        18,
        12,
        14,
        4,
    )
    assert warden.sheet.skills == Skills(climb=3, escape_artist=2, jump=6)
    assert warden.sheet.feats == {Feat.COMBAT_REFLEXES, Feat.RUN}
    assert "speed 40 ft before armor" in finding.read
    assert "height: about 12 ft, from its size" in finding.estimated
    assert "cinder lob: a light ranged weapon, with a range of 20 ft" in finding.estimated
    assert not finding.not_understood


def test_the_later_layout_names_its_armor_among_the_possessions():
    [brenna] = creatures(LATER)
    assert (brenna.name, brenna.sheet.dwarf, brenna.sheet.speed.land) == ("Brenna Cinderfoot", True, 20)
    assert (brenna.sheet.armor.name, brenna.sheet.weapons[0].name, open_ac(brenna).total) == (
        "full plate",
        "dwarven waraxe",
        18,
    )


def test_armor_with_no_bonus_printed_comes_from_the_possessions():
    [brenna] = creatures(LATER.replace("(+8 armor)\n", "").replace("rope", "buckler"))
    assert (brenna.sheet.armor.name, brenna.sheet.shield.name, open_ac(brenna).total) == ("full plate", "buckler", 18)


def test_the_pathfinder_layout():
    [moth] = creatures(PATHFINDER)
    assert (moth.name, moth.sheet.shape, moth.sheet.space, moth.sheet.constitution) == (
        "Flue Moth",
        Shape.LONG,
        None,
        10,
    )
    assert (moth.sheet.speed, moth.sheet.maneuverability, moth.sheet.skills.tumble) == (
        Speeds(fly=50),
        Maneuverability.GOOD,
        4,
    )


def test_an_adventures_one_paragraph_layout():
    [nib] = creatures(
        "Nib: CR 1; Small humanoid; HD 1d8; hp 4; Init +1; Spd 30 ft.; AC 12; Atk +1 melee (1d6-1/x3, spear) or +3"
        " ranged (1d3, sling); SV Fort +2, Ref +1; Str 10, Dex 13, Con 10.\nSkills and Feats: Climb +2, Hide +6; Run."
    )
    assert [weapon.name for weapon in nib.sheet.weapons] == ["spear", "sling"]
    assert (nib.name, nib.sheet.skills, nib.sheet.feats) == ("Nib", Skills(climb=2), {Feat.RUN})


def test_a_few_lines_are_enough_and_metres_count_by_the_square():
    text = "Lurker\nLarge Aberration\nSpeed: 7,5 m, swim 12 m (8 squares)\nSpace/Reach: 3 m/4.5m"
    assert looks_like_stat_block(text)
    [lurker] = creatures(text)
    assert (lurker.sheet.speed, lurker.sheet.space, lurker.sheet.reach_ft) == (Speeds(land=25, swim=40), None, 15)


def test_side_by_side():
    pup, elder = creatures(SIDE_BY_SIDE)
    assert (pup.name, pup.sheet.size, pup.sheet.speed) == ("Gnasher Pup", Size.SMALL, Speeds(land=20))
    assert (elder.name, elder.sheet.speed, elder.sheet.other_ac) == ("Elder Gnasher", Speeds(land=50, swim=30), 6)
    assert pup.sheet.feats == elder.sheet.feats == {Feat.RUN}


def test_one_after_another():
    texts = (PATHFINDER, SRD, LATER, SIDE_BY_SIDE, SRD)
    assert creatures("".join(texts)) == [creature for text in texts for creature in creatures(text)]


@pytest.mark.parametrize("text", [SRD, LATER, PATHFINDER], ids=["srd", "later", "pathfinder"])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n").replace(" ", "\N{NO-BREAK SPACE}"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace(":\t", " : ").replace(" ft.", "ft."),
        lambda text: text.replace(":\t", ":\n"),
        lambda text: text.replace("\tLarge", "Size/Type:\tLarge").upper(),
        lambda text: "\n".join(textwrap.fill(line, 46) for line in text.splitlines()),
        lambda text: text.replace("Female dwarf fighter 3\n", "").replace("\n", " "),
    ],
    ids=["windows", "spaced", "colons", "values below", "capitals", "wrapped", "one line"],
)
def test_as_it_is_really_pasted(text, change):
    assert looks_like_stat_block(change(text))
    assert creatures(change(text)) == creatures(text)


@pytest.mark.parametrize(
    ("printed", "land", "in_armor"),
    [
        ("40 ft. (30 ft. in armor)", 40, None),
        ("30 ft. (40 ft. without armor)", 40, None),
        ("Base 40 ft., 30 ft. in scale mail", 40, None),
        ("40 ft. in scale mail; base speed 50 ft.", 50, 40),
        ("20 ft. (4 squares)", 30, None),
        ("30 ft.", 40, None),
        ("15 ft.", 20, None),
    ],
)
def test_speed_is_kept_before_armor(printed, land, in_armor):
    [warden] = creatures(SRD.replace(SPEED, printed))
    assert (warden.sheet.speed.land, warden.sheet.land_speed_in_armor) == (land, in_armor)


@pytest.mark.parametrize(
    ("line", "space", "reach"),
    [
        ("Face/Reach: 10 ft. by 20 ft./10 ft.", None, 10),
        ("Space/Reach: 2½ ft./0 ft.", Fraction(5, 2), 0),
        ("Space/Reach: 15 ft./10 ft. (20 ft. with tongue)", 15, 10),
        ("", None, 10),
    ],
)
def test_space_and_reach(line, space, reach):
    [warden] = creatures(SRD.replace("Space/Reach:\t10 ft./15 ft.", line))
    assert warden.sheet.space == space
    assert (
        warden.sheet.size.reach_ft(warden.sheet.shape) if warden.sheet.reach_ft is None else warden.sheet.reach_ft
    ) == reach


def test_heights():
    assert creatures(SRD + "Height: 8'6\"")[0].sheet.height == 8.5
    assert creatures(SRD + "\nA warden stands about 9 to 11 feet tall.")[0].sheet.height == 10
    [listed] = read_stat_blocks(SRD.replace("Slag Warden", "Troll"))
    assert "height: about 9 ft, as the listed Troll" in listed.estimated
    assert creatures(SRD.replace("Slag Warden", "Ogre, 4th-Level Barbarian"))[0].sheet.height == 9.5


def test_a_swarm_fits_as_its_members():
    [swarm] = creatures(PATHFINDER.replace("beast", "beast (swarm)").replace("2-1/2", "10"))
    assert (swarm.sheet.swarm, swarm.sheet.space, swarm.sheet.fits_as) == (True, 10, Size.TINY)


def test_sketches_are_not_stat_blocks():
    assert not any(
        looks_like_stat_block(path.read_text(encoding="utf-8")) for path in (files("elbowroom") / "data").glob("*.txt")
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "empty"),
        ("Speed 30 ft.", "no size"),
        (SIDE_BY_SIDE.replace("\t", " "), "side by side"),
        (SRD * 51, "limit is 50"),
        ("x" * (LONGEST_PASTE + 1), "limit"),
    ],
    ids=range(5),
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        read_stat_blocks(text)


SCRAPS = st.sampled_from([*"\t\n()/:-+0\u017fİ", "999", "1/0", " ft.", "Large Giant", "CR 2", "+99 armor"]) | st.text(
    max_size=4
)


@given(
    st.sampled_from([SRD, LATER, PATHFINDER, SIDE_BY_SIDE]),
    st.lists(st.tuples(st.integers(0, 600), st.integers(0, 12), SCRAPS), max_size=8),
)
def test_a_damaged_block_gives_creatures_that_can_be_saved_or_a_message(text, edits):
    for start, length, scrap in edits:
        text = text[:start] + scrap + text[start + length :]
    looks_like_stat_block(text)
    found = []
    with suppress(InputError):
        found = creatures(text)
    assert [read_creature(write_creature(creature)) for creature in found] == found


def test_balance_is_worked_back_to_ranks():
    (found,) = read_stat_blocks("Dancer\nMedium Humanoid\nSpeed: 30 ft.\nAbilities: Str 10, Dex 14\nSkills: Balance +7")
    assert found.creature.sheet.skills.balance == 5


@pytest.mark.parametrize(("name", "walks"), [("Choker", True), ("Goblin", False)])
@pytest.mark.parametrize("speed", ["Speed: 20 ft., climb 10 ft.\n", ""])
def test_it_walks_on_ceilings_if_its_listed_namesake_does(name, walks, speed):
    (found,) = read_stat_blocks(f"{name}\nSmall Aberration\n{speed}Armor Class: 17\nAbilities: Str 16, Dex 14")
    assert found.creature.sheet.walks_ceilings is walks
