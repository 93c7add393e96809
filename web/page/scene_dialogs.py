"""Dialogs and actions that concern the whole scene: the ceiling and the log."""

from elbowroom.draw.markup import Content, tag
from elbowroom.edit.ceilings import set_ceiling
from elbowroom.formats import values
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import say
from page.actions import action, typed
from page.controls import button, checkbox, row, text_field
from page.state import Draft, Notice, State

_CEILING = "dialog/ceiling"


@action
def type_ceiling(state: State, key: str, text: str) -> None:
    typed(state, key, text, lambda: values.limit(text))


@action
def tick_keep_lower(state: State, _: str, value: str) -> None:
    state.keep_lower_ceilings = bool(value)


@action
def apply_ceiling(state: State, preset: str, _: str) -> None:
    text = preset or state.drafts.get(_CEILING, Draft("")).text
    if not text.strip():
        raise InputError("type a height, or choose one")
    ceiling = values.limit(text)
    words = "no ceiling" if ceiling is None else f"a ceiling of {say(ceiling)}"
    state.change(set_ceiling(state.scene, ceiling, state.keep_lower_ceilings), f"Give the map {words}.")
    where = "except where it was already lower" if state.keep_lower_ceilings else "everywhere"
    state.dialog, state.notice = "", Notice(f"The map has {words}, {where}.")


def ceiling_form(state: State) -> Content:
    presets = (*(f"{feet} ft" for feet in (3, 4, 5, 6, 8, 10)), "No limit")
    apply = button("Set", apply_ceiling, style="primary", data_default=True)
    return (
        row(button(preset, apply_ceiling, preset, "chip") for preset in presets),
        text_field(
            state,
            "Or any height",
            _CEILING,
            "",
            type_ceiling,
            "4'6\", 54 in or 1.4 m",
            beside=apply,
        ),
        checkbox("Keep ceilings that are already lower", "dialog/keep", state.keep_lower_ceilings, tick_keep_lower),
    )


def log(state: State) -> Content:
    sentences = [tag("li", sentence) for sentence in reversed(state.scene.log)]
    return tag("ol", sentences, class_="log") if sentences else tag("p", "Nothing has happened yet.", class_="hint")
