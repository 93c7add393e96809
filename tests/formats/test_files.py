import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elbowroom import InputError, creature, open_scene, read_scene, write_scene
from elbowroom.formats.creatures.tables import creature_rows
from elbowroom.formats.opening import read_contents
from elbowroom.formats.scenes.migrations import VERSION
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.model.grid import Terrain
from elbowroom.model.passage import Passage
from elbowroom.model.squares import Square
from elbowroom.rules.fit import Fit
from elbowroom.rules.ruling import rule_on
from tests.scenes import scenes

FILES = Path(__file__).parent.parent / "files"
SKETCH = (FILES / "rat-run.txt").read_text(encoding="utf-8")


def doors(scene):
    return [[str(edge) for edge in door.edges] for door in scene.grid.doors]


def test_a_sketch_has_a_title_squares_doors_and_creatures():
    scene = read_scene(SKETCH)
    assert scene.title == "Rat Run"
    assert scene.grid.terrain(Square.named("C4")) == Terrain(width=3, ceiling=Fraction(5, 2))
    assert scene.grid.terrain(Square.named("H4")) == Terrain(elevation=10, difficult=True)
    assert doors(scene) == [["G3 north"]]
    assert scene.creatures == (
        creature("human", armor="full plate", weapon="greatsword", at="B2"),
        creature("kobold", side="foes", at="H2"),
    )


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: "\N{BYTE ORDER MARK}" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: f"```text\n{text}```\n",
        lambda text: "".join(f"    {line}" for line in text.splitlines(keepends=True)),
        lambda text: text.replace(", ", "; ").replace("2'6\"", "2,5 FT").replace("kobold", "KOBOLD"),
        lambda text: text.replace("width 3 ft", "3 feet wide").replace("2'6\"", "2’6”").replace(": ", " = "),
        lambda text: text.replace("n: ", "Legend:\nn: "),
    ],
)
def test_a_sketch_as_people_really_type_it(retyped):
    assert read_scene(retyped(SKETCH).encode()) == read_scene(SKETCH)


def test_spaces_and_short_rows_are_rock():
    assert read_scene(" ..\n\n.").grid.rows == ("#..", "###", ".##")


def test_doors_stand_across_the_passage_and_a_wide_one_is_one_door():
    assert doors(read_scene("....\n#++#\n....")) == [["B2 north", "C2 north"]]
    assert doors(read_scene(".++.")) == [["B1 west"], ["C1 west"]]


def test_repeated_creatures_are_numbered_and_a_big_one_may_be_drawn_whole():
    scene = read_scene("kkOO\n..OO\n\nk: kobold\nO: Red Dragon, young")
    assert [(one.name, str(one.at)) for one in scene.creatures] == [
        ("Kobold 1", "A1"),
        ("Kobold 2", "B1"),
        ("Young red dragon", "C1"),
    ]


def test_a_watabou_dungeon():
    scene = open_scene(FILES / "cellar.json")
    grid = scene.grid
    assert (scene.title, grid.column_count, grid.row_count, grid.open_count) == ("The Cellar", 18, 9, 82)
    assert doors(scene) == [["N3 west"], ["C7 north"]]
    assert [door.secret for door in grid.doors] == [False, True]
    assert grid.terrain(Square.named("I9")).water == 1
    assert [(str(label.at), label.text) for label in grid.labels] == [("P3", "A dry well.")]


def test_a_watabou_dungeon_at_ten_feet_a_cell_with_stairs():
    text = (FILES / "cellar.json").read_text(encoding="utf-8").replace('"type": 0', '"type": 8')
    source = read_contents(text)
    scene, (left_out,) = source.read(10)
    assert (scene.grid.column_count, "".join(scene.grid.rows).count("w")) == (36, 4)
    assert doors(scene) == [["AA5 west", "AA6 west"], ["E13 north", "F13 north"]]
    assert (str(scene.grid.labels[1].at), scene.grid.labels[1].text) == ("K5", "Stairs down")
    assert left_out.startswith("Stairs are labelled")


def test_a_legend_describes_pits_shafts_ledges_water_and_earth():
    legend = read_scene(
        "pslfe\np: 20 ft deep pit, DC 15\ns: shaft 30 ft, width 3 ft\n"
        "l: ledge 10 ft\nf: flooded, ceiling 4, rough\ne: loose earth"
    ).grid.legend
    assert legend == {
        "p": Terrain(elevation=-20, climb_dc=15),
        "s": Terrain(elevation=-30, width=3),
        "l": Terrain(elevation=10),
        "f": Terrain(ceiling=4, water=4, current="rough"),
        "e": Terrain(earthen=True, filled=True),
    }


def test_a_legend_describes_a_creature_as_people_say_it():
    (rogue,) = read_scene(
        "R\nR: elf with a rapier and leather armor, heavy load, Dex 18, climb 4 ranks, climb 20"
    ).creatures
    traits = {"load": "heavy", "dexterity": 18, "skills": {"climb": 4}, "speed": {"land": 30, "climb": 20}}
    assert rogue == creature("elf", weapon="rapier", armor="leather", at="A1", **traits)


def test_json_pasted_in_a_code_fence_opens():
    text = (FILES / "cellar.json").read_text(encoding="utf-8")
    assert read_scene(f"```json\n{text}```") == read_scene(text)


def test_the_sample_warren_shows_its_fighter_every_fit():
    scene = sample_scene()
    passages = [Passage(terrain.width, terrain.ceiling) for terrain in scene.grid.legend.values()]
    fits = {rule_on(scene.creature("Fighter"), passage, scene.options).fit for passage in passages}
    assert fits == set(Fit) - {Fit.SQUEEZING}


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


def scene_file(**changes):
    return json.dumps({"format": "elbowroom-scene", "version": 1, "map": [".#"]} | changes)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        (b"\x89PNG\r\n", "not UTF-8"),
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
