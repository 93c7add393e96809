"""Cramped spaces on one table: when each fit applies and what it does, worked out by the rules themselves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from elbowroom.explain.verdict import capitalized, signed
from elbowroom.formats.creatures.tables import weapons
from elbowroom.model.creature import plain_creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.options import Cramped, Options
from elbowroom.model.sheet import Mode
from elbowroom.model.sizes import Size
from elbowroom.rules.attacks import attack_in
from elbowroom.rules.body import body_of
from elbowroom.rules.book import Rule
from elbowroom.rules.defense import defense_in
from elbowroom.rules.escape import escape_check
from elbowroom.rules.fit import Band, Clearance, Fit, Limit, ceiling_limits, width_limits
from elbowroom.rules.pace import Gait, pace_of
from elbowroom.rules.situation import Situation

_WEAPONS = {"Light weapon": "handaxe", "One-handed": "longsword", "Two-handed": "greatsword"}
"""One of each class that swings, since one that thrusts counts a class lower."""
COLUMNS = ("A square takes", "AC", *_WEAPONS)
_FITS = {
    Cramped.TUNNELS: (
        (Band.PINCHED, Band.CLEAR),
        (Band.CLEAR, Band.PINCHED),
        (Band.PINCHED, Band.PINCHED),
        (Band.CLEAR, Band.CRAWL),
        (Band.AWKWARD, Band.CLEAR),
        (Band.CLEAR, Band.AWKWARD),
        (Band.TIGHT, Band.CLEAR),
    ),
    Cramped.SQUEEZING: ((Band.PINCHED, Band.CLEAR), (Band.TIGHT, Band.CLEAR)),
}
"""The width and ceiling of each row."""
_SLOW_GAITS = {Gait.ACTION_A_SQUARE: "a move action", Gait.MINUTE_A_SQUARE: "a minute"}


class Effect(NamedTuple):
    """One thing that a fit does. It is a `reading` if any rule behind it is."""

    words: str
    reading: bool


class FitRow(NamedTuple):
    """A fit, the passage that makes it, and its effects under each of `COLUMNS`."""

    name: str
    when: str
    rule: Rule
    cells: tuple[tuple[Effect, ...], ...]


def cramped_table(options: Options) -> list[FitRow]:
    """From the mildest fit to the worst, for a creature on foot with no feats."""
    creature = plain_creature(Size.MEDIUM)
    clearances = (Clearance(options.cramped, *bands) for bands in _FITS[options.cramped])
    return [_row(Situation(creature, clearance, options, Mode.LAND)) for clearance in clearances]


def _row(situation: Situation) -> FitRow:
    attacks = (_attack(situation, weapon) for weapon in _WEAPONS.values())
    cells = tuple(map(tuple, (_pace(situation), _armor_class(situation), *attacks)))
    return FitRow(capitalized(situation.fit_name), _when(situation), situation.clearance.rule, cells)


def _when(situation: Situation) -> str:
    clearance, body = situation.clearance, body_of(situation.creature)
    if clearance.fit is Fit.NARROW_AND_LOW:
        return "Both at once"
    if clearance.width:
        return f"Width {_between(width_limits(body, clearance.cramped), clearance.width)}"
    return f"Ceiling {_between(ceiling_limits(body, clearance.cramped), clearance.ceiling)}"


def _between(limits: tuple[Limit, ...], band: Band) -> str:
    index = [limit.band for limit in limits].index(band)
    most, least = limits[index - 1], limits[index]
    return f"under {most.name}, {'more than' if least.exclusive else 'at least'} {least.name}"


def _pace(situation: Situation) -> Iterator[Effect]:
    pace = pace_of(situation)
    yield _effect(_SLOW_GAITS.get(pace.gait, f"{pace.multiplier * SQUARE_FT} ft"), [pace.rule])
    if check := escape_check(situation):
        yield _effect(f"{check.skill} DC {check.dc}", (term.rule for term in check.difficulty.terms))


def _armor_class(situation: Situation) -> Iterator[Effect]:
    defense = defense_in(situation)
    rules = [term.rule for term in defense.melee_modifiers]
    if defense.loses_dex_by:
        yield _effect("no Dex", [defense.loses_dex_by])
    if situation.prone:
        yield _effect("prone", rules)
        yield _effect(f"{signed(defense.melee_change)} melee", [Rule.PRONE])
        yield _effect(f"{signed(defense.ranged_change)} ranged", [Rule.PRONE])
    elif defense.melee_change:
        yield _effect(signed(defense.melee_change), rules)


def _attack(situation: Situation, weapon: str) -> Iterator[Effect]:
    attack = attack_in(situation, weapons().find(weapon))
    if attack.barred:
        yield _effect("unusable", [attack.barred.rule])
    else:
        yield _effect(signed(attack.total or 0), (term.rule for term in attack.terms))


def _effect(words: str, rules: Iterable[Rule]) -> Effect:
    return Effect(words, any(rule.reading for rule in rules))
