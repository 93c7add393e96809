"""The rules as a book, and the form that sets the options."""

from functools import cache

from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.explain.tables import TABLES, Table
from elbowroom.explain.verdict import capitalized
from elbowroom.model.options import SWITCHES, Cramped
from elbowroom.rules.book import Rule, chapters
from page.rulebook.actions import choose_base, choose_system, tick_option, type_run_dc
from page.ruling.state import options_showing
from page.shell.page import Page
from page.shell.screens import Regions
from page.ui.controls import checkbox, segments, text_field
from page.ui.verdicts import address, reading_badge
from page.ui.words import BASE_NAMES

_SYSTEMS = {
    Cramped.TUNNELS: "Width and ceiling both count. Creatures stoop, crawl and lose the use of big weapons.",
    Cramped.SQUEEZING: "Only width counts. Squeezing costs double, with −4 to AC and attacks.",
}
CREDIT = (
    "We take only figures from the 3.5 System Reference Document (SRD): those for creatures, weapons, armor and "
    "movement. Wizards of the Coast publishes it under the Open Game License 1.0a, and has no part in Elbowroom. "
    "The wording of every rule here is our own."
)


def options_form(page: Page, shown_in: str = "dialog") -> Content:
    chosen, form = options_showing(page), f"options/{shown_in}"
    systems = {system: capitalized(system) for system in Cramped}
    switches = (
        checkbox(words, tick_option.awaiting(switch), key=f"{form}/{switch}", checked=getattr(chosen, switch))
        for switch, words in SWITCHES.items()
    )
    return (
        tag("h3", "Cramped spaces"),
        segments("Cramped spaces", systems, chosen.cramped, choose_system.awaiting()),
        tag("p", _SYSTEMS[chosen.cramped], class_="hint"),
        tag("h3", "Movement"),
        segments("Movement", BASE_NAMES, chosen.base, choose_base.awaiting()),
        tag("div", switches),
        text_field(
            page,
            "First Constitution DC for running on",
            type_run_dc.awaiting(),
            key=f"{form}/dc",
            value=str(chosen.first_run_dc),
            numeric=True,
        ),
    )


def regions(page: Page) -> Regions:
    # A frame would lose its scene by leaving.
    notices = tag("a", "Notices and licenses", href="notices.html", target=page.embedded and "_blank", class_="button")
    return {"options": (tag("h2", "Rule set"), options_form(page, "screen")), "book": (book(), notices)}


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
    heading = tag("h3", rule.title, reading_badge(rule.reading))
    table = rule in TABLES and _table(TABLES[rule]())
    return tag("div", heading, tag("p", rule.statement), table, id=address(rule)[1:], class_="rule")


def _table(table: Table) -> Markup:
    heading, *rows = table.rows
    head = tag("thead", tag("tr", (tag("th", cell, scope="col") for cell in heading)))
    body = (tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest)) for first, *rest in rows)
    return tag("div", tag("table", tag("caption", table.title), head, tag("tbody", body)), class_="table", tabindex=0)
