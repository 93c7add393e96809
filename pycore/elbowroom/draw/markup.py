"""HTML and SVG built so that text stays text: every string is escaped unless `tag` made it."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from elbowroom.model.text import undirected


class Markup(str):
    """Text that is already HTML or SVG, and so is not escaped again."""

    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | bool | None"
_VOID = frozenset(("input", "br", "hr", "img"))


def tag(element: str, /, *children: Content, **attributes: str | float | bool | None) -> Markup:
    """`class_` gives `class` and `data_do` gives `data-do`. False and None are left out, anywhere."""
    opening = element
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else f"{value:.5g}" if isinstance(value, float) else escape(str(value))
            opening += f' {key.rstrip("_").replace("_", "-")}="{text}"'
    return Markup(f"<{opening}>" if element in _VOID else f"<{opening}>{joined(children)}</{element}>")


def joined(content: Content) -> Markup:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else Markup(escape(undirected(content)))
    return Markup("" if content is None or isinstance(content, bool) else "".join(map(joined, content)))
