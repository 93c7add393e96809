import json
from pathlib import Path

import pytest

from elbowroom import InputError, open_scene, read_scene, write_scene
from elbowroom.formats.scenes import migrations
from elbowroom.formats.scenes.records import DAMAGED, NEWER, head_of, read_head, write_head
from elbowroom.formats.scenes.samples import SAMPLES, sample_scene
from tests.scenes import sketch

FILES = Path(__file__).parents[2] / "files"


@pytest.mark.parametrize("version", range(1, migrations.VERSION + 1))
def test_a_file_of_every_version_opens(version):
    path = FILES / f"scene-version-{version}.json"
    assert json.loads(path.read_text(encoding="utf-8"))["version"] == version
    assert open_scene(path).creatures


def test_an_old_scene_passes_through_each_later_step_in_order(monkeypatch):
    steps = tuple(lambda old, mark=mark: old | {"title": old["title"] + mark} for mark in "23")
    monkeypatch.setattr(migrations, "STEPS", steps)
    document = json.loads(write_scene(sketch(".")))
    titles = [read_scene(json.dumps(document | {"version": version})).title for version in (1, 2, 3)]
    assert titles == ["Sketch23", "Sketch3", "Sketch"]
    with pytest.raises(InputError, match="newer Elbowroom"):
        read_scene(json.dumps(document | {"version": 4}))


def test_a_head_reads_back_and_its_thumbnail_is_small():
    head = head_of(sketch("F#e", "4.%", **{"%": "loose earth"}), 1234)
    assert head.thumbnail == ("P#F", "..#")
    assert read_head(write_head(head)) == head
    assert {len(row) for row in head_of(sketch(*["." * 512] * 512), 1).thumbnail} == {40}


@pytest.mark.parametrize(
    ("text", "problem"),
    [("", DAMAGED), ("[]", DAMAGED), ('{"version": 1}', DAMAGED), ('{"version": 99, "title": []}', NEWER)],
)
def test_a_head_that_cannot_be_used_says_why(text, problem):
    assert read_head(text).problem == problem


@pytest.mark.parametrize("name", SAMPLES)
def test_each_sample_has_its_title_a_lesson_and_two_sides(name):
    scene = sample_scene(name)
    assert scene.title == SAMPLES[name][0]
    assert scene.notes
    assert {one.side for one in scene.creatures} == {"party", "foes"}
