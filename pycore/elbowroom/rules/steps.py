"""The price of one step on the grid."""

from dataclasses import dataclass, replace
from math import prod
from typing import NamedTuple

from elbowroom.model.areas import AreaKind
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Terrain
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.options import Options
from elbowroom.model.passage import Passage
from elbowroom.model.sheet import Condition, Mode
from elbowroom.rules.balance import GREASE_DC
from elbowroom.rules.body import Body
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.bulk import must_come_off
from elbowroom.rules.effects import in_effect
from elbowroom.rules.escape import escape_check
from elbowroom.rules.fit import Band, Clearance, band_of, ceiling_limits, width_limits
from elbowroom.rules.loads import is_overloaded
from elbowroom.rules.pace import Gait, pace_of
from elbowroom.rules.pairs import mode_barred, snags_in
from elbowroom.rules.situation import Situation
from elbowroom.rules.water import is_deep

STEP_INCHES = 60
"""The most that is walked up or down, and the height of one step off the ground."""
OBSTACLE_SQUARES = 2
PLAIN_HALVES = {(False, False): 2, (True, False): 3, (False, True): 3, (True, True): 4}
"""By whether a step is diagonal on the floor, and whether it slants."""


class Footing(NamedTuple):
    """What a square means to one creature. Each field grows as things get worse."""

    width: Band = Band.CLEAR
    ceiling: Band = Band.CLEAR
    difficult: bool = False
    poor_visibility: bool = False
    deep_water: bool = False
    balance_dc: int = 0
    fog: bool = False
    solid_fog: bool = False
    web: bool = False
    stops_its_partner: bool = False

    def worst_with(self, other: "Footing") -> "Footing":
        return Footing._make(map(max, self, other))

    def clearance(self, options: Options) -> Clearance:
        return Clearance(options.cramped, self.width, self.ceiling)

    @property
    def impassable(self) -> bool:
        return Band.IMPASSABLE in (self.width, self.ceiling)


def footing_on(terrain: Terrain, body: Body, options: Options) -> Footing:
    deep = is_deep(terrain, body.height)
    grease_dc = GREASE_DC if terrain.lies_under(AreaKind.GREASE) else 0
    return Footing(
        width=band_of(terrain.width, width_limits(body, options.cramped)),
        ceiling=band_of(terrain.headroom, ceiling_limits(body, options.cramped)),
        difficult=terrain.difficult or terrain.lies_under(AreaKind.HAMPERING) or (terrain.water > 0 and not deep),
        poor_visibility=terrain.poor_visibility,
        deep_water=deep,
        balance_dc=0 if deep else max(terrain.balance_dc or 0, grease_dc),
        fog=terrain.lies_under(AreaKind.FOG),
        solid_fog=terrain.lies_under(AreaKind.SOLID_FOG),
        web=terrain.lies_under(AreaKind.WEB),
        stops_its_partner=bool(snags_in(Passage(terrain.width, terrain.headroom), body, options.cramped)),
    )


class Step(NamedTuple):
    """All that the price of a step depends on, besides the creature and the options.

    `onto` is difficult only if the step enters it at floor level, and so for `from_difficult`.
    One that is `slanting` goes 5 ft up or down as well as on.
    """

    onto: Footing
    diagonal: bool = False
    slanting: bool = False
    from_difficult: bool = False
    up_onto_stairs: bool = False
    up_from_stairs: bool = False
    over_obstacle: bool = False
    mode: Mode = Mode.LAND
    tumbling: bool = False
    hurried: bool = False
    from_solid_fog: bool = False
    from_a_web: bool = False

    def leaving(self, footing: Footing) -> "Step":
        """The same step, out of whatever fills the air over that footing."""
        return self._replace(from_solid_fog=footing.solid_fog, from_a_web=footing.web)


@dataclass(frozen=True, slots=True)
class Price:
    """A stride's cost is counted in half squares.

    A plain diagonal is three halves, and a route's total is rounded down once. That is exactly 5-10-5: the
    odd half is the diagonal count, and every other step, being whole squares, leaves it alone.
    At a slower gait `halves` is 0, or what a climber or swimmer pays if its own pace is slower still.
    A step `into_a_web` ends the move, unless the move began with one `from_a_web`, which needs a check.
    """

    gait: Gait
    halves: int = 0
    hindrances: tuple[Reason, ...] = ()
    hampered: bool = True
    makes_prone: bool = False
    needs_check: bool = False
    balancing: bool = False
    diagonal: bool = False
    into_a_web: bool = False
    from_a_web: bool = False


def feet_of(halves: int) -> int:
    return halves // 2 * SQUARE_FT


def price_step(step: Step, creature: Creature, options: Options) -> Price:
    """The one place where a step is priced. A prone creature crawls any step that this lets it stride."""
    price = _by_the_ground(step, creature, options)
    if price.gait is Gait.BARRED or step.mode is Mode.BURROW:
        return price
    if price.gait is Gait.STRIDE and (step.onto.solid_fog or step.from_solid_fog):
        slowed = (Reason("solid fog", Rule.SOLID_FOG),)
        price = Price(Gait.ACTION_A_SQUARE, _own_halves(step, creature), slowed, balancing=price.balancing)
    if step.onto.web or step.from_a_web:
        hindrances = (*price.hindrances, Reason("through the web" if step.from_a_web else "into the web", Rule.WEB))
        price = replace(
            price, hindrances=hindrances, hampered=True, into_a_web=step.onto.web, from_a_web=step.from_a_web
        )
    return price


def _by_the_ground(step: Step, creature: Creature, options: Options) -> Price:
    situation = Situation(creature, step.onto.clearance(options), options, step.mode)
    on_land = step.mode is Mode.LAND
    pace = pace_of(situation)
    if pace.gait is Gait.BARRED or (on_land and step.onto.deep_water) or must_come_off(situation):
        return Price(Gait.BARRED)
    if step.onto.stops_its_partner or mode_barred(creature, step.mode):
        return Price(Gait.BARRED)
    balancing = on_land and step.onto.balance_dc > 0
    if pace.gait is Gait.STRIDE and is_overloaded(creature):
        return Price(Gait.ACTION_A_SQUARE, hindrances=(Reason("overloaded", Rule.LOADS),), balancing=balancing)
    if pace.gait is not Gait.STRIDE:
        return Price(
            pace.gait,
            halves=_own_halves(step, creature),
            hindrances=(Reason(situation.fit_name, pace.rule),),
            makes_prone=on_land and situation.clearance.forces_prone,
            needs_check=escape_check(situation) is not None,
            balancing=balancing,
        )

    factors = [_Factor(pace.multiplier, situation.fit_name, pace.rule)] if pace.multiplier > 1 else []
    if step.mode not in (Mode.FLY, Mode.BURROW) and not creature.has(Condition.SURE_FOOTED):
        factors += _rough_ground(step, options)
    factors += _unnatural(step, creature)
    if balancing:
        factors.append(_Factor(2, "balancing", Rule.BALANCE))
    if step.tumbling and not step.hurried:
        factors.append(_Factor(2, "tumbling", Rule.TUMBLED_SQUARES))
    if step.onto.poor_visibility:
        factors.append(_Factor(2, "poor visibility", Rule.POOR_VISIBILITY))
    elif step.onto.fog:
        factors.append(_Factor(2, "fog", Rule.FOG))

    halves = PLAIN_HALVES[step.diagonal, step.slanting] * prod(factor.times for factor in factors)
    hindrances = [Reason(f"{name} ×{times}", rule) for times, name, rule in factors]
    if step.over_obstacle and step.mode not in (Mode.FLY, Mode.BURROW):
        halves += 2 * OBSTACLE_SQUARES
        hindrances.append(Reason(f"low obstacle +{OBSTACLE_SQUARES * SQUARE_FT} ft", Rule.LOW_OBSTACLE))
    return Price(
        Gait.STRIDE, halves, tuple(hindrances), hampered=bool(factors), balancing=balancing, diagonal=step.diagonal
    )


class _Factor(NamedTuple):
    """Something that hampers a step."""

    times: int
    name: str
    rule: Rule


def _rough_ground(step: Step, options: Options) -> list[_Factor]:
    if step.onto.difficult or step.up_onto_stairs:
        return [_Factor(2, "difficult terrain" if step.onto.difficult else "steep stairs", Rule.DIFFICULT)]
    if options.difficult_when_leaving and (step.from_difficult or step.up_from_stairs):
        return [_Factor(2, "leaving difficult terrain", Rule.DIFFICULT_LEAVING)]
    return []


def _own_halves(step: Step, creature: Creature) -> int:
    """At a slow gait, what a climber or swimmer with no speed for it pays."""
    own_pace = prod(factor.times for factor in _unnatural(step, creature))
    return 0 if own_pace == 1 else 2 * own_pace * (2 if step.onto.width else 1)


def _unnatural(step: Step, creature: Creature) -> list[_Factor]:
    """Climbing or swimming with no speed for it."""
    if step.mode is Mode.CLIMB and in_effect(creature).speed.climb is None:
        return [_Factor(2 if step.hurried else 4, "no climb speed", Rule.CLIMB)]
    if step.mode is Mode.SWIM and in_effect(creature).speed.swim is None:
        return [_Factor(4, "no swim speed", Rule.SWIM)]
    return []
