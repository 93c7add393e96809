"""Attacks as they are printed, such as "2 claws +9 (1d6+6)", and the weapons that they mean."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from elbowroom.formats.creatures.document import MOST_WEAPONS
from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.printed_armor import gear_named
from elbowroom.formats.creatures.tables import weapons
from elbowroom.model.gear import NATURAL_ATTACK, Weapon, WeaponClass, WeaponKind
from elbowroom.model.sizes import Size

NATURAL = re.compile(
    r"\b(?:bite|claw|slam|gore|sting|stinger|talon|tentacle|tail|wing|hoof|hoove|horn|pincer|touch|rake|swarm|butt|ram"
    r"|stamp|tusk|tongue|tendril|foreclaw|arm|vine|beak|fang|mandible|pseudopod|slap|stomp|kick|headbutt|antenna|antler"
    r"|strand|snake|maw|jaw|proboscis|trunk|branch|hair|head|troop)(?:e?s|e)?\b"
)
_BONUS = re.compile(r"(?<=[a-z)\]\d]) ?([-+] ?\d{1,2})(?:/ ?[-+] ?\d{1,2})*(?= ?(?:$|[/(]|melee|ranged|touch|to hit))")
_NAMED_LAST = re.compile(r"([-+]\d{1,2})[-+\d/ ]*(?:melee|ranged)?(?: touch)? ?\([^(),]*, ?([^()]+)")
"""As adventures print it: "+1 melee (1d6, spear)"."""
_NO_PART_OF_A_NAME = re.compile(
    r"\((?!(?:light|heavy|composite)\)).*|\bx ?\d+\b|\b\d+ ?x\b|[-+]?\b\d[\dd/+-]*"
    r"|\b(?:mwk?|masterwork|melee|ranged|an?)\b|[^\w' -]"
)
_ASIDE_WITH_FIGURES = re.compile(r"\((?:\d+d\d|[^()]*str)[^()]*\)?")
_DICE = re.compile(r"\b(\d)d(\d{1,2})")
_POLEARM = re.compile(r"pole|pike|bardiche|naginata|fauchard|lucerne|corbin|horsechopper|guisarme|\bbill\b|hook$")
_TWO_HANDED = re.compile(r"great|two-handed|double|curve|maul|breaker|nodachi|tetsubo|musket|rifle|rock|boulder")
_LIGHT = re.compile(
    r"\blight\b|short|hand|knife|knuckle|cestus|wakizashi|tanto|gladius|dogslicer|razor|dart|star|bomb|pistol|blowgun"
    r"|\brays?\b|spit|\bweb|spine|spike|quill"
)
_SHOT = re.compile(r"bow\b|pistol|musket|rifle|gun\b|\brays?\b")
_THROWN = re.compile(r"throw|rock|boulder|bomb|chakram|boomerang|flask")
_SHOT_RANGE_FT, _THROWN_RANGE_FT = 60, 20
_LONGEST_NAME = 70


class PrintedAttack(NamedTuple):
    """`ranged` is None where the text does not say. `damage` is the most that its dice can roll."""

    name: str
    bonus: int | None
    ranged: bool | None
    damage: int | None


def printed_attack(said: str, ranged: bool | None = None) -> PrintedAttack:
    said = said.casefold()
    if how := re.search(r"\b(?:melee|ranged)\b", said.partition("(")[0]):
        ranged = how[0] == "ranged"
    if found := _NAMED_LAST.match(said):
        name, bonus = found[2], found[1]
    elif found := _BONUS.search(_ASIDE_WITH_FIGURES.sub(_blanked, said)):
        name, bonus = said[: found.start()], found[1]
    else:
        name, bonus = said, None
    dice = _DICE.search(said)
    return PrintedAttack(
        name=" ".join(_NO_PART_OF_A_NAME.sub(" ", name).split())[:_LONGEST_NAME].strip(" -'_"),
        bonus=int(bonus.replace(" ", "")) if bonus else None,
        ranged=ranged,
        damage=int(dice[1]) * int(dice[2]) if dice else None,
    )


def _blanked(aside: re.Match[str]) -> str:
    return "(".ljust(len(aside[0]) - 1) + ")"


def rejoined(parts: list[str]) -> list[str]:
    """A list's items, with names that the books write with a comma put together again: "crossbow, light"."""
    joined: list[str] = []
    for part in parts:
        if joined and _are_one_name(joined[-1], part):
            joined[-1] += f" {part}"
        else:
            joined.append(part)
    return joined


def _are_one_name(first: str, second: str) -> bool:
    one, other = printed_attack(first), printed_attack(second)
    if one.bonus is not None or not one.name or not other.name or known_weapon(other):
        return False
    return weapons().get(f"{one.name} {other.name}") is not None


def known_weapon(attack: PrintedAttack) -> Weapon | None:
    """One from the list, or a natural attack, unless the text says that it is used in another way."""
    name = re.sub(r"\bsling ?staff|staff[- ]sling", "sling", attack.name)
    name = re.sub(r"\bflurry(?: of blows)?(?: with)?", "", name).strip() or ("unarmed strike" if name else "")
    listed = gear_named(name, weapons())
    if NATURAL.search(name) and (not listed or listed.name == "whip"):
        listed = NATURAL_ATTACK
    if listed and attack.ranged and not listed.range_ft:
        return None
    return None if listed and attack.ranged is False and listed.ranged else listed


def estimated_weapon(attack: PrintedAttack, size: Size) -> Weapon:
    """Its class comes from its name, or else from its dice in a hand of that size."""
    name = attack.name
    # Dice grow by about a third with each size.
    damage = attack.damage and attack.damage * 0.72 ** (size.rank - Size.MEDIUM.rank)
    if _POLEARM.search(name) or _TWO_HANDED.search(name):
        weapon_class = WeaponClass.TWO_HANDED
    elif _LIGHT.search(name) or NATURAL.search(name) or (damage and damage < 7):
        weapon_class = WeaponClass.LIGHT
    else:
        weapon_class = WeaponClass.TWO_HANDED if damage and damage >= 10 else WeaponClass.ONE_HANDED
    if attack.ranged is not False and _SHOT.search(name):
        kind = WeaponKind.CROSSBOW if "crossbow" in name else WeaponKind.PROJECTILE
        return Weapon(name, weapon_class, kind, range_ft=_SHOT_RANGE_FT)
    if attack.ranged or (attack.ranged is None and _THROWN.search(name)):
        return Weapon(name, weapon_class, WeaponKind.THROWN, range_ft=_THROWN_RANGE_FT)
    return Weapon(name, weapon_class, reach=bool(_POLEARM.search(name)))


def weapons_of(attacks: Iterable[PrintedAttack], size: Size, notes: Notes) -> tuple[Weapon, ...]:
    """Each weapon once, with the first bonus printed for it. Natural attacks count as one."""
    found: dict[str, Weapon] = {}
    for attack in attacks:
        if not re.search(r"[^\W\d_]", attack.name):
            continue
        if not (weapon := known_weapon(attack)):
            weapon = estimated_weapon(attack, size)
            if weapon.name not in found:
                notes.estimated.append(_estimate_words(weapon))
        bonus = attack.bonus
        if attack.ranged and not weapon.ranged and bonus is not None:
            notes.not_understood.append(f"{weapon.name} {bonus:+} when thrown: that bonus is not kept")
            bonus = None
        if weapon.name not in found or found[weapon.name].attack_bonus is None:
            found[weapon.name] = replace(weapon, attack_bonus=bonus)
        elif weapon == NATURAL_ATTACK and bonus not in (None, first := found[weapon.name].attack_bonus):
            notes.estimated.append(f"one natural attack at {first:+} stands for its {attack.name} {bonus:+} too")
    notes.not_understood += [f"{name}: the limit is {MOST_WEAPONS} weapons" for name in list(found)[MOST_WEAPONS:]]
    return tuple(found.values())[:MOST_WEAPONS]


def _estimate_words(weapon: Weapon) -> str:
    if weapon.ranged:
        return f"{weapon.name}: a {weapon.weapon_class} ranged weapon, with a range of {weapon.range_ft} ft"
    return f"{weapon.name}: a {weapon.weapon_class} {'reach' if weapon.reach else 'melee'} weapon"


def weapon_words(weapon: Weapon) -> str:
    return weapon.name if weapon.attack_bonus is None else f"{weapon.name} {weapon.attack_bonus:+}"
