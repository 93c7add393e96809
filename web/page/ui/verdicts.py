"""A ruling on the page: the sentence first, and the arithmetic one tap below it."""

from collections.abc import Iterable

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain import verdict
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.fit import Fit
from elbowroom.rules.ruling import Ruling
from page.ui.controls import disclosure

_TONES = {Fit.OPEN: "good", Fit.CRAWL: "hard", Fit.AWKWARD: "hard", Fit.TIGHT: "bad", Fit.IMPASSABLE: "bad"}
_CAVEATS = {
    verdict.JUDGEMENT_CALL: "The printed rules leave room here, so we chose. Your table may rule otherwise.",
    "estimate": "This rests on an estimate that you can edit.",
}


def badges(words: Iterable[str]) -> Content:
    return [(" ", tag("span", word, class_=f"badge {word.replace(' ', '-')}", title=_CAVEATS[word])) for word in words]


def estimate_badge(ruling: Ruling) -> Content:
    return ruling.estimated and badges(["estimate"])


def reading_badge(is_a_reading: bool) -> Content:
    return is_a_reading and badges([verdict.JUDGEMENT_CALL])


def headline(ruling: Ruling, lead: str = "", with_speed: bool = True) -> Markup:
    tone = "bad" if ruling.must_come_off else _TONES.get(ruling.fit, "cramped")
    return statement(
        lead or f"{verdict.fit_title(ruling)}:",
        verdict.sentence(ruling, with_speed) if lead else verdict.consequences(ruling, with_speed),
        tone,
        estimate_badge(ruling),
    )


def statement(lead: str, rest: Content, tone: str, after: Content = None) -> Markup:
    return tag("p", tag("strong", lead), " ", rest, after, class_=f"verdict {tone}")


def figure_list(figures: Iterable[verdict.Figure], owner: str) -> Markup:
    return tag("div", (_figure(figure, owner) for figure in figures), class_="figures")


def _figure(figure: verdict.Figure, owner: str) -> Markup:
    summary = (
        tag(
            "span",
            figure.label,
            reading_badge(figure.reading),
            figure.remark and tag("small", figure.remark),
        ),
        tag("b", figure.value, class_="barred" if figure.barred else None),
    )
    return disclosure(summary, arithmetic(figure), key=f"{owner}/figure/{figure.label}", style="figure")


def arithmetic(figure: verdict.Figure) -> Markup:
    return explained(figure.terms) if figure.terms else tag("p", "Nothing here hinders it.", class_="hint")


def why(ruling: Ruling, owner: str) -> Content:
    return bool(ruling.reasons) and disclosure("Why this fit?", explained(ruling.reasons), key=f"{owner}/why")


def address(rule: Rule) -> str:
    return f"#/rules/{rule.name.lower().replace('_', '-')}"


def citation(line: Term | Reason) -> Content:
    return tag("a", line.rule.title, href=address(line.rule), class_="cite"), badges(verdict.caveats(line))


def explained(lines: Iterable[Term | Reason]) -> Markup:
    """Each line with its rule, which is stated the first time that it comes up."""
    items, stated = [], set()
    for line in lines:
        rule = line.rule
        source = citation(line), rule not in stated and f" {rule.statement}"
        stated.add(rule)
        amount = tag("b", verdict.signed(line.value)) if isinstance(line, Term) else None
        items.append(tag("li", tag("div", verdict.capitalized(line.text), tag("small", source)), amount))
    return tag("ul", items, class_="terms")
