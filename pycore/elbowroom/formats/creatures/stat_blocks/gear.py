"""A stat block's weapons, armor and shield."""

import re
from dataclasses import replace
from itertools import filterfalse
from typing import TypeVar

from elbowroom.formats.creatures.document import MOST_WEAPONS
from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.stat_blocks.labels import parts_of
from elbowroom.formats.creatures.stat_blocks.layout import Block
from elbowroom.formats.creatures.tables import armors, shields, weapons
from elbowroom.formats.names import Names, words
from elbowroom.model.creature import Creature
from elbowroom.model.gear import NATURAL_ATTACK, Armor, ArmorCategory, Weapon

Thing = TypeVar("Thing")
_NATURAL = re.compile(
    r"\b(?:bite|claw|slam|gore|sting|talon|tentacle|tail|wing|hoof|hoove|horn|pincer|touch|rake|swarm|butt|ram|stamp"
    r"|tusk|tongue|tendril|foreclaw|arm|vine)s?\b"
)
_AFTER_THE_NAME = re.compile(r"(?<=[a-z]) ?[-+] ?\d{1,2}(?= ?(?:$|[/(]|melee|ranged|touch))|\(")
_NAMED_LAST = re.compile(r"[-+\d/ ]+(?:melee|ranged)(?: touch)? ?\([^(),]*, ?([^()]+)")
"""As adventures print it: "+1 melee (1d6, spear)"."""
_NOT_ARMOR = re.compile(
    r"natural|\bmage\b|bracers|\bring\b|faith|amulet|spell|wand|potion|scroll|\boil\b|spikes$", re.I
)
_FINELY_MADE = re.compile(r"\+\d|masterwork|mwk|mithral", re.IGNORECASE)
_LIGHTER = {ArmorCategory.HEAVY: ArmorCategory.MEDIUM, ArmorCategory.MEDIUM: ArmorCategory.LIGHT}
_MOST_WORDS = 6


def gear_named(said: str, table: Names[Thing]) -> Thing | None:
    """Such as the longsword in "mwk cold iron longsword of speed"."""
    bare = re.split(r"\(| of | with ", said.casefold())[0]
    kept = [word for word in words(bare) if not word.isdigit()][-_MOST_WORDS:]
    return next(filter(None, (table.get(" ".join(kept[start:])) for start in range(len(kept)))), None)


def weapon_named(said: str) -> Weapon | None:
    return gear_named(said, weapons()) or (NATURAL_ATTACK if _NATURAL.search(said.casefold()) else None)


def with_weapons(creature: Creature, block: Block, notes: Notes) -> Creature:
    found: dict[Weapon, None] = {}
    attacks = ", ".join(block.fields.get(key, "") for key in ("melee", "attack", "full attack", "ranged"))
    for attack in dict.fromkeys(parts_of(attacks.casefold(), r"[,;]|\b(?:or|and)\b")):
        named_last = _NAMED_LAST.match(attack)
        if weapon := weapon_named(named_last[1] if named_last else _AFTER_THE_NAME.split(attack)[0]):
            found[weapon] = None
        else:
            notes.not_understood.append(f"attack: {attack.split('(')[0].strip() or attack}")
    notes.read += [weapon.name for weapon in found]
    if not found and (parts_of(attacks) or "attack" not in block.fields):
        notes.estimated.append("a natural attack, as no weapon was read")
        found[NATURAL_ATTACK] = None
    return creature.with_sheet(weapons=tuple(found)[:MOST_WEAPONS])


def with_protection(creature: Creature, block: Block, listed: Creature | None, notes: Notes) -> Creature:
    """The AC line gives each bonus, and may leave the name to the gear or the speed."""
    brackets = re.findall(r"\(((?:[^()]|\([^()]*\))*+)", block.fields.get("ac", ""))
    terms = [term for inside in brackets for term in parts_of(inside, r"[,;]|\bor\b")]
    worn = re.findall(r"\bin ([^(;,]{1,40})", block.fields.get("speed", ""))
    carried = parts_of(re.sub(r"[()]|\b(?:including|and)\b", ",", block.fields.get("gear", "")))
    named = [item for item in (*carried, *worn) if not _NOT_ARMOR.search(item)]
    armor = _piece("armor", armors(), notes, terms=terms, named=named, listed=listed.sheet.armor if listed else None)
    shield = _piece(
        "shield", shields(), notes, terms=terms, named=named, listed=listed.sheet.shield if listed else None
    )
    return creature.with_sheet(armor=armor, shield=shield)


def _piece(
    what: str, table: Names[Armor], notes: Notes, *, terms: list[str], named: list[str], listed: Armor | None
) -> Armor | None:
    """The armor or shield, from the AC line's `terms`, the gear `named` elsewhere, or the `listed` namesake's."""
    for term in filterfalse(_NOT_ARMOR.search, terms):
        found = re.match(r"\+ ?(\d{1,2}) ?(.+)", term)
        bonus, said = (int(found[1]), found[2]) if found else (None, term)
        unnamed = words(said) == [what]
        for item in named if unnamed else [said]:
            if piece := gear_named(item, table):
                piece = _as_made(replace(piece, ac_bonus=piece.ac_bonus if bonus is None else bonus), item)
                notes.read.append(f"{piece.name} +{piece.ac_bonus}")
                return piece
        if bonus and what in words(said):
            piece = listed or min(table.things.values(), key=lambda piece: abs(piece.ac_bonus - bonus))
            notes.estimated.append(f"{piece.name}, for {term}")
            return replace(piece, ac_bonus=bonus)
    for item in [] if terms else named:
        if piece := gear_named(item, table):
            notes.estimated.append(f"{piece.name}, as it has one")
            return _as_made(piece, item)
    return None


def _as_made(piece: Armor, said: str) -> Armor:
    if "mithral" in said.casefold():
        max_dex = None if piece.max_dex is None else piece.max_dex + 2
        category = _LIGHTER.get(piece.category, piece.category)
        return replace(piece, category=category, max_dex=max_dex, check_penalty=min(0, piece.check_penalty + 3))
    return replace(piece, check_penalty=min(0, piece.check_penalty + 1)) if _FINELY_MADE.search(said) else piece
