import pytest

from elbowroom import InputError, creature, fit
from elbowroom.formats.creatures.tables import armors, creature_rows, shields, weapons


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("kobold", "Kobold"),
        ("KOBOLDS", "Kobold"),
        ("Kobold, 1st-Level Warrior", "Kobold"),
        ("adult red dragon", "Adult red dragon"),
        ("Red Dragon, Adult", "Adult red dragon"),
        ("half orc", "Half-orc"),
        ("dwarves", "Dwarf"),
        ("a dire wolf", "Dire wolf"),
        ("hellhound", "Hell hound"),
        ("will-o'-wisp", "Will-o’-wisp"),
        ("roc", "Roc"),
    ],
)
def test_creatures_are_found_as_people_say_them(said, name):
    assert creature(said).name == name


@pytest.mark.parametrize("said", ["short sword", "Shortsword", "Sword, short", "short-sword", "masterwork short sword"])
def test_weapons_are_found_as_people_say_them(said):
    assert weapons().find(said).name == "short sword"


@pytest.mark.parametrize(
    ("said", "name"), [("chain mail", "chainmail"), ("Hide", "hide armor"), ("plate armour", "full plate")]
)
def test_armor_is_found_as_people_say_it(said, name):
    assert armors().find(said).name == name


@pytest.mark.parametrize(("said", "words"), [("kobald", "did you mean Kobold"), ("red dragon", "red dragon or")])
def test_a_near_or_ambiguous_name_is_not_guessed(said, words):
    with pytest.raises(InputError, match=words):
        creature(said)


def test_a_search_puts_the_plain_name_first():
    assert creature_rows().search("kob")[0] == "Kobold"
    assert creature_rows().search("ogre")[0] == "Ogre"


@pytest.mark.parametrize("table", [creature_rows(), weapons(), armors(), shields()])
def test_every_name_finds_its_own_entry(table):
    assert all(name and table.find(name.upper()) == thing for name, thing in table.things.items())


def test_the_tables_are_whole():
    assert len([creature(name) for name in creature_rows().things]) == 573
    assert len(weapons().things.keys() - {"natural attack"}) == 73
    assert len([piece for piece in (armors().things | shields().things).values() if piece.ac_bonus]) == 18


@pytest.mark.parametrize(
    ("name", "speeds", "ac"),
    [
        ("kobold", {"land": 30}, 15),
        ("ogre", {"land": 30}, 16),
        ("ogre barbarian", {"land": 40}, 19),
        ("janni", {"land": 20, "fly": 15}, 18),
        ("duergar", {"land": 20}, 17),
    ],
)
def test_a_listed_creature_has_its_printed_speeds_and_ac(name, speeds, ac):
    ruling = fit(name)
    assert {mode: speed.total for mode, speed in ruling.speeds.items()} == speeds
    assert ruling.defense.melee.total == ac
