"""The creature, weapon and armor tables in `data/`."""

import csv
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from elbowroom.formats.names import Names
from elbowroom.model.creature import Creature
from elbowroom.model.gear import NATURAL_ATTACK, Armor, ArmorCategory, Weapon, WeaponClass, WeaponKind
from elbowroom.model.lengths import feet
from elbowroom.model.sheet import Flight, Maneuverability, Mode, Sheet, Speeds
from elbowroom.model.sizes import Shape, Size

DATA = Path(__file__).parents[2] / "data"
Row = dict[str, str]
Thing = TypeVar("Thing")

_ARMOR_BY_WEIGHT = {
    f"{category} armor": Armor(f"{category} armor", category)
    for category in (ArmorCategory.LIGHT, ArmorCategory.MEDIUM, ArmorCategory.HEAVY)
}


def find_creature(name: str) -> Creature:
    """A creature from the table, with its usual height, gear and speeds."""
    return creature_from_row(creature_rows().find(name))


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
    rows = list(csv.DictReader((DATA / f"{table}.csv").read_text(encoding="utf-8").splitlines()))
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
    )


def creature_from_row(row: Row) -> Creature:
    traits = _listed(row["traits"])
    size = Size(row["size"])
    sheet = Sheet(
        size=size,
        shape=Shape(row["shape"]),
        height=feet(row["height"]) if row["height"] else None,
        space=feet(row["space"]) if row["space"] else None,
        reach_ft=_number(row["reach"]),
        fits_as=size if "swarm" in traits else None,
        dwarf="dwarf" in traits,
        swarm="swarm" in traits,
        speed=Speeds(**{mode.value: _number(row[mode]) for mode in Mode}),
        land_speed_in_armor=_number(row["land_in_armor"]),
        flight=Flight.MAGIC if "wingless" in traits else Flight.WINGS,
        maneuverability=Maneuverability(row["maneuverability"] or Maneuverability.AVERAGE),
        burrows_rock="burrows rock" in traits,
        walks_ceilings="walks ceilings" in traits,
        weapons=tuple(weapons().things[name] for name in _listed(row["weapons"])),
        armor=armors().things.get(row["armor"]),
        shield=shields().things.get(row["shield"]),
        strength=int(row["strength"] or 10),
        dexterity=int(row["dexterity"] or 10),
        constitution=int(row["constitution"] or 10),
        other_ac=int(row["other_ac"] or 0),
    )
    return Creature(name=row["name"], sheet=sheet)
