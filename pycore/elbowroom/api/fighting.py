"""One creature's attack on another."""

from dataclasses import dataclass

from elbowroom.explain.attacks import attack_answer, attack_reasons
from elbowroom.formats import values
from elbowroom.formats.creatures.tables import weapons
from elbowroom.geometry.targeting import Targeting
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, in_field
from elbowroom.model.gear import Weapon
from elbowroom.model.scene import Scene
from elbowroom.rules.attacks import ways_to_attack, weapon_in_hand
from elbowroom.rules.book import Reason


@dataclass(frozen=True, slots=True, kw_only=True)
class AttackAnswer:
    """`attack` and `ac` are what position, passage and conditions add. All after `verdict` are None with no attack."""

    possible: bool
    feet: int
    cover: str | None
    reasons: tuple[Reason, ...]
    verdict: str
    flanking: bool | None = None
    attack: int | None = None
    ac: int | None = None
    loses_dex: bool | None = None
    miss_chance: int | None = None


def attack(scene: Scene, who: str, target: str, weapon: str | None = None) -> AttackAnswer:
    """What one creature needs to hit another from where it is, with that weapon or else its first."""
    attacker, defender = _on_the_map(scene, who, "who"), _on_the_map(scene, target, "target")
    if attacker.id == defender.id:
        raise InputError("a creature cannot attack itself", "target")
    with in_field("weapon"):
        wielded = weapon_in_hand(attacker) if weapon is None else _weapon_named(attacker, values.text(weapon))
    targeting = Targeting(scene, attacker, defender)
    ruling = targeting.explained(wielded)
    possible = ruling.possible
    return AttackAnswer(
        possible=possible,
        feet=ruling.feet,
        cover=None if ruling.cover is None else str(ruling.cover),
        reasons=attack_reasons(ruling, targeting.target),
        verdict=attack_answer(ruling, targeting.target).sentence,
        flanking=ruling.flanks_with is not None if possible else None,
        attack=ruling.attack_change if possible else None,
        ac=ruling.ac_change if possible else None,
        loses_dex=ruling.loses_dex if possible else None,
        miss_chance=ruling.miss_chance if possible else None,
    )


def _on_the_map(scene: Scene, name: str, field: str) -> Creature:
    with in_field(field):
        creature = scene.creature(values.text(name))
        if creature.at is None:
            raise InputError(f"{creature.name} is not on the map")
    return creature


def _weapon_named(attacker: Creature, name: str) -> Weapon:
    """One that it carries, or else any from the list."""
    carried = {weapon.name.casefold(): weapon for weapon in reversed(ways_to_attack(attacker))}
    if own := carried.get(name.strip().casefold()):
        return own
    listed = weapons().find(name)
    return carried.get(listed.name.casefold(), listed)
