"""A creature as JSON: the same keys in a scene file, a question, a form and the library."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.names import Names, choices
from elbowroom.formats.tables import armors, creature_rows, find_creature, shields, weapons
from elbowroom.formats.values import Reader, choice, flag, listed, measurement, optional, record, whole
from elbowroom.model.creature import (
    ABILITIES,
    Condition,
    Creature,
    Feat,
    Flight,
    Load,
    Maneuverability,
    Mode,
    Skills,
    Speeds,
)
from elbowroom.model.errors import InputError, nearest, unknown
from elbowroom.model.gear import Armor, ArmorCategory, Weapon, WeaponClass, WeaponKind
from elbowroom.model.lengths import Feet, say
from elbowroom.model.scene import MOST_CREATURES
from elbowroom.model.sizes import Shape, Size
from elbowroom.model.turn import Action, Lasting, Turn

FASTEST_FT = 1_000
WIDEST_SPACE_FT = 40
MOST_WEAPONS = 20


def read_creature(value: object, base: Creature | None = None) -> Creature:
    """A name from the list, or an object whose keys change `base` or the listed creature in `kind`."""
    if isinstance(value, str):
        return _named(value)
    found = record(value, _READERS)
    listed_kind: Creature | None = found.pop("kind", None)
    base = listed_kind or base
    if "weapon" in found:
        found["weapons"] = (*filter(None, [found.pop("weapon")]), *found.get("weapons", ()))
    if base is None:
        if "size" not in found:
            raise InputError("give a size, or name a creature from the list as its kind", "size")
        return Creature(**found)
    return replace(base, **(_outdated_by(found, base) | found))


def _named(said: str) -> Creature:
    """A creature from the list, or a plain one of that size."""
    sizes = choices(Size)
    if size := sizes.get(said):
        return Creature(size=size)
    if creature_rows().get(said) is None and (near := nearest(said, sizes.things, closeness=0.8)):
        raise unknown(said, "a size or a creature in the list", near)
    return find_creature(said)


def write_creature(creature: Creature) -> dict[str, Any]:
    document: dict[str, Any] = {"name": creature.name} | values.written(creature)
    if "weapons" in document:
        document["weapons"] = [_write_gear(weapon, weapons()) for weapon in creature.weapons]
    for key, piece, table in (("armor", creature.armor, armors()), ("shield", creature.shield, shields())):
        if piece:
            document[key] = _write_gear(piece, table)
    return document


def _outdated_by(changes: Mapping[str, Any], base: Creature) -> dict[str, Any]:
    """What a change makes untrue of the creature that it is applied to."""
    stale: dict[str, Any] = {}
    if changes.get("size", base.size) is not base.size and not base.swarm:
        stale |= {"space": None, "reach_ft": None}
    if changes.get("speed", base.speed).land != base.speed.land:
        stale["land_speed_in_armor"] = None
    if changes.get("armor", base.armor) != base.armor:
        stale["armor_off"] = False
    if changes.get("bulky_gear") is False:
        stale["bulky_gear_off"] = False
    return stale


def _write_gear(piece: Weapon | Armor, table: Names[Any]) -> Any:
    return piece.name if table.things.get(piece.name) == piece else values.written(piece)


def _is_none(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().casefold() in ("", "none", "no armor"))


def _weapon(value: object) -> Weapon:
    if isinstance(value, str):
        return weapons().find(value)
    return Weapon(**record(value, _WEAPON_READERS, required=("name", "weapon_class")))


def _protection(value: object, table: Names[Armor]) -> Armor | None:
    if _is_none(value):
        return None
    if isinstance(value, str):
        return table.find(value)
    return Armor(**record(value, _ARMOR_READERS, required=("name", "category")))


def _speed(value: object) -> int:
    speed = values.length(value)
    if speed > FASTEST_FT or speed.denominator != 1:
        raise InputError(f"a speed is a whole number of feet, up to {FASTEST_FT:,}, and this is {say(speed)}")
    return int(speed)


def _speeds(value: object) -> Speeds:
    if not isinstance(value, Mapping):
        return Speeds(land=_speed(value))
    return Speeds(**record(value, dict.fromkeys(Mode, optional(_speed))))


def _space(value: object) -> Feet:
    if (space := measurement(value)) > WIDEST_SPACE_FT:
        raise InputError(f"the limit is {WIDEST_SPACE_FT} ft")
    return space


_WEAPON_READERS: dict[str, Reader[Any]] = {
    "name": values.name,
    "weapon_class": choice(WeaponClass),
    "kind": choice(WeaponKind),
    "thrusting": flag,
    "damage_type": values.text,
    "reach": flag,
    "range_ft": whole(0, 10_000),
}
_ARMOR_READERS: dict[str, Reader[Any]] = {
    "name": values.name,
    "category": choice(ArmorCategory),
    "ac_bonus": whole(0, 99),
    "max_dex": optional(whole(0, 99)),
    "check_penalty": whole(-99, 0),
    "slow_to_remove": flag,
}
_COUNT = whole(0, 100_000_000)
_TURN_READERS: dict[str, Reader[Any]] = {
    "action": optional(choice(Action)),
    **dict.fromkeys(("ticks", "feet", "straight_ft", "flown_ft", "climb_checked", "attacks_of_opportunity"), _COUNT),
    **dict.fromkeys(("odd_diagonal", "swim_checked", "breath_checked"), flag),
    "provoked": lambda value: frozenset(listed(values.name, MOST_CREATURES)(value)),
}
_LASTING_READERS: dict[str, Reader[Any]] = {
    **dict.fromkeys(("running", "resting", "breath_held", "busy"), _COUNT),
    "shedding": flag,
}
_READERS: dict[str, Reader[Any]] = {
    "kind": lambda value: _named(values.text(value)),
    "name": values.name,
    "size": choice(Size),
    "shape": choice(Shape),
    **dict.fromkeys(("height", "shoulders", "head"), optional(measurement)),
    "space": optional(_space),
    "reach_ft": optional(whole(0, 100)),
    "fits_as": optional(choice(Size)),
    **dict.fromkeys(("dwarf", "swarm", "burrows_rock", "moved_last_round"), flag),
    "speed": _speeds,
    "land_speed_in_armor": optional(_speed),
    "flight": choice(Flight),
    "maneuverability": choice(Maneuverability),
    "weapon": lambda value: None if _is_none(value) else _weapon(value),
    "weapons": listed(_weapon, MOST_WEAPONS),
    "armor": lambda value: _protection(value, armors()),
    "shield": lambda value: _protection(value, shields()),
    **dict.fromkeys(("armor_off", "bulky_gear", "bulky_gear_off"), flag),
    "load": choice(Load),
    **dict.fromkeys(ABILITIES, whole(0, 99)),
    "other_ac": whole(-99, 99),
    "skills": lambda value: Skills(**record(value, {skill.name: whole(0, 99) for skill in fields(Skills)})),
    "feats": lambda value: frozenset(listed(choice(Feat), 50)(value)),
    "conditions": lambda value: frozenset(listed(choice(Condition), 50)(value)),
    "side": lambda value: values.name(value).casefold(),
    "at": optional(values.square),
    **dict.fromkeys(("above_floor", "below_surface"), values.length),
    **dict.fromkeys(("flying", "burrowing", "hidden"), flag),
    "base_reflex": whole(-99, 99),
    "heading": optional(whole(0, 7)),
    "turn": lambda value: Turn(**record(value, _TURN_READERS)),
    "lasting": lambda value: Lasting(**record(value, _LASTING_READERS)),
}
