"""A pair and its load, in words, and the answer to "can it bear that one through here?"."""

from dataclasses import replace

from elbowroom.explain import verdict
from elbowroom.explain.answers import Answer
from elbowroom.explain.verdict import Figure, capitalized
from elbowroom.model.creature import Creature
from elbowroom.model.pairing import Bond
from elbowroom.rules.body import body_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.fit import Fit
from elbowroom.rules.loads import DRAGS_TIMES, Burden, burden_of, gear_lb, say_pounds
from elbowroom.rules.pairs import alone, doing_words, joined, snag_reason, snags_in, unsuited
from elbowroom.rules.ruling import Ruling, rule_on


def load_words(burden: Burden) -> str:
    return "overloaded" if burden.is_overloaded else f"a {burden.load} load"


def pair_words(creature: Creature) -> str:
    """Such as "dragging Mira: a light load". Empty for one that is alone and has no weighed load."""
    burden = burden_of(creature)
    if creature.pairing is None:
        return load_words(burden) if burden and burden.is_overloaded else ""
    return doing_words(creature.pairing) + (f": {load_words(burden)}" if burden else "")


def load_figures(creature: Creature) -> list[Figure]:
    """One, or none where its load is simply as stated."""
    if (burden := burden_of(creature)) is None:
        return []
    light, medium, heavy = burden.capacity
    lines = [Reason(f"Its own gear is {say_pounds(gear_lb(creature.sheet))}.", Rule.WEIGHTS)]
    if creature.pairing and burden.borne_lb:
        share = f", of which {say_pounds(burden.borne_lb / DRAGS_TIMES)} counts" if creature.bond is Bond.DRAG else ""
        text = f"{creature.pairing.partner_name} is {say_pounds(burden.borne_lb)} with gear{share}."
        lines.append(Reason(text, Rule.WEIGHTS, burden.estimated))
    lines.append(Reason(f"Up to {light:,} lb is light for it, {medium:,} medium and {heavy:,} heavy.", Rule.LOADS))
    return [Figure("Load", say_pounds(burden.pounds), tuple(lines), load_words(burden).removeprefix("a "))]


def bearing(ruling: Ruling, bond: Bond, other: Creature) -> Answer:
    """The ruling's creature as the other's mount, carrier or dragger, in the ruling's passage."""
    bearer, options = replace(alone(ruling.situation.creature), id=1), ruling.situation.options
    bearer, other = joined(bond, bearer, replace(other, id=2))
    loads = load_figures(bearer)
    if reason := unsuited(bond, bearer, other):
        return Answer("It cannot.", reason.text, [Figure("Why not", "", (reason,)), *loads], possible=False)
    together = rule_on(bearer, ruling.passage, options)
    if together.fit is Fit.IMPASSABLE:
        return Answer("Not here.", f"{bearer.name} cannot get through, even alone.", loads, possible=False)
    if snags := snags_in(ruling.passage, body_of(bearer), options.cramped):
        reason = snag_reason(bearer, snags)
        theirs = rule_on(alone(other), ruling.passage, options)
        why = Figure("Why", "", (reason, *(together.reasons if bond is Bond.RIDE else theirs.reasons)))
        return Answer(
            "Not like this.", reason.text, [replace(why, terms=tuple(dict.fromkeys(why.terms))), *loads], False
        )
    rest, figures = verdict.sentence(together), [*loads, *verdict.figures(together)]
    if bond is Bond.RIDE:
        riders = rule_on(other, ruling.passage, options)
        rest += (
            f" For {other.name}: {verdict.fit_title(riders).lower()}, {verdict.consequences(riders, with_speed=False)}"
        )
        figures.append(Figure(f"{other.name}'s fit", verdict.fit_words(riders.fit), riders.reasons))
    return Answer(f"{capitalized(pair_words(bearer))}.", rest, figures, possible=not together.must_come_off)
