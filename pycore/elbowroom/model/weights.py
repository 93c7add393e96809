"""Weights, as people write them."""

import re

from elbowroom.model.errors import InputError, quoted
from elbowroom.model.numerals import without_exponents

HEAVIEST_LB = 100_000_000
_POUNDS_IN = {
    **dict.fromkeys(("", "lb", "lbs", "pound", "pounds"), 1),
    **dict.fromkeys(("oz", "ounce", "ounces"), 1 / 16),
    **dict.fromkeys(("kg", "kilo", "kilos", "kilogram", "kilograms"), 2.20462),
    **dict.fromkeys(("ton", "tons"), 2_000),
}
_WEIGHT = re.compile(r"(\d{0,12}(?:[.,]\d{1,20})?) ?([a-z]*)\.?")
_THOUSANDS = re.compile(r"(?<=\d)[, ](?=\d{3}(?!\d))")


def pounds(value: object) -> float:
    """A number of pounds, or text such as "1,200 lb" or "70 kg". It is kept to a hundredth of a pound."""
    said = _THOUSANDS.sub("", without_exponents(" ".join(str(value)[:60].casefold().split())))
    if isinstance(value, str) and re.match(r"[1-9]\d{0,2}\.\d{3}(?![\d,.])", said):
        raise InputError(f"the point in {quoted(value)} may mark thousands or decimals: write it without")
    if re.match(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d|\.\d{3})", said):
        said = said.replace(".", "")
    found = _WEIGHT.fullmatch(said)
    if not found or not found[1] or found[2] not in _POUNDS_IN:
        raise InputError(f'expected a weight, such as "150 lb" or "70 kg", but found {quoted(value)}')
    weight = round(float(found[1].replace(",", ".")) * _POUNDS_IN[found[2]], 2)
    if not 0 < weight <= HEAVIEST_LB:
        raise InputError(f"a weight is from 0.01 to {HEAVIEST_LB:,} lb")
    return int(weight) if weight.is_integer() else weight
