import json

import pytest

from elbowroom.model.lengths import Feet
from elbowroom.model.passage import Passage
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal
from page.cast.actions.sheet import Owner
from page.map.actions.building import stroke
from page.map.actions.playing import aim
from page.map.state import MapForm
from page.plan.state.roles import AllNamed, OnCard, OneCreature, Who, WholeSide
from page.shell.calls import Call
from page.shell.codec import from_json, to_json
from page.shell.dispatch import action, all_actions
from page.shell.routing import Dialog


@pytest.mark.parametrize(
    ("hint", "value"),
    [
        (Goal, Goal(Square(3, -1), 60)),
        (Passage, Passage(Feet(4, 3), None)),
        (list[Square], [Square(0, 0), Square(1, 0)]),
        (Dialog, Dialog.SHARE),
        (Owner, MapForm.PLACING),
        (Owner, 2),
        *((Who | None, who) for who in (OneCreature(2), OnCard(2), WholeSide("Orc"), AllNamed("Orc"), None)),
    ],
)
def test_an_argument_comes_back_as_it_was_sent(hint, value):
    back = from_json(hint, json.loads(json.dumps(to_json(value))))
    assert (back, type(back)) == (value, type(value))


@pytest.mark.parametrize(
    "call",
    [Call("map.no_such_action", []), Call("no_such.screen", []), Call(aim.name, []), Call(aim.name, [["C4", None]])],
)
def test_a_call_that_fits_no_action_is_a_fault_that_keeps_the_scene(table, call):
    table.tap("M9", "N9", "N9")
    scene = table.scene
    table.do(call, faults=True)
    assert table.scene is scene


def test_a_call_for_a_mode_that_has_ended_is_ignored(table):
    scene = table.scene
    table.do(stroke.call([Square(0, 0), Square(3, 3)]))
    assert (table.scene, table.notice) == (scene, None)


def test_a_name_that_is_taken_or_could_not_be_found_is_refused():
    with pytest.raises(ValueError, match="two actions"):
        action(aim.name)(aim.function)
    with pytest.raises(ValueError, match="would not be found"):
        action("ruling.aim")(aim.function)


def test_every_parameter_of_every_action_has_a_type():
    for each in all_actions():
        assert len(each.parameters) == each.function.__code__.co_argcount - 1, each.name
