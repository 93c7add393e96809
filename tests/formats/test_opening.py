import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom import InputError, read_scene, write_scene

FILES = Path(__file__).parent.parent / "files"
SKETCH = (FILES / "rat-run.txt").read_text(encoding="utf-8")


def test_json_pasted_in_a_code_fence_opens():
    text = (FILES / "cellar.json").read_text(encoding="utf-8")
    assert read_scene(f"```json\n{text}```") == read_scene(text)


def scene_file(**changes):
    return json.dumps({"format": "elbowroom-scene", "version": 1, "map": [".#"]} | changes)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n", "this is a picture"),
        ("Dear diary, today was dull", "not a map, a stat block or a table"),
        ("..Z..", '"Z" at C1 is not in the legend'),
        (".k\nk: kobald", "line 2: .* did you mean Kobold"),
        (".k\nk: celing 4 ft", "did you mean ceiling 4 ft"),
        (".k\nk: ceiling 4 parsecs", "line 2.ceiling: .* is not a length"),
        (".k\nk: human, 6 ft", "such as height"),
        (".k\nk: height 4 ft", "For a low square, say ceiling"),
        ("#O#\nO: ogre", "Ogre has no room at B1"),
        ("." * 513, "limit is 512 x 512"),
        (("k" * 100 + "\n") * 6 + "k: kobold", "limit is 500"),
        ('{"rects": [{"x": 0', "cut off"),
        ('{"a":' + "[" * 100_000, "nested too deeply"),
        ('{"a":' + '["]",' * 100_000, "nested too deeply"),
        ('{"a": "' + "[" * 99 + '"}', "not an Elbowroom scene, nor"),
        ('{"cells": [' + "2," * 1_000_000 + "2]}", "limit is 1,000,000 values"),
        ('{"cells": []}', "cells: the map has no squares"),
        ('{"rects": [{"x": 0, "y": 0, "w": 900000, "h": 900000}]}', "limit is 512 x 512"),
        ('{"rects": [{"x": 0, "y": 0, "w": 1}]}', "rects.1.h: this is required"),
        (scene_file(version=99), "newer Elbowroom"),
        (scene_file(walls=["Z9 north"]), "walls: Z9 north is off the map"),
        (scene_file(creatures=[{"size": "meduim"}]), "creatures.1.size: .* did you mean medium"),
        (scene_file(creatures=[{"size": "small", "at": "B1"}]), "creatures.1.at: .* rock"),
        (scene_file(creatures=[{"size": "small"}] * 2), "two creatures are named"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_is_refused_by_its_cause(content, words):
    with pytest.raises(InputError, match=words):
        read_scene(content)


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=3,
)


@pytest.mark.parametrize("name", ["cellar.json", "scene-version-1.json"])
@given(st.randoms(use_true_random=False), junk)
def test_a_damaged_document_opens_soundly_or_is_refused(name, dice, value):
    document = parent = json.loads((FILES / name).read_text(encoding="utf-8"))
    while True:
        key = dice.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (parent[key] and isinstance(parent[key], dict | list) and dice.random() < 0.85):
            break
        parent = parent[key]
    parent[key] = value
    opens_soundly_or_is_refused(json.dumps(document))


@given(st.integers(0, len(SKETCH)), st.integers(0, 9), st.text(max_size=4))
def test_a_damaged_sketch_opens_soundly_or_is_refused(start, length, text):
    opens_soundly_or_is_refused(SKETCH[:start] + text + SKETCH[start + length :])


def opens_soundly_or_is_refused(content):
    try:
        scene = read_scene(content)
    except InputError:
        return
    assert read_scene(write_scene(scene)) == scene
