"""Weapons, armor and shields."""

from dataclasses import dataclass, field
from enum import StrEnum


class WeaponClass(StrEnum):
    LIGHT = "light"
    ONE_HANDED = "one-handed"
    TWO_HANDED = "two-handed"


class WeaponKind(StrEnum):
    NATURAL = "natural"
    UNARMED = "unarmed"
    MELEE = "melee"
    THROWN = "thrown"
    PROJECTILE = "projectile"
    CROSSBOW = "crossbow"


@dataclass(frozen=True, slots=True)
class Weapon:
    """`reach` marks a reach weapon. `reach_ft` is a longer reach that the creature has with this attack alone.

    `attack_bonus` is its wielder's whole bonus to hit in the open, if that is known.
    """

    name: str
    weapon_class: WeaponClass
    kind: WeaponKind = WeaponKind.MELEE
    thrusting: bool = False
    damage_type: str = ""
    reach: bool = False
    range_ft: int = 0
    attack_bonus: int | None = None
    reach_ft: int | None = None

    @property
    def ranged(self) -> bool:
        return self.kind in (WeaponKind.THROWN, WeaponKind.PROJECTILE, WeaponKind.CROSSBOW)


NATURAL_ATTACK = Weapon("natural attack", WeaponClass.LIGHT, WeaponKind.NATURAL)
UNARMED_STRIKE = Weapon("unarmed strike", WeaponClass.LIGHT, WeaponKind.UNARMED, damage_type="bludgeoning")


class ArmorCategory(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    SHIELD = "shield"


@dataclass(frozen=True, slots=True)
class Armor:
    """A suit of armor or a shield."""

    name: str
    category: ArmorCategory
    ac_bonus: int = 0
    max_dex: int | None = None
    check_penalty: int = 0
    slow_to_remove: bool = False
    weight_lb: int | None = field(default=None, compare=False)

    @property
    def cumbersome(self) -> bool:
        return self.category in (ArmorCategory.MEDIUM, ArmorCategory.HEAVY)
