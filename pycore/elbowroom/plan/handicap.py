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
from elbowroom.rules.fit import Clearance, Fit
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import speed_in

OTHER_WEAPON, NO_WEAPON, ALL_SPEED, SHUT_OUT = -2, -12, -4, -30


@dataclass(frozen=True, slots=True)
class Handicap:
    """`weapon` is its best there, if any is usable. The tally's total is 0 in the open, and never more."""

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
    attacks = [
        (total + OTHER_WEAPON * (index > 0), -index, total, weapon.name)
        for index, weapon in enumerate(creature.sheet.weapons)
        if (total := attack_in(here, weapon).total) is not None
    ]
    _, index, attack, weapon = max(attacks, default=(0, 0, 0, None))
    speed, usual = (speed_in(replace(each, mode=_main_mode(creature))).total or 0 for each in (here, free))
    if not speed and _main_mode(creature) is Mode.FLY:
        speed = speed_in(here).total or 0
    ac = (defense_in(here).melee.total or 0) - (defense_in(free).melee.total or 0)
    terms = (
        Term(attack, f"attacks with its {weapon}", Rule.EDGE),
        Term(OTHER_WEAPON * (index < 0), f"gives up its {creature.sheet.weapons[0].name}" if index else "", Rule.EDGE),
        Term(NO_WEAPON * (weapon is None and bool(creature.sheet.weapons)), "no weapon is usable", Rule.EDGE),
        Term(min(ac, 0), "AC against melee" + ", with its gear off" * shed, Rule.EDGE),
        Term(round(ALL_SPEED * max(0, 1 - speed / usual)) if usual else 0, f"{speed} of {usual} ft a move", Rule.EDGE),
    )
    return Handicap(here, weapon, Tally(tuple(term for term in terms if term.value)), shed)


def _main_mode(creature: Creature) -> Mode:
    return Mode.FLY if (creature.sheet.speed.fly or 0) > (creature.sheet.speed.land or 0) else Mode.LAND
