"""The preview of creatures read from stat blocks or a table."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.formats.creatures.findings import Finding
from elbowroom.formats.scenes.ruling_links import MOST_COMPARED
from elbowroom.model.creature import stem_of
from elbowroom.model.errors import InputError
from elbowroom.model.scene import check_cast_size
from page.actions import action, open_dialog
from page.controls import button, row
from page.state import State

_MOST_SHOWN = 60


@action
def accept_creatures(state: State, _: str, __: str) -> None:
    creatures = [finding.creature for finding in state.findings]
    if state.screen == "ruling":
        if len(state.cards) + len(creatures) > MOST_COMPARED:
            raise InputError(f"the Ruling screen compares up to {MOST_COMPARED} creatures: open these on the map")
        state.cards |= dict(zip(state.new_cards(), creatures, strict=False))
        state.dialog = ""
    else:
        check_cast_size(len(state.scene.creatures) + len(creatures))
        state.pick_up(*creatures)


def findings_form(state: State) -> Content:
    findings = state.findings
    alike = [list(group) for _, group in groupby(findings, _without_its_number)]
    # Those that need a look come first, in case not all are shown.
    alike.sort(key=lambda group: not group[0].not_understood and len(findings) > _MOST_SHOWN)
    hidden = sum(map(len, alike[_MOST_SHOWN:]))
    return (
        row(
            button(f"Add {counted(len(findings), 'creature')}", accept_creatures, style="primary"),
            button("Cancel", open_dialog),
        ),
        [_card(group[0], len(group)) for group in alike[:_MOST_SHOWN]],
        bool(hidden) and tag("p", f"And {hidden} more.", class_="hint"),
    )


def _without_its_number(finding: Finding) -> Finding:
    return replace(finding, creature=replace(finding.creature, name=stem_of(finding.creature.name)))


def _card(finding: Finding, count: int) -> Content:
    def entry(title: str, phrases: Sequence[str], style: str | None = None) -> Content:
        items = tag("ul", [tag("li", capitalized(phrase)) for phrase in phrases])
        return bool(phrases) and (tag("dt", title, class_=style), tag("dd", items, class_=style))

    name = finding.creature.name
    entries = (
        entry("Read", finding.read, "read"),
        entry("Estimated", finding.estimated),
        entry("Not understood", finding.not_understood, "danger"),
    )
    heading = tag("h3", f"{stem_of(name)} × {count}" if count > 1 else name)
    return tag("article", heading, tag("dl", entries), class_="finding")
