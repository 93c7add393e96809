"""Foundry's levels, windows, curtains, tokens and packs."""

import json

import pytest

from elbowroom import InputError, Scene, creature, distance, read_scene
from elbowroom.cli.main import main
from elbowroom.formats.maps.imports import Choices
from elbowroom.formats.maps.wall_plan import joined
from elbowroom.formats.opening import read_contents
from elbowroom.model.grid import DoorKind
from elbowroom.model.squares import Square

MIDDLE = [400, 100, 400, 400]


def tower(*more, **keys):
    """A room from B2 to G4."""
    outline = joined([(100, 100), (700, 100), (700, 400), (100, 400), (100, 100)])
    walls = [{"c": list(line), "move": 20, "sight": 20} for line in outline]
    return {"name": "Tower", "width": 800, "height": 500, "padding": 0, "grid": 100, "walls": [*walls, *more]} | keys


def token(name, x, y, **keys):
    return {"name": name, "x": x, "y": y, "width": 1, "disposition": -1} | keys


TWO_LEVELS = tower(
    {"c": MIDDLE, "door": 1, "levels": ["up"]},
    levels=[{"_id": "up", "name": "Upper"}, {"_id": "down", "name": "Ground"}],
    initialLevel="down",
    tokens=[token("Orc", 100, 100, level="up"), token("Wolf", 100, 100, level="down")],
)
PACK = "\r\n".join(
    map(
        json.dumps,
        [
            tower(_id="a", name="Realm", gridType=2),
            tower(_id="b", name="Old cellar"),
            tower(_id="c", name="Gone"),
            tower(_id="d", name="#[CF_tempEntity]"),
            TWO_LEVELS | {"_id": "e"},
            tower(_id="b", name="Cellar"),
            {"_id": "c", "$$deleted": True},
        ],
    )
)


def opened(document, **choices):
    text = document if isinstance(document, str) else json.dumps(document)
    return read_contents(text).finished(Choices(**choices))


def test_one_level_opens_and_the_others_are_named():
    scene, left_out = opened(TWO_LEVELS)
    assert (scene.grid.open_count, scene.grid.doors, left_out) == (18, (), ("The other levels: Upper",))
    assert [one.name for one in scene.creatures] == ["Wolf"]
    scene, left_out = opened(TWO_LEVELS, level="upper")
    assert (len(scene.grid.doors), scene.creatures[0].name, left_out) == (1, "Orc", ("The other levels: Ground",))
    with pytest.raises(InputError, match="use one of Upper, Ground"):
        opened(TWO_LEVELS, level="Attic")


@pytest.mark.parametrize("wall", [{"sight": 0}, {"sense": 0, "move": 1}, {"sight": 30}, {"sight": 0, "door": 1}])
def test_a_wall_that_can_be_seen_through_is_a_window(wall):
    grid = opened(tower({"c": MIDDLE, "move": 20} | wall))[0].grid
    assert (grid.open_count, [door.kind for door in grid.doors], grid.blinds) == (18, [DoorKind.WINDOW], frozenset())


def test_a_curtain_stops_nobody():
    scene, left_out = opened(tower({"c": MIDDLE, "move": 0, "door": 1}))
    assert distance(Scene(scene.grid, (creature("human", at="B2"),)), "Human", "G2") == 25
    assert left_out == ("1 curtain that anyone can walk through",)


def test_tokens_are_creatures_with_their_sides_and_hiding():
    tokens = [
        token("goblin", 100, 100),
        token("goblin", 205, 95, hidden=True),
        token("Ogre (2)", 500, 200, width=2, disposition=-2),
        token("Aldith", 100, 300, disposition=1),
        token("Ox of Ur", 300, 200, width=2, disposition=0),
        token("Wolf", 100, 100),
        token("Troll", -900, 100, width=2),
    ]
    scene, left_out = opened(tower(tokens=tokens))
    assert [(one.name, str(one.at), one.side, one.sheet.size, one.placement.hidden) for one in scene.creatures] == [
        ("goblin 1", "B2", "foes", "small", False),
        ("goblin 2", "C2", "foes", "small", True),
        ("Ogre (2)", "F3", "foes", "large", False),
        ("Aldith", "B4", "party", "medium", False),
        ("Ox of Ur", "D3", "neutral", "large", False),
        ("Wolf", "B3", "foes", "medium", False),
        ("Troll", "None", "foes", "large", False),
    ]
    assert scene.creature("Ogre (2)").sheet == creature("ogre", side="foes").sheet
    assert [loss.partition(": ")[2] for loss in left_out] == ["Aldith, Ox of Ur", "Wolf", "Troll"]
    assert opened(tower(tokens=tokens), tokens=False) == (opened(tower())[0], ("Its tokens",))


def test_a_listed_creature_drawn_at_another_size_is_named():
    tokens = [token("Wolf", 100, 100, width=2), token("Bat", 400, 100, width=0.5), token("Ogre", 500, 100)]
    _, left_out = opened(tower(tokens=tokens))
    assert left_out == ("The drawn size of those who get the listed creature's instead: Wolf, Ogre",)


def test_tokens_follow_the_padding_and_the_scale():
    document = tower(padding=0.25, gridDistance=10, walls=[], tokens=[token("Orc", 300, 400)])
    assert opened(document)[0].creatures[0].at == Square.named("C5")


def test_a_pack_opens_its_first_usable_scene_or_the_one_chosen():
    scene, left_out = opened(PACK)
    assert (scene.title, left_out[1]) == ("Cellar", "The other scenes in the pack: Realm, Tower")
    assert left_out[0].startswith("Realm, which cannot be opened: this scene has a hex grid")
    assert opened(PACK.replace("\n", "")) == (scene, left_out)
    assert opened(PACK, scene="3", level="1")[0] == opened(TWO_LEVELS, level="Upper")[0]
    with pytest.raises(InputError, match="hex grid"):
        opened(PACK, scene="realm")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "Orc"}\n{"name": "Elf"}', "none of them is a scene"),
        ("{}\n" * 2_001, "2,000 lines"),
        (PACK[:-9], "cut off"),
    ],
    ids=["actors", "long", "cut"],
)
def test_a_pack_that_cannot_be_used_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        read_scene(text)


def test_convert_chooses_a_scene_a_level_and_regions(tmp_path, capsys):
    (source := tmp_path / "scenes.db").write_text(PACK, encoding="utf-8")
    assert (
        main(["convert", str(source), "--scene", "Tower", "--level", "Upper", "--switch", "a1,F3", "--no-tokens"]) == 0
    )
    scene = read_scene(capsys.readouterr().out)
    assert (scene.grid.rows[1], scene.creatures) == ("....###.", ())
    assert main(["convert", str(source), "--switch", "Z99"]) == 1
    assert "no region to switch at Z99" in capsys.readouterr().err
