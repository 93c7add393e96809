from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given

from elbowroom import InputError, creature, read_scene, write_scene
from elbowroom.edit import cast, digging, fittings
from elbowroom.formats.creatures.tables import creature_rows
from elbowroom.formats.scenes.links import packed, read_scene_link, scene_fragment
from elbowroom.formats.scenes.ruling_links import Question, read_ruling_link, ruling_fragment
from elbowroom.formats.scenes.samples import SAMPLES, sample_scene
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.model.options import Base, Cramped, Options
from elbowroom.model.passage import Passage
from elbowroom.model.squares import Square
from elbowroom.play.secrets import for_players
from tests.scenes import edges, scenes, sketch


@given(scenes(any_mode=True))
def test_a_link_holds_the_whole_scene(scene):
    assert read_scene_link(f"https://example.org/{scene_fragment(scene)}).") == scene


def test_a_30_by_20_warren_with_twelve_creatures_takes_under_2000_characters():
    scene = digging.paint(sample_scene(), [Square(x, y) for x in range(23, 30) for y in range(3, 19, 2)], {})
    scene = cast.add_creatures(scene, [creature("goblin")], Square.named("X4"))
    assert (scene.grid.column_count, scene.grid.row_count, len(scene.creatures)) == (30, 20, 12)
    assert len(scene_fragment(scene)) < 1_900


def test_a_link_cut_anywhere_says_so():
    ruling = ruling_fragment(Question((creature("dwarf"),), Passage(Fraction(2), Fraction(15))))
    for link, read, least in ((scene_fragment(sketch("F.4")), read_scene_link, 7), (ruling, read_ruling_link, 10)):
        for length in range(least, len(link)):
            with pytest.raises(InputError, match="cut short"):
                read(link[:length])


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (f"#/scene/1/{packed(' ' * 9_000_000)}", "unpacks past the limit of 5 MB"),
        ("#/scene/1/" + "A" * 40_000, "past the limit of 30,000 characters"),
        ("#/scene/2/AAAA", "newer Elbowroom"),
    ],
    ids=["bomb", "long", "newer"],
)
def test_a_link_past_the_limits_is_refused(link, words):
    with pytest.raises(InputError, match=words):
        read_scene_link(link)


def test_a_rulings_link_is_readable_and_can_be_written_by_hand():
    knight = creature("human", height=6, armor="full plate", weapons=["greatsword"])
    question = Question((knight,), Passage(ceiling=Fraction(9, 2)), Options(Cramped.SQUEEZING).with_base(Base.SRD35))
    assert ruling_fragment(question) == (
        "#/ruling?v=1&who=human,height+6ft,full+plate,greatsword&ceiling=4ft6in&base=srd35&cramped=squeezing&end"
    )
    typed = "#/ruling?Who=Human, 6' tall, Full Plate, greatsword&ceiling=54%20in&base=SRD35&cramped=squeezing"
    assert read_ruling_link(typed) == question
    with pytest.raises(InputError, match="did you mean Kobold"):
        read_ruling_link("#/ruling?who=kobald")


def test_a_rulings_link_holds_any_creature():
    dice = Random(5)
    changes = {
        "name": "a|b ]], and {c}",
        "size": "large",
        "shoulders": "1.1 m",
        "weapons": [],
        "shield": None,
        "speed": {"fly": 10},
        "armor": {"name": "bark", "category": "light"},
        "feats": ["run"],
        "height": None,
    }
    for kind in dice.sample(sorted(creature_rows().things), 40):
        who = creature(kind, **dict(dice.sample(sorted(changes.items()), dice.randint(0, 4))))
        question = Question((who,), Passage(Fraction(1, 3)), Options(first_run_dc=1, attack_when_tight=False))
        link = ruling_fragment(question)
        assert read_ruling_link(link) == question
        assert not set(link) & set(" |{}[]'")


def test_players_get_no_trace_of_a_hidden_creature_or_a_secret_door():
    scene = fittings.fit_out(sketch("F..h", h="choker, foes, hidden"), edges(["C1 west"]), "Secret door")
    mover = replace(scene.creatures[0], turn=replace(scene.creatures[0].turn, provoked=frozenset(["Choker"])))
    scene = fittings.set_label(scene.replacing(mover, mover), Square(3, 0), "Choker").logging("Choker is hidden.")
    shown = for_players(scene)
    assert not [word for word in ("Choker", "secret") if word in write_scene(shown)]
    assert (shown.grid.rows, shown.grid.walls) == (("..#",), frozenset())


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_survives_being_written_as_a_sketch(name):
    scene = sample_scene(name)
    text, left_out = write_sketch(scene)
    if name == "toolkit":
        assert left_out == [
            "walls",
            "labels",
            "the height above the floor of Choker",
            "the notes",
            "the marching order",
        ]
        assert set(read_scene(text).grid.traps) == set(scene.grid.traps)
    else:
        assert left_out == ["the notes"]
        assert set(read_scene(text).creatures) == set(scene.creatures)


@given(scenes())
def test_a_sketch_keeps_every_square_and_owns_up_to_walls(scene):
    text, left_out = write_sketch(scene)
    grid, back = scene.grid, read_scene(text).grid
    squares = [Square(x, y) for x in range(grid.column_count) for y in range(grid.row_count)]
    assert [back.legend.get(back.symbol(at)) for at in squares] == [grid.legend.get(grid.symbol(at)) for at in squares]
    assert any(loss.startswith("walls") for loss in left_out) == bool(grid.walls)


def test_a_ruling_link_keeps_a_creatures_conditions():
    question = Question((creature("ogre", conditions=["prone", "helpless"]),), Passage(), Options(), {})
    assert read_ruling_link(ruling_fragment(question)).creatures == question.creatures
