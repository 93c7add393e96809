"""The law of the players' scene: changing anything that the party cannot see changes not one byte."""

import json
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elbowroom import InputError, handout, read_scene, write_scene
from elbowroom.draw.map_picture import map_picture
from elbowroom.formats.creatures.cast_table import write_cast_table
from elbowroom.formats.maps.uvtt import uvtt_document
from elbowroom.formats.scenes.links import scene_fragment
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.geometry.sight import creatures_seen, squares_in_sight
from elbowroom.model.fog import Fog
from elbowroom.model.grid import Backdrop, Door
from elbowroom.model.square_sets import SquareSet
from elbowroom.model.squares import Direction, Square
from elbowroom.play import secrets
from elbowroom.play.secrets import for_players, projection
from tests.lairs import CELLAR, HALL, lair
from tests.scenes import edges, scenes, sketch, with_a_partner

SEEDS = st.integers(0, 10**6)


def outputs(scene):
    shown = for_players(scene)
    return {
        "file": write_scene(shown),
        "link": scene_fragment(shown),
        "sketch": write_sketch(shown),
        "picture": map_picture(shown),
        "table": write_cast_table(shown.creatures),
        "universal vtt": json.dumps(uvtt_document(shown, 10)),
        "handout": handout(scene),
        "pixels kept": shown.grid.backdrop and shown.grid.backdrop.cut.squares,
    }


def with_secret_door(scene, edge, **state):
    return replace(scene, grid=replace(scene.grid, doors=(Door(tuple(edges([edge])), secret=True, **state),)))


@settings(max_examples=settings().max_examples // 2)
@given(SEEDS, SEEDS, st.booleans())
def test_what_the_party_cannot_see_changes_not_one_byte(seen, secret, fog):
    assert outputs(lair(seen, secret, fog)) == outputs(lair(seen, secret + 1, fog))


@pytest.mark.parametrize(
    ("name", "leak"),
    [
        ("_could_be_seen", lambda one, _: one.at is not None),
        ("areas_over", lambda areas, _: areas),
        ("known_map", lambda grid, _: replace(grid, labels=(), true_walls=(), backdrop=None)),
    ],
)
def test_the_law_catches_a_leak(monkeypatch, name, leak):
    monkeypatch.setattr(secrets, name, leak)
    files = ([write_scene(for_players(lair(seed, seed + step, fog=False))) for step in (0, 1)] for seed in range(9))
    assert any(one != other for one, other in files)


@given(SEEDS, SEEDS, st.booleans())
def test_all_that_the_party_does_see_is_there_under_its_own_name(seen, secret, fog):
    scene = lair(seen, secret, fog)
    shown = projection(scene)
    grid, known = shown.scene.grid, (*HALL, *CELLAR)
    assert [grid.terrain(at) for at in known] == [scene.grid.terrain(at) for at in known]
    assert (grid.open_count, grid.column_count, grid.row_count) == (len(known), 8, 9)
    in_view = [one for one in scene.creatures if one.at in HALL and not (one.placement.hidden or one.sheet.conditions)]
    assert {(shown.true_ids[one.id], one.at) for one in shown.scene.creatures} == {(one.id, one.at) for one in in_view}
    assert "secret" not in write_scene(shown.scene).casefold()


@given(scenes(with_areas=True, any_mode=True) | with_a_partner(scenes()), st.randoms(use_true_random=True))
def test_any_scene_gives_the_players_one_that_opens(scene, dice):
    for one in scene.creatures:
        scene = scene.replacing(one, scene.by_id(one.id).with_placement(hidden=dice.random() < 0.3))
    doors = tuple(replace(door, secret=dice.random() < 0.5) for door in scene.grid.doors)
    scene = replace(scene, grid=replace(scene.grid, doors=doors), fog=dice.choice([None, Fog(), Fog(10)]))
    shown = for_players(scene)
    assert read_scene(write_scene(shown)) == shown


@given(scenes(), st.randoms(use_true_random=True))
def test_in_the_fog_of_war_the_squares_out_of_sight_may_be_anything(scene, dice):
    scene = replace(scene, fog=Fog(dice.choice([5, 15, 60])))
    grid, sight = scene.grid, squares_in_sight(scene)
    kinds = [symbol for symbol, kind in grid.open_legend.items()]
    seen = [one for one in scene.creatures if one.side == "party" or one in creatures_seen(scene)]
    rows = tuple(
        "".join(
            dice.choice(kinds) if symbol in kinds and Square(x, y) not in sight.union(under(scene, seen)) else symbol
            for x, symbol in enumerate(row)
        )
        for y, row in enumerate(grid.rows)
    )
    other = replace(scene, grid=replace(grid, rows=rows), creatures=tuple(seen))
    assert write_scene(for_players(other)) == write_scene(for_players(scene))


def under(scene, creatures):
    return SquareSet(at for one in creatures for at in secrets.squares_under(scene, one))


@given(scenes(), st.sampled_from([5, 15]))
def test_the_players_map_is_open_just_where_a_square_in_sight_leads_on(scene, feet):
    scene = replace(scene, fog=Fog(feet))
    grid, shown, sight = scene.grid, for_players(scene), squares_in_sight(scene)
    for at, side in product(sight, Direction):
        beyond, edge = at.moved(*side.offset), at.edge(side)
        if shown.grid.symbol(beyond) == "#":
            assert (edge in shown.grid.open_ends) == bool(grid.terrain(beyond) and edge not in grid.barriers)
    assert for_players(shown).grid.open_ends == shown.grid.open_ends


def test_a_passage_that_goes_on_out_of_sight_is_not_drawn_as_a_dead_end():
    onward, dead_end = (for_players(replace(sketch(row), fog=Fog(10))) for row in ("F....", "F..#."))
    assert (onward.grid.open_ends, dead_end.grid.open_ends) == (edges(["D1 west"]), frozenset())
    assert "Unexplored" in map_picture(onward)
    assert ["M0 0v10M30 0v10" in map_picture(each) for each in (onward, dead_end)] == [False, True]


def test_the_unseen_half_of_an_ogre_tells_nothing_of_what_is_behind_it():
    def shown(behind):
        document = {"format": "elbowroom-scene", "version": 2, "map": [f"....{behind}"] * 2, "fog": {"sight": 10}}
        cast = [{"kind": "human", "at": "A1"}, {"kind": "ogre", "side": "foes", "at": "C1"}]
        return for_players(read_scene(json.dumps(document | {"creatures": cast})))

    assert shown(".") == shown("#")
    assert shown("#").grid.open_ends == edges(["E1 west", "E2 west"])


def test_a_sketch_has_rock_for_a_secret_door_and_the_kobolds_have_no_gap():
    scene = sketch("Fkhk.g", k="kobold, foes", h="kobold, foes, hidden", g="goblin, foes")
    shown = for_players(with_secret_door(scene, "E1 west"))
    assert [one.name for one in shown.creatures] == ["F", "Kobold 1", "Kobold 2"]
    assert "\nFK.K#\n" in write_sketch(shown).text


def test_a_secret_door_between_known_rooms_is_a_wall_and_an_open_one_is_a_door():
    scene = sketch("F.", "..")
    shut, ajar = (for_players(with_secret_door(scene, "B1 west", open=is_open)).grid for is_open in (False, True))
    assert (shut.walls, shut.doors) == (edges(["B1 west"]), ())
    assert (ajar.walls, ajar.doors) == (frozenset(), (Door(tuple(edges(["B1 west"])), open=True),))


def test_a_side_sees_its_own_invisible_members_and_another_side_does_not():
    scene = sketch("Fie", i="human, invisible, named Mage")
    assert [one.name for one in projection(scene, "party").scene.creatures] == ["F", "Mage", "foe"]
    assert [one.name for one in projection(scene, "foes").scene.creatures] == ["foe", "F"]


def test_the_handout_lists_no_hidden_ally():
    scene = sketch("F.t", t="halfling, hidden, named Traitor")
    assert "Traitor" not in str(handout(scene))
    with pytest.raises(InputError, match="only those whom the players know of"):
        handout(scene, "Traitor")


def test_the_players_picture_is_cut_to_their_squares_and_is_the_size_of_their_map():
    scene, whole = with_secret_door(sketch("F....."), "C1 west"), Backdrop("whole", -1, 0, 7, 1)
    scene = replace(scene, grid=replace(scene.grid, backdrop=whole))
    for shown in (for_players(scene), for_players(for_players(scene))):
        picture = shown.grid.backdrop
        assert (picture.left, picture.width, picture.cut) == (0, 3, (whole, {Square(0, 0), Square(1, 0)}))
        assert "whole" not in write_scene(shown)
