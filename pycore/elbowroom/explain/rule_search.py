"""Finding rules by their words."""

import re
from functools import cache

from elbowroom.explain.cramped_table import cramped_table
from elbowroom.explain.tables import TABLES
from elbowroom.explain.verdict import JUDGEMENT_CALL
from elbowroom.model.options import DEFAULT_OPTIONS
from elbowroom.rules.book import Rule, chapters

_WORD = re.compile(r"[^\W_]+")
_ENDINGS = ("ing", "ed", "es", "s", "e")
_SHORTEST_STEM = 3
_ABBREVIATIONS = ("ac", "dc")
_SPELT = {
    **dict.fromkeys(("aoo", "aoos"), "opportunity"),
    "armour": "armor",
    "bullrush": "bull rush",
    "flatfooted": "flat footed",
    "judgment": "judgement",
    "manoeuvrability": "maneuverability",
    "underwater": "under water",
}
_OF_A_QUESTION = frozenset(
    [
        "a",
        "an",
        "and",
        "are",
        "can",
        "do",
        "does",
        "far",
        "for",
        "how",
        "i",
        "if",
        "in",
        "is",
        "it",
        "many",
        "much",
        "my",
        "of",
        "on",
        "s",
        "the",
        "to",
        "what",
        "when",
        "while",
        "with",
        "work",
        "works",
        "you",
    ]
)
_ALSO_CALLED = {
    Rule.ENCUMBRANCE: "encumbrance encumbered",
    Rule.ARMOR_CLASS: "AC",
    Rule.FIVE_FOOT_STEP: "five 5ft ft feet",
    Rule.OPPORTUNITY: "free provoke",
    Rule.DIFFICULT: "rough rubble",
    Rule.OCCUPIED: "move through ally friendly enemy",
    Rule.TWO_MOVES: "double",
    Rule.CHECKS: "skill take 10",
    Rule.BREATH: "drowning",
    Rule.FLY: "flight",
    Rule.STAYING_ALOFT: "hovering",
    Rule.AREAS: "spell template radius fireball",
    Rule.LOADS: "encumbrance carrying capacity",
    Rule.RIDING: "rider mounted combat horse",
    Rule.SIGHT: "vision darkvision",
}
"""What a game master may look for a rule under, besides its title."""


class Query:
    """The words asked for, in any letter case and order. Each matches any word that begins as it does."""

    def __init__(self, text: str) -> None:
        words = [part for word in _WORD.findall(text.casefold()) for part in _SPELT.get(word, word).split()]
        telling = [word for word in words if word not in _OF_A_QUESTION]
        patterns = [_pattern(word) for word in dict.fromkeys(telling or words)]
        self._each = [re.compile(pattern, re.IGNORECASE) for pattern in patterns]
        self._any = re.compile(f"({'|'.join(patterns)})", re.IGNORECASE)

    def rules(self) -> list[Rule]:
        """Those with every word, in the book's order, but first those with the most of them in their names."""
        if not self._each:
            return []
        found = [rule for rule, text in _texts().items() if all(word.search(text) for word in self._each)]
        return sorted(found, key=self._rank)

    def _rank(self, rule: Rule) -> tuple[int, int]:
        """Of two that are named alike, "Swimming" comes before "Swimming when cramped"."""
        named = sum(bool(word.search(_names()[rule])) for word in self._each)
        return -named, len(rule.title.split()) if named else 0

    def pieces(self, text: str) -> list[tuple[str, bool]]:
        """The whole text in order, with whether each piece is a word that matches."""
        return [(piece, index % 2 == 1) for index, piece in enumerate(self._any.split(text))]


def _pattern(word: str) -> str:
    """A number matches only itself: 5 is not 50. Nor is AC an action."""
    return rf"\b{word}\b" if word.isdigit() or word in _ABBREVIATIONS else rf"\b{_stem(word)}\w*"


def _stem(word: str) -> str:
    """Without its ending, so that "grapple" finds "grappling", and "running" finds "run"."""
    for ending in _ENDINGS:
        stem = word.removesuffix(ending)
        # "Fire" cut to "fir" would find "first".
        least = _SHORTEST_STEM + 1 if ending.startswith("e") else _SHORTEST_STEM
        if stem != word and len(stem) >= least:
            return re.sub(r"([bgmnpt])\1$", r"\1", stem)
    return word


@cache
def _names() -> dict[Rule, str]:
    """Each rule's title and other names, and what a verdict calls any fit of its making, such as "Low ceiling"."""
    names = {rule: f"{rule.title} {_ALSO_CALLED.get(rule, '')}" for rule in Rule}
    for row in cramped_table(DEFAULT_OPTIONS):
        names[row.rule] += f" {row.name}"
    return names


@cache
def _texts() -> dict[Rule, str]:
    return {rule: _text_of(rule, chapter) for chapter, rules in chapters().items() for rule in rules}


def _text_of(rule: Rule, chapter: str) -> str:
    parts = [chapter, _names()[rule], rule.statement]
    if rule.reading:
        parts.append(JUDGEMENT_CALL)
    if rule in TABLES:
        title, rows = TABLES[rule]()
        parts += [title, *(cell for row in rows for cell in row)]
    return " ".join(parts)
