"""What a creature is and has, wherever it stands. `rules.effects` and `rules.body` say what follows from that."""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property

from elbowroom.model.gear import NATURAL_ATTACK, Armor, Weapon
from elbowroom.model.lengths import Feet
from elbowroom.model.sizes import Shape, Size

ABILITIES = ("strength", "dexterity", "constitution")
SHEETS_CACHED = 1_024
"""More than a scene can hold, so that no cache forgets one of them to make room for another."""


class Mode(StrEnum):
    """A way of moving, each with a speed of its own."""

    LAND = "land"
    CLIMB = "climb"
    SWIM = "swim"
    FLY = "fly"
    BURROW = "burrow"


class Flight(StrEnum):
    """What holds a flier up. Wings need more room, and lift only a light load."""

    WINGS = "wings"
    MAGIC = "magic"


class Maneuverability(StrEnum):
    PERFECT = "perfect"
    GOOD = "good"
    AVERAGE = "average"
    POOR = "poor"
    CLUMSY = "clumsy"


class Breathing(StrEnum):
    """What a creature can breathe."""

    AIR = "air"
    WATER = "water"
    BOTH = "both"
    NOTHING = "nothing"


class Load(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Condition(StrEnum):
    """The conditions, and then the effects of spells and the like, which are kept alike."""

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
    GRAPPLING = "grappling"
    EXPEDITIOUS_RETREAT = "expeditious retreat"
    LONGSTRIDER = "longstrider"
    FLY = "fly"
    SPIDER_CLIMB = "spider climb"
    GASEOUS_FORM = "gaseous form"
    FREEDOM_OF_MOVEMENT = "freedom of movement"
    SURE_FOOTED = "sure-footed"


EFFECTS = (
    Condition.EXPEDITIOUS_RETREAT,
    Condition.LONGSTRIDER,
    Condition.FLY,
    Condition.SPIDER_CLIMB,
    Condition.GASEOUS_FORM,
    Condition.FREEDOM_OF_MOVEMENT,
    Condition.SURE_FOOTED,
)


class Feat(StrEnum):
    RUN = "run"
    COMBAT_REFLEXES = "combat reflexes"
    IMPROVED_INITIATIVE = "improved initiative"
    MOBILITY = "mobility"
    IMPROVED_UNARMED_STRIKE = "improved unarmed strike"
    PRECISE_SHOT = "precise shot"
    IMPROVED_BULL_RUSH = "improved bull rush"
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
    """Ranks, or other bonuses, in each skill that movement calls on. Abilities and armor are added when it checks."""

    balance: int = 0
    climb: int = 0
    escape_artist: int = 0
    jump: int = 0
    swim: int = 0
    tumble: int = 0


SKILL_NAMES = tuple(skill.name for skill in fields(Skills))
STRENGTH_SKILLS = ("climb", "jump", "swim")


@dataclass(frozen=True, kw_only=True, eq=False)
class Sheet:
    """Lengths left as None are estimated or taken from the size. `docs/formats.md` describes each field.

    Creatures of one sort have equal sheets, so what is worked out from a sheet is cached by it.
    """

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
    weight_lb: float | None = None
    breathes: Breathing | None = None
    legs: int | None = None

    speed: Speeds = Speeds(land=30)
    land_speed_in_armor: int | None = None
    flight: Flight = Flight.WINGS
    maneuverability: Maneuverability = Maneuverability.AVERAGE
    burrows_rock: bool = False
    walks_ceilings: bool = False

    weapons: tuple[Weapon, ...] = (NATURAL_ATTACK,)
    armor: Armor | None = None
    shield: Armor | None = None
    armor_off: bool = False
    bulky_gear: bool = False
    bulky_gear_off: bool = False
    load: Load = Load.LIGHT
    gear_lb: float | None = None

    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    no_constitution: bool = False
    other_ac: int = 0
    base_reflex: int = 0
    skills: Skills = Skills()
    skill_bonuses: Skills = Skills()
    known_skills: frozenset[str] = frozenset()
    """Those in which it is known to have no ranks. One that has ranks is known anyway."""
    dexterity_skills: frozenset[str] = frozenset()
    """Those of `STRENGTH_SKILLS` for which it uses Dexterity."""
    feats: frozenset[Feat] = frozenset()
    conditions: frozenset[Condition] = frozenset()

    side: str = "party"

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sheet) and self._hash == other._hash and self._values == other._values

    @cached_property
    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, field.name) for field in fields(self))

    @cached_property
    def _hash(self) -> int:
        return hash(self._values)

    def ranks_known(self, skill: str) -> bool:
        return getattr(self.skills, skill) > 0 or skill in self.known_skills

    @property
    def worn_armor(self) -> Armor | None:
        return None if self.armor_off else self.armor

    @property
    def protection(self) -> tuple[Armor, ...]:
        """The armor it has on, and its shield."""
        return tuple(piece for piece in (self.worn_armor, self.shield) if piece)
