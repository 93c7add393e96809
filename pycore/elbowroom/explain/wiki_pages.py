"""A page of headings, paragraphs, lists and tables, as Markdown, wikitext or HTML in which text stays text."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from html import escape
from typing import NamedTuple, TypeAlias, assert_never
from urllib.parse import quote

from elbowroom.explain.wiki_tables import Rows, markdown, markdown_text, wikitext, wikitext_text
from elbowroom.model.text import undirected

_PICTURE_WIDTH = 800
_PICTURE_WORDS, _LINK_WORDS = "The map, with its rooms numbered", "Open in Elbowroom"


class Dialect(StrEnum):
    MARKDOWN = "Markdown"
    WIKITEXT = "Wikitext"
    HTML = "HTML"


class Heading(NamedTuple):
    """`level` is 1 for the page's title."""

    level: int
    text: str


class Paragraph(NamedTuple):
    text: str


class Bullets(NamedTuple):
    lines: list[str]


class WikiTable(NamedTuple):
    rows: Rows


class UploadedMap(NamedTuple):
    """A picture that the wiki holds under that name, which has only letters, digits, hyphens and its ending."""

    file_name: str


class LinkBack(NamedTuple):
    address: str


PagePart: TypeAlias = Heading | Paragraph | Bullets | WikiTable | UploadedMap | LinkBack


def written(parts: Iterable[PagePart], dialect: Dialect) -> str:
    write: Callable[[PagePart], str] = {
        Dialect.MARKDOWN: _as_markdown,
        Dialect.WIKITEXT: _as_wikitext,
        Dialect.HTML: _as_html,
    }[dialect]
    return "\n\n".join(filter(None, (write(part).rstrip() for part in parts))) + "\n"


def _as_markdown(part: PagePart) -> str:
    match part:
        case Heading(level, text):
            return f"{'#' * level} {markdown_text(text)}"
        case Paragraph(text):
            return _markdown_line(text)
        case Bullets(lines):
            return "\n".join(f"- {_markdown_line(line)}" for line in lines)
        case WikiTable(rows):
            return markdown(rows)
        case UploadedMap(file_name):
            return f"![{_PICTURE_WORDS}]({quote(file_name)})"
        case LinkBack(address):
            return f"[{_LINK_WORDS}](<{address}>)"
    assert_never(part)


def _as_wikitext(part: PagePart) -> str:
    match part:
        case Heading(1, _):
            # MediaWiki heads each page with its own name.
            return ""
        case Heading(level, text):
            return f"{'=' * level} {wikitext_text(text)} {'=' * level}"
        case Paragraph(text):
            return _wikitext_line(text)
        case Bullets(lines):
            return "\n".join(f"* {_wikitext_line(line)}" for line in lines)
        case WikiTable(rows):
            return wikitext(rows)
        case UploadedMap(file_name):
            return f"[[File:{file_name}|frameless|{_PICTURE_WIDTH}px|{_PICTURE_WORDS}]]"
        case LinkBack(address):
            return f"[{address} {_LINK_WORDS}]"
    assert_never(part)


def _as_html(part: PagePart) -> str:
    match part:
        case Heading(level, text):
            return _elements(f"h{level}", [text])
        case Paragraph(text):
            return _elements("p", [text])
        case Bullets(lines):
            return f"<ul>{_elements('li', lines)}</ul>"
        case WikiTable(rows):
            cells = [_elements("th", rows[0]), *(_elements("td", row) for row in rows[1:])]
            return "\n".join(["<table>", *(f"<tr>{row}</tr>" for row in cells), "</table>"])
        case UploadedMap(file_name):
            return f'<p><img src="{quote(file_name)}" alt="{_PICTURE_WORDS}" style="max-width: 100%"></p>'
        case LinkBack(address):
            return f'<p><a href="{escape(address)}">{_LINK_WORDS}</a></p>'
    assert_never(part)


def _elements(name: str, texts: Iterable[str]) -> str:
    return "".join(f"<{name}>{escape(undirected(text), quote=False)}</{name}>" for text in texts)


def _markdown_line(text: str) -> str:
    """At the start of a line, these would begin a list or a rule."""
    return re.sub(r"^(\d+(?=[.)])|(?=[-+]))(.)", r"\1\\\2", markdown_text(text))


def _wikitext_line(text: str) -> str:
    """At the start of a line, these would begin a list, an indent, a rule or a redirect."""
    return re.sub(r"^[*#:;-]", lambda found: f"&#{ord(found[0])};", wikitext_text(text))
