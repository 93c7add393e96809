from html import escape
from urllib.parse import quote

import pytest

from elbowroom.formats.scenes import links
from elbowroom.formats.scenes.samples import sample_scene
from page.sharing.actions.links import open_link, reset
from page.sharing.actions.offering import lay_out_page
from page.shell.actions import show
from page.shell.routing import Screen
from tests.page.browser import Store, Tab

GOOD = "#/sketch/" + quote("Den\n\nk..\n\nk: kobold")
BAD = {
    "#/sketch/" + quote("k..\n\nk: kobbold"): "Line 3",
    "#/sketch/": "sketch",
    "#/scene": "cut short",
    links.scene_fragment(sample_scene())[:-40]: "cut short",
    "#/scene/2/abc": "newer Elbowroom",
    "#/ruling?": "cut short",
    "#/ruling?v=1&who=dwarf&wid": "cut short",
    "#/ruling?who=dwraf": "dwraf",
}


def new_frame(screen="map"):
    return Tab(Store(), screen, embedded=True)


@pytest.mark.parametrize(("link", "words"), BAD.items(), ids=range(len(BAD)))
@pytest.mark.parametrize("before", [[], [GOOD]])
def test_a_bad_link_shows_its_problem_and_no_map_until_a_good_one_comes(before, link, words):
    frame = new_frame()
    for good in before:
        frame.do(open_link.call(good))
    for call in (open_link.call(link), reset.call(), lay_out_page.call()):
        view = frame.do(call)
        assert view["screen"] == "broken"
        assert view["board"] is None
        assert words in frame.regions["broken"]
        assert frame.regions["rule-set"] == frame.regions["paper"] == ""
    frame.do(open_link.call(GOOD))
    assert frame.do(reset.call())["screen"] == "map"
    assert frame.scene.title == "Den"
    assert "Reset" in frame.regions["rule-set"]


def test_the_sketch_is_shown_as_text():
    frame, line = new_frame(), "k: <img src=x onerror=alert(1)>"
    frame.do(open_link.call("#/sketch/" + quote(f"k..\n\n{line}")))
    assert f"<li>k..</li><li></li><li>{escape(line)}</li>" in frame.regions["broken"]
    assert "<img" not in frame.regions["broken"]


def test_an_address_that_is_no_link_does_not_show_the_last_sketch():
    frame = new_frame("broken")
    assert "cut short" in frame.regions["broken"]
    frame.do(open_link.call("#/sketch/" + quote("k..\n\nk: kobbold")))
    frame.do(show.call(Screen.BROKEN))
    assert "cut short" in frame.regions["broken"]
    assert "kobbold" not in frame.regions["broken"]


def test_a_sketch_that_mentions_a_ruling_is_still_a_sketch():
    assert new_frame().do(open_link.call("#/sketch/See the link #/ruling today%0A%0A..."))["screen"] == "map"


def test_a_fault_of_ours_in_opening_a_link_does_not_show_the_sample(monkeypatch):
    frame = new_frame()
    monkeypatch.setattr(links, "read_scene_link", lambda _: 1 / 0)
    assert frame.do(open_link.call(GOOD), faults=True)["screen"] == "broken"
    assert "<li>k: kobold</li>" in frame.regions["broken"]
