"""Finding rules by their words."""

import re
from functools import cache

from elbowroom.explain.tables import TABLES
from elbowroom.explain.verdict import JUDGEMENT_CALL
from elbowroom.rules.book import Rule, chapters

_WORD = re.compile(r"[^\W_]+")
_ENDINGS = ("ing", "ed", "es", "s", "e")
_SHORTEST_STEM = 3
_ALSO_CALLED = {"aoo": "opportunity", "armour": "armor", "judgment": "judgement"}


class Query:
    """The words asked for, in any letter case and order. Each matches any word that begins as it does."""

    def __init__(self, text: str) -> None:
        words = (_ALSO_CALLED.get(word, word) for word in _WORD.findall(text.casefold()))
        self.stems = frozenset(map(_stem, words))

    def rules(self) -> list[Rule]:
        """Those with every word, in the book's order, but first those with the most of them in their titles."""
        if not self.stems:
            return []
        found = [rule for rule, words in _words_of_rules().items() if self._count_in(words) == len(self.stems)]
        return sorted(found, key=lambda rule: -self._count_in(_words_in(rule.title)))

    def pieces(self, text: str) -> list[tuple[str, bool]]:
        """The whole text in order, with whether each piece is a word that matches."""
        pieces = re.split(f"({_WORD.pattern})", text)
        return [(piece, self._count_in(_words_in(piece)) > 0) for piece in pieces if piece]

    def _count_in(self, words: frozenset[str]) -> int:
        return sum(any(_matches(stem, word) for word in words) for stem in self.stems)


def _stem(word: str) -> str:
    """Without its ending, so that "grapple" finds "grappling", and "running" finds "run"."""
    for ending in _ENDINGS:
        stem = word.removesuffix(ending)
        # "Fire" cut to "fir" would find "first".
        least = _SHORTEST_STEM + 1 if ending.startswith("e") else _SHORTEST_STEM
        if stem != word and len(stem) >= least:
            return re.sub(r"([bgmnpt])\1$", r"\1", stem)
    return word


def _matches(stem: str, word: str) -> bool:
    """A number matches only itself: 5 is not 50."""
    return word == stem if stem.isdigit() else word.startswith(stem)


def _words_in(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.casefold()))


@cache
def _words_of_rules() -> dict[Rule, frozenset[str]]:
    return {rule: _words_in(_text_of(rule, chapter)) for chapter, rules in chapters().items() for rule in rules}


def _text_of(rule: Rule, chapter: str) -> str:
    parts = [chapter, rule.title, rule.statement]
    if rule.reading:
        parts.append(JUDGEMENT_CALL)
    if rule in TABLES:
        title, rows = TABLES[rule]()
        parts += [title, *(cell for row in rows for cell in row)]
    return " ".join(parts)
