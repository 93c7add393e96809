from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom import creature, fit
from elbowroom.formats.creatures.tables import weapons
from elbowroom.model.lengths import INCH
from elbowroom.model.sheet import Feat
from elbowroom.model.sizes import Size
from elbowroom.rules.body import body_of
from elbowroom.rules.book import Rule
from elbowroom.rules.bulk import with_bulk_off

SQUEEZING = {"cramped": "squeezing"}


def human(**traits):
    return creature(**{"size": "medium", "height": 6} | traits)


@pytest.mark.parametrize(
    ("width", "ceiling", "expected"),
    [
        (5, 6, "open"),
        ("59 in", None, "narrow"),
        (2.5, 3, "narrow-and-low"),
        (None, "71 in", "low"),
        (None, "35 in", "crawl"),
        (3, 1.5, "crawl"),
        (None, "17 in", "awkward"),
        (1.5, 2, "awkward"),
        ("17 in", None, "tight"),
        ("9 in", None, "impassable"),
        (None, "9 in", "impassable"),
    ],
)
def test_each_row_of_the_fit_table(width, ceiling, expected):
    assert fit(human(), width=width, ceiling=ceiling).fit == expected


def test_a_dwarf_has_a_humans_shoulders_and_keeps_its_speed_in_armor():
    dwarf = creature("dwarf", armor="full plate")
    assert fit(dwarf, width="16 in").fit == "tight"
    assert fit(dwarf).speeds["land"].total == 20


def test_a_creature_can_fit_as_another_size_and_have_its_build_measured():
    assert fit(creature("kobold", fits_as="tiny"), width=3).fit == "open"
    measured = fit(human(shoulders="15 in", head="8 in"), width="16 in")
    assert (measured.fit, measured.estimated) == ("awkward", False)


def test_a_ruling_knows_when_it_rests_on_an_estimate():
    assert fit(creature(size="medium"), ceiling=4).speeds["land"].terms[-1].estimated
    assert not fit(creature(size="medium"), width=4).estimated
    assert not fit(human(), ceiling=4).estimated


def test_a_ruling_knows_which_terms_are_readings():
    attacks = fit(human(weapons=["longsword", "longspear", "sling"]), ceiling=4).attacks
    assert {name: attack.terms[0].rule.reading for name, attack in attacks.items()} == {
        "longsword": False,
        "longspear": True,
        "sling": True,
    }


def test_enlarging_moves_one_size_and_doubles_height():
    body = body_of(human(conditions=["enlarged"]))
    assert (body.size, body.space, body.height) == (Size.LARGE, 10, 12)


@pytest.mark.parametrize(
    ("traits", "feet"),
    [
        ({"armor": "heavy"}, 20),
        ({"armor": "heavy", "load": "heavy"}, 20),
        ({"speed": 20, "load": "medium"}, 15),
        ({"speed": 40, "armor": "hide"}, 30),
        ({"armor": "heavy", "armor_off": True}, 30),
        ({"conditions": ["hasted"]}, 60),
        ({"speed": 20, "conditions": ["hasted"]}, 40),
        ({"conditions": ["entangled", "blinded"]}, 5),
        ({"conditions": ["prone"]}, 5),
    ],
)
def test_speed_in_the_open(traits, feet):
    assert fit(human(**traits)).speeds["land"].total == feet


def test_wings_need_a_light_load_and_magic_does_not():
    laden = {"speed": {"fly": 60}, "load": "medium"}
    assert fit(human(**laden)).speeds["fly"].total is None
    assert fit(human(**laden, flight="magic")).speeds["fly"].total == 40


def test_tunnelrunner_cancels_one_hindrance():
    runner = human(feats=["tunnelrunner"])
    low, both = fit(runner, ceiling=4), fit(runner, width=3, ceiling=4)
    assert (low.speeds["land"].total, low.defense.loses_dex) == (30, False)
    assert (both.speeds["land"].total, both.defense.loses_dex) == (15, True)


def test_tunnelfighter_cancels_one_hindrance():
    fighter = human(feats=["tunnelfighter"], weapons=["longsword", "greatsword"])
    assert [attack.total for attack in fit(fighter, ceiling=4).attacks.values()] == [0, -4]
    assert [attack.total for attack in fit(fighter, width=3, ceiling=4).attacks.values()] == [-4, None]


def test_a_thrown_weapon_does_not_thrust():
    attacks = fit(human(weapon="dagger"), ceiling=4).attacks
    assert (attacks["dagger"].total, attacks["thrown dagger"].total) == (0, -2)


def test_prone_on_open_floor():
    ruling = fit(human(conditions=["prone"], weapons=["greatsword", "longbow", "heavy crossbow"]))
    assert [attack.total for attack in ruling.attacks.values()] == [-4, None, 0]
    assert (ruling.defense.melee.total, ruling.defense.ranged.total) == (6, 14)


def test_a_dexterity_bonus_is_lost_and_a_penalty_stays():
    assert fit(human(dexterity=16), ceiling=4).defense.melee.total == 10
    assert fit(human(dexterity=6), ceiling=4).defense.melee.total == 8
    assert fit(human(dexterity=16), width=4, rules=SQUEEZING).defense.melee.total == 9


def test_armor_and_pack_come_off_for_a_crawlway_and_then_give_no_ac():
    knight = human(armor="full plate", bulky_gear=True)
    gear = [(bulk.name, bulk.time) for bulk in fit(knight, ceiling=2).must_come_off]
    assert gear == [("full plate", "1d4+1 minutes"), ("pack", "a move action")]
    assert not fit(knight, width=1).must_come_off
    after = fit(with_bulk_off(knight), ceiling=2)
    assert (after.must_come_off, after.defense.melee.total) == ((), 6)


def test_the_escape_artist_modifier_includes_armor():
    check = fit(human(armor="chain shirt", dexterity=14, skills={"escape artist": 5}), width=2).check
    assert (check.dc, check.modifier.total) == (15, 5)


def test_a_refusal_that_an_option_would_lift_names_it():
    assert fit(human(), width=2, rules=SQUEEZING).attacks["natural attack"].total == -4
    barred = fit(human(), width=2, rules=SQUEEZING | {"attack_when_tight": False}).attacks["natural attack"].barred
    assert "Attack while squeezing under half your space" in barred.text


def test_margins_are_the_fewest_inches_that_change_the_fit():
    margins = [(each.width_inches, each.ceiling_inches, each.fit) for each in fit(human(), ceiling=4).margins]
    assert margins == [(0, 24, "open"), (0, -13, "crawl")]
    first = fit(human(), width=2, ceiling=1).margins[0]
    assert (first.width_inches, first.ceiling_inches, first.fit) == (6, 6, "crawl")


def test_no_two_rules_are_the_same():
    assert len(Rule) == len(Rule.__members__)


creatures = st.builds(
    lambda **traits: creature(**traits),
    size=st.sampled_from(Size),
    shape=st.sampled_from(["tall", "long"]),
    speed=st.fixed_dictionaries(
        dict.fromkeys(("land", "climb", "swim", "fly", "burrow"), st.sampled_from([20, 30, 60]))
    ),
    flight=st.sampled_from(["wings", "magic"]),
    feats=st.lists(st.sampled_from(Feat), max_size=2),
    weapons=st.lists(st.sampled_from(sorted(weapons().things)), min_size=6, max_size=6),
)
SHARES = [Fraction(share, 100) for share in (100, 99, 50, 49, 25, 24, 13, 5)]


@given(creatures, st.sampled_from(["tunnels", "squeezing"]))
def test_a_smaller_passage_never_improves_an_attack_or_a_speed(who, cramped):
    body = body_of(who)

    def scores(width, ceiling):
        ruling = fit(who, width=body.space * width, ceiling=body.height * ceiling, rules={"cramped": cramped})
        return [-99 if tally.barred else tally.total for tally in (*ruling.speeds.values(), *ruling.attacks.values())]

    table = [[scores(width, ceiling) for ceiling in SHARES] for width in SHARES]
    for line in (*table, *zip(*table, strict=True)):
        for figure in zip(*line, strict=True):
            assert list(figure) == sorted(figure, reverse=True)


@given(creatures, st.integers(1, 400), st.integers(1, 400))
def test_one_inch_short_of_a_margin_the_fit_is_unchanged(who, width, ceiling):
    ruling = fit(who, width=width * INCH, ceiling=ceiling * INCH)
    for margin in ruling.margins:
        across, up = (inches - (inches > 0) + (inches < 0) for inches in (margin.width_inches, margin.ceiling_inches))
        assert fit(who, width=margin.passage.width, ceiling=margin.passage.ceiling).fit == margin.fit != ruling.fit
        assert fit(who, width=(width + across) * INCH, ceiling=(ceiling + up) * INCH).fit == ruling.fit
