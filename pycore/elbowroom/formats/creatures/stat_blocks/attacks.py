"""A stat block's weapons, and how far each reaches."""

import re

from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.creatures.printed_reach import with_longer_reaches
from elbowroom.formats.creatures.printed_weapons import (
    PrintedAttack,
    printed_attack,
    rejoined,
    weapon_words,
    weapons_of,
)
from elbowroom.formats.creatures.stat_blocks.body import printed_space
from elbowroom.formats.creatures.stat_blocks.labels import parts_of
from elbowroom.formats.creatures.stat_blocks.layout import Block
from elbowroom.formats.creatures.tables import weapons
from elbowroom.model.creature import Creature
from elbowroom.model.gear import NATURAL_ATTACK, WeaponKind
from elbowroom.model.sheet import Feat
from elbowroom.model.sizes import Shape, Size
from elbowroom.rules.threats import usual_reach_ft

_LINES = {"melee": False, "attack": None, "full attack": None, "ranged": True, "weapons": None}
_FIGHTS_UNARMED = re.compile(r"(?i)\b(?:monk|mnk|brawler) ?\d|flurry|stunning fist")
_LEAST_TRAINED_DAMAGE = 6


def with_attacks(creature: Creature, block: Block, notes: Notes) -> Creature:
    attacks = _attacks(block, notes)
    carried = sorted(weapons_of(attacks, creature.sheet.size, notes), key=lambda weapon: weapon.ranged)
    if not carried and (parts_of(block.fields.get("attack", "")) or "attack" not in block.fields):
        notes.estimated.append("a natural attack, as no weapon was read")
        carried = [NATURAL_ATTACK]
    creature = _with_reach(creature.with_sheet(weapons=tuple(carried)), block, attacks, notes)
    notes.read += map(weapon_words, creature.sheet.weapons)
    notes.not_understood += [f"{name}: among its gear, but not its attacks" for name in _spare_weapons(creature, block)]
    return _ready_to_fight(creature, block, attacks, notes)


def _spare_weapons(creature: Creature, block: Block) -> list[str]:
    items = rejoined(parts_of(block.fields.get("gear", ""), r"[,;]|\b(?:and|with)\b"))
    owned = filter(None, (weapons().get(printed_attack(item).name) for item in items))
    used = " ".join(weapon.name for weapon in creature.sheet.weapons)
    return [weapon.name for weapon in owned if weapon.name not in used]


def _attacks(block: Block, notes: Notes) -> list[PrintedAttack]:
    attacks = []
    for key, ranged in _LINES.items():
        line = block.fields.get(key, "")
        # Attacks on lines of their own have nothing between them but the end of the damage.
        parts = parts_of(re.sub(r"(\(\d+d[^()]*\)) (?=[^()]*[-+]\d)", r"\1, ", line), r"(?i:[,;]|\b(?:or|and|plus)\b)")
        for part in rejoined(parts):
            attack = printed_attack(part, ranged)
            is_prose = attack.bonus is None and attack.damage is None and len(attack.name.split()) > 3
            if not is_prose and attack.name not in ("", "none", "see text"):
                attacks.append(attack)
            else:
                notes.not_understood.append(f"attack: {part}")
    return attacks


def _with_reach(creature: Creature, block: Block, attacks: list[PrintedAttack], notes: Notes) -> Creature:
    sheet, printed = creature.sheet, printed_space(block)
    creature = with_longer_reaches(creature, printed.aside, attacks, notes)
    if not sheet.weapons or not sheet.weapons[0].reach or printed.aside or printed.reach is None:
        return creature
    name, by_size = sheet.weapons[0].name, sheet.size.reach_ft(Shape.TALL)
    if printed.reach == 2 * by_size:
        notes.estimated.append(f"reach {printed.reach} ft is with its {name}, and {by_size} ft without")
        return creature.with_sheet(reach_ft=None if sheet.shape is Shape.TALL else by_size)
    notes.estimated.append(f"reach {2 * usual_reach_ft(sheet)} ft with its {name}, a reach weapon")
    return creature


def _ready_to_fight(creature: Creature, block: Block, attacks: list[PrintedAttack], notes: Notes) -> Creature:
    """Says so if what it has in hand threatens nothing."""
    sheet = creature.sheet
    if not sheet.weapons:
        return creature
    in_hand = sheet.weapons[0]
    is_unarmed = in_hand.kind is WeaponKind.UNARMED and Feat.IMPROVED_UNARMED_STRIKE not in sheet.feats
    hits_hard = sheet.size.rank <= Size.MEDIUM.rank and any(
        "unarmed" in attack.name and (attack.damage or 0) >= _LEAST_TRAINED_DAMAGE for attack in attacks
    )
    if is_unarmed and (hits_hard or _FIGHTS_UNARMED.search(f"{block.heading} {block.text}")):
        notes.estimated.append("Improved Unarmed Strike, as it fights like a monk")
        return creature.with_sheet(feats=sheet.feats | {Feat.IMPROVED_UNARMED_STRIKE})
    if is_unarmed or in_hand.ranged or in_hand.name == "whip":
        notes.estimated.append(f"its {in_hand.name} is in hand, and threatens nothing")
    return creature
