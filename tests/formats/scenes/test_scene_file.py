import json
from dataclasses import replace
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from elbowroom import creature, read_scene, write_scene
from elbowroom.formats.creatures.tables import creature_rows
from elbowroom.formats.scenes.migrations import VERSION
from tests.scenes import scenes

FILES = Path(__file__).parents[2] / "files"


@given(
    scenes(),
    st.sampled_from(sorted(creature_rows().things)),
    st.fractions(1, 50, max_denominator=500),
    st.text(),
)
def test_a_saved_scene_loads_equal(scene, kind, height, title):
    extra = creature(kind, height=height, skills={"climb": 3}, feats=["run"], above_floor="1.4 m")
    scene = replace(scene, creatures=(*scene.creatures, extra), title=title)
    assert read_scene(write_scene(scene).encode()) == scene


def test_a_version_1_file_opens_whole():
    text = (FILES / "scene-version-1.json").read_text(encoding="utf-8")
    then = json.loads(text)
    numbered = [creature | {"id": number} for number, creature in enumerate(then["creatures"], 1)]
    assert json.loads(write_scene(read_scene(text))) == then | {"version": VERSION, "creatures": numbered}
