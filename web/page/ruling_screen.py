"""The Ruling screen: one passage, and a card for each creature in it."""

from dataclasses import replace

from elbowroom.draw.cross_section import common_scale, cross_section
from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain import verdict
from elbowroom.formats import values
from elbowroom.formats.scenes.ruling_links import MOST_COMPARED
from elbowroom.model.lengths import SQUARE_FT, Feet, say_exactly
from elbowroom.model.passage import Passage
from elbowroom.rules.ruling import Ruling, rule_on
from page import verdicts
from page.actions import action, typed
from page.controls import button, disclosure, icon, icon_button, nudged, row, segments, text_field
from page.creature_form import creature_form, gear_button
from page.picker import NEW_CARD, open_picker
from page.question_forms import TOPICS, answer, question_form, uses_the_passage
from page.state import FIRST_PASSAGE, State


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


@action
def choose_topic(state: State, topic: str, _: str) -> None:
    """The other questions start in the open, unless a passage has been given."""
    if state.passage == FIRST_PASSAGE and state.topic == "fit" != topic:
        state.passage = Passage()
    elif state.passage == Passage() and topic == "fit" != state.topic:
        state.passage = FIRST_PASSAGE
    state.topic = topic
    state.forget_drafts("passage")


def _dimension(key: str) -> str:
    return key.removeprefix("passage/")


def _set(state: State, key: str, length: Feet | None) -> None:
    state.passage = replace(state.passage, **{_dimension(key): length})


def regions(state: State) -> dict[str, Content]:
    return {"passage": _passage_form(state), "cards": _cards(state)}


def _passage_form(state: State) -> Content:
    def field(label: str, length: Feet | None) -> Markup:
        key = f"passage/{label.lower()}"
        pressed = str(length is None).lower()
        unlimited = button(
            "No limit", toggle_limit, key, "toggle", aria_pressed=pressed, aria_label=f"{label}: no limit"
        )
        shown = "" if length is None else say_exactly(length)
        return text_field(state, label, key, shown, type_passage, "no limit", nudge_passage, unlimited)

    tabs = {"fit": "Fit"} | {key: topic.tab for key, topic in TOPICS.items()}
    question = TOPICS[state.topic].question if state.topic in TOPICS else "Who fits in a passage like this?"
    passage = uses_the_passage(state) and (field("Width", state.passage.width), field("Ceiling", state.passage.ceiling))
    return (
        tag("div", segments("Question", tabs, state.topic, choose_topic), class_="topics"),
        tag("div", tag("h2", question), tag("div", passage, class_="dimensions"), class_="passage"),
        state.topic in TOPICS and tag("div", question_form(state), class_="question"),
    )


def _cards(state: State) -> Content:
    rulings = state.rulings()
    scale = common_scale(list(rulings.values())) if rulings else 0
    label = "Compare another creature" if rulings else "Pick a creature"
    return (
        [_card(state, owner, ruling, scale) for owner, ruling in rulings.items()],
        len(rulings) < MOST_COMPARED
        and button((icon("plus"), label), open_picker, NEW_CARD, "add-card", id="add-card"),
    )


def _card(state: State, owner: str, ruling: Ruling, scale: float) -> Markup:
    creature = ruling.situation.creature
    name = button(
        (creature.name, icon("chevron-down")), open_picker, owner, "quiet name", title="Pick another creature"
    )
    form = disclosure(
        (icon("pencil"), "Change height, gear or speed"), creature_form(state, creature, owner), key=f"{owner}/form"
    )
    stale = any(
        draft.problem for key, draft in state.drafts.items() if key.startswith(("passage/", "question/", f"{owner}/"))
    )
    return tag(
        "article",
        tag(
            "header",
            tag("div", tag("h2", name), tag("p", verdict.creature_words(creature), class_="hint")),
            icon_button("x", f"Remove {creature.name}", remove_card, owner),
        ),
        _answer(state, owner, ruling, form) if state.topic in TOPICS else _fit(owner, ruling, scale, form),
        id=f"card-{owner}",
        class_="card stale" if stale else "card",
        aria_label=creature.name,
    )


def _fit(owner: str, ruling: Ruling, scale: float, form: Markup) -> Content:
    margins = [
        button(
            (verdict.margin_words(margin), ": ", tag("b", verdict.fit_words(margin.fit))),
            try_margin,
            f"{owner} {index}",
            "chip",
        )
        for index, margin in enumerate(ruling.margins)
    ]
    findings = (
        row(gear_button(ruling.situation.creature, owner, bool(ruling.must_come_off), may_wear=True)),
        form,
        verdicts.figure_list(verdict.figures(ruling), owner),
        verdicts.why(ruling, owner),
        bool(margins) and (tag("h3", "What would change the fit"), row(margins)),
    )
    return (
        verdicts.headline(ruling),
        tag("figure", cross_section(ruling, scale)),
        tag("div", findings, class_="findings"),
    )


def _answer(state: State, owner: str, ruling: Ruling, form: Markup) -> Content:
    lead, rest, figures, possible = answer(state, ruling)
    return (
        verdicts.statement(lead, rest, "plain" if possible else "bad"),
        tag("div", verdicts.figure_list(figures, owner), class_="findings"),
        tag("div", form, class_="findings"),
    )
