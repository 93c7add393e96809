"""The creature, weapon and armor tables in `data/`."""

import csv
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TypeVar

from elbowroom.formats.creatures.printed_skills import with_skill_total
from elbowroom.formats.data import data_text
from elbowroom.formats.names import Names
from elbowroom.model.creature import Creature
from elbowroom.model.gear import NATURAL_ATTACK, Armor, ArmorCategory, Weapon, WeaponClass, WeaponKind
from elbowroom.model.lengths import feet
from elbowroom.model.sheet import Breathing, Condition, Feat, Flight, Maneuverability, Mode, Sheet, Skills, Speeds
from elbowroom.model.sizes import Shape, Size
from elbowroom.model.weights import pounds
from elbowroom.rules.body import ability_modifier
from elbowroom.rules.checks import Skill

Row = dict[str, str]
Thing = TypeVar("Thing")

_ARMOR_BY_WEIGHT = {
    f"{category} armor": Armor(f"{category} armor", category)
    for category in (ArmorCategory.LIGHT, ArmorCategory.MEDIUM, ArmorCategory.HEAVY)
}


def find_creature(name: str) -> Creature:
    """A creature from the table, with its usual height, gear and speeds."""
    return creature_from_row(creature_rows().find(name))


def likeliest_kinds(sheet: Sheet) -> list[str]:
    """The listed creature that a sheet seems to have begun as, whatever it is now called, if there is one."""
    telling = {"weight_lb": sheet.weight_lb, "strength": sheet.strength, "other_ac": sheet.other_ac or None}
    telling |= {"dexterity": sheet.dexterity, "constitution": sheet.constitution, "land": sheet.speed.land}
    cells = {column: str(value or "") for column, value in telling.items()}

    def likeness(row: Row) -> tuple[bool, int]:
        return row["weight_lb"] == cells["weight_lb"], sum(row[column] == cell for column, cell in cells.items())

    rows = creature_rows().things.values()
    alike = [row for row in rows if row["size"] == sheet.size and row["breathes"] == sheet.breathes]
    return [max(alike, key=likeness)["name"].lower()] if alike else []


@cache
def creature_rows() -> Names[Row]:
    rows, also = _read("creatures", lambda row: row)
    return Names("a creature in the list", rows, also)


@cache
def weapons() -> Names[Weapon]:
    things, also = _read("weapons", _weapon)
    natural = dict.fromkeys(("natural", "natural weapon", "bite", "claw", "slam", "gore"), NATURAL_ATTACK.name)
    return Names("a weapon", {NATURAL_ATTACK.name: NATURAL_ATTACK} | things, also | natural)


@cache
def armors() -> Names[Armor]:
    return _protection("an armor", shields=False)


@cache
def shields() -> Names[Armor]:
    return _protection("a shield", shields=True)


def _protection(what: str, shields: bool) -> Names[Armor]:
    everything, also = _read("armor", _armor)
    things = {
        name: piece
        for name, piece in (everything | _ARMOR_BY_WEIGHT).items()
        if (piece.category is ArmorCategory.SHIELD) == shields
    }
    also = {said: name for said, name in also.items() if name in things}
    for said, name in ({name: name for name in things} | also).items():
        also[said.removesuffix(" armor") if said.endswith(" armor") else f"{said} armor"] = name
    return Names(what, things, also)


def _read(table: str, build: Callable[[Row], Thing]) -> tuple[dict[str, Thing], dict[str, str]]:
    rows = list(csv.DictReader(data_text(f"{table}.csv").splitlines()))
    also = {said: row["name"] for row in rows for said in _listed(row["also"])}
    return {row["name"]: build(row) for row in rows}, also


def _listed(cell: str) -> list[str]:
    return cell.split("|") if cell else []


def _number(cell: str) -> int | None:
    return int(cell) if cell else None


def _weapon(row: Row) -> Weapon:
    return Weapon(
        name=row["name"],
        weapon_class=WeaponClass(row["weapon_class"]),
        kind=WeaponKind(row["kind"]),
        thrusting=bool(row["thrusting"]),
        damage_type=row["damage_type"],
        reach=bool(row["reach"]),
        range_ft=int(row["range_ft"] or 0),
    )


def _armor(row: Row) -> Armor:
    return Armor(
        name=row["name"],
        category=ArmorCategory(row["category"]),
        ac_bonus=int(row["ac_bonus"]),
        max_dex=_number(row["max_dex"]),
        check_penalty=int(row["check_penalty"]),
        slow_to_remove=bool(row["slow_to_remove"]),
        weight_lb=int(row["weight_lb"]),
    )


def creature_from_row(row: Row) -> Creature:
    traits = _listed(row["traits"])
    size, dexterity = Size(row["size"]), int(row["dexterity"] or 10)
    sheet = Sheet(
        size=size,
        shape=Shape(row["shape"]),
        height=feet(row["height"]) if row["height"] else None,
        space=feet(row["space"]) if row["space"] else None,
        reach_ft=_number(row["reach"]),
        fits_as=size if "swarm" in traits else None,
        dwarf="dwarf" in traits,
        swarm="swarm" in traits,
        weight_lb=pounds(row["weight_lb"]) if row["weight_lb"] else None,
        breathes=Breathing(row["breathes"]),
        legs=_number(row["legs"]),
        speed=Speeds(**{mode.value: _number(row[mode]) for mode in Mode}),
        land_speed_in_armor=_number(row["land_in_armor"]),
        flight=Flight.MAGIC if "wingless" in traits else Flight.WINGS,
        maneuverability=Maneuverability(row["maneuverability"] or Maneuverability.AVERAGE),
        burrows_rock="burrows rock" in traits,
        walks_ceilings="walks ceilings" in traits,
        weapons=_attacks(row),
        armor=armors().things.get(row["armor"]),
        shield=shields().things.get(row["shield"]),
        strength=int(row["strength"] or 10),
        dexterity=dexterity,
        constitution=int(row["constitution"] or 10),
        no_constitution="no constitution" in traits,
        other_ac=int(row["other_ac"] or 0),
        base_reflex=int(row["reflex"]) - ability_modifier(dexterity) if row["reflex"] else 0,
        skill_bonuses=Skills(**_figures(row["racial_bonuses"])),
        dexterity_skills=frozenset(_listed(row["dexterity_skills"])),
        feats=frozenset(map(Feat, _listed(row["feats"]))),
        conditions=frozenset([Condition.STAGGERED] if "single actions" in traits else []),
    )
    creature = Creature(name=row["name"], sheet=sheet)
    for skill, total in _figures(row["skill_totals"]).items():
        creature = with_skill_total(creature, Skill[skill.upper()], total)
    return creature


def _figures(cell: str) -> dict[str, int]:
    """Such as "climb 6|jump 10"."""
    return {name: int(number) for name, number in map(str.split, _listed(cell))}


def _attacks(row: Row) -> tuple[Weapon, ...]:
    """Its weapons with their printed bonuses, and last any attack that reaches farther than it does."""
    attacks = []
    for name in _listed(row["weapons"]):
        weapon = weapons().things[name]
        if weapon == NATURAL_ATTACK:
            weapon = replace(weapon, damage_type=" and ".join(_listed(row["natural_damage"])))
        attacks.append(replace(weapon, attack_bonus=_number(row["ranged_bonus" if weapon.ranged else "melee_bonus"])))
    for name, reach_ft in _figures(row["longer_reach"]).items():
        natural = replace(NATURAL_ATTACK, name=name, damage_type=" and ".join(_listed(row["longer_damage"])))
        weapon = weapons().things.get(name, natural)
        attacks.append(replace(weapon, reach_ft=reach_ft, attack_bonus=_number(row["longer_bonus"])))
    return tuple(attacks)
