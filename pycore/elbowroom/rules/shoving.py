"""The contests of a bull rush and an overrun."""

from dataclasses import dataclass
from itertools import product

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Feat, Mode
from elbowroom.model.sizes import Size
from elbowroom.rules.body import ability_modifier, size_of
from elbowroom.rules.book import Reason, Rule, Tally, Term
from elbowroom.rules.effects import in_effect
from elbowroom.rules.situation import Situation

_FACES = range(1, 21)


@dataclass(frozen=True, slots=True)
class Contest:
    """What each adds to a d20. The attacker wins with a margin of 1 or more."""

    attacker: Tally
    defender: Tally

    def margin(self, attackers_d20: int, defenders_d20: int) -> int:
        return attackers_d20 + (self.attacker.total or 0) - defenders_d20 - (self.defender.total or 0)

    @property
    def margins(self) -> list[int]:
        """One for each way that the two dice can fall."""
        return [self.margin(*faces) for faces in product(_FACES, repeat=2)]

    @property
    def chance(self) -> int:
        """Of a win, in percent."""
        return percent_of(sum(1 for margin in self.margins if margin > 0))


def percent_of(falls: int) -> int:
    """So many of the ways that two dice can fall. It is 0 or 100 only if that is certain."""
    every = len(_FACES) ** 2
    percent = round(100 * falls / every)
    return min(max(percent, 1), 99) if 0 < falls < every else percent


def too_big(attacker: Creature, defender: Creature, rule: Rule) -> Reason | None:
    if size_of(defender).rank > size_of(attacker).rank + 1:
        return Reason(f"{defender.name} is more than one size larger.", rule)
    return None


def bull_rush_contest(attacker: Creature, defender: Situation, charging: bool) -> Contest:
    is_improved = Feat.IMPROVED_BULL_RUSH in attacker.sheet.feats
    return Contest(
        _tally(
            _strength(attacker, Rule.BULL_RUSH),
            _size(attacker),
            Term(2 if charging else 0, "charging", Rule.BULL_RUSH),
            Term(4 if is_improved else 0, "Improved Bull Rush", Rule.BULL_RUSH),
        ),
        _tally(_strength(defender.creature, Rule.BULL_RUSH), _size(defender.creature), _stability(defender)),
    )


def overrun_contest(attacker: Creature, defender: Situation) -> Contest:
    dexterity = Term(ability_modifier(in_effect(defender.creature).dexterity), "Dexterity", Rule.OVERRUN)
    better = max(_strength(defender.creature, Rule.OVERRUN), dexterity, key=lambda term: term.value)
    return Contest(
        _tally(_strength(attacker, Rule.OVERRUN), _size(attacker)),
        _tally(better, _size(defender.creature), _stability(defender)),
    )


def pushed_ft(margin: int, follows: bool) -> int:
    if margin <= 0:
        return 0
    return SQUARE_FT * (1 + margin // 5) if follows else SQUARE_FT


def margin_needed(feet: int) -> int:
    """To push it that far, following."""
    return max(1, feet - SQUARE_FT)


def _strength(creature: Creature, rule: Rule) -> Term:
    return Term(ability_modifier(in_effect(creature).strength), "Strength", rule)


def _size(creature: Creature) -> Term:
    size = size_of(creature)
    return Term(4 * (size.rank - Size.MEDIUM.rank), f"{size} size", Rule.STABILITY)


def _stability(defender: Situation) -> Term:
    sheet = defender.creature.sheet
    if (sheet.legs or 0) > 2:
        return Term(4, f"stable on {sheet.legs} legs", Rule.STABILITY)
    is_on_the_ground = defender.mode is Mode.LAND and not defender.creature.is_borne
    return Term(4 if sheet.dwarf and is_on_the_ground else 0, "a dwarf on the ground", Rule.STABILITY)


def _tally(ability: Term, *more: Term) -> Tally:
    return Tally((ability, *(term for term in more if term.value)))
