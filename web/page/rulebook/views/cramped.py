"""The table of cramped spaces, on which the Rules screen opens."""

from functools import lru_cache

from elbowroom.draw.markup import Markup, tag
from elbowroom.explain.cramped_table import COLUMNS, Effect, FitRow, cramped_table
from elbowroom.explain.verdict import JUDGEMENT_CALL
from elbowroom.model.options import Cramped, Options
from elbowroom.rules.book import Rule
from page.ui.verdicts import address

_UNDER = {
    Cramped.TUNNELS: "By the tunnel rules, for a creature on foot. The worse of width and ceiling decides.",
    Cramped.SQUEEZING: "By the squeezing rule, for a creature on foot.",
}
_NOTES = {Cramped.TUNNELS: (Rule.THRUSTING, Rule.IMPASSABLE), Cramped.SQUEEZING: (Rule.IMPASSABLE,)}
_DAGGER = "†"


@lru_cache(maxsize=1)
def cramped_spaces(options: Options) -> Markup:
    head = tag("thead", tag("tr", (tag("th", name, scope="col") for name in ("Passage", *COLUMNS))))
    body = tag("tbody", map(_row, cramped_table(options)))
    notes = " ".join(rule.statement for rule in _NOTES[options.cramped])
    return tag(
        "section",
        tag("h2", "Cramped spaces"),
        tag("table", tag("caption", _UNDER[options.cramped]), head, body),
        tag("p", f"{_DAGGER} Rests on a {JUDGEMENT_CALL} of ours, where the printed rules leave room.", class_="hint"),
        tag("p", f"In none of these can it run or charge. {notes}", class_="hint"),
        class_="cramped-spaces",
    )


def _row(row: FitRow) -> Markup:
    heading = tag(
        "th",
        tag("a", row.name, href=address(row.rule), class_="cite"),
        " ",
        tag("small", row.when, class_="second-line"),
        scope="row",
    )
    return tag("tr", heading, (tag("td", map(_effect, cell)) for cell in row.cells))


def _effect(effect: Effect) -> Markup:
    mark = effect.reading and tag("sup", _DAGGER, role="img", aria_label=JUDGEMENT_CALL)
    return tag("div", effect.words, mark)
