from fractions import Fraction
from pathlib import Path

import pytest

from elbowroom import creature, read_scene
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.model.grid import Terrain
from elbowroom.model.passage import Passage
from elbowroom.model.squares import Square
from elbowroom.rules.fit import Fit
from elbowroom.rules.ruling import rule_on

FILES = Path(__file__).parents[2] / "files"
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


def test_the_sample_warren_shows_its_fighter_every_fit():
    scene = sample_scene()
    passages = [Passage(terrain.width, terrain.ceiling) for terrain in scene.grid.legend.values()]
    fits = {rule_on(scene.creature("Fighter"), passage, scene.options).fit for passage in passages}
    assert fits == set(Fit) - {Fit.SQUEEZING}
