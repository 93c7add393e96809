"""The question's form, and the cards that answer it."""

from elbowroom.draw.cross_section import common_scale, cross_section
from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain import verdict
from elbowroom.explain.answers import Answer
from elbowroom.explain.verdict import capitalized
from elbowroom.formats.scenes.ruling_links import MOST_COMPARED
from elbowroom.model.lengths import Feet, say_exactly
from elbowroom.rules.ruling import Ruling
from page.cast.actions.picking import pick_for_card
from page.cast.views.form import creature_form, gear_button
from page.ruling.actions import (
    Dimension,
    choose_topic,
    keep_link,
    leave_link,
    nudge_passage,
    passage_key,
    put_back,
    remove_card,
    set_field,
    tick_field,
    toggle_limit,
    try_passage,
    type_passage,
)
from page.ruling.state import RulingState, creature_held
from page.ruling.state.questions import FIELDS, FIT, TOPICS, RulingQuestion
from page.shell.page import Page
from page.shell.screens import Regions
from page.ui import verdicts
from page.ui.controls import (
    button,
    checkbox,
    disclosure,
    icon,
    icon_button,
    options,
    row,
    segments,
    select_field,
    text_field,
    toggle,
)
from page.ui.words import rules_name


def regions(page: Page) -> Regions:
    state = RulingState.of(page)
    return {"passage": _question_form(page, state), "cards": _cards(page, state)}


def _question_form(page: Page, state: RulingState) -> Content:
    question, topic = state.question, TOPICS.get(state.question.topic)
    tabs = {FIT: "Fit"} | {name: each.tab for name, each in TOPICS.items()}
    heading = topic.question if topic else "Who fits in a passage like this?"
    passage = question.uses_the_passage and (
        _length_field(page, "width", state.passage.width),
        _length_field(page, "ceiling", state.passage.ceiling),
    )
    return (
        state.own is not None and _link_bar(state),
        tag("div", segments("Question", tabs, question.topic, choose_topic.awaiting()), class_="topics"),
        tag("div", tag("h2", heading), tag("div", passage, class_="dimensions"), class_="passage"),
        topic is not None and tag("div", [_field(page, question, name) for name in topic.fields], class_="question"),
    )


def _link_bar(state: RulingState) -> Markup:
    if state.link_options:
        words = f"From a link, under its own rule set: {rules_name(state.link_options)}. Your cards and rules are kept."
    else:
        words = "From a link. Your own cards are kept."
    buttons = button("Back to mine", leave_link.call()), button("Replace mine with these", keep_link.call(), "quiet")
    return tag("div", tag("p", words), row(buttons), class_="aside")


def _removed_bar(page: Page, state: RulingState) -> dict[int, Markup]:
    """For the latest card that can be put back, by its number."""
    for card, held in reversed(state.removed.items()):
        if len(state.cards) < MOST_COMPARED and (creature := creature_held(held, page.scene)):
            undo = button("Undo", put_back.call(card))
            return {card: tag("div", tag("p", f"Removed {creature.name}."), undo, class_="aside")}
    return {}


def _length_field(page: Page, dimension: Dimension, length: Feet | None) -> Markup:
    label = capitalized(dimension)
    unlimited = toggle(
        "No limit", toggle_limit.call(dimension), length is None, "toggle", aria_label=f"{label}: no limit"
    )
    return text_field(
        page,
        label,
        type_passage.awaiting(dimension),
        key=passage_key(dimension),
        value="" if length is None else say_exactly(length),
        placeholder="no limit",
        nudge=nudge_passage.awaiting(dimension),
        beside=unlimited,
    )


def _field(page: Page, question: RulingQuestion, name: str) -> Markup:
    field, key, text = FIELDS[name], f"question/{name}", question.text(name)
    if field.read:
        return text_field(page, field.label, set_field.awaiting(name), key=key, value=text)
    if field.choices:
        return select_field(field.label, set_field.awaiting(name), key=key, choices=options(field.choices, text))
    return checkbox(field.label, tick_field.awaiting(name), key=key, checked=bool(text))


def _cards(page: Page, state: RulingState) -> Content:
    rulings = state.rulings(page.scene)
    scale = common_scale(list(rulings.values())) if rulings else 0
    label = "Compare another creature" if rulings else "Pick a creature"
    add = button((icon("plus"), label), pick_for_card.call(state.next_card), "add-card", id="add-card")
    cards = {card: _card(page, card, ruling, scale) for card, ruling in rulings.items()} | _removed_bar(page, state)
    return [cards[card] for card in sorted(cards)], len(rulings) < MOST_COMPARED and add


def _is_stale(page: Page, question: RulingQuestion, card: int) -> bool:
    """Whether a field that this card's answer rests on cannot be read."""
    topic = TOPICS.get(question.topic)
    fields = {f"question/{name}" for name in topic.fields} if topic else set()
    forms = (f"{card}/", "passage/") if question.uses_the_passage else (f"{card}/",)
    return any(draft.problem for key, draft in page.drafts.items() if key in fields or key.startswith(forms))


def _card(page: Page, card: int, ruling: Ruling, scale: float) -> Markup:
    creature, question = ruling.situation.creature, RulingState.of(page).question
    name = button(
        (creature.name, icon("chevron-down")), pick_for_card.call(card), "quiet name", title="Pick another creature"
    )
    form = disclosure(
        (icon("pencil"), "Change height, gear or speed"), creature_form(page, creature, card), key=f"{card}/form"
    )
    return tag(
        "article",
        tag(
            "header",
            tag("div", tag("h2", name), tag("p", verdict.creature_words(creature), class_="hint")),
            icon_button("x", f"Remove {creature.name}", remove_card.call(card)),
        ),
        _fit(card, ruling, scale, form) if question.topic == FIT else _answer(card, question.answer(ruling), form),
        id=f"card-{card}",
        class_="card stale" if _is_stale(page, question, card) else "card",
        aria_label=creature.name,
    )


def _fit(card: int, ruling: Ruling, scale: float, form: Markup) -> Content:
    margins = [
        button(
            (verdict.margin_words(margin), ": ", tag("b", verdict.fit_words(margin.fit))),
            try_passage.call(margin.passage),
            "chip",
        )
        for margin in ruling.margins
    ]
    findings = (
        row(gear_button(ruling.situation.creature, card, must_shed=bool(ruling.must_come_off), may_wear=True)),
        form,
        verdicts.figure_list(verdict.figures(ruling), str(card)),
        verdicts.why(ruling, str(card)),
        bool(margins) and (tag("h3", "What would change the fit"), row(margins)),
    )
    return (
        verdicts.headline(ruling),
        tag("figure", cross_section(ruling, scale)),
        tag("div", findings, class_="findings"),
    )


def _answer(card: int, answer: Answer, form: Markup) -> Content:
    lead, rest, figures, possible = answer
    return (
        verdicts.statement(lead, rest, "plain" if possible else "bad"),
        tag("div", verdicts.figure_list(figures, str(card)), class_="findings"),
        tag("div", form, class_="findings"),
    )
