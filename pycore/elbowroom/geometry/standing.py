"""How a creature stands where it is placed: on foot, climbing, swimming, flying or burrowing."""

from dataclasses import dataclass, replace

from elbowroom.geometry.poses import Pose, grid_for, pose_of
from elbowroom.geometry.sites import Site, site_of
from elbowroom.model.creature import Creature
from elbowroom.model.pairing import Bond
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.rules.body import body_of
from elbowroom.rules.climbing import is_at_the_ceiling
from elbowroom.rules.effects import in_effect
from elbowroom.rules.pace import Gait, pace_of
from elbowroom.rules.ruling import Ruling, ruling_for
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import open_speed
from elbowroom.rules.steps import Footing


@dataclass(frozen=True, slots=True)
class Standing:
    """A creature's placement, read against the map."""

    pose: Pose
    passage: Passage
    site: Site
    situation: Situation
    creature: Creature

    @property
    def altitude(self) -> int:
        """In inches."""
        return self.site.level + self.creature.placement.height_inches

    @property
    def on_the_ceiling(self) -> bool:
        height = self.creature.placement.height_inches
        is_climbing = self.situation.mode is Mode.CLIMB
        return is_climbing and is_at_the_ceiling(body_of(self.creature), height, self.site.headroom)

    @property
    def ruling(self) -> Ruling:
        return ruling_for(self.situation, self.passage)


def standing_of(scene: Scene, creature: Creature, pose: Pose | None = None) -> Standing:
    grid, options = grid_for(scene.grid, creature), scene.options
    pose = pose or pose_of(scene.grid, creature)
    site, height = site_of(pose, grid, body_of(creature), options), creature.placement.height_inches
    situation = Situation(creature, site.footing.clearance(options), options)
    is_deep = site.footing.deep_water
    must_fly = not (in_effect(creature).speed.land or is_deep)
    if creature.is_borne or hangs_from_a_flier(scene, creature):
        is_under = is_deep and (site.flooded or height < 0)
        situation = replace(situation, mode=Mode.SWIM, under_water=True) if is_under else situation
    elif creature.burrowing and site.earthen:
        situation = replace(situation, mode=Mode.BURROW)
    elif (creature.flying or must_fly) and height >= 0 and not site.flooded and can_fly(situation):
        situation = replace(situation, mode=Mode.FLY)
    elif height > 0:
        situation = replace(situation, mode=Mode.CLIMB, on_a_wall=True)
    elif is_deep:
        situation = replace(situation, mode=Mode.SWIM, under_water=site.flooded or height < 0)
    elif site.footing.balance_dc:
        situation = replace(situation, balancing=True)
    if site.fillings and situation.mode is not Mode.BURROW:
        situation = _within_areas(situation, site.footing_at(height))
    return Standing(pose, pose.passage(grid), site, situation, creature)


def _within_areas(situation: Situation, footing: Footing) -> Situation:
    creature = situation.creature.with_condition(Condition.ENTANGLED) if footing.web else situation.creature
    return replace(situation, creature=creature, in_a_web=footing.web, in_solid_fog=footing.solid_fog)


def is_held_up(scene: Scene, creature: Creature) -> bool:
    """By its mount or its bearer, or in the air by a flier that it grapples with."""
    pairing = creature.pairing
    if pairing and pairing.bond is Bond.GRAPPLE and creature.placement.height_inches > 0:
        partner = scene.by_id(pairing.partner_id)
        return partner is not None and partner.flying and partner.placement.height_inches > 0
    return creature.is_borne


def hangs_from_a_flier(scene: Scene, creature: Creature) -> bool:
    return is_held_up(scene, creature) and not (creature.is_borne or creature.flying)


def partner_in_a_web(scene: Scene, creature: Creature) -> Creature | None:
    """Whoever it would take along, if a web holds that one."""
    pairing = creature.pairing
    partner = scene.by_id(pairing.partner_id) if pairing and pairing.moves_both and scene.grid.areas else None
    return partner if partner and partner.at and standing_of(scene, partner).situation.in_a_web else None


def can_fly(situation: Situation) -> bool:
    flier = replace(situation, mode=Mode.FLY)
    return bool(open_speed(situation.creature, Mode.FLY).total) and pace_of(flier).gait is not Gait.BARRED
