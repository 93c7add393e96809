import re
from pathlib import Path

import pytest

from elbowroom import creature, fit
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
    assert (answer.lead, answer.figures[0].remark) == ("No check to swim:", "rolls at +8: 95% chance")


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
    assert questions.travel(human(), "hills", Roadway.ROAD, 8, hustle=False).lead == "18 miles in 8 hours:"
    assert shown(questions.travel(human(), "plains", Roadway.HIGHWAY, 4, hustle=True))["Hustling"] == "7 nonlethal"
    assert shown(questions.travel(human(), "plains", Roadway.HIGHWAY, 10, False))["Constitution for hour 10"] == "DC 14"


@pytest.mark.parametrize(
    ("passage", "a_minute"), [({"ceiling": 4}, "150 ft"), ({"ceiling": 2}, "50 ft"), ({"width": 1}, "5 ft")]
)
def test_a_long_tunnel(passage, a_minute):
    assert shown(questions.travel(human(passage), None, Roadway.ROAD, 1, False))["A minute"] == a_minute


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
