"""A stat block's armor, shield and AC. The AC line gives each bonus, and may leave the names to the rest."""

import re
from dataclasses import replace
from typing import NamedTuple

from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.printed_armor import protection_named, protection_words, with_total_ac
from elbowroom.formats.creatures.printed_speeds import PrintedSpeed, printed_speeds
from elbowroom.formats.creatures.stat_blocks.labels import parts_of
from elbowroom.formats.creatures.stat_blocks.layout import Block
from elbowroom.formats.creatures.tables import armors, shields
from elbowroom.formats.names import Names, words
from elbowroom.formats.values import LONGEST_NAME
from elbowroom.model.creature import Creature
from elbowroom.model.gear import Armor, ArmorCategory
from elbowroom.model.sheet import Mode
from elbowroom.rules.defense import open_ac

_NOT_WORN = re.compile(r"natural|\bmage\b|bracers|\bring\b|faith|amulet|spell|wand|potion|scroll|\boil\b|brooch", re.I)
_FROM_ITS_BODY = re.compile(r"(?i)\b(?:size|dex|dexterity)\b")
_OTHER_BONUS = re.compile(
    r"(?i)\b(?:nat|deflect|dodge|wis|cha\b|int\b|monk|insight|luck|sacred|profane|rage|haste|class|morale|misc|barksk"
    r"|protection|competence|circumstance|ioun|defense|enhancement|other|racial|touch|flat|untyped)"
)
_BY_MAGIC = {
    "armor": re.compile(r"(?i)mage armor|bracers of armor|robe of the archmagi|inertial armor"),
    "shield": re.compile(r"(?i)(?:casts?|wand of|[-,]) ?shield\b(?! (?:of|other|bash|prof|focus))|force shield"),
}
_IN_PROSE = re.compile(
    r"(?i)(?:(?:\+\d|mwk|masterwork|mithr[ai]l) ){0,2}\b(?:(?:hide|leather|padded) armou?r|studded leather|breastplate"
    r"|chain shirt|(?:chain|scale|splint|banded) ?mail|(?:half|full)[- ]?plate|buckler"
    r"|(?:heavy|light|tower)(?: steel| wooden)? shield)"
)


class _Term(NamedTuple):
    bonus: int | None
    said: str


def with_protection(creature: Creature, block: Block, listed: Creature | None, notes: Notes) -> Creature:
    """`listed` is its namesake, or else its race."""
    terms = _terms(block)
    armor, armor_term = _piece("armor", block, terms, listed, notes)
    shield, shield_term = _piece("shield", block, terms, listed, notes)
    if not armor and _slowed(block, None):
        worn = [words(item) for item in _worn(block)]
        armor_term = next((term for term in terms if (term.bonus or 0) > 0 and words(term.said) in worn), None)
        bonus, name = armor_term or _Term(0, "medium armor")
        armor = Armor(" ".join(words(name))[:LONGEST_NAME].strip() or "medium armor", ArmorCategory.MEDIUM, bonus or 0)
        notes.estimated.append(f"{armor.name}: of medium weight, from its speed")
    creature = creature.with_sheet(armor=armor, shield=shield)
    others = [term for term in terms if term not in (armor_term, shield_term) and not _FROM_ITS_BODY.search(term.said)]
    for bonus, said in others:
        is_known = _OTHER_BONUS.search(said) or _NOT_WORN.search(said) or words(said) in (["armor"], ["shield"])
        if bonus and not is_known:
            notes.not_understood.append(f"{bonus:+} {said}: it counts toward AC, and slows nothing")
    if total := re.match(r"\d{1,2}(?!\d)", block.fields.get("ac", "")):
        notes.read.append(f"AC {total[0]}")
        return with_total_ac(creature, int(total[0]), notes, explained=sum(term.bonus or 0 for term in others))
    notes.estimated.append(f"AC {open_ac(creature).total}, as none was read")
    return creature


def _terms(block: Block) -> list[_Term]:
    line = block.fields.get("ac", "").replace("[", "(").replace("]", ")")
    for inside in re.findall(r"\(((?:[^()]|\([^()]*\))*+)", line):
        parts = parts_of(inside, r"[,;]|\bor\b")
        if terms := [_term(part) for part in parts if not re.match(r"(?i)touch|flat|ff\b|\d+ (?:touch|flat)", part)]:
            return terms
    return []


def _term(said: str) -> _Term:
    if found := re.match(r"([-+] ?\d{1,2}) ?(.+)", said):
        return _Term(int(found[1].replace(" ", "")), found[2])
    if found := re.fullmatch(r"(.+?):? ?([-+] ?\d{1,2})", said):
        return _Term(int(found[2].replace(" ", "")), found[1])
    return _Term(None, said)


def _piece(
    what: str, block: Block, terms: list[_Term], listed: Creature | None, notes: Notes
) -> tuple[Armor | None, _Term | None]:
    """The armor or the shield, and the term of the AC line that is its bonus."""
    table = armors() if what == "armor" else shields()
    owned = _first_named(_gear(block), table)
    for term in terms:
        if _NOT_WORN.search(term.said) or (term.bonus or 0) < 0:
            continue
        unnamed = words(term.said) in ([what], [what, "bonus"])
        piece = (owned or _first_named(_IN_PROSE.findall(block.text), table)) if unnamed else None
        piece = piece if unnamed else protection_named(term.said, table)
        if piece and not unnamed and owned and owned.name == piece.name and not re.search("(?i)mithr", term.said):
            piece = owned
        by_magic = unnamed and _BY_MAGIC[what].search(block.text)
        if by_magic and not (piece and owned):
            notes.estimated.append(f"no {what}: its {term.bonus or 0:+} {what} bonus is taken to be magic")
        elif piece:
            piece = piece if term.bonus is None else replace(piece, ac_bonus=term.bonus)
            notes.read.append(protection_words(piece))
            return piece, term
        elif term.bonus and what in words(term.said):
            piece = _likeliest(table, term.bonus, block, listed)
            notes.estimated.append(f"{piece.name}, for {term.bonus:+} {term.said}")
            return replace(piece, ac_bonus=term.bonus), term
    if owned and (not terms or _first_named(_worn(block), table)):
        notes.estimated.append(f"{owned.name}, as it has one")
        return owned, None
    if owned:
        notes.estimated.append(f"its {owned.name} is not in use, as its AC has no bonus for it")
    return None, None


def _worn(block: Block) -> list[str]:
    return re.findall(r"\bin ([^(;,]{1,40})", block.fields.get("speed", ""))


def _gear(block: Block) -> list[str]:
    gear = re.sub(r"\(((?:mithr[ai]l|masterwork|mwk|\+\d)+)\)", r"\1", block.fields.get("gear", ""))
    carried = parts_of(re.sub(r"[()]|\b(?:including|and)\b", ",", gear))
    return [item for item in (*carried, *_worn(block)) if not _NOT_WORN.search(re.split(" of | with ", item)[0])]


def _first_named(items: list[str], table: Names[Armor]) -> Armor | None:
    return next(filter(None, (protection_named(item, table) for item in items)), None)


def _slowed(block: Block, listed: Creature | None) -> bool | None:
    """Whether its speed shows that armor slows it, or None if it does not tell."""
    line = block.fields.get("speed", "")
    equipped, base = printed_speeds(line, Notes()).get(Mode.LAND, PrintedSpeed())
    if re.search(r"(?i)\b(?:in|with|without) armou?r", line) and (base is None or equipped != base):
        return True
    if _worn(block) and equipped is not None and base is not None and equipped < base:
        return True
    base = base if listed is None or base is not None else listed.sheet.speed.land
    if listed is None or listed.sheet.dwarf or equipped is None or base is None:
        return None
    return equipped < base


def _likeliest(table: Names[Armor], bonus: int, block: Block, listed: Creature | None) -> Armor:
    """Its namesake's, or the nearest in bonus that agrees with its speed."""
    pieces = [piece for piece in table.things.values() if piece.ac_bonus]
    slowed = _slowed(block, listed)
    pieces = [piece for piece in pieces if slowed is None or piece.cumbersome == slowed] or pieces
    own = [piece for piece in pieces if listed and piece in listed.sheet.protection]
    return min(own or pieces, key=lambda piece: abs(piece.ac_bonus - bonus))
