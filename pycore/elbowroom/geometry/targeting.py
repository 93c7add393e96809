"""What one creature needs to hit another: the whole ruling on an attack."""

from dataclasses import dataclass, replace
from functools import cached_property

from elbowroom.geometry.between import CoverLine
from elbowroom.geometry.cover import Obstructions
from elbowroom.geometry.engagement import Cube, Engagement, screens_of
from elbowroom.geometry.flanking import are_opposite
from elbowroom.geometry.standing import Standing, standing_of
from elbowroom.geometry.veils import FOGS
from elbowroom.model.areas import AreaKind
from elbowroom.model.creature import Creature
from elbowroom.model.gear import Weapon
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Box, Square
from elbowroom.rules import targets
from elbowroom.rules.attacks import attack_in, thrown
from elbowroom.rules.book import Reason, Rule, Tally, Term
from elbowroom.rules.defense import Defense, defense_in
from elbowroom.rules.pairs import is_grappled_by
from elbowroom.rules.riding import riders_terms
from elbowroom.rules.targets import Cover
from elbowroom.rules.threats import natural_reach_ft, reach_of, strikes_ready


@dataclass(frozen=True, slots=True, kw_only=True)
class AttackRuling:
    """One weapon against one target. `weapon` is as it is used, so a dagger may be a thrown one.

    `modifiers` is what is added to the roll, or why there is no attack. `armor_class` is the target's whole AC against
    it, of which position, passage and conditions make `ac_modifiers`. `cover` is None out of a melee weapon's reach.
    """

    weapon: Weapon
    feet: int
    cover: Cover | None
    modifiers: Tally
    armor_class: Tally = Tally()
    ac_modifiers: tuple[Term, ...] = ()
    loses_dex_by: Rule | None = None
    flanks_with: Creature | None = None
    concealment: Term | None = None

    @property
    def possible(self) -> bool:
        return self.modifiers.barred is None

    @property
    def to_hit(self) -> Tally:
        """The modifiers, after the weapon's own attack bonus if that is known."""
        if self.weapon.attack_bonus is None or not self.possible:
            return self.modifiers
        return Tally((Term(self.weapon.attack_bonus, "attack bonus", Rule.SHEET), *self.modifiers.terms))

    @property
    def roll_needed(self) -> str:
        """Such as "+7 against AC 13", or "at −4 against AC 13" where the weapon's own bonus is not known."""
        total = f"{self.to_hit.total or 0:+}".replace("-", "−")
        bonus = f"at {total}" if self.weapon.attack_bonus is None else total
        return f"{bonus} against AC {self.armor_class.total}"

    @property
    def is_hindered(self) -> bool:
        """Whether it is worse off than in the open."""
        return (self.modifiers.total or 0) < self.ac_change or self.concealment is not None

    @property
    def attack_change(self) -> int:
        """The modifiers, leaving out ability scores and size."""
        return sum(term.value for term in self.modifiers.terms if term.rule is not Rule.CHANGED_SCORES)

    @property
    def ac_change(self) -> int:
        return sum(term.value for term in self.ac_modifiers)

    @property
    def loses_dex(self) -> bool:
        return self.loses_dex_by is not None

    @property
    def miss_chance(self) -> int:
        return self.concealment.value if self.concealment else 0


class Targeting:
    """One creature's attacks on another, from where it is or from anywhere that it might stand."""

    def __init__(self, scene: Scene, attacker: Creature, target: Creature) -> None:
        self.scene, self.attacker, self.target = scene, standing_of(scene, attacker), standing_of(scene, target)
        self._obstructions, self._cube = Obstructions(scene.grid), Cube.of(self.target)
        others = (other for other in scene.creatures if other.at and other.id not in (attacker.id, target.id))
        self._bystanders = [standing_of(scene, other) for other in others]
        self._screens = screens_of(self._bystanders)

    def ruling(self, weapon: Weapon, standing: Standing | None = None, at_best: bool = False) -> AttackRuling:
        """With the attacker standing like that, or else as it is.

        `at_best` leaves out a shot's cover unless it is total, which is much quicker.
        """
        standing = standing or self.attacker
        engagement = self._engagement(standing)
        feet = engagement.feet
        within_reach = [] if weapon.ranged else engagement.within_reach(reach_of(standing.creature, weapon))
        if not (weapon.ranged or within_reach):
            if not weapon.range_ft:
                refusal = Tally(barred=_out_of_reach(standing.creature, weapon, feet))
                return AttackRuling(weapon=weapon, feet=feet, cover=None, modifiers=refusal)
            weapon = thrown(weapon)
        if weapon.ranged and at_best:
            cover = Cover.NONE if any(map(engagement.has_line_to, self._cube.squares)) else Cover.TOTAL
        else:
            cover = engagement.shot_cover() if weapon.ranged else min(map(engagement.melee_cover, within_reach))
        if cover is Cover.TOTAL:
            refusal = Tally.refused(f"{self.target.creature.name} has total cover", Rule.LINES)
            if engagement.is_behind_a_web:
                refusal = Tally.refused(f"{self.target.creature.name} has total cover behind the web", Rule.WEB)
            return AttackRuling(weapon=weapon, feet=feet, cover=cover, modifiers=refusal)

        ally = None if weapon.ranged else self.flanking_ally(standing)
        modifiers = self._shot(standing, weapon, engagement) if weapon.ranged else self._blow(standing, weapon, ally)
        if modifiers.barred:
            return AttackRuling(weapon=weapon, feet=feet, cover=cover, modifiers=modifiers)
        defense, from_cover = self._defense, targets.cover_terms(cover, behind_a_web=engagement.is_behind_a_web)
        armor_class = defense.ranged if weapon.ranged else defense.melee
        ac_modifiers = defense.ranged_modifiers if weapon.ranged else defense.melee_modifiers
        return AttackRuling(
            weapon=weapon,
            feet=feet,
            cover=cover,
            modifiers=Tally(
                (
                    *modifiers.terms,
                    *targets.unseen_attacker(standing.creature, self.target.creature),
                    *riders_terms(self.scene, standing.creature, weapon, self.target.situation),
                )
            ),
            armor_class=Tally((*armor_class.terms, *from_cover)),
            ac_modifiers=(*ac_modifiers, *from_cover),
            loses_dex_by=defense.loses_dex_by,
            flanks_with=ally,
            concealment=max(self._miss_chances(standing, engagement), key=lambda chance: chance.value, default=None),
        )

    def explained(self, weapon: Weapon, standing: Standing | None = None) -> AttackRuling:
        """The same ruling, naming who or what gives cover. That takes longer."""
        ruling = self.ruling(weapon, standing)
        if ruling.cover not in (Cover.SOFT, Cover.COVER) or not ruling.possible:
            return ruling
        lines = self.cover_lines(ruling, standing)
        if ruling.cover is Cover.SOFT:
            screens = {screen for line in lines for screen in line.screened_at}
            causes = [other.creature.name for other in self._bystanders if _screens_any(other, screens)]
        else:
            causes = sorted({line.blocked_by for line in lines if line.blocked_by})
        (named,) = targets.cover_terms(ruling.cover, causes)

        def renamed(terms: tuple[Term, ...]) -> tuple[Term, ...]:
            return tuple(named if term.rule is named.rule else term for term in terms)

        armor_class = Tally(renamed(ruling.armor_class.terms))
        return replace(ruling, armor_class=armor_class, ac_modifiers=renamed(ruling.ac_modifiers))

    def cover_lines(self, ruling: AttackRuling, standing: Standing | None = None) -> list[CoverLine]:
        """The lines that decided the ruling's cover."""
        standing = standing or self.attacker
        engagement = self._engagement(standing)
        if ruling.weapon.ranged:
            return engagement.shot_lines()
        within_reach = engagement.within_reach(reach_of(standing.creature, ruling.weapon))
        return engagement.melee_lines(min(within_reach, key=engagement.melee_cover)) if within_reach else []

    def flanking_ally(self, standing: Standing) -> Creature | None:
        if not natural_reach_ft(standing.creature):
            return None
        space = Box.around(self.target.pose.squares)
        opposite = (ally for ally in self._flankers if are_opposite(standing.pose.squares, ally.pose.squares, space))
        return next((ally.creature for ally in opposite), None)

    def _blow(self, standing: Standing, weapon: Weapon, ally: Creature | None) -> Tally:
        own = attack_in(standing.situation, weapon)
        if own.barred:
            return own
        flanking = [targets.flanking(ally)] if ally else []
        above = targets.higher_ground(standing.situation, standing.altitude - self.target.altitude)
        return Tally((*flanking, *above, *own.terms))

    def _shot(self, standing: Standing, weapon: Weapon, engagement: Engagement) -> Tally:
        if engagement.is_veiled_by(AreaKind.SOLID_FOG):
            return Tally.refused("no shot goes into, out of or through solid fog", Rule.SOLID_FOG)
        water = engagement.squares_of_water()
        if standing.situation.under_water or self.target.situation.under_water:
            water = max(water, 1)
        own = attack_in(replace(standing.situation, under_water=True) if water else standing.situation, weapon, water)
        distance = targets.range_penalty(weapon, engagement.feet)
        if barred := own.barred or distance.barred:
            return Tally(barred=barred)
        melee = [targets.into_melee(standing.creature, self._in_melee_with)] if self._in_melee_with else []
        return Tally((*melee, *distance.terms, *own.terms))

    def _miss_chances(self, standing: Standing, engagement: Engagement) -> list[Term]:
        chances = targets.miss_chances(standing.creature, self.target.creature, self._in_poor_visibility)
        if engagement.is_veiled_by(*FOGS):
            chance = targets.WHOLLY_CONCEALED if engagement.is_lost_in_fog else targets.CONCEALED
            chances.append(Term(chance, "fog", Rule.FOG))
        return chances

    def _engagement(self, standing: Standing) -> Engagement:
        return Engagement(self._obstructions, Cube.of(standing), self._cube, self._screens)

    @cached_property
    def _in_poor_visibility(self) -> bool:
        terrains = map(self.scene.grid.terrain, self.target.pose.squares)
        return all(terrain and terrain.poor_visibility for terrain in terrains)

    @cached_property
    def _defense(self) -> Defense:
        is_unseen = self.attacker.creature.has(Condition.INVISIBLE)
        return defense_in(
            self.target.situation,
            Rule.UNSEEN_ATTACKER if is_unseen else None,
            against_a_grappler=is_grappled_by(self.target.creature, self.attacker.creature),
        )

    @cached_property
    def _allies(self) -> list[Standing]:
        return [other for other in self._bystanders if other.creature.side == self.attacker.creature.side]

    @cached_property
    def _flankers(self) -> list[Standing]:
        return [ally for ally in self._allies if natural_reach_ft(ally.creature) and self._threatens(ally, self.target)]

    @cached_property
    def _in_melee_with(self) -> Creature | None:
        """An ally of the attacker that a shot at the target might hit."""
        target = self.target
        if target.creature.has(Condition.HELPLESS) or any(map(self._is_clear_of_allies, target.pose.squares)):
            return None
        able = (ally for ally in self._allies if not ally.creature.has(Condition.HELPLESS))
        engaged = (ally for ally in able if self._threatens(ally, target) or self._threatens(target, ally))
        return next((ally.creature for ally in engaged), None)

    def _is_clear_of_allies(self, square: Square) -> bool:
        part = self._cube._replace(squares=(square,))
        engagements = (Engagement(self._obstructions, Cube.of(ally), part) for ally in self._allies)
        return all(engagement.feet >= targets.SAFE_FROM_MELEE_FT for engagement in engagements)

    def _threatens(self, one: Standing, other: Standing) -> bool:
        """Whether or not it is flat-footed, has spent its attacks, or can see. Only total cover stops it."""
        strikes = strikes_ready(one.situation)
        if isinstance(strikes, Reason) or one.creature.side == other.creature.side:
            return False
        engagement = Engagement(self._obstructions, Cube.of(one), Cube.of(other))
        return any(map(engagement.struck, strikes))


def _screens_any(standing: Standing, screens: set[tuple[Square, float]]) -> bool:
    is_there = any((square, standing.altitude) in screens for square in standing.pose.squares)
    return is_there and not standing.creature.has(Condition.HELPLESS)


def _out_of_reach(attacker: Creature, weapon: Weapon, feet: int) -> Reason:
    strike = reach_of(attacker, weapon)
    if feet <= strike.reach_ft:
        return Reason(f"{feet} ft is too near for a reach weapon", Rule.THREAT)
    if not strike.reach_ft:
        return Reason("with no reach, it must be in its target's square", Rule.MEASURING_REACH)
    return Reason(f"{feet} ft is past its reach of {strike.reach_ft} ft", Rule.MEASURING_REACH)
