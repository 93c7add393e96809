"""What the picker remembers."""

import re

from page.shell.page import ScreenState

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


class Picker(ScreenState):
    """The search so far. The creature is for the `card` of that number or, if that is None, for the map."""

    def __init__(self) -> None:
        self.card: int | None = None
        self.search = ""
        self.how_many = 1

    @property
    def wanted(self) -> str:
        """The name searched for, without any number."""
        return count_and_name(self.search)[1]


def count_and_name(typed: str) -> tuple[int, str]:
    """The number and the name in "8 kobolds", "eight kobolds" or "kobold x8". The number is 0 if there is none."""
    first, _, rest = typed.strip().partition(" ")
    if "headed" in typed.casefold():
        return 0, typed.strip()
    if first.casefold() in _NUMBERS and rest:
        return _NUMBERS.index(first.casefold()) + 1, rest
    if found := re.fullmatch(r"(\d{1,6})(?:\s*[x×](?![a-z])\s*|\s+|$)(.*)", typed.strip(), re.IGNORECASE):
        return int(found[1]), found[2]
    found = re.fullmatch(r"(.*?)\s+[x×]\s*(\d{1,6})", typed.strip()[:200], re.IGNORECASE)
    return (int(found[2]), found[1]) if found else (0, typed.strip())
