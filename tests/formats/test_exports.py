"""The law of exports: what reopens differently is named in the list of what is left out."""

import json
from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elbowroom import InputError, creature, open_scene, read_scene, write_scene
from elbowroom.formats.creatures.cast_table import write_cast_table
from elbowroom.formats.creatures.document import traits_of
from elbowroom.formats.exports import left_out_of_table, left_out_of_uvtt
from elbowroom.formats.maps.uvtt import uvtt_document
from elbowroom.formats.opening import read_contents
from elbowroom.formats.scenes.links import read_scene_link, scene_fragment
from elbowroom.formats.scenes.losses import TRAIT_WORDS
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.model.grid import Backdrop, Door, DoorKind, Label, Terrain
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Box, Direction, Square
from tests.formats.scenes.test_sketch import FILES
from tests.scenes import one_of, scenes, sketch

NAMES = (
    *("Aldric, the Bold", "Kobold", "Kobold 1", "Kobold 2", "Kobold 7", "Orc 3", "Salt and Pepper", "Jr."),
    *('"Lefty"', 'Bo "the Axe", Sr', "foes", "a; b", "=1+1", "Wait…", "#1", "Ægir", "Total"),
)
WORDS = {
    "ceiling": "ceilings",
    "width": "widths",
    "difficult": "difficult",
    "poor_visibility": "visibility",
    "elevation": "pits",
    "water": "water",
    "current": "currents",
    "stairs_up": "stairs",
    "climb_dc": "Climb",
    "balance_dc": "Balance",
    "earthen": "earth",
    "filled": "earth",
    "walls": "walls",
    "obstacles": "obstacles",
    "doors": "doors",
    "labels": "labels",
    "true_walls": "true walls",
    "backdrop": "picture",
    "options": "rule set",
    "title": "title",
    "notes": "notes",
    "round": "round",
    "log": "log",
}
"""What a list must say of each field."""


@st.composite
def furnished(draw):
    """A random scene, with some of everything that a scene can hold."""
    scene = draw(scenes(any_mode=True))
    grid = scene.grid
    squares = st.sampled_from(Box(0, 0, grid.column_count - 1, grid.row_count - 1).squares())
    # A door that is open stops nobody from standing across it.
    taken = {
        near
        for one in scene.creatures
        for near in Box.around([one.at]).widened(3).squares()
        if one.sheet.size.space > 5
    }
    edges = draw(st.lists(st.builds(Square.edge, squares, st.sampled_from(Direction)), max_size=8, unique=True))
    edges = [edge for edge in edges if edge.square not in taken and all(edge not in door.edges for door in grid.doors)]
    rarely = one_of(False, False, True)
    doors = []
    for edge in edges:
        door = Door((edge,))
        if draw(rarely):
            door = Door((edge,), draw(one_of(*DoorKind)), locked=draw(rarely), secret=draw(rarely))
            door = replace(door, open=door.opens and draw(rarely))
        doors.append(door)
    grid = replace(
        grid,
        doors=(*grid.doors, *doors),
        labels=draw(one_of((), (Label(Square(0, 0), "Well"),))),
        true_walls=draw(one_of((), ((0, 0, 1.5, 1),))),
        backdrop=draw(one_of(None, Backdrop("a", 0, 0, 2, 2, "QUJD"))),
    )
    names = draw(st.permutations(NAMES[:6] if draw(st.booleans()) else NAMES))
    cast = [
        replace(one, name=name).with_placement(hidden=draw(rarely)).with_turn(feet=draw(one_of(0, 0, 10)))
        for one, name in zip(scene.creatures, names, strict=False)
    ]
    cast += draw(one_of([], [], [creature("ogre", name="Waiting")]))
    return Scene(
        grid,
        tuple(cast),
        scene.options,
        title=draw(one_of("Lair", "", "The #1 den", "k: cave")),
        notes=draw(one_of("", "Damp.\nDark.")),
        round=draw(one_of(1, 3)),
        log=draw(one_of((), ("It begins.",))),
    )


def words_owed_for_the_map(scene, back):
    grid, other = scene.grid, back.grid
    for at in Box(0, 0, grid.column_count - 1, grid.row_count - 1).squares():
        kind, twin = grid.legend.get(grid.symbol(at)), other.legend.get(other.symbol(at))
        if kind and twin:
            yield from (
                WORDS[each.name] for each in fields(Terrain) if getattr(kind, each.name) != getattr(twin, each.name)
            )
        elif kind or twin:
            yield "earth" if kind and kind.filled else "floor"
    for name in {each.name for each in fields(grid)} - {"rows", "legend", "origin", "backdrop"}:
        is_only_gained = name == "true_walls" and not grid.true_walls
        if set(getattr(grid, name)) != set(getattr(other, name)) and not is_only_gained:
            yield WORDS[name]
    if grid.backdrop != other.backdrop:
        yield WORDS["backdrop"]
    for name in {each.name for each in fields(scene)} - {"grid", "creatures"}:
        if getattr(scene, name) != getattr(back, name):
            yield WORDS[name]


def check_the_cast(cast, back, left_out):
    def is_named(one, *words):
        whose = [loss for loss in left_out if one.name in loss or "each creature" in loss]
        return any(word in loss for loss in whose for word in words)

    twins = {one.name: one for one in back}
    for one in cast:
        if one.name not in twins:
            assert "the creatures" in left_out or is_named(one, "all", "the name")
            continue
        theirs = traits_of(twins[one.name])
        for key, value in traits_of(one).items():
            assert value == theirs[key] or is_named(one, TRAIT_WORDS.get(key, key.replace("_", " ")))
    in_order = [one.name for one in cast if one.name in twins]
    assert in_order == [name for name in twins if name in in_order] or "the order of the creatures" in left_out


def as_a_sketch(scene):
    text, left_out = write_sketch(scene)
    return read_scene(text), left_out


EXPORTS = {
    "scene file": lambda scene: (read_scene(write_scene(scene)), []),
    "link": lambda scene: (read_scene_link(scene_fragment(scene)), ["the picture"] if scene.grid.backdrop else []),
    "sketch": as_a_sketch,
    "uvtt": lambda scene: (read_scene(json.dumps(uvtt_document(scene, 70))), left_out_of_uvtt(scene, False)),
}


@pytest.mark.parametrize("export", EXPORTS)
@settings(max_examples=min(60, settings().max_examples))
@given(scene=furnished())
def test_what_reopens_differently_is_named_and_nothing_else(export, scene):
    back, left_out = EXPORTS[export](scene)
    owed = set(words_owed_for_the_map(scene, back))
    assert not {word for word in owed if not any(word in loss for loss in left_out)}
    check_the_cast(scene.creatures, back.creatures, left_out)
    if scene.creatures == back.creatures:
        assert all(any(word in loss for word in owed) for loss in left_out)


@settings(max_examples=min(60, settings().max_examples))
@given(furnished())
def test_what_a_table_reopens_differently_is_named(scene):
    left_out = left_out_of_table(scene)
    back = [finding.creature for finding in read_contents(write_cast_table(scene.creatures))]
    assert left_out[0].startswith("the map")
    check_the_cast(scene.creatures, back, left_out)


@given(furnished())
def test_a_sketch_keeps_every_door_that_has_a_square_beside_it(scene):
    def by_edge(grid):
        beside = ((edge, door) for door in grid.doors for edge in door.edges)
        return {edge: replace(door, edges=()) for edge, door in beside if {*map(grid.symbol, edge.between)} != {"#"}}

    assert by_edge(as_a_sketch(scene)[0].grid) == by_edge(scene.grid)


def test_a_sketch_keeps_the_doors_of_an_imported_dungeon():
    scene = open_scene(FILES / "cellar.json")
    assert set(as_a_sketch(scene)[0].grid.doors) == set(scene.grid.doors)


@pytest.mark.parametrize(
    "names", [NAMES[:3], NAMES[3:6], NAMES[6:9], NAMES[9:12], ("Kobold 2", "Kobold 1", "Kobold 3")]
)
def test_a_sketch_keeps_names_and_numbers(names):
    cast = tuple(creature("kobold", name=name, at=f"{column}1") for name, column in zip(names, "ABC", strict=True))
    back, left_out = as_a_sketch(replace(sketch("...."), creatures=cast))
    assert (back.creatures, left_out) == (cast, [])


def test_a_legend_places_doors_and_quotes_names():
    scene = read_scene("aa.\n..b\na: Locked Door on the south side\nb: elf, named “Salt, and Pepper”, window east")
    assert [(door.kind, door.locked, *map(str, door.edges)) for door in scene.grid.doors] == [
        ("door", True, "A2 north", "B2 north"),
        ("window", False, "D2 west"),
    ]
    assert scene.creatures[0].name == "Salt, and Pepper"
    with pytest.raises(InputError, match="as in secret door north"):
        read_scene("a.\na: secret door")
