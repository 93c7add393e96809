"""Who can make an attack of opportunity, how far they reach, and tumbling past them."""

from dataclasses import dataclass, replace
from functools import lru_cache

from elbowroom.model.creature import Creature
from elbowroom.model.gear import Weapon, WeaponKind
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import SHEETS_CACHED, Condition, Feat, Sheet
from elbowroom.rules.attacks import attack_in
from elbowroom.rules.body import ability_modifier, size_of
from elbowroom.rules.book import Reason, Rule, Tally, Term
from elbowroom.rules.checks import Check, Skill, difficulty, skill_modifier
from elbowroom.rules.effects import in_effect, suffers
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import slowed_by_burden

MOBILITY_AC = 4
_KEEPS_NEAR_SQUARES, _NEVER_THREATENS = "spiked chain", "whip"
_WHIP_REACH_FT = 15


@dataclass(frozen=True, slots=True)
class Strike:
    """A melee attack that reaches past `beyond_ft`, if that is set, and as far as `reach_ft`."""

    weapon: Weapon
    attack: Tally
    reach_ft: int
    beyond_ft: int | None = None

    def reaches(self, columns: int, rows: int, levels: int = 0) -> bool:
        """Whether it reaches a square that many away. `levels` are 5-ft steps of height."""
        too_near = self.beyond_ft is not None and _within(self.beyond_ft, columns, rows, levels)
        return not too_near and _within(self.reach_ft, columns, rows, levels)


def squares_apart(one_way: int, other_way: int) -> int:
    """5-10-5, as a distance."""
    return max(abs(one_way), abs(other_way)) + min(abs(one_way), abs(other_way)) // 2


def _within(reach_ft: int, columns: int, rows: int, levels: int) -> bool:
    on_the_floor = 2 if reach_ft == 10 and abs(columns) == abs(rows) == 2 else squares_apart(columns, rows)
    return squares_apart(on_the_floor, levels) * SQUARE_FT <= reach_ft


def strike_with(situation: Situation, weapon: Weapon) -> Strike | Reason:
    if weapon.ranged:
        return Reason(f"its {weapon.name} is a ranged weapon", Rule.THREAT)
    if barred := (attack := attack_in(situation, weapon)).barred:
        return Reason(f"its {weapon.name} is useless where it stands: {barred.text}", Rule.THREAT, barred.estimated)
    return replace(reach_of(situation.creature, weapon), attack=attack)


def reach_of(creature: Creature, weapon: Weapon) -> Strike:
    """How far it reaches with a melee weapon, whether or not it can use it where it stands."""
    if weapon.name == _NEVER_THREATENS:
        return Strike(weapon, Tally(), _WHIP_REACH_FT)
    natural = natural_reach_ft(creature)
    beyond = natural if weapon.reach and weapon.name != _KEEPS_NEAR_SQUARES else None
    return Strike(weapon, Tally(), _reach_with(creature.sheet, weapon, natural), beyond)


def natural_reach_ft(creature: Creature) -> int:
    size, sheet = size_of(creature), creature.sheet
    return usual_reach_ft(sheet) if size is sheet.size else size.reach_ft(sheet.shape)


def usual_reach_ft(sheet: Sheet) -> int:
    return sheet.size.reach_ft(sheet.shape) if sheet.reach_ft is None else sheet.reach_ft


def _reach_with(sheet: Sheet, weapon: Weapon, natural_ft: int) -> int:
    """An attack with a longer reach of its own keeps its lead over the natural reach as the creature changes size."""
    if weapon.reach_ft is not None:
        return natural_ft + max(0, weapon.reach_ft - usual_reach_ft(sheet))
    return 2 * natural_ft if weapon.reach else natural_ft


@lru_cache(SHEETS_CACHED)
def farthest_reach_ft(sheet: Sheet) -> int:
    """No weapon that it could hold, at any size that it could be, reaches farther."""
    natural = max(sheet.reach_ft or 0, sheet.size.shifted(1).reach_ft(sheet.shape))
    return max((_reach_with(sheet, weapon, natural) for weapon in sheet.weapons), default=natural)


def threat_from(situation: Situation, mover: Creature) -> Strike | Reason:
    """The attack of opportunity that a foe has ready for the mover, or why it has none."""
    foe = situation.creature
    reflexes = Feat.COMBAT_REFLEXES in foe.sheet.feats
    if reason := _out_of_the_fight(foe):
        return reason
    if foe.has(Condition.FLAT_FOOTED) and not reflexes:
        return Reason(f"it is {Condition.FLAT_FOOTED}", Rule.THREAT)
    if not can_see(foe, mover):
        return Reason("it cannot see the mover", Rule.COVER)
    if isinstance(strikes := strikes_ready(situation), Reason):
        return strikes
    extra_attacks = max(0, ability_modifier(in_effect(foe).dexterity)) if reflexes else 0
    if foe.turn.attacks_of_opportunity > extra_attacks:
        return Reason("it has no attack of opportunity left this round", Rule.OPPORTUNITY)
    return max(strikes, key=lambda strike: (strike.reach_ft, strike.beyond_ft is None))


def strikes_ready(situation: Situation) -> list[Strike] | Reason:
    """All that it threatens with, whether or not it could now make an attack of opportunity."""
    foe = situation.creature
    if reason := _out_of_the_fight(foe):
        return reason
    if not foe.sheet.weapons:
        return Reason("it is unarmed", Rule.THREAT)
    in_hand, *others = foe.sheet.weapons
    ready = [in_hand, *(weapon for weapon in others if weapon.kind is WeaponKind.NATURAL and weapon.reach_ft)]
    is_armed = in_hand.kind is not WeaponKind.UNARMED or Feat.IMPROVED_UNARMED_STRIKE in foe.sheet.feats
    if not is_armed or in_hand.name == _NEVER_THREATENS:
        ready.remove(in_hand)
    if not ready:
        return Reason("a whip does not threaten" if is_armed else "it is unarmed", Rule.THREAT)
    tried = [strike_with(situation, weapon) for weapon in ready]
    strikes = [strike for strike in tried if isinstance(strike, Strike)]
    return strikes or next(reason for reason in tried if isinstance(reason, Reason))


def _out_of_the_fight(creature: Creature) -> Reason | None:
    for condition in (Condition.HELPLESS, Condition.STUNNED, Condition.NAUSEATED, Condition.GRAPPLING):
        if suffers(creature, condition):
            return Reason(f"it is {condition}", Rule.THREAT)
    return None


def can_see(viewer: Creature, other: Creature) -> bool:
    return not viewer.has(Condition.BLINDED) and not other.has(Condition.INVISIBLE)


def tumbling_barred(creature: Creature) -> Reason | None:
    if not creature.sheet.skills.tumble:
        return Reason("It has no ranks in Tumble.", Rule.TUMBLE)
    return Reason("Armor or load has cut its speed.", Rule.TUMBLE) if slowed_by_burden(creature) else None


def tumble_check(creature: Creature, foe: Creature | None, through: bool, foes_before: int, hurried: bool) -> Check:
    dc = difficulty(
        25 if through else 15,
        f"{'through' if through else 'past'} {foe.name if foe else 'a foe'}",
        Rule.TUMBLE,
        Term(2 * foes_before, "foes before it", Rule.TUMBLE),
    )
    modifier = skill_modifier(creature, Skill.TUMBLE, Term(-10 if hurried else 0, "at full speed", Rule.TUMBLE))
    return Check(Skill.TUMBLE, dc, modifier, foe=foe, through=through)
