"""What a space costs a creature in a fight, in points that are worth about one on a d20."""

from dataclasses import dataclass, replace
from functools import lru_cache

from elbowroom.model.creature import Creature
from elbowroom.model.options import Options
from elbowroom.model.sheet import Mode
from elbowroom.rules.attacks import attack_in
from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.bulk import must_come_off, with_bulk_off
from elbowroom.rules.defense import defense_in
from elbowroom.rules.effects import in_effect
from elbowroom.rules.fit import Clearance, Fit
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import speed_in

OTHER_WEAPON, NO_WEAPON, ALL_SPEED, SHUT_OUT = -2, -12, -4, -30


@dataclass(frozen=True, slots=True)
class Handicap:
    """What a space costs one creature in a fight, in points.

    `weapon` is its best there, if any is usable. The tally's total is 0 in the open, and never more.
    """

    situation: Situation
    weapon: str | None
    tally: Tally
    sheds: bool = False

    @property
    def points(self) -> int:
        return self.tally.total or 0


@lru_cache(maxsize=2_000)
def handicap(creature: Creature, clearance: Clearance, options: Options) -> Handicap:
    """Against open ground. Gear that must come off is off."""
    free, here = Situation(creature, Clearance(options.cramped), options), Situation(creature, clearance, options)
    if clearance.fit is Fit.IMPASSABLE:
        return Handicap(here, None, Tally((Term(SHUT_OUT, "cannot get in", Rule.EDGE),)))
    shed = bool(must_come_off(here))
    here = replace(here, creature=with_bulk_off(creature)) if shed else here
    weapon, weapon_terms = _best_weapon(here)
    speed, usual = (speed_in(replace(each, mode=_main_mode(creature))).total or 0 for each in (here, free))
    if not speed and _main_mode(creature) is Mode.FLY:
        speed = speed_in(here).total or 0
    ac = (defense_in(here).melee.total or 0) - (defense_in(free).melee.total or 0)
    terms = (
        *weapon_terms,
        Term(min(ac, 0), "AC against melee, with its gear off" if shed else "AC against melee", Rule.EDGE),
        Term(round(ALL_SPEED * max(0, 1 - speed / usual)) if usual else 0, f"{speed} of {usual} ft a move", Rule.EDGE),
    )
    return Handicap(here, weapon, Tally(tuple(term for term in terms if term.value)), shed)


def _best_weapon(situation: Situation) -> tuple[str | None, list[Term]]:
    """The name of the weapon that loses it least, and what it loses. Of two that are equal, it takes the earlier."""
    weapons = situation.creature.sheet.weapons
    if not weapons:
        return None, []
    usable = []
    for index, weapon in enumerate(weapons):
        attack = attack_in(situation, weapon).total
        if attack is None:
            continue
        terms = [Term(attack, f"attacks with its {weapon.name}", Rule.EDGE)]
        if index > 0:
            terms.append(Term(OTHER_WEAPON, f"gives up its {weapons[0].name}", Rule.EDGE))
        usable.append((weapon.name, terms))
    if not usable:
        return None, [Term(NO_WEAPON, "no weapon is usable", Rule.EDGE)]
    return max(usable, key=lambda choice: sum(term.value for term in choice[1]))


def _main_mode(creature: Creature) -> Mode:
    return Mode.FLY if (in_effect(creature).speed.fly or 0) > (in_effect(creature).speed.land or 0) else Mode.LAND
