from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.geometry.patches import patches_of
from elbowroom.model.squares import Square
from elbowroom.model.work import finished
from elbowroom.plan.passages import Layout
from elbowroom.plan.survey import Survey
from elbowroom.plan.what_if import to_ceiling, to_width, width_at
from tests.scenes import scenes, sketch


def names(resizing, mask):
    return " ".join(map(str, resizing.window.squares(mask)))


def passage(at, *rows):
    resizing = to_ceiling(sketch(*rows), Square.named(at), Fraction(3))
    return names(resizing, resizing.passage)


def test_the_ogres_corridor_is_widened_without_its_rooms():
    scene = sample_scene()
    resizing = to_width(scene, Square.named("F9"), Fraction(10))
    assert names(resizing, resizing.passage) == "C6 C7 C8 C9 D9 E9 F9 G9 H9"
    assert not resizing.short
    after = resizing.applied()
    assert {width_at(after.grid, at) for at in resizing.window.squares(resizing.passage)} == {10}
    assert after.grid.open_count == scene.grid.open_count + resizing.dug.bit_count()


def test_a_wide_mouth_does_not_dig_along_the_room():
    resizing = to_width(sample_scene(), Square.named("F9"), Fraction(15))
    assert min(at.row for at in resizing.window.squares(resizing.dug)) == Square.named("C6").row
    assert not resizing.short


def test_a_passage_follows_bends_crosses_junctions_and_keeps_its_rubble():
    rows = "F.^...#", "###.#.#", "###.#.#"
    assert passage("B1", *rows) == "A1 B1 C1 D1 E1 F1 F2 F3"
    assert passage("D3", *rows) == "D2 D3"
    assert to_ceiling(sketch(*rows), Square.named("B1"), Fraction(3)).applied().grid.terrain(Square(2, 0)).difficult


def test_a_room_has_its_alcove_but_not_its_corridor():
    assert passage("A2", "#.####", "F.....", "..####") == "B1 A2 B2 A3 B3"


def test_a_tunnel_with_no_rock_to_spare_is_not_broken_through():
    scene = sketch("F....", "#####", "44444", "#####", ".....")
    resizing = to_width(scene, Square.named("C3"), Fraction(10))
    assert (resizing.dug, resizing.short) == (0, resizing.passage)
    assert resizing.applied() == scene


def test_a_tunnel_is_dug_wider_or_marked_narrower():
    scene, at = sketch("F.######", "..88888.", "########", "########"), Square.named("E2")
    widths = [width_at((scene := to_width(scene, at, Fraction(feet)).applied()).grid, at) for feet in (10, 3, 15, 5)]
    assert widths == [10, 3, 15, 5]


@given(scenes(), st.sampled_from([2, 5, 10, 15]), st.data())
def test_only_the_squares_shown_change_and_nothing_apart_is_joined(scene, feet, data):
    survey = Survey(scene)
    floor = survey.squares(survey.window.open)
    at = data.draw(st.sampled_from(floor))
    resizing = to_width(scene, at, Fraction(feet))
    before, after = scene.grid, resizing.applied().grid
    shown = set(resizing.window.squares(resizing.passage | resizing.dug))
    layout = Layout(after)
    now_open = layout.window.squares(layout.window.open)
    assert at in shown
    assert {each for each in now_open if before.terrain(each) != after.terrain(each)} <= shown

    def joined_to_it(grid):
        layout = Layout(grid)
        return set(layout.window.squares(layout.spread(layout.window.mask([at]), layout.window.open)))

    assert joined_to_it(after) & set(floor) == joined_to_it(before)


@given(scenes())
def test_patches_found_by_rows_are_those_found_by_flooding(scene):
    survey = Survey(scene)
    mask = survey.window.where(lambda terrain: not terrain.difficult)
    patches = finished(patches_of(survey.window, mask))
    assert sum(patch.size for patch in patches) == mask.bit_count()
    assert all(patch.mask(survey.window) == survey.area_around(patch.middle(), mask) for patch in patches)
