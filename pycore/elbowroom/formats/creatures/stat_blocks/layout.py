"""Finding each creature in pasted text: one after another, or side by side."""

import re
from dataclasses import dataclass

from elbowroom.formats.creatures.stat_blocks.labels import fields_in
from elbowroom.formats.values import LONGEST_NAME
from elbowroom.model.errors import InputError
from elbowroom.model.sizes import Size

MOST_BLOCKS = 50
_NEAR = 400
_TYPES = (
    "aberration|animal|beast|construct|dragon|elemental|fey|giant|humanoid|magical beast|monstrous humanoid|ooze"
    "|outsider|plant|shapechanger|undead|vermin|deathless|swarm"
)
_KIND = re.compile(
    rf"\b(?P<size>{'|'.join(Size)})(?:[- ]sized?)?\s(?P<type>(?:{_TYPES})\b(?: ?\([^()\t]{{0,120}}\))?)", re.I | re.A
)
_ENDS_A_KIND = re.compile(r"[ ;,.]{0,3}(?:$|[\t\n]|Init|Hit Dice|HD\b|hp\b)", re.IGNORECASE)
_STATISTICS = re.compile(r"(?:\b(?:Hit Dice|HD|Init|Initiative|hp|Armor Class|AC|Speed|Spd))[\s:]{0,4}[-+]?\d", re.I)
_BEFORE_A_KIND = re.compile(
    r"(?:Size(?: ?/ ?| and )Type:?|\b(?:(?:Always|Usually|Often) )?(?:[LNC][GNE]|N|Any(?: alignment)?))\s{0,3}$", re.I
)
_RATING = re.compile(r"\(?(?:CR|\bcr) ?:? ?(?:\d|-)")
_NOT_A_NAME = re.compile(r"(?:XP|Source)\b|[\d,]{1,9} XP|[-:\s]*$", re.IGNORECASE)
_ROW_LABEL = re.compile(r"[^:\t\d]{1,40}:")


@dataclass(frozen=True)
class Block:
    """One creature's stat block, cut into its fields by label.

    `type` is such as "humanoid (dwarf)". `text` is the whole block, with any prose after it.
    """

    name: str
    size: Size
    type: str
    fields: dict[str, str]
    text: str


def blocks_in(text: str) -> list[Block]:
    """Each block is known by its size and type, which all layouts print near the top."""
    tables = _kinds_by_line(text)
    if not tables:
        raise InputError('the stat block gives no size and type, such as "Large Giant", ahead of its statistics')
    if sum(map(len, tables)) > MOST_BLOCKS:
        raise InputError(f"the limit is {MOST_BLOCKS} stat blocks at a time")
    after = [0, *(kinds[-1].end() for kinds in tables)]
    headings = [_heading(text, start, kinds[0].start()) for start, kinds in zip(after, tables, strict=False)]
    ends = [*(start for start, _ in headings[1:]), len(text)]
    blocks = []
    for kinds, (_, heading), end in zip(tables, headings, ends, strict=True):
        bodies = _columns(text[kinds[-1].end() : end], len(kinds))
        for kind, name, body in zip(kinds, _names(heading, len(kinds)), bodies, strict=True):
            size = Size(kind["size"].casefold())
            blocks.append(Block(name, size, type=kind["type"].casefold(), fields=fields_in(body), text=body))
    return blocks


def gives_size_and_type(text: str) -> bool:
    return bool(_KIND.search(text))


def _kinds_by_line(text: str) -> list[list[re.Match[str]]]:
    tables: list[list[re.Match[str]]] = []
    for kind in _KIND.finditer(text):
        if _KIND.match(text, kind.end() + 1) and text[kind.end()] == " ":
            raise InputError("creatures stand side by side with no tabs between their columns: paste one at a time")
        if _ENDS_A_KIND.match(text, kind.end()) and _STATISTICS.search(text, kind.end(), kind.end() + _NEAR):
            between = text[tables[-1][-1].end() : kind.start()] if tables else ""
            if "\t" in between and "\n" not in between:
                tables[-1].append(kind)
            elif tables and not _STATISTICS.search(between):
                tables[-1] = [kind]
            else:
                tables.append([kind])
    return tables


def _heading(text: str, start: int, end: int) -> tuple[int, str]:
    """Where the line that names a creature starts, and that line."""
    start = max(start, end - 2 * _NEAR)
    above = _BEFORE_A_KIND.sub("", text[start:end])
    lines = [line for line in re.finditer(r".+", above) if not _NOT_A_NAME.match(line[0].strip())][-5:]
    for below, line in enumerate(reversed(lines)):
        if rating := _RATING.search(line[0]):
            if line[0][: rating.start()].strip():
                return start + line.start(), line[0]
            if not below and len(lines) > 1:
                return start + lines[-2].start(), lines[-2][0]
        if _STATISTICS.search(line[0]):
            break
    return (start + lines[-1].start(), lines[-1][0]) if lines else (end, "")


def _names(heading: str, count: int) -> list[str]:
    cells = (_RATING.split(cell)[0].removeprefix("Name:").strip(" :,;-") for cell in heading.split("\t"))
    names = [(cell.title() if cell.isupper() else cell)[: LONGEST_NAME - 4].strip() for cell in cells if cell]
    if len(names) >= count:
        return names[-count:]
    if count > 1:
        return [f"{names[0] if names else 'Creature'} {number}" for number in range(1, count + 1)]
    return [""]


def _columns(body: str, count: int) -> list[str]:
    """A row with one value gives it to every column."""
    if count == 1:
        return [body]
    columns: list[list[str]] = [[] for _ in range(count)]
    for line in body.split("\n"):
        label = found[0] if (found := _ROW_LABEL.match(line.lstrip())) else ""
        cells = line.lstrip()[len(label) :].lstrip(" ").removeprefix("\t").split("\t") if label else line.split("\t")
        if len(cells) > count:
            cells = [cell for cell in cells if cell.strip()]
        if len(cells) > count and not label:
            label = cells.pop(0)
        if len(cells) == 1 and label:
            cells *= count
        for column, cell in zip(columns, cells, strict=False):
            column.append(f"{label} {cell}".strip())
    return ["\n".join(column) for column in columns]
