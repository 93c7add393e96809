import re
from html import unescape

import pytest

from elbowroom.explain.wiki_pages import Bullets, Dialect, Heading, Paragraph, WikiTable, written

STARTS = ["# one", "* two", "- three", "+ four", "5. five", "6) six", ": seven", "; eight", "----", "    nine", "> ten"]
MARKUP = "<b>x</b> &amp; [[a|b]] {{c}} ''d'' ~~~~ __TOC__ ==e== %%f%% `g` **h** ![i](j) http://k #l\n\n{| m"


@pytest.mark.parametrize("text", [*STARTS, MARKUP])
@pytest.mark.parametrize("dialect", Dialect)
def test_text_stays_text_wherever_it_is_put(dialect, text):
    for part in (Paragraph, lambda words: Bullets([words]), lambda words: Heading(2, words)):
        before, after = written([part("WORDS")], dialect).split("WORDS")
        inside = written([part(text)], dialect).removeprefix(before).removesuffix(after)
        if dialect is Dialect.HTML:
            assert "<" not in inside
            assert unescape(inside) == text
            continue
        assert unescape(re.sub(r"\\(.)", r"\1", inside)) == " ".join(text.split())
        bare = re.sub(r"&#\d+;|\\.", "x", inside)
        assert not re.search(r"[<>&\[\]{}|~_\n]|==|://", bare)
        if dialect is Dialect.MARKDOWN:
            assert not re.search(r"[*`#]|%%", bare)
        else:
            assert "'" not in bare
        if not after.strip() and not before.startswith("#"):
            assert not re.match(r"[-+ ]|\d+[.)]" if dialect is Dialect.MARKDOWN else "[*#:; -]", bare)


def test_markdown_puts_a_backslash_only_where_every_renderer_takes_it_away():
    assert set(re.findall(r"\\(.)", written([Paragraph(f"- $5 {MARKUP}")], Dialect.MARKDOWN))) == set("-_*`|")


def test_an_html_table_has_its_heading():
    assert written([WikiTable([["a"], ["<b>"]])], Dialect.HTML).split() == [
        "<table>",
        "<tr><th>a</th></tr>",
        "<tr><td>&lt;b&gt;</td></tr>",
        "</table>",
    ]
