"""An attack on a target, in words."""

from elbowroom.explain.answers import Answer
from elbowroom.explain.verdict import Figure, capitalized, signed
from elbowroom.geometry.standing import Standing
from elbowroom.geometry.targeting import AttackRuling
from elbowroom.geometry.vantage import Vantage
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.defense import changes_to_open_ac, dulling_condition
from elbowroom.rules.fit import Fit
from elbowroom.rules.targets import COVER_RULES, Cover, reflex_bonus

_CRAMPED_WEAPONS = (Rule.WEAPON_SIZE, Rule.THRUSTING, Rule.THRUSTING_READING, Rule.RANGED_CLASS, Rule.CRAWL_WEAPON_SIZE)
_NO_DEX_WHEN = {
    Rule.RUN: "after running",
    Rule.BALANCE: "while balancing",
    Rule.CLIMB: "while climbing",
    Rule.UNSEEN_ATTACKER: "against an unseen attacker",
}


def attack_answer(ruling: AttackRuling, target: Standing) -> Answer:
    """Such as "Short sword +7 against AC 13: flanking +2; it has no Dex under that ceiling."."""
    name, figures = capitalized(ruling.weapon.name), attack_figures(ruling, target)
    if barred := ruling.modifiers.barred:
        return Answer(f"{name}: no attack.", f"{capitalized(barred.text)}.", figures, possible=False)
    to_hit = [f"{_in_brief(term)} {signed(term.value)}" for term in ruling.modifiers.terms if term.value]
    to_ac = [f"{signed(term.value)} AC for {_as_a_cause(term)}" for term in _ac_changes(ruling, target)]
    clauses = [", ".join(to_hit), f"it has {', '.join(to_ac)}" if to_ac else ""]
    if ruling.loses_dex_by:
        clauses.append(_no_dex_words(ruling.loses_dex_by, target))
    if ruling.concealment:
        clauses.append(f"{ruling.miss_chance}% miss chance ({ruling.concealment.text})")
    rest = "; ".join(filter(None, clauses)) or "nothing adds to it or takes from it"
    return Answer(f"{name} {ruling.roll_needed}:", f"{rest}.", figures)


def best_place_words(place: Vantage) -> str:
    """Such as "+7 against AC 13, flanking."."""
    flanking = ", flanking" if place.ruling.flanks_with else ""
    concealed = f", {place.ruling.miss_chance}% miss chance" if place.ruling.concealment else ""
    too_far = "" if place.in_time else " Getting there takes the whole turn."
    return f"{place.ruling.roll_needed}{flanking}{concealed}.{too_far}"


def attack_figures(ruling: AttackRuling, target: Standing) -> list[Figure]:
    if barred := ruling.modifiers.barred:
        return [Figure("Attack", "none", (barred,), barred=True), _distance_figure(ruling)]
    unknown = "add its own attack bonus" if ruling.weapon.attack_bonus is None else ""
    terms = ruling.to_hit.terms or (Reason("Position, passage and conditions add nothing.", Rule.ATTACKING),)
    armor_class: tuple[Term | Reason, ...] = ruling.armor_class.terms
    if ruling.loses_dex_by:
        armor_class += (Reason(_no_dex_words(ruling.loses_dex_by, target), ruling.loses_dex_by),)
    no_dex = "no Dex bonus" if ruling.loses_dex else ""
    figures = [
        Figure("To hit", _with_a_sign(ruling.to_hit.total or 0), terms, unknown),
        Figure("Its AC", str(ruling.armor_class.total), armor_class, no_dex),
        _distance_figure(ruling),
        _cover_figure(ruling),
    ]
    if chance := ruling.concealment:
        figures.append(Figure("Miss chance", f"{chance.value}%", (Reason(chance.text, chance.rule),)))
    return figures


def attack_reasons(ruling: AttackRuling, target: Standing) -> tuple[Reason, ...]:
    """Why there is no attack, or else each thing that bears on it, as a sentence."""
    if barred := ruling.modifiers.barred:
        return (Reason(f"No attack with its {ruling.weapon.name}: {barred.text}.", barred.rule, barred.estimated),)
    reasons = [
        *(_reason(term, "to hit") for term in ruling.modifiers.terms),
        *(_reason(term, "to its AC") for term in _ac_changes(ruling, target)),
    ]
    if rule := ruling.loses_dex_by:
        reasons.append(Reason(f"{capitalized(_no_dex_words(rule, target))}.", rule))
    if chance := ruling.concealment:
        reasons.append(Reason(f"{chance.value}% miss chance: {chance.text}.", chance.rule))
    return tuple(reasons)


def _ac_changes(ruling: AttackRuling, target: Standing) -> tuple[Term, ...]:
    return (*ruling.ac_modifiers, *changes_to_open_ac(target.situation.creature, ruling.loses_dex))


def _reason(term: Term, to_what: str) -> Reason:
    return Reason(f"{_with_a_sign(term.value)} {to_what}: {term.text}.", term.rule, term.estimated)


def _distance_figure(ruling: AttackRuling) -> Figure:
    weapon = ruling.weapon
    reasons = [Reason("Between their nearest squares, heights counted.", Rule.MEASURING_REACH)]
    if weapon.ranged and weapon.range_ft:
        reasons.append(Reason(f"Its range increment is {weapon.range_ft} ft.", Rule.RANGE))
    return Figure("Distance", f"{ruling.feet} ft", tuple(reasons))


def _cover_figure(ruling: AttackRuling) -> Figure:
    cover = ruling.cover or Cover.NONE
    given = (Reason(term.text, term.rule) for term in ruling.ac_modifiers if term.rule in COVER_RULES)
    reason = next(given, Reason("Nothing is in the way.", Rule.COVER_BONUS))
    saves = f"{signed(reflex_bonus(cover))} on Reflex saves" if reflex_bonus(cover) else ""
    return Figure("Cover", "partial" if cover is Cover.COVER else str(cover), (reason,), saves)


def _in_brief(term: Term) -> str:
    if term.rule in (Rule.FLANKING, Rule.RANGE, Rule.INTO_MELEE):
        return term.rule.title.lower()
    if term.rule is Rule.UNDER_WATER:
        return "water"
    return f"cramped ({term.text})" if term.rule in _CRAMPED_WEAPONS else term.text


def _as_a_cause(term: Term) -> str:
    if term.rule in (*COVER_RULES, Rule.SQUEEZING, Rule.ARMOR_CLASS):
        return term.text
    return "charging" if term.rule is Rule.CHARGE else f"being {term.text}"


def _no_dex_words(rule: Rule, target: Standing) -> str:
    if rule in (Rule.CRAMPED, Rule.SQUEEZING_TIGHT):
        is_low = target.situation.fit in (Fit.LOW, Fit.CRAWL)
        return f"it has no Dex {'under that ceiling' if is_low else 'in that cramped space'}"
    if rule in _NO_DEX_WHEN:
        return f"it has no Dex {_NO_DEX_WHEN[rule]}"
    condition = dulling_condition(target.creature)
    return f"it has no Dex while {condition}" if condition else "it has no Dex"


def _with_a_sign(number: int) -> str:
    return signed(number) if number else "+0"
