"""Attacking, casting and switching weapons. They spend the turn, and the table rolls the dice."""

from dataclasses import dataclass

from elbowroom.geometry.standing import standing_of
from elbowroom.geometry.targeting import AttackRuling, Targeting
from elbowroom.model.creature import Creature
from elbowroom.model.gear import Weapon, WeaponKind
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Feat
from elbowroom.model.turn import Action, Manner
from elbowroom.play.commands.command import Command, lacks_a_move_action
from elbowroom.play.dice import Dice
from elbowroom.rules.actions import after_a_standard_action, lacks_a_full_round, lacks_a_standard_action, unable
from elbowroom.rules.attacks import is_at_hand, weapon_in_hand, wielding
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import after_a_move_action, with_turn_spent
from elbowroom.search.course import Course


@dataclass(frozen=True)
class Attack(Command):
    """One attack as a standard action or at the end of a charge, or all that it has as a `full` round."""

    target: Creature
    weapon: Weapon
    full: bool = False
    label = "Attack"

    def barred(self, scene: Scene) -> Reason | None:
        if reason := self.lacks_the_action():
            return reason
        if not is_at_hand(self.creature, self.weapon):
            return Reason(f"It must switch to its {self.weapon.name} first.", Rule.ATTACKING)
        ruling = self._ruling(scene)
        if barred := ruling.modifiers.barred:
            return Reason(f"No attack with its {self.weapon.name}: {barred.text}.", barred.rule, barred.estimated)
        if self._ends_a_charge and ruling.weapon.ranged:
            return Reason("A charge ends in a melee attack.", Rule.CHARGE)
        return None

    def lacks_the_action(self) -> Reason | None:
        if self.full:
            return lacks_a_full_round(self.creature)
        return unable(self.creature) if self._ends_a_charge else lacks_a_standard_action(self.creature)

    def provoked(self, scene: Scene, as_used: Weapon) -> list[Creature]:
        """Who gets a free attack. `as_used` is the ruling's weapon, which tells a throw from a blow."""
        is_trained = Feat.IMPROVED_UNARMED_STRIKE in self.creature.sheet.feats
        provokes = as_used.ranged or (as_used.kind is WeaponKind.UNARMED and not is_trained)
        return threatening(scene, self.creature) if provokes else []

    @property
    def _ends_a_charge(self) -> bool:
        return self.creature.turn.action is Action.CHARGE and not self.creature.turn.standard_taken

    def _ruling(self, scene: Scene) -> AttackRuling:
        return Targeting(scene, self.creature, self.target).ruling(self.weapon)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        ruling = self._ruling(scene)
        spent = self.creature.with_turn(standard_taken=True)
        if self.full:
            spent = with_turn_spent(spent)
        elif not self._ends_a_charge:
            spent = after_a_standard_action(self.creature)
        verb = "makes a full attack on" if self.full else "attacks"
        chance = f", with a {ruling.miss_chance}% miss chance" if ruling.miss_chance else ""
        deed = f"{verb} {self.target.name} with its {ruling.weapon.name}, {ruling.roll_needed}{chance}"
        foes = self.provoked(scene, ruling.weapon)
        return with_free_attacks(self._becomes(scene, spent, dice, deed), foes, dice)


class Cast(Command):
    """A spell that takes a standard action."""

    label = "Cast"

    def aside(self, scene: Scene) -> str:
        return "provokes" if threatening(scene, self.creature) else ""

    def barred(self, scene: Scene) -> Reason | None:
        return lacks_a_standard_action(self.creature)

    def is_offered(self, scene: Scene) -> bool:
        return not self.creature.has(Condition.HELPLESS)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        foes = threatening(scene, self.creature)
        scene = self._becomes(scene, after_a_standard_action(self.creature), dice, "casts a spell")
        return with_free_attacks(scene, foes, dice)


@dataclass(frozen=True)
class SwitchWeapon(Command):
    """Take the weapon in that `slot` of its sheet in hand, for a move action."""

    slot: int
    label = "Switch to"

    @property
    def key(self) -> str:
        return f"SwitchWeapon {self.slot}"

    @property
    def weapon(self) -> Weapon:
        return self.creature.sheet.weapons[self.slot]

    def barred(self, scene: Scene) -> Reason | None:
        return lacks_a_move_action(self.creature)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        armed = after_a_move_action(wielding(self.creature, self.slot))
        return self._becomes(scene, armed, dice, f"switches to its {weapon_in_hand(armed).name}, as a move action")


def switches(creature: Creature) -> list[SwitchWeapon]:
    """To each weapon that is not already at hand."""
    weapons = enumerate(creature.sheet.weapons)
    return [SwitchWeapon(creature, slot) for slot, weapon in weapons if not is_at_hand(creature, weapon)]


def threatening(scene: Scene, creature: Creature) -> list[Creature]:
    """The foes that have an attack of opportunity ready for it where it stands."""
    # A 5-foot step looks no farther than it must.
    threat_map, standing = Course(scene, creature, Manner(Action.STEP)).threat_map, standing_of(scene, creature)
    foes = threat_map.members(threat_map.threatening(standing.pose.squares, standing.altitude))
    return [foe.standing.creature for foe in foes]


def with_free_attacks(scene: Scene, foes: list[Creature], dice: Dice) -> Scene:
    """Each of them spends an attack of opportunity."""
    for each in foes:
        foe = scene.by_id(each.id) or each
        scene = scene.replacing(foe, foe.with_turn(attacks_of_opportunity=foe.turn.attacks_of_opportunity + 1))
    if foes:
        dice.told.append(f"Free attack{'s' if len(foes) > 1 else ''} for {', '.join(foe.name for foe in foes)}.")
    return scene
