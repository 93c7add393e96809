"""Lengths, held exactly as fractions of a foot."""

import re
import unicodedata
from fractions import Fraction

from elbowroom.model.errors import InputError, quoted
from elbowroom.model.numerals import without_exponents

Feet = Fraction
Length = Fraction | float | str
"""A length as a caller may give it: feet as a number, or text such as `4'6"`."""

INCH = Fraction(1, 12)
METRE = Fraction(10_000, 3_048)
SQUARE_FT = 5
GRID_METRE = SQUARE_FT / Fraction(3, 2)
"""Metric editions of the rules call a square 1.5 m."""
LONGEST_FT = 10_000

_UNITS = {
    **dict.fromkeys(("'", "ft", "feet", "foot"), Fraction(1)),
    **dict.fromkeys(('"', "in", "ins", "inch", "inches"), INCH),
    **dict.fromkeys(("yd", "yds", "yard", "yards"), Fraction(3)),
    **dict.fromkeys(("m", "metre", "metres", "meter", "meters"), METRE),
    **dict.fromkeys(("cm", "centimetre", "centimetres", "centimeter", "centimeters"), METRE / 100),
    "mm": METRE / 1000,
}
_NEXT_SMALLER_UNIT = {Fraction(1): INCH, METRE: METRE / 100}
_MARKS = str.maketrans(
    {**dict.fromkeys("‘’′´`", "'"), **dict.fromkeys("“”″„", '"'), "⁄": "/", "−": "-", "–": "-"}
    | {vulgar: f" {vulgar} " for vulgar in "¼½¾⅓⅔⅛⅜⅝⅞"}
)
_AMOUNT = re.compile(
    r"(?:(?:(?P<whole>\d+)[ -]+)?(?P<fraction>\d+/0*[1-9]\d*)|(?P<decimal>\d*[.,]\d+|\d+[.,]?))"
    r"""[ -]*(?P<unit>[a-z]+|['"])?\.?(?:[ ,-]|and)*"""
)


def feet(length: Length, *, signed: bool = False) -> Feet:
    """Read a length. A bare number is feet, and a float is taken as the decimal it prints as."""
    if isinstance(length, str):
        value = _parse(length)
    elif not -LONGEST_FT <= length <= LONGEST_FT:
        raise InputError(f"a length is a number up to {LONGEST_FT:,} ft")
    else:
        value = Fraction(repr(length)) if isinstance(length, float) else Fraction(length)
    if abs(value) > LONGEST_FT:
        raise InputError(f"a length is at most {LONGEST_FT:,} ft")
    if value < 0 and not signed:
        raise InputError("a length cannot be negative")
    return value


def _parse(typed: str) -> Feet:
    unreadable = InputError(f"""{quoted(typed)} is not a length: try 4'6", 54 in, 4.5 or 1.4 m""")
    if len(typed) > 60:
        raise unreadable
    # Normalising splits a prime into marks and "½" into 1⁄2, so translate on both sides of it.
    text = unicodedata.normalize("NFKC", typed.translate(_MARKS)).translate(_MARKS)
    text = without_exponents(" ".join(text.casefold().replace("''", '"').split()))
    sign = -1 if text.startswith("-") else 1
    text = text[1:].lstrip() if text.startswith(("-", "+")) else text
    if not text:
        raise unreadable
    total, unit_before = Fraction(0), None
    while text:
        if not (found := _AMOUNT.match(text)):
            raise unreadable
        text = text[found.end() :]
        if found["unit"]:
            unit = _UNITS.get(found["unit"])
        elif text:
            unit = None
        else:
            unit = _NEXT_SMALLER_UNIT.get(unit_before) if unit_before else Fraction(1)
        if unit is None or (unit_before and unit >= unit_before):
            raise unreadable
        total += _amount(found) * unit
        unit_before = unit
    return sign * total


def _amount(found: re.Match[str]) -> Fraction:
    if found["fraction"]:
        return int(found["whole"] or 0) + Fraction(found["fraction"])
    digits = found["decimal"]
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        either = f"{digits.replace(',', '')} or {digits.replace(',', '.')}"
        raise InputError(f"{quoted(digits)} can be read two ways: write {either}")
    return Fraction(digits.replace(",", "."))


def inches(length: Feet) -> int:
    """To the nearest inch, which is how heights above the floor are kept track of."""
    return round(length * 12)


def say(length: Feet) -> str:
    """A length as a person says it, to a hundredth of an inch: `4 ft 6 in`."""
    return " ".join(f"{amount} {unit}" for amount, unit in _feet_and_inches(length, "ft", "in"))


def say_short(length: Feet) -> str:
    """The same for a label: `4′6″`."""
    return "".join(amount + unit for amount, unit in _feet_and_inches(length, "′", "″"))


def _feet_and_inches(length: Feet, foot: str, inch: str) -> list[tuple[str, str]]:
    whole, hundredths = divmod(round(abs(length) * 1200), 1200)
    parts = [(str(whole), foot)] if whole or not hundredths else []
    if hundredths:
        parts.append((f"{hundredths / 100:g}", inch))
    if length < 0:
        parts[0] = ("−" + parts[0][0], parts[0][1])
    return parts


def say_exactly(length: Feet) -> str:
    """Text that `feet` reads back to the very same length."""
    metres, decimal = (f"{float(amount):f}".rstrip("0").rstrip(".") for amount in (length / METRE, length))
    candidates = (say(length), f"{metres} m", f"{decimal} ft")
    return next((text for text in candidates if _parse(text) == length), f"{length} ft")


def height_words(height_inches: int) -> str:
    if height_inches < 0:
        return f"{say(-height_inches * INCH)} under water"
    return f"{say(height_inches * INCH)} up" if height_inches else "at floor level"


def minus(number: int) -> str:
    """With a true minus sign, if it is negative."""
    return str(number).replace("-", "−")
