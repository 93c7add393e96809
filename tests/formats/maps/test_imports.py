from dataclasses import replace
from fractions import Fraction

import pytest

from elbowroom import InputError, open_scene, read_scene, write_scene
from elbowroom.cli.main import main
from elbowroom.edit.ceilings import with_ceilings
from elbowroom.edit.digging import paint
from elbowroom.formats.scenes.links import read_scene_link, scene_fragment
from elbowroom.model.grid import Backdrop
from elbowroom.model.squares import Square
from tests.scenes import sketch


def test_rooms_and_corridors_get_their_own_ceilings():
    grid = with_ceilings(sketch("...###", "......", "......").grid, Fraction(9), Fraction(4))
    assert grid.rows == ("999###", "999444", "999444")


def test_a_picture_and_true_walls_stay_put_as_the_map_grows_and_a_link_drops_the_picture():
    scene = sketch("..")
    grid = replace(scene.grid, backdrop=Backdrop("a", -0.25, 0, 2, 1, "QUJD"), true_walls=((0, 0, 1.5, 0.125),))
    scene = paint(replace(scene, grid=grid), [Square(-1, -2)], {})
    back = read_scene(write_scene(scene))
    assert back == scene
    assert (back.grid.backdrop.left, back.grid.backdrop.image) == (0.75, "QUJD")
    assert back.grid.true_walls == ((1, 2, 2.5, 2.125),)
    assert read_scene_link(scene_fragment(scene)).grid.backdrop is None


def test_convert_writes_each_format_and_says_what_a_sketch_drops(tmp_path, capsys):
    scene = sketch("F.+.", "....", walls=["B2 east"])
    (source := tmp_path / "lair").write_text(write_scene(scene), encoding="utf-8")
    for name in ("a.txt", "a.DD2VTT", "a.csv", "a.json"):
        assert main(["convert", str(source), str(tmp_path / name)]) == 0
    assert capsys.readouterr().err.startswith("A sketch leaves out: walls")
    assert open_scene(tmp_path / "a.json") == scene
    assert open_scene(tmp_path / "a.DD2VTT").grid.walls == scene.grid.walls
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbfname,")
    with pytest.raises(InputError, match="describes creatures"):
        open_scene(tmp_path / "a.csv")
    assert main(["convert", str(source), str(tmp_path / "a.png")]) == 1
    assert "only the page makes a PNG" in capsys.readouterr().err


def test_convert_takes_the_previews_choices_and_says_what_it_left_out(tmp_path, capsys):
    (source := tmp_path / "map (tsv).txt").write_text("F\tF\tSU\nF\tF\t\n", encoding="utf-8")
    choices = ["--feet-a-cell", "10", "--rooms", "9", "--corridors", "48 in"]
    assert main(["convert", str(source), "--to", "sketch", *choices]) == 0
    out, err = capsys.readouterr()
    assert out.split() == ["Dungeon", "999944", "999944", "9999##", "9999##"]
    assert err.startswith("Left out: Stairs")
