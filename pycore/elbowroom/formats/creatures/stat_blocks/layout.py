"""Finding each creature in pasted text: one after another, or side by side."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from elbowroom.formats.creatures.kinds import kinds_in, listed_kind, size_named
from elbowroom.formats.creatures.stat_blocks.labels import fields_in
from elbowroom.formats.creatures.stat_blocks.starts import NEAR, SIZES, STATISTICS, Start, starts_in
from elbowroom.formats.values import LONGEST_NAME
from elbowroom.model.errors import InputError
from elbowroom.model.sizes import Size

MOST_BLOCKS = 50
_ALIGNMENT = r"(?:(?:Always|Usually|Often) )?(?:[LNC][GNE]|N|Any(?: alignment)?)"
_BEFORE_A_KIND = re.compile(rf"(?:Size(?: ?/ ?| and )Type:?|Size:|\b{_ALIGNMENT})\s{{0,3}}$", re.I)
_SIZE_LINE = re.compile(rf"(?:^|; )\t?(?:Size(?: ?/ ?Type)?:?\s?|{_ALIGNMENT} )?({SIZES})\b.*", re.I | re.M | re.A)
_RATING = re.compile(r"\(?(?:CR|\bcr) ?:? ?(?:\d|-)")
_AFTER_A_NAME = re.compile(rf"{_RATING.pattern}|[:,] (?i:(?:fe)?male) ")
_NOT_A_NAME = re.compile(r"(?:XP|Source|DEFENSE)\b|[\d,]{1,9} XP|[-=_:\s]*$", re.IGNORECASE)
_NAMED = re.compile(r"(?i)(?:character )?name ?[:\t]\s*(.+)")
_ROW_LABEL = re.compile(r"[^:\t\d]{1,40}:")
_CLASS_LINE = re.compile(
    r"(?i)(?:fe)?male\b|.*\b(?:adept|alchemist|aristocrat|barbarian|bard|cavalier|cleric|commoner|druid|expert|fighter"
    r"|gunslinger|inquisitor|magus|monk|oracle|paladin|ranger|rogue|sorcerer|summoner|warrior|witch|wizard)\b.{0,40} \d"
)
_REFERENCE = re.compile(r"(?im)^([^:\n]{1,60}): (?:CR [\d/]+; )?hp \d[^\n]{0,80}\b(?:see|page|MM|Manual|Bestiary)\b")
_LONGEST_HEADING_LINE = 60


@dataclass(frozen=True, kw_only=True)
class Block:
    """One creature's stat block, cut into its fields by label.

    `type` is such as "humanoid (dwarf)", and `class_line` "Male dwarf fighter 3". `heading` runs from its name to its
    size, and `text` is the rest, with any prose after it. `referred_to` are the creatures beside it that have only hit
    points and the page of a book.
    """

    name: str
    size: Size
    size_guessed_from: str
    type: str
    class_line: str
    fields: dict[str, str]
    heading: str
    text: str
    referred_to: tuple[str, ...] = ()


class _Heading(NamedTuple):
    """The line that names a creature, and where it starts."""

    start: int
    line: str


def blocks_in(text: str) -> list[Block]:
    lines = starts_in(text)
    if not lines:
        raise InputError('the stat block gives no size and type, such as "Large Giant", ahead of its statistics')
    if sum(map(len, lines)) > MOST_BLOCKS:
        raise InputError(f"the limit is {MOST_BLOCKS} stat blocks at a time")
    after = [0, *(line[-1].end for line in lines)]
    headings = [_heading(text, start, line[0]) for start, line in zip(after, lines, strict=False)]
    ends = [*(heading.start for heading in headings[1:]), len(text)]
    blocks = []
    for line, heading, end in zip(lines, headings, ends, strict=True):
        bodies = _columns(text[line[-1].end : end], len(line))
        above = text[heading.start : line[0].start] if len(line) == 1 else ""
        for start, name, body in zip(line, _names(heading.line, len(line)), bodies, strict=True):
            blocks.append(_block(name, start, above, body))
    blocks[0] = replace(blocks[0], referred_to=(*_REFERENCE.findall(text[: headings[0].start]), *blocks[0].referred_to))
    return blocks


def _block(name: str, start: Start, heading: str, body: str) -> Block:
    fields = fields_in(heading.partition("\n")[2]) | fields_in(body)
    described = (
        part for part in re.split(r"[\n;:]|,(?= (?i:(?:fe)?male) )", heading) if _CLASS_LINE.match(part.strip())
    )
    class_line = next((part for part in described if part.strip() != name), "")
    size, guessed_from = (start.size, "") if start.size else _size(name, heading, class_line, fields)
    subtypes = re.search(r"\(.*", found[0]) if (found := _SIZE_LINE.search(heading, len(name))) else None
    return Block(
        name=name,
        size=size,
        size_guessed_from=guessed_from,
        type=start.type or (subtypes[0].casefold() if subtypes else ""),
        class_line=class_line,
        fields=fields,
        heading=heading,
        text=body,
        referred_to=tuple(_REFERENCE.findall(body)),
    )


def _size(name: str, heading: str, class_line: str, fields: dict[str, str]) -> tuple[Size, str]:
    """For a block with no size and type: its size, and what that is guessed from if it is not printed."""
    labelled = re.search(r"\bSize ([A-Za-z]+)", heading)
    if size := size_named(labelled[1] if labelled else re.split("[ ;,-]", fields.get("size", ""))[0]):
        return size, ""
    if found := _SIZE_LINE.search(heading, len(name)):
        return Size(found[1].casefold()), ""
    if found := re.search(r"(?i)([-+]\d) size", fields.get("ac", "")):
        for size in Size:
            if size.modifier == int(found[1]):
                return size, "from its AC"
    for kind in filter(None, (*kinds_in(f"{fields.get('race', '')} {class_line}"), listed_kind(name))):
        return kind.sheet.size, f"as the listed {kind.name}"
    return Size.MEDIUM, "as no size is given"


def _heading(text: str, start: int, kind: Start) -> _Heading:
    start = max(start, kind.start - 2 * NEAR)
    above = _BEFORE_A_KIND.sub("", text[start : kind.start])
    lines = [_Heading(start + line.start(), line[0]) for line in re.finditer(r".+", above)]
    lines = [line for line in lines if not _NOT_A_NAME.match(line.line.strip())]
    for at, line in reversed(lines):
        if named := _NAMED.match(line):
            return _Heading(at, re.split(r"\t[A-Za-z ]+:", named[1])[0])
        if STATISTICS.search(line):
            break
    while len(lines) > 1 and _is_about_it(lines[-1].line, sized=bool(kind.size)):
        lines.pop()
    lines = lines[-5:]
    for below, (at, line) in enumerate(reversed(lines)):
        if rating := _RATING.search(line):
            if line[: rating.start()].strip() and not (below and line.startswith(("Challenge", "Environment"))):
                return _Heading(at, line)
            if not below and len(lines) > 1:
                return lines[-2]
        if STATISTICS.search(line):
            break
    if len(lines) > 1 and _CLASS_LINE.match(lines[-1].line) and _could_be_a_name(text, *lines[-2:]):
        return lines[-2]
    return lines[-1] if lines else _Heading(kind.start, "")


def _is_about_it(line: str, sized: bool) -> bool:
    """Such as "Race: Dwarf", between its name and its statistics."""
    if re.match(r"(?i)(?:race|class|level|height|weight|gender|sex|age|player) ?[:\t]", line):
        return True
    return not sized and bool(_SIZE_LINE.match(line))


def _could_be_a_name(text: str, above: _Heading, class_line: _Heading) -> bool:
    """Rather than prose, or the end of the block before."""
    is_plain = len(above.line) <= _LONGEST_HEADING_LINE and not above.line.endswith(".") and not fields_in(above.line)
    is_apart = "\n\n" in text[above.start : class_line.start] and not re.match(r"(?i)(?:fe)?male\b", class_line.line)
    return is_plain and not is_apart


def _names(heading: str, count: int) -> list[str]:
    cells = (_AFTER_A_NAME.split(cell)[0].removeprefix("Name:").strip(" :,;-") for cell in heading.split("\t"))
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
