from dataclasses import replace
from itertools import product

from elbowroom import read_scene, write_scene
from elbowroom.edit.groups import remove_all
from elbowroom.formats.scenes.sketch import read_sketch
from elbowroom.geometry.poses import pose_of
from elbowroom.model.pairing import Bond
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Grip, Square
from elbowroom.play.formation import shifted
from elbowroom.play.game_master import change_creature
from elbowroom.play.pairs import paired

RIDERS = "DH.FW...\n........\n\nD: riding dog, named Dog\nH: halfling, named Pip\nF: human, named Mira\nW: elf"


def grip(start, end):
    return Grip(Square.named(start), Square.named(end))


def test_wherever_they_are_put_nobody_is_in_rock_or_in_another():
    scene = read_sketch("kO..#...\nk...#.o.\n........\n..##....\n\nk: kobold\nO: ogre\no: orc, named Orc")
    movers = [one for one in scene.creatures if one.name != "Orc"]
    for end in filter(scene.grid.terrain, (Square(*at) for at in product(range(8), range(4)))):
        after = shifted(scene, movers, Grip(Square(0, 0), end))
        held = [square for one in after.creatures for square in pose_of(after.grid, one).squares]
        assert len(held) == len(set(held))
        assert after.creature("Orc") == scene.creature("Orc")


def test_a_pair_goes_whole_whichever_of_it_is_chosen():
    scene = read_sketch(RIDERS)
    scene = paired(scene, Bond.RIDE, scene.creature("Dog"), scene.creature("Pip"))
    scene = change_creature(scene, scene.creature("Elf"), scene.creature("Elf").with_condition(Condition.HELPLESS))
    scene = paired(scene, Bond.DRAG, scene.creature("Mira"), scene.creature("Elf"))
    after = shifted(scene, [scene.creature("Pip"), scene.creature("Mira")], grip("A1", "C2"))
    assert [str(one.at) for one in after.creatures] == ["C2", "C2", "F2", "G2"]
    assert all(one.pairing for one in after.creatures)
    assert [one.name for one in remove_all(after, {1, 2, 3}).creatures] == ["Elf"]


def test_a_stored_scene_with_names_that_differ_only_in_case_opens_and_can_be_changed():
    scene = read_sketch("kk\n\nk: kobold")
    first, second = scene.creatures
    scene = read_scene(write_scene(scene.replacing(first, replace(first, name=second.name.lower()))))
    first = scene.creatures[0]
    changed = change_creature(scene, first, first.with_sheet(side="party"))
    assert [one.name for one in changed.creatures] == ["kobold 2", "Kobold 2"]


def test_the_log_names_one_whose_place_is_in_a_pit():
    scene = read_sketch("kk.p\n\nk: kobold\np: pit 20 ft deep")
    after = shifted(scene, scene.creatures, grip("A1", "C1"))
    assert after.log[-1] == "Put at the bottom of a drop, with no fall: Kobold 2."
