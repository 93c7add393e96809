"""Swimming, breath, and fighting under water."""

from enum import StrEnum

from elbowroom.model.creature import Creature
from elbowroom.model.gear import Weapon, WeaponKind
from elbowroom.model.grid import Current, Terrain
from elbowroom.model.lengths import Feet
from elbowroom.model.options import SWITCHES, Options
from elbowroom.model.sheet import Breathing, Condition
from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.checks import (
    OWN_SPEED_BONUS,
    Check,
    Skill,
    constitution_check,
    difficulty,
    ranks_unknown,
    skill_modifier,
)
from elbowroom.rules.effects import in_effect
from elbowroom.rules.situation import Situation

SWIM_DC = {Current.CALM: 10, Current.ROUGH: 15, Current.STORMY: 20}
BLUNT_PENALTY = -2
"""Under water, for a blow that does not pierce."""
MAP_HEIGHT = Feet(6)
"""A map is drawn for everyone, so it shows water as deep where a person this tall must swim."""


class Depth(StrEnum):
    """How a map shows a square's water."""

    SHALLOW = "shallow"
    DEEP = "deep"
    FLOODED = "flooded"


def is_deep(terrain: Terrain, height: Feet) -> bool:
    """Whether a creature of that height must swim there."""
    return terrain.water >= height / 2 or terrain.flooded


def depth_of(terrain: Terrain) -> Depth | None:
    """None where it is dry."""
    if not terrain.water:
        return None
    if terrain.flooded:
        return Depth.FLOODED
    return Depth.DEEP if is_deep(terrain, MAP_HEIGHT) else Depth.SHALLOW


def checks_to_swim(creature: Creature) -> bool:
    """Whether it must, merely to move."""
    return in_effect(creature).speed.swim is None


def swim_check(creature: Creature, current: Current, threatened: bool = False) -> Check:
    natural, stormy = in_effect(creature).speed.swim is not None, current is Current.STORMY
    return Check(
        Skill.SWIM,
        difficulty(SWIM_DC[current], f"{current} water", Rule.STORMY_WATER if stormy and natural else Rule.SWIM),
        skill_modifier(creature, Skill.SWIM, Term(OWN_SPEED_BONUS if natural else 0, "swim speed", Rule.SWIM)),
        may_take_10=not stormy and (natural or not threatened),
        assumes_no_ranks=ranks_unknown(creature, Skill.SWIM),
    )


def holds_its_breath(creature: Creature) -> bool:
    """Whether it must, under water. Where what it breathes is not known, a swim speed stands for breathing water."""
    sheet = creature.sheet
    if sheet.no_constitution:
        return False
    return sheet.speed.swim is None if sheet.breathes is None else sheet.breathes is Breathing.AIR


def breath_owed(situation: Situation) -> Check | None:
    """The check that it has still to make this round."""
    creature = situation.creature
    is_settled = creature.turn.breath_checked or creature.has(Condition.HELPLESS)
    if is_settled or not situation.under_water:
        return None
    return breath_check(creature, creature.timers.breath_held)


def breath_rounds(creature: Creature) -> int:
    return 2 * creature.sheet.constitution


def breath_check(creature: Creature, rounds_held: int) -> Check | None:
    """The check to hold its breath for one more round, once it needs one."""
    if not holds_its_breath(creature) or (over := rounds_held - breath_rounds(creature)) < 0:
        return None
    later = Term(over, "earlier rounds out of breath", Rule.BREATH)
    return constitution_check(creature, difficulty(10, "out of breath", Rule.BREATH, later))


def may_pierce(weapon: Weapon) -> bool:
    """Whether it is a natural attack of no known damage type, which is left to the game master."""
    return weapon.kind is WeaponKind.NATURAL and not weapon.damage_type


def halves_damage(weapon: Weapon) -> bool:
    return not weapon.ranged and not may_pierce(weapon) and "piercing" not in weapon.damage_type


def attack_under_water(weapon: Weapon, options: Options, squares: int) -> Tally:
    if weapon.kind is WeaponKind.THROWN and not options.throwing_under_water:
        text = f"a throw fails under water, unless the option “{SWITCHES['throwing_under_water']}” is on"
        return Tally.refused(text, Rule.UNDER_WATER)
    if weapon.ranged:
        return Tally((Term(-2 * squares, f"−2 a square of water, for {squares}", Rule.UNDER_WATER),))
    if may_pierce(weapon):
        return Tally((Term(0, "−2 and half damage under water, unless it pierces", Rule.UNDER_WATER),))
    if not halves_damage(weapon):
        return Tally((Term(0, "it pierces, so water does not slow it", Rule.UNDER_WATER),))
    return Tally((Term(BLUNT_PENALTY, "under water, for half damage", Rule.UNDER_WATER),))


def fire_magic(options: Options, spell_level: int) -> tuple[str, Tally]:
    """The kind of check that fire magic takes under water, and its DC."""
    kind = "Spellcraft" if options.underwater_fire_by_spellcraft else "caster level"
    return kind, difficulty(20, "under water", Rule.UNDER_WATER, Term(spell_level, "spell level", Rule.UNDER_WATER))
