import re
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from elbowroom.draw.route_profile import route_profile
from elbowroom.formats.creatures.document import with_traits
from elbowroom.model.squares import Square
from elbowroom.model.turn import Goal, Manner
from elbowroom.search.course import Course
from elbowroom.search.judge import judge
from tests.scenes import one_of, range_of, route, scenes, sketch

SVG = "{http://www.w3.org/2000/svg}"
HUMAN = "medium, height 6 ft, named F, speed 60"
LEGEND = {
    "P": "pit 10 ft",
    "D": "pit 200 ft",
    "L": "ledge 10 ft",
    "u": "ledge 3 ft",
    "s": "water 2 ft",
    "f": "flooded, ceiling 4",
    "b": "balance DC 10",
    "E": "loose earth",
    "m": "width 3 ft, ceiling 4 ft",
    "c": "ceiling 12 ft",
}


def way(row, to, traits="", action="move", lift_ft=None, **details):
    return route(sketch(row, F=f"{HUMAN}, {traits}", **LEGEND, **details), to, action, lift_ft)


def drawn(route):
    return ElementTree.fromstring(route_profile(route))


def story(route):
    return drawn(route).get("aria-label").partition(": F ")[2]


def writing(root):
    return [text.text for text in root.iter(f"{SVG}text")]


def figures(root):
    """The left, top, right and bottom of each."""
    boxes = []
    for figure in root.iter(f"{SVG}g"):
        xs, ys = zip(*(point for line in figure for point in points_of(line)), strict=True)
        boxes.append((min(xs), min(ys), max(xs), max(ys)))
    return boxes


def points_of(element):
    if element.get("points"):
        return [tuple(map(float, pair.split(","))) for pair in element.get("points").split()]
    if not element.get("d"):
        return [(float(element.get(x)), float(element.get(y))) for x, y in (("x", "y"), ("cx", "cy")) if element.get(x)]
    points = [(0, 0)]
    for letter, rest in re.findall("([A-Za-z])([^A-Za-z]*)", element.get("d")):
        numbers, (x, y) = list(map(float, rest.split())), points[-1]
        if letter in "HVv":
            points.append({"H": (numbers[0], y), "V": (x, numbers[0]), "v": (x, y + numbers[0])}[letter])
        else:
            points += zip(numbers[::2], numbers[1::2], strict=True)
    return points


def assert_tidy(root):
    _, _, width, height = map(float, root.get("viewBox").split())
    assert height <= 180
    for element in root.iter():
        for x, y in points_of(element):
            assert 0 <= x <= width
            assert 0 <= y <= height
    spans = []
    for text in root.iter(f"{SVG}text"):
        length = 5.7 * len(text.text)
        left = float(text.get("x")) - length * {"start": 0, "middle": 0.5, "end": 1}[text.get("text-anchor")]
        assert 0 <= left <= width - length
        spans.append((text.get("y"), left, left + length))
    for (line, left, right), (other_line, other_left, other_right) in combinations(spans, 2):
        assert line != other_line or right <= other_left or other_right <= left


@pytest.mark.parametrize("row", ["F...", "F99.", "Fcc."])
def test_a_level_and_clear_way_has_no_picture(row):
    assert route_profile(way(row, "D1")) is None


def test_nor_has_one_that_is_level_on_a_ledge_or_taken_prone():
    assert route_profile(way("FLL", "C1", "ledge 10 ft")) is None
    assert route_profile(way("F..", "B1", "prone")) is None


def test_a_ceiling_counts_only_for_one_that_it_hinders():
    assert route_profile(route(sketch("F44", F="kobold, named F"), "C1")) is None
    assert route_profile(way("F44", "C1"))


@pytest.mark.parametrize(
    ("row", "traits", "words"),
    [
        ("F542", "", "stoops under 4 ft, then crawls under 2 ft."),
        ("Fnn.", "", "squeezes through 3 ft, then walks."),
        ("F..m", "", "walks, then squeezes and stoops."),
        ("F.LL", "", "walks, then climbs 10 ft up, then walks."),
        ("F.PP", "climb 30", "walks, then climbs 10 ft down, then walks."),
        ("F.uu", "", "walks, then goes 3 ft up, then walks."),
        ("F.D.", "", "walks, then jumps 5 ft. The pit is 200 ft deep."),
        ("Fs~~", "", "wades, then swims. The water is 10 ft deep."),
        ("Ffff", "swim 30", "swims under water."),
        ("Fbb.", "", "balances, then walks."),
        ("F^^.", "", "crosses rubble, then walks."),
        ("F...", "fly 60, flying", "flies."),
        ("FEE.", "burrow 20, burrowing", "burrows, then walks."),
    ],
)
def test_the_words_for_each_kind_of_going(row, traits, words):
    going = way(row, "D1", traits)
    assert story(going) == words
    assert set(re.findall(r"(?:^|then )(\w+)", words)) - {"walks"} <= set(writing(drawn(going)))
    assert_tidy(drawn(going))


def test_the_words_for_an_obstacle_a_dive_and_a_ceiling():
    assert story(way("F.", "B1", obstacles=["A1 east"])) == "crosses an obstacle."
    assert story(way("F~", "B1", "swim 30", lift_ft=-10)) == "dives 10 ft."
    scene = sketch("#Fcc", F=f"{HUMAN}, climb 30, walks ceilings, ceiling 12", **LEGEND)
    path = [Goal(Square.named(name), 60) for name in ("B1", "C1", "D1")]
    hanging = judge(Course(scene, scene.creatures[0], Manner(), judging=True), path)
    assert story(hanging) == "climbs 5 ft up, then climbs the ceiling."


def test_the_words_for_jumps_up_and_down():
    assert story(way("F....j", "F1", action="jump", j="ledge 6 ft")) == "walks, then jumps 6 ft up."
    assert story(way("FP", "B1", action="jump")) == "jumps 10 ft down."


def test_the_ends_are_named_and_each_stretch_has_a_figure():
    root = drawn(way("F442", "D1"))
    assert writing(root) == ["A1", "D1", "stoops", "under 4 ft", "crawls", "under 2 ft"]
    standing, stooping, crawling = sorted(figures(root))
    assert standing[1] < stooping[1] < crawling[1]


def test_great_depths_and_heights_are_cut_short_and_stated():
    pit, flight = drawn(way("F.D.", "D1")), drawn(way("F..", "C1", "fly 150, flying, perfect flier", lift_ft=100))
    assert "200 ft deep" in writing(pit)
    assert "100 ft up" in writing(flight)
    for root in (pit, flight):
        assert_tidy(root)
        assert all(max(right - left, bottom - top) > 20 for left, top, right, bottom in figures(root))


def test_a_busy_way_keeps_one_label_of_each_kind_before_any_repeat():
    root = drawn(way("F" + "4.^." * 8 + "n", "AH1", "speed 300"))
    assert {"stoops", "crosses", "squeezes"} <= set(writing(root))
    assert_tidy(root)


def test_a_name_stays_text():
    name = '"><img src=x onerror=alert(1)>'
    scene = sketch("F4")
    scene = scene.replacing(scene.creatures[0], with_traits(scene.creatures[0], name=name))
    assert name in drawn(route(scene, "B1")).get("aria-label")


@settings(phases=[Phase.generate])
@given(scenes(any_mode=True), one_of("move", "move", "jump", "run"), st.integers(0, 99))
def test_any_picture_is_well_formed_and_inside_its_frame(scene, action, seed):
    within, dice = range_of(scene, action), Random(seed)
    for square in dice.sample(sorted(within.areas), min(4, len(within.areas))):
        for height in (None, *within.heights_at(square)[-1:]):
            for found in within.routes_to(Goal(square, height)):
                if picture := route_profile(found):
                    assert_tidy(ElementTree.fromstring(picture))
