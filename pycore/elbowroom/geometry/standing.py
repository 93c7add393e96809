"""How a creature is placed where it is: on foot, climbing, swimming, flying or burrowing."""

from dataclasses import dataclass, replace
from math import inf

from elbowroom.geometry.poses import Pose, grid_for, pose_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Current, Grid, Terrain
from elbowroom.model.lengths import inches
from elbowroom.model.options import Options
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.rules.body import Body, body_of
from elbowroom.rules.fit import clearance_in
from elbowroom.rules.pace import Gait, pace_of
from elbowroom.rules.ruling import Ruling, ruling_for
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import open_speed
from elbowroom.rules.steps import Footing, footing_on


@dataclass(frozen=True, slots=True)
class Site:
    """What lies under one pose. Heights are in inches. `level` is the highest floor, or the water's surface."""

    footing: Footing
    level: int
    headroom: float
    deepest: int
    flooded: bool
    current: Current
    climb_dc: int | None
    earthen: bool


def site_of(pose: Pose, grid: Grid, body: Body, options: Options) -> Site:
    terrains = set(pose.terrains(grid))
    footings = {terrain: footing_on(terrain, body, options) for terrain in terrains}
    footing = footing_on(Terrain(width=pose.squeezed_to), body, options)
    for each in footings.values():
        footing = footing.worst_with(each)
    ceiling, water = pose.passage(grid).ceiling, max(terrain.water for terrain in terrains)
    return Site(
        footing=footing,
        level=max(inches(kind.surface if footings[kind].deep_water else kind.elevation) for kind in terrains),
        headroom=inf if ceiling is None else inches(ceiling),
        deepest=inches(water - min(water, body.height) / 2),
        flooded=any(terrain.flooded for terrain in terrains),
        current=max((terrain.current for terrain in terrains), key=list(Current).index),
        climb_dc=max((kind.climb_dc for kind in terrains if kind.climb_dc is not None), default=None),
        earthen=all(terrain.earthen for terrain in terrains),
    )


@dataclass(frozen=True, slots=True)
class Standing:
    pose: Pose
    passage: Passage
    situation: Situation
    altitude: int

    @property
    def creature(self) -> Creature:
        return self.situation.creature

    @property
    def ruling(self) -> Ruling:
        return ruling_for(self.situation, self.passage)


def standing_of(scene: Scene, creature: Creature, pose: Pose | None = None) -> Standing:
    grid, body, options = grid_for(scene.grid, creature), body_of(creature), scene.options
    pose = pose or pose_of(scene.grid, creature)
    passage, terrains = pose.passage(grid), pose.terrains(grid)
    situation = Situation(creature, clearance_in(passage, body, options.cramped), options)
    if not any(terrain.water or terrain.elevation or terrain.earthen for terrain in terrains):
        deep = flooded = earthen = False
        level = 0
    else:
        site = site_of(pose, grid, body, options)
        deep, flooded, earthen, level = site.footing.deep_water, site.flooded, site.earthen, site.level
    if creature.burrowing and earthen:
        situation = replace(situation, mode=Mode.BURROW)
    elif (creature.flying or not (creature.sheet.speed.land or deep)) and not flooded and can_fly(situation):
        situation = replace(situation, mode=Mode.FLY)
    elif creature.placement.above_floor:
        situation = replace(situation, mode=Mode.CLIMB, on_a_wall=True)
    elif deep:
        situation = replace(situation, mode=Mode.SWIM, under_water=flooded or creature.placement.below_surface > 0)
    return Standing(pose, passage, situation, level + creature.placement.height_inches)


def can_fly(situation: Situation) -> bool:
    flier = replace(situation, mode=Mode.FLY)
    return bool(open_speed(situation.creature, Mode.FLY).total) and pace_of(flier).gait is not Gait.BARRED
