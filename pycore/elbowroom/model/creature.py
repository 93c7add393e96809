"""A creature as written on its sheet. What follows from that is in `rules.body`."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from elbowroom.model.gear import NATURAL_ATTACK, Armor, Weapon
from elbowroom.model.lengths import Feet
from elbowroom.model.sizes import Shape, Size
from elbowroom.model.squares import Square
from elbowroom.model.turn import Lasting, Turn

ABILITIES = ("strength", "dexterity", "constitution")


class Mode(StrEnum):
    LAND = "land"
    CLIMB = "climb"
    SWIM = "swim"
    FLY = "fly"
    BURROW = "burrow"


class Flight(StrEnum):
    WINGS = "wings"
    MAGIC = "magic"


class Maneuverability(StrEnum):
    PERFECT = "perfect"
    GOOD = "good"
    AVERAGE = "average"
    POOR = "poor"
    CLUMSY = "clumsy"


class Load(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Condition(StrEnum):
    PRONE = "prone"
    HELPLESS = "helpless"
    STUNNED = "stunned"
    NAUSEATED = "nauseated"
    STAGGERED = "staggered"
    DISABLED = "disabled"
    SLOWED = "slowed"
    ENTANGLED = "entangled"
    EXHAUSTED = "exhausted"
    FATIGUED = "fatigued"
    BLINDED = "blinded"
    FLAT_FOOTED = "flat-footed"
    INVISIBLE = "invisible"
    HASTED = "hasted"
    ENLARGED = "enlarged"
    REDUCED = "reduced"


class Feat(StrEnum):
    RUN = "run"
    COMBAT_REFLEXES = "combat reflexes"
    MOBILITY = "mobility"
    TUNNELRUNNER = "tunnelrunner"
    TUNNELFIGHTER = "tunnelfighter"


@dataclass(frozen=True, slots=True)
class Speeds:
    """Feet a move action, before armor. None where the creature has no such speed."""

    land: int | None = None
    climb: int | None = None
    swim: int | None = None
    fly: int | None = None
    burrow: int | None = None

    def of(self, mode: Mode) -> int | None:
        speed: int | None = getattr(self, mode)
        return speed

    @property
    def modes(self) -> tuple[Mode, ...]:
        return tuple(mode for mode in Mode if self.of(mode) is not None)


@dataclass(frozen=True, slots=True)
class Skills:
    """Ranks."""

    climb: int = 0
    escape_artist: int = 0
    jump: int = 0
    swim: int = 0
    tumble: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Creature:
    """Lengths left as None are estimated or taken from the size. `docs/formats.md` describes each field."""

    name: str = "Creature"
    size: Size
    shape: Shape = Shape.TALL
    height: Feet | None = None
    shoulders: Feet | None = None
    head: Feet | None = None
    space: Feet | None = None
    reach_ft: int | None = None
    fits_as: Size | None = None
    dwarf: bool = False
    swarm: bool = False

    speed: Speeds = Speeds(land=30)
    land_speed_in_armor: int | None = None
    flight: Flight = Flight.WINGS
    maneuverability: Maneuverability = Maneuverability.AVERAGE
    burrows_rock: bool = False

    weapons: tuple[Weapon, ...] = (NATURAL_ATTACK,)
    armor: Armor | None = None
    shield: Armor | None = None
    armor_off: bool = False
    bulky_gear: bool = False
    bulky_gear_off: bool = False
    load: Load = Load.LIGHT

    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    other_ac: int = 0
    base_reflex: int = 0
    skills: Skills = Skills()
    feats: frozenset[Feat] = frozenset()
    conditions: frozenset[Condition] = frozenset()

    side: str = "party"
    at: Square | None = None
    above_floor: Feet = Feet(0)
    below_surface: Feet = Feet(0)
    flying: bool = False
    burrowing: bool = False
    heading: int | None = None
    hidden: bool = False
    moved_last_round: bool = False
    turn: Turn = Turn()
    lasting: Lasting = Lasting()

    def with_condition(self, condition: Condition, has: bool = True) -> "Creature":
        return replace(self, conditions=self.conditions | {condition} if has else self.conditions - {condition})

    @property
    def worn_armor(self) -> Armor | None:
        return None if self.armor_off else self.armor

    @property
    def protection(self) -> tuple[Armor, ...]:
        """The armor it has on, and its shield."""
        return tuple(piece for piece in (self.worn_armor, self.shield) if piece)


def stem_of(name: str) -> str:
    """Such as "Kobold" for "Kobold 2"."""
    return re.sub(r" \d+$", "", name)
