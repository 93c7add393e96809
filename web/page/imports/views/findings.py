"""The preview of creatures read from stat blocks or a table."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.figures import plays_as_words
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.formats.creatures.findings import Finding
from elbowroom.model.creature import stem_of
from page.imports.actions.opening import accept_creatures, choose_side
from page.imports.state import FoundCreatures
from page.shell.actions import close_dialog
from page.shell.page import Page
from page.ui.controls import button, row, segments

_MOST_SHOWN = 60
_USUAL_SIDES = {"party": "Party", "foes": "Foes"}


def findings_form(page: Page) -> Content:
    findings = FoundCreatures.of(page).findings
    alike = [list(group) for _, group in groupby(range(len(findings)), lambda at: _without_its_number(findings[at]))]
    # Those that need a look come first, in case not all are shown.
    alike.sort(key=lambda group: not findings[group[0]].not_understood and len(findings) > _MOST_SHOWN)
    hidden = sum(map(len, alike[_MOST_SHOWN:]))
    return (
        row(
            button(f"Add {counted(len(findings), 'creature')}", accept_creatures.call(), "primary"),
            button("Cancel", close_dialog.call()),
        ),
        len(alike) > 1 and _all_of_them(findings),
        [_card(findings[group[0]], group) for group in alike[:_MOST_SHOWN]],
        bool(hidden) and tag("p", f"And {hidden} more.", class_="hint"),
    )


def _all_of_them(findings: Sequence[Finding]) -> Content:
    first, *others = {finding.creature.side for finding in findings}
    switch = segments("Side of all", _USUAL_SIDES, None if others else first, choose_side.awaiting(0, len(findings)))
    return tag("div", tag("header", tag("span", "Side of all", class_="hint"), switch), class_="finding")


def _without_its_number(finding: Finding) -> Finding:
    return replace(finding, creature=replace(finding.creature, name=stem_of(finding.creature.name)))


def _card(finding: Finding, indexes: list[int]) -> Content:
    def entry(title: str, phrases: Sequence[str], style: str | None = None) -> Content:
        items = tag("ul", [tag("li", capitalized(phrase)) for phrase in phrases])
        return bool(phrases) and (tag("dt", title, class_=style), tag("dd", items, class_=style))

    name, side, count = finding.creature.name, finding.creature.side, len(indexes)
    entries = (
        entry("Read", finding.read, "read"),
        entry("Estimated", finding.estimated),
        entry("Not understood", finding.not_understood, "danger"),
    )
    heading = tag("h3", f"{stem_of(name)} × {count}" if count > 1 else name)
    sides = _USUAL_SIDES | {side: capitalized(side)}
    switch = segments(f"Side of {name}", sides, side, choose_side.awaiting(indexes[0], count))
    plays_as = tag("p", plays_as_words(finding.creature))
    return tag("article", tag("header", heading, switch), plays_as, tag("dl", entries), class_="finding")
