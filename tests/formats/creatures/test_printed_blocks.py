"""A stat block plays as it is printed, or its preview says why not."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom import creature, fit
from elbowroom.formats.creatures.printed_skills import total_of
from elbowroom.formats.creatures.tables import armors
from elbowroom.formats.opening import read_contents
from elbowroom.model.sheet import Breathing, Feat, Mode
from elbowroom.model.sizes import Size
from elbowroom.rules.checks import Skill
from elbowroom.rules.defense import open_ac
from elbowroom.rules.speed import open_speed
from elbowroom.rules.threats import Strike, threat_from

USUAL = {
    "name": "Wend Harrow CR 3",
    "kind": "N Medium humanoid (human)",
    "ac": "11, touch 11, flat-footed 10 (+1 Dex)",
    "speed": "30 ft.",
    "attacks": "Melee longsword +7 (1d8+3)",
    "more": "",
}


def block(**changes):
    return (
        "{name}\n{kind}\nInit +1\nAC {ac}\nhp 30 (4d10+8)\nFort +6, Ref +2\nSpeed {speed}\n{attacks}\n"
        "Str 16, Dex 12, Con 14\nBase Atk +4\n{more}\n"
    ).format(**USUAL | changes)


def read(**changes):
    [finding] = read_contents(block(**changes))
    return finding


def threatens_to(one):
    strike = threat_from(fit(one).situation, creature("human"))
    return strike.reach_ft if isinstance(strike, Strike) else None


@pytest.mark.parametrize(
    ("changes", "inches"),
    [
        ({"kind": "LN Medium humanoid (dwarf)"}, 49),
        ({"kind": "N Small humanoid (gnome)"}, 40),
        ({"kind": "N Medium humanoid (elf, human)"}, 63),
        ({"kind": "N Medium humanoid (human, orc)"}, 68.5),
        ({"name": "Zik CR 1\nMale goblin rogue 2", "kind": "NE Small humanoid (goblinoid)"}, 39),
        ({"name": "Urd CR 1\nMale duergar cleric 2", "kind": "LE Medium humanoid (dwarf)"}, 49),
        ({"name": "Dwarven Sentry", "kind": "Medium Humanoid"}, 49),
        ({"name": "Dwarf Hunter"}, 66.5),
        ({"name": "Raven"}, 66.5),
    ],
)
def test_a_race_gives_the_height(changes, inches):
    assert read(**changes).creature.sheet.height == Fraction(inches) / 12


@pytest.mark.parametrize(
    ("attacks", "reach", "feet"),
    [
        ("2 tentacles +6 (1d6+3)", "10 ft. (20 ft. with tentacles)", 20),
        ("bite +9 (2d6), 2 claws +8 (1d8)", "5 ft. (10 ft. with bite)", 10),
        ("spear +9 (1d8), tail slap +4 (2d6)", "5 ft. (10 ft. with tail)", 10),
        ("bite +9 (2d6), tongue +9 touch (grab)", "5 ft. (15 ft. with bite, 30 ft. with tongue)", 30),
        ("2 arms +9 (1d6), 2 tentacles +4 (1d4)", "10 ft. (25 ft. with arms and tentacles)", 25),
        ("glaive +9 (1d10)", "5 ft. (10 ft. with glaive)", 10),
        ("glaive +9 (1d10)", "10 ft.", 10),
        ("glaive +9 (1d10)", "10 ft. with glaive", 10),
        ("2 chains +9 (2d4)", "5 ft. (10 ft. with chains)", 10),
        ("bardiche +9 (1d10)", "5 ft.", 10),
        ("sting +3 (1d4)", "5 ft. (sting 15 ft.)", 15),
    ],
)
def test_a_longer_reach_with_one_attack(attacks, reach, feet):
    finding = read(attacks=f"Melee {attacks}\nSpace 5 ft.; Reach {reach}")
    assert (threatens_to(finding.creature), finding.not_understood) == (feet, ())


def test_a_reach_that_cannot_be_kept_is_listed():
    finding = read(attacks="Melee bite +1\nSpace 5 ft.; Reach 10 ft. (5 ft. with bite, 30 ft. with gaze)")
    assert finding.not_understood == ("reach: 5 ft. with bite", "reach: 30 ft. with gaze")


@pytest.mark.parametrize(
    ("attack", "more", "feet"),
    [
        ("unarmed strike +6 (1d3)", "Feats Dodge, Improved Unarmed Strike (B)", 5),
        ("flurry of blows +4/+4 (1d6+3)", "", 5),
        ("unarmed strike +6 (1d8+3)", "", 5),
        ("unarmed strike +1 (1d3)", "", None),
    ],
)
def test_a_monk_threatens_and_the_untrained_is_said_not_to(attack, more, feet):
    finding = read(attacks=f"Melee {attack}", more=more)
    assert threatens_to(finding.creature) == feet
    assert any("threatens nothing" in phrase for phrase in finding.estimated) is (feet is None)


@pytest.mark.parametrize(
    ("attacks", "weapons"),
    [
        (
            "Melee elven curve blade +7 (1d10+4)\nRanged longbow +5 (1d8)",
            [("elven curve blade", "two-handed", 7), ("longbow", "two-handed", 5)],
        ),
        ("Melee +1 katana +9/+4 (1d8+4/18-20)", [("katana", "one-handed", 9)]),
        ("Melee mwk thorn +2 (1d4)", [("thorn", "light", 2)]),
        ("Ranged halfling sling staff +6 (1d6+3)", [("sling", "light", 6)]),
        ("Ranged composite longbow (+3 Str) +8/+3 (1d8+3)", [("composite longbow", "two-handed", 8)]),
        ("Ranged crossbow, light -1 (1d8)", [("light crossbow", "light", -1)]),
        ("Ranged throwing glaive +1 (1d6)", [("throwing glaive", "light", 1)]),
        ("Melee dagger +3 (1d4)\nsap +2 (1d6)", [("dagger", "light", 3), ("sap", "light", 2)]),
        ("Melee mwk _[[items/Scythe|scythe]]_ +20/+15 (2d4)", [("scythe", "two-handed", 20)]),
        ("Attack: Sling +3 ranged (1d4) or club +1 melee (1d6)", [("club", "one-handed", 1), ("sling", "light", 3)]),
    ],
)
def test_weapons_and_their_bonuses(attacks, weapons):
    carried = read(attacks=attacks).creature.sheet.weapons
    assert [(weapon.name, weapon.weapon_class, weapon.attack_bonus) for weapon in carried] == weapons


@pytest.mark.parametrize(
    ("ac", "speed", "more", "armor"),
    [
        ("17 (+6 armor, +1 Dex)", "20 ft.", "Other Gear breastplate with armor spikes", ("breastplate", "medium")),
        ("15 (touch 11, flat-footed 14) [armor + 4, Dex + 1]", "20 ft.", "Hide armor", ("hide armor", "medium")),
        ("17 (+6 armor, +1 Dex)", "30 ft.", "Gear elven chain", ("chainmail", "light")),
        ("17 (+6 breastplate, +1 Dex)", "30 ft.", "Gear +1 mithral breastplate", ("breastplate", "light")),
        ("20 (+9 armor, +1 Dex)", "20 ft.", "Gear +1 full plate of spell resistance", ("full plate", "heavy")),
        ("17 (+6 armor, +1 Dex)", "30 ft.", "", ("chain shirt", "light")),
        ("14 (+3 armor, +1 Dex)", "30 ft. (20 ft. in armor)", "", ("hide armor", "medium")),
        ("17 (+6 lamellar, +1 Dex)", "20 ft. in lamellar, base 30 ft.", "", ("lamellar", "medium")),
        ("15 (+4 armor, +1 Dex)", "30 ft.", "Spells 1st-mage armor", None),
        ("13 (+2 armor, +1 Dex)", "30 ft.", "Gear bracers of armor +2", None),
    ],
)
def test_armor_agrees_with_the_text(ac, speed, more, armor):
    one = read(ac=ac, speed=speed, more=more).creature
    assert (one.sheet.armor and (one.sheet.armor.name, one.sheet.armor.category)) == armor
    assert (open_ac(one).total, one.sheet.speed.land) == (int(ac[:2]), 30)


def test_where_the_figures_disagree_the_printed_one_wins_and_it_says_so():
    finding = read(ac="22 (+8 full plate, +1 Dex, +1 warding)", speed="30 ft.")
    assert (open_ac(finding.creature).total, open_speed(finding.creature, Mode.LAND).total) == (22, 30)
    assert "AC 22 as printed, though its parts give 20: +2 is from elsewhere" in finding.estimated
    assert "speed 30 ft as printed, though 30 ft in heavy armor would give 20 ft" in finding.estimated
    assert finding.not_understood == ("+1 warding: it counts toward AC, and slows nothing",)


@pytest.mark.parametrize(
    ("printed", "speeds", "unknown"),
    [
        ("6 squares", {"land": 30}, ()),
        ("30 ft., 60 ft. fly (good)", {"land": 30, "fly": 60}, ()),
        ("fly (perfect) 50 ft.", {"fly": 50}, ()),
        ("40 ft. (base 30 ft.)", {"land": 40}, ()),
        ("20 ft., burrow (lava only) 30 ft.", {"land": 20, "burrow": 30}, ("speed: burrow lava only",)),
        ("swim 40 ft., jet 200 ft.; air walk", {"swim": 40}, ("speed: jet 200 ft", "speed: air walk")),
    ],
)
def test_every_speed_is_read_or_listed(printed, speeds, unknown):
    finding = read(speed=printed)
    assert {mode: open_speed(finding.creature, mode).total for mode in finding.creature.sheet.speed.modes} == speeds
    assert finding.not_understood == unknown


FEET = st.integers(1, 24).map(lambda squares: 5 * squares)


@given(st.sampled_from(list(armors().things)), st.sampled_from(["human", "dwarf"]), FEET, FEET, st.integers(-20, 30))
def test_it_plays_as_printed_in_any_armor(armor, race, land, fly, bonus):
    skills = (Skill.BALANCE, Skill.CLIMB, Skill.ESCAPE_ARTIST, Skill.JUMP, Skill.SWIM, Skill.TUMBLE)
    one = read(
        kind=f"N Medium humanoid ({race})",
        ac=f"19 (+4 {armor})",
        speed=f"{land} ft., fly {fly} ft. (good)",
        more="Skills " + ", ".join(f"{skill} {bonus:+}" for skill in skills),
    ).creature
    assert (open_speed(one, Mode.LAND).total, open_speed(one, Mode.FLY).total, open_ac(one).total) == (land, fly, 19)
    assert {total_of(one, skill) for skill in skills} == {bonus}


@pytest.mark.parametrize(
    "heading",
    [
        "Odessa Thrale\nFemale human fighter 4",
        "Odessa Thrale\nHuman bard 2/rogue 1",
        "Name: Odessa Thrale\nRace: Human",
    ],
)
def test_a_class_line_is_no_name(heading):
    assert [finding.creature.name for finding in read_contents(block(name=heading) * 2)] == ["Odessa Thrale"] * 2


@pytest.mark.parametrize(
    ("kind", "size"),
    [
        ("Large Outsider (Evil) (Chaotic or Lawful)", Size.LARGE),
        ("Size/Type: Huge Spirit", Size.HUGE),
        ("CE Small outsider (demon, native", Size.SMALL),
        ("N Large augmented animal", Size.LARGE),
        ("", Size.MEDIUM),
    ],
)
def test_every_block_is_counted(kind, size):
    odd = block(name="Pit Herald", kind=kind, speed="50 ft.")
    for place in range(3):
        blocks = [block(), block()]
        blocks.insert(place, odd)
        found = [finding.creature for finding in read_contents("".join(blocks))]
        assert (len(found), found[place].name, found[place].sheet.size) == (3, "Pit Herald", size)
        assert found[place].sheet.speed.land == 50


def test_its_figures_in_another_state_are_no_second_block():
    assert (
        read(more="Base Statistics When not raging: Init +1; AC 13; hp 22; Speed 20 ft.").creature.sheet.speed.land
        == 30
    )


@pytest.mark.parametrize("lines", [80, 900])
def test_any_prose_may_come_first(lines):
    [finding] = read_contents(
        "It hunts at dusk along the reed beds, and few who see it care to talk.\n" * lines + block()
    )
    assert finding.creature == read().creature


@pytest.mark.parametrize("size", ["Size: Medium\n", "Size: M\n", ""])
def test_a_character_sheet_needs_no_type(size):
    sheet = f"Name: Tobren Hale\nRace: Dwarf\nClass: Fighter 3\n{size}Height: 4' 3\"\nWeight: 1.60e+02\nSpeed: 20 ft.\n"
    for finding in (found := read_contents(f"{sheet}Armor Class: 16 (+5 chainmail, +1 Dex)\n\n" * 2)):
        one = finding.creature
        assert (one.name, one.side, one.sheet.height, one.sheet.weight_lb) == ("Tobren Hale", "party", 4.25, 160)
        assert (one.sheet.dwarf, one.sheet.armor.name, open_speed(one, Mode.LAND).total) == (True, "chainmail", 20)
    assert len(found) == 2


@pytest.mark.parametrize(
    ("more", "trait", "value"),
    [
        ("It weighs about 600 to 1,000 pounds.", "weight_lb", 800),
        ("It scuttles on six jointed legs.", "legs", 6),
        ("CMD 18 (22 vs. trip)", "legs", 4),
        ("Legs: 8", "legs", 8),
        (
            "Feats Precise Shot, Shot on the Run, Improved Bull RushB",
            "feats",
            {Feat.PRECISE_SHOT, Feat.IMPROVED_BULL_RUSH},
        ),
    ],
)
def test_weight_legs_and_feats(more, trait, value):
    assert getattr(read(kind="N Large aberration", more=more).creature.sheet, trait) == value


def test_the_undead_neither_tire_nor_breathe():
    [finding] = read_contents(block(kind="NE Medium undead").replace("Con 14", "Con —"))
    assert (finding.creature.sheet.no_constitution, finding.creature.sheet.breathes) == (True, Breathing.NOTHING)
