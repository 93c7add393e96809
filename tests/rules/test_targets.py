"""One creature against another. The model-labelled cases in `tests/cli/cases/` hold many more."""

from dataclasses import replace

import pytest
from hypothesis import given

import elbowroom
from elbowroom.cli.ask import answer
from elbowroom.geometry.standing import standing_of
from elbowroom.geometry.targeting import Targeting
from elbowroom.model.gear import UNARMED_STRIKE
from elbowroom.model.work import finished
from elbowroom.rules.targets import Cover
from elbowroom.search.vantages import vantages
from tests.scenes import mirrored, range_of, scenes, sketch

BOW, SPEAR = (
    elbowroom.creature(size="medium", weapon=name).sheet.weapons[0] for name in ("light crossbow", "longspear")
)


def attack(*rows, weapon="longsword", **details):
    return elbowroom.attack(sketch(*rows, **details), "F", "foe", weapon)


def asked(rows, attacker, target, weapon="light crossbow", **more):
    cast = [
        {"name": "a", "size": "medium", "at": attacker, "weapon": weapon},
        {"name": "t", "size": "medium", "at": target, "side": "foes"},
    ]
    return answer({"ask": "attack", "map": rows, "creatures": cast, "who": "a", "target": "t", **more})


def test_rock_gives_cover_and_a_creature_soft_cover():
    assert (attack("F#", ".e").cover, attack("F#", ".e").ac) == ("cover", 4)
    assert attack("F.a..e", weapon="longbow").verdict == (
        "Longbow at +0 against AC 14: it has +4 AC for soft cover from ally."
    )
    hidden = attack("F#e", weapon="longbow")
    assert (hidden.possible, hidden.cover, hidden.attack) == (False, "total", None)
    assert hidden.reasons[0].text == "No attack with its longbow: foe has total cover."


def test_a_shot_must_see_all_of_a_big_target_and_a_blow_picks_its_best_square():
    rows = "F.#ee", "...ee"
    big = {"e": "large, named foe, foes"}
    assert attack(*rows, weapon="longbow", **big).cover == "cover"
    assert attack(".#ee", ".Fee", **big).cover == "none"


@pytest.mark.parametrize(
    ("rows", "attacker", "target", "cover"),
    [
        (["p.."], "C1", "A1", "total"),  # the one line that might do only grazes the pit's lip, from below
        (["p.s"], "C1", "A1", "cover"),
        ([".s", "L."], "A1", "B2", "total"),
        (["s.", "sp"], "A1", "B2", "none"),
    ],
)
def test_a_line_that_grazes_a_lip_is_clear_only_if_a_hair_takes_it_off(rows, attacker, target, cover):
    legend = {"s": {"elevation": 5}, "p": {"elevation": -10}, "L": {"elevation": 10}}
    assert asked(rows, attacker, target, legend=legend)["cover"] == cover


def test_attacks_pass_an_arrow_slit_only_to_or_from_beside_it():
    slit = {"doors": [{"edges": ["D1 west"], "kind": "arrow slit"}]}
    shots = [asked(["......"], *ends, **slit) for ends in (("A1", "D1"), ("D1", "A1"), ("A1", "E1"), ("F1", "D1"))]
    assert [(shot["cover"], shot.get("ac")) for shot in shots] == [
        ("improved", 8),
        ("none", 0),
        ("total", None),
        ("none", 0),
    ]
    assert asked(["......"], "C1", "D1", "spear", **slit)["cover"] == "improved"


def test_an_arrow_slit_is_a_wall_that_never_opens_and_files_keep_it():
    scene = sketch("F.s.", s="arrow slit west")
    assert elbowroom.read_scene(elbowroom.write_scene(scene)).grid.doors == scene.grid.doors
    assert sorted(elbowroom.access(scene, "F")) == ["A1", "B1"]
    assert elbowroom.route(scene, "F", "D1").reasons[0].text == "The arrow slit at C1 is a wall."
    with pytest.raises(elbowroom.InputError, match="does not open"):
        sketch("F.s.", s="open arrow slit west")
    with pytest.raises(elbowroom.InputError, match="does not open"):
        asked(["..."], "A1", "C1", doors=[{"edges": ["B1 west"], "kind": "arrow slit", "open": True}])


def test_flanking_needs_an_ally_opposite_that_threatens():
    assert attack("Fea").verdict == "Longsword at +2 against AC 10: flanking +2."
    assert not attack("Fe.", "..a").flanking
    assert attack("Fea", a="medium, named ally, blinded, flat-footed").flanking
    assert not attack("Fea", a="medium, named ally, stunned").flanking
    assert not attack("Fea", walls=["C1 west"]).flanking


def test_higher_ground_is_two_feet_up_and_for_melee_only():
    def from_a_step(feet, weapon):
        return asked(["s."], "A1", "B1", weapon, legend={"s": {"elevation": feet}})["attack"]

    assert [from_a_step(1.5, "longsword"), from_a_step(2, "longsword"), from_a_step(2, "longbow")] == [0, 1, 0]


def test_range_costs_two_an_increment_to_five_thrown_and_ten_shot():
    def at(squares, weapon):
        return attack("F" + "." * (squares - 1) + "e", weapon=weapon).attack

    assert [at(squares, "dagger") for squares in (1, 2, 10, 11)] == [0, -2, -10, None]
    assert [at(squares, "hand crossbow") for squares in (5, 6, 60, 61)] == [0, -2, -20, None]


def test_a_whip_strikes_anything_within_fifteen_feet():
    assert [attack(row, weapon="whip").possible for row in ("Fe", "F..e", "F...e")] == [True, True, False]


def test_a_shot_into_melee_is_at_minus_four_without_precise_shot():
    assert attack("F..ea", weapon="longbow").attack == -4
    assert attack("F..ea", weapon="longbow", F="medium, named F, precise shot").attack == 0
    assert attack("F..ea", weapon="longbow", e="medium, named foe, foes, helpless").attack == 0
    assert attack("Fe", weapon="longbow").attack == 0


def test_only_the_worst_miss_chance_counts():
    gloom = "medium, named foe, foes, poor visibility"
    assert attack("Fe", e=gloom).miss_chance == 20
    assert attack("Fe", e=f"{gloom}, invisible").miss_chance == 50


def test_an_invisible_attacker_has_two_and_denies_dexterity():
    unseen = attack("Fe", F="medium, named F, invisible", e="medium, named foe, foes, hasted")
    assert (unseen.attack, unseen.ac, unseen.loses_dex) == (2, 0, True)


def test_a_shot_loses_two_for_each_square_of_water_that_it_crosses():
    legend = {"f": {"water": 10, "ceiling": 10}}
    assert asked(["fffff"], "A1", "E1", legend=legend)["attack"] == -8
    assert asked([".~~~."], "A1", "E1")["attack"] == 0
    assert asked([".fff."], "A1", "E1", legend=legend)["attack"] == -6
    assert not asked([".fff."], "A1", "E1", "javelin", legend=legend, rules={"base": "srd35"})["possible"]


def test_an_attack_bonus_and_changed_scores_count_in_the_verdict_and_not_in_the_modifier():
    scene = sketch("Fe", F="medium, named F, short sword, fatigued")
    fighter = scene.creature("F")
    sword = replace(fighter.sheet.weapons[0], attack_bonus=5)
    ruled = elbowroom.attack(scene.replacing(fighter, fighter.with_sheet(weapons=(sword,))), "F", "foe")
    assert ruled.attack == 0
    assert ruled.verdict.startswith("Short sword +4 against AC 10")


@pytest.mark.parametrize(
    ("target", "weapon", "field"), [("F", None, "target"), ("nobody", None, "target"), ("foe", "lazer", "weapon")]
)
def test_a_bad_question_names_its_field(target, weapon, field):
    with pytest.raises(elbowroom.InputError) as refusal:
        elbowroom.attack(sketch("Fe"), "F", target, weapon)
    assert refusal.value.field == field


def pairs_in(scene):
    attacker, *others = scene.creatures
    return [Targeting(scene, attacker, other) for other in others[:2]]


@given(scenes())
def test_the_lines_drawn_are_those_that_decided_cover(scene):
    for targeting in pairs_in(scene):
        for weapon in (BOW, SPEAR):
            ruling = targeting.ruling(weapon)
            if lines := targeting.cover_lines(ruling):
                assert max(line.cover for line in lines) is ruling.cover


@given(scenes(sizes=("medium", "small")))
def test_total_cover_is_mutual_and_a_mirror_changes_nothing(scene):
    for targeting, mirror in zip(pairs_in(scene), pairs_in(mirrored(scene)), strict=True):
        cover = targeting.ruling(BOW).cover
        back = Targeting(scene, targeting.target.creature, targeting.attacker.creature).ruling(BOW).cover
        assert (cover is Cover.TOTAL) == (back is Cover.TOTAL)
        assert mirror.ruling(BOW).cover is cover


@given(scenes(sizes=("medium", "small"), with_areas=True))
def test_the_squares_marked_are_those_from_which_an_attack_is_possible(scene):
    within, mover = range_of(scene), scene.creatures[0]
    for targeting in pairs_in(scene)[:1]:
        for weapon in (BOW, SPEAR, UNARMED_STRIKE):
            found = finished(vantages(within, targeting, weapon))
            rulings = {
                square: targeting.ruling(weapon, standing_of(scene, mover.with_placement(at=square)))
                for square in (mover.at, *within.areas)
            }
            assert found.squares == {square for square, ruling in rulings.items() if ruling.possible}
            assert found.flanking == {square for square, ruling in rulings.items() if ruling.flanks_with}


@given(scenes(any_mode=True, with_areas=True))
def test_the_best_place_is_as_its_route_would_leave_it(scene):
    within = range_of(scene)
    for targeting in pairs_in(scene)[:1]:
        for weapon in (BOW, SPEAR):
            if best := finished(vantages(within, targeting, weapon)).best:
                arrived = within.routes_to(best.goal)[0].arrived if best.goal else scene.creatures[0]
                assert best.ruling.possible
                assert best.ruling == targeting.ruling(weapon, standing_of(scene, arrived))


def test_a_lasting_wall_stops_up_an_arrow_slit():
    slit = {"doors": [{"edges": ["C1 west"], "kind": "arrow slit"}]}
    assert asked(["..."], "A1", "C1", **slit)["cover"] == "improved"
    assert asked(["..."], "A1", "C1", **slit, areas=[{"kind": "wall", "edges": ["C1 west"]}])["cover"] == "total"


@pytest.mark.parametrize(
    ("conditions", "said"),
    [
        ("entangled", "AC 10: it has −2 AC for being entangled."),
        ("entangled, exhausted", "AC 7: it has −5 AC for being entangled and exhausted."),
        ("reduced", "AC 14: it has +2 AC for being reduced."),
        ("gaseous form, leather", "AC 12: it has −2 AC for being gaseous."),
        ("entangled, flat-footed", "AC 10: it has no Dex while flat-footed."),
        ("helpless", "AC 5: it has −5 AC for Dexterity 0; it has no Dex while helpless."),
    ],
)
def test_the_verdict_names_what_changes_the_targets_scores(conditions, said):
    ruled = attack("F.e", weapon="longbow", e=f"medium, named foe, foes, dex 14, {conditions}")
    assert (ruled.verdict, ruled.ac) == (f"Longbow at +0 against {said}", 0)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"obstacles": ["E1 west"]}, "a low obstacle"),
        ({"doors": [{"edges": ["C1 west"], "kind": "portcullis"}]}, "a portcullis"),
        ({"legend": {"x": {"ceiling": 4}}}, "a ceiling"),
        ({"legend": {"x": {"elevation": 4}}}, "a higher floor"),
        ({"legend": {"x": {"width": 1}}}, "a narrow gap"),
    ],
)
def test_what_gives_cover_is_named(more, cause):
    ruled = asked(["..x.."], "A1", "E1", **{"legend": {"x": {}}} | more)
    assert ruled["reasons"] == [f"+4 to its AC: cover from {cause}."]
