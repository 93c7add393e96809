"""Armor and shields as people name them, and an AC as it is printed."""

import re
from dataclasses import replace
from typing import TypeVar

from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.names import Names, words
from elbowroom.model.creature import Creature
from elbowroom.model.gear import Armor, ArmorCategory
from elbowroom.rules.body import ability_modifier
from elbowroom.rules.defense import open_ac

Thing = TypeVar("Thing")
_MAKES = frozenset(
    ("mw", "mwk", "magic", "mithral", "mithril", "adamantine", "darkwood", "dragonhide", "cold", "iron", "silver")
) | frozenset(("silvered", "alchemical", "flaming", "frost", "shock", "keen", "holy", "unholy", "glamered", "spiked"))
_OTHER_NAMES = {
    r"elven chain(?: ?mail)?(?! shirt)": "mithral chainmail",
    r"(mithr[ai]l) shirt": r"\1 chain shirt",
    r"celestial armou?r": "+3 mithral chainmail",
    r"rhino hide": "+2 hide",
    r"dwarven plate": "adamantine full plate",
    r"large (steel|wooden) shield": r"heavy \1 shield",
    r"small (steel|wooden) shield": r"light \1 shield",
    r"(heavy|light) (mithr[ai]l|adamantine|darkwood|spiked|quickdraw) ": r"\2 \1 ",
    r"\bbarding\b": "armor",
}
_FINELY_MADE = re.compile(r"\+ ?\d|masterwork|\bmwk?\b|magic|adamantine|dragonhide")
_LIGHTER = {ArmorCategory.HEAVY: ArmorCategory.MEDIUM, ArmorCategory.MEDIUM: ArmorCategory.LIGHT}
_MOST_WORDS = 6
BEST_ENHANCEMENT = 5
LARGEST_BONUS = 99


def gear_named(said: str, table: Names[Thing], *, strict: bool = False) -> Thing | None:
    """Such as the longsword in "mwk cold iron longsword of speed". If `strict`, every other word is a known make."""
    if strict:
        kept = [word for word in words(said) if not word.isdigit()]
        return table.get(" ".join(kept)) or table.get(" ".join(word for word in kept if word not in _MAKES))
    bare = re.split(r"[(\[]| of | with | w/", said.casefold())[0]
    kept = [word for word in words(bare) if not word.isdigit()][-_MOST_WORDS:]
    tails = (table.get(" ".join(kept[start:])) for start in range(len(kept)))
    return gear_named(said, table, strict=True) or next(filter(None, tails), None)


def protection_named(said: str, table: Names[Armor], *, strict: bool = False) -> Armor | None:
    """The armor or shield, with what its make and its magic do to it."""
    said = said.casefold()
    for pattern, usual in _OTHER_NAMES.items():
        said = re.sub(pattern, usual, said)
    if not (piece := gear_named(said, table, strict=strict)):
        return None
    said = re.split(r" with | w/", said)[0]
    whole = re.search(r"\((?:ac ?)?\+? ?(\d{1,2})(?: ac)?\)", said)
    if whole and int(whole[1]) >= piece.ac_bonus:
        return replace(_as_made(piece, said.replace(whole[0], "")), ac_bonus=int(whole[1]))
    piece = _as_made(piece, said)
    bonus = int(found[1]) if (found := re.search(r"\+ ?(\d{1,2})(?!\d)", said)) else 0
    return replace(piece, ac_bonus=bonus if bonus > BEST_ENHANCEMENT else piece.ac_bonus + bonus)


def _as_made(piece: Armor, said: str) -> Armor:
    eased = 0
    if re.search("mithr[ai]l", said):
        max_dex = None if piece.max_dex is None else piece.max_dex + 2
        piece, eased = replace(piece, category=_LIGHTER.get(piece.category, piece.category), max_dex=max_dex), 3
    elif "darkwood" in said:
        eased = 2
    elif _FINELY_MADE.search(said):
        eased = 1
    return replace(piece, check_penalty=min(0, piece.check_penalty + eased))


def protection_words(piece: Armor) -> str:
    weight = "" if piece.category is ArmorCategory.SHIELD or piece.category in piece.name else f"{piece.category}, "
    return f"{piece.name} ({weight}+{piece.ac_bonus} AC)"


def with_total_ac(creature: Creature, total: int, notes: Notes, *, explained: int = 0) -> Creature:
    """`explained` is what the text gives for natural armor and other bonuses."""
    worked_out = (open_ac(creature).total or 0) + explained
    if rest := total - worked_out:
        notes.estimated.append(f"AC {total} as printed, though its parts give {worked_out}: {rest:+} is from elsewhere")
    return creature.with_sheet(other_ac=bounded(creature.sheet.other_ac + explained + rest))


def with_total_reflex(creature: Creature, total: int) -> Creature:
    return creature.with_sheet(base_reflex=bounded(total - ability_modifier(creature.sheet.dexterity)))


def bounded(bonus: int) -> int:
    return max(-LARGEST_BONUS, min(bonus, LARGEST_BONUS))
