"""The preview of creatures read from stat blocks or a table."""

from collections.abc import Sequence

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.formats.ruling_links import MOST_COMPARED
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
        last = max(map(int, state.cards), default=0)
        state.cards |= {str(number): creature for number, creature in enumerate(creatures, last + 1)}
        state.dialog = ""
    else:
        check_cast_size(len(state.scene.creatures) + len(creatures))
        state.pick_up(*creatures)
        state.screen = "map"


def findings_form(state: State) -> Content:
    def line(title: str, phrases: Sequence[str], style: str = "") -> Content:
        return bool(phrases) and tag(
            "p", tag("b", f"{title}: "), capitalized("; ".join(phrases)), ".", class_=style or None
        )

    findings = state.findings
    # Those that need a look come first, in case not all are shown.
    shown = sorted(findings, key=lambda finding: not finding.not_understood and len(findings) > _MOST_SHOWN)
    return (
        row(
            button(f"Add {counted(len(findings), 'creature')}", accept_creatures, style="primary"),
            button("Cancel", open_dialog),
        ),
        [
            tag(
                "article",
                tag("h3", finding.creature.name),
                line("Read", finding.read),
                line("Estimated", finding.estimated),
                line("Not understood", finding.not_understood, "danger"),
                class_="finding",
            )
            for finding in shown[:_MOST_SHOWN]
        ],
        len(findings) > _MOST_SHOWN and tag("p", f"And {len(findings) - _MOST_SHOWN} more.", class_="hint"),
    )
