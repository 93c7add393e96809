from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from elbowroom import creature, read_scene
from elbowroom.explain.marches import halt_words, remarks, time_reasons
from elbowroom.formats.scenes.losses import losses
from elbowroom.formats.scenes.scene_file import write_scene
from elbowroom.geometry.occupants import in_the_way
from elbowroom.geometry.poses import pose_of
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Door
from elbowroom.model.order import TurnOrder
from elbowroom.model.pairing import Bond
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Box, Square
from elbowroom.model.turn import Goal, Turn
from elbowroom.model.work import finished
from elbowroom.plan.marching.forming import march_to
from elbowroom.plan.marching.halts import Halt
from elbowroom.plan.marching.march import readied
from elbowroom.plan.marching.remedies import gear_shed, risk_taken, risky_move
from elbowroom.play import conditions
from elbowroom.play.dice import Dice, Roll
from elbowroom.play.marching_order import file_of, leave_behind, with_order
from elbowroom.play.pairs import paired
from elbowroom.play.placing import placed_near
from elbowroom.play.secrets import for_players
from elbowroom.rules.book import Reason, Rule
from elbowroom.search.course import Course
from elbowroom.search.judge import onward
from tests.scenes import edges, one_of, scenes, sketch

PEOPLE = {name: f"medium, height 6 ft, party, named {name}" for name in "ABCDE"}


def party(*rows, **legend):
    """They march in the order of their names."""
    scene = sketch(*rows, **PEOPLE | legend)
    return with_order(scene, sorted((one for one in scene.creatures if one.side == "party"), key=lambda one: one.name))


def planned(scene, to, side="party"):
    return finished(march_to(scene, side, Square.named(to)))


def places(scene):
    return " ".join(f"{one.name}:{one.at}" for one in sorted(scene.creatures, key=lambda one: one.name))


def halted(march):
    return halt_words(march, march.halt)


def with_a_door(scene, edge, **details):
    return replace(scene, grid=replace(scene.grid, doors=(Door(tuple(edges([edge])), **details),)))


def test_the_file_follows_and_spends_no_turn():
    scene = party("EDCBA.........")
    scene = scene.replacing(scene.creature("C"), scene.creature("C").with_turn(ticks=5, feet=10))
    after = planned(scene, "M1").made()
    assert places(after) == "A:M1 B:L1 C:K1 D:J1 E:I1"
    assert {one.turn for one in after.creatures} == {Turn()}
    assert after.log == ("A leads the march 40 ft from E1 to M1, in 6 seconds.",)


@pytest.mark.parametrize(
    ("rows", "to", "expected"),
    [
        ([".EDCBA"], "A1", "A:A1 B:B1 C:C1 D:D1 E:E1"),
        (["CBA."], "A1", "A:A1 B:B1 C:C1"),
        (["CBA."], "D1", "A:D1 B:C1 C:B1"),
        (["A.......B", "####.####", "####C####"], "H1", "A:H1 B:G1 C:F1"),
        (["C....B...A"], "J1", "A:J1 B:I1 C:H1"),
    ],
)
def test_it_doubles_back_and_gathers_in_order(rows, to, expected):
    assert places(planned(party(*rows), to).made()) == expected


def test_the_slowest_sets_the_pace_under_a_low_ceiling():
    march = planned(party("BA44444444.", B="medium, height 6 ft, speed 20, party, named B"), "K1")
    assert (march.rounds, remarks(march)) == (3, ["B sets the pace."])
    assert time_reasons(march)[0].text == "3 rounds: B takes longest, 5 moves."


def test_doors_open_unless_locked_or_secret():
    scene = party("BA.....")
    march = planned(with_a_door(scene, "D1 east"), "G1")
    assert march.made().grid.doors[0].open
    assert remarks(march)[-1] == "A opens the door at E1."
    assert halted(planned(with_a_door(scene, "D1 east", locked=True), "G1")) == "A is stopped by a locked door at D1."
    assert planned(with_a_door(scene, "D1 east", secret=True), "G1").text == "No way that A can take leads there."


def test_armor_is_shed_at_the_crawlway_in_its_own_time():
    scene = party("CBA..222....", B="medium, height 6 ft, full plate, party, named B")
    scene = conditions.give(scene, scene.creature("A"), Condition.HASTED, 15)
    march = planned(scene, "L1")
    assert halted(march) == "B must shed full plate at E1."
    shed = gear_shed(march.made(), march.halt, Dice(die=lambda _: 2))
    assert "The march waits 3 minutes." in shed.log
    assert not shed.creature("A").has(Condition.HASTED)
    after = planned(shed, "L1").made()
    assert places(after) == "A:L1 B:K1 C:J1"
    assert not any(one.has(Condition.PRONE) for one in after.creatures)


def test_nobody_sheds_for_a_crawlway_that_it_need_not_enter():
    assert not planned(party("BA..2", B="medium, height 6 ft, full plate, party, named B"), "E1").halt


def test_each_climbs_by_its_own_rolls():
    scene, halts = party("BA.LLLL", L="ledge 10 ft, climb DC 10"), []
    while (march := planned(scene, "G1")).halt:
        halts.append(halted(march))
        scene = risk_taken(risky_move(march.made(), march.halt), Dice([Roll(20)] * 2))
    assert halts[0] == "A must roll Climb at C1."
    assert "B must roll Climb at C1." in halts
    assert places(march.made()) == "A:G1 B:F1"


def test_a_jumper_waits_where_its_run_up_begins():
    march = planned(party("A......p..", p="pit 20 ft deep"), "J1")
    assert halted(march) == "A must roll Jump at C1."
    assert [check.dc for check in risky_move(march.made(), march.halt).route.checks] == [5]


def test_a_rider_marches_as_its_mount_until_it_must_dismount():
    scene = party("CBA....33..", A="halfling, party, named A", B="riding dog, foes, named B")
    scene = paired(scene, Bond.RIDE, scene.creature("B"), scene.creature("A"))
    assert places(planned(scene, "G1").made()) == "A:F1 B:F1 C:G1"
    assert "dismount" in planned(scene, "K1").halt.reason.text


def test_a_foe_stops_it_and_a_friend_left_behind_does_not():
    march = planned(party("BA..e.."), "G1")
    assert (halted(march), march.halt.reason.text) == ("A cannot go on from D1.", "foe blocks the way at E1.")
    scene = party("BA..C..")
    assert places(planned(leave_behind(scene, scene.creature("C")), "F1").made()) == "A:F1 B:D1 C:E1"


def test_the_helpless_are_not_left_unasked():
    scene = party("BA....")
    march = planned(conditions.give(scene, scene.creature("B"), Condition.HELPLESS), "F1")
    assert (march.length, march.halt.reason.text) == (0, "It is helpless, and can take no action.")


@pytest.mark.parametrize(("bond", "expected"), [(Bond.CARRY, "A:H1 B:G1 C:H1"), (Bond.DRAG, "A:H1 B:F1 C:G1")])
def test_a_fallen_friend_comes_along(bond, expected):
    scene = party("BCA.....", A="medium, str 18, party, named A", C="small, party, named C")
    scene = conditions.give(scene, scene.creature("C"), Condition.HELPLESS)
    scene = paired(scene, bond, scene.creature("A"), scene.creature("C"))
    assert places(planned(scene, "H1").made()) == expected


def test_large_and_tiny_members_keep_their_own_squares():
    legend = {"B": "large, height 9 ft, party, named B", "C": "tiny, party, named C"}
    assert places(planned(party("CB.A.......", "....#######", **legend), "K1").made()) == "A:K1 B:I1 C:H1"
    march = planned(party("CB.A..yy...", "....#######", y="width 1 ft", A="fine, party, named A", **legend), "K1")
    assert march.halt.who.name == "B"


def test_a_walker_goes_round_the_pit_that_its_leader_flies_over():
    scene = party("BA.pp...", "........", p="pit 20 ft deep", A="air elemental small, party, named A")
    march = planned(scene, "H1")
    assert not march.halt
    assert march.made().creature("B").at.column == 6


def test_a_march_is_cut_short_where_everybody_can_stand():
    march = planned(party("......CBA"), "A1")
    halt = Halt(march.tramps[0].marcher, Reason("Halt.", Rule.MARCHING))
    assert places(march.cut_short(5, halt).made()) == "A:D1 B:E1 C:F1"
    assert places(march.cut_short(1, halt).made()) == "A:I1 B:H1 C:G1"


def test_nobody_marches_in_a_fight():
    assert planned(replace(party("BA.."), order=TurnOrder(())), "D1").text.startswith("In a fight")


def test_the_best_armored_leads_until_an_order_is_set():
    scene = sketch("A.BC", **PEOPLE | {"C": "medium, chainmail, party, named C"})
    assert [one.name for one in file_of(scene, "party")] == ["C", "B", "A"]


def test_the_order_is_saved_and_tells_of_nobody_hidden():
    scene = party("CBA")
    scene = leave_behind(scene, scene.creature("B"))
    assert read_scene(write_scene(scene)) == scene
    assert "the marching order" in losses(scene, sketch("CBA", **PEOPLE))
    hiding = scene.replacing(scene.creature("C"), scene.creature("C").with_placement(hidden=True))
    assert [one.name for one in file_of(for_players(hiding), "party")] == ["A"]
    with pytest.raises(InputError, match=r"marching\.left_behind"):
        read_scene(write_scene(scene).replace('"B"\n  ]', '"Z"\n  ]'))


@st.composite
def marches(draw):
    scene = draw(scenes(("medium", "small", "tiny", "large"), any_mode=True, with_areas=True))
    squares = Box(0, 0, scene.grid.column_count - 1, scene.grid.row_count - 1).squares()
    for number in range(draw(st.integers(1, 3))):
        size, armor = draw(one_of("medium", "small", "large", "tiny")), draw(one_of("none", "none", "heavy"))
        friend = creature(name=f"friend {number}", size=size, armor=armor, side=scene.creatures[0].side)
        if placed := placed_near(scene, friend, draw(st.sampled_from(squares))):
            scene = replace(scene, creatures=(*scene.creatures, placed))
    assume(not any(in_the_way(scene, one, pose_of(scene.grid, one)) for one in scene.creatures))
    for fallen in [one for one in scene.creatures if one.has(Condition.HELPLESS)]:
        scene = leave_behind(scene, fallen)
    scene = with_order(scene, draw(st.permutations(scene.creatures)))
    return finished(march_to(scene, scene.creatures[0].side, draw(st.sampled_from(squares))))


@settings(max_examples=25)
@given(marches())
def test_nobody_ends_in_rock_on_another_or_where_it_could_not_have_got_to(march):
    if isinstance(march, Reason):
        return
    after = march.made()
    for tramp in march.tramps:
        arrived = after.by_id(tramp.marcher.id)
        assert not in_the_way(after, arrived, pose_of(after.grid, arrived))
        assert arrived.turn == Turn() or not march.length
        walker = tramp.marcher
        for here, step in zip(tramp.poses, (each.step for each in tramp.footfalls), strict=False):
            assert all(check.chance == 100 for check in step.checks)
            walker = readied(walker).with_condition(Condition.PRONE, False).with_placement(heading=None)
            scene = replace(march.scene, grid=replace(march.scene.grid, doors=after.grid.doors))
            course = Course(scene.replacing(walker, walker), walker, judging=True)
            goal = Goal(step.pose.at, step.after.placement.height_inches)
            # A big creature passes through poses in which it cannot be put down, to be judged afresh.
            if course.standing.pose == here:
                assert not isinstance(onward(course, course.beginnings, goal), Reason)
            walker = step.after
        assert arrived.at == walker.at
