import pytest

from elbowroom.explain.routes import provocation
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal, Moment
from elbowroom.play.dice import Dice
from elbowroom.play.rounds import next_round
from tests.scenes import moved, range_of, route, sketch, take

# fmt: off

FOE = "medium, height 6 ft, foes, named foe"
ACROBAT = "medium, named F, tumble 5 ranks"


def threatened(*rows, **details):
    """The picture again, with an x on each empty square where F would be threatened."""
    squares = range_of(sketch(*rows, **details), who="F").threatened
    return tuple(
        "".join("x" if symbol == "." and Square(x, y) in squares else symbol for x, symbol in enumerate(row))
        for y, row in enumerate(rows)
    )


def test_a_reach_weapon_takes_the_second_diagonal_and_loses_the_near_squares():
    assert threatened("e...",
                      "....",
                      "...F", e=f"{FOE}, glaive") == ("e.x.",
                                                      "..x.",
                                                      "xxxF")


def test_a_spiked_chain_keeps_the_near_squares():
    assert threatened("e...F", e=f"{FOE}, spiked chain") == ("exx.F",)


def test_a_corner_a_wall_or_a_screening_creature_gives_cover():
    assert threatened("e#.",
                      "..F") == ("e#.",
                                 "x.F")
    assert threatened(".e.F", walls=["B1 east"]) == ("xe.F",)
    assert threatened("..ea.F", e=f"{FOE}, glaive") == ("x.ea.F",)


@pytest.mark.parametrize(
    ("foe", "why"),
    [
        ("greatsword, ceiling 4", "useless where it stands"),
        ("longbow", "ranged"),
        ("whip", "whip"),
        ("unarmed strike", "unarmed"),
        ("helpless", "helpless"),
        ("flat-footed", "flat-footed"),
        ("blinded", "cannot see"),
    ],
)
def test_a_foe_that_threatens_nothing_says_why(foe, why):
    within = range_of(sketch("Fe..", e=f"{FOE}, {foe}"))
    assert within.threatened == []
    assert why in within.course.threat_map.foes[0].threat.text


def test_the_attack_is_named_with_its_penalty_and_mobility():
    scene = sketch("eF.", e=f"{FOE}, longsword, ceiling 4", F="medium, named F, mobility")
    assert provocation(route(scene, "C1")) == "Provokes from foe at B1 (longsword at −4). Mobility gives +4 AC."


@pytest.mark.parametrize(("feats", "attacks"), [("", 0), ("combat reflexes, dex 12", 1)])
def test_a_foe_has_one_attack_a_round_or_more_with_combat_reflexes(feats, attacks):
    scene = moved(sketch(".aeF.", e=f"{FOE}, {feats}"), "E1")
    assert len(route(scene, "A1", who="ally").attackers) == attacks
    assert len(route(next_round(scene), "A1", who="ally").attackers) == 1


def test_the_route_that_provokes_least_comes_first_and_the_cheapest_is_offered():
    scene = sketch("..e..",
                   "F....",
                   ".....")
    routes = range_of(scene).routes_to(Goal(Square.named("E2")))
    assert [(each.feet, len(each.attackers)) for each in routes] == [(25, 0), (20, 1)]


def test_a_tiny_creature_provokes_by_entering_a_foes_square():
    assert len(route(sketch("Fe", F="tiny, named F"), "B1", "withdraw").attackers) == 1


def test_a_flier_overhead_is_out_of_reach():
    scene = sketch("F.e..", F="medium, named F, fly 60, good flier, flying")
    high = moved(scene, "A1", lift_ft=10)
    assert route(high, "E1").attackers == []


def test_tumbling_is_half_speed_with_a_harder_check_for_each_foe_and_failure_provokes():
    scene = sketch("eF.", "g..", F=ACROBAT, g="medium, foes, named other")
    way = route(scene, "C1", tumbling=True)
    assert (way.feet, [check.dc for check in way.checks], way.attackers) == (10, [15, 17], [])
    assert route(scene, "C1", tumbling=True, hurried=True).checks[0].modifier.total == -5
    after = moved(scene, "C1", tumbling=True, rolls=[10, 10])
    assert [one.turn.attacks_of_opportunity for one in after.creatures] == [0, 0, 1]


def test_tumbling_through_a_foe_needs_the_option_and_failure_stops_short():
    assert route(sketch("Fe.", F=ACROBAT), "C1", tumbling=True) is None
    scene = sketch("Fe.", F=ACROBAT, rules={"base": "srd35"})
    assert [check.dc for check in route(scene, "C1", tumbling=True).checks] == [25]
    assert [str(moved(scene, "C1", tumbling=True, rolls=[d20]).creatures[0].at) for d20 in (19, 20)] == ["A1", "C1"]


def test_an_attack_that_drops_the_mover_stops_it_there():
    after = take(route(sketch("F...", "#.e."), "D1"), Dice(), dropped_at=Moment(1)).creature("F")
    assert (str(after.at), after.sheet.conditions) == ("B1", {"helpless", "prone"})


def test_a_burrower_inside_the_ground_neither_threatens_nor_is_threatened():
    digger = "medium, burrow 10, burrowing, loose earth"
    assert threatened("e.F", e=f"{digger}, foes") == ("e.F",)
    assert route(sketch("eFE", F=f"{digger}, named F", E="loose earth"), "C1").attackers == []
