from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from elbowroom import InputError
from elbowroom.model.lengths import feet, say, say_exactly
from elbowroom.model.squares import Square

FOUR_AND_A_HALF = """4'6"|4' 6"|4'6|4 ft 6|4ft6in|4 FT. 6 IN.|4 feet, 6 inches|4 feet and 6 inches|54 in|54"|54''\
|4.5|4,5|4½|4 ½ ft|4 1/2|4-1/2 ft.|4’6”|4‘6“|4′6″|4'-6"|4’6’’|4´6|4.5-ft\
|1.5 yd|1.3716 m|137,16cm| 4.50 |4\N{NO-BREAK SPACE}ft 6"""


@pytest.mark.parametrize("typed", [*FOUR_AND_A_HALF.split("|"), 4.5])
def test_lengths_are_read_as_typed(typed):
    assert feet(typed) == Fraction(9, 2)


def test_lengths_compare_exactly_in_any_unit():
    assert feet("2 ft 3 in") * 2 == feet("4'6\"")
    assert feet("0.7 m") * 2 == feet("1.4 m") == feet("1 m 40")
    assert feet(0.1) * 3 == feet(0.3)


@pytest.mark.parametrize(
    "typed", ["", "tall", "4 6", "6 in 4 ft", "4 parsecs", "1/0", "4..5", "½0", "1e9", "9" * 99, "-3", 1e999]
)
def test_nonsense_is_refused(typed):
    with pytest.raises(InputError):
        feet(typed)


def test_a_comma_that_could_mean_two_things_is_not_guessed():
    with pytest.raises(InputError, match=r"write 1200 or 1\.200"):
        feet("1,200 mm")


@given(st.text("0123456789 .,/'\"-½ftinm", max_size=12))
def test_any_text_is_a_length_or_a_clear_error(typed):
    try:
        length = feet(typed)
    except InputError:
        return
    assert feet(say_exactly(length)) == length


@example(Fraction(1, 20_000))
@given(st.fractions(-100, 100, max_denominator=5000))
def test_a_length_said_exactly_reads_back(length):
    assert feet(say_exactly(length), signed=True) == length


def test_lengths_are_said_in_feet_and_inches():
    assert [say(feet(typed)) for typed in ("4.5", "4", "6 in", "0", "1.4 m")] == [
        "4 ft 6 in",
        "4 ft",
        "6 in",
        "0 ft",
        "4 ft 7.12 in",
    ]


@pytest.mark.parametrize(
    ("name", "square"), [("A1", (0, 0)), ("Z3", (25, 2)), ("AB12", (27, 11)), ("SR512", (511, 511))]
)
def test_squares_are_named_by_column_and_row(name, square):
    assert Square.named(name.lower()) == square
    assert str(Square(*square)) == name
