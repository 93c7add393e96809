import re
from pathlib import Path

import pytest

from elbowroom import creature, fit, verdict
from elbowroom.explain import questions
from elbowroom.explain.tables import TABLES
from elbowroom.model.grid import Current
from elbowroom.model.lengths import feet
from elbowroom.rules.book import Rule, chapters
from elbowroom.rules.jumping import Jump
from elbowroom.rules.overland import Roadway

ROOT = Path(__file__).parent.parent.parent


def human(passage=None, rules=None, **traits):
    return fit(creature(size="medium", height=6, **traits), rules=rules, **passage or {})


def shown(answer):
    return {figure.label: figure.value for figure in answer.figures}


def test_climbing_a_slippery_chimney():
    answer = questions.climb(human({"width": 3}, speed=40), "dungeon wall", ["slippery"], feet(35), hurried=False)
    assert shown(answer) == {
        "Climb": "DC 15",
        "Pace": "5 ft a move",
        "AC while climbing": "10",
        "A fall from 35 ft": "3d6",
    }


def test_a_climb_speed_is_no_use_under_a_low_ceiling():
    assert not questions.climb(human({"ceiling": 4}, speed={"climb": 20}), "ledges", [], feet(10), False).possible


def test_swimming_and_breath():
    answer = questions.swim(human(speed=40, constitution=12), Current.ROUGH, rounds_under=26)
    assert shown(answer) == {
        "Swim": "DC 15",
        "Pace": "10 ft a move",
        "Holds its breath": "24 rounds",
        "Constitution for one more round": "DC 12",
    }


def test_a_swim_speed_gives_eight_and_takes_ten():
    answer = questions.swim(human(speed={"swim": 30}), Current.CALM, 0)
    assert (answer.lead, answer.figures[0].remark) == (
        "No check to swim:",
        "rolls at +8: 95% chance, assuming no ranks",
    )


@pytest.mark.parametrize(("speed", "modifier"), [(15, "−6"), (20, "−6"), (25, "+0"), (35, "+0"), (50, "+8")])
def test_speed_changes_a_jump_for_each_full_ten_feet(speed, modifier):
    assert f"rolls at {modifier}," in questions.jump(human(speed=speed), Jump(feet(10)), run_up=True).rest


def test_a_jump_without_headroom():
    assert questions.jump(human({"ceiling": 5}), Jump(feet(10)), True).rest == "it needs a ceiling of 5 ft 6 in."


def test_the_first_dc_to_run_on_can_be_set():
    assert "DC 3 to run on" in questions.run(human(rules={"first_run_dc": 1}), 12, True).rest


def test_fighting_and_fire_magic_under_water():
    gear = {"weapons": ["heavy mace", "javelin"]}
    assert questions.under_water(human(**gear), feet(15), 3).rest == (
        "heavy mace at −2 for half damage, javelin at −6, fire magic caster level DC 23."
    )
    by_the_srd = questions.under_water(human(rules={"base": "srd35"}, **gear), feet(15), 3).rest
    assert by_the_srd.endswith("javelin unusable, fire magic Spellcraft DC 23.")


def test_overland_travel_with_a_hustle_and_a_forced_march():
    assert questions.travel(human(), "hills", Roadway.ROAD, 8, hustle=False).lead == "18 miles in 8 hours, on foot:"
    assert shown(questions.travel(human(), "plains", Roadway.HIGHWAY, 4, hustle=True))["Hustling"] == "7 nonlethal"
    assert shown(questions.travel(human(), "plains", Roadway.HIGHWAY, 10, False))["Constitution for hour 10"] == "DC 14"


@pytest.mark.parametrize(
    ("passage", "a_minute"), [({"ceiling": 4}, "150 ft"), ({"ceiling": 2}, "50 ft"), ({"width": 1}, "5 ft")]
)
def test_a_long_tunnel(passage, a_minute):
    assert (
        shown(questions.travel(human(passage, skills={"escape_artist": 10}), None, Roadway.ROAD, 1, False))["A minute"]
        == a_minute
    )


def test_the_rules_screen_has_every_rule_and_tables_worked_out_by_the_engine():
    assert [rule for rules in chapters().values() for rule in rules] == list(Rule)
    assert all(len({len(row) for row in table().rows}) == 1 for table in TABLES.values())
    assert ["Narrow and low", "×4", "no", "×2", "no", "×1", "no"] in TABLES[Rule.SWIMMING_IN_WORSE]().rows


def test_each_row_of_the_coverage_table_names_a_real_test():
    rows = [line for line in (ROOT / "docs/coverage.md").read_text("utf-8").splitlines() if line.startswith("| ")]
    tests = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    rules = [row for row in rows if not row.startswith(("| rule ", "| ---"))]
    assert len(rules) > 50
    for row in rules:
        assert (names := re.findall(r"`(test_\w+)`", row)), row
        assert all(f"def {name}(" in tests for name in names), row


def test_a_dwarf_must_squeeze_through_a_16_inch_shaft_whatever_it_does_there():
    dwarf = fit("dwarf", width="16 in")
    for answer in (
        questions.climb(dwarf, "dungeon wall", [], feet(20), False),
        questions.swim(dwarf, Current.CALM, 0),
        questions.travel(dwarf, None, Roadway.ROAD, 8, False),
    ):
        assert (answer.lead, answer.possible) == ("Escape Artist DC 30 a square:", False)
        assert "Taking 10" not in answer.rest


@pytest.mark.parametrize("width", [3, 2])
def test_a_narrower_passage_is_no_faster(width):
    ruling = human({"width": width})
    for answer in (questions.climb(ruling, "ledges", [], feet(20), False), questions.swim(ruling, Current.CALM, 0)):
        assert shown(answer)["Pace"] == "5 ft a full round"


def test_what_does_not_fit_neither_jumps_nor_travels():
    assert (
        questions.jump(fit("ogre", width="3 in"), Jump(feet(10)), True).sentence == "It cannot jump. It does not fit."
    )
    in_plate = questions.travel(human({"ceiling": 2}, armor="full plate"), None, Roadway.ROAD, 8, False)
    assert in_plate.sentence == "It cannot travel. Its full plate must come off first."


@pytest.mark.parametrize(
    ("kind", "runs", "travels"),
    [
        ("medium shark", "240 ft a round, swimming:", "48 miles in 8 hours, swimming:"),
        ("eagle", "320 ft a round, flying:", "64 miles in 8 hours, flying:"),
        ("adult red dragon", "600 ft a round, flying:", "120 miles in 8 hours, flying:"),
    ],
)
def test_a_creature_runs_and_travels_by_its_best_mode(kind, runs, travels):
    assert questions.run(fit(kind), 0, True).lead == runs
    assert questions.travel(fit(kind), "plains", Roadway.ROAD, 8, False).lead == travels


@pytest.mark.parametrize("kind", ["medium shark", "human warrior skeleton", "iron golem"])
def test_some_hold_no_breath(kind):
    figures = shown(questions.swim(fit(kind), Current.CALM, 500))
    assert figures["Breath"] == "no limit"
    assert "Constitution for one more round" not in figures


def test_with_no_constitution_it_never_tires():
    skeleton = fit("human warrior skeleton")
    assert questions.run(skeleton, 500, True).rest.endswith("it never tires.")
    assert questions.travel(skeleton, "plains", Roadway.ROAD, 24, True).rest == "it never tires."


@pytest.mark.parametrize(("kind", "total"), [("monkey", 10), ("cat", 6), ("ogre", 5), ("halfling", 2)])
def test_a_listed_creature_climbs_at_its_printed_total(kind, total):
    rest = questions.climb(fit(kind), "dungeon wall", [], feet(20), False).rest
    assert f"rolls at +{total}," in rest
    assert ("assuming no ranks" in rest) == (kind == "halfling")


def test_a_slam_is_slowed_by_water():
    assert questions.under_water(fit("iron golem"), feet(5), 1).rest.startswith("natural attack at −2 for half damage")


@pytest.mark.parametrize("condition", ["helpless", "stunned"])
def test_the_helpless_and_the_stunned_go_nowhere(condition):
    ruling = human(conditions=[condition])
    assert verdict(ruling) == f"Room enough: {condition}, so it cannot move or attack."
    assert not questions.jump(ruling, Jump(feet(5)), False).possible


def test_a_load_a_feat_and_a_shield_count():
    assert [human(dexterity=18, load=load).defense.melee.total for load in ("light", "medium", "heavy")] == [14, 13, 11]
    assert "rolls at +4," in questions.jump(human(feats=["run"]), Jump(feet(10)), True).rest
    assert fit("lizardfolk").defense.melee.total == 17


def test_one_mile_and_an_85_percent_chance():
    assert questions.travel(human(speed=10), "plains", Roadway.ROAD, 1, False).lead == "1 mile in 1 hour, on foot:"
    assert "with an 85% chance." in questions.jump(human(skills={"jump": 6}), Jump(feet(10)), True).rest
