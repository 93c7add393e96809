import pytest

from elbowroom import InputError, move_range
from tests.scenes import sketch

FIELD = ["." * 40] * 20


@pytest.mark.parametrize(
    ("foes", "legend", "words"),
    [
        (0, {"F": "medium, named F, speed 305"}, "Its land speed, 305 ft, is past the limit of 300 ft"),
        (1, {"e": "orc, foes, reach 80"}, "Orc reaches 80 ft, which is past the limit of 75 ft"),
        (15, {"e": "orc, foes, reach 70"}, "Orc 1 and 14 other foes reach over 15 ft"),
    ],
)
def test_a_range_past_a_limit_is_refused_by_name(foes, legend, words):
    scene = sketch(*FIELD, ("." * 12 + "F" + "e" * foes).ljust(40, "."), *FIELD, **legend)
    with pytest.raises(InputError, match=words):
        move_range(scene, "F")
