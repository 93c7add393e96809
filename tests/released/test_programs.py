"""Programs written for release 0.1.0 still get the answers that it gave them."""

import json

import pytest

import elbowroom
from tests.released.record import ANSWERS, PARTS


def recorded(name):
    return json.loads((ANSWERS / f"{name}.json").read_text(encoding="utf-8"))


def test_every_released_name_is_still_public():
    assert set(recorded("names")) <= set(elbowroom.__all__)


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_the_answers_are_the_releases(part):
    assert json.loads(json.dumps(part())) == recorded(part.__name__)
