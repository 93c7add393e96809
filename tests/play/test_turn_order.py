"""Initiative, and what turns over when a creature's own turn begins."""

from dataclasses import replace
from random import Random

import pytest

from elbowroom.edit import set_up
from elbowroom.edit.cast import add_creatures, remove_creature
from elbowroom.edit.reshaping import grown
from elbowroom.formats import values
from elbowroom.formats.scenes.scene_file import read_scene_document, scene_document, write_scene
from elbowroom.formats.scenes.sketch import read_sketch
from elbowroom.model.areas import AreaKind, LastingArea
from elbowroom.model.errors import InputError
from elbowroom.model.order import Postponement
from elbowroom.model.pairing import Bond
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Box, Square
from elbowroom.play import areas, conditions, fights, game_master, rounds, turns
from elbowroom.play.commands import Cast
from elbowroom.play.commands.doors import toggle_door
from elbowroom.play.commands.fighting import threatening
from elbowroom.play.dice import Roll
from elbowroom.play.secrets import for_players
from elbowroom.play.turn_left import turn_left
from elbowroom.rules.pairs import joined

HALL = read_sketch("""\
Ao...o
.....#
B..+..

A: human, named Ann, longsword, dex 14
B: human, named Bo, longsword, improved initiative
o: orc, foes
""")


def fight(scene=HALL, **counts):
    counts = counts or {"Ann": 20, "Orc": 15, "Bo": 10}
    entrants = [one for one in fights.entrants(scene) if one.members[0].name.split()[0] in counts]
    return fights.join(scene, entrants, {one.id: counts[one.members[0].name.split()[0]] for one in entrants}, ())


def acting(scene):
    return scene.by_id(scene.order.acting).name


def ended(scene, count=1):
    for _ in range(count):
        scene = turns.end_turn(scene)
    return scene


def counts(scene):
    return [(fights.slot_name(scene, slot), slot.initiative) for slot in scene.order.slots]


def test_a_tie_goes_to_the_higher_modifier_and_like_foes_roll_once():
    scene = fights.join(HALL, fights.entrants(HALL), {}, map(Roll, (10, 8, 12)))
    assert counts(scene) == [("Bo", 12), ("Ann", 12), ("Orc ×2", 12)]


def test_one_is_flat_footed_until_its_first_turn_and_has_its_free_attack_back_as_each_begins():
    scene = fight()
    assert not threatening(scene, scene.creature("Ann"))
    scene = ended(scene, 4)
    scene = Cast(scene.creature("Ann")).apply(scene)
    assert scene.creature("Orc 1").turn.attacks_of_opportunity == 1
    scene = ended(scene)
    assert scene.creature("Orc 1").turn.attacks_of_opportunity == 0
    assert scene.creature("Ann").turn.standard_taken
    assert not any(one.has(Condition.FLAT_FOOTED) for one in fights.end_fight(fight()).creatures)


def test_a_condition_lasts_through_that_many_of_its_own_turns():
    scene = fight()
    scene = conditions.give(scene, scene.creature("Ann"), Condition.HASTED, 1)
    scene = ended(conditions.give(scene, scene.creature("Bo"), Condition.STUNNED, 1), 3)
    assert (scene.creature("Ann").has(Condition.HASTED), scene.creature("Bo").has(Condition.STUNNED)) == (True, True)
    assert ended(scene).log[-1] == "Ann is no longer hasted."
    assert ended(scene, 4).log[-1] == "Bo is no longer stunned."


def test_an_area_ends_when_the_turn_in_which_it_appeared_comes_again():
    scene = areas.leave(ended(fight(), 3), LastingArea(AreaKind.FOG, frozenset([Square(2, 1)]), rounds=1))
    assert ended(scene, 3).grid.areas
    assert not ended(scene, 4).grid.areas


def test_a_readied_action_interrupts_and_takes_the_place_of_the_next_turn():
    scene = ended(fight(), 3)
    scene = turns.postpone(scene, scene.creature("Bo"), Postponement.READY)
    scene = turns.act_now(ended(scene), scene.creature("Bo"))
    assert (scene.round, acting(scene), turn_left(scene, scene.creature("Bo")).move_actions) == (2, "Bo", 1)
    assert counts(scene) == [("Ann", 20), ("Bo", 15), ("Orc ×2", 15)]
    assert (acting(ended(scene)), ended(scene, 3).round) == ("Orc 1", 3)


def test_a_delayed_turn_waits_for_the_end_of_one_that_is_under_way():
    scene = fight()
    scene = ended(turns.postpone(scene, scene.creature("Ann"), Postponement.DELAY), 2)
    scene = turns.act_now(Cast(scene.creature("Bo")).apply(scene), scene.creature("Ann"))
    assert (acting(scene), acting(ended(scene)), ended(scene).round) == ("Bo", "Ann", 1)


def test_one_that_joins_after_its_count_waits_for_the_next_round():
    scene = fight(fight(Ann=9, Orc=5), Bo=30)
    assert [acting(ended(scene, count)) for count in range(4)] == ["Ann", "Orc 1", "Orc 2", "Bo"]


def test_the_helpless_are_passed_over_even_if_that_is_everybody():
    scene = fight()
    scene = game_master.set_down(scene, scene.creature("Orc 1"), True)
    assert acting(ended(scene)) == "Orc 2"
    for one in scene.creatures:
        scene = game_master.set_down(scene, one, True)
    assert (ended(scene).order.acting, rounds.next_round(ended(scene)).round) == (None, 3)


def test_a_mount_and_its_rider_have_one_turn():
    scene = read_sketch("Ad.o\n\nA: halfling, named Ann\nd: riding dog, party\no: orc, foes")
    ann, dog, _ = scene.creatures
    mount, rider = joined(Bond.RIDE, dog, ann)
    before = fight(scene.replacing(ann, rider).replacing(dog, mount), Ann=9, Orc=5)
    during = fights.kept_in_step(fight(scene, Ann=9, Orc=5, Riding=1).replacing(ann, rider).replacing(dog, mount))
    for scene in (before, during):
        assert counts(scene) == [("Ann on Riding dog", 9), ("Orc", 5)]
        assert (acting(scene), acting(ended(scene))) == ("Riding dog", "Orc")


def test_the_players_copy_has_no_trace_of_the_hidden():
    scene = HALL
    for name in ("Orc 1", "Orc 2"):
        scene = game_master.set_hidden(scene, scene.creature(name), True)
    shown = for_players(set_up.played(scene, ended(fight(scene))))
    assert "Orc" not in write_scene(shown)
    assert (counts(shown), acting(shown)) == ([("Ann", 20), ("Bo", 10)], "Bo")


@pytest.mark.parametrize("seed", range(5))
def test_any_fight_is_saved_whole_and_has_somebody_to_act(seed):
    random, scene = Random(seed), set_up.played(HALL, fight())
    for _ in range(30):
        one, places = random.choice(scene.creatures), range(len(scene.order.slots))
        change, *arguments = random.choice(
            [
                (turns.end_turn,),
                (rounds.next_round,),
                (turns.postpone, scene.by_id(scene.order.acting), random.choice(list(Postponement))),
                (turns.act_now, one),
                (fights.reorder, random.choice(places), random.choice(places)),
                (conditions.give, one, Condition.HASTED, 2),
            ]
        )
        try:
            scene = change(scene, *arguments)
        except InputError:
            continue
        assert scene.order.acting in scene.order.up
        assert read_scene_document(values.parse_json(write_scene(scene))) == scene
    assert set_up.as_set_up(scene) == HALL


@pytest.mark.parametrize(
    ("members", "problem"),
    [([{"name": "Ann"}, {"name": "ann"}], "Ann is in it twice"), ([{"name": "Zed"}], "Zed"), (["Ann"], "order.1")],
)
def test_a_bad_order_in_a_file_is_named(members, problem):
    with pytest.raises(InputError, match=problem):
        read_scene_document(scene_document(HALL) | {"order": [{"initiative": 3, "members": members}]})


def test_the_set_up_follows_a_growing_map_and_a_changed_sheet_but_not_play():
    scene = set_up.played(
        HALL, toggle_door(game_master.place(HALL, HALL.creature("Ann"), Square(2, 1)), HALL.grid.doors[0])
    )
    ann = scene.creature("Ann")
    changed = replace(ann, name="Anne").with_sheet(strength=18).with_condition(Condition.PRONE)
    scene = set_up.edited(scene, scene.replacing(ann, changed), is_building=False)
    scene = set_up.edited(scene, grown(scene, Box(-2, 0, 0, 0))[0], is_building=True)
    back = set_up.as_set_up(scene)
    anne = back.creature("Anne")
    assert (str(anne.at), anne.sheet.strength, anne.sheet.conditions) == ("C1", 18, frozenset())
    assert not back.grid.doors[0].open


def test_a_newcomer_does_not_take_the_place_of_one_that_play_removed():
    scene = set_up.played(HALL, remove_creature(HALL, HALL.creature("Bo")))
    scene = set_up.edited(scene, add_creatures(scene, [HALL.creature("Bo")], Square(2, 1)), is_building=False)
    back = set_up.as_set_up(scene)
    assert (str(back.creature("Bo 2").at), str(back.creature("Bo").at)) == ("A3", "C2")
