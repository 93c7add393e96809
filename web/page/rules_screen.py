"""The Rules screen, and the form that sets the options."""

from dataclasses import replace
from functools import cache

from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.explain.tables import TABLES, Table
from elbowroom.explain.verdict import capitalized
from elbowroom.formats.scenes.scene_file import read_options
from elbowroom.model.options import SWITCHES, Base, Cramped, Options
from elbowroom.rules.book import Rule, chapters
from page.actions import action, typed
from page.controls import checkbox, segments, text_field
from page.state import State
from page.verdicts import address, badges

_BASES = {Base.HOUSE: "House", Base.SRD35: "SRD 3.5"}
_SYSTEMS = {
    Cramped.TUNNELS: "Width and ceiling both count. Creatures stoop, crawl and lose the use of big weapons.",
    Cramped.SQUEEZING: "Only width counts. Squeezing costs double, with −4 to AC and attacks.",
}
CREDIT = (
    "We take only figures from the 3.5 System Reference Document (SRD): those for creatures, weapons, armor and "
    "movement. Wizards of the Coast publishes it under the Open Game License 1.0a, and has no part in Elbowroom. "
    "The wording of every rule here is our own."
)


@action
def choose_system(state: State, system: str, _: str) -> None:
    _set_rules(state, {"cramped": system})


@action
def choose_base(state: State, base: str, _: str) -> None:
    state.forget_drafts("options")
    _set_rules(state, {"base": base})


@action
def tick_option(state: State, key: str, value: str) -> None:
    _set_rules(state, {key.rpartition("/")[2]: bool(value)})


@action
def type_run_dc(state: State, key: str, text: str) -> None:
    state.forget_drafts("options")
    typed(state, key, text, lambda: _set_rules(state, {"first_run_dc": text}, key))


def _set_rules(state: State, changes: dict[str, str | bool], typing_in: str = "") -> None:
    options = read_options(changes, state.scene.options)
    state.change(replace(state.scene, options=options), "Change the rules.", typing_in)


def rules_name(options: Options) -> str:
    return f"{capitalized(options.cramped)} · {_BASES[options.base] if options.base else 'Custom'}"


def options_form(state: State, place: str = "dialog") -> Content:
    options, owner = state.scene.options, f"options/{place}"
    systems = {system.value: capitalized(system) for system in Cramped}
    return (
        tag("h3", "Cramped spaces"),
        segments("Cramped spaces", systems, options.cramped, choose_system),
        tag("p", _SYSTEMS[options.cramped], class_="hint"),
        tag("h3", "Movement"),
        segments("Movement", {str(base): name for base, name in _BASES.items()}, options.base, choose_base),
        tag(
            "div",
            (checkbox(words, f"{owner}/{key}", getattr(options, key), tick_option) for key, words in SWITCHES.items()),
        ),
        text_field(
            state,
            "First Constitution DC for running on",
            f"{owner}/dc",
            str(options.first_run_dc),
            type_run_dc,
            numeric=True,
        ),
    )


def regions(state: State) -> dict[str, Content]:
    # A frame would lose its scene by leaving.
    notices = tag("a", "Notices and licenses", href="notices.html", target=state.embedded and "_blank", class_="button")
    return {"options": (tag("h2", "Rule set"), options_form(state, "screen")), "book": (book(), notices)}


@cache
def book() -> Markup:
    def link(rule: Rule, words: str) -> Markup:
        return tag("li", tag("a", words, href=address(rule)))

    contents = (link(rules[0], title) for title, rules in chapters().items())
    readings = (link(rule, rule.title) for rule in Rule if rule.reading)
    return joined(
        (
            tag("h2", "The rules as Elbowroom applies them"),
            tag("ul", contents, class_="contents"),
            [tag("section", tag("h2", title), map(_entry, rules)) for title, rules in chapters().items()],
            tag("h2", "Judgement calls"),
            tag("p", "Each Reading is a place where the rule texts leave room, and we chose. Your table may differ."),
            tag("ul", readings, class_="contents"),
            tag("h2", "Credit"),
            tag("p", CREDIT),
        )
    )


def _entry(rule: Rule) -> Markup:
    heading = tag("h3", rule.title, badges(["Reading"] * rule.reading))
    table = rule in TABLES and _table(TABLES[rule]())
    return tag("div", heading, tag("p", rule.statement), table, id=address(rule)[1:], class_="rule")


def _table(table: Table) -> Markup:
    heading, *rows = table.rows
    head = tag("thead", tag("tr", (tag("th", cell, scope="col") for cell in heading)))
    body = (tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest)) for first, *rest in rows)
    return tag("div", tag("table", tag("caption", table.title), head, tag("tbody", body)), class_="table", tabindex=0)
