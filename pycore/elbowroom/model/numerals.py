"""Numbers as spreadsheets write them."""

import re
from decimal import Decimal

_SCIENTIFIC = re.compile(r"(?<![\w.,])(\d{1,3}(?:[.,]\d{1,20})?)[eE]([-+]?\d{1,2})(?![\d.,])")


def without_exponents(text: str) -> str:
    """Such as "150 lb" for "1.50E+02 lb"."""
    return _SCIENTIFIC.sub(_in_full, text)


def _in_full(found: re.Match[str]) -> str:
    digits = f"{Decimal(found[1].replace(',', '.')).scaleb(int(found[2])).normalize():f}"
    # Three decimals could be taken for thousands.
    return f"{digits}0" if len(digits.partition(".")[2]) == 3 else digits
