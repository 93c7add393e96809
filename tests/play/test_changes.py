from dataclasses import replace

import pytest

from elbowroom import InputError, creature, reach
from elbowroom.edit import cast
from elbowroom.edit.ceilings import set_ceiling
from elbowroom.formats.creatures.document import with_traits
from elbowroom.model.sizes import Size
from elbowroom.model.squares import Square
from elbowroom.play import commands, game_master
from elbowroom.play.commands.doors import toggle_door
from elbowroom.play.history import MOST_UNDOS, History
from elbowroom.play.rounds import next_round
from tests.scenes import moved, sketch


def test_crawling_in_leaves_it_prone_and_it_stands_only_with_headroom():
    inside = moved(sketch("F2."), "B1")
    with pytest.raises(InputError, match="cannot stand"):
        commands.StandUp(inside.creature("F")).apply(inside)
    outside = next_round(moved(inside, "C1"))
    assert outside.creature("F").sheet.conditions == {"prone"}
    assert not commands.StandUp(outside.creature("F")).apply(outside).creature("F").sheet.conditions


def test_undo_and_redo_restore_the_scene_exactly():
    before = sketch("F..")
    after = moved(before, "C1")
    history = History(before).then(after, "move")
    assert (history.undone().scene, history.undone().redone().scene) == (before, after)
    assert not history.undone().then(moved(before, "B1"), "another").future


def test_history_is_bounded():
    history = History(sketch("F"))
    for number in range(MOST_UNDOS + 5):
        history = history.then(replace(history.scene, title=str(number)), "rename")
    assert len(history.past) == MOST_UNDOS


def test_opening_a_door_extends_the_range():
    scene = sketch("F+.")
    assert reach(scene, "F") == {}
    assert set(reach(toggle_door(scene, scene.grid.doors[0]), "F")) == {"B1", "C1"}


def test_a_door_cannot_close_through_a_creature():
    scene = sketch("O.+.")
    scene = moved(toggle_door(scene, scene.grid.doors[0]), "C1")
    with pytest.raises(InputError, match="O is in the doorway"):
        toggle_door(scene, scene.grid.doors[0])


def test_new_creatures_are_numbered_and_need_a_free_square():
    scene = cast.add_creatures(sketch("...#"), [creature("kobold")], Square(0, 0))
    scene = cast.add_creatures(scene, [creature("kobold")], Square(1, 0))
    assert [one.name for one in scene.creatures] == ["Kobold", "Kobold 2"]
    for column, words in ((1, "Kobold 2 is in the way"), (3, "solid")):
        with pytest.raises(InputError, match=words):
            cast.add_creatures(scene, [creature("kobold")], Square(column, 0))


def test_a_creature_that_grows_is_put_down_where_it_fits():
    scene = sketch("..", ".F")
    grown = game_master.change_creature(scene, scene.creature("F"), with_traits(scene.creature("F"), size=Size.LARGE))
    assert str(grown.creature("F").at) == "A1"
    with pytest.raises(InputError, match="no room"):
        game_master.change_creature(scene, scene.creature("F"), with_traits(scene.creature("F"), size=Size.HUGE))


@pytest.mark.parametrize(("keep_lower", "ceilings"), [(False, [4, 4, 4]), (True, [4, 2, 4])])
def test_one_ceiling_for_the_whole_map(keep_lower, ceilings):
    grid = set_ceiling(sketch(".29"), 4, keep_lower).grid
    assert [grid.terrain(Square(x, 0)).ceiling for x in range(3)] == ceilings
