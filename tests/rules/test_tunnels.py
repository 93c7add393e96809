"""The tunnel tables, row by row."""

import pytest

from elbowroom import creature, fit

PASSAGES = {
    "narrow": {"width": 3},
    "low": {"ceiling": 4},
    "both": {"width": 3, "ceiling": 4},
    "crawl": {"ceiling": 2},
    "awkward": {"width": 2},
    "tight": {"width": 1},
}
EVERY_SPEED = dict.fromkeys(("land", "climb", "swim", "fly", "burrow"), 40)


def across(figure, mode="land", rules=None, **traits):
    """The figure in each passage, in the order of `PASSAGES`."""
    who = creature(size="medium", height=6, speed=EVERY_SPEED, **traits)
    return [figure(fit(who, mode=mode, rules=rules, **passage)) for passage in PASSAGES.values()]


def attacks(weapon, **details):
    return across(lambda ruling: ruling.attacks[weapon].total, weapon=weapon, **details)


def speeds(mode, **details):
    return across(lambda ruling: ruling.speeds[mode].total, **details)


def test_small_creatures_gain_one_to_ac_and_stand_where_others_stoop():
    ruling = fit(creature(size="small"), ceiling=4)
    assert (ruling.fit, ruling.defense.melee.total) == ("open", 11)


def test_land_speed_in_each_fit():
    assert speeds("land") == [20, 20, 10, 5, 5, 0]


def test_every_cramped_fit_takes_the_dexterity_bonus():
    assert all(across(lambda ruling: ruling.defense.loses_dex))


def test_escape_artist_in_each_fit():
    assert across(lambda ruling: ruling.check and ruling.check.dc) == [None, None, None, None, 15, 30]


def test_melee_weapons_in_each_fit():
    assert attacks("handaxe") == [-2, -2, -4, -6, -8, None]
    assert attacks("longsword") == [-4, -4, -8, -8, None, None]
    assert attacks("greatsword") == [None] * 6


@pytest.mark.parametrize(
    ("weapon", "penalty"),
    [
        *(("dagger", 0), ("short sword", 0), ("rapier", -2), ("trident", -2), ("shortspear", -2), ("longspear", -4)),
        *(("heavy pick", -4), ("scythe", None), ("gnome hooked hammer", None), ("spiked chain", None)),
    ],
)
def test_only_thrusting_weapons_count_one_class_lower(weapon, penalty):
    assert attacks(weapon)[0] == penalty


def test_ranged_weapons_in_each_fit():
    assert attacks("shortbow") == [-4, -4, -8, None, None, None]
    assert attacks("light crossbow") == [-2, -2, -4, -2, -10, None]


def test_burrowing_in_each_fit():
    assert speeds("burrow") == [40] * 6
    assert attacks("handaxe", mode="burrow") == [0] * 6


def test_a_climb_speed_in_each_fit():
    assert speeds("climb") == [20, None, None, None, 5, 0]


def test_flying_in_each_fit():
    assert speeds("fly") == [None, 40, None, None, None, None]
    assert speeds("fly", flight="magic") == [None, 40, None, 40, None, None]


def test_swimming_in_each_fit():
    assert speeds("swim") == [20, 40, 20, 40, 5, 0]


def test_squeezing_in_each_passage():
    rules = {"cramped": "squeezing"}
    assert speeds("land", rules=rules) == [20, 40, 20, 40, 0, 0]
    assert attacks("greatsword", rules=rules) == [-4, 0, -4, 0, -4, -4]
    defenses = across(
        lambda ruling: (ruling.defense.melee_change, ruling.defense.loses_dex, bool(ruling.check)), rules=rules
    )
    assert (defenses[0], defenses[-1]) == ((-4, False, False), (-4, True, True))
