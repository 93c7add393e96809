"""A longer reach with one attack, as in "10 ft. (20 ft. with tentacles)"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from elbowroom.formats.creatures.document import LONGEST_REACH_FT, MOST_WEAPONS
from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.printed_weapons import PrintedAttack, known_weapon, printed_attack
from elbowroom.formats.creatures.tables import weapons
from elbowroom.formats.names import words
from elbowroom.model.creature import Creature
from elbowroom.model.gear import NATURAL_ATTACK, Weapon
from elbowroom.rules.threats import usual_reach_ft

_FIGURE = re.compile(r"(?<![\d.])(\d{1,3})(?!\d) ?(?:ft\b\.?|feet|')?")
_NAMED_IN_BRACKETS = re.compile(r"(\d ?(?:ft\.?|feet|')) ?\(([^\d()]+)(?:\)|$)")
"""As in "20 ft. (tentacles)"."""
_FILLER = re.compile(r"\b(?:with|w/|for|using|its|his|her|reach|up to|only|attacks?|when)\b|\bw/")


def with_longer_reaches(creature: Creature, aside: str, attacks: Sequence[PrintedAttack], notes: Notes) -> Creature:
    """`aside` is what follows the usual reach. `attacks` give each its bonus."""
    feet = usual_reach_ft(creature.sheet) if re.match(r" ?\([^\d()]+\)", aside) else None
    said = _NAMED_IN_BRACKETS.sub(r"\1 with \2,", aside.casefold())
    for clause in filter(None, (part.strip(" .") for part in re.split(r"[,;()]|\b(?:and|or)\b", said))):
        if found := _FIGURE.search(clause):
            feet = int(found[1])
        name = printed_attack(_FILLER.sub(" ", _FIGURE.sub(" ", clause))).name
        longer = _with_longer_reach(creature, name, feet, attacks) if feet is not None and words(name) else None
        if longer:
            creature = longer
            notes.read.append(f"reach {feet} ft with {name}")
        else:
            notes.not_understood.append(f"reach: {clause}")
    return creature


def _with_longer_reach(creature: Creature, name: str, feet: int, attacks: Sequence[PrintedAttack]) -> Creature | None:
    carried, usual = list(creature.sheet.weapons), usual_reach_ft(creature.sheet)
    if feet == usual:
        return creature
    if not usual < feet <= LONGEST_REACH_FT or len(carried) >= MOST_WEAPONS:
        return None
    known = known_weapon(printed_attack(name, ranged=False))
    held = [one for one in carried if not one.ranged and (_alike(name, one.name) or (known and known.name == one.name))]
    if known == NATURAL_ATTACK and not any(_alike(name, one.name) for one in held):
        bonus = next((attack.bonus for attack in attacks if _alike(name, attack.name)), None)
        others = [one for one in attacks if known_weapon(one) == NATURAL_ATTACK and not _alike(name, one.name)]
        if attacks and not others:
            carried = [one for one in carried if one.name != NATURAL_ATTACK.name]
        carried.append(replace(NATURAL_ATTACK, name=name, attack_bonus=bonus, reach_ft=feet))
    elif held:
        carried[carried.index(held[-1])] = _reaching(held[-1], feet, usual)
    elif known:
        carried.append(_reaching(known, feet, usual))
    else:
        return None
    # What is first is in hand, and a bow there would threaten nothing.
    return creature.with_sheet(weapons=tuple(sorted(carried, key=lambda weapon: weapon.ranged)))


def _reaching(weapon: Weapon, feet: int, usual: int) -> Weapon:
    is_a_guess = weapon.name not in weapons().things and weapon.kind is not NATURAL_ATTACK.kind
    if feet == 2 * usual and (weapon.reach or is_a_guess):
        return replace(weapon, reach=True)
    return replace(weapon, reach_ft=feet)


def _alike(one: str, other: str) -> bool:
    """Such as "tentacles" and "barbed tentacle"."""
    first, second = ({word.removesuffix("s") for word in words(name)} for name in (one, other))
    return bool(first and second) and (first <= second or second <= first)
