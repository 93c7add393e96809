"""The Ruling screen: one passage, and a card for each creature in it."""

from dataclasses import replace

from elbowroom.draw.cross_section import common_scale, cross_section
from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain import verdict
from elbowroom.formats import values
from elbowroom.model.lengths import SQUARE_FT, Feet, say_exactly
from elbowroom.rules.ruling import Ruling, rule_on
from page import verdicts
from page.actions import action, typed
from page.controls import button, disclosure, icon, icon_button, nudged, row, text_field
from page.creature_form import creature_form, gear_button
from page.picker import NEW_CARD, open_picker
from page.state import State

MOST_CARDS = 12


@action
def type_passage(state: State, key: str, text: str) -> None:
    typed(state, key, text, lambda: _set(state, key, values.limit(text)))


@action
def nudge_passage(state: State, argument: str, _: str) -> None:
    key, inches = argument.split()
    length = getattr(state.passage, _dimension(key))
    state.drafts.pop(key, None)
    _set(state, key, Feet(SQUARE_FT) if length is None else nudged(length, int(inches)))


@action
def toggle_limit(state: State, key: str, _: str) -> None:
    state.drafts.pop(key, None)
    _set(state, key, Feet(SQUARE_FT) if getattr(state.passage, _dimension(key)) is None else None)


@action
def try_margin(state: State, argument: str, _: str) -> None:
    owner, index = argument.split()
    if creature := state.creature(owner):
        state.passage = rule_on(creature, state.passage, state.scene.options).margins[int(index)].passage
        state.forget_drafts("passage")


@action
def remove_card(state: State, owner: str, _: str) -> None:
    state.cards.pop(owner, None)
    state.forget_drafts(owner)


def _dimension(key: str) -> str:
    return key.removeprefix("passage/")


def _set(state: State, key: str, length: Feet | None) -> None:
    state.passage = replace(state.passage, **{_dimension(key): length})


def passage_form(state: State) -> Content:
    def field(label: str, length: Feet | None) -> Markup:
        key = f"passage/{label.lower()}"
        pressed = str(length is None).lower()
        unlimited = button(
            "No limit", toggle_limit, key, "toggle", aria_pressed=pressed, aria_label=f"{label}: no limit"
        )
        shown = "" if length is None else say_exactly(length)
        return text_field(state, label, key, shown, type_passage, "no limit", nudge_passage, unlimited)

    return field("Width", state.passage.width), field("Ceiling", state.passage.ceiling)


def cards(state: State) -> Content:
    rulings = {
        owner: rule_on(creature, state.passage, state.scene.options)
        for owner in state.cards
        if (creature := state.creature(owner))
    }
    scale = common_scale(list(rulings.values())) if rulings else 0
    label = "Compare another creature" if rulings else "Pick a creature"
    return (
        [_card(state, owner, ruling, scale) for owner, ruling in rulings.items()],
        len(rulings) < MOST_CARDS and button((icon("plus"), label), open_picker, NEW_CARD, "add-card", id="add-card"),
    )


def _card(state: State, owner: str, ruling: Ruling, scale: float) -> Markup:
    creature = ruling.situation.creature
    name = button(
        (creature.name, icon("chevron-down")), open_picker, owner, "quiet name", title="Pick another creature"
    )
    margins = [
        button(
            (verdict.margin_words(margin), ": ", tag("b", verdict.fit_words(margin.fit))),
            try_margin,
            f"{owner} {index}",
            "chip",
        )
        for index, margin in enumerate(ruling.margins)
    ]
    gear = gear_button(creature, owner, bool(ruling.must_come_off), may_wear=True)
    stale = any(draft.problem for key, draft in state.drafts.items() if key.startswith(("passage/", f"{owner}/")))
    return tag(
        "article",
        tag(
            "header",
            tag("div", tag("h2", name), tag("p", verdict.creature_words(creature), class_="hint")),
            icon_button("x", f"Remove {creature.name}", remove_card, owner),
        ),
        verdicts.headline(ruling),
        tag("figure", cross_section(ruling, scale)),
        tag(
            "div",
            gear and row(gear),
            disclosure(
                (icon("pencil"), "Change height, gear or speed"),
                creature_form(state, creature, owner),
                key=f"{owner}/form",
            ),
            verdicts.figure_list(verdict.figures(ruling), owner),
            verdicts.why(ruling, owner),
            bool(margins) and (tag("h3", "What would change the fit"), row(margins)),
            class_="findings",
        ),
        id=f"card-{owner}",
        class_="card stale" if stale else "card",
        aria_label=creature.name,
    )
