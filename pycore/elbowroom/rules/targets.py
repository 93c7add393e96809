"""What one creature's position against another adds to an attack, and to the AC that it must beat."""

from collections.abc import Sequence
from enum import IntEnum

from elbowroom.model.creature import Creature
from elbowroom.model.gear import Weapon, WeaponKind
from elbowroom.model.lengths import LONGEST_FT
from elbowroom.model.sheet import Condition, Feat
from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.situation import Situation

SAFE_FROM_MELEE_FT = 10
CONCEALED, WHOLLY_CONCEALED = 20, 50
"""Miss chances, in percent."""
COVER_RULES = (Rule.SOFT_COVER, Rule.COVER_BONUS, Rule.ARROW_SLIT, Rule.WEB)
_HIGHER_GROUND_INCHES = 24
_INCREMENTS_THROWN, _INCREMENTS_SHOT = 5, 10


class Cover(IntEnum):
    """From least to most. `str` gives its name in an answer."""

    NONE = 0
    SOFT = 1
    COVER = 2
    IMPROVED = 3
    TOTAL = 4

    def __str__(self) -> str:
        return self.name.lower()


def cover_terms(cover: Cover, causes: Sequence[str] = (), behind_a_web: bool = False) -> tuple[Term, ...]:
    """What it adds to AC. `causes` name who or what gives it, where that is known."""
    source = f" from {' and '.join(causes)}" if causes else ""
    if cover is Cover.SOFT:
        return (Term(+4, f"soft cover{source}", Rule.SOFT_COVER),)
    if cover is Cover.COVER:
        return (
            Term(+4, "cover from the web", Rule.WEB) if behind_a_web else Term(+4, f"cover{source}", Rule.COVER_BONUS),
        )
    if cover is Cover.IMPROVED:
        return (Term(+8, "improved cover from an arrow slit", Rule.ARROW_SLIT),)
    return ()


def reflex_bonus(cover: Cover) -> int:
    return {Cover.COVER: 2, Cover.IMPROVED: 4}.get(cover, 0)


def longest_range_ft(weapon: Weapon) -> int:
    """0 for a melee weapon that is not thrown. One whose range is not known may reach anything."""
    if weapon.ranged and not weapon.range_ft:
        return LONGEST_FT
    is_shot = weapon.kind in (WeaponKind.PROJECTILE, WeaponKind.CROSSBOW)
    return weapon.range_ft * (_INCREMENTS_SHOT if is_shot else _INCREMENTS_THROWN)


def range_penalty(weapon: Weapon, feet: int) -> Tally:
    if not weapon.range_ft:
        return Tally((Term(0, "range not counted, as its increment is not known", Rule.RANGE),))
    if feet > (longest := longest_range_ft(weapon)):
        return Tally.refused(f"{feet} ft is past its range of {longest} ft", Rule.RANGE)
    increments = feet // weapon.range_ft
    text = f"range of {feet} ft, in increments of {weapon.range_ft}"
    return Tally((Term(-2 * increments, text, Rule.RANGE),) if increments else ())


def into_melee(shooter: Creature, ally: Creature) -> Term:
    if Feat.PRECISE_SHOT in shooter.sheet.feats:
        return Term(0, "into melee, with Precise Shot", Rule.INTO_MELEE)
    return Term(-4, f"into melee with {ally.name}", Rule.INTO_MELEE)


def flanking(ally: Creature) -> Term:
    return Term(+2, f"flanking with {ally.name}", Rule.FLANKING)


def higher_ground(attacker: Situation, inches_above: int) -> tuple[Term, ...]:
    if inches_above < _HIGHER_GROUND_INCHES or attacker.prone:
        return ()
    return (Term(+1, "higher ground", Rule.HIGHER_GROUND),)


def unseen_attacker(attacker: Creature, target: Creature) -> tuple[Term, ...]:
    if not attacker.has(Condition.INVISIBLE) or target.has(Condition.BLINDED):
        return ()
    return (Term(+2, "invisible", Rule.UNSEEN_ATTACKER),)


def miss_chances(attacker: Creature, target: Creature, in_poor_visibility: bool) -> list[Term]:
    """Each in percent. They do not add up: the worst counts."""
    chances = []
    if attacker.has(Condition.BLINDED):
        chances.append(Term(WHOLLY_CONCEALED, f"{attacker.name} is blinded", Rule.CONCEALMENT))
    if target.has(Condition.INVISIBLE):
        chances.append(Term(WHOLLY_CONCEALED, f"{target.name} is invisible", Rule.CONCEALMENT))
    if in_poor_visibility:
        chances.append(Term(CONCEALED, "poor visibility", Rule.CONCEALMENT))
    return chances
