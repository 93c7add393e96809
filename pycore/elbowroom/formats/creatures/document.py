"""A creature as JSON: the same keys in a scene file, a question, a form and the library."""

from collections.abc import Mapping
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

from elbowroom.formats import values
from elbowroom.formats.creatures.attack_figures import FIGURE_KEYS, AttackFigures, with_figures, without_figures
from elbowroom.formats.creatures.tables import armors, creature_rows, find_creature, shields, weapons
from elbowroom.formats.names import Names, choices
from elbowroom.formats.values import Reader, choice, flag, listed, measurement, optional, record, whole
from elbowroom.model.colours import Colour
from elbowroom.model.creature import Creature, Placement, Posture, plain_creature
from elbowroom.model.errors import InputError, nearest, unknown
from elbowroom.model.gear import NATURAL_ATTACK, Armor, ArmorCategory, Weapon, WeaponClass, WeaponKind
from elbowroom.model.lengths import Feet, inches, say
from elbowroom.model.scene import MOST_CREATURES
from elbowroom.model.sheet import (
    ABILITIES,
    SKILL_NAMES,
    STRENGTH_SKILLS,
    Breathing,
    Condition,
    Feat,
    Flight,
    Load,
    Maneuverability,
    Mode,
    Sheet,
    Skills,
    Speeds,
)
from elbowroom.model.sizes import WIDEST_SPACE_FT, Shape, Size
from elbowroom.model.turn import Action, Timers, Turn
from elbowroom.model.weights import pounds

FASTEST_FT = 1_000
LONGEST_REACH_FT = 100
MOST_WEAPONS = 20
MOST_LEGS = 1_000


_SHEET_KEYS = tuple(field.name for field in fields(Sheet))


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
        base = plain_creature(found["size"])
    if "attacks" in found:
        found["weapons"] = with_figures(found.get("weapons", base.sheet.weapons), found.pop("attacks"))
    return with_traits(base, **(_outdated_by(found, base) | found))


def _named(said: str) -> Creature:
    """A creature from the list, or a plain one of that size."""
    sizes = choices(Size)
    if size := sizes.get(said):
        return plain_creature(size)
    if creature_rows().get(said) is None and (near := nearest(said, sizes.things, closeness=0.8)):
        raise unknown(said, "a size or a creature in the list", near)
    return find_creature(said)


def traits_of(creature: Creature) -> dict[str, Any]:
    """Its values, under the keys that they have in a file."""
    sheet = {key: getattr(creature.sheet, key) for key in _SHEET_KEYS}
    return {"name": creature.name, **sheet, "colour": creature.colour, **_state_of(creature)}


def with_traits(creature: Creature, **changes: Any) -> Creature:
    """The creature with other values under some of those keys."""
    traits = traits_of(creature) | changes
    posture = Posture.BURROWING if traits["burrowing"] else Posture.FLYING if traits["flying"] else Posture.AFOOT
    height_inches = inches(traits["above_floor"] - traits["below_surface"])
    return Creature(
        id=traits.get("id", creature.id),
        name=traits["name"],
        sheet=Sheet(**{key: traits[key] for key in _SHEET_KEYS}),
        placement=Placement(
            at=traits["at"],
            height_inches=height_inches,
            posture=posture,
            heading=traits["heading"],
            hidden=traits["hidden"],
        ),
        turn=traits["turn"],
        timers=replace(traits["lasting"], moved_last_round=traits["moved_last_round"]),
        pairing=creature.pairing,
        colour=traits["colour"],
        dealt_colour=creature.dealt_colour,
    )


def _state_of(creature: Creature) -> dict[str, Any]:
    placement, timers = creature.placement, creature.timers
    return {
        "at": placement.at,
        "above_floor": placement.above_floor,
        "below_surface": placement.below_surface,
        "flying": creature.flying,
        "burrowing": creature.burrowing,
        "heading": placement.heading,
        "hidden": placement.hidden,
        "moved_last_round": timers.moved_last_round,
        "turn": creature.turn,
        "lasting": replace(timers, moved_last_round=False),
    }


_USUAL_STATE = _state_of(plain_creature(Size.MEDIUM))


def write_creature(creature: Creature) -> dict[str, Any]:
    """Usual values are left out. So are its id and whom it has provoked, which mean something only in a scene."""
    state = _written_state(creature.placement, creature.turn, creature.timers)
    colour = {"colour": creature.colour.value} if creature.colour else {}
    return {"name": creature.name, **_written_sheet(creature.sheet), **colour, **state}


# A move changes one creature of up to 500, and then the whole scene is saved. Callers must not change the results.
@lru_cache(2 * MOST_CREATURES)
def _written_sheet(sheet: Sheet) -> dict[str, Any]:
    document: dict[str, Any] = values.written(sheet)
    if "weapons" in document:
        plain, figures = without_figures(sheet.weapons)
        document["weapons"] = [_write_gear(weapon, weapons()) for weapon in plain]
        if plain == (NATURAL_ATTACK,):
            del document["weapons"]
        if figures:
            document["attacks"] = figures
    for key, piece, table in (("armor", sheet.armor, armors()), ("shield", sheet.shield, shields())):
        if piece:
            document[key] = _write_gear(piece, table)
    return document


@lru_cache(2 * MOST_CREATURES)
def _written_state(placement: Placement, turn: Turn, timers: Timers) -> dict[str, Any]:
    anyone = replace(plain_creature(Size.MEDIUM), placement=placement, turn=turn, timers=timers)
    state = _state_of(anyone.with_turn(provoked=frozenset()))
    return {key: values.written(value) for key, value in state.items() if value != _USUAL_STATE[key]}


def _outdated_by(changes: Mapping[str, Any], base: Creature) -> dict[str, Any]:
    """What a change makes untrue of the creature that it is applied to."""
    stale: dict[str, Any] = {}
    if changes.get("size", base.sheet.size) is not base.sheet.size and not base.sheet.swarm:
        stale |= {"space": None, "reach_ft": None, "weight_lb": None}
    if changes.get("speed", base.sheet.speed).land != base.sheet.speed.land:
        stale["land_speed_in_armor"] = None
    if changes.get("armor", base.sheet.armor) != base.sheet.armor:
        stale["armor_off"] = False
    if "constitution" in changes:
        stale["no_constitution"] = False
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


def _attacks(value: object) -> AttackFigures:
    if len(named := values.mapping(value)) > MOST_WEAPONS:
        raise InputError(f"the limit is {MOST_WEAPONS}")
    readers = {key: _WEAPON_READERS[key] for key in FIGURE_KEYS}
    return {name: record(figures, readers) for name, figures in named.items()}


def _skill_names(names: tuple[str, ...]) -> Reader[frozenset[str]]:
    known = Names("a skill that this applies to", {name.replace("_", " "): name for name in names}, {})
    read_all = listed(lambda value: known.find(values.text(value).replace("_", " ")), 50)
    return lambda value: frozenset(read_all(value))


def _protection(value: object, table: Names[Armor]) -> Armor | None:
    if _is_none(value):
        return None
    if isinstance(value, str):
        return table.find(value)
    return Armor(**record(value, _ARMOR_READERS, required=("name", "category")))


def _speed(value: object) -> int:
    speed = values.length_on_the_grid(value)
    if speed > FASTEST_FT or speed.denominator != 1:
        raise InputError(f"a speed is a whole number of feet, up to {FASTEST_FT:,}, and this is {say(speed)}")
    return int(speed)


def _reach(value: object) -> int:
    has_a_unit = isinstance(value, str) and not value.strip()[-1:].isdigit()
    return whole(0, LONGEST_REACH_FT)(float(values.length_on_the_grid(value)) if has_a_unit else value)


def _speeds(value: object) -> Speeds:
    if not isinstance(value, Mapping):
        return Speeds(land=_speed(value))
    return Speeds(**record(value, dict.fromkeys(Mode, optional(_speed))))


def _space(value: object) -> Feet:
    if (space := measurement(value)) > WIDEST_SPACE_FT:
        raise InputError(f"the limit is {WIDEST_SPACE_FT} ft")
    return space


def _turn(value: object) -> Turn:
    """Those provoked are named, and only the scene knows their ids: see `provoked_names`."""
    found = record(value, _TURN_READERS)
    found.pop("provoked", None)
    return Turn(**found)


def provoked_names(document: object) -> tuple[str, ...]:
    """Whom the creature in this document has provoked this round."""
    found = record(document, {"turn": values.mapping}, lenient=True) if isinstance(document, Mapping) else {}
    names: tuple[str, ...] = record(found.get("turn", {}), _TURN_READERS).get("provoked", ())
    return names


_WEAPON_READERS: dict[str, Reader[Any]] = {
    "name": values.name,
    "weapon_class": choice(WeaponClass),
    "kind": choice(WeaponKind),
    "thrusting": flag,
    "damage_type": values.text,
    "reach": flag,
    "range_ft": whole(0, 10_000),
    "attack_bonus": optional(whole(-99, 99)),
    "reach_ft": optional(_reach),
}
_ARMOR_READERS: dict[str, Reader[Any]] = {
    "name": values.name,
    "category": choice(ArmorCategory),
    "ac_bonus": whole(0, 99),
    "max_dex": optional(whole(0, 99)),
    "check_penalty": whole(-99, 0),
    "slow_to_remove": flag,
    "weight_lb": optional(whole(0, 100_000)),
}
MOST_ROUNDS = 99_999


def _ending(value: object) -> tuple[Condition, int]:
    if not (isinstance(value, list | tuple) and len(value) == 2):
        raise InputError('give a condition and its rounds, such as ["hasted", 5]')
    return choice(Condition)(value[0]), whole(1, MOST_ROUNDS)(value[1])


_COUNT = whole(0, 100_000_000)
_TURN_READERS: dict[str, Reader[Any]] = {
    "action": optional(choice(Action)),
    **dict.fromkeys(("ticks", "feet", "straight_ft", "flown_ft", "attacks_of_opportunity"), _COUNT),
    **dict.fromkeys(("climb_checked", "climb_ticks", "climb_dc"), _COUNT),
    **dict.fromkeys(("odd_diagonal", "swim_checked", "balance_checked", "breath_checked", "landed"), flag),
    **dict.fromkeys(("swim_failed", "balance_failed", "standard_taken"), flag),
    "overran_at": optional(values.square),
    "provoked": listed(values.name, MOST_CREATURES),
}
_TIMER_READERS: dict[str, Reader[Any]] = {
    **dict.fromkeys(("running", "resting", "breath_held", "busy"), _COUNT),
    "shedding": flag,
    "rushed": optional(choice(Action)),
    "ending": lambda value: tuple(listed(_ending, len(Condition))(value)),
}
_READERS: dict[str, Reader[Any]] = {
    "kind": lambda value: _named(values.text(value)),
    "id": whole(1, 100_000_000),
    "name": values.name,
    "size": choice(Size),
    "shape": choice(Shape),
    **dict.fromkeys(("height", "shoulders", "head"), optional(measurement)),
    "space": optional(_space),
    "reach_ft": optional(_reach),
    "weight_lb": optional(pounds),
    "breathes": optional(choice(Breathing)),
    "legs": optional(whole(0, MOST_LEGS)),
    "no_constitution": flag,
    "fits_as": optional(choice(Size)),
    **dict.fromkeys(("dwarf", "swarm", "burrows_rock", "walks_ceilings", "moved_last_round"), flag),
    "speed": _speeds,
    "land_speed_in_armor": optional(_speed),
    "flight": choice(Flight),
    "maneuverability": choice(Maneuverability),
    "weapon": lambda value: None if _is_none(value) else _weapon(value),
    "weapons": listed(_weapon, MOST_WEAPONS),
    "attacks": _attacks,
    "armor": lambda value: _protection(value, armors()),
    "shield": lambda value: _protection(value, shields()),
    **dict.fromkeys(("armor_off", "bulky_gear", "bulky_gear_off"), flag),
    "load": choice(Load),
    "gear_lb": optional(pounds),
    **dict.fromkeys(ABILITIES, whole(0, 99)),
    "other_ac": whole(-99, 99),
    "skills": lambda value: Skills(**record(value, dict.fromkeys(SKILL_NAMES, whole(0, 99)))),
    "skill_bonuses": lambda value: Skills(**record(value, dict.fromkeys(SKILL_NAMES, whole(-99, 99)))),
    "known_skills": _skill_names(SKILL_NAMES),
    "dexterity_skills": _skill_names(STRENGTH_SKILLS),
    "feats": lambda value: frozenset(listed(choice(Feat), 50)(value)),
    "conditions": lambda value: frozenset(listed(choice(Condition), 50)(value)),
    "side": lambda value: values.name(value).casefold(),
    "colour": optional(choice(Colour)),
    "at": optional(values.square),
    **dict.fromkeys(("above_floor", "below_surface"), values.length),
    **dict.fromkeys(("flying", "burrowing", "hidden"), flag),
    "base_reflex": whole(-99, 99),
    "heading": optional(whole(0, 7)),
    "turn": _turn,
    "lasting": lambda value: Timers(**record(value, _TIMER_READERS)),
}
