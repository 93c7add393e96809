"""The rules as a book, and the search of it."""

from functools import cache

from elbowroom.draw.markup import Content, Markup, joined, tag
from elbowroom.explain.rule_search import Query
from elbowroom.explain.tables import TABLES, Table
from elbowroom.explain.verdict import counted
from elbowroom.model.errors import quoted
from elbowroom.rules.book import Rule, chapters
from page.rulebook.actions import type_search
from page.rulebook.state import RulebookState
from page.rulebook.views.cramped import cramped_spaces
from page.ruling.state import options_showing
from page.shell.page import Page
from page.ui.controls import sends
from page.ui.verdicts import address, reading_badge

_SOURCES = (
    "A rule with no mark is a printed one, put in our own words. A house rule says so, and can be switched off in the "
    "rule set. Where the printed rules leave room we chose, and marked it"
)
CREDIT = (
    "We take only figures from the 3.5 System Reference Document (SRD): those for creatures, weapons, armor and "
    "movement. Wizards of the Coast publishes it under the Open Game License 1.0a, and has no part in Elbowroom. "
    "The wording of every rule here is our own."
)


def search_form(page: Page) -> Content:
    state = RulebookState.of(page)
    field = tag(
        "input",
        type="search",
        id="rule-search-field",
        value=state.search,
        placeholder="Search the rules, such as charge",
        aria_label="Search the rules",
        **sends(type_search.awaiting().so_far),
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    return field, tag("p", _outcome(state), id="rule-search-outcome", role="status")


def _outcome(state: RulebookState) -> str:
    if state.found is None:
        return ""
    asked = quoted(state.search.strip())
    if state.found:
        return f"{counted(len(state.found), 'rule')} found for {asked}."
    return f"Nothing found for {asked}. Try fewer words, or other ones."


def book(page: Page) -> Content:
    state = RulebookState.of(page)
    if state.found is not None:
        query = Query(state.search)
        return bool(state.found) and (
            tag("h2", "Rules found", class_="unseen"),
            [_entry(rule, query) for rule in state.found],
        )
    # A frame would lose its scene by leaving.
    notices = tag("a", "Notices and licenses", href="notices.html", target=page.embedded and "_blank", class_="button")
    return cramped_spaces(options_showing(page)), _every_rule(), notices


@cache
def _every_rule() -> Markup:
    def link(rule: Rule, words: str) -> Markup:
        return tag("li", tag("a", words, href=address(rule)))

    contents = (link(rules[0], title) for title, rules in chapters().items())
    readings = (link(rule, rule.title) for rule in Rule if rule.reading)
    return joined(
        (
            tag("h2", "The rules as Elbowroom applies them"),
            tag("p", _SOURCES, reading_badge(True), "."),
            tag("ul", contents, class_="contents"),
            [tag("section", tag("h2", title), map(_entry, rules)) for title, rules in chapters().items()],
            tag("h2", "Judgement calls"),
            tag("p", "In each of these the printed rules leave room, and we chose. Your table may rule otherwise."),
            tag("ul", readings, class_="contents"),
            tag("h2", "Credit"),
            tag("p", CREDIT),
        )
    )


def _entry(rule: Rule, query: Query | None = None) -> Markup:
    """One that a search has found names its chapter too."""
    chapter = next(title for title, rules in chapters().items() if rule in rules) if query else ""
    within = bool(chapter) and (" ", tag("small", _marked(chapter, query)))
    heading = tag("h3", _marked(rule.title, query), reading_badge(rule.reading), within)
    table = rule in TABLES and _table(TABLES[rule](), query)
    return tag("div", heading, tag("p", _marked(rule.statement, query)), table, id=address(rule)[1:], class_="rule")


def _marked(text: str, query: Query | None) -> Content:
    return [tag("mark", piece) if matches else piece for piece, matches in query.pieces(text)] if query else text


def _table(table: Table, query: Query | None) -> Markup:
    heading, *rows = ([_marked(cell, query) for cell in row] for row in table.rows)
    head = tag("thead", tag("tr", (tag("th", cell, scope="col") for cell in heading)))
    body = (tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest)) for first, *rest in rows)
    caption = tag("caption", _marked(table.title, query))
    return tag("div", tag("table", caption, head, tag("tbody", body)), class_="table", tabindex=0)
