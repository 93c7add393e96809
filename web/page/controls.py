"""Buttons and fields. Each names the action that it triggers."""

import re
from collections.abc import Iterable, Mapping
from math import ceil, floor

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.model.lengths import INCH, Feet
from page.actions import Action
from page.state import State


def icon(name: str) -> Markup:
    return tag("span", class_=f"icon icon-{name}", aria_hidden="true")


def button(
    label: Content, does: Action | str, argument: str = "", style: str = "", **more: str | bool | None
) -> Markup:
    name = does if isinstance(does, str) else does.__name__
    return tag("button", label, type="button", class_=style or None, data_do=name, data_arg=argument, **more)


def icon_button(name: str, label: str, does: Action, argument: str = "") -> Markup:
    return button(icon(name), does, argument, "quiet square", aria_label=label, title=label)


def toggle(
    label: Content, does: Action, argument: str, pressed: bool, style: str = "chip", **more: str | None
) -> Markup:
    return button(label, does, argument, style, aria_pressed=str(pressed).lower(), **more)


def file_button(label: str, style: str = "") -> Markup:
    """The file's content decides what is done with it."""
    return tag(
        "label", icon("folder-open"), label, tag("input", type="file", class_="unseen"), class_=f"button {style}"
    )


def row(*children: Content) -> Markup:
    return tag("div", children, class_="row")


def working(words: str, progress: float, cancel: Action) -> Content:
    return tag("p", f"{words}…"), tag("progress", value=progress, aria_label=words), row(button("Cancel", cancel))


def text_field(
    state: State,
    label: str,
    key: str,
    value: str,
    does: Action,
    placeholder: str = "",
    nudge: Action | None = None,
    beside: Content = None,
    numeric: bool = False,
) -> Markup:
    draft = state.drafts.get(key)
    problem = draft.problem if draft else ""
    control = tag(
        "input",
        id=key,
        value=draft.text if draft else value,
        placeholder=placeholder or None,
        data_do=does.__name__,
        data_arg=key,
        aria_invalid="true" if problem else None,
        aria_describedby=f"{key}/problem" if problem else None,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        inputmode="numeric" if numeric else None,
        enterkeyhint="done",
    )
    less, more = (
        nudge and button(icon(name), nudge, f"{key} {way}", "square", aria_label=f"{label}: an inch {word}")
        for name, way, word in (("minus", -1, "less"), ("plus", 1, "more"))
    )
    return tag(
        "div",
        tag("label", label, for_=key),
        tag("div", less, control, more, beside, class_="entry"),
        tag("p", capitalized(problem), id=f"{key}/problem", class_="problem") if problem else None,
        class_="field",
    )


def nudged(length: Feet, inches: int) -> Feet:
    """The next whole inch up or down, and never none at all."""
    return max(1, (floor if inches > 0 else ceil)(length / INCH) + inches) * INCH


def options(choices: Iterable[str] | Mapping[str, str], chosen: str | None) -> list[Markup]:
    labels = choices if isinstance(choices, Mapping) else {choice: capitalized(choice) for choice in choices}
    return [tag("option", label, value=value, selected=value == chosen) for value, label in labels.items()]


def select_field(label: str, key: str, choices: Content, does: Action) -> Markup:
    control = tag("select", choices, id=key, data_do=does.__name__, data_arg=key)
    return tag("div", tag("label", label, for_=key), control, class_="field")


def checkbox(label: Content, key: str, checked: bool, does: Action) -> Markup:
    """Its action's value is "on" or empty."""
    box = tag("input", type="checkbox", id=key, checked=checked, data_do=does.__name__, data_arg=key)
    return tag("label", box, tag("span", label), class_="check")


def segments(label: str, choices: Mapping[str, Content], chosen: str | None, does: Action) -> Markup:
    buttons = (toggle(words, does, value, value == chosen, "") for value, words in choices.items())
    return tag("div", buttons, class_="segments", role="group", aria_label=label)


def disclosure(summary: Content, *content: Content, key: str, style: str = "more") -> Markup:
    return tag("details", tag("summary", summary), content, id=re.sub(r"\W", "-", key), class_=style)
