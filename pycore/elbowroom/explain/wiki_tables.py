"""Rulings as a table, and any table as Markdown or wikitext in which text stays text."""

import re
from collections.abc import Sequence

from elbowroom.explain import verdict
from elbowroom.explain.answers import Answer
from elbowroom.model.text import undirected
from elbowroom.rules.ruling import Ruling

Rows = Sequence[Sequence[str]]
"""The first is the heading."""


def ruling_rows(rulings: Sequence[Ruling]) -> Rows:
    def row(ruling: Ruling) -> tuple[str, ...]:
        figures = (f"{each.label}: {each.value_with_notes()}" for each in verdict.figures(ruling))
        creature = ruling.situation.creature
        caveat = " This rests on an estimate." if ruling.estimated else ""
        return (
            f"{creature.name} ({verdict.creature_words(creature)})",
            verdict.capitalized(verdict.passage_words(ruling.passage)),
            verdict.sentence(ruling) + caveat,
            "; ".join(figures),
        )

    return [("Creature", "Passage", "Verdict", "Figures"), *map(row, rulings)]


def answer_rows(rulings: Sequence[Ruling], answers: Sequence[Answer], asked: str) -> Rows:
    """For a question other than the fit. `asked` is that question in words."""

    def row(ruling: Ruling, answer: Answer) -> tuple[str, ...]:
        creature = ruling.situation.creature
        figures = "; ".join(f"{each.label}: {each.value_with_notes()}" for each in answer.figures)
        return f"{creature.name} ({verdict.creature_words(creature)})", asked, answer.sentence, figures

    return [("Creature", "Question", "Verdict", "Figures"), *map(row, rulings, answers)]


def markdown(rows: Rows, link: str = "") -> str:
    lines = [f"| {' | '.join(map(markdown_text, row))} |" for row in rows]
    lines.insert(1, "|" + " --- |" * len(rows[0]))
    if link:
        lines += ["", f"[Open in Elbowroom](<{link}>)"]
    return "\n".join(lines) + "\n"


def wikitext(rows: Rows, link: str = "") -> str:
    head, *body = rows
    lines = ['{| class="wikitable"', f"! {' !! '.join(map(wikitext_text, head))}"]
    lines += [f"|-\n| {' || '.join(map(wikitext_text, row))}" for row in body]
    lines.append("|}")
    if link:
        lines.append(f"[{link} Open in Elbowroom]")
    return "\n".join(lines) + "\n"


def markdown_text(text: str) -> str:
    """On one line. Obsidian's tags, highlights and comments are kept as text too.

    Python-Markdown would show a backslash before `~` or `$`, so those are entities.
    """
    as_entities = _as_entities(r"[<>&\[\]{}@#~$]|:(?=\S)|(?<=www)\.|=(?==)|%(?=%)", text)
    return re.sub(r"[\\`*_|]", r"\\\g<0>", as_entities)


def wikitext_text(text: str) -> str:
    """On one line."""
    return _as_entities(r"[<>&\[\]{}|!'~_=]|:(?=\S)", text)


def _as_entities(pattern: str, text: str) -> str:
    return re.sub(pattern, lambda found: f"&#{ord(found[0])};", " ".join(undirected(text).split()))
