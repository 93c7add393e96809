"""Programs written for release 0.1.0 still get the answers that it gave them."""

import json
import re

import pytest

import elbowroom
from tests.released.record import ANSWERS, PARTS

CORRECTIONS = {"N2 (60 ft)": "N2 (50 ft, costing 60)"}
"""What the release got wrong: its log gave a move's cost as its distance."""


def recorded(name):
    return json.loads(corrected((ANSWERS / f"{name}.json").read_text(encoding="utf-8")))


def test_every_released_name_is_still_public():
    assert set(recorded("names")) <= set(elbowroom.__all__)


def without_additions(now, released):
    """Today's answer, less the keys and the last columns of a table that the release did not have."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: without_additions(now[key], released[key]) for key in now if key in released}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        is_a_table = now and isinstance(now[0], str) and "name,kind," in now[0]
        if is_a_table:
            return [row.rsplit(",", now[0].count(",") - released[0].count(","))[0] for row in now]
        return list(map(without_additions, now, released))
    return now


def with_lettering_unplaced(answer):
    """The release let a map's labels overlap and run off its edge. So a map is held to its size, words and shapes."""
    if isinstance(answer, dict):
        return {key: with_lettering_unplaced(value) for key, value in answer.items()}
    if isinstance(answer, list):
        return list(map(with_lettering_unplaced, answer))
    if not (isinstance(answer, str) and answer.startswith("<svg") and "A square is 5 ft" in answer):
        return answer
    shapes = {shape for path in re.findall(r' d="([^"]*)"', answer) for shape in path.split("M")}
    return answer.partition(">")[0], set(re.findall(">([^<]+)</text>", answer)), shapes


def corrected(text):
    for wrong, right in CORRECTIONS.items():
        text = text.replace(wrong, right)
    return text


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_the_answers_are_the_releases(part):
    released = recorded(part.__name__)
    now = without_additions(json.loads(json.dumps(part())), released)
    assert with_lettering_unplaced(now) == with_lettering_unplaced(released)
