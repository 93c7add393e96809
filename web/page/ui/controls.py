"""Buttons and fields. Each holds a call, which `web/src/controls.ts` sends back."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from math import ceil, floor
from typing import TypeVar
from urllib.parse import quote

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.model.lengths import INCH, Feet
from page.shell.actions import type_in, type_over
from page.shell.calls import Awaiting, Call
from page.shell.page import Draft, Page

Choice = TypeVar("Choice")


def sends(call: Call) -> dict[str, str]:
    """The attributes that make an element a control. A field adds its value to the arguments."""
    return {"data_do": call.action, "data_args": json.dumps(call.arguments)}


def icon(name: str) -> Markup:
    return tag("span", class_=f"icon icon-{name}", aria_hidden="true")


def button(label: Content, call: Call, style: str = "", **more: str | bool | None) -> Markup:
    return tag("button", label, type="button", class_=style or None, **sends(call), **more)


def icon_button(picture: str, label: str, call: Call) -> Markup:
    return button(icon(picture), call, "quiet square", aria_label=label, title=label)


def masthead_button(picture: str, words: Content, call: Call, *, name: str = "", enabled: bool = True) -> Markup:
    """A button that is only its picture on a narrow screen. It needs a `name` unless its words are plain text."""
    name = name or str(words)
    label = icon(picture), tag("span", words, class_="words")
    return button(label, call, "quiet", aria_label=name, title=name, disabled=not enabled)


def toggle(label: Content, call: Call, pressed: bool, style: str = "chip", **more: str | None) -> Markup:
    return button(label, call, style, aria_pressed="true" if pressed else "false", **more)


def segments(label: str, choices: Mapping[Choice, Content], chosen: Choice | None, does: Awaiting[Choice]) -> Markup:
    buttons = (toggle(words, does.call(value), value == chosen, "") for value, words in choices.items())
    return tag("div", buttons, class_="segments", role="group", aria_label=label)


def file_button(label: str, style: str = "") -> Markup:
    """The file's content decides what is done with it."""
    return tag(
        "label", icon("folder-open"), label, tag("input", type="file", class_="unseen"), class_=f"button {style}"
    )


def row(*children: Content) -> Markup:
    return tag("div", children, class_="row")


def button_group(title: str, buttons: Sequence[Content]) -> Content:
    """Nothing, if there are no buttons."""
    return bool(buttons) and tag("div", tag("h3", title), buttons, class_="presets", role="group", aria_label=title)


def more_menu(*content: Content, key: str) -> Content:
    """A More button and what it unfolds. `web/src/menus.ts` closes it at a choice, except within `.stays-open`."""
    opener = disclosure((icon("more"), "More"), key=key, style="more-menu")
    return opener, tag("div", content, class_="unfolded")


def working(words: str, progress: float, cancel: Call) -> Content:
    return tag("p", f"{words}…"), tag("progress", value=progress, aria_label=words), row(button("Cancel", cancel))


def text_field(
    page: Page,
    label: str,
    does: Awaiting[str],
    *,
    key: str,
    value: str = "",
    placeholder: str = "",
    nudge: Awaiting[int] | None = None,
    beside: Content = None,
    numeric: bool = False,
    restores: bool = False,
    answers: Sequence[Markup] = (),
) -> Markup:
    """A field that shows its draft if it has one, and else `value`. `nudge` is given a number of inches.

    One that `restores` goes back to the value before the typing while its text is refused. `answers` are buttons
    that put the text right.
    """
    text, problem, _ = page.drafts.get(key, Draft(value))
    typing = type_over.awaiting(key, does.so_far, value) if restores else type_in.awaiting(key, does.so_far)
    control = tag(
        "input",
        id=key,
        value=text,
        placeholder=placeholder or None,
        **sends(typing.so_far),
        aria_invalid="true" if problem else None,
        aria_describedby=f"{key}/problem" if problem else None,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        inputmode="numeric" if numeric else None,
        enterkeyhint="done",
    )
    less = nudge is not None and button(icon("minus"), nudge.call(-1), "square", aria_label=f"{label}: an inch less")
    more = nudge is not None and button(icon("plus"), nudge.call(1), "square", aria_label=f"{label}: an inch more")
    return tag(
        "div",
        tag("label", label, for_=key),
        tag("div", less, control, more, beside, class_="entry"),
        _problem(key, problem),
        bool(problem and answers) and row(answers),
        class_="field",
    )


def text_box(page: Page, label: str, does: Awaiting[str], *, key: str, value: str, placeholder: str) -> Markup:
    """A field of several lines."""
    text, problem, _ = page.drafts.get(key, Draft(value))
    typing = sends(type_in.awaiting(key, does.so_far).so_far)
    # A browser drops the first line break in a text area.
    box = tag("textarea", f"\n{text}", id=key, rows=5, placeholder=placeholder, class_="prose", **typing)
    return tag("div", tag("label", label, for_=key), box, _problem(key, problem), class_="field")


def _problem(key: str, problem: str) -> Markup | None:
    return tag("p", capitalized(problem), id=f"{key}/problem", class_="problem") if problem else None


def nudged(length: Feet, inches: int) -> Feet:
    """The next whole inch up or down, and never none at all."""
    return max(1, (floor if inches > 0 else ceil)(length / INCH) + inches) * INCH


def options(choices: Iterable[str] | Mapping[str, str], chosen: str | None) -> list[Markup]:
    labels = choices if isinstance(choices, Mapping) else {choice: capitalized(choice) for choice in choices}
    return [tag("option", label, value=value, selected=value == chosen) for value, label in labels.items()]


def select_field(label: str, does: Awaiting[str], *, key: str, choices: Content) -> Markup:
    """A menu of `options`, whose action is given the value of the one chosen."""
    return _labelled(label, key, tag("select", choices, id=key, **sends(does.so_far)))


def menu(label: str, entries: Iterable[tuple[str, Call]], *, key: str, chosen: Call) -> Markup:
    """A menu in which each entry has a call of its own."""
    choices = (tag("option", words, selected=call == chosen, **sends(call)) for words, call in entries)
    return _labelled(label, key, tag("select", choices, id=key))


def checkbox(label: Content, does: Awaiting[bool], *, key: str, checked: bool) -> Markup:
    box = tag("input", type="checkbox", id=key, checked=checked, **sends(does.so_far))
    return tag("label", box, tag("span", label), class_="check")


def disclosure(summary: Content, *content: Content, key: str, style: str = "more") -> Markup:
    return tag("details", tag("summary", summary), content, id=element_id(key), class_=style)


def element_id(key: str) -> str:
    return re.sub(r"\W", "-", key)


def copyable(label: str, text: str, *, rows: int = 2, beside: Content = None, words: str = "") -> Content:
    """A box of text, with a button that copies it. `words` are the button's, if not the usual ones."""
    key = f"share/{label.lower().replace(' ', '-')}"
    copy = tag("button", icon("copy"), words or f"Copy {label.replace('Link', 'link')}", type="button", data_copy=key)
    return _labelled(label, key, tag("textarea", text, id=key, rows=rows, readonly=True)), row(copy, beside)


def svg_image(svg: str, words: str) -> Markup:
    return tag("img", src=f"data:image/svg+xml,{quote(svg, safe=' /=:,')}", alt=words, class_="preview")


def _labelled(label: str, key: str, control: Markup) -> Markup:
    return tag("div", tag("label", label, for_=key), control, class_="field")
