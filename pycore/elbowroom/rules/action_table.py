"""How the ways of moving differ. The searches read this table, and name no action themselves."""

from dataclasses import dataclass
from enum import Enum, auto

from elbowroom.model.creature import Creature
from elbowroom.model.gear import ArmorCategory
from elbowroom.model.pairing import Bond
from elbowroom.model.sheet import Condition, Feat, Load
from elbowroom.model.turn import Action, actions_in
from elbowroom.rules.book import Rule
from elbowroom.rules.effects import in_effect
from elbowroom.rules.loads import is_overloaded, load_of
from elbowroom.rules.speed import move_actions


class Provoking(Enum):
    """Which of an action's steps provoke, if they leave a threatened square."""

    EVERY_STEP = auto()
    AFTER_THE_FIRST = auto()
    NEVER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class ActionRules:
    """One row of the table. The defaults are those of what is least restricted."""

    rule: Rule
    verb: str
    """As the log tells it."""
    barred_by: tuple[Condition, ...] = ()
    provoking: Provoking = Provoking.EVERY_STEP

    is_free: bool = False
    """It is one square, costs no time, and is the turn's only movement."""
    is_full_round: bool = False
    is_a_rush: bool = False
    """It goes in a straight line and one mode, and not where the creature is cramped."""
    has_a_target: bool = False
    """It ends in an attack, and passes nobody but the helpless."""
    is_tiring: bool = False

    starts_upright: bool = True
    starts_on_land: bool = False
    stays_prone: bool = False
    needs_its_own_speeds: bool = False
    """Each step is upright, and in a mode that it has a speed for."""
    barred_by_hampering: bool = False
    """So does a low obstacle bar it."""

    allows_standing_up: bool = False
    allows_tumbling: bool = False
    allows_minimum_move: bool = False
    allows_jumps: bool = False
    ends_with_a_jump: bool = False
    uses_walls: bool = False
    """Its routes go up walls and along ceilings, as well as up ledges and out of pits."""


_WEARY = (Condition.ENTANGLED, Condition.FATIGUED, Condition.EXHAUSTED)
_ONE_ACTION = (Condition.STAGGERED, Condition.DISABLED, Condition.SLOWED)

ACTIONS = {
    Action.MOVE: ActionRules(
        rule=Rule.TWO_MOVES,
        verb="moves",
        starts_upright=False,
        allows_standing_up=True,
        allows_tumbling=True,
        allows_minimum_move=True,
        allows_jumps=True,
    ),
    Action.STEP: ActionRules(
        rule=Rule.FIVE_FOOT_STEP,
        verb="takes a 5-foot step",
        provoking=Provoking.NEVER,
        is_free=True,
        barred_by_hampering=True,
    ),
    Action.RUN: ActionRules(
        rule=Rule.RUN,
        verb="runs",
        barred_by=(*_WEARY, Condition.BLINDED, *_ONE_ACTION, Condition.NAUSEATED),
        is_full_round=True,
        is_a_rush=True,
        is_tiring=True,
        barred_by_hampering=True,
    ),
    Action.WITHDRAW: ActionRules(
        rule=Rule.WITHDRAW,
        verb="withdraws",
        barred_by=(Condition.BLINDED, Condition.NAUSEATED),
        provoking=Provoking.AFTER_THE_FIRST,
        is_full_round=True,
        needs_its_own_speeds=True,
        allows_jumps=True,
    ),
    Action.CHARGE: ActionRules(
        rule=Rule.CHARGE,
        verb="charges",
        barred_by=(*_WEARY, Condition.BLINDED, Condition.NAUSEATED),
        is_full_round=True,
        is_a_rush=True,
        has_a_target=True,
        barred_by_hampering=True,
    ),
    Action.CRAWL: ActionRules(
        rule=Rule.CRAWLING, verb="crawls", starts_upright=False, starts_on_land=True, stays_prone=True
    ),
    Action.JUMP: ActionRules(
        rule=Rule.JUMP,
        verb="jumps",
        starts_on_land=True,
        allows_jumps=True,
        ends_with_a_jump=True,
        allows_minimum_move=True,
    ),
    Action.CLIMB: ActionRules(
        rule=Rule.CLIMB,
        verb="climbs",
        starts_upright=False,
        allows_standing_up=True,
        allows_minimum_move=True,
        allows_jumps=True,
        uses_walls=True,
    ),
}


def speeds_allowed(creature: Creature, action: Action) -> int:
    """How many times its speed the action covers in a turn."""
    if creature.bond is Bond.GRAPPLE or is_overloaded(creature):
        # It has one action's worth of movement: the one that it has begun, or else the next.
        turn = creature.turn
        return min(move_actions(creature), actions_in(turn.ticks) + (0 if turn.feet else 1))
    if action is not Action.RUN:
        return move_actions(creature)
    sheet = in_effect(creature)
    in_heavy_armor = sheet.worn_armor is not None and sheet.worn_armor.category is ArmorCategory.HEAVY
    multiplier = 3 if in_heavy_armor or load_of(creature) is Load.HEAVY else 4
    if Feat.RUN in sheet.feats:
        multiplier += 1
    return multiplier
