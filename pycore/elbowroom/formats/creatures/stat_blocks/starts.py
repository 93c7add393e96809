"""Where each stat block starts: at its size and type or, lacking those, at its first statistic."""

import re
from typing import NamedTuple

from elbowroom.model.errors import InputError
from elbowroom.model.sizes import Size

NEAR = 400
SIZES = "|".join(Size)
STATISTICS = re.compile(r"(?:\b(?:Hit Dice|HD|Init|Initiative|hp|Armor Class|AC|Speed|Spd))[\s:]{0,4}[-+]?\d", re.I)
_TYPES = (
    "aberration|animal|beast|construct|dragon|elemental|fey|giant|humanoid|magical beast|monstrous humanoid|ooze"
    "|outsider|plant|shapechanger|undead|vermin|deathless|swarm"
)
_KIND = re.compile(
    rf"\b(?P<size>{SIZES})(?:[- ]sized?)?(?: \((?:tall|long)\))?,?\s"
    rf"(?P<type>(?:{_TYPES})\b(?: ?[(\[][^()\[\]\t]{{0,120}}[)\]]){{0,4}})",
    re.I | re.A,
)
_ENDS_A_KIND = re.compile(r"[ ;,.]{0,3}(?:$|[\t\n]|Init|Hit Dice|HD\b|hp\b)", re.IGNORECASE)
_CORE = re.compile(
    r"(?:^|(?<=[;\t])) ?(?:(?P<hp>Hit Dice|Hit Points|HD|hp)|(?P<init>Initiative|Init)|(?P<ac>Armou?r Class|AC)"
    r"|(?P<speed>Speed|Spd))[\s:]{0,4}(?:[-+]?\d|fly|swim)",
    re.I | re.M | re.A,
)
_OF_A_SHEET = re.compile(rf"(?im)^(?:Race ?[:\t]|Size(?:/Type)?[ :\t]+(?:{SIZES}|[SML])\b)")
_IN_ANOTHER_STATE = re.compile(r"(?i)base statistics|statistics are|when not raging|while raging")


class Start(NamedTuple):
    """The span of a size and type. Without them it is empty, and has no `size`."""

    start: int
    end: int
    size: Size | None = None
    type: str = ""


def gives_size_and_type(text: str) -> bool:
    return bool(_KIND.search(text))


def is_a_character_sheet(text: str) -> bool:
    return bool(_OF_A_SHEET.search(text))


def starts_in(text: str) -> list[list[Start]]:
    """Those of one line are of creatures side by side."""
    lines = _kinds_by_line(text)
    after = [0, *(line[-1].end for line in lines)]
    before = [*(line[0].start for line in lines), len(text)]
    for number, (start, end) in enumerate(zip(after, before, strict=True)):
        runs = _runs(text, start, end)
        # What follows a size and type is that creature's own.
        lines += [[Start(run[0].start(), run[0].start())] for run in runs[1 if number else 0 :] if _is_a_block(run)]
    return sorted(lines, key=lambda line: line[0].start)


def _kinds_by_line(text: str) -> list[list[Start]]:
    lines: list[list[Start]] = []
    for kind in _KIND.finditer(text):
        if _KIND.match(text, kind.end() + 1) and text[kind.end()] == " ":
            raise InputError("creatures stand side by side with no tabs between their columns: paste one at a time")
        if _ENDS_A_KIND.match(text, kind.end()) and STATISTICS.search(text, kind.end(), kind.end() + NEAR):
            said = kind["type"].casefold().replace("[", "(").replace("]", ")")
            found = Start(kind.start(), kind.end(), Size(kind["size"].casefold()), said)
            between = text[lines[-1][-1].end : kind.start()] if lines else ""
            if "\t" in between and "\n" not in between:
                lines[-1].append(found)
            elif lines and not STATISTICS.search(between):
                lines[-1] = [found]
            else:
                lines.append([found])
    return lines


def _runs(text: str, start: int, end: int) -> list[list[re.Match[str]]]:
    """The core statistics, cut wherever one is given again. Hit Dice and hit points may each have a label."""
    runs: list[list[re.Match[str]]] = []
    for label in _CORE.finditer(text, start, end):
        earlier = [one for one in runs[-1] if one.lastgroup == label.lastgroup] if runs else []
        is_again = earlier and (label.lastgroup != "hp" or earlier[0][0][:4].casefold() == label[0][:4].casefold())
        if not runs or is_again or (earlier and runs[-1][-1].lastgroup != "hp"):
            runs.append([])
        runs[-1].append(label)
    return runs


def _is_a_block(run: list[re.Match[str]]) -> bool:
    text, at = run[0].string, run[0].start()
    if _IN_ANOTHER_STATE.search(text, max(0, at - NEAR // 2), at):
        return False
    keys = {label.lastgroup for label in run}
    has_a_sheet = is_a_character_sheet(text[max(0, at - NEAR) : run[-1].end() + NEAR // 4])
    return "speed" in keys and len(keys) >= (2 if has_a_sheet else 3)
