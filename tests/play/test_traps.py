from dataclasses import replace

import pytest

from elbowroom import attack, read_scene
from elbowroom.edit.areas import shift_area
from elbowroom.edit.digging import erase, paint
from elbowroom.edit.set_up import edited, played, reset, set_up_as_it_stands
from elbowroom.explain.traps import trap_warning
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.formats.scenes.scene_file import write_scene
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.geometry.standing import standing_of
from elbowroom.model.areas import AreaKind, LastingArea
from elbowroom.model.errors import InputError
from elbowroom.model.pairing import Bond
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Box, Square
from elbowroom.model.work import finished
from elbowroom.plan.chase import Pursuit
from elbowroom.plan.marching.forming import march_to
from elbowroom.plan.marching.remedies import risk_taken, risky_move
from elbowroom.plan.survey import Survey
from elbowroom.play.commands import BullRush, Move
from elbowroom.play.commands.shoving import push
from elbowroom.play.dice import Dice, Roll, RollNeeded
from elbowroom.play.game_master import set_down
from elbowroom.play.pairs import paired
from elbowroom.play.rounds import next_round
from elbowroom.rules.actions import ends_a_charge
from elbowroom.rules.book import Reason, Rule
from tests.scenes import range_of, route, sketch, take, why_not

at = Square.named
EAST = 2


def lair(*rows, **legend):
    return sketch(*rows, **{"P": "covered pit 20 ft deep", "T": 'trap, note "Darts"', **legend})


def moved(scene, to, *d20s, action="move", **details):
    return take(route(scene, to, action, **details), Dice(map(Roll, d20s)))


def place_of(scene, name="F"):
    standing = standing_of(scene, scene.creature(name))
    return str(standing.pose.at), standing.altitude // 12


def test_an_unknown_covered_pit_is_floor_in_ranges_and_routes():
    trapped, bare = lair("F.P..", "..T.."), lair("F....", ".....")
    assert range_of(trapped).areas == range_of(bare).areas
    assert route(trapped, "E1").path == route(bare, "E1").path
    assert trapped.grid.as_known_to("party").traps == ()
    assert trap_warning(route(trapped, "E1")) == (
        "It will spring the covered pit at C1, unknown to the party: Reflex DC 20, or a fall of 20 ft."
    )


def test_a_failed_save_falls_and_a_saver_stays_in_the_square_before():
    scene = lair("F.P..")
    with pytest.raises(RollNeeded):
        moved(scene, "E1")
    fallen, saved = moved(scene, "E1", 19), moved(scene, "E1", 20)
    assert (place_of(fallen), place_of(saved)) == (("C1", -20), ("B1", 0))
    assert fallen.log[-2:] == ("F opens the covered pit at C1.", "F falls 20 ft at C1: 2d6 damage.")
    assert fallen.creature("F").has(Condition.PRONE)
    assert saved.grid.terrain(at("C1")).elevation == -20


def test_there_is_no_save_in_a_run_or_a_charge():
    scene = lair("F.P..e", F="medium, named F, club")
    scene = scene.replacing(runner := scene.creature("F"), runner.with_timers(moved_last_round=True))
    assert place_of(moved(scene, "E1", action="run")) == ("C1", -20)
    assert place_of(moved(scene, "E1", action="charge")) == ("C1", -20)


def test_a_trap_stops_the_move_shows_its_note_and_is_then_gone_round():
    after = moved(lair("F.T..", "a...."), "E1")
    assert place_of(after) == ("C1", 0)
    assert after.log[-1] == "F sets off the trap at C1: Darts."
    assert place_of(moved(after, "E1")) == ("E1", 0)
    behind = after.replacing(ally := after.creature("ally"), ally.with_placement(at=at("A1")))
    behind = behind.replacing(first := behind.creature("F"), first.with_placement(at=None))
    assert at("C1") not in [pose.at for pose in route(behind, "E1", who="ally").poses]


def test_a_side_that_knows_jumps_a_trap_that_it_cannot_go_round_or_is_told_why_not():
    assert [check.skill for check in route(lair("F.P..", P="covered pit, known to party"), "E1").checks] == ["Jump"]
    low = lair("F4T44", T="trap, known to party, ceiling 4 ft")
    assert why_not(range_of(low), at("D1")).reasons[0].rule is Rule.KNOWN_TRAPS
    assert place_of(moved(low, "C1")) == ("C1", 0)


def test_fliers_and_jumpers_pass_over_but_spring_what_they_land_on():
    flier = lair("F.P..", F="medium, named F, fly 30 perfect, flying")
    assert place_of(moved(flier, "E1")) == ("E1", 0)
    hovering = moved(flier, "C1")
    assert place_of(set_down(hovering, hovering.creature("F"), True)) == ("C1", -20)
    assert place_of(moved(lair("FgP..", g="pit 10 ft"), "D1", 20, 1)) == ("C1", -20)
    assert place_of(moved(lair("FgP..", g="pit 10 ft"), "D1", 20, 20)) == ("A1", 0)
    assert place_of(moved(lair("FP."), "C1", 20, action="jump")) == ("C1", 0)


def test_a_big_creature_falls_only_into_a_pit_with_room_for_it():
    small = moved(lair("O..P...", "......."), "G1")
    assert (place_of(small, "O"), small.log[-1]) == (("C1", 0), "O is too big to fall in.")
    assert place_of(moved(lair("O..PP..", "...PP.."), "G1", 1), "O") == ("D1", -20)


def test_a_rider_falls_with_its_mount_and_one_that_is_dragged_stays_at_the_brink():
    scene = lair("Fs.P..", s="small, named S")
    ridden = moved(paired(scene, Bond.RIDE, *scene.creatures), "F1", 1)
    assert place_of(ridden) == place_of(ridden, "S") == ("D1", -20)
    scene = lair("sF.P..", s="small, named S, helpless")
    dragged = moved(paired(scene, Bond.DRAG, scene.creature("F"), scene.creature("S")), "F1", 1, who="F")
    assert (place_of(dragged), place_of(dragged, "S")) == (("D1", -20), ("C1", 0))
    assert dragged.creature("S").pairing is None


@pytest.mark.parametrize(("d20", "pusher", "pushed"), [(1, "C1", ("D1", -20)), (20, "B1", ("C1", 0))])
def test_a_push_ends_at_a_covered_pit(d20, pusher, pushed):
    scene = lair("Fe.P...")
    rushed = BullRush(*scene.creatures, margin=20).apply(scene, Dice(die=lambda _: d20))
    assert (place_of(rushed), place_of(rushed, "foe")) == ((pusher, 0), pushed)
    shoved = push(scene, scene.creature("foe"), EAST, 25, Dice(die=lambda _: d20))
    assert place_of(shoved, "foe") == pushed
    assert rushed.grid.traps[0].sprung
    assert shoved.grid.traps[0].sprung


def test_a_trap_under_an_ally_stops_the_mover_short_of_it():
    after = moved(lair("F.a..", a="medium, named ally, trap"), "E1")
    assert place_of(after) == ("B1", 0)
    assert after.log[-1] == "F sets off the trap at C1."
    assert next_round(after).log[-1] == "Round 2."


def test_a_move_that_is_cut_short_ends_on_a_free_square_and_logs_why():
    way = route(lair("F.a.."), "E1")
    after = Move.along(way).cut_short(2, Reason("Something is there.", Rule.OCCUPIED)).apply(way.course.scene)
    assert (place_of(after), after.log[-1]) == (("B1", 0), "Something is there.")


def test_a_reset_covers_the_pit_and_the_party_forgets_it_even_after_a_reload():
    scene = lair("F.P..", P="covered pit, ceiling 7 ft")
    after = read_scene(write_scene(played(scene, moved(scene, "E1", 1))))
    assert after.grid.terrain(at("C1")).ceiling == 17
    again = reset(after)
    assert (again.grid.traps, again.grid.terrain(at("C1"))) == (scene.grid.traps, scene.grid.terrain(at("C1")))
    assert set_up_as_it_stands(after).grid.traps == ()


def test_the_editor_carries_traps_and_lasting_areas_with_their_floor():
    scene = lair("F.P", "...")
    web = LastingArea(AreaKind.WEB, frozenset([at("C2"), at("B2")]))
    scene = replace(scene, grid=replace(scene.grid, areas=(web,)))
    scene = played(scene, next_round(scene))
    shifted, _ = shift_area(scene, Box(2, 0, 2, 1), Square(1, 0), copy=False)
    for each in (shifted, reset(edited(scene, shifted, is_building=True))):
        assert [trap.at for trap in each.grid.traps] == [at("D1")]
        assert each.grid.areas[0].squares == {at("B2"), at("D2")}
    copied, _ = shift_area(scene, Box(2, 0, 2, 1), Square(1, 0), copy=True)
    assert [trap.at for trap in copied.grid.traps] == [at("C1"), at("D1")]
    assert paint(scene, [Square(-1, 0)], {}).grid.traps[0].at == at("D1")
    assert erase(scene, [at("C1")]).grid.traps == ()


@pytest.mark.parametrize(
    ("words", "depth", "note", "sides"),
    [
        ("covered pit", 10, "", {"foes"}),
        ("Covered pit 20 ft deep.", 20, "", {"foes"}),
        ("20-ft covered pit, known to nobody", 20, "", set()),
        ("pit trap, 30 ft deep, ceiling 4 ft", 30, "", {"foes"}),
        ("covered pit 7,5 ft with rubble", 7.5, "", {"foes"}),
        ("dart trap, known to the party and foes", 10, "Dart trap", {"party", "foes"}),
        ("trap: a net falls", 10, "a net falls", {"foes"}),
        ("trap “Darts, and a “bell””", 10, "Darts, and a “bell”", {"foes"}),
    ],
)
def test_a_legend_describes_a_trap(words, depth, note, sides):
    scene = lair("F.PP", P=words)
    (trap,) = scene.grid.traps
    assert (trap.depth, trap.note, trap.known_to, len(trap.squares)) == (depth, note, sides, 2)
    assert read_scene(write_scene(scene)) == scene
    (back,) = read_scene(write_sketch(scene).text).grid.traps
    assert replace(back, note=note) == trap


@pytest.mark.parametrize("words", ["covered pit 0 ft", "covered pit, trap", "trap, loose earth"])
def test_a_legend_refuses_a_trap_that_cannot_be(words):
    with pytest.raises(InputError, match=r"pit|trap"):
        lair("F.P", P=words)


def test_plan_counts_a_covered_pit_as_open_and_a_chase_springs_it():
    assert Survey(lair("F.P")).scene.grid.terrain(at("C1")).elevation == -20
    scene = lair("F.....P...e" + "." * 30, F="medium, named F, club")
    chase = Pursuit(scene, scene.creature("foe"), scene.creature("F"), at("AO1"))
    finished(chase.play())
    assert "F opens the covered pit at G1." in [line for leg in chase.legs for line in leg.told]
    assert chase.outcome == "escapes"


def test_the_prepared_warren_has_its_choker_on_the_ceiling():
    scene = sample_scene("toolkit")
    assert standing_of(scene, scene.creature("Choker")).on_the_ceiling
    assert all(one.placement.hidden for one in scene.creatures if one.side == "foes")


def test_a_name_or_a_weapon_is_no_trap():
    assert lair("FP", P="goblin, named Old Trap, wields bear trap").grid.traps == ()


def test_a_march_halts_where_a_flier_is_not_in_the_way_of_the_step_onto_a_pit():
    scene = lair("Fab...P.....", b="small, named b, fly 30 good, flying")
    march = finished(march_to(scene, "party", at("L1")))
    after = risk_taken(risky_move(march.made(), march.halt), Dice([Roll(1)]))
    assert place_of(after, "ally") == ("G1", -20)


def test_the_prepared_warrens_kobolds_shoot_through_their_slits():
    scene = sample_scene("toolkit")
    scene = scene.replacing(rogue := scene.creature("Rogue"), rogue.with_placement(at=at("J7")))
    assert attack(scene, "Kobold 2", "Rogue").possible
    assert attack(scene, "Rogue", "Kobold 2").cover == "improved"


@pytest.mark.parametrize(
    ("rows", "goal"),
    [
        (["O.b.Q...T......."], "P1"),
        (["Q.O.a.b....T....", ".........4......"], "P2"),
        (["O.a.Q.b..4P...^.", ".............#.."], "P1"),
    ],
)
def test_a_big_leader_that_is_passing_through_the_file_still_springs_the_trap(rows, goal):
    cast = {"O": "ogre, named O", "Q": "large, long, named Q", "a": "human, named a", "b": "dwarf, named b"}
    march = finished(march_to(lair(*rows, **cast), "party", at(goal)))
    after = risk_taken(risky_move(march.made(), march.halt), Dice([Roll(1)]))
    assert (march.halt.who.name, after.grid.traps[0].sprung) == ("O", True)
    held = [square for one in after.creatures for square in standing_of(after, one).pose.squares]
    assert len(held) == len(set(held))


@pytest.mark.parametrize(
    ("row", "keeps_it"), [("F.P..e", False), ("F...Pe", False), ("F.T..e", False), ("F...Te", True), ("F....e", True)]
)
def test_a_charge_that_a_trap_cuts_short_has_no_attack(row, keeps_it):
    after = moved(lair(row, F="medium, named F, club"), "E1", action="charge")
    assert ends_a_charge(after.creature("F")) is keeps_it


def test_those_on_both_sides_of_an_arrow_slit_have_its_cover():
    scene = sketch("e..", "F..", F="medium, named F, club, arrow slit north")
    assert (attack(scene, "F", "foe").cover, attack(scene, "foe", "F").cover) == ("improved", "improved")


def test_a_nul_left_by_an_export_is_no_part_of_a_sides_name():
    assert lair("F.P", P="trap, known to party\0").grid.traps[0].known_to == {"party"}


def test_a_chase_goes_over_a_known_trap_that_there_is_no_way_round():
    scene = lair(
        "F....e.T.........", F="medium, named F, club, speed 10", T="trap, known to party and foes, ceiling 3 ft"
    )
    chase = Pursuit(scene, scene.creature("foe"), scene.creature("F"), at("Q1"))
    finished(chase.play())
    assert chase.outcome == "escapes"
    assert "foe sets off the trap at H1." in [line for leg in chase.legs for line in leg.told]
