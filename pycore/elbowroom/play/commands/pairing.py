"""Mounting, picking up, taking hold, and letting go."""

from dataclasses import dataclass
from typing import ClassVar

from elbowroom.geometry.occupants import is_beside
from elbowroom.geometry.poses import square_of
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.play.commands.command import Command, lacks_a_move_action
from elbowroom.play.commands.fighting import threatening, with_free_attacks
from elbowroom.play.dice import Dice
from elbowroom.play.pairs import paired, parted, partner_of, room_beside
from elbowroom.rules.actions import after_an_attack, lacks_an_attack, unable
from elbowroom.rules.body import body_of, size_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import after_a_move_action
from elbowroom.rules.loads import burden_of
from elbowroom.rules.pairs import RULES, alone, doing_words, joined, snag_reason, snags_in, unsuited
from elbowroom.rules.webs import HELD_BY_THE_WEB


@dataclass(frozen=True)
class Join(Command):
    """Make a pair with a creature beside it."""

    other: Creature
    bond: ClassVar[Bond]

    @property
    def key(self) -> str:
        return f"{type(self).__name__} {self.other.id}"

    def _leader_first(self, creature: Creature) -> tuple[Creature, Creature]:
        return creature, self.other

    def is_offered(self, scene: Scene) -> bool:
        is_willing = self.other.side == self.creature.side or self.other.has(Condition.HELPLESS)
        return is_willing and not self.creature.is_paired_with(self.other)

    def aside(self, scene: Scene) -> str:
        burden = burden_of(joined(self.bond, *self._leader_first(self.creature))[0])
        if burden is None or burden.is_too_much:
            return ""
        return "overloaded" if burden.is_overloaded else f"{burden.load} load"

    def barred(self, scene: Scene) -> Reason | None:
        for one in (self.creature, self.other):
            if one.pairing:
                return Reason(f"{one.name} is {doing_words(one.pairing)}.", RULES[one.pairing.bond])
        if not is_beside(scene, self.creature, self.other):
            return Reason(f"It is not beside {self.other.name}: move there first.", RULES[self.bond])
        reason = unsuited(self.bond, *self._leader_first(self.creature)) or self._unaffordable()
        return reason or self._no_room(scene) or self._held_by_a_web(scene)

    def _held_by_a_web(self, scene: Scene) -> Reason | None:
        """Whichever would go to the other's square."""
        is_held = standing_of(scene, self.creature).situation.in_a_web and self.creature.at != self.other.at
        return Reason(HELD_BY_THE_WEB, Rule.WEB) if is_held else None

    def _unaffordable(self) -> Reason | None:
        return lacks_a_move_action(self.creature)

    def _no_room(self, scene: Scene) -> Reason | None:
        leader, led = self._leader_first(self.creature)
        standing, together = standing_of(scene, leader), joined(self.bond, leader, led)[0]
        if self.bond is Bond.DRAG and standing.situation.mode not in (Mode.LAND, Mode.SWIM):
            return Reason("It must be on the ground, or in the water, to drag anybody.", Rule.MOVING_A_PAIR)
        snags = snags_in(standing.passage, body_of(together), scene.options.cramped)
        if snags and self.bond is Bond.RIDE:
            return Reason(f"There is no room to ride at {square_of(scene.grid, leader)}.", Rule.RIDERS_FIT)
        return snag_reason(together, snags, "from here") if snags else None

    def _joined(self, scene: Scene, spent: Creature) -> Scene:
        together = paired(scene, self.bond, *self._leader_first(spent))
        assert together, "`barred` has asked"
        return together


class Ride(Join):
    label = "Ride"
    bond = Bond.RIDE

    def _leader_first(self, creature: Creature) -> tuple[Creature, Creature]:
        return self.other, creature

    def is_offered(self, scene: Scene) -> bool:
        is_larger = size_of(self.other).rank > size_of(self.creature).rank
        return is_larger and super().is_offered(scene) and not self.other.has(Condition.HELPLESS)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        dice.told.append(f"{self.creature.name} mounts {self.other.name} at {square_of(scene.grid, self.other)}.")
        return self._joined(scene, after_a_move_action(self.creature))


class Carry(Join):
    label = "Carry"
    bond = Bond.CARRY
    deed: ClassVar[str] = "picks up"

    def _held_by_a_web(self, scene: Scene) -> Reason | None:
        is_free, is_lifted = not standing_of(scene, self.creature).situation.in_a_web, self.bond is Bond.CARRY
        if is_free and is_lifted and standing_of(scene, self.other).situation.in_a_web:
            return Reason(f"{self.other.name} is in a web: drag it out first.", Rule.WEB)
        return None

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        dice.told.append(f"{self.creature.name} {self.deed} {self.other.name}.")
        foes = threatening(scene, self.creature)
        return with_free_attacks(self._joined(scene, after_a_move_action(self.creature)), foes, dice)


class Drag(Carry):
    label = "Drag"
    bond = Bond.DRAG
    deed = "starts dragging"


class Grapple(Join):
    """It is given once the table has rolled, and the hold has been won."""

    label = "Grapple"
    bond = Bond.GRAPPLE

    def is_offered(self, scene: Scene) -> bool:
        return self.other.side != self.creature.side and not self.creature.is_paired_with(self.other)

    def aside(self, scene: Scene) -> str:
        return ""

    def _unaffordable(self) -> Reason | None:
        return lacks_an_attack(self.creature)

    def _no_room(self, scene: Scene) -> Reason | None:
        together = paired(scene, self.bond, self.creature, self.other)
        holder = together and together.by_id(self.creature.id)
        if not (together and holder) or standing_of(together, holder).site.footing.impassable:
            return Reason(f"It does not fit where {self.other.name} is.", Rule.GRAPPLE)
        return None

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        dice.told.append(f"{self.creature.name} grapples {self.other.name} at {square_of(scene.grid, self.other)}.")
        return self._joined(scene, after_an_attack(self.creature))


class _Part(Command):
    """`_leaving` is the one that goes to a free square."""

    def _leaving(self, partner: Creature) -> Creature:
        return self.creature

    def barred(self, scene: Scene) -> Reason | None:
        partner = partner_of(scene, self.creature)
        if not (partner and self.is_offered(scene)):
            return Reason("It is in no such pair.", Rule.MOVING_A_PAIR)
        return self._unaffordable()

    def _unaffordable(self) -> Reason | None:
        return None

    def _parted(self, scene: Scene, dice: Dice, deed: str, spent: Creature | None = None) -> Scene:
        """`deed` has a place for the partner's name, and one for where the one that leaves ends."""
        partner = partner_of(scene, self.creature)
        assert partner, "`barred` has asked"
        scene = scene.replacing(self.creature, spent or self.creature)
        leaving, line = scene.by_id(self._leaving(partner).id) or partner, len(dice.told)
        scene = parted(scene, leaving, dice.told)
        at = square_of(scene.grid, scene.by_id(leaving.id) or leaving)
        dice.told.insert(line, f"{self.creature.name} {deed.format(partner=partner.name, at=at)}.")
        return scene


class Dismount(_Part):
    label = "Dismount"

    def is_offered(self, scene: Scene) -> bool:
        return self.creature.bond is Bond.RIDE and self.creature.is_led

    def barred(self, scene: Scene) -> Reason | None:
        if reason := super().barred(scene):
            return reason
        mount = partner_of(scene, self.creature)
        if mount and not mount.placement.height_inches and not room_beside(scene, self.creature, mount):
            return Reason(f"There is no free square beside {mount.name}.", Rule.RIDING)
        return None

    def _unaffordable(self) -> Reason | None:
        return lacks_a_move_action(self.creature)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        return self._parted(scene, dice, "gets off {partner}, at {at}", after_a_move_action(self.creature))


class PutDown(_Part):
    """Also for a rider that cannot get off by itself."""

    label = "Put down"

    def is_offered(self, scene: Scene) -> bool:
        partner = partner_of(scene, self.creature)
        if partner is None or self.creature.is_led:
            return False
        return self.creature.bond is Bond.CARRY or (self.creature.bond is Bond.RIDE and bool(unable(partner)))

    def _leaving(self, partner: Creature) -> Creature:
        return partner

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        return self._parted(scene, dice, "puts {partner} down at {at}")


class LetGo(_Part):
    """In a grapple the table has rolled whatever that takes, and it is this one that steps out."""

    label = "Let go"

    def is_offered(self, scene: Scene) -> bool:
        creature = self.creature
        return creature.bond in (Bond.GRAPPLE, Bond.DRAG) and creature.pairing is not None and creature.pairing.leads

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        is_dragging = self.creature.bond is Bond.DRAG
        return self._parted(scene, dice, "lets go of {partner}" + ("" if is_dragging else ", and is at {at}"))


class BreakFree(_Part):
    """The table has rolled whatever that takes."""

    label = "Break free"

    def is_offered(self, scene: Scene) -> bool:
        pairing = self.creature.pairing
        return pairing is not None and not pairing.leads and pairing.bond is not Bond.RIDE

    def _unaffordable(self) -> Reason | None:
        return unable(self.creature)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        return self._parted(scene, dice, "gets free of {partner}, and is at {at}")


class DragInstead(Command):
    """The one carried is lowered to the floor at its feet, which is free."""

    label = "Drag instead"

    def is_offered(self, scene: Scene) -> bool:
        return self.creature.bond is Bond.CARRY and not self.creature.is_led

    def barred(self, scene: Scene) -> Reason | None:
        if not self.is_offered(scene):
            return Reason("It is carrying nobody.", Rule.CARRYING)
        if standing_of(scene, self.creature).situation.mode not in (Mode.LAND, Mode.SWIM):
            return Reason("It must be on the ground, or in the water, to drag anybody.", Rule.MOVING_A_PAIR)
        return unable(self.creature)

    def _carried_out(self, scene: Scene, dice: Dice) -> Scene:
        carried = partner_of(scene, self.creature)
        assert carried, "`barred` has asked"
        dice.told.append(f"{self.creature.name} lowers {carried.name}, to drag it.")
        scene = parted(scene, carried, dice.told)
        return paired(scene, Bond.DRAG, alone(self.creature), scene.by_id(carried.id) or carried) or scene
